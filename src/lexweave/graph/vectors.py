"""Word vectors learnt from the dictionary alone: positive PMI of stems that occur together, reduced by SVD.

Relations and translations play no part, so that what is learnt or scored on them cannot leak through the vectors.
"""

import numpy as np
from scipy.sparse import csr_array, eye_array

from lexweave.graph.arrays import Floats, cell_rows, count_matrix, unit_vectors, with_values

DIMENSIONS = 256
MAX_CONTEXTS = 20_000
MAX_GLOSS_STEMS = 80  # pairs grow with the square of a gloss's length
TYPICAL_GLOSS_STEMS = 5  # a pair in a longer gloss counts for less
HEADWORD_WEIGHT = 3
CONTEXT_SMOOTHING = 0.75
SELF_ASSOCIATION = 20  # a stem is its own context, so stems that define each other come out close
SINGULAR_VALUE_POWER = 0.6
PART_WEIGHT = 0.7
MIN_PART_LENGTH = 4
MIN_PART_GLOSSES = 3
MAX_COMPOUND_LENGTH = 60


def learn_vectors(stems: list[str], glosses: csr_array, headwords: csr_array) -> Floats:
    """Give a unit vector for each stem, or zeros for one that occurs with no other.

    Both matrices have a row for each sense, and the `stems` as columns, commonest first.
    """
    short = np.flatnonzero(np.diff(glosses.indptr) <= MAX_GLOSS_STEMS)
    glosses, headwords = with_values(glosses[short], 1), headwords[short]
    parts = PART_WEIGHT * _parts(stems, np.bincount(glosses.indices, minlength=len(stems)).tolist())
    association = _positive_pmi(_cooccurrences(glosses + glosses @ parts, headwords + headwords @ parts))
    if not association.nnz:
        return np.zeros((len(stems), 1), dtype=np.float32)
    vectors = _reduce(association + SELF_ASSOCIATION * eye_array(*association.shape, dtype=np.float32, format="csr"))
    vectors[np.diff(association.indptr) == 0] = 0
    return unit_vectors(vectors)


def _parts(stems: list[str], frequencies: list[int]) -> csr_array:
    """Find the longest commoner stem that each starts with, and ends with: "Faxgerät" also counts as "Gerät"."""
    columns = {stem: column for column, stem in enumerate(stems) if frequencies[column] >= MIN_PART_GLOSSES}
    wholes, parts = [], []
    for whole, stem in enumerate(stems):
        if not MIN_PART_LENGTH + 2 <= len(stem) <= MAX_COMPOUND_LENGTH:
            continue
        lengths = range(len(stem) - 1, MIN_PART_LENGTH - 1, -1)
        for pieces in ([stem[:length] for length in lengths], [stem[-length:] for length in lengths[1:]]):
            known = (columns[piece] for piece in pieces if piece in columns)
            if (part := next((part for part in known if frequencies[part] >= frequencies[whole]), None)) is not None:
                wholes.append(whole)
                parts.append(part)
    return with_values(count_matrix(wholes, parts, (len(stems), len(stems))), 1)


def _cooccurrences(glosses: csr_array, headwords: csr_array) -> csr_array:
    weights = TYPICAL_GLOSS_STEMS / np.diff(glosses.indptr).clip(min=1)
    weighted = with_values(glosses, glosses.data * weights[cell_rows(glosses)])
    counts = weighted.T.tocsr() @ (glosses + HEADWORD_WEIGHT * headwords)[:, :MAX_CONTEXTS]
    counts = counts + HEADWORD_WEIGHT * (headwords.T.tocsr() @ weighted[:, :MAX_CONTEXTS])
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
    return np.ascontiguousarray(left * values**SINGULAR_VALUE_POWER, dtype=np.float32)
