"""Blocks of Turtle as gzip members, which can be joined into files, and replaced, without unpacking the others.

Each member's header has an extra field (RFC 1952, "LW") that holds its size, its number of triples, and the CRC-32
of each block's key. Any reader of gzip passes over it.
"""

import re
import struct
from array import array
from collections.abc import Buffer, Collection, Iterable, Iterator, Set
from pathlib import Path
from typing import NamedTuple

from isal import igzip, isal_zlib

from lexweave.files import Piece, replacing
from lexweave.rdf.turtle import BLOCK_MARK, count_triples

_TURTLE_BYTES = 128 << 10  # in a member, give or take a block
_KEY = re.compile(rb"\n# ([^\n]*)")
#: Up to the extra field; its length; the subfield's name and length; the member's size and triples.
_HEAD = struct.Struct("<10sH2sHII")
_MAGIC = b"\x1f\x8b\x08\x04\0\0\0\0\0\xff"


class Content(NamedTuple):
    """Some members, wherever they lie, and how many triples they hold."""

    pieces: tuple[Piece, ...] = ()
    triples: int = 0

    def plus(self, other: Content) -> Content:
        """Join two contents."""
        return Content(self.pieces + other.pieces, self.triples + other.triples)


def pack(turtle: bytes) -> tuple[bytes, int]:
    """Give whole blocks as members, and count their triples."""
    members: list[Buffer] = []
    triples = start = 0
    while start < len(turtle):
        end = found if (found := turtle.find(BLOCK_MARK, start + _TURTLE_BYTES)) > 0 else len(turtle)
        text, start = turtle[start:end], end
        keys = array("I", map(isal_zlib.crc32, _KEY.findall(text)))
        packed, count = igzip.compress(text, compresslevel=2, mtime=0)[len(_MAGIC) :], count_triples(text, len(keys))
        extra = len(keys) * keys.itemsize
        members += [
            _HEAD.pack(_MAGIC, extra + 12, b"LW", extra + 8, _HEAD.size + extra + len(packed), count),
            keys,
            packed,
        ]
        triples += count
    return b"".join(members), triples


def write_shard[Key](path: Path, turtles: Iterable[tuple[Key, bytes]]) -> dict[Key, Content]:
    """Write several runs of blocks into one scratch file, and say where each that has any lies."""
    contents = {}
    with replacing(path) as out:
        for key, turtle in turtles:
            if turtle:
                packed, triples = pack(turtle)
                contents[key] = Content((Piece(path, out.tell(), out.write(packed)),), triples)
    return contents


def unpacked(pieces: Iterable[Piece]) -> Iterator[bytes]:
    """Yield the Turtle of each member."""
    return (_turtle(member) for member, _, _ in _members(pieces))


def find_blocks(content: Content, keys: Collection[str]) -> bytes:
    """Give the blocks that have these keys."""
    wanted = {key.encode() for key in keys}
    hashes = set(map(isal_zlib.crc32, wanted))
    members = (member for member, _, held in _members(content.pieces) if not hashes.isdisjoint(held))
    return b"".join(_parted(_turtle(member), wanted)[0] for member in members)


def without_blocks(content: Content, keys: Collection[str], scratch: Path) -> tuple[Content, bytes]:
    """Give a content without the blocks that have these keys, and those blocks. Changed members go into `scratch`."""
    wanted = {key.encode() for key in keys}
    hashes = set(map(isal_zlib.crc32, wanted))
    pieces: list[Piece] = []
    removed, triples = [], 0
    with replacing(scratch) as out:
        for member, count, held in _members(content.pieces):
            if not hashes.isdisjoint(held):
                gone, kept = _parted(_turtle(member), wanted)
                packed, count = pack(kept)
                member = Piece(scratch, out.tell(), out.write(packed))
                removed.append(gone)
            triples += count
            if pieces and (last := pieces[-1]).path == member.path and last.offset + last.size == member.offset:
                member = pieces.pop()._replace(size=last.size + member.size)
            pieces.append(member)
    return Content(tuple(pieces), triples), b"".join(removed)


def by_key(turtle: bytes) -> dict[str, bytes]:
    """Give each block under its key."""
    return {block[: block.find(b"\n")].decode(): BLOCK_MARK + block for block in turtle.split(BLOCK_MARK)[1:]}


def _parted(turtle: bytes, keys: Set[bytes]) -> tuple[bytes, bytes]:
    sides: tuple[list[bytes], list[bytes]] = [b""], [b""]
    for block in turtle.split(BLOCK_MARK)[1:]:
        sides[block[: block.find(b"\n")] not in keys].append(block)
    return BLOCK_MARK.join(sides[0]), BLOCK_MARK.join(sides[1])


def _turtle(member: Piece) -> bytes:
    return isal_zlib.decompress(member.read(), wbits=31)


def _members(pieces: Iterable[Piece]) -> Iterator[tuple[Piece, int, array[int]]]:
    for path, offset, size in pieces:
        with path.open("rb", buffering=0) as file:
            end = offset + size
            while offset < end:
                file.seek(offset)
                _, extra, _, _, length, triples = _HEAD.unpack(file.read(_HEAD.size))
                yield Piece(path, offset, length), triples, array("I", file.read(extra - 12))
                offset += length
