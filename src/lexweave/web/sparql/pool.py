"""The server's side of the worker processes of one generation."""

import asyncio
import os
import pickle
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from typing import IO, NamedTuple, Self

from lexweave.lookup.dictionary import Dictionary
from lexweave.web.options import Limits
from lexweave.web.sparql import worker
from lexweave.web.sparql.evaluation import Job, RefusedError

#: A larger body waits for its client in a temporary file, not in memory.
CHUNK = 1 << 18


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
        self._control, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, "-P", "-m", worker.__name__, *map(str, arguments)]
            self._parent = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, start_new_session=True
            )

    @property
    def broken(self) -> bool:
        """Whether the process that forks the workers has died. It hangs up before the system reports that."""
        return self._hung_up or self._parent.poll() is not None

    async def run(self, job: Job, cpu_seconds: float, niceness: int = 0) -> Answer | None:
        """Answer a job, or give None if its process ended first. Cancelling this kills the process.

        A job with a `niceness` gets a process to itself, so all the memory that it took is given back.
        """
        self._running += 1
        with ExitStack() as afterwards:
            afterwards.callback(self._finished)
            chosen = await self._take(fresh=niceness > 0)
            answer = None
            try:
                with suppress(asyncio.IncompleteReadError, ConnectionError):
                    answer = await chosen.ask(job, cpu_seconds, niceness)
            finally:
                if answer is None or niceness:
                    chosen.kill()
                else:
                    self._idle.append(chosen)
            return answer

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

    async def _take(self, *, fresh: bool) -> _Worker:
        while self._idle and not fresh:
            chosen = self._idle.pop()
            if not chosen.ended:
                return chosen
            chosen.kill()
        try:
            return await _Worker.start(self._control)
        except (asyncio.IncompleteReadError, OSError) as error:
            self._hung_up |= isinstance(error, asyncio.IncompleteReadError | ConnectionError)
            raise RefusedError(503, "No process could be started for the query. Try again shortly.") from None

    def _finished(self) -> None:
        self._running -= 1
        if self._retired:
            self.retire()
