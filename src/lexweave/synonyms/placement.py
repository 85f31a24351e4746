"""Where a candidate belongs: the sense of the word, and the entry of the candidate, that suit each other best."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.products import pair_products
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.synonyms.packed_vectors import cosines, embed
from lexweave.synonyms.sense_pairs import sense_pairs, sense_starts

#: Only the first senses of a word and of a candidate are compared, so that a pair costs a bounded amount.
MAX_SENSES = 60, 12
_MENTION_BONUS = 0.4


def place(lists: pl.DataFrame, words: Words, space: GlossSpace, defining: Bools, standard: Ints) -> pl.DataFrame:
    """Turn the words in `source` and `target` into entries, and add `sense` where the source entry has several."""
    sources, targets = lists["source"].to_numpy(), lists["target"].to_numpy()
    own, other = _closest_senses(standard[sources], targets, words, space, defining)
    own[standard[sources] != sources] = -1
    entry_of = np.concatenate([words.lexicon.senses["entry"].to_numpy(), [-1]])
    first_entry = words.table["entry"].to_numpy()
    source = np.where(own >= 0, entry_of[own], first_entry[sources])
    several = np.bincount(entry_of[:-1], minlength=len(words.of_entry))[source] > 1
    return lists.with_columns(
        source=pl.Series(source, dtype=pl.Int32),
        target=pl.Series(np.where(other >= 0, entry_of[other], first_entry[targets]), dtype=pl.Int32),
        sense=pl.when(pl.Series(several & (own >= 0))).then(pl.Series(own, dtype=pl.Int32)),
    )


def _closest_senses(
    sources: Ints, targets: Ints, words: Words, space: GlossSpace, defining: Bools
) -> tuple[Ints, Ints]:
    """Give the best pair of senses for each pair of words, or -1 where one of them has none."""
    named = np.zeros(len(words), dtype=bool)
    named[sources] = named[targets] = True
    senses = np.flatnonzero(named[words.of_sense] & defining)
    stems, entries = space.weigh(space.counts[senses]), words.table["entry"].to_numpy()
    vectors = embed(stems, space)

    own, other = np.full(len(sources), -1), np.full(len(sources), -1)
    for grid in sense_pairs(sources, targets, sense_starts(words.of_sense[senses], len(words)), MAX_SENSES):
        size = len(grid.pairs)
        mentioned = entries[targets[grid.pairs[grid.new_left]]]
        mentions = pair_products(stems, space.headwords, grid.left[grid.new_left], mentioned).clip(max=1)
        scores = cosines(vectors, vectors, grid.left, grid.right) - grid.penalty
        scores += _MENTION_BONUS * mentions.repeat(np.diff(grid.new_left, append=size))
        highest = np.maximum.reduceat(scores, grid.firsts).repeat(np.diff(grid.firsts, append=size))
        tops = np.flatnonzero(scores == highest)
        best = tops[np.searchsorted(tops, grid.firsts)]
        own[grid.pairs[best]], other[grid.pairs[best]] = senses[grid.left[best]], senses[grid.right[best]]
    return own, other
