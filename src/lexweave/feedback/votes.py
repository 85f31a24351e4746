"""Votes of "not a synonym", and the tally that decides when a candidate is no longer proposed."""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from lexweave.feedback.contributors import Contributor, count_distinct
from lexweave.feedback.database import Database
from lexweave.feedback.edits import Pair
from lexweave.feedback.policy import DEFAULT_THRESHOLD

_OF_PAIR = "word = ? AND pos = ? AND candidate = ?"


class Vote(NamedTuple):
    """A vote, with the state of its candidate."""

    id: int
    time: str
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

    def cast(self, pair: Pair, contributor: Contributor) -> Tally:
        """Store a vote. Casting it again changes nothing."""
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO votes (word, pos, candidate, installation, network) VALUES (?, ?, ?, ?, ?)",
                (*pair, *contributor),
            )
            return _recount(connection, pair)

    def withdraw(self, pair: Pair, contributor: Contributor) -> Tally:
        """Delete an installation's votes on a candidate, from whichever networks they came."""
        with self._database.transaction() as connection:
            connection.execute(
                f"DELETE FROM votes WHERE {_OF_PAIR} AND installation = ?", (*pair, contributor.installation)
            )
            return _recount(connection, pair)

    def undo(self, ids: Collection[int]) -> None:
        """Delete votes by their ids."""
        chosen, listed = "FROM votes WHERE id IN (SELECT value FROM json_each(?))", [json.dumps(list(ids))]
        with self._database.transaction() as connection:
            pairs = connection.execute(f"SELECT DISTINCT word, pos, candidate {chosen}", listed).fetchall()
            connection.execute(f"DELETE {chosen}", listed)
            for pair in pairs:
                _recount(connection, pair)

    def find(self, word: str | None = None, candidate: str | None = None, pseudonym: str | None = None) -> list[Vote]:
        """List votes, oldest first. A pseudonym is an installation's or a network's."""
        rows = self._database.select(
            """SELECT id, time, word, pos, candidate, installation, network, contributors, contributors >= threshold
            FROM votes JOIN tallies USING (word, pos, candidate), policy
            WHERE (?1 IS NULL OR word = ?1) AND (?2 IS NULL OR candidate = ?2)
                AND (?3 IS NULL OR ?3 IN (installation, network))
            ORDER BY id""",
            (word, candidate, pseudonym),
        )
        return [Vote._make((*fields, bool(rejected))) for *fields, rejected in rows]

    def set_threshold(self, threshold: int) -> None:
        """Choose how many distinct contributors it takes to reject a candidate, for past votes too."""
        if [(threshold,)] == (self._database.select("SELECT threshold FROM policy") or [(DEFAULT_THRESHOLD,)]):
            return  # so a read-only folder can be served
        with self._database.transaction() as connection:
            connection.execute("UPDATE policy SET threshold = ?", (threshold,))


def _recount(connection: sqlite3.Connection, pair: Pair) -> Tally:
    count = count_distinct(connection.execute(f"SELECT installation, network FROM votes WHERE {_OF_PAIR}", pair))
    connection.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?)", (*pair, count))
    (threshold,) = connection.execute("SELECT threshold FROM policy").fetchone()
    return Tally(count, count >= threshold)
