"""JSON Lines: one whole entry on a line, with all guesses under `inferred`."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import polars as pl

from lexweave.exports.destination import one_file
from lexweave.exports.source import Source
from lexweave.exports.tables import INFERRED, Tables

_OPENING = rb'\{"word":".*?","pos":".*?","language":"[^"]*","lexicon":"'


def write(sources: Sequence[Source], out: Path) -> list[Path]:
    """Write the entries of each lexicon in turn."""
    with one_file(out, _OPENING) as file:
        for source in sources:
            tables = Tables(source)
            concepts = _concepts(source, tables)
            for block in tables.blocks:
                _entries(source, tables, concepts, block).write_ndjson(lines := BytesIO())
                file.write(lines.getbuffer())
    return [out]


def _entries(source: Source, tables: Tables, concepts: pl.DataFrame, block: range) -> pl.DataFrame:
    relations = tables.facts("relations", block)
    senses = _nest(
        tables.facts("senses", block).with_columns(sense="iri"),
        "sense",
        examples=tables.facts("examples", block).drop("at"),
        relations=relations.drop("at").drop_nulls("sense"),
    )
    guesses = {name: tables.inferred(name, block).drop("table", strict=False) for name in INFERRED}
    members = guesses.pop("concept_members").drop("confidence")
    guesses["concepts"] = members.join(concepts, on="concept", maintain_order="left")
    entries = _nest(
        tables.facts("entries", block),
        "at",
        **{name: tables.facts(name, block) for name in ("forms", "pronunciations", "etymologies", "etymons")},
        senses=senses.drop("sense"),
        relations=relations.filter(pl.col("sense").is_null()).drop("sense"),
        translations=tables.facts("translations", block).drop("table"),
        **guesses,
    )
    return entries.select(
        "word",
        "pos",
        pl.lit(source.own.language).alias("language"),
        pl.lit(source.own.name).alias("lexicon"),
        pl.exclude("word", "pos", "at", *guesses),
        inferred=pl.struct(*guesses),
        license=pl.lit(source.credit.license),
        credit=pl.lit(source.credit.rights),
    )


def _concepts(source: Source, tables: Tables) -> pl.DataFrame:
    relations, links = (
        source.guesses(name).rename({"source": "concept"}) for name in ("concept_relations", "concept_links")
    )
    return _nest(tables.concepts, "concept", relations=relations, matches=links)


def _nest(owners: pl.DataFrame, key: str, **parts: pl.DataFrame) -> pl.DataFrame:
    """Give each owner, for each of the parts, the list of the rows that share its key."""
    nested = owners.lazy()
    for name, rows in parts.items():
        lists = rows.lazy().group_by(key).agg(pl.struct(pl.exclude(key)).alias(name))
        nested = nested.join(lists, on=key, how="left", maintain_order="left").with_columns(pl.col(name).fill_null([]))
    return nested.collect()
