"""Retired IRIs of senses and concepts, and their successors, kept across rebuilds in history.sqlite."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from lexweave.errors import PublicationError
from lexweave.files import replacing
from lexweave.store.generations import current

FORMAT_VERSION = 2
FILE = "history.sqlite"
_SCHEMA = f"""
CREATE TABLE retired (sense TEXT PRIMARY KEY, page TEXT NOT NULL, successor TEXT NOT NULL, lexicon TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
"""
_WAY_OUT = "restore it from a backup, or delete it and build with --replace to forget the retired IRIs"


@dataclass(frozen=True)
class Retired:
    """A sense or concept that an earlier generation had. `successor` is "" where none clearly took its place."""

    page: str  # for a concept, its lexicon
    successor: str


def successor(data: Path, iri: str) -> Retired | None:
    """Find what became of an IRI, through any number of rewordings. None if it was never retired."""
    manifest = current(data).manifest
    if not manifest.has_history and not (data / FILE).exists():
        return None
    name, page, seen = iri.removeprefix(manifest.base_iri), None, set()
    with _opened(data) as db:
        while row := db.execute("SELECT page, successor FROM retired WHERE sense = ?", (name,)).fetchone():
            seen.add(name)
            page, name = row[0], "" if row[1] in seen else row[1]
    return None if page is None else Retired(manifest.base_iri + page, name and manifest.base_iri + name)


def retired_names(data: Path, *, expected: bool) -> dict[str, set[str]]:
    """List what each lexicon has retired. All names in the file are relative to the base IRI, which may change."""
    names: dict[str, set[str]] = {}
    if expected or (data / FILE).exists():
        with _opened(data) as db:
            for name, lexicon in db.execute("SELECT sense, lexicon FROM retired"):
                names.setdefault(lexicon, set()).add(name)
    return names


def record(data: Path, retired: Iterable[tuple[str, str, str, str]], revived: Collection[str]) -> None:
    """Store names with their page, successor and lexicon, and forget those that are back."""
    if not (data / FILE).exists():  # it appears whole, so that an empty file is always a damaged one
        with closing(sqlite3.connect(":memory:")) as new, replacing(data / FILE) as out:
            new.executescript(_SCHEMA)
            out.write(new.serialize())
    with _opened(data) as db, db:
        db.executemany("DELETE FROM retired WHERE sense = ?", ((name,) for name in revived))
        db.executemany("REPLACE INTO retired VALUES (?, ?, ?, ?)", retired)


def migrate(data: Path, lexicon: str) -> bool:
    """Put what a file of format 1 holds under a lexicon's name, in one transaction. Tell whether there is a file."""
    if not (data / FILE).exists():
        return False
    with _opened(data, versions=(1, FORMAT_VERSION)) as db:
        if db.execute("PRAGMA user_version").fetchone() == (1,):
            db.execute("BEGIN IMMEDIATE")
            db.execute("ALTER TABLE retired ADD COLUMN lexicon TEXT NOT NULL DEFAULT ''")
            db.execute("UPDATE retired SET lexicon = ?", (lexicon,))
            db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            db.commit()
    return True


@contextmanager
def _opened(data: Path, versions: Collection[int] = (FORMAT_VERSION,)) -> Iterator[sqlite3.Connection]:
    path = data / FILE
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", timeout=30, uri=True)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise PublicationError(f"{path} has format version {version}: upgrade Lexweave.")
            if version not in versions:
                raise PublicationError(f"{path} is empty, or is not this folder's: {_WAY_OUT}.")
            yield db
    except sqlite3.Error as error:
        raise PublicationError(f"{path} is missing or damaged ({error}): {_WAY_OUT}.") from error
