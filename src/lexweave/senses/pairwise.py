"""Comparing many pairs of rows without copying a row for each."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, spans
from lexweave.graph.products import batches, cells_at, degrees


def paired_dots(left: Floats, rows: Ints, right: Floats, columns: Ints) -> Floats:
    """Multiply the named rows of two arrays of vectors, few enough at a time to stay in the processor's cache."""
    dots = np.empty(len(rows))
    for batch in cache_sized(len(rows)):
        dots[batch] = np.einsum("ij,ij->i", left[rows[batch]], right[columns[batch]])
    return dots


def cache_sized(size: int) -> list[slice]:
    """Cut a number of word vectors into runs."""
    return [slice(start, start + 512) for start in range(0, size, 512)]


def shares_found(contexts: csr_array, rows: Ints, texts: csr_array, columns: Ints) -> Floats:
    """Add up the squared weights of a text's stems that its context holds, however long the context is."""
    shares = np.zeros(len(rows))
    lengths = degrees(texts)[columns] * (degrees(contexts)[rows] > 0)
    for batch in batches(lengths, 1_000_000):
        pair, cells = spans(texts.indptr[columns[batch]], lengths[batch])
        found = cells_at(contexts, rows[batch][pair], texts.indices[cells]) > 0
        shares[batch] = np.bincount(pair[found], np.square(texts.data[cells[found]]), minlength=len(batch))
    return shares
