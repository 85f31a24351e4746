"""An output folder: whole generations, the link to the live one, and the locks that keep them safe."""

import fcntl
import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from lexweave.errors import PublicationError
from lexweave.files import check_name
from lexweave.rdf.iris import Iris

FORMAT_VERSION = 1
REPORT = "report.json"


@dataclass(frozen=True)
class Layout:
    """The files of a generation."""

    path: Path

    @property
    def dumps(self) -> Path:
        """The Turtle files."""
        return self.path / "dumps"

    @property
    def store_path(self) -> Path:
        """The Oxigraph store. Once published, open it read-only."""
        return self.path / "store"

    @property
    def lexicon_path(self) -> Path:
        """The lexicon as tables, for `Lexicon.load`."""
        return self.path / "lexicon"

    @property
    def model_path(self) -> Path:
        """The word vectors and the ranker."""
        return self.path / "model"

    @property
    def context_path(self) -> Path:
        """What reading an edited page needs from the rest of the dump."""
        return self.path / "context.sqlite"


@dataclass(frozen=True)
class Generation(Layout):
    """A whole publication, which never changes."""

    report: dict[str, Any]

    @classmethod
    def open(cls, path: Path) -> Self:
        """Read a generation's report, and refuse a format that this version does not know."""
        try:
            report = json.loads((path / REPORT).read_bytes())
            version = report["format_version"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise PublicationError(f"{path / REPORT} cannot be read ({error}): run `lexweave build` again.") from error
        if version != FORMAT_VERSION:
            raise PublicationError(
                f"{path} has format version {version}, and this Lexweave reads {FORMAT_VERSION}: upgrade Lexweave."
            )
        return cls(path, report)

    @property
    def base_iri(self) -> str:
        """The start of every IRI that the build minted."""
        return str(self.report["base_iri"])

    @property
    def language(self) -> str:
        """The language of the entries."""
        return str(self.report["language"])

    @property
    def iris(self) -> Iris:
        """The names that the build minted. After `enrich`, pages, entries and senses have their source's instead."""
        return Iris(self.base_iri, self.report["namespace"])

    @contextmanager
    def lease(self) -> Iterator[Self]:
        """Keep the generation from being pruned."""
        gone = PublicationError(f"{self.path} has just been replaced by a newer generation: try again.")
        try:
            lock = (self.path / REPORT).open("rb")
        except FileNotFoundError:
            raise gone from None
        with lock:
            fcntl.flock(lock, fcntl.LOCK_SH)
            if not (self.path / REPORT).exists():
                raise gone
            yield self


def current(data: Path) -> Generation:
    """Find the live generation of an output folder."""
    check_name(data)
    if not (data / "current").exists():
        inside = data.name == "current" and data.is_symlink()
        advice = f"give --data {data.parent}" if inside else "run `lexweave build` first, or name another --data"
        raise PublicationError(f"Nothing is published in {data}: {advice}.")
    return Generation.open((data / "current").resolve())


def previous(data: Path) -> Generation | None:
    """Find the generation that a new build replaces, if there is a readable one."""
    with suppress(PublicationError):
        return current(data)
    return None


@contextmanager
def sole_writer(data: Path) -> Iterator[None]:
    """Hold the folder against other builds and refreshes. The system lets go when the process ends, however it does."""
    check_name(data)
    data.mkdir(parents=True, exist_ok=True)
    folder = os.open(data, os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise PublicationError(f"Another build or refresh is writing to {data}: wait for it to end.") from None
        yield
    finally:
        os.close(folder)


def publish(data: Path, draft: Layout, report: dict[str, Any]) -> Generation:
    """Make a finished draft the live generation, in one step that a crash cannot split, and prune the others."""
    text = json.dumps({"format_version": FORMAT_VERSION, **report}, ensure_ascii=False, indent=1)
    (draft.path / REPORT).write_text(text + "\n", encoding="utf-8")
    for path in (*draft.path.rglob("*"), draft.path):
        _sync(path)
    name = Path("generations", f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{os.urandom(3).hex()}")
    (data / name).parent.mkdir(exist_ok=True)
    draft.path.rename(data / name)
    _sync((data / name).parent)
    live, link = data / "current", data / ".next"
    link.unlink(missing_ok=True)
    link.symlink_to(name)
    if live.is_dir() and not live.is_symlink():  # the folder was copied by a tool that follows links
        live.rename(data / name.with_name(f"{name.name}-copy"))
    link.replace(live)
    _sync(data)
    prune(data)
    return current(data)


def prune(data: Path) -> None:
    """Delete each generation that is neither live nor leased."""
    live = (data / "current").resolve()
    for path in (data / "generations").glob("????????T??????Z-*"):
        if path.resolve() == live:
            continue
        try:
            with (path / REPORT).open("ab") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                (path / REPORT).unlink()
        except BlockingIOError:
            continue
        shutil.rmtree(path)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
