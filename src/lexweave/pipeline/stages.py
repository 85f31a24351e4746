"""A job's scratch folder, which remembers finished stages so that an interrupted job goes on where it stopped."""

import pickle
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import replace
from pathlib import Path
from typing import cast

from lexweave.errors import InputError
from lexweave.files import replacing
from lexweave.manifest import Stage
from lexweave.pipeline.monitor import watching
from lexweave.pipeline.workers import Workers
from lexweave.store.generations import sole_writer
from lexweave.version import VERSION


class Stages:
    """Runs the stages of one job."""

    def __init__(self, work: Path, workers: Workers, *, progress: bool) -> None:
        self.work = work
        self.workers = workers
        self.figures: dict[str, Stage] = {}
        self.is_brief = False  # whether the tasks that remain are over before other processes would have started
        self._progress = progress

    def run[Result](self, name: str, action: Callable[[Workers], Result], scratch: Sequence[Path] = ()) -> Result:
        """Give a stage's result, running it unless it has finished before. Then delete the `scratch` folders."""
        record = self.work / f"{name}.stage"
        if record.exists():
            result, figures = pickle.loads(record.read_bytes())
            figures.reused = True
        else:
            with watching(name, progress=self._progress) as watch:
                result = action(replace(self.workers, watch=watch, inline=self.workers.inline or self.is_brief))
            with replacing(record) as out:
                pickle.dump((result, figures := watch.figures()), out)
        self.figures[name] = figures
        for folder in scratch:
            shutil.rmtree(folder, ignore_errors=True)
        return cast("Result", result)

    def forget(self) -> None:
        """Make sure that no later job counts on what is here."""
        (self.work / "job").unlink()


@contextmanager
def staged(
    out: Path, workers: Workers, files: Sequence[Path], choices: object, *, progress: bool, wait: bool = False
) -> Iterator[Stages]:
    """Lock an output folder. Finished stages are kept only for the same software, files, live generation and `choices`.

    A job without files is quick, and always starts afresh, in a folder of its own.
    """
    stats = [(str(file.resolve()), (stat := file.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file in files]
    installed = max(module.stat().st_ctime_ns for module in Path(__file__).parents[1].rglob("*.py"))
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file: name a folder as the output.")
    with sole_writer(out, wait=wait):
        work = out.resolve() / (".lexweave-work" if files else ".lexweave-refresh")
        job = repr((VERSION, installed, stats, choices, (out / "current").resolve())).encode()
        if not files or not (work / "job").exists() or (work / "job").read_bytes() != job:
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir()
            (work / "job").write_bytes(job)
        try:
            yield Stages(work, workers, progress=progress)
        except InputError:  # the same job would fail in the same way
            shutil.rmtree(work)
            raise
        shutil.rmtree(work)
