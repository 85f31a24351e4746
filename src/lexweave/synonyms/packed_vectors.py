"""A vector for each word, held as small integers: a quarter of the memory, and products that are exact."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, unit_vectors
from lexweave.graph.products import degrees, stochastic
from lexweave.graph.space import GlossSpace

DIMENSIONS = 128
#: Vectors that were learnt for fewer stems than this say too little, and are not used.
MIN_STEMS = 15_000
_SCALE = 127
_ROWS_AT_ONCE = 1_000  # few enough to stay in the processor's cache


def embed(stems: csr_array, space: GlossSpace) -> Ints:
    """Add up the vectors of weighted stems, without the first dimension, which mostly tells how common a stem is."""
    if len(space.vectors) < MIN_STEMS:
        return np.zeros((stems.shape[0], 0), dtype=np.int8)
    vectors = np.ascontiguousarray(space.vectors[:, 1 : DIMENSIONS + 1])
    columns = np.minimum(stems.indices, len(vectors) - 1)
    known = csr_array((stems.data, columns, stems.indptr), shape=(stems.shape[0], len(vectors)))
    return _packed(lambda rows: known[rows] @ vectors, degrees(stems) > 0, vectors.shape[1])


def in_context(own: Ints, links: csr_array, family: csr_array) -> Ints:
    """Move every word towards the words that it is linked to, and towards its family."""
    pull = stochastic(links) + 0.5 * stochastic(family)

    def vectors(rows: Ints) -> Floats:
        part = pull[rows]
        cells = csr_array((part.data, np.arange(part.nnz), part.indptr), shape=(len(rows), part.nnz))
        sums: Floats = cells @ own[part.indices].astype(np.float32) + own[rows]
        return sums

    return _packed(vectors, np.asarray(own.any(axis=1)), own.shape[1])


def cosines(left: Ints, right: Ints, rows: Ints, columns: Ints) -> Floats:
    """Compare the named rows of two sets of vectors."""
    products = np.empty(len(rows), dtype=np.float32)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        pair = left.take(rows[part], axis=0).astype(np.float32), right.take(columns[part], axis=0).astype(np.float32)
        products[part] = np.vecdot(*pair)
    return products / _SCALE**2


def _packed(vectors: Callable[[Ints], Floats], wanted: Bools, dimensions: int) -> Ints:
    packed = np.zeros((len(wanted), dimensions), dtype=np.int8)
    rows = np.flatnonzero(wanted)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        part = rows[start : start + _ROWS_AT_ONCE]
        packed[part] = np.rint(unit_vectors(vectors(part)) * _SCALE)
    return packed
