"""An output folder: whole generations, the link to the live one, and the locks that keep them safe."""

import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Self

import msgspec

from lexweave.errors import InputError, LexweaveError, PublicationError
from lexweave.files import check_name
from lexweave.manifest import FORMAT_VERSION, Manifest
from lexweave.rdf.iris import Iris
from lexweave.rdf.shelf import Shelved
from lexweave.store import checksums

REPORT = "report.json"
_GENERATIONS = "????????T??????Z-*"


class DamagedError(PublicationError):
    """A generation that is ours, but cannot be read."""


class _Version(msgspec.Struct):
    format_version: int


@dataclass(eq=False)
class Generation:
    """A whole publication, which never changes once it is live."""

    path: Path
    manifest: Manifest

    @classmethod
    def open(cls, path: Path) -> Self:
        """Read a generation's manifest, and refuse a format that this version does not know."""
        if (version := format_version(path)) != FORMAT_VERSION:
            raise PublicationError(
                f"{path} has format version {version}, and this Lexweave reads {FORMAT_VERSION}: upgrade Lexweave."
            )
        return cls(path, _decoded(path, Manifest))

    @cached_property
    def report(self) -> dict[str, Any]:
        """The contents of report.json, for users. Lexweave itself reads the `manifest`."""
        return self.manifest.as_report()

    @property
    def base_iri(self) -> str:
        """The start of every IRI that the build minted."""
        return self.manifest.base_iri

    @property
    def dumps(self) -> Path:
        """The Turtle files."""
        return self.path / "dumps"

    @property
    def store_path(self) -> Path:
        """The Oxigraph store. Once published, open it read-only."""
        return self.path / "store"

    @property
    def shelf(self) -> dict[str, Shelved]:
        """Every lexicon by its name, in order."""
        return {name: self.shelved(name) for name in self.manifest.lexicons}

    def shelved(self, name: str) -> Shelved:
        """Give a lexicon's tables. After `enrich`, pages, entries and senses are not under its `iris`."""
        record, folder = self.manifest.lexicons[name], self.lexicon_folder(name)
        iris, entries = Iris(self.base_iri, self.manifest.reading(name).namespace), record.counts.get("entries", 0)
        return Shelved(name, record.language, record.gloss_language, iris, entries, folder, folder / "model")

    def lexicon_folder(self, name: str) -> Path:
        """Give the folder of a lexicon's tables and model."""
        return self.path / "lexicons" / name.replace(":", "_")

    def context_of(self, reading: str) -> Path:
        """Give the file with what reading an edited page needs from the rest of its dump."""
        return self.path / "contexts" / f"{reading}.sqlite"

    def choose(self, typed: str | None) -> str:
        """Give the name of the lexicon that `--lexicon` stands for. Without one, there must be only one."""
        names = list(self.manifest.lexicons)
        if typed is None and len(names) == 1:
            return names[0]
        wanted = "".join((typed or "").lower().split())
        for name, record in self.manifest.lexicons.items():
            if wanted in (name.lower(), f"{record.gloss_language}:{record.wiki_language}".lower()):
                return name
        listed = ", ".join(names[:20]) + (f" and {len(names) - 20:,} more" if len(names) > 20 else "")
        problem = "Choose a lexicon with --lexicon" if typed is None else f"There is no lexicon {typed[:40]!r}"
        raise InputError(f"{problem}: the publication has {listed}.")

    def checked(self, name: str) -> Shelved:
        """Give a lexicon's tables, once its files have been found whole."""
        self.verify(self.lexicon_folder(name))
        return self.shelved(name)

    def verify(self, *paths: Path) -> None:
        """Refuse to go on if one of these files, or a file in one of these folders, is not as it was published."""
        if damaged := next(checksums.damaged(self.path, paths), None):
            raise DamagedError(f"{damaged} is missing or damaged: restore it, or build every lexicon again.")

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


def format_version(path: Path) -> int:
    """Give the format of a generation."""
    return _decoded(path, _Version).format_version


def _decoded[Decoded](path: Path, kind: type[Decoded]) -> Decoded:
    try:
        return msgspec.json.decode((path / REPORT).read_bytes(), type=kind)
    except (
        FileNotFoundError,
        IsADirectoryError,
        NotADirectoryError,
        ValueError,
        LexweaveError,
        msgspec.MsgspecError,
    ) as error:
        advice = "restore it, or build every lexicon again with --replace"
        raise DamagedError(f"{path / REPORT} cannot be read ({error}): {advice}.") from error


