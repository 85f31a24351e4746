"""The words that define a word. "A sofa; a long seat" is defined as `sofa`, and has `seat` as a head."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.words import Words
from lexweave.languages.grammar import Grammar, grammar_of
from lexweave.synonyms.forms import Forms

_MAX_PHRASES = 12
_MAX_CHARACTERS = 400


@dataclass(frozen=True)
class Definers:
    """Words-by-words matrices, whose values fall with the place of the sense and of the phrase in it."""

    whole: csr_array  # a part of a gloss, between semicolons, is nothing but this word or a list of words
    listed: csr_array  # this word stands alone between commas
    heads: csr_array  # this word opens or closes a longer phrase, as the genus of a definition does

    @classmethod
    def of(cls, words: Words, forms: Forms) -> Self:
        """Read the glosses of senses, and the headings of translation tables."""
        lexicon = words.lexicon
        grammar = grammar_of(lexicon.gloss_language)
        senses = lexicon.senses.filter(forms.defining)
        glosses = pl.concat([_weighed(part, words) for part in (senses, lexicon.tables)])
        glosses = glosses.filter(forms.usable[glosses["source"].to_numpy()])
        phrases = _look_up(_phrases(glosses, grammar), words)
        found = pl.col("target") >= 0
        phrases = phrases.with_columns(whole=found.all().over("part"))
        longer = phrases.filter(~found, ~pl.col("text").str.contains(rf"\b(?:{grammar.negation})\b"))
        ends = [
            longer.with_columns(pl.col("text").str.extract(end), weight=pl.col("weight") / pl.col("length").sqrt())
            for end in (r"^(\S+) ", r" (\S+)$")
        ]
        return cls(
            _matrix(phrases.filter("whole"), words),
            _matrix(phrases.filter(~pl.col("whole")), words),
            _matrix(_look_up(pl.concat(ends).filter(pl.col("length") <= 6).drop_nulls(), words), words),
        )


def _weighed(rows: pl.DataFrame, words: Words) -> pl.DataFrame:
    sources = words.of_entry[rows["entry"].to_numpy()]
    place = np.arange(len(sources)) - np.searchsorted(sources, sources)
    return rows.select("gloss", source=sources, weight=(1 + place) ** -0.3)


def _phrases(glosses: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    """Cut glosses into parts, and parts into phrases without their articles."""
    text = pl.col("text")
    plain = pl.col("gloss").str.head(_MAX_CHARACTERS).str.replace_all(r" ?\([^()]*\)|\[[^\]]*\]", "")
    parts = glosses.select("source", "weight", text=plain.str.extract_all(r"[^;:.]+").list.head(_MAX_PHRASES))
    parts = parts.explode("text").drop_nulls().with_row_index("part")
    listed = text.str.replace_all(f" {grammar.alternative} ", ",").str.split(",").list.head(_MAX_PHRASES)
    bare = text.str.replace_all(rf"^\s*(?i:{grammar.articles})*|(?:{grammar.objects})?\s*$", "")
    phrases = parts.with_columns(listed).explode("text").with_columns(bare).filter(text != "")
    return phrases.with_columns(length=text.str.count_matches(" ", literal=True) + 1)


def _look_up(phrases: pl.DataFrame, words: Words) -> pl.DataFrame:
    """Find each phrase as a word. A capital may only be that of a sentence, so lower case is tried first."""
    sources, text = phrases["source"].to_numpy(), phrases["text"]
    targets = words.beside(sources, text).copy()
    lower = text.str.to_lowercase()
    capitals = np.flatnonzero((lower != text).to_numpy())
    lowered = words.beside(sources[capitals], lower.gather(capitals))
    targets[capitals] = np.where(lowered >= 0, lowered, targets[capitals])
    return phrases.with_columns(target=targets)


def _matrix(phrases: pl.DataFrame, words: Words) -> csr_array:
    pairs = phrases.filter(pl.col("target") >= 0, pl.col("target") != pl.col("source"))
    pairs = pairs.group_by("source", "target").agg(pl.col("weight").max().cast(pl.Float32))
    cells = pairs["source"].to_numpy(), pairs["target"].to_numpy()
    return csr_array((pairs["weight"].to_numpy(), cells), shape=(len(words), len(words)))
