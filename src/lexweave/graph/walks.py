"""Random walks on a bipartite graph, and the similarity measures of Sajous et al. 2010, section 4.3."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, load_matrix, save_matrix, unit_rows, with_values
from lexweave.graph.products import (
    degrees,
    scale_columns,
    scale_rows,
    side_by_side,
    stacked,
    stochastic,
    top_product,
    transposed,
    without_hubs,
)
from lexweave.settings import Measure

#: The penalty of equation 6 for a word that only one of the two walks reaches.
GAMMA = 10.0
#: A walk ends at a vertex with more neighbours than this. Each would have had under 1/HUB of the walker's chance.
HUB = 2_000
#: Where a walk's distribution is used again, only this many of its likeliest words are kept.
REACH = 100


@dataclass(frozen=True)
class Similarity:
    """A words-by-words matrix of values from 0 to 1, held as two sparse factors and never multiplied out."""

    left: csr_array
    right: csr_array

    def best(self, words: Ints, count: int, barred: csr_array | None = None) -> csr_array:
        """Give a row for each of `words` with its `count` most similar words, apart from its row of `barred`."""
        return top_product(self.left[words], self.right, count, barred)

    def save(self, folder: Path) -> None:
        """Write the factors."""
        save_matrix(folder, "left", self.left)
        save_matrix(folder, "right", self.right)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote."""
        return cls(load_matrix(folder, "left"), load_matrix(folder, "right"))


def similarity(graph: csr_array, measure: Measure, steps: int) -> Similarity:
    """Compare the rows of a bipartite graph by walks of an even number of steps (equations 2 to 6).

    ZKL is a divergence, so it is given as 1 - ZKL / gamma: the order is the paper's, and higher is closer.
    """
    walk = _walk(graph, steps)
    if measure is Measure.SIMPLE:
        return walk
    if measure is Measure.AVG:
        # The walk is reversible: X(u, v) = X(v, u) d(v) / d(u).
        degree = np.maximum(degrees(graph), 1).astype(np.float32)
        left = side_by_side(walk.left, scale_rows(walk.left, degree))
        return Similarity(with_values(left, left.data / 2), stacked(walk.right, scale_columns(walk.right, 1 / degree)))
    reached = top_product(walk.left, walk.right, REACH)
    if measure is Measure.ZKL:
        # gamma - ZKL(v, u) is the sum, over the words that both reach, of X(v, w) (gamma - log X(v, w) + log X(u, w)).
        logs = np.log(reached.data)
        left = side_by_side(with_values(reached, reached.data * (GAMMA - logs)), reached)
        right = side_by_side(with_values(reached, 1), with_values(reached, logs))
        return Similarity(with_values(left, left.data / GAMMA), _back(right))
    if measure is Measure.COS:
        reached = unit_rows(reached)
    return Similarity(reached, _back(reached))


def _walk(graph: csr_array, steps: int) -> Similarity:
    """Factor X_t, with the transition matrix of equation 1."""
    there, back = stochastic(graph), without_hubs(stochastic(transposed(graph)), HUB)
    if steps == 2:
        return Similarity(there, back)
    before = two_steps = top_product(there, back, REACH)
    for _ in range(4, steps, 2):
        before = top_product(before, two_steps, REACH)
    return Similarity(before, two_steps)


def _back(matrix: csr_array) -> csr_array:
    return without_hubs(transposed(matrix), HUB)