def current(data: Path) -> Generation:
    """Find the live generation of an output folder. One of format 1 is migrated first."""
    check_name(data)
    if not (data / "current").exists():
        inside = data.name == "current" and data.is_symlink()
        advice = f"give --data {data.parent}" if inside else "run `lexweave build` first, or name another --data"
        if lost := _newest(data):
            advice = f"its link is lost: run `ln -sfn generations/{lost.name} {data / 'current'}`"
        raise PublicationError(f"Nothing is published in {data}: {advice}.")
    if format_version((data / "current").resolve()) == 1:
        import_module("lexweave.pipeline.migration").migrate(data)  # a job like any other, which stands above us
    return Generation.open((data / "current").resolve())


def previous(data: Path) -> Generation | None:
    """Find the generation that a new build starts from. Refuse a `current` that Lexweave did not make."""
    link = data / "current"
    if not link.exists(follow_symlinks=False) and not _newest(data):
        return None
    if link.is_symlink() and not link.readlink().match(f"generations/{_GENERATIONS}"):
        ours = False
    else:  # a folder that was copied by a tool that follows links has a copy of the generation
        ours = (
            link.is_symlink() or not link.exists() or all((link / name).exists() for name in (REPORT, "dumps/void.ttl"))
        )
    if not ours:
        raise InputError(f"{link} is not Lexweave's, and a build needs that name: move it, or name another --out.")
    if not link.exists():
        if lost := _newest(data):
            return Generation.open(lost)
        raise DamagedError(f"{link} leads nowhere: restore the folder, or build every lexicon again with --replace.")
    return current(data)


def salvaged_base(data: Path) -> str:
    """Find the base IRI of a folder whose manifest is damaged."""
    with suppress(OSError):
        if found := re.search(
            rb"^<(\S*/)dataset> a void:Dataset", (data / "current/dumps/void.ttl").read_bytes(), re.M
        ):
            return found[1].decode()
    raise PublicationError(f"The base IRI of {data} is lost with its generation: give it with --base-iri.")


def _newest(data: Path) -> Path | None:
    return max((path.parent for path in (data / "generations").glob(f"{_GENERATIONS}/{REPORT}")), default=None)


@contextmanager
def sole_writer(data: Path, *, wait: bool = False) -> Iterator[None]:
    """Hold the folder against other builds and refreshes. The system lets go when the process ends, however it does."""
    check_name(data)
    data.mkdir(parents=True, exist_ok=True)
    folder = os.open(data, os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            raise PublicationError(f"Another build or refresh is writing to {data}: wait for it to end.") from None
        yield
    finally:
        os.close(folder)


def report_bytes(manifest: Manifest) -> bytes:
    """Write report.json."""
    return msgspec.json.format(msgspec.json.encode(manifest.as_report()), indent=1) + b"\n"


def publish(data: Path, draft: Generation) -> Generation:
    """Make a finished draft the live generation, in one step that a crash cannot split, and prune the others."""
    checksums.record(draft.path, skipped=draft.store_path)
    (draft.path / REPORT).write_bytes(report_bytes(draft.manifest))
    for path in (*draft.path.rglob("*"), draft.path):
        if path.is_dir() or path.stat().st_nlink == 1:  # what it shares with the live one is on disk already
            _sync(path)
    name = Path("generations", f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{os.urandom(3).hex()}")
    (data / name).parent.mkdir(exist_ok=True)
    draft.path.rename(data / name)
    _sync((data / name).parent)
    live, link = data / "current", data / ".lexweave-next"
    link.unlink(missing_ok=True)
    link.symlink_to(name)
    if live.is_dir() and not live.is_symlink():
        live.rename(data / name.with_name(f"{name.name[:-7]}-0copy"))
    link.replace(live)
    _sync(data)
    prune(data)
    return Generation.open(live.resolve())


def prune(data: Path) -> None:
    """Delete each generation that is neither live nor leased."""
    live = (data / "current").resolve()
    for path in (data / "generations").glob(_GENERATIONS):
        if path.resolve() == live:
            continue
        try:
            with (path / REPORT).open("ab") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                (path / REPORT).unlink()
        except BlockingIOError:
            continue
        shutil.rmtree(path)


def share(old: Path, new: Path) -> None:
    """Give a draft a file or folder of a published generation, without copying its bytes."""
    new.parent.mkdir(parents=True, exist_ok=True)
    if old.is_dir():
        shutil.rmtree(new, ignore_errors=True)
        shutil.copytree(old, new, copy_function=os.link)
    else:
        new.unlink(missing_ok=True)
        new.hardlink_to(old)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
