"""The translations of one lexicon that are words of others, with the senses at both ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import polars as pl
from polars import col

from lexweave.rdf.shelf import Shelved
from lexweave.senses.inventory import MAX_SENSES
from lexweave.senses.tables import ONLY_TABLE_PRECISION

#: Translations show stress, vowel points and length, which the titles of Russian, Arabic or Latin pages leave out.
_POINTS, _MACRON = "[\u0300\u0301\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]", "\u0304"
_NOUNS = ["noun", "properNoun"]  # editions differ in which of the two a language or a month is


@dataclass(frozen=True)
class Reach:
    """Only the rows that some translation reaches are ever read.

    `translations` has a row for each translation and each sense that its table is for, in order of that sense. Beside
    the translation's columns it has the table's `heading`, the `source` row of `sources`, the table's `confidence` in
    that, the `first` and the `count` of its rows in `targets`, and whether those have an `other_pos`. `sources` and
    `targets` are as `described` gives them, and a target also has the number of its `lexicon`.
    """

    translations: pl.DataFrame
    sources: pl.DataFrame
    targets: pl.DataFrame

    @classmethod
    def of(cls, source: Shelved, targets: Sequence[Shelved]) -> Self | None:
        """Follow the translations into the languages of some lexicons. Give None if none of them has a sense there."""
        wanted = attached_translations(source, col("language").is_in([t.language.lower() for t in targets]))
        by_language = wanted.select("language", "word").unique().with_columns(title=_title(col("word")))
        words = by_language.partition_by("language", as_dict=True)
        found = [
            senses.with_columns(lexicon=pl.lit(number, pl.Int32), language=pl.lit(target.language.lower()))
            for number, target in enumerate(targets)
            if (asked := words.get((target.language.lower(),))) is not None
            and len(
                senses := _senses_of(target, col("word").is_in(pl.concat([asked["word"], asked["title"]]).implode()))
            )
        ]
        if not found:
            return None
        rivals = described(pl.concat(found), "lexicon")
        spelled = by_language.join(rivals.select("language", "word", "lexicon").unique(), on=["language", "word"])
        plain = by_language.join(rivals.select("language", "lexicon", title="word").unique(), on=["language", "title"])
        plain = plain.join(spelled, on=["word", "lexicon"], how="anti")
        titles = pl.concat([spelled.with_columns(title="word"), plain])
        wanted = wanted.join(titles, on=["language", "word"])
        sources = described(_senses_of(source, col("id").is_in(wanted["entry"].unique().implode())))
        wanted = wanted.join(sources.select("pos", sense="id", source="row"), on="sense")
        tables = source.lexicon().scan("tables").select(table="id", heading="gloss")
        wanted = wanted.join(tables.filter(col("table").is_in(wanted["table"].implode())).collect(), on="table")
        translations = _with_rivals(wanted, rivals).sort("source", "table", "lexicon", "word", "name")
        return cls(translations, sources, rivals)


def attached_translations(shelved: Shelved, condition: pl.Expr) -> pl.DataFrame:
    """Give some translations, each with every `sense` that its table is for, and the `confidence` of that."""
    lexicon = shelved.lexicon()
    translations = lexicon.scan("translations").filter(condition).select("table", "entry", "language", "word", "name")
    if not len(found := translations.collect()):
        return found.with_columns(sense=col("table"), confidence=pl.lit(0, pl.Float32))
    links = shelved.guesses("table_links").select("table", "sense", "confidence").collect()
    unnamed = lexicon.scan("tables").filter(col("iri") == "").select("entry", table="id")  # no link can point at them
    only = lexicon.scan("senses").select("entry", sense="id").unique("entry", keep="none").join(unnamed, on="entry")
    only = only.select("table", "sense", confidence=pl.lit(ONLY_TABLE_PRECISION, pl.Float32))
    return found.join(pl.concat([links, only.collect()]), on="table")


def described(senses: pl.DataFrame, *owner: str) -> pl.DataFrame:
    """Order senses, and give each its `row`, its `place` in its entry, and its `parent_gloss`."""
    parents = senses.select(*owner, parent="id", parent_gloss="gloss")
    return (
        senses.join(parents, on=[*owner, "parent"], how="left")
        .sort(*owner, "id")
        .with_columns(
            col("parent_gloss").fill_null(""),
            row=pl.int_range(pl.len(), dtype=pl.Int32),
            place=pl.int_range(pl.len(), dtype=pl.Int32).over(*owner, "entry"),
        )
    )


def _senses_of(shelved: Shelved, entries_wanted: pl.Expr) -> pl.DataFrame:
    lexicon = shelved.lexicon()
    entries = lexicon.scan("entries").filter(entries_wanted).select("word", "pos", "page", entry="id", entry_iri="iri")
    if not len(found := entries.collect()):
        return found
    senses = lexicon.scan("senses").filter(col("entry").is_in(found["entry"].implode()))
    return (
        senses.select("id", "entry", "iri", "number", "parent", "gloss", "labels", "form")
        .collect()
        .join(found, on="entry")
    )


def _title(words: pl.Expr) -> pl.Expr:
    bare = words.str.replace_all(_POINTS, "").str.normalize("NFD").str.replace_all(_MACRON, "")
    return bare.str.normalize("NFC")


def _with_rivals(translations: pl.DataFrame, targets: pl.DataFrame) -> pl.DataFrame:
    """Give each translation the senses of its own part of speech, else of the other kind of noun, else all."""
    span, word = (col("row").min().alias("first"), pl.len().cast(pl.Int32).alias("count")), ["lexicon", "title"]
    targets = targets.select("lexicon", "pos", "row", title="word")
    exact = targets.group_by(*word, "pos").agg(*span)
    nouns = exact.filter(col("pos").is_in(_NOUNS)).with_columns(col("pos").replace(_NOUNS, _NOUNS[::-1]))
    same = pl.concat([exact, nouns]).unique([*word, "pos"], keep="first")
    return (
        translations.join(same, on=[*word, "pos"], how="left")
        .join(targets.group_by(word).agg(*span), on=word)
        .with_columns(
            first=pl.coalesce("first", "first_right"),
            count=pl.coalesce("count", "count_right").clip(upper_bound=MAX_SENSES),
            other_pos=col("first").is_null(),
        )
        .drop("first_right", "count_right")
    )
