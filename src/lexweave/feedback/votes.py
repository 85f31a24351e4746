"""Votes of "not a synonym", and the tally that decides when a candidate is no longer proposed."""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from lexweave.feedback.contributors import Contributor, count_distinct
from lexweave.feedback.database import Database
from lexweave.feedback.edits import Listing, Pair
from lexweave.feedback.policy import DEFAULT_THRESHOLD, check_threshold

_COLUMNS = "lexicon, word, pos, candidate"
_OF_PAIR = f"({_COLUMNS}) = (?, ?, ?, ?)"


class Vote(NamedTuple):
    """A vote, with the state of its candidate."""

    id: int
    time: str
    lexicon: str
    word: str
    pos: str
    candidate: str
    installation: str
    network: str
    contributors: int
    rejected: bool


class Tally(NamedTuple):
    """Where a candidate stands."""

    contributors: int
    rejected: bool


class Votes:
    """The votes of one output folder."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def cast(self, lexicon: str, pair: Pair, contributor: Contributor) -> Tally:
        """Store a vote. Casting it again changes nothing."""
        with self._database.transaction() as connection:
            connection.execute(
                f"INSERT OR IGNORE INTO votes ({_COLUMNS}, installation, network) VALUES (?, ?, ?, ?, ?, ?)",
                (lexicon, *pair, *contributor),
            )
            return _recount(connection, (lexicon, *pair))

    def withdraw(self, lexicon: str, pair: Pair, contributor: Contributor) -> Tally:
        """Delete an installation's votes on a candidate, from whichever networks they came."""
        with self._database.transaction() as connection:
            connection.execute(
                f"DELETE FROM votes WHERE {_OF_PAIR} AND installation = ?", (lexicon, *pair, contributor.installation)
            )
            return _recount(connection, (lexicon, *pair))

    def undo(self, ids: Collection[int]) -> None:
        """Delete votes by their ids."""
        chosen, listed = "FROM votes WHERE id IN (SELECT value FROM json_each(?))", [json.dumps(list(ids))]
        with self._database.transaction() as connection:
            pairs = connection.execute(f"SELECT DISTINCT {_COLUMNS} {chosen}", listed).fetchall()
            connection.execute(f"DELETE {chosen}", listed)
            for pair in pairs:
                _recount(connection, pair)

    def find(
        self,
        word: str | None = None,
        candidate: str | None = None,
        pseudonym: str | None = None,
        lexicon: str | None = None,
    ) -> list[Vote]:
        """List votes, oldest first. A pseudonym is an installation's or a network's."""
        rows = self._database.select(
            f"""SELECT id, time, {_COLUMNS}, installation, network, contributors, contributors >= threshold
            FROM votes JOIN tallies USING ({_COLUMNS}), policy
            WHERE (?1 IS NULL OR word = ?1) AND (?2 IS NULL OR candidate = ?2)
                AND (?3 IS NULL OR ?3 IN (installation, network)) AND (?4 IS NULL OR lexicon = ?4)
            ORDER BY id""",
            (word, candidate, pseudonym, lexicon),
        )
        return [Vote._make((*fields, bool(rejected))) for *fields, rejected in rows]

    def threshold(self) -> int:
        """Give how many distinct contributors it takes to reject a candidate in this folder."""
        rows = self._database.select("SELECT threshold FROM policy")
        return int(rows[0][0]) if rows else DEFAULT_THRESHOLD

    def set_threshold(self, threshold: int) -> None:
        """Choose the threshold, for past votes too."""
        check_threshold(threshold)
        if threshold != self.threshold():  # so a read-only folder can be served
            with self._database.transaction() as connection:
                connection.execute("UPDATE policy SET threshold = ?", (threshold,))


def _recount(connection: sqlite3.Connection, pair: Listing) -> Tally:
    count = count_distinct(connection.execute(f"SELECT installation, network FROM votes WHERE {_OF_PAIR}", pair))
    connection.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?)", (*pair, count))
    (threshold,) = connection.execute("SELECT threshold FROM policy").fetchone()
    return Tally(count, count >= threshold)
