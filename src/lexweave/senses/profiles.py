"""What a sense is about: its gloss, widened by the words and senses around it.

The two words of a relation are kept out of each other's profiles. All senses of the target are that word, so matching
on it would only favour its commonest sense.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows, spans, unit_rows, unit_vectors, with_values
from lexweave.graph.products import (
    cells_at,
    incidence,
    keep_cells,
    keep_rows,
    pair_products,
    row_sums,
    scale_rows,
    without_hubs,
)
from lexweave.senses.evidence import Evidence
from lexweave.senses.pairwise import cache_sized, paired_dots, shares_found
from lexweave.senses.ranking import vector_trust
from lexweave.senses.relations import Pairs

# Beside a gloss of weight 1.
PARENT_WEIGHT = 0.4
EXAMPLE_WEIGHT = 0.35
HEADWORD_WEIGHT = 0.7
COMPANION_WEIGHT = 0.8
NEIGHBOUR_WEIGHT = 0.7
NEIGHBOUR_DOUBT = 0.3  # neighbours whose cosines add up to this get half their weight

_MIN_LENGTH = 0.05  # of a vector that is more than rounding error


@dataclass(frozen=True)
class Likeness:
    """How the two senses of each pair compare."""

    cosine: Floats  # of their profiles' vectors
    rival_cosine: Floats  # of the target's profile with all senses of the source's entry
    overlap: Floats  # the share of the target's gloss that stands in or around the source's
    source_fit: Floats  # for each side: the cosine of the source's profile with the target word


class Profiles:
    """Builds and compares the profiles of the senses in some pairs."""

    def __init__(self, evidence: Evidence) -> None:
        self._space, self._inventory, self._ties = evidence.space, evidence.inventory, evidence.ties
        self._examples = evidence.examples.stems
        self._headwords = with_values(without_hubs(evidence.space.headwords, 1), 1)  # a phrase is not its words
        self._head_stems = np.full(self._headwords.shape[0], -1)
        self._head_stems[cell_rows(self._headwords)] = self._headwords.indices

    def mentions(self, senses: Ints, others: Ints) -> Floats:
        """Tell whether the gloss of each sense holds the headword of the other."""
        return self._weight_of_headwords(self._space.counts, senses, others).clip(max=1)

    def mentions_list(self, senses: Ints, lists: Ints) -> Floats:
        """Give the root of the share of each sense's gloss that is made of the words of a list."""
        (senses, sense), (lists, row) = np.unique(senses, return_inverse=True), np.unique(lists, return_inverse=True)
        words = _product(self._ties.lists[lists], self._headwords)
        return np.sqrt(shares_found(words, row, self._without_headword(self._space.counts, senses), sense))

    def compare(self, pairs: Pairs) -> Likeness:
        """Build each distinct profile once."""
        sources, targets = pairs.source[pairs.side_starts], pairs.target[pairs.side_starts]
        source, senses, neighbours = self._distinct(sources, targets)
        entries = self._inventory.entry[senses]
        companions = self._space.weigh(_product(self._ties.companions[entries], self._headwords))
        own = self._glosses(senses) + HEADWORD_WEIGHT * self._headwords[entries] + COMPANION_WEIGHT * companions
        own = own + EXAMPLE_WEIGHT * self._without_headword(self._examples, senses)
        words, glosses = self._around(neighbours)
        profiles = own + NEIGHBOUR_WEIGHT * (words + glosses)
        source_vectors, source_fit = self._vectors_without(profiles, source, targets)

        offers, offer = pairs.offers
        offered, senses, neighbours = self._distinct(pairs.target[offers], pairs.source[offers])
        target_glosses, (target_words, glosses) = self._glosses(senses), self._around(neighbours)
        profiles = target_glosses + NEIGHBOUR_WEIGHT * (target_words + glosses)
        profiles = profiles + EXAMPLE_WEIGHT * self._without_headword(self._examples, senses)
        vectors, source = unit_vectors(self._space.add_vectors(profiles)), source[pairs.side]
        trust, (rivals, entry) = vector_trust(self._space.vectors), self._rival_vectors(pairs.source[offers])
        target = offered[offer]
        cosine = trust * paired_dots(source_vectors, pairs.side, vectors, target)
        if trust < 1:
            cosine += (1 - trust) * pair_products(unit_rows(own), target_glosses, source, target)
        rival_cosine = paired_dots(rivals, entry, vectors, offered)[offer]
        overlap = shares_found(csr_array(own + words), source, target_glosses, target)
        return Likeness(cosine, trust * rival_cosine, overlap, trust * source_fit)

    def _distinct(self, senses: Ints, others: Ints) -> tuple[Ints, Ints, csr_array]:
        """Give each sense's profile number, then each profile's sense and its neighbours, bar the other's word."""
        word = self._inventory.word
        left_out = np.where(cells_at(self._ties.neighbour_words, senses, word[others]), word[others] + 1, 0)
        keys, numbers = np.unique(senses.astype(np.int64) << 32 | left_out, return_inverse=True)
        senses, left_out = np.divmod(keys, 1 << 32)
        neighbours = self._ties.neighbours[senses]
        neighbours = keep_cells(neighbours, word[neighbours.indices] + 1 != left_out[cell_rows(neighbours)])
        return numbers, senses, scale_rows(neighbours, 1 / (row_sums(neighbours) + NEIGHBOUR_DOUBT))

    def _glosses(self, senses: Ints) -> csr_array:
        """Weigh the stems of each gloss and of its parent's, leaving out the headword."""
        parents = self._inventory.parent[senses]
        inherited = self._space.weigh(keep_rows(self._space.counts[parents.clip(min=0)], parents >= 0))
        return csr_array(self._without_headword(self._space.counts, senses) + PARENT_WEIGHT * inherited)

    def _without_headword(self, stems: csr_array, senses: Ints) -> csr_array:
        counts = stems[senses]
        headword = self._head_stems[self._inventory.entry[senses]][cell_rows(counts)]
        return self._space.weigh(keep_cells(counts, counts.indices != headword))

    def _around(self, neighbours: csr_array) -> tuple[csr_array, csr_array]:
        """Add up the neighbours' headwords, and their glosses."""
        senses, columns = np.unique(neighbours.indices, return_inverse=True)
        weights = csr_array((neighbours.data, columns, neighbours.indptr), shape=(neighbours.shape[0], len(senses)))
        words = self._headwords[self._inventory.entry[senses]]
        return _product(weights, words), _product(weights, self._glosses(senses))

    def _vectors_without(self, profiles: csr_array, rows: Ints, others: Ints) -> tuple[Floats, Floats]:
        """Give the unit vectors of some profiles without the others' headwords, and their cosines with those."""
        sums, weights = self._space.add_vectors(profiles), self._weight_of_headwords(profiles, rows, others)
        stems = self._head_stems[self._inventory.entry[others]]
        stems = np.where(stems < 0, len(self._space.stems), stems)  # past the last stem, where vectors are zero
        vectors, cosines = np.empty((len(rows), sums.shape[1]), dtype=np.float32), np.empty(len(rows))
        for batch in cache_sized(len(rows)):
            words = self._space.word_vectors(stems[batch])
            rest = sums[rows[batch]] - weights[batch, None] * words
            rest /= np.sqrt(np.einsum("ij,ij->i", rest, rest)).clip(min=_MIN_LENGTH)[:, None]
            vectors[batch], cosines[batch] = rest, np.einsum("ij,ij->i", rest, words)
        return vectors, cosines

    def _rival_vectors(self, senses: Ints) -> tuple[Floats, Ints]:
        """Give a vector for the glosses of each entry with several senses, and the row of each sense's entry."""
        entry = self._inventory.entry
        entries, rows = np.unique(entry[senses], return_inverse=True)
        first = np.searchsorted(entry, entries)
        counts = np.searchsorted(entry, entries, "right") - first
        owners, members = spans(first, np.where(counts > 1, counts, 0))
        pooled = _product(
            incidence(owners, np.arange(len(owners)), (len(entries), len(owners))), self._glosses(members)
        )
        return unit_vectors(self._space.add_vectors(pooled)), rows

    def _weight_of_headwords(self, matrix: csr_array, rows: Ints, senses: Ints) -> Floats:
        stems = self._head_stems[self._inventory.entry[senses]]
        weights = np.zeros(len(rows), dtype=np.float32)
        weights[stems >= 0] = cells_at(matrix, rows[stems >= 0], stems[stems >= 0])
        return weights


def _product(left: csr_array, right: csr_array) -> csr_array:
    """Multiply, with sorted cells: the order of later sums must not depend on the other rows."""
    product: csr_array = left @ right
    product.sort_indices()
    return product
