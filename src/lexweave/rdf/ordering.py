"""Putting a lexicon's rows in their one true order, so that inference never depends on the order of triples."""

from collections.abc import Collection, Mapping

import polars as pl
from polars import col

from lexweave.rdf.lexicon import SCHEMAS, Lexicon

#: The table whose ids each column holds.
REFERENCES = {"entry": "entries", "sense": "senses", "parent": "senses", "table": "tables"}


def _natural(column: str) -> pl.Expr:
    """Give a sort key under which "2" comes before "10"."""
    return col(column).str.replace_all(r"[0-9]+", "00000$0").str.replace_all(r"0*([0-9]{6,})", "$1")


_OPTIONAL = {("relations", "sense"), ("senses", "parent")}
_RELATION = ["entry", "sense", "kind", "target", "hint", "hint_numbers", "target_id", "target_gloss", "thesaurus"]
_ORDER: dict[str, list[str | pl.Expr]] = {
    "entries": ["word", "pos", _natural("iri"), "iri"],
    "senses": ["entry", _natural("number"), _natural("iri"), "iri"],
    "relations": [*_RELATION, col("qualifiers").list.join("|")],
    "tables": ["entry", _natural("iri"), "gloss", col("numbers").list.join("|")],
    "translations": ["table", "language", "word", "name"],
    "topics": ["topic", "parent"],
}
_DISTINCT = {"relations": None, "translations": ["table", "language", "word"], "topics": None}


def numbered(frames: Mapping[str, pl.DataFrame]) -> dict[str, pl.DataFrame]:
    """Sort the rows, replace ids of any kind by positions, and drop the rows of entries that are not there."""
    positions: dict[str, pl.DataFrame] = {}
    done = {}
    for name in filter(frames.__contains__, SCHEMAS):
        frame = frames[name]
        references = [column for column in SCHEMAS[name] if column in REFERENCES and name != "topics"]
        for column in references:
            if column != "parent":
                frame = _renumber(frame, column, positions[REFERENCES[column]], name)
        frame = frame.with_columns(
            col(column).fill_null("" if kind == pl.String else [])
            for column, kind in SCHEMAS[name].items()
            if column in frame.columns and kind in (pl.String, pl.List)
        )
        frame = frame.with_columns(pl.lit("").alias(c) for c in ("name",) if c in SCHEMAS[name] and c not in frame)
        frame = frame.select(c for c in SCHEMAS[name] if c in frame).sort(
            _ORDER.get(name, references), maintain_order=True
        )
        if name in _DISTINCT:
            frame = frame.unique(_DISTINCT[name], keep="first", maintain_order=True)
        if "id" in SCHEMAS[name]:
            positions[name] = frame.select(old="id", new=pl.int_range(pl.len(), dtype=pl.Int32))
            frame = frame.with_columns(id=positions[name]["new"])
        done[name] = (_renumber(frame, "parent", positions[name], name) if name == "senses" else frame).rechunk()
    return done


def _renumber(frame: pl.DataFrame, column: str, ids: pl.DataFrame, table: str) -> pl.DataFrame:
    joined = frame.join(ids, left_on=column, right_on="old", how="left", maintain_order="left")
    joined = joined.drop(column).rename({"new": column})
    return joined if (table, column) in _OPTIONAL else joined.drop_nulls(column)


def with_pages_replaced(lexicon: Lexicon, pages: Collection[str], fresh: Lexicon) -> Lexicon:
    """Give the lexicon without the entries of the pages with these IRIs, and with all those of `fresh`."""
    frames = {}
    for name in SCHEMAS:
        old, new = getattr(lexicon, name), getattr(fresh, name)
        if name == "entries":
            old = old.filter(~col("page").is_in(list(pages)))
        owners = {} if name == "topics" else {**REFERENCES, "id": name}
        shifts = [col(column) + len(getattr(lexicon, owners[column])) for column in new.columns if column in owners]
        frames[name] = pl.concat([old, new.with_columns(shifts)])
    return Lexicon(lexicon.language, lexicon.gloss_language, **numbered(frames))
