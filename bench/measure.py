"""Running a command under watch, and printing one figure beside its baseline."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from lexweave.pipeline.monitor import memory_in_use

LEXWEAVE = str(Path(sys.executable).with_name("lexweave"))


@dataclass
class Cost:
    seconds: float
    memory: int = 0  # the peak of all processes together
    disk: int = 0  # the peak of the watched folder

    def __str__(self):
        return f"{self.memory / 1e9:.1f} GB of memory" + (f", {self.disk / 1e9:.1f} GB of disk" if self.disk else "")


def disk_in_use(folder):
    """Count a file with several links once."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                stat = Path(parent, name).lstat()
                sizes[stat.st_ino] = stat.st_size
    return sum(sizes.values())


def run(*command, folder=None):
    """Time a command, and sample its memory and the size of `folder`."""
    cost, started = Cost(0), time.perf_counter()
    with (
        tempfile.TemporaryFile() as errors,
        psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors) as process,
    ):
        while process.poll() is None:
            with suppress(psutil.Error):
                cost.memory = max(cost.memory, memory_in_use(process))
            cost.disk = max(cost.disk, disk_in_use(folder) if folder else 0)
            with suppress(psutil.TimeoutExpired):
                process.wait(1)
        cost.seconds = time.perf_counter() - started
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode()}")
    return cost


def timed(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def quick(*command):
    """Give the median of five runs of a short command."""
    arguments = list(map(str, command))
    return sorted(timed(lambda: subprocess.run(arguments, capture_output=True, check=True)) for _ in range(5))[2]


def duration(seconds):
    return f"{seconds * 1000:.2f} ms" if seconds < 0.1 else f"{seconds:.2f} s" if seconds < 20 else f"{seconds:.0f} s"


def show(name, seconds, baseline_name, baseline, note=""):
    ratio = seconds / baseline
    relation = f"{ratio:.2f}x" if ratio >= 0.2 else f"1/{1 / ratio:.1f}"
    print(
        f"{name:52}{duration(seconds):>10}  {relation:>7} of {baseline_name} ({duration(baseline)})  {note}", flush=True
    )
