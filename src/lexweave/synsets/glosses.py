"""Glosses as rows of terms, and as the short items that may themselves be words: "To begin, start; to set out"."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, unit_rows, with_values
from lexweave.graph.products import incidence
from lexweave.languages.grammar import Grammar
from lexweave.languages.stemming import WORD, listed_stop_words

_MAX_CHARACTERS = 240
_MAX_PART = 70  # a longer part of a gloss is a description, and no list of words
_MAX_ITEM_WORDS = 3
_TERM_LETTERS = 6  # cutting words short is as good as stemming here, and takes no time
_ASIDE = r" ?\([^()]*\)|\[[^\]]*\]"


def defines(grammar: Grammar) -> pl.Expr:
    """Tell the senses whose gloss does more than point at another form of the word."""
    # With Unicode's whole class of letters, the search takes twenty times as long.
    pointer = f"^(?i:{grammar.variant}|{grammar.inflection})".replace(r"[\w", "[0-9a-zà-ÿ")
    return (pl.col("form") == "") & (pl.col("gloss") != "") & ~pl.col("gloss").str.contains(pointer)


def items_of(senses: pl.DataFrame, grammar: Grammar) -> pl.DataFrame:
    """List the short `text`s of each `sense`. A `part` lies between semicolons, and has `size` items in all."""
    text = pl.col("text")
    parts = pl.col("gloss").str.head(_MAX_CHARACTERS).str.replace_all(_ASIDE, "").str.extract_all(r"[^;:.]+")
    return (
        senses.lazy()
        .select(sense="id", text=parts)
        .explode("text")
        .with_columns(opens=pl.col("sense").is_first_distinct(), closes=pl.col("sense").is_last_distinct())
        .filter(text.str.len_bytes() <= _MAX_PART)
        .with_row_index("part")
        .with_columns(text.str.split(","))
        .with_columns(size=text.list.len())
        .explode("text")
        .filter(text.str.count_matches(" ", literal=True) <= _MAX_ITEM_WORDS + 2)
        .with_columns(text.str.replace(rf"^\s*(?i:{grammar.articles})*", ""))
        .with_columns(text.str.replace(rf"(?:{grammar.objects})\s*$", "").str.strip_chars_end())
        .filter(text != "", text.str.count_matches(" ", literal=True) < _MAX_ITEM_WORDS)
        .collect()
    )


def term_rows(texts: pl.Series, rows: Ints, language: str) -> pl.DataFrame:
    """List the `term`s of the texts, each a number, under the `row` that is given for its text."""
    word = pl.col("word")
    return (
        pl.LazyFrame({"row": rows, "word": texts})
        .with_columns(word.str.head(_MAX_CHARACTERS).str.to_lowercase().str.extract_all(WORD))
        .explode("word")
        .filter(~word.is_in(listed_stop_words(language)))
        .select("row", term=word.str.strip_suffix("s").str.head(_TERM_LETTERS).hash())
        .collect()
    )


def as_matrix(rows: pl.Series, keys: pl.Series, height: int) -> csr_array:
    """Mark the keys of each row."""
    columns = keys.rank("dense").to_numpy()
    return incidence(rows.to_numpy(), columns, (height, int(columns.max(initial=0)) + 1))


def by_rarity(matrix: csr_array) -> csr_array:
    """Weigh the columns by their inverse frequency, in rows of length 1."""
    counts = np.bincount(matrix.indices, minlength=matrix.shape[1])
    filled = np.count_nonzero(np.diff(matrix.indptr))
    return unit_rows(with_values(matrix, np.log((filled + 100) / (counts + 1))[matrix.indices]))
