"""Where a candidate belongs: the sense of the word, and the entry of the candidate, that suit each other best."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools, Floats, Ints, spans
from lexweave.graph.products import batches, pair_products
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.synonyms.meanings import cosines, embed

#: Only the first senses of a word and of a candidate are compared, so that a pair costs a bounded amount.
MAX_SENSES = 60
MAX_CANDIDATE_SENSES = 12
_MENTION_BONUS = 0.4
_LATE_SENSE_PENALTY = 0.04  # for each doubling of a sense's place
_PAIRS_AT_ONCE = 1_000_000


def place(lists: pl.DataFrame, words: Words, space: GlossSpace, defining: Bools) -> pl.DataFrame:
    """Turn the words in `source` and `target` into entries, and add `sense` where the source entry has several."""
    sources, targets = lists["source"].to_numpy(), lists["target"].to_numpy()
    own, other = _closest_senses(sources, targets, words, space, defining)
    entry_of = np.append(words.lexicon.senses["entry"].to_numpy(), -1)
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
    sizes = np.bincount(words.of_sense[senses], minlength=len(words))
    starts = np.cumsum(sizes) - sizes
    rows, columns = sizes[sources].clip(max=MAX_SENSES), sizes[targets].clip(max=MAX_CANDIDATE_SENSES)
    likeness = _Likeness(senses, words, space)

    own, other = np.full(len(sources), -1), np.full(len(sources), -1)
    for batch in batches(rows * columns, _PAIRS_AT_ONCE):
        owners, cells = spans(np.zeros_like(batch), rows[batch] * columns[batch])
        pairs, firsts = batch[owners], np.flatnonzero(cells == 0)
        row, column = np.divmod(cells, columns[pairs])
        left, right = starts[sources[pairs]] + row, starts[targets[pairs]] + column
        scores = likeness.cosines(left, right) - _LATE_SENSE_PENALTY * np.log2((1 + row) * (1 + column))
        scores += _MENTION_BONUS * likeness.mentions(left, targets[pairs], column == 0)
        tops = np.flatnonzero(scores == np.maximum.reduceat(scores, firsts)[np.cumsum(cells == 0) - 1])
        best = tops[np.searchsorted(tops, firsts)]
        own[pairs[best]], other[pairs[best]] = senses[left[best]], senses[right[best]]
    return own, other


class _Likeness:
    """Comparisons of some senses, which are named by their place among them."""

    def __init__(self, senses: Ints, words: Words, space: GlossSpace) -> None:
        self._stems = space.weigh(space.counts[senses])
        self._vectors = embed(self._stems, space)
        self._headwords, self._entries = space.headwords, words.table["entry"].to_numpy()

    def cosines(self, left: Ints, right: Ints) -> Floats:
        return cosines(self._vectors, self._vectors, left, right)

    def mentions(self, senses: Ints, targets: Ints, changes: Bools) -> Floats:
        """Weigh each target in the gloss of its sense. Both stay the same from one of `changes` to the next."""
        weights = pair_products(self._stems, self._headwords, senses[changes], self._entries[targets[changes]])
        return weights.clip(max=1).take(np.cumsum(changes) - 1)
