"""Putting a lexicon's rows in their one true order, so that inference never depends on the order of triples."""

from collections.abc import Mapping, Sequence

import polars as pl
from polars import col

from lexweave.rdf.lexicon import SCHEMAS, Lexicon, filled

#: The table whose ids each column holds.
REFERENCES = {"entry": "entries", "sense": "senses", "parent": "senses", "table": "tables"}


def _natural(column: str, where: pl.Expr | bool = True) -> pl.Expr:
    """Give a sort key under which "2" comes before "10". It is costly, so it can be kept to the rows that need it."""
    text = pl.when(where).then(column)
    return text.str.replace_all(r"[0-9]+", "00000$0").str.replace_all(r"0*([0-9]{6,})", "$1") + "\0" + text


_OPTIONAL = {("relations", "sense"), ("senses", "parent")}
_RELATION = ["entry", "sense", "kind", "target", "hint", "hint_numbers", "target_id", "target_gloss", "thesaurus"]
_ORDER: dict[str, list[str | pl.Expr]] = {
    "entries": ["word", "pos", _natural("iri", where=pl.struct("word", "pos").is_duplicated())],
    "senses": ["entry", _natural("number"), _natural("iri", where=pl.struct("entry", "number").is_duplicated())],
    "relations": [*_RELATION, col("qualifiers").list.join("|")],
    "tables": ["entry", _natural("iri", where=col("entry").is_duplicated()), "gloss", col("numbers").list.join("|")],
    "translations": ["table", "language", "word", "name"],
    "topics": ["topic", "parent"],
}
_DISTINCT = {
    "relations": [*map(col, _RELATION), col("qualifiers").list.join("|")],
    "translations": [col("table"), col("language"), col("word")],
    "topics": [col("topic"), col("parent")],
}


def numbered(frames: Mapping[str, pl.DataFrame], first_by: Sequence[str] = ()) -> dict[str, pl.DataFrame]:
    """Sort the rows, replace ids of any kind by positions, and drop the rows of entries that are not there.

    A frame is read once, when its turn has come. The entries keep the columns `first_by`, and are sorted by them first.
    """
    positions: dict[str, pl.DataFrame] = {}
    done = {}
    for name, schema in SCHEMAS.items():
        frame, leading = frames[name], first_by if name == "entries" else ()
        references = [column for column in schema if column in REFERENCES and name != "topics"]
        for column in references:
            if column != "parent":
                frame = _renumber(frame, column, positions[REFERENCES[column]], name)
        frame = frame.select(*leading, *(filled(frame, column, kind) for column, kind in schema.items()))
        frame = frame.sort(*leading, *_ORDER.get(name, references), maintain_order=True)
        if name in _DISTINCT:
            frame = frame.filter(pl.any_horizontal(key.ne_missing(key.shift()) for key in _DISTINCT[name]))
        if "id" in schema:
            positions[name] = frame.select(old="id", new=pl.int_range(pl.len(), dtype=pl.Int32))
            frame = frame.with_columns(id=positions[name]["new"])
        done[name] = (_renumber(frame, "parent", positions[name], name) if name == "senses" else frame).rechunk()
    return done


def page_relations(relations: pl.DataFrame, entries: pl.DataFrame) -> pl.DataFrame:
    """Give a page's own relation to its first entry of a part of speech that the target has, or else to its first.

    `relations` has a row for each entry of the page, and both frames a `lexicon`.
    """
    owners = entries.select("lexicon", "page", "pos", entry="id", place="iri")
    targets = entries.select("lexicon", "pos", target="word", fits=True)
    targets = targets.join(relations.select("target"), on="target", how="semi").unique()
    options = relations.join(owners, on="entry").join(targets, on=["lexicon", "target", "pos"], how="left")
    first = col("entry").sort_by("fits", "place", nulls_last=True).first().over("lexicon", "page", "kind", "target")
    return options.filter(col("entry") == first).select(relations.columns)


def _renumber(frame: pl.DataFrame, column: str, ids: pl.DataFrame, table: str) -> pl.DataFrame:
    joined = frame.join(ids, left_on=column, right_on="old", how="left", maintain_order="left")
    joined = joined.drop(column).rename({"new": column})
    return joined if (table, column) in _OPTIONAL else joined.drop_nulls(column)


def merged(first: Lexicon, kept: pl.Series, second: Lexicon) -> tuple[Lexicon, dict[str, pl.Series]]:
    """Join the entries of `first` that `kept` marks with all those of `second`. Each is in order already.

    Also give, for each table with ids, the new id of each row of `first`, or null.
    """
    moves: dict[str, tuple[pl.Series, pl.Series]] = {}
    frames = {"topics": first.table("topics")}
    for name in [name for name in SCHEMAS if name != "topics"]:
        references = [column for column in SCHEMAS[name] if column in REFERENCES and column != "parent"]
        sides = [
            lexicon.table(name).with_columns(moved(column, moves[REFERENCES[column]][side]) for column in references)
            for side, lexicon in enumerate((first, second))
        ]
        frame = pl.concat(side.with_columns(side=number) for number, side in enumerate(sides))
        order = ["word", "pos"] if name == "entries" else references[:1]
        wanted = pl.concat([kept, pl.repeat(True, len(sides[1]), eager=True)]) if name == "entries" else None
        frame = frame.filter(col(order[0]).is_not_null() if wanted is None else wanted).sort(order, maintain_order=True)
        if "id" in SCHEMAS[name]:
            places = frame.select("id", "side", new=pl.int_range(pl.len(), dtype=pl.Int32))
            ours, theirs = (_moves(places.filter(side=side), len(sides[side])) for side in (0, 1))
            moves[name], frame = (ours, theirs), frame.with_columns(id=places["new"])
            if name == "senses":
                parents = (moved("parent", ids, col("side") == side) for side, ids in enumerate(moves[name]))
                frame = frame.with_columns(parent=pl.coalesce(parents))
        frames[name] = frame.drop("side")
    return Lexicon(first.language, first.gloss_language, None, **frames), {name: ids[0] for name, ids in moves.items()}


def moved(column: str, ids: pl.Series, where: pl.Expr | bool = True) -> pl.Expr:
    """Give the new id of each old one in a column."""
    return pl.lit(ids.extend_constant(None, 1)).gather(pl.when(where).then(column).fill_null(len(ids))).alias(column)


def _moves(places: pl.DataFrame, size: int) -> pl.Series:
    return pl.repeat(None, size, dtype=pl.Int32, eager=True).scatter(places["id"], places["new"])
