"""Reading a user's file, whether it is plain, bzip2, gzip or Zstandard."""

import hashlib
import io
import mmap
import re
from collections.abc import Callable, Iterator
from compression import zstd
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple, cast

import indexed_bzip2
from isal import igzip, isal_zlib

from lexweave.errors import InputError
from lexweave.files import ChunkReader, Piece, check_name, chunks
from lexweave.manifest import InputFile

_DAMAGE = (RuntimeError, ValueError, EOFError, OSError, zstd.ZstdError, cast("type[Exception]", isal_zlib.error))
_ARCHIVES = {b"PK\x03\x04": "zip", b"7z\xbc\xaf": "7z", b"\xfd7zX": "xz"}
_BZIP2, _GZIP = b"BZh", b"\x1f\x8b"
_ZSTD = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")  # a frame, or a skippable one
_BZIP2_STREAM = re.compile(rb"BZh[1-9]1AY&SY")
_SPAN_BYTES = 8 << 20


class Span(NamedTuple):
    """Some bytes of a file, as it lies on disk, that can be unpacked without the others."""

    start: int
    end: int


class Unpacked:
    """The unpacked bytes of a file. Damage is reported with the file's name."""

    def __init__(self, path: Path, stream: IO[bytes], is_all: Callable[[], bool] | None = None) -> None:
        self._is_all = is_all  # tells at the end whether the decoder has used every byte
        self._path = path
        self._stream = stream

    def read(self, size: int = -1) -> bytes:
        """Read up to `size` bytes; none at the end."""
        try:
            data = self._stream.read(size)
            if self._is_all and (size < 0 or len(data) < size) and not self._is_all():
                raise ValueError("what follows a stream is not bzip2")
            return data
        except _DAMAGE as error:
            raise _damaged(self._path, error) from error


@contextmanager
def unpack(path: Path, span: Span | None = None) -> Iterator[Unpacked]:
    """Open a file, or one of its `spans`, by what it holds and not by its name."""
    magic = _magic(path)
    start, end = span or (0, path.stat().st_size)
    with ExitStack() as stack:
        stream: IO[bytes] = io.BufferedReader(ChunkReader(chunks([Piece(path, start, end - start)])))
        is_all = None
        try:
            if magic.startswith(_BZIP2) and start < end:
                # On several threads it searches for blocks, and would pass over one whose mark is damaged.
                window = stack.enter_context(_Window(path, Span(start, end)))
                stream = decoder = stack.enter_context(
                    indexed_bzip2.open(window if span else str(path), parallelization=1)
                )
                is_all = lambda: max(decoder.block_offsets()) == 8 * (end - start)  # noqa: E731
            elif magic.startswith(_GZIP):
                stream = cast("IO[bytes]", stack.enter_context(igzip.IGzipFile(fileobj=stream)))
            elif _ZSTD.match(magic):
                stream = cast("IO[bytes]", stack.enter_context(zstd.ZstdFile(stream)))
        except _DAMAGE as error:
            raise _damaged(path, error) from error
        yield Unpacked(path, stream, is_all)


def spans(path: Path, most: int) -> list[Span]:
    """Cut a large file into up to `most` spans: a plain one anywhere, and bzip2 between its streams."""
    magic, size = _magic(path), path.stat().st_size
    count = 1 if magic.startswith(_GZIP) or _ZSTD.match(magic) else max(1, min(most, size // _SPAN_BYTES))
    cuts = {size * number // count for number in range(1, count)}
    if cuts and magic.startswith(_BZIP2):
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            cuts = {found.start() for cut in cuts if (found := _BZIP2_STREAM.search(data, cut, cut + _SPAN_BYTES))}
    return [Span(*ends) for ends in pairwise(sorted({0, *cuts, size}))]


def sha256(path: Path) -> str:
    """Give the checksum of a file as it lies on disk."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def input_file(path: Path) -> InputFile:
    """Describe a file for the manifest."""
    return InputFile(path.name, path.stat().st_size, sha256(path))


def _magic(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path} is not a regular file." if path.exists() else f"{path} does not exist.")
    check_name(path)
    if not (magic := Piece(path, 0, 4).read()):
        raise InputError(f"{path} is empty.")
    if magic in _ARCHIVES:
        raise InputError(f"{path} is a {_ARCHIVES[magic]} archive: unpack it, or use plain, bz2, gzip or zstd files.")
    return magic


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(f"{path} is cut off or damaged ({' '.join(str(error).split())}): download it again.")


class _Window(io.RawIOBase):
    """A span as a file of its own, in which the decoder can seek."""

    def __init__(self, path: Path, span: Span) -> None:
        self._path, self._span, self._at = path, span, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = offset + (0, self._at, self._span.end - self._span.start)[whence]
        return self._at

    def read(self, size: int = -1, /) -> bytes:
        start = self._span.start + self._at
        left = max(self._span.end - start, 0)
        data = Piece(self._path, start, left if size < 0 else min(size, left)).read()
        self._at += len(data)
        return data
