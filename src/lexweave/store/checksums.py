"""The CRC-32 of each file of a generation, so that damage is never carried into the next one or into an export."""

import json
import zlib
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path

from lexweave.files import Piece, chunks

_FILE = "checksums.json"


def record(generation: Path, skipped: Path) -> None:
    """Note every file outside the folder `skipped`. The store checks its own as it reads them."""
    files = (path for path in generation.rglob("*") if path.is_file() and path.parent != skipped and path.name != _FILE)
    (generation / _FILE).write_text(json.dumps({str(path.relative_to(generation)): _crc(path) for path in files}))


def damaged(generation: Path, paths: Iterable[Path]) -> Iterator[Path]:
    """Find the files that are not as they were noted, among some files and folders."""
    try:
        noted: dict[str, int] = dict(json.loads((generation / _FILE).read_bytes()))
    except OSError, ValueError, TypeError:
        yield generation / _FILE
        return
    wanted = {str(path.relative_to(generation)) for path in paths}
    for name, checksum in noted.items():
        places = ("/".join(name.split("/")[:depth]) for depth in (1, 2, 3))
        if not wanted.isdisjoint(places) and (not (generation / name).is_file() or _crc(generation / name) != checksum):
            yield generation / name


def _crc(path: Path) -> int:
    return reduce(lambda crc, chunk: zlib.crc32(chunk, crc), chunks([Piece(path, 0, path.stat().st_size)]), 0)
