"""Looking up the values of properties for many subjects at once."""

import polars as pl
from polars import col

from lexweave.ontolex.facts import Facts


def one(facts: Facts, name: str, alias: str, column: str = "text") -> pl.DataFrame:
    """Give one value of a property for each subject: the least, so that the order of triples does not matter."""
    frame = facts[name].select("s", col(column).alias(alias)).drop_nulls()
    return frame if frame["s"].n_unique() == len(frame) else frame.group_by("s").agg(col(alias).min())


def every(facts: Facts, name: str, alias: str, value: pl.Expr | None = None) -> pl.DataFrame:
    """Give all values of a property for each subject, sorted."""
    values = facts[name].select("s", (col("text") if value is None else value).alias(alias))
    return values.unique().sort(alias).group_by("s").agg(alias)


def joined(frame: pl.DataFrame, key: str, *values: pl.DataFrame) -> pl.DataFrame:
    """Add the values of the subject in each row's `key`."""
    for value in values:
        frame = frame.join(value, left_on=key, right_on="s", how="left")
    return frame


def primary(tag: pl.Expr) -> pl.Expr:
    """Drop a region or script from a tag: `en-GB` and `en` are one lexicon, but `roa-opt` is a language."""
    return tag.str.replace(r"^([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2})?$", "$1")
