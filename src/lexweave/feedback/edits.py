"""Edits that the wiki has confirmed, and what they did to synonyms."""

import json
import sqlite3
import time
from collections.abc import Collection, Set
from typing import TYPE_CHECKING, NamedTuple

from lexweave.feedback.database import Database

if TYPE_CHECKING:
    from lexweave.wiktionary.dump import Revision

#: A word, its LexInfo part of speech, and a synonym or a candidate.
type Pair = tuple[str, str, str]
#: A lexicon's name, and a pair in it.
type Listing = tuple[str, str, str, str]


class PageState(NamedTuple):
    """A revision, and the synonyms that it lists."""

    revision: Revision
    synonyms: Set[Listing]


class Dispute(NamedTuple):
    """A synonym that has been both added and removed."""

    lexicon: str
    word: str
    pos: str
    synonym: str
    added: int
    removed: int
    last_change: str  # "added" or "removed"
    revisions: list[int]


class Edits:
    """The edits of one output folder."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, edition: str, before: Set[Listing], edit: PageState, newest: PageState) -> None:
        """Store an edit, given the synonyms before it and the page's newest state, which may be the edit itself.

        Edits may arrive twice or out of order: no report takes a page back to an older revision.
        """
        edited, page = edit.revision, newest.revision
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO edits VALUES (?, ?, ?, ?)", (edition, edited.id, edited.title, edited.timestamp)
            )
            connection.executemany(
                "INSERT OR IGNORE INTO changes VALUES (?, ?, ?, ?, ?, ?)",
                [(each[0], edited.id, *each[1:], each in edit.synonyms) for each in before ^ edit.synonyms],
            )
            if page.id > (_stored(connection, edition, page.title) or 0):
                _store(connection, edition, newest)

    def pages(self, edition: str) -> dict[str, int]:
        """Give the stored revision of each page, by title. It is negative if the wiki had deleted the page."""
        return dict(self._database.select("SELECT title, revision FROM pages WHERE edition = ?", (edition,)))

    def correct(self, edition: str, title: str, stored: int, state: PageState | None) -> None:
        """Replace the revision `stored` of a page by what the wiki has now, which is None if the page is gone."""
        from lexweave.wiktionary.dump import Revision

        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        with self._database.transaction() as connection:
            if _stored(connection, edition, title) != stored:
                return  # an edit was reported meanwhile
            if state is None:
                (least,) = connection.execute("SELECT min(0, min(revision)) FROM states").fetchone()
                state = PageState(Revision(title, 0, least - 1, now, ""), frozenset())
            elif not 0 < stored < state.revision.id:  # a step back, which must still count as newer than the dump
                state = state._replace(revision=state.revision._replace(timestamp=now))
            _store(connection, edition, state)

    def has(self, edition: str, title: str, revision: int) -> bool:
        """Tell whether an edit is stored."""
        query = "SELECT 1 FROM edits WHERE edition = ? AND revision = ? AND title = ?"
        return bool(self._database.select(query, (edition, revision, title)))

    def changes(self, lexicon: str, revision: int) -> list[tuple[Pair, bool]]:
        """Give the synonyms that an edit added (True) or removed (False)."""
        query = "SELECT word, pos, synonym, added FROM changes WHERE lexicon = ? AND revision = ? ORDER BY 1, 2, 3"
        rows = self._database.select(query, (lexicon, revision))
        return [((word, pos, synonym), bool(added)) for word, pos, synonym, added in rows]

    def pending(self, edition: str, settled: Collection[int]) -> int:
        """Count the edits that are newer than each revision of their page that a generation has dealt with."""
        rows = self._database.select(
            """WITH settled AS (SELECT value FROM json_each(?2)),
                newest AS (
                    SELECT title, max(revision) AS revision FROM states
                    WHERE edition = ?1 AND revision IN settled GROUP BY title)
            SELECT count(*) FROM edits JOIN pages USING (edition, title) LEFT JOIN newest USING (title)
            WHERE edition = ?1 AND pages.revision NOT IN settled AND edits.revision > coalesce(newest.revision, 0)""",
            (edition, json.dumps(list(settled))),
        )
        return int(rows[0][0]) if rows else 0

    def disputes(self, min_changes: int, lexicon: str | None = None) -> list[Dispute]:
        """List the synonyms that were added and removed, with so many changes in all. The most changed come first."""
        rows = self._database.select(
            """SELECT lexicon, word, pos, synonym, sum(added), sum(NOT added), iif(added, 'added', 'removed'),
                json_group_array(revision), max(revision)  -- which makes the bare `added` the newest change's
            FROM changes WHERE ?2 IS NULL OR lexicon = ?2 GROUP BY lexicon, word, pos, synonym
            HAVING sum(added) AND sum(NOT added) AND count(*) >= ?1
            ORDER BY count(*) DESC, lexicon, word, pos, synonym""",
            (min_changes, lexicon),
        )
        return [Dispute._make((*fields, sorted(json.loads(revisions)))) for *fields, revisions, _ in rows]


def _stored(connection: sqlite3.Connection, edition: str, title: str) -> int | None:
    row = connection.execute("SELECT revision FROM pages WHERE edition = ? AND title = ?", (edition, title)).fetchone()
    return row[0] if row else None


def _store(connection: sqlite3.Connection, edition: str, state: PageState) -> None:
    page = state.revision
    connection.execute(
        "INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?, ?)", (edition, page.title, page.id, page.timestamp, page.text)
    )
    connection.execute("INSERT OR REPLACE INTO states VALUES (?, ?, ?)", (edition, page.id, page.title))
    connection.execute("DELETE FROM listed WHERE edition = ? AND title = ?", (edition, page.title))
    connection.executemany(
        "INSERT INTO listed VALUES (?, ?, ?, ?, ?, ?)", [(edition, page.title, *each) for each in state.synonyms]
    )
