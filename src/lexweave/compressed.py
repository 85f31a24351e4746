"""Reading a user's file, whether it is plain, bzip2 or gzip."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

import indexed_bzip2
from isal import igzip, isal_zlib

from lexweave.errors import InputError
from lexweave.files import check_name

_GzipError = cast("type[Exception]", isal_zlib.error)
_ARCHIVES = {b"PK\x03\x04": "zip", b"7z\xbc\xaf": "7z", b"\xfd7zX": "xz", b"\x28\xb5\x2f\xfd": "zstd"}


class Unpacked:
    """The unpacked bytes of a file. Damage is reported with the file's name."""

    def __init__(self, path: Path, stream: IO[bytes]) -> None:
        self._path = path
        self._stream = stream

    def read(self, size: int = -1) -> bytes:
        """Read up to `size` bytes; none at the end."""
        try:
            return self._stream.read(size)
        except (RuntimeError, ValueError, EOFError, OSError, _GzipError) as error:
            raise InputError(f"{self._path} is cut off or damaged ({error}): download it again.") from error


@contextmanager
def unpack(path: Path, threads: int = 1) -> Iterator[Unpacked]:
    """Open a file by what it holds, not by its name. bzip2 is unpacked on `threads` threads."""
    if not path.is_file():
        raise InputError(f"{path} is not a regular file." if path.exists() else f"{path} does not exist.")
    check_name(path)
    with ExitStack() as stack:
        stream: IO[bytes] = stack.enter_context(path.open("rb"))
        magic = stream.read(4)
        stream.seek(0)
        if not magic:
            raise InputError(f"{path} is empty.")
        if magic in _ARCHIVES:
            raise InputError(f"{path} is a {_ARCHIVES[magic]} archive: unpack it, or use plain, bz2 or gzip files.")
        if magic.startswith(b"BZh"):
            try:
                stream = stack.enter_context(indexed_bzip2.open(str(path), parallelization=threads))
            except (RuntimeError, ValueError) as error:
                raise InputError(f"{path} is cut off or damaged ({error}): download it again.") from error
        elif magic.startswith(b"\x1f\x8b"):
            stream = cast("IO[bytes]", stack.enter_context(igzip.IGzipFile(fileobj=stream)))
        yield Unpacked(path, stream)


def sha256(path: Path) -> str:
    """Give the checksum of a file as it lies on disk."""
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
