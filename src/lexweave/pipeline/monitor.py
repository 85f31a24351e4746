"""Watching the running stages: their time, the memory of all processes together, and progress on stderr."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import psutil

from lexweave.manifest import Stage

_SAMPLE_SECONDS = 1
_QUIET_SECONDS = 2  # a quicker stage shows no progress
_LOG_SECONDS = 10  # between lines, when stderr is no terminal


def memory_in_use(root: psutil.Process) -> int:
    """Give the resident bytes of a process and its descendants. Mapped files, which they share, count once."""
    private, shared = 0, 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.Error):
            memory = process.memory_info()
            mapped = getattr(memory, "shared", 0)
            private, shared = private + memory.rss - mapped, max(shared, mapped)
    return private + shared


@dataclass
class Watch:
    """One running stage."""

    name: str
    started: float = field(default_factory=time.monotonic)
    peak: int = 0
    share: str = ""

    def tick(self, done: int, total: int) -> None:
        """Note how many of the stage's tasks have ended."""
        self.share = f" {done}/{total}"

    @property
    def seconds(self) -> float:
        """The time since the stage began."""
        return time.monotonic() - self.started

    def figures(self) -> Stage:
        """Give what the report says of the stage."""
        return Stage(round(self.seconds, 2), self.peak >> 20)


@contextmanager
def watching(name: str, *, progress: bool) -> Iterator[Watch]:
    """Watch a stage from a thread."""
    watch, ended, terminal = Watch(name), threading.Event(), sys.stderr.isatty()

    def observe() -> None:
        due: float = _QUIET_SECONDS
        while not ended.wait(_SAMPLE_SECONDS):
            watch.peak = max(watch.peak, memory_in_use(psutil.Process()))
            if progress and watch.seconds >= due:
                due += 1 if terminal else _LOG_SECONDS
                line = f"{name}{watch.share}: {watch.seconds:.0f} s"
                print(
                    f"\r\x1b[K{line}" if terminal else line, end="" if terminal else "\n", file=sys.stderr, flush=True
                )
        if progress and terminal and due > _QUIET_SECONDS:
            print(f"\r\x1b[K{name}{watch.share}: {watch.seconds:.0f} s", file=sys.stderr)

    thread = threading.Thread(target=observe, daemon=True)
    thread.start()
    try:
        yield watch
    finally:
        ended.set()
        thread.join()
        watch.peak = max(watch.peak, psutil.Process().memory_info().rss)
