"""The gzipped Turtle files. Each is its front matter, and then the sections of every lexicon."""

import hashlib
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lexweave.files import Piece, chunks, replacing
from lexweave.manifest import DumpFile, Manifest, Section
from lexweave.rdf.parts import file_name, part_of
from lexweave.rdf.provenance import front_matter
from lexweave.rdf.turtle import HEADER, count_triples
from lexweave.store.members import Content, pack

#: The content of each section, by lexicon and section.
type Contents = dict[tuple[str, str], Content]


class LexiconDump(NamedTuple):
    """One lexicon's part of a dump file, as a gzip file of its own."""

    front: bytes
    pieces: list[Piece]
    triples: int

    @property
    def size(self) -> int:
        """Its length in bytes."""
        return len(self.front) + sum(piece.size for piece in self.pieces)

    def chunks(self) -> Iterator[bytes]:
        """Yield its bytes."""
        return chain([self.front], chunks(self.pieces))


def lexicon_dump(folder: Path, manifest: Manifest, lexicon: str, part: str) -> LexiconDump:
    """Give a lexicon's part of one of the files in `folder`, with its own licence and provenance."""
    sections = [section for key, section in manifest.lexicons[lexicon].sections.items() if part_of(key) == part]
    front, triples = _front(manifest, part, [lexicon])
    pieces = [Piece(folder / file_name(part), section.offset, section.bytes) for section in sections]
    return LexiconDump(front, pieces, triples + sum(section.triples for section in sections))


def contents_of(folder: Path, manifest: Manifest) -> Contents:
    """Say where every section of the files in `folder` lies."""
    return {
        (name, key): Content((Piece(folder / file_name(part_of(key)), section.offset, section.bytes),), section.triples)
        for name, record in manifest.lexicons.items()
        for key, section in record.sections.items()
    }


def assemble(folder: Path, manifest: Manifest, part: str, contents: Mapping[tuple[str, str], Content]) -> None:
    """Write a part's file from those `contents` that belong to it, and note in the manifest where they lie."""
    own = {
        place: contents[place] for place in sorted(contents) if part_of(place[1]) == part and contents[place].triples
    }
    for record in manifest.lexicons.values():
        record.sections = {key: section for key, section in record.sections.items() if part_of(key) != part}
    for name, key in own:
        manifest.lexicons[name].sections[key] = Section(0, 0, 0)  # the front matter asks which lexicons have one
    (front, triples), checksum = _front(manifest, part), hashlib.sha256()
    offset = len(front)
    with replacing(folder / file_name(part)) as out:
        for chunk in chain([front], chunks(piece for content in own.values() for piece in content.pieces)):
            out.write(chunk)
            checksum.update(chunk)
    for (name, key), content in own.items():
        size = sum(piece.size for piece in content.pieces)
        manifest.lexicons[name].sections[key] = Section(offset, size, content.triples)
        offset, triples = offset + size, triples + content.triples
    manifest.dumps[file_name(part)] = DumpFile(offset, checksum.hexdigest(), triples)


def front_of(folder: Path, manifest: Manifest, part: str) -> Piece:
    """Say where the prefixes and the front matter of a part's file lie."""
    sections = (record.sections.items() for record in manifest.lexicons.values())
    starts = (section.offset for key, section in chain.from_iterable(sections) if part_of(key) == part)
    return Piece(folder / file_name(part), 0, min(starts, default=manifest.dumps[file_name(part)].bytes))


def _front(manifest: Manifest, part: str, lexicons: list[str] | None = None) -> tuple[bytes, int]:
    front = front_matter(manifest, part, lexicons)
    return pack(HEADER.encode() + front)[0], count_triples(front)
