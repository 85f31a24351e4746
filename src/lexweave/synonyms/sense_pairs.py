"""Comparing two words sense by sense, since they are synonyms in one sense and not in all."""

from typing import NamedTuple

import numpy as np

from lexweave.graph.arrays import Bools, Floats, Ints, spans
from lexweave.graph.products import batches, cells_at, pair_products
from lexweave.synonyms.packed_vectors import cosines
from lexweave.synonyms.sense_facts import SenseFacts

#: Only the first senses of a word are compared, so that a pair costs a bounded amount.
MAX_SENSES = 40
_LATE_SENSE_PENALTY = 0.04  # for each doubling of a sense's place
_DOUBT = 0.15  # a pair of senses that comes this close to the best may be the one that a reader thinks of
_NAMED = 0.3  # and so may a sense whose gloss names the other word as plainly as this
_AT_ONCE = 300_000


class Match(NamedTuple):
    """For each pair of words, the rows in `SenseFacts` that suit each other best, or -1 if a word has none."""

    own: Ints
    other: Ints
    offends: Bools


def match_senses(sources: Ints, targets: Ints, facts: SenseFacts) -> Match:
    """Compare every sense of each source with every sense of its target."""
    own, other = np.full(len(sources), -1), np.full(len(sources), -1)
    offends = facts.word_offence[targets] > 0
    rows, columns = ((facts.starts[ends + 1] - facts.starts[ends]).clip(max=MAX_SENSES) for ends in (sources, targets))
    comparable = np.flatnonzero(rows * columns)
    for batch in batches((rows * columns)[comparable], _AT_ONCE) if len(comparable) else ():
        pairs = comparable[batch]
        places, cells = spans(np.zeros_like(pairs), rows[pairs] * columns[pairs])
        row, column = np.divmod(cells, columns[pairs][places])
        left, right = facts.starts[sources[pairs]][places] + row, facts.starts[targets[pairs]][places] + column
        scores = _likeness(left, right, facts) - _LATE_SENSE_PENALTY * np.log2((1 + row) * (1 + column))
        scores += _naming(sources[pairs], targets[pairs], rows[pairs], facts, places, row)
        named = _naming(targets[pairs], sources[pairs], columns[pairs], facts, places, column)
        scores += named
        firsts = np.flatnonzero(cells == 0)
        highest = np.maximum.reduceat(scores, firsts)
        tops = np.flatnonzero(scores == highest[places])
        best = tops[np.searchsorted(tops, firsts)]
        own[pairs], other[pairs] = left[best], right[best]
        doubtful = np.where((scores >= highest[places] - _DOUBT) | (named > _NAMED), facts.offence_given[right], 0)
        given = np.maximum(np.maximum.reduceat(doubtful, firsts), facts.word_offence[targets[pairs]])
        offends[pairs] = given > facts.offence_taken[left[best]]
    return Match(own, other, offends)


def _likeness(left: Ints, right: Ints, facts: SenseFacts) -> Floats:
    worded = pair_products(facts.stems, facts.stems, left, right)
    translated = np.sqrt(pair_products(facts.translations, facts.translations, left, right))
    translated *= ~(facts.guessed[left] | facts.guessed[right])
    return 0.6 * cosines(facts.vectors, facts.vectors, left, right) + 0.5 * worded + 0.8 * translated


def _naming(words: Ints, others: Ints, counts: Ints, facts: SenseFacts, pairs: Ints, places: Ints) -> Floats:
    """Tell how plainly the gloss in each of `places`, of the word of each of `pairs`, names the other word."""
    owners, senses = spans(facts.starts[words], counts)
    named = others[owners]
    defined = np.maximum(cells_at(facts.whole, senses, named), 0.7 * cells_at(facts.listed, senses, named))
    plainly: Floats = 0.4 * defined + 0.4 * np.sqrt(pair_products(facts.stems, facts.headwords, senses, named))
    starts: Ints = np.cumsum(counts) - counts
    chosen: Floats = plainly[starts[pairs] + places]
    return chosen
