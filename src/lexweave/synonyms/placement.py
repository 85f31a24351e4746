"""Where a candidate belongs: the sense of the word, and the entry of the candidate, that suit each other best."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Floats, Ints, spans
from lexweave.graph.products import batches
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words

#: Only a word's first senses are compared, so that a pair of words costs a bounded amount.
MAX_SENSES = 40
_PAIRS_AT_ONCE = 20_000


def place(lists: pl.DataFrame, words: Words, space: GlossSpace) -> pl.DataFrame:
    """Turn the words in `source` and `target` into entries, and add `sense` where the source entry has several."""
    sources, targets = lists["source"].to_numpy(), lists["target"].to_numpy()
    own, other = _closest_senses(sources, targets, words, space)
    entry_of = np.append(words.lexicon.senses["entry"].to_numpy(), -1)
    first_entry = words.table["entry"].to_numpy()
    source = np.where(own >= 0, entry_of[own], first_entry[sources])
    several = np.bincount(entry_of[:-1], minlength=len(words.of_entry))[source] > 1
    return lists.with_columns(
        source=pl.Series(source, dtype=pl.Int32),
        target=pl.Series(np.where(other >= 0, entry_of[other], first_entry[targets]), dtype=pl.Int32),
        sense=pl.when(pl.Series(several & (own >= 0))).then(pl.Series(own, dtype=pl.Int32)),
    )


def _closest_senses(sources: Ints, targets: Ints, words: Words, space: GlossSpace) -> tuple[Ints, Ints]:
    """Give the best pair of senses for each pair of words, or -1 where one of them has none."""
    starts = np.searchsorted(words.of_sense, np.arange(len(words) + 1))
    counts = np.minimum(np.diff(starts), MAX_SENSES)
    own, other = np.full(len(sources), -1), np.full(len(sources), -1)
    sizes = counts[sources] * counts[targets]
    for batch in batches(sizes, _PAIRS_AT_ONCE):
        owners, cells = spans(np.zeros_like(batch), sizes[batch])
        pairs = batch[owners]
        row, column = np.divmod(cells, counts[targets[pairs]])
        left, right = starts[sources[pairs]] + row, starts[targets[pairs]] + column
        order = np.lexsort((-_likeness(left, right, space), pairs))
        best = order[cells == 0]
        own[pairs[best]], other[pairs[best]] = left[best], right[best]
    return own, other


def _likeness(left: Ints, right: Ints, space: GlossSpace) -> Floats:
    senses, rows = np.unique(np.concatenate([left, right]), return_inverse=True)
    vectors = space.gloss_vectors(senses)
    cosines: Floats = np.einsum("ij,ij->i", vectors[rows[: len(left)]], vectors[rows[len(left) :]])
    return cosines
