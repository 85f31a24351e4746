"""Where tasks run: in this process, in local processes, or on a Dask cluster.

A task is a module's function. Its arguments and result are small, all else goes through files, and running it again
does no harm.
"""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from lexweave.errors import InputError, LexweaveError, NetworkError

Result = TypeVar("Result")
#: With glibc, a heap of huge pages that is kept for reuse saves a third of the time that loading a store takes.
_MALLOC = {"hugetlb": 1, "top_pad": 64 << 20, "mmap_max": 0, "trim_threshold": 1 << 30, "mxfast": 0}
_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"), "1"),
    "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{name}={value}" for name, value in _MALLOC.items()),
}
_CONNECT_SECONDS = 10
_SMALL_BYTES = 1 << 20


class _Inline(Executor):
    def submit(self, task: Callable[..., Result], /, *arguments: Any, **options: Any) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(task(*arguments, **options))
        return future


class Workers:
    """Runs tasks on up to `jobs` local processes, or on the cluster of a Dask scheduler."""

    def __init__(self, jobs: int | None, scheduler: str | None = None, *, inline: bool = False) -> None:
        if jobs is not None and jobs < 1:
            raise InputError(f"--jobs must be at least 1, not {jobs}.")
        self.jobs = jobs or usable_cores()
        self._scheduler = scheduler
        self._inline = inline
        self.in_parallel = self.jobs > 1 and not inline

    def map(
        self,
        task: Callable[..., Result],
        calls: Sequence[tuple[Any, ...]],
        tick: Callable[[int, int], None] | None = None,
    ) -> list[Result]:
        """Run a task once for each tuple of arguments. The processes end with the last, which frees their memory."""
        with self._cluster() if self._scheduler else self.local(min(self.jobs, len(calls))) as executor:
            futures = [executor.submit(task, *arguments) for arguments in calls]
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                if tick:
                    tick(done, len(futures))
            return [future.result() for future in futures]

    def run(self, task: Callable[..., Result], *arguments: Any) -> Result:
        """Run one task in a process of its own on this machine."""
        with self.local(1) as executor:
            return executor.submit(task, *arguments).result()

    @contextmanager
    def local(self, processes: int) -> Iterator[Executor]:
        """Lend processes on this machine, none of which outlives the block or this process."""
        if self._inline or not processes:
            yield _Inline()
            return
        from loky import ProcessPoolExecutor

        # loky replaces a worker whose memory has grown, which is welcome and needs no remark.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs were given to the executor")
        pool = ProcessPoolExecutor(processes, initializer=_follow_parent, initargs=(os.getpid(),), env=_ENVIRONMENT)
        try:
            _start_deaf(pool)
            yield pool
        except BrokenExecutor as error:
            raise LexweaveError(
                "A worker process died, perhaps for lack of memory. Run the same command again to go on from the "
                "finished stages, with fewer --jobs if need be."
            ) from error
        finally:
            pool.shutdown(kill_workers=True)

    @contextmanager
    def _cluster(self) -> Iterator[Executor]:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise InputError("--scheduler needs Dask: install Lexweave with its `dask` extra.") from None
        try:
            client = Client(self._scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise NetworkError(f"No Dask scheduler answers at {self._scheduler}: {error}") from error
        with client:
            try:
                yield client.get_executor(pure=False)
            except KilledWorker as error:
                raise LexweaveError("A task killed every Dask worker that ran it: give them more memory.") from error


def is_small(files: Sequence[Path]) -> bool:
    """Tell whether a job on these files is over before other processes would have started."""
    return sum(file.stat().st_size for file in files) < _SMALL_BYTES


def usable_cores() -> int:
    """Count the cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_deaf(pool: Executor) -> None:
    """Start the processes with Ctrl-C blocked, or one that is still starting up would print a traceback."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        pool.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
