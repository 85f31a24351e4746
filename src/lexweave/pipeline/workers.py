"""Where tasks run: in this process, in local processes, or on a Dask cluster.

A task is a module's function. Its arguments and result are small, all else goes through files, and running it again
does no harm.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from lexweave.errors import InputError, LexweaveError, NetworkError
from lexweave.pipeline.monitor import Watch
from lexweave.rdf.shelf import Shelved

#: With glibc, a heap of huge pages that is kept for reuse saves a third of the time that loading a store takes.
_MALLOC = {"hugetlb": 1, "top_pad": 64 << 20, "mmap_max": 0, "trim_threshold": 1 << 30, "mxfast": 0}
_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"), "1"),
    "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{name}={value}" for name, value in _MALLOC.items()),
}
_CONNECT_SECONDS = 10
_SMALL_BYTES = 1 << 20
_LEAST_COST = 40  # of a lexicon, in entries
TASK_ENTRIES = 20_000


class Inline(Executor):
    """Runs a task at once, in this thread."""

    def submit[Result](self, task: Callable[..., Result], /, *arguments: Any, **options: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(task(*arguments, **options))
        return future


@dataclass(frozen=True)
class Workers:
    """Runs tasks on up to `jobs` local processes, or on the cluster of a Dask scheduler."""

    jobs: int
    scheduler: str | None = None
    inline: bool = False
    watch: Watch | None = None  # is told how many tasks have ended
    _pools: set[Any] = field(default_factory=set)  # those at work, on any thread
    _stopped: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def of(cls, jobs: int | None, scheduler: str | None, files: Sequence[Path]) -> Self:
        """Check a user's options. A job on small files is over before other processes would have started."""
        if jobs is not None and jobs < 1:
            raise InputError(f"--jobs must be at least 1, not {jobs}.")
        small = sum(file.stat().st_size for file in files) < _SMALL_BYTES
        return cls(jobs or os.process_cpu_count() or 1, scheduler, small)

    @property
    def in_parallel(self) -> bool:
        """Whether two tasks can run at once on this machine."""
        return self.jobs > 1 and not self.inline

    def map[Result](self, task: Callable[..., Result], calls: Sequence[tuple[Any, ...]]) -> list[Result]:
        """Run a task once for each tuple of arguments. The processes end with the last, which frees their memory."""
        with self._cluster() if self.scheduler and calls else self.local(min(self.jobs, len(calls))) as executor:
            futures = [executor.submit(task, *arguments) for arguments in calls]
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                if self.watch:
                    self.watch.tick(done, len(futures))
            return [future.result() for future in futures]

    def run[Result](self, task: Callable[..., Result], *arguments: Any) -> Result:
        """Run one task in a process of its own on this machine."""
        with self.local(1) as executor:
            return executor.submit(task, *arguments).result()

    def stop(self) -> None:
        """End the tasks that other threads are waiting for, and begin no more, since the job has failed."""
        self._stopped.set()
        for pool in list(self._pools):
            pool.shutdown(kill_workers=True)

    @contextmanager
    def local(self, processes: int) -> Iterator[Executor]:
        """Lend processes on this machine, none of which outlives the block or this process."""
        if self.inline or not processes:
            yield Inline()
            return
        from loky import ProcessPoolExecutor

        pool = ProcessPoolExecutor(processes, initializer=_follow_parent, initargs=(os.getpid(),), env=_ENVIRONMENT)
        try:
            self._pools.add(pool)
            if self._stopped.is_set():
                raise CancelledError
            _start_deaf(pool)
            yield pool
        except BrokenExecutor as error:
            raise LexweaveError(
                "A worker process died, perhaps for lack of memory. Run the same command again to go on from the "
                "finished stages, with fewer --jobs if need be."
            ) from error
        finally:
            self._pools.discard(pool)
            pool.shutdown(kill_workers=True)

    @contextmanager
    def _cluster(self) -> Iterator[Executor]:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise InputError("--scheduler needs Dask: install Lexweave with its `dask` extra.") from None
        try:
            client = Client(self.scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise NetworkError(f"No Dask scheduler answers at {self.scheduler}: {error}") from error
        with client:
            try:
                yield client.get_executor(pure=False)
            except KilledWorker as error:
                raise LexweaveError("A task killed every Dask worker that ran it: give them more memory.") from error


def grouped(shelf: Iterable[Shelved]) -> list[list[Shelved]]:
    """Share lexicons out among tasks, the largest first: each large one alone, and small ones together."""
    groups: list[list[Shelved]] = []
    size = TASK_ENTRIES
    for own in sorted(shelf, key=lambda own: (-own.entries, own.name)):
        if size >= TASK_ENTRIES:
            groups.append([])
            size = 0
        groups[-1].append(own)
        size += max(own.entries, _LEAST_COST)
    return groups


def _start_deaf(pool: Executor) -> None:
    """Start the processes with Ctrl-C blocked, or one that is still starting up would print a traceback."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        pool.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    from loky import process_executor

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # loky would take a task's memory for a leak, replace the worker and warn of it. Ours end with their stage anyway.
    process_executor._MAX_MEMORY_LEAK_SIZE = sys.maxsize

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
