"""Writing an export whole or not at all, and never over a file that Lexweave did not write."""

import hashlib
import re
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, cast

from isal import igzip

from lexweave.errors import InputError
from lexweave.exports.source import MARK
from lexweave.files import replacing

_HEAD_BYTES = 4096


@contextmanager
def one_file(path: Path, opening: bytes) -> Iterator[BinaryIO]:
    """Write a file, gzipped if its name says so. One that is there must start with the pattern `opening`."""
    packed = path.suffix.lower() == ".gz"
    if path.exists() and not (path.is_file() and re.match(rb"\Z|" + opening, _head(path, packed), re.DOTALL)):
        raise _not_ours(path)
    with replacing(path) as file, igzip.GzipFile("", "wb", 2, file, mtime=0) if packed else nullcontext(file) as out:
        yield cast("BinaryIO", out)


@contextmanager
def many_files(notice: Path, text: str, names: list[str]) -> Iterator[Path]:
    """Give a folder to write the named files in, and then move them beside a notice that lists their checksums."""
    folder = notice.parent
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, and this format needs a folder: name another --out.")
    if notice.exists() and not (notice.is_file() and _head(notice, packed=False).startswith(MARK.encode())):
        raise _not_ours(notice)
    listed = notice.read_bytes() if notice.exists() else b""
    for path in (folder / name for name in names):
        if path.exists() and not (path.is_file() and _checksum(path) in listed):
            raise _not_ours(path)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".lexweave-", dir=folder) as scratch:
        yield Path(scratch)
        new = f"{text}\nSHA-256:\n".encode() + b"".join(_checksum(Path(scratch, name)) for name in names)
        with replacing(notice) as out:  # should the moves be cut short, both old and new files are known as ours
            out.write(new + listed)
        for name in names:
            Path(scratch, name).replace(folder / name)
        with replacing(notice) as out:
            out.write(new)


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}\n".encode()


def _head(path: Path, packed: bool) -> bytes:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    try:
        return zlib.decompressobj(31).decompress(head, _HEAD_BYTES) if packed else head
    except zlib.error:
        raise _not_ours(path) from None


def _not_ours(path: Path) -> InputError:
    return InputError(f"{path} is not an earlier export of this kind: move it away, or name another --out.")
