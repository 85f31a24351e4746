"""A job's scratch folder, which remembers finished stages so that an interrupted job goes on where it stopped."""

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from lexweave.errors import InputError
from lexweave.files import replacing
from lexweave.pipeline.monitor import Watch, watching
from lexweave.store.generations import Layout, sole_writer
from lexweave.version import VERSION

Result = TypeVar("Result")


class Stages:
    """Runs the stages of one job. A stage's result is plain JSON data."""

    def __init__(self, work: Path, *, progress: bool) -> None:
        self.work = work
        self.draft = Layout(work / "draft")
        self.figures: dict[str, dict[str, Any]] = {}
        self._progress = progress

    def run(
        self, name: str, action: Callable[[Watch], Result], scratch: Sequence[Path] = (), *, again: bool = False
    ) -> Result:
        """Give a stage's result, running it unless it has finished before and need not run `again`.

        The `scratch` folders are deleted afterwards.
        """
        record = self.work / f"{name}.json"
        reused = record.exists() and not again
        if not reused:
            with watching(name, progress=self._progress) as watch:
                result = action(watch)
            with replacing(record) as out:
                out.write(json.dumps([result, watch.figures()]).encode())
        result, figures = json.loads(record.read_bytes())
        self.figures[name] = {**figures, "reused": reused}
        for folder in scratch:
            shutil.rmtree(folder, ignore_errors=True)
        return cast("Result", result)

    def forget(self) -> None:
        """Make sure that no later job counts on what is here."""
        (self.work / "job").unlink()


@contextmanager
def staged(
    out: Path, files: Sequence[Path], choices: object, *, progress: bool, folder: str = ".lexweave-work"
) -> Iterator[Stages]:
    """Lock an output folder. Finished stages are kept only for the same software, files and `choices`."""
    stats = [(str(file.resolve()), (stat := file.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file in files]
    installed = max(module.stat().st_mtime_ns for module in Path(__file__).parents[1].rglob("*.py"))
    job = repr((VERSION, installed, stats, choices))
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file: name a folder as the output.")
    with sole_writer(out):
        work = out.resolve() / folder
        if not (work / "job").exists() or (work / "job").read_text(encoding="utf-8") != job:
            shutil.rmtree(work, ignore_errors=True)
            work.mkdir()
            (work / "job").write_text(job, encoding="utf-8")
        try:
            yield Stages(work, progress=progress)
        except InputError:  # the same job would fail in the same way
            shutil.rmtree(work)
            raise
        shutil.rmtree(work)
