"""Edits that the wiki has confirmed, and what they did to synonyms."""

import json
from collections.abc import Collection, Set
from typing import TYPE_CHECKING, NamedTuple

from lexweave.feedback.database import Database

if TYPE_CHECKING:
    from lexweave.wiktionary.dump import Revision

#: A word, its LexInfo part of speech, and a synonym or a candidate.
Pair = tuple[str, str, str]


class PageState(NamedTuple):
    """A revision, and the synonyms that it lists."""

    revision: Revision
    synonyms: Set[Pair]


class Dispute(NamedTuple):
    """A synonym that has been both added and removed."""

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

    def record(self, before: Set[Pair], edit: PageState, newest: PageState) -> None:
        """Store an edit, given the synonyms before it and the page's newest state, which may be the edit itself.

        Edits may arrive twice or out of order: a page never goes back to an older revision.
        """
        edited, page = edit.revision, newest.revision
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO edits VALUES (?, ?, ?)", (edited.id, edited.title, edited.timestamp)
            )
            connection.executemany(
                "INSERT OR IGNORE INTO changes VALUES (?, ?, ?, ?, ?)",
                [(edited.id, *pair, pair in edit.synonyms) for pair in before ^ edit.synonyms],
            )
            if connection.execute(
                "SELECT 1 FROM pages WHERE title = ? AND revision >= ?", (page.title, page.id)
            ).fetchone():
                return
            connection.execute(
                "INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?)", (page.title, page.id, page.timestamp, page.text)
            )
            connection.execute("DELETE FROM listed WHERE title = ?", (page.title,))
            connection.executemany(
                "INSERT INTO listed VALUES (?, ?, ?, ?)", [(page.title, *pair) for pair in newest.synonyms]
            )

    def has(self, title: str, revision: int) -> bool:
        """Tell whether an edit is stored."""
        return bool(self._database.select("SELECT 1 FROM edits WHERE revision = ? AND title = ?", (revision, title)))

    def changes(self, revision: int) -> list[tuple[Pair, bool]]:
        """Give the synonyms that an edit added (True) or removed (False)."""
        rows = self._database.select("SELECT word, pos, synonym, added FROM changes WHERE revision = ?", (revision,))
        return [((word, pos, synonym), bool(added)) for word, pos, synonym, added in rows]

    def pending(self, settled: Collection[int]) -> int:
        """Count the edits that are newer than each revision of their page that a generation has dealt with."""
        rows = self._database.select(
            """WITH settled AS (SELECT value FROM json_each(?)),
                known AS (SELECT title, revision FROM edits UNION ALL SELECT title, revision FROM pages),
                newest AS (SELECT title, max(revision) AS revision FROM known WHERE revision IN settled GROUP BY title)
            SELECT count(*) FROM edits LEFT JOIN newest USING (title)
            WHERE edits.revision > coalesce(newest.revision, 0)""",
            (json.dumps(list(settled)),),
        )
        return int(rows[0][0]) if rows else 0

    def disputes(self, min_changes: int) -> list[Dispute]:
        """List the synonyms that were added and removed, with so many changes in all. The most changed come first."""
        rows = self._database.select(
            """SELECT word, pos, synonym, sum(added), sum(NOT added), iif(added, 'added', 'removed'),
                json_group_array(revision), max(revision)  -- which makes the bare `added` the newest change's
            FROM changes GROUP BY word, pos, synonym
            HAVING sum(added) AND sum(NOT added) AND count(*) >= ?
            ORDER BY count(*) DESC, word, pos, synonym""",
            (min_changes,),
        )
        return [Dispute._make((*fields, sorted(json.loads(revisions)))) for *fields, revisions, _ in rows]
