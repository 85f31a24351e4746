"""Which stems and labels point at which, learnt from the senses that share translations.

Two senses that are translated alike say one thing in different words, and the other senses of the same word show what
it could have been mistaken for. Word vectors tell what a gloss is about; these tell apart senses of one subject.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, cell_rows, spans, unit_rows, with_values
from lexweave.graph.products import degrees, incidence, side_by_side, stochastic, transposed, without_hubs
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words

MAX_TERMS = 4096  # the table is dense: 64 MB
MAX_TERMS_OF_SENSE = 80  # the work grows with the square of a gloss's length
MIN_COSINE = 0.15  # of the translations of two senses that count as saying the same
SMOOTHING = 3  # added to both counts, so that a rare pair of terms says little

_SOURCES_AT_ONCE = 64  # few enough to stay in the processor's cache


@dataclass(frozen=True)
class Lessons:
    """What only a whole lexicon can teach. It is kept in the model, since a refresh sees a part."""

    terms: pl.DataFrame  # the `name` of each row and column of `log_odds`
    log_odds: csr_array  # how much oftener two terms meet in matching senses than in the rivals of those
    labels: pl.DataFrame  # the `rarity` of each `name`


@dataclass(frozen=True)
class Associations:
    """A term is a stem or a label."""

    terms: csr_array  # senses by terms, in unit rows
    log_odds: Floats  # terms by terms

    @classmethod
    def of(cls, terms: csr_array, names: pl.Series, lessons: Lessons) -> Self:
        """Give some senses, which have the terms of these names, what was learnt."""
        columns = names.to_frame("name").with_row_index("old").join(lessons.terms.with_row_index("new"), on="name")
        known = unit_rows(
            csr_array(terms @ incidence(columns["old"], columns["new"], (len(names), len(lessons.terms))))
        )
        known.sort_indices()
        return cls(known, lessons.log_odds.toarray())

    def between(self, sources: Ints, targets: Ints) -> Floats:
        """Add up the log-odds of every term of each source with every term of its target."""
        distinct, rows = np.unique(sources, return_inverse=True)
        order = np.argsort(rows, kind="stable")
        firsts = np.arange(0, len(distinct), _SOURCES_AT_ONCE)
        indptr, sums = self.terms.indptr, np.zeros(len(sources))
        for first, batch in zip(firsts, np.split(order, np.searchsorted(rows[order], firsts))[1:], strict=True):
            pointed_at = self.terms[distinct[first : first + _SOURCES_AT_ONCE]] @ self.log_odds
            starts = indptr[targets[batch]]
            pair, cells = spans(starts, indptr[targets[batch] + 1] - starts)
            places = ((rows[batch] - first) * len(self.log_odds))[pair] + self.terms.indices[cells]
            sums[batch] = np.bincount(pair, pointed_at.take(places) * self.terms.data[cells], minlength=len(batch))
        return sums


def learn_associations(
    words: Words, terms: csr_array, names: pl.Series, neighbours: csr_array, translated: Bools
) -> tuple[pl.DataFrame, csr_array]:
    """Count the terms of each sense against those of its match in another word, and against that word's average.

    Only `translated` senses are averaged: no other could have been the match.
    """
    rivals = incidence(words.of_sense[translated], np.flatnonzero(translated), (len(words), len(translated)))
    senses, matches = _matches(words, neighbours, degrees(rivals) > 1)
    columns = _commonest(terms[np.concatenate([senses, matches])])
    terms = unit_rows(terms[:, columns])
    terms.sort_indices()
    owners = transposed(terms[senses])
    found = owners @ terms[matches]
    by_word = owners @ incidence(np.arange(len(matches)), words.of_sense[matches], (len(matches), len(words)))
    expected = by_word @ (stochastic(rivals) @ terms)
    return names.gather(columns).to_frame("name"), csr_array(_smoothed_log(found) - _smoothed_log(expected))


def sense_terms(space: GlossSpace, labels: csr_array, label_names: pl.Series) -> tuple[csr_array, pl.Series]:
    """Mark the terms of each sense, and name them."""
    terms = without_hubs(with_values(side_by_side(space.counts, labels), 1), MAX_TERMS_OF_SENSE)
    return terms, pl.concat([space.stems.alias("name"), ("(" + label_names + ")").alias("name")])


def _matches(words: Words, neighbours: csr_array, ambiguous: Bools) -> tuple[Ints, Ints]:
    """Pair each sense with its closest neighbour in each `ambiguous` word of its own part of speech."""
    senses, word = cell_rows(neighbours), words.of_sense[neighbours.indices]
    usable = (neighbours.data > MIN_COSINE) & ambiguous[word] & (words.pos[words.of_sense[senses]] == words.pos[word])
    matches = (
        pl.DataFrame({"sense": senses, "word": word, "match": neighbours.indices, "cosine": neighbours.data})
        .filter(usable)
        .sort("sense", -pl.col("cosine"), "match")
        .unique(["sense", "word"], keep="first", maintain_order=True)
    )
    return matches["sense"].to_numpy(), matches["match"].to_numpy()


def _commonest(terms: csr_array) -> Ints:
    counts = np.bincount(terms.indices, minlength=terms.shape[1])
    return np.argsort(-counts, kind="stable")[: min(MAX_TERMS, np.count_nonzero(counts))]


def _smoothed_log(counts: csr_array) -> csr_array:
    """Count both directions, and take logarithms that are 0 where nothing was counted."""
    both = csr_array(counts + counts.T)
    return with_values(both, np.log1p(both.data / SMOOTHING))
