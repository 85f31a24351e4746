"""Sparse products that never hold more than a few cells of each row."""

import numpy as np
import polars as pl
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse import csr_array
from sparse_dot_topn import sp_matmul_topn

from lexweave.graph.arrays import Bools, Floats, Ints, cell_rows, count_matrix, row_dots, with_values

_CELLS_AT_ONCE = 1_000_000
_BARRED = -1e30


def incidence(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> csr_array:
    """Make a matrix of ones, however often a cell is named."""
    return with_values(count_matrix(rows, columns, shape), 1)


def degrees(matrix: csr_array) -> Ints:
    """Count the stored cells of each row."""
    return np.diff(matrix.indptr)


def row_sums(matrix: csr_array) -> Floats:
    """Add up each row."""
    sums: Floats = matrix @ np.ones(matrix.shape[1], dtype=np.float32)
    return sums


def scale_rows(matrix: csr_array, factors: Floats) -> csr_array:
    """Multiply each row by its factor."""
    return with_values(matrix, matrix.data * np.repeat(factors, degrees(matrix)))


def scale_columns(matrix: csr_array, factors: Floats) -> csr_array:
    """Multiply each column by its factor."""
    return with_values(matrix, matrix.data * factors[matrix.indices])


def stochastic(matrix: csr_array) -> csr_array:
    """Make each row that is not empty add up to one."""
    return with_values(matrix, matrix.data / np.repeat(row_sums(matrix), degrees(matrix)))


def keep_cells(matrix: csr_array, kept: Bools) -> csr_array:
    """Drop the stored cells that are not marked."""
    before = np.zeros(matrix.nnz + 1, dtype=matrix.indptr.dtype)
    np.cumsum(kept, out=before[1:])
    return csr_array((matrix.data[kept], matrix.indices[kept], before[matrix.indptr]), shape=matrix.shape)


def keep_rows(matrix: csr_array, kept: Bools) -> csr_array:
    """Empty the rows that are not marked."""
    return keep_cells(matrix, np.repeat(kept, degrees(matrix)))


def without_hubs(matrix: csr_array, limit: int) -> csr_array:
    """Empty the rows of more than `limit` cells, which would make a product quadratic."""
    return keep_rows(matrix, degrees(matrix) <= limit)


def transposed(matrix: csr_array) -> csr_array:
    """Swap rows and columns."""
    return matrix.T.tocsr()


def side_by_side(*matrices: csr_array) -> csr_array:
    """Join matrices that have the same rows."""
    return csr_array(sparse.hstack(matrices, format="csr"))


def stacked(*matrices: csr_array) -> csr_array:
    """Join matrices that have the same columns."""
    return csr_array(sparse.vstack(matrices, format="csr"))


def summed(first: csr_array, *others: csr_array) -> csr_array:
    """Add up matrices of one shape."""
    total: csr_array = sum(others, first)
    return total


def identity(size: int) -> csr_array:
    """Link each row to the column of the same number."""
    return sparse.eye_array(size, dtype=np.float32, format="csr")


def top_product(left: csr_array, right: csr_array, count: int, barred: csr_array | None = None) -> csr_array:
    """Keep the `count` largest positive cells of each row of `left @ right`, apart from the cells of `barred`.

    A row's result depends on that row alone, so the rows may be cut into blocks at will.
    """
    if barred is not None:
        # A barred cell must not use up a place, so it is sunk inside the product and not removed afterwards.
        left, right = side_by_side(left, barring(barred)), stacked(right, identity(right.shape[1]))
    if not (left.nnz and right.nnz):
        return incidence([], [], (left.shape[0], right.shape[1]))
    product = csr_array(sp_matmul_topn(_writable(left), _writable(right), count, threshold=0.0))
    product.sort_indices()
    return product


def _writable(matrix: csr_array) -> sparse.csr_matrix:
    """sparse_dot_topn takes only the older class of matrix, and no values that are mapped read-only."""
    values = np.require(matrix.data, np.float32, "W")
    return sparse.csr_matrix((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def barring(cells: csr_array) -> csr_array:
    """Weigh cells so that they sink whatever they are added to."""
    return with_values(cells, _BARRED)


def strongest(matrix: csr_array, count: int) -> csr_array:
    """Keep the `count` largest cells of each row."""
    long = degrees(matrix) > count
    if not long.any():
        return matrix
    return summed(keep_rows(matrix, ~long), top_product(keep_rows(matrix, long), identity(matrix.shape[1]), count))


def without_diagonal(matrix: csr_array) -> csr_array:
    """Drop the link from each row to the column of the same number."""
    return keep_cells(matrix, matrix.indices != cell_rows(matrix))


def batches(costs: Ints, budget: int) -> list[Ints]:
    """Cut the positions of `costs` into runs that each cost about `budget`."""
    return np.split(np.arange(len(costs)), np.flatnonzero(np.diff(np.cumsum(costs, dtype=np.int64) // budget)) + 1)


def pair_products(left: csr_array, right: csr_array, rows: Ints, columns: Ints) -> Floats:
    """Compute only the named cells of `left @ right.T`."""
    products = np.zeros(len(rows), dtype=np.float32)
    lefts, rights = degrees(left)[rows], degrees(right)[columns]
    pairs = np.flatnonzero((lefts > 0) & (rights > 0))
    for batch in batches(lefts[pairs] + rights[pairs], _CELLS_AT_ONCE):
        products[pairs[batch]] = row_dots(left[rows[pairs[batch]]], right[columns[pairs[batch]]])
    return products


def cells_at(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    """Read the named cells."""
    rows, columns = np.array(rows), np.array(columns)  # SciPy cannot index by memory that Polars owns
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0, dtype=np.float32)


def as_pairs(matrix: csr_array, sources: Ints) -> pl.DataFrame:
    """List the cells as `source`, `target` and `confidence`; `sources` names the rows."""
    return pl.DataFrame(
        {"source": sources[cell_rows(matrix)], "target": matrix.indices, "confidence": matrix.data},
        schema={"source": pl.Int32, "target": pl.Int32, "confidence": pl.Float64},
    )
