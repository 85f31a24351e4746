"""Retired sense IRIs and their successors, kept across rebuilds in history.sqlite."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from lexweave.errors import PublicationError
from lexweave.store.generations import current

FORMAT_VERSION = 1
_FILE = "history.sqlite"
_SCHEMA = "CREATE TABLE IF NOT EXISTS retired (sense TEXT PRIMARY KEY, page TEXT NOT NULL, successor TEXT NOT NULL)"


@dataclass(frozen=True)
class Retired:
    """A sense that an earlier generation had. `successor` is "" where no sense clearly took its place."""

    page: str
    successor: str


def successor(data: Path, sense_iri: str) -> Retired | None:
    """Find what became of a sense, through any number of rewordings. None if it was never retired."""
    if not (data / _FILE).exists():
        return None
    base = current(data).base_iri
    name, page, seen = sense_iri.removeprefix(base), None, set()
    with closing(_open(data)) as db:
        while row := db.execute("SELECT page, successor FROM retired WHERE sense = ?", (name,)).fetchone():
            seen.add(name)
            page, name = row[0], "" if row[1] in seen else row[1]
    return None if page is None else Retired(base + page, name and base + name)


def retired_names(data: Path) -> list[str]:
    """List the retired senses. Like all names in the file they are relative to the base IRI, which may change."""
    if not (data / _FILE).exists():
        return []
    with closing(_open(data)) as db:
        return [name for (name,) in db.execute("SELECT sense FROM retired")]


def record(data: Path, retired: Iterable[tuple[str, str, str]], revived: Collection[str]) -> None:
    """Store senses with their page and successor, and forget those that are back."""
    with closing(_open(data)) as db, db:
        db.executemany("DELETE FROM retired WHERE sense = ?", ((name,) for name in revived))
        db.executemany("REPLACE INTO retired VALUES (?, ?, ?)", retired)


def _open(data: Path) -> sqlite3.Connection:
    db = sqlite3.connect(data / _FILE, timeout=30)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version == 0:
            db.executescript(f"BEGIN; {_SCHEMA}; PRAGMA user_version = {FORMAT_VERSION}; COMMIT")
    except sqlite3.DatabaseError as error:
        db.close()
        raise PublicationError(f"{data / _FILE} cannot be used ({error}): restore it from a backup.") from error
    if version > FORMAT_VERSION:
        db.close()
        raise PublicationError(f"{data / _FILE} has format version {version}: upgrade Lexweave.")
    return db
