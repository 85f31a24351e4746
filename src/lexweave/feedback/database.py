"""The files feedback.sqlite and feedback.key: made whole or not at all, and never mistaken for new when lost."""

import hashlib
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lexweave.errors import InputError, PublicationError
from lexweave.feedback.policy import DEFAULT_THRESHOLD, edition_of

FORMAT_VERSION = 2
_KEY_BYTES = 32
#: Each table of format 1, and the columns that its rows have in format 2.
_FORMAT_1 = {
    "pages": ":edition, *",
    "listed": ":edition, title, :lexicon, word, pos, synonym",
    "edits": ":edition, *",
    "changes": ":lexicon, *",
    "votes": "id, :lexicon, word, pos, candidate, installation, network, time",
    "tallies": ":lexicon, *",
    "policy": "threshold, NULL",
}


class LostFileError(PublicationError):
    """A file of feedback that is missing, or no longer what was written."""

    def __init__(self, path: Path, state: str) -> None:
        super().__init__(
            f"{path} is {state}: restore it from a backup, "
            f"or start afresh without it by `lexweave feedback reset --data {path.parent}`."
        )
        self.path = path


class LockedError(PublicationError):
    """Feedback that another connection holds for longer than we wait."""


class Database:
    """Opens the file anew for each use, so threads and processes can share it.

    It has a rollback journal rather than a write-ahead log: between transactions the one file holds everything, and a
    plain copy is a backup.
    """

    def __init__(self, data: Path, wait_seconds: float) -> None:
        self._wait = wait_seconds
        self._path = data / "feedback.sqlite"
        self._key_file = data / "feedback.key"
        #: Says that the folder has had feedback. After a migration it names the lexicon, for backups of format 1.
        self._marker = data / ".has-feedback"

    def select(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Give a query's rows. Where nothing was ever written there are none, and no file is made."""
        if not self._exists():
            return []
        with self._open("BEGIN") as connection:
            return connection.execute(query, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Write everything or nothing."""
        if not self._exists():
            with closing(sqlite3.connect(":memory:", autocommit=True)) as empty:
                _create_schema(empty)
                empty.execute("INSERT INTO policy VALUES (?, NULL)", (DEFAULT_THRESHOLD,))
                _create(self._path, empty.serialize(), 0o644)
        _create(self._marker, b"", 0o644)
        with self._open("BEGIN IMMEDIATE") as connection:
            yield connection

    def key(self) -> bytes:
        """Give the secret behind the pseudonyms. The first call makes it, readable only by its owner."""
        with self.transaction() as connection:
            _create(self._key_file, os.urandom(_KEY_BYTES), 0o600)
            key = self._key_file.read_bytes()
            connection.execute("UPDATE policy SET key_digest = ? WHERE key_digest IS NULL", (_digest(key),))
            return key

    def check(self) -> None:
        """Read every page of the file, and raise if one is damaged."""
        for (finding,) in self.select("PRAGMA quick_check(1)"):
            if finding != "ok":
                raise LostFileError(self._path, "damaged")

    def migrate(self, lexicon: str) -> None:
        """Make a file of format 1, which knew only one lexicon, into one of format 2."""
        if not self._exists():
            return
        with self._connect("BEGIN IMMEDIATE") as connection:
            if self._version(connection) != 1:
                return
            self._marker.write_text(lexicon, encoding="utf-8")
            connection.execute("DROP VIEW rejected")
            for table in _FORMAT_1:
                connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
            _create_schema(connection)
            names = {"lexicon": lexicon, "edition": edition_of(lexicon)}
            # The id of a vote that was undone is not given out again.
            connection.execute("INSERT INTO sqlite_sequence SELECT 'votes', seq FROM sqlite_sequence")
            for table, columns in _FORMAT_1.items():
                connection.execute(f"INSERT INTO {table} SELECT {columns} FROM old_{table}", names)
                connection.execute(f"DROP TABLE old_{table}")
            connection.execute(
                """INSERT INTO states
                SELECT edition, revision, title FROM pages UNION SELECT edition, revision, title FROM edits"""
            )
            key = self._key_file.read_bytes() if self._key_file.exists() else b""
            if key or connection.execute("SELECT 1 FROM votes").fetchone():
                connection.execute(
                    "UPDATE policy SET key_digest = ?", (_digest(key) if len(key) == _KEY_BYTES else "",)
                )

    def reset(self) -> list[Path]:
        """Go on without what is lost, and give the new names of the files that were set aside."""
        try:
            self.check()
        except LostFileError as error:
            only_key = error.path == self._key_file
        else:
            raise InputError(f"The feedback in {self._path.parent} is whole: to delete votes, use `feedback undo`.")
        journal = self._path.with_name(f"{self._path.name}-journal")
        lost = [self._key_file] if only_key else [self._key_file, self._path, journal]
        stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
        aside = [path.rename(path.with_name(f"{path.name}.{stamp}")) for path in lost if path.exists()]
        if only_key:
            with self._connect("BEGIN IMMEDIATE") as connection:
                connection.execute("UPDATE policy SET key_digest = NULL")
        else:
            self._marker.unlink(missing_ok=True)
        return aside

    def _exists(self) -> bool:
        had_one = self._marker.exists() or self._key_file.exists()  # both are made after it
        if not (exists := self._path.exists()) and had_one:
            raise LostFileError(self._path, "missing, although this folder has had feedback")
        return exists

    @contextmanager
    def _open(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._connect(begin) as connection:
            if self._version(connection) == FORMAT_VERSION:
                self._check_key(*connection.execute("SELECT key_digest FROM policy").fetchone())
                yield connection
                return
        if not (lexicon := self._marker.exists() and self._marker.read_text(encoding="utf-8")):
            raise PublicationError(f"{self._path} has format version 1: put it back in the folder that it came from.")
        self.migrate(lexicon)
        with self._open(begin) as connection:
            yield connection

    @contextmanager
    def _connect(self, begin: str) -> Iterator[sqlite3.Connection]:
        # A reader may have to roll back a killed writer's work. `as_uri` would load an HTTP client.
        address = f"file://{quote(bytes(self._path.absolute()))}?mode=rw"
        try:
            with closing(sqlite3.connect(address, timeout=self._wait, autocommit=True, uri=True)) as connection:
                connection.execute("PRAGMA synchronous = EXTRA")
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute(begin)
                yield connection
                connection.execute("COMMIT")
        except (sqlite3.OperationalError, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise LockedError(f"Another program has locked {self._path}: close it, and try again.") from error
            raise PublicationError(f"{self._path} cannot be used ({error}): check its disk and its owner.") from error
        except sqlite3.DatabaseError as error:
            raise LostFileError(self._path, f"damaged ({error})") from error

    def _version(self, connection: sqlite3.Connection) -> int:
        """SQLite itself takes an empty file for a new one, and pads a last page that is cut short."""
        version, page = connection.execute("SELECT * FROM pragma_user_version, pragma_page_size").fetchone()
        if version < 1 or self._path.stat().st_size % page:
            raise LostFileError(self._path, "damaged (empty or cut short)")
        if version > FORMAT_VERSION:
            raise PublicationError(
                f"{self._path} has format version {version}, and this Lexweave reads {FORMAT_VERSION}: upgrade it."
            )
        return int(version)

    def _check_key(self, digest: str | None) -> None:
        """With another key, each network could vote a second time. An empty digest is that of an unknown key."""
        if not self._key_file.exists():
            if digest is not None:
                raise LostFileError(self._key_file, "missing, although this folder has had votes")
        elif self._key_file.stat().st_size != _KEY_BYTES or (
            digest and os.access(self._key_file, os.R_OK) and _digest(self._key_file.read_bytes()) != digest
        ):
            raise LostFileError(self._key_file, "damaged (not the key that the votes were stored with)")


def _digest(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def _create(path: Path, content: bytes, mode: int) -> None:
    """Give a file its name only once it is whole, unless another writer was first."""
    if path.exists():
        return
    try:
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".feedback-") as draft, suppress(FileExistsError):
            draft.write(content)
            draft.flush()
            os.fchmod(draft.fileno(), mode)
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    except OSError as error:
        raise PublicationError(f"{path} cannot be written ({error.strerror}): check its disk and its owner.") from error


def _create_schema(connection: sqlite3.Connection) -> None:
    connection.executescript(Path(__file__).with_name("schema.sql").read_text(encoding="utf-8"))
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
