"""A scratch file that sorts lines into buckets by their page, since a page's records need not be adjacent."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from compression import zstd
from pathlib import Path
from typing import BinaryIO

from lexweave.scratch import restore, save

_BUCKETS = 4096
_BUFFER = 64 << 20  # bytes held before they are written
_BATCH = 4 << 20  # bytes of lines that one task reads
_LEVEL = -1  # about as fast as copying, and a quarter of the size

#: A run of lines in a spool: its bucket, offset, size on disk, and unpacked size.
type Segment = tuple[int, int, int, int]


class Spool:
    """Takes lines, and gives the `segments` that hold them."""

    def __init__(self, file: BinaryIO) -> None:
        self.segments: list[Segment] = []
        self._file = file
        self._buckets = defaultdict[int, list[bytes]](list)
        self._held = 0
        self._packer = zstd.ZstdCompressor(_LEVEL)

    def add(self, title: str, line: bytes) -> None:
        """Put a line with the others of its page."""
        self._buckets[zlib.crc32(title.encode()) % _BUCKETS].append(line)
        self._held += len(line)
        if self._held > _BUFFER:
            self.flush()

    def flush(self) -> None:
        """Write what is held."""
        for bucket, lines in self._buckets.items():
            data, offset = b"\n".join(lines), self._file.tell()
            size = self._file.write(self._packer.compress(data, self._packer.FLUSH_FRAME))
            self.segments.append((bucket, offset, size, len(data)))
        self._buckets.clear()
        self._held = 0


def spool_path(work: Path, number: int) -> Path:
    """Give the spool of the input file with that number."""
    return work / f"{number}.spool"


def plan_batches(work: Path, spools: Iterable[list[Segment]]) -> list[str]:
    """Group whole buckets into batches, save where the lines of each are, and give their names."""
    places = sorted((bucket, number, *rest) for number, found in enumerate(spools) for bucket, *rest in found)
    batches: list[list[tuple[int, int, int]]] = []
    held, last = _BATCH, -1
    for bucket, number, offset, size, unpacked in places:
        if held >= _BATCH and bucket != last:
            batches.append([])
            held = 0
        batches[-1].append((number, offset, size))
        held, last = held + unpacked, bucket
    for name, batch in enumerate(batches):
        save(work / f"{name}.batch", sorted(batch))
    return [str(name) for name in range(len(batches))]


def batch_lines(work: Path, batch: str) -> Iterator[tuple[int, list[bytes]]]:
    """Give runs of lines, each with the number of its file. Those of one page come in the order of the input."""
    places: list[tuple[int, int, int]] = restore(work / f"{batch}.batch")
    for number in dict.fromkeys(place[0] for place in places):
        with spool_path(work, number).open("rb") as file:
            for _, offset, size in (place for place in places if place[0] == number):
                file.seek(offset)
                yield number, zstd.decompress(file.read(size)).split(b"\n")
