"""What reading one page needs from the rest of the dump, kept in a file that tasks and later refreshes share."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path

from lexweave.wiktionary.edition import Context

_MAX_HOPS = 10
_SCHEMA = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
CREATE TABLE support (title TEXT PRIMARY KEY, text TEXT);
CREATE TABLE redirects (title TEXT, target TEXT);
CREATE TABLE revisions (title TEXT PRIMARY KEY, timestamp TEXT, id INTEGER) WITHOUT ROWID;
"""


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)


class _SupportPages(Mapping[str, str]):
    """Reads a page's text only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with closing(_connect(path)) as db:
            self._titles = dict.fromkeys(title for (title,) in db.execute("SELECT title FROM support ORDER BY title"))

    def __getitem__(self, title: str) -> str:
        if title not in self._titles:
            raise KeyError(title)
        with closing(_connect(self._path)) as db:
            return str(db.execute("SELECT text FROM support WHERE title = ?", (title,)).fetchone()[0])

    def __contains__(self, title: object) -> bool:
        return title in self._titles

    def __iter__(self) -> Iterator[str]:
        return iter(self._titles)

    def __len__(self) -> int:
        return len(self._titles)


def write_context(
    path: Path, support: Iterable[tuple[str, str]], redirects: Mapping[str, str], pages: Iterable[tuple[str, str, int]]
) -> None:
    """Save the support pages, the redirects followed to their end, and the revision of each page with entries."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(_SCHEMA)
        db.executemany("REPLACE INTO support VALUES (?, ?)", support)
        db.executemany("INSERT INTO redirects VALUES (?, ?)", followed(redirects))
        db.executemany("REPLACE INTO revisions VALUES (?, ?, ?)", pages)


def read_context(path: Path) -> Context:
    """Open what `write_context` saved."""
    with closing(_connect(path)) as db:
        return Context(_SupportPages(path), dict(db.execute("SELECT * FROM redirects")))


def dumped_revisions(path: Path, titles: Iterable[str]) -> dict[str, tuple[str, int]]:
    """Give the timestamp and id of the dump's revision of each of these pages that it has entries on."""
    with closing(_connect(path)) as db:
        rows = (db.execute("SELECT * FROM revisions WHERE title = ?", (title,)).fetchone() for title in titles)
        return {row[0]: (row[1], row[2]) for row in rows if row}


def followed(redirects: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each redirect with the title at the end of its chain. One that runs in a circle is left out."""
    for title, target in redirects.items():
        for _ in range(_MAX_HOPS):
            if target not in redirects:
                yield title, target
                break
            target = redirects[target]
