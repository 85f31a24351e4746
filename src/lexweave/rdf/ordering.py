"""Putting a lexicon's rows in their one true order, so that inference never depends on the order of triples."""

from collections.abc import Collection

import polars as pl
from polars import col

from lexweave.rdf.lexicon import SCHEMAS, Lexicon

_REFERENCES = {"entry": "entries", "sense": "senses", "parent": "senses", "table": "tables"}


def numbered(lexicon: Lexicon) -> Lexicon:
    """Sort the rows, replace ids of any kind by positions, and drop the rows of entries that are not there."""
    entries = lexicon.entries.sort("word", "pos", _natural("iri"), "iri")
    entry_ids = _positions(entries)
    senses = _filled("senses", _renumber(lexicon.senses, "entry", entry_ids))
    senses = senses.sort("entry", _natural("number"), _natural("iri"), "iri")
    sense_ids = _positions(senses)
    relations = _renumber(_renumber(lexicon.relations, "entry", entry_ids), "sense", sense_ids, required=False)
    relations = _filled("relations", relations).with_columns(notes=col("qualifiers").list.join("|"))
    order = ["entry", "sense", "kind", "target", "hint", "hint_numbers", "target_id", "target_gloss", "thesaurus"]
    tables = _filled("tables", _renumber(lexicon.tables, "entry", entry_ids))
    tables = tables.sort("entry", _natural("iri"), "gloss", col("numbers").list.join("|"))
    translations = _renumber(lexicon.translations, "table", _positions(tables))
    translations = _filled("translations", _renumber(translations, "entry", entry_ids))
    frames = {
        "entries": entries,
        "senses": _renumber(senses, "parent", sense_ids, required=False),
        "relations": relations.unique([*order, "notes"]).sort(*order, "notes"),
        "tables": tables,
        "translations": translations.unique().sort("table", "language", "word"),
        "topics": lexicon.topics.unique().sort("topic", "parent"),
    }
    typed = {
        name: frame.with_columns(id=pl.int_range(pl.len())).select(col(c).cast(t) for c, t in SCHEMAS[name].items())
        for name, frame in frames.items()
    }
    return Lexicon(lexicon.language, lexicon.gloss_language, **{name: frame.rechunk() for name, frame in typed.items()})


def with_pages_replaced(lexicon: Lexicon, pages: Collection[str], fresh: Lexicon) -> Lexicon:
    """Give the lexicon without the entries of the pages with these IRIs, and with all those of `fresh`."""
    frames = {}
    for name in SCHEMAS:
        old, new = getattr(lexicon, name), getattr(fresh, name)
        if name == "entries":
            old = old.filter(~col("page").is_in(list(pages)))
        owners = {} if name == "topics" else {**_REFERENCES, "id": name}
        shifts = [col(column) + len(getattr(lexicon, owners[column])) for column in new.columns if column in owners]
        frames[name] = pl.concat([old, new.with_columns(shifts)])
    return numbered(Lexicon(lexicon.language, lexicon.gloss_language, **frames))


def _natural(column: str) -> pl.Expr:
    """Give a sort key under which "2" comes before "10"."""
    return col(column).str.replace_all(r"[0-9]+", "00000$0").str.replace_all(r"0*([0-9]{6,})", "$1")


def _positions(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.select(old="id", new=pl.int_range(pl.len(), dtype=pl.Int32))


def _renumber(frame: pl.DataFrame, column: str, ids: pl.DataFrame, *, required: bool = True) -> pl.DataFrame:
    joined = frame.join(ids, left_on=column, right_on="old", how="left", maintain_order="left")
    joined = joined.drop(column).rename({"new": column})
    return joined.drop_nulls(column) if required else joined


def _filled(name: str, frame: pl.DataFrame) -> pl.DataFrame:
    """Keep the columns of the table's schema, with absent texts and lists made empty."""
    empty: dict[pl.DataType, pl.Expr] = {pl.String(): pl.lit(""), pl.List(pl.String): pl.lit([], pl.List(pl.String))}
    return frame.select(
        col(column).fill_null(empty[kind]) if kind in empty else col(column) for column, kind in SCHEMAS[name].items()
    )
