"""The file feedback.sqlite: its format version, and transactions that are on disk when they end."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from lexweave.errors import PublicationError
from lexweave.feedback.policy import DEFAULT_THRESHOLD

FORMAT_VERSION = 1
_WAIT_SECONDS = 30


class Database:
    """Opens the file anew for each use, so threads and processes can share it.

    It has a rollback journal rather than a write-ahead log: between transactions the one file holds everything, and a
    plain copy is a backup.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._uri = path.absolute().as_uri()

    def select(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Give a query's rows. Where nothing was ever written there are none, and no file is made."""
        if not self.path.exists():
            return []
        with self._connect("rw") as connection:  # a reader may have to roll back what a killed writer left
            return connection.execute(query, parameters).fetchall() if self._has_schema(connection) else []

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Write everything or nothing."""
        with self._connect("rwc") as connection:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("BEGIN IMMEDIATE")
            if not self._has_schema(connection):
                _create_schema(connection)
            yield connection
            connection.execute("COMMIT")

    @contextmanager
    def _connect(self, mode: str) -> Iterator[sqlite3.Connection]:
        try:
            address = f"{self._uri}?mode={mode}"
            with closing(sqlite3.connect(address, _WAIT_SECONDS, isolation_level=None, uri=True)) as connection:
                yield connection
        except sqlite3.OperationalError as error:
            raise PublicationError(f"{self.path} cannot be used ({error}): check its disk and its owner.") from error
        except sqlite3.DatabaseError as error:
            raise PublicationError(f"{self.path} is damaged ({error}): restore it from a backup.") from error

    def _has_schema(self, connection: sqlite3.Connection) -> bool:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version not in (0, FORMAT_VERSION):
            raise PublicationError(
                f"{self.path} has format version {version}, and this Lexweave reads {FORMAT_VERSION}: upgrade Lexweave."
            )
        return bool(version)


def _create_schema(connection: sqlite3.Connection) -> None:
    # `executescript` would end the transaction, and with it the lock that keeps out a second creator.
    for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";\n"):
        connection.execute(statement)
    connection.execute("INSERT INTO policy VALUES (?)", (DEFAULT_THRESHOLD,))
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
