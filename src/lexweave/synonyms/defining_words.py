"""The words that define a sense. "A sofa; a long seat" is defined as `sofa`, and has `seat` as a head."""

from dataclasses import dataclass
from typing import Self

import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints
from lexweave.graph.words import Words
from lexweave.languages.grammar import Grammar, grammar_of

_MAX_PHRASES = 12
_MAX_CHARACTERS = 400
_MAX_HEADED = 8  # words in a phrase that has a head
_AT_ONCE = 200_000


@dataclass(frozen=True)
class Definers:
    """Matrices with a row for each gloss. The first three have a column for each word."""

    whole: csr_array  # a part of the gloss, between semicolons, is nothing but this word or a list of words
    listed: csr_array  # this word stands alone between commas
    heads: csr_array  # this word opens or closes a longer phrase, as the genus of a definition does
    phrases: csr_array  # the parts and single words that it shares with other glosses; values are 1 / their number

    @classmethod
    def of(cls, glosses: pl.Series, owners: Ints, words: Words) -> Self:
        """Read glosses, each of which belongs to a word of `owners`."""
        grammar, rows = grammar_of(words.lexicon.gloss_language), glosses.to_frame("gloss").with_row_index("row")
        known = words.table.select(target="id", text="word", pos=words.pos)
        if words.lexicon.language != words.lexicon.gloss_language:
            known = known.clear()
        rows = rows.with_columns(source=owners, pos=words.pos[owners])
        cells = pl.concat(_cells(rows.slice(at, _AT_ONCE), known, grammar) for at in range(0, len(rows) + 1, _AT_ONCE))
        shared = cells.filter(role="phrase").filter(pl.len().over("key") > 1)
        shared = shared.with_columns(target=pl.col("key").rank("dense") - 1)
        linked = cells.filter(pl.col("target") != pl.col("source"))
        shape = len(rows), len(words)
        whole, listed, heads = (_matrix(linked.filter(role=role), shape) for role in ("whole", "listed", "head"))
        return cls(whole, listed, heads, _matrix(shared, (len(rows), shared.height + 1)))


def phrases_of(glosses: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    """Cut each `gloss` into numbered parts, and each `part` into the `text` of its phrases, without articles."""
    text = pl.col("text")
    plain = pl.col("gloss").str.head(_MAX_CHARACTERS).str.replace_all(r" ?\([^()]*\)|\[[^\]]*\]", "")
    parts = glosses.with_columns(text=plain.str.extract_all(r"[^;:.]+").list.head(_MAX_PHRASES)).drop("gloss")
    parts = parts.explode("text").drop_nulls("text").with_row_index("part")
    listed = text.str.replace_all(f" {grammar.alternative} ", ",").str.split(",").list.head(_MAX_PHRASES)
    bare = (
        text.str.strip_chars().str.replace(f"^(?i:{grammar.articles})+", "").str.replace(f"(?:{grammar.objects})$", "")
    )
    return parts.with_columns(listed).explode("text").with_columns(bare).filter(text != "")


def _cells(glosses: pl.DataFrame, known: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    text, found = pl.col("text"), pl.col("target").is_not_null()
    phrases = _look_up(phrases_of(glosses, grammar), known).with_columns(
        length=text.str.count_matches(" ", literal=True) + 1,
        whole=found.all().over("part"),
        key=text.str.to_lowercase().hash(),
        weight=1 / pl.len().over("row"),
    )
    longer = phrases.filter(~found, pl.col("length").is_between(2, _MAX_HEADED)).drop("target")
    longer = longer.filter(~text.str.contains(rf"(?:^| )(?:{grammar.negation}) ")).with_columns(text.str.split(" "))
    ends = pl.concat(longer.with_columns(end) for end in (text.list.first(), text.list.last()))
    parts = phrases.group_by("part").agg(pl.col("row", "source", "target").first(), pl.sum("key", "weight"))
    roles = {
        "whole": phrases.filter("whole").with_columns(weight=pl.col("weight").pow(0.2)),
        "listed": phrases.filter(found, ~pl.col("whole")).with_columns(weight=pl.col("weight").pow(0.2)),
        "head": _look_up(ends, known).filter(found).with_columns(weight=pl.col("length").pow(-0.5)),
        "phrase": pl.concat([parts.filter(pl.col("target").is_null()), phrases.filter(found)], how="diagonal"),
    }
    kinds = pl.Enum(list(roles))
    return pl.concat(
        rows.select("row", "source", "target", "key", pl.col("weight").cast(pl.Float32), role=pl.lit(role, kinds))
        for role, rows in roles.items()
    )


def _look_up(phrases: pl.DataFrame, known: pl.DataFrame) -> pl.DataFrame:
    """Find each phrase as a word. A capital may only be that of a sentence, so lower case comes first."""
    lowered = phrases.with_columns(lower=pl.col("text").str.to_lowercase())
    lowered = lowered.join(known, left_on=["lower", "pos"], right_on=["text", "pos"], how="left", maintain_order="left")
    both = lowered.join(known, on=["text", "pos"], how="left", maintain_order="left")
    return both.with_columns(target=pl.coalesce("target", "target_right")).drop("lower", "target_right")


def _matrix(cells: pl.DataFrame, shape: tuple[int, int]) -> csr_array:
    pairs = cells.group_by(pl.col("row", "target").cast(pl.Int32)).agg(pl.max("weight"))
    return csr_array((pairs["weight"].to_numpy(), (pairs["row"].to_numpy(), pairs["target"].to_numpy())), shape=shape)
