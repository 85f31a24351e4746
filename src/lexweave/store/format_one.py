"""Reading a generation of format 1, which held one lexicon."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import cast

import msgspec
import polars as pl
from isal import igzip, isal_zlib
from polars import col

from lexweave.files import ChunkReader, Piece, chunks
from lexweave.manifest import LexiconRecord, Manifest, Reading, SourceKind, lexicon_name
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.lines import by_predicate
from lexweave.rdf.parts import CANDIDATES, DBNARY_LINKS, LEXICON, SENSE_LINKS, TRANSLATIONS
from lexweave.rdf.turtle import BLOCK_MARK
from lexweave.rdf.vocabulary import LINK_CATEGORIES, expand

PARTS = (LEXICON, TRANSLATIONS, CANDIDATES, SENSE_LINKS, DBNARY_LINKS)
#: What reading a damaged one raises.
DAMAGE = (
    EOFError,
    ValueError,
    KeyError,
    igzip.BadGzipFile,
    cast("type[Exception]", isal_zlib.error),
    msgspec.MsgspecError,
)

_CHUNK_BYTES = 16 << 20
_COLUMNS = {
    "vartrans:source": "source",
    "vartrans:target": "target",
    "vartrans:category": "kind",
    "lexinfo:confidence": "confidence",
    "dbnary:writtenForm": "word",
    "lw:rank": "rank",
    "lw:likelySense": "likely",
    "lw:decidedBy": "decided_by",
    "lw:sourceInferred": "source_inferred",
    "lw:table": "table",
    "lw:sense": "sense",
}


def manifest_of(report_file: Path) -> Manifest:
    """Turn a report into a manifest that has no sections yet."""
    report = json.loads(report_file.read_bytes())
    report["warnings"].pop("sharp-fall", None)
    kind, key = SourceKind.WIKITEXT if report["edition"] else SourceKind.ONTOLEX, f"{report['namespace']}-migrated"
    reading = msgspec.convert(report | {"kind": kind.value}, Reading)
    record = msgspec.convert({"wiki_language": report["language"]} | report | {"reading": key}, LexiconRecord)
    manifest = Manifest(base_iri=report["base_iri"], settings=record.settings, readings={key: reading})
    manifest.counts = {"triples": record.counts.pop("triples")}
    manifest.lexicons[lexicon_name(reading.edition or record.gloss_language, record.language)] = record
    return manifest


def read_dump(path: Path) -> tuple[bytes, Iterator[bytes]]:
    """Give a file's prefixes and front matter, which were its first gzip member, and the rest in runs of blocks."""
    first, size, front, read = isal_zlib.decompressobj(31), path.stat().st_size, b"", 0
    for chunk in chunks([Piece(path, 0, size)]):
        front, read = front + first.decompress(chunk), read + len(chunk)
        if first.eof:
            break
    if not first.eof:
        raise EOFError(f"{path.name} is cut off")
    start = read - len(first.unused_data)
    return front, _blocks(Piece(path, start, size - start))


def _blocks(piece: Piece) -> Iterator[bytes]:
    with igzip.IGzipFile(fileobj=ChunkReader(chunks([piece]))) as stream:
        rest = b""
        while chunk := stream.read(_CHUNK_BYTES):
            rest += chunk
            end = rest.rfind(BLOCK_MARK) if rest.startswith(BLOCK_MARK) else rest.rfind(b"\n") + 1  # after `enrich`
            yield rest[:end]
            rest = rest[end:]
        yield rest


def guesses_in(turtle: bytes, lexicon: Lexicon) -> dict[str, pl.DataFrame]:
    """Read candidates and links back into rows for the tables of guesses."""
    found = by_predicate(turtle, _COLUMNS)
    if "confidence" not in found:
        return {}
    rows = found.pop("confidence").select("subject", confidence=col("text").cast(pl.Float32))
    for column in _COLUMNS.values():
        if column in found:
            tag = {"language": col("tag")} if column == "word" else {}
            rows = rows.join(
                found[column].select("subject", col("text").alias(column), **tag),
                on="subject",
                how="left",
                maintain_order="left",
            )
    rows = rows.with_columns(
        pl.lit(None, pl.String).alias(c) for c in chain(_COLUMNS.values(), ["language"]) if c not in rows
    )
    kinds = {expand(name): kind.value for kind, name in LINK_CATEGORIES.items()}
    rows = rows.with_columns(
        col("kind").replace(kinds),
        col("decided_by").str.extract("#(.*)"),
        col("source_inferred").is_not_null(),
    )
    tables = {
        "candidates": (
            col("rank").is_not_null() & col("word").is_null(),
            {"source": "entries", "target": "entries", "likely": "senses"},
        ),
        "translation_candidates": (col("word").is_not_null(), {"source": "entries"}),
        "sense_links": (col("kind").is_not_null(), {"source": "senses", "target": "senses"}),
        "table_links": (col("table").is_not_null(), {"table": "tables", "sense": "senses"}),
    }
    return {name: _with_ids(rows.filter(rule), columns, lexicon) for name, (rule, columns) in tables.items()}


def _with_ids(rows: pl.DataFrame, columns: Mapping[str, str], lexicon: Lexicon) -> pl.DataFrame:
    for column, owner in columns.items() if len(rows) else ():
        ids = getattr(lexicon, owner).select(col("iri").alias(column), "id")
        rows = (
            rows.join(ids, on=column, how="left", maintain_order="left")
            .with_columns(col("id").alias(column))
            .drop("id")
        )
    return rows.with_columns(sense="likely") if "likely" in columns else rows
