"""Paths as callers give them, and writing a file so that nobody ever sees half of it."""

import io
import os
from collections.abc import Buffer, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lexweave.errors import InputError

AnyPath = str | os.PathLike[str]


class Piece(NamedTuple):
    """A run of bytes in a file."""

    path: Path
    offset: int
    size: int

    def read(self) -> bytes:
        """Give the bytes."""
        with self.path.open("rb") as file:
            return os.pread(file.fileno(), self.size, self.offset)


def chunks(pieces: Iterable[Piece], size: int = 1 << 20) -> Iterator[bytes]:
    """Yield the bytes of some pieces, in order."""
    for path, offset, length in pieces:
        with path.open("rb") as file:
            for start in range(offset, offset + length, size):
                yield os.pread(file.fileno(), min(size, offset + length - start), start)


class ChunkReader(io.RawIOBase):
    """Chunks of bytes as a file, for a library that wants one."""

    def __init__(self, source: Iterable[bytes]) -> None:
        self._source = filter(None, source)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer, /) -> int:
        self._rest = self._rest or memoryview(next(self._source, b""))
        room = memoryview(buffer)
        size = min(len(room), len(self._rest))
        room[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write under another name, and take the name `path` only once the writing has succeeded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with partial.open("wb") as out:
            yield out
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def as_paths(given: AnyPath | Iterable[AnyPath]) -> list[Path]:
    """Take one path or several."""
    return [Path(given)] if isinstance(given, str | os.PathLike) else [Path(path) for path in given]


def check_name(path: Path) -> None:
    """Refuse a path that is not text: reports, Oxigraph and polars all take only UTF-8."""
    try:
        os.path.realpath(path).encode()
    except UnicodeEncodeError as error:
        raise InputError(f"The path {error.object!a} is not UTF-8 text: rename it, or use a UTF-8 locale.") from None
