"""Reading our own shards as columns, which is several times quicker than visiting each triple in Python.

A shard is Turtle as `turtle.py` lays it out, or the N-Triples that pyoxigraph made of a foreign file. Either has one
triple on a line, with single spaces between its terms, and may leave out a subject that is the same as before.
"""

from collections.abc import Mapping

import polars as pl
from polars import col

from lexweave.rdf.vocabulary import expand


def by_predicate(shard: bytes, names: Mapping[str, str]) -> dict[str, pl.DataFrame]:
    """Give the `subject`, and the object's IRI or `text` and language `tag`, of the triples of some predicates.

    `names` maps each predicate, as it is written, to the key of its table. A node has a null tag.
    """
    lines = pl.read_lines(shard or b"\n").to_series()
    terms = lines.str.splitn(" ", 3).struct.rename_fields(["subject", "predicate", "object"]).struct.unnest()
    triples = terms.with_columns(
        subject=pl.when(col("subject") != "").then("subject").forward_fill(),
        predicate=col("predicate").replace_strict(names, default=None, return_dtype=pl.Enum(sorted({*names.values()}))),
    )
    parts = triples.drop_nulls().partition_by("predicate", as_dict=True)
    return {
        str(name): _objects(part["object"].str.head(-2)).with_columns(part["subject"].str.strip_chars("<>"))
        for (name,), part in parts.items()
    }


def _objects(terms: pl.Series) -> pl.DataFrame:
    texts, tags = terms.str.strip_chars("<>"), pl.repeat(None, len(terms), dtype=pl.String, eager=True)
    others = (~terms.str.starts_with("<")).arg_true()
    quoted = terms.gather(others).str.starts_with('"')
    if len(literals := others.filter(quoted)):
        written = terms.gather(literals)
        ends = written.str.extract(r'[^"]*$', 0)
        texts.scatter(literals, _unquoted(written.str.strip_suffix(ends)))
        tags.scatter(literals, ends.str.extract(r"^@(.+?)(?:--.*)?$").fill_null("").str.to_lowercase())
    if len(short := others.filter(~quoted)):
        written = terms.gather(short)
        names = {name: expand(name) for name in written.unique() if ":" in name and not name.startswith("_:")}
        texts.scatter(short, written.replace(names))
    return pl.DataFrame({"text": texts, "tag": tags})


def _unquoted(literals: pl.Series) -> pl.Series:
    escaped = literals.str.contains("\\", literal=True).arg_true()  # only in ways that JSON has too
    texts = literals.str.slice(1).str.head(-1)
    return texts.scatter(escaped, literals.gather(escaped).str.json_decode(pl.String)) if len(escaped) else texts
