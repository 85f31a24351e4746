"""The server's side of the worker processes of one generation."""

import asyncio
import os
import pickle
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, NamedTuple, Self

from lexweave.lookup.dictionary import Dictionary
from lexweave.web.options import Limits
from lexweave.web.sparql import worker
from lexweave.web.sparql.evaluation import Job, RefusedError

#: A larger body waits for its client in a temporary file, not in memory.
CHUNK = 1 << 18
_SPARES = 2
_NO_PROCESS = "No process could be started for the query. Try again shortly."


class Answer(NamedTuple):
    """A whole answer. Whoever gets a file as its body closes it."""

    status: int
    media_type: str
    size: int
    body: bytes | IO[bytes]


class _Worker:
    def __init__(self, pid: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._pid = pid
        self._reader = reader
        self._writer = writer

    @classmethod
    async def start(cls, control: socket.socket) -> Self:
        ours, theirs = socket.socketpair()
        with ExitStack() as on_failure:
            on_failure.enter_context(ours)
            with theirs:
                socket.send_fds(control, [b"+"], [theirs.fileno()])
            reader, writer = await asyncio.open_unix_connection(sock=ours, limit=CHUNK)
            on_failure.callback(writer.close)
            (pid,) = worker.GREETING.unpack(await reader.readexactly(worker.GREETING.size))
            on_failure.pop_all()
        return cls(pid, reader, writer)

    @property
    def ended(self) -> bool:
        return self._reader.at_eof() or self._writer.is_closing()

    async def ask(self, job: Job, cpu_seconds: float, niceness: int) -> Answer:
        self._writer.write(pickle.dumps((job, cpu_seconds, niceness)))
        status, media_type, size = worker.HEADER.unpack(await self._reader.readexactly(worker.HEADER.size))
        body = await (self._reader.readexactly(size) if size <= CHUNK else self._spool(size))
        return Answer(status, media_type.decode(), size, body)

    async def _spool(self, size: int) -> IO[bytes]:
        with ExitStack() as on_failure:
            file = on_failure.enter_context(tempfile.TemporaryFile())
            for start in range(0, size, CHUNK):
                file.write(await self._reader.readexactly(min(CHUNK, size - start)))
            file.seek(0)
            on_failure.pop_all()
        return file

    def kill(self) -> None:
        if not self.ended:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        self._writer.close()


class Pool:
    """Workers on one generation, which stays leased through `dictionary` until they have gone."""

    def __init__(self, dictionary: Dictionary, limits: Limits) -> None:
        self.dictionary = dictionary
        self._idle: list[_Worker] = []
        self._running = 0
        self._retired = self._hung_up = False
        generation = dictionary.generation
        arguments = generation.store_path, generation.base_iri, limits.memory_mb, limits.result_mb
        command = [sys.executable, "-P", "-m", worker.__name__, *map(str, arguments)]
        try:
            self._control, theirs = socket.socketpair()
            with theirs:
                self._parent = subprocess.Popen(
                    command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, start_new_session=True
                )
        except OSError:
            raise RefusedError(503, _NO_PROCESS) from None

    @property
    def broken(self) -> bool:
        """Whether the process that forks the workers has died. It hangs up before the system reports that."""
        return self._hung_up or self._parent.poll() is not None

    async def run(self, job: Job, cpu_seconds: float, niceness: int = 0) -> Answer | None:
        """Answer a job, or give None if its process ended first. Cancelling this kills the process.

        So does a job with a `niceness` when it is done, so that all the memory that it took is given back.
        """
        with self._in_use():
            while self._idle and self._idle[-1].ended:
                self._idle.pop().kill()
            chosen, answer = self._idle.pop() if self._idle else await self._start(), None
            try:
                answer = await chosen.ask(job, cpu_seconds, niceness)
            except asyncio.IncompleteReadError, ConnectionError:
                pass
            except OSError:
                raise RefusedError(503, "There is no room for the result just now. Try again shortly.") from None
            finally:
                if answer is None or niceness or answer.status >= 500:
                    chosen.kill()
                else:
                    self._idle.append(chosen)
            return answer

    async def keep_spare(self) -> None:
        """Have two workers with the store open, so that a look-up finds one even after a runaway has taken one."""
        with self._in_use():
            while len(self._idle) < _SPARES:
                spare = await self._start()
                self._idle.insert(0, spare)

    def retire(self) -> None:
        """End all processes as soon as the running queries have finished."""
        self._retired = True
        if self._running:
            return
        while self._idle:
            self._idle.pop().kill()
        self._control.close()
        self._parent.kill()
        self._parent.wait()

    async def _start(self) -> _Worker:
        try:
            return await _Worker.start(self._control)
        except (asyncio.IncompleteReadError, OSError) as error:
            self._hung_up |= isinstance(error, asyncio.IncompleteReadError | ConnectionError)
            raise RefusedError(503, _NO_PROCESS) from None

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1
            if self._retired:
                self.retire()
