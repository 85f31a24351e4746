"""The gzipped Turtle files, joined from shards that were packed apart. A gzip file may have many members."""

import shutil
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypedDict, cast

from isal import igzip
from pyoxigraph import RdfFormat, parse

from lexweave.compressed import sha256
from lexweave.files import replacing
from lexweave.rdf.description import total_triples, void
from lexweave.rdf.parts import VOID_FILE
from lexweave.rdf.provenance import Report
from lexweave.rdf.turtle import BLOCK_MARK, HEADER, count_triples

_CHUNK_BYTES = 4 << 20


class FileFacts(TypedDict):
    """What the report says of a file."""

    bytes: int
    sha256: str
    triples: int


def pack(turtle: bytes) -> bytes:
    """Make one gzip member."""
    return igzip.compress(turtle, compresslevel=2, mtime=0)


def write_shard(path: Path, turtle: bytes, blocks: int | None = None) -> int:
    """Write whole blocks, and count their triples."""
    with replacing(path) as out:
        out.write(pack(turtle))
    return count_triples(turtle, blocks)


def read_shard(path: Path) -> bytes:
    """Give what `write_shard` was given."""
    return cast("bytes", igzip.decompress(path.read_bytes()))


def file_facts(path: Path, triples: int) -> FileFacts:
    """Measure a finished file."""
    return FileFacts(bytes=path.stat().st_size, sha256=sha256(path), triples=triples)


def assemble(path: Path, front: bytes, shards: Iterable[Path], triples: int) -> FileFacts:
    """Write a file from its front matter and shards, which hold `triples`."""
    with replacing(path) as out:
        out.write(pack(HEADER.encode() + front))
        for shard in shards:
            with shard.open("rb") as member:
                shutil.copyfileobj(member, out)
    return file_facts(path, triples + count_triples(front))


def write_void(folder: Path, report: Report) -> Report:
    """Describe the finished files in void.ttl, and give the report with that file and the total of triples."""
    triples = total_triples(report)
    turtle = void(report, triples).encode()
    with replacing(folder / VOID_FILE) as out:
        out.write(turtle)
    facts = file_facts(folder / VOID_FILE, len(set(parse(turtle, RdfFormat.TURTLE))))
    return report | {"dumps": report["dumps"] | {VOID_FILE: facts}, "counts": report["counts"] | {"triples": triples}}


def patch(old: Path, new: Path, front: bytes, stale: Collection[str], fresh: bytes) -> tuple[FileFacts, bytes]:
    """Copy a file with other front matter, without the blocks whose keys are `stale`, and with `fresh` blocks.

    Returns:
        The new file's facts, and the blocks that were left out, old front matter included.
    """
    keys = {key.encode() for key in stale}
    removed: list[bytes] = []
    triples = count_triples(front + fresh)
    with replacing(new) as out:
        out.write(pack(HEADER.encode() + front))
        for blocks in _blocks(old):
            kept = [b""]
            for block in blocks:
                (removed if not removed or block[: block.find(b"\n")] in keys else kept).append(block)
            turtle = BLOCK_MARK.join(kept)
            triples += count_triples(turtle, len(kept) - 1)
            out.write(pack(turtle))
        out.write(pack(fresh))
    return file_facts(new, triples), BLOCK_MARK.join([b"", *removed])


def _blocks(path: Path) -> Iterator[list[bytes]]:
    """Yield a file's blocks in batches, each block without the mark that opens it."""
    with igzip.IGzipFile(path) as stream:
        rest, skip = b"", 1
        while chunk := stream.read(_CHUNK_BYTES):
            *blocks, rest = (rest + chunk).split(BLOCK_MARK)
            yield blocks[skip:]
            skip = 0
        yield [rest]
