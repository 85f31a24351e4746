"""Word vectors learnt from the dictionary alone: positive PMI of stems that occur together, reduced by SVD."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, cell_rows, unit_vectors, with_values

DIMENSIONS = 256
HEADWORD_WEIGHT = 3
MAX_CONTEXTS = 20_000
MAX_GLOSS_STEMS = 80  # pairs grow with the square of a gloss's length
CONTEXT_SMOOTHING = 0.75


def learn_vectors(glosses: csr_array, headwords: csr_array) -> Floats:
    """Give a unit vector for each column, or zeros for a stem that occurs with no other.

    Both matrices have a row for each sense, and the same stems as columns, commonest first.
    """
    short = np.flatnonzero(np.diff(glosses.indptr) <= MAX_GLOSS_STEMS)
    association = _positive_pmi(_cooccurrences(with_values(glosses[short], 1), headwords[short]))
    if not association.nnz:
        return np.zeros((glosses.shape[1], 1), dtype=np.float32)
    return unit_vectors(_reduce(association))


def _cooccurrences(glosses: csr_array, headwords: csr_array) -> csr_array:
    contexts = glosses[:, :MAX_CONTEXTS]
    counts = glosses.T.tocsr() @ (contexts + HEADWORD_WEIGHT * headwords[:, :MAX_CONTEXTS])
    counts = counts + HEADWORD_WEIGHT * (headwords.T.tocsr() @ contexts)
    counts.data[counts.indices == cell_rows(counts)] = 0
    counts.eliminate_zeros()
    return csr_array(counts)


def _positive_pmi(counts: csr_array) -> csr_array:
    contexts = counts.sum(axis=0) ** CONTEXT_SMOOTHING
    expected = counts.sum(axis=1)[cell_rows(counts)] * contexts[counts.indices] / contexts.sum()
    association = with_values(counts, np.log(counts.data / expected).clip(min=0))
    association.eliminate_zeros()
    return association


def _reduce(association: csr_array) -> Floats:
    from sklearn.utils.extmath import randomized_svd  # a second to import, which tasks that only load need not pay
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1):  # sums come out the same, whatever the machine's number of cores
        left, values, _ = randomized_svd(association, min(DIMENSIONS, *association.shape), n_iter=2, random_state=0)
    vectors: Floats = np.ascontiguousarray(left * np.sqrt(values), dtype=np.float32)
    vectors[np.diff(association.indptr) == 0] = 0
    return vectors
