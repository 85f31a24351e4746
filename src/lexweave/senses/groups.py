"""Arithmetic within groups of rival options. `groups` numbers each option's group: 0, 0, 1, 2, 2, ..."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lexweave.graph.arrays import Floats, Ints


def starts(groups: Ints) -> Ints:
    """Give the first option of each group."""
    return np.flatnonzero(np.diff(groups, prepend=-1))


def runs(*keys: Ints) -> Ints:
    """Number the runs of options in which no key changes."""
    changes = np.logical_or.reduce([np.diff(key, prepend=-1) != 0 for key in keys])
    return np.cumsum(changes) - 1


def maxima(values: Floats, groups: Ints) -> Floats:
    """Give the highest value in each group."""
    return np.maximum.reduceat(values, starts(groups))


def winners(scores: Floats, groups: Ints) -> Ints:
    """Give the best option of each group; of equals, the first."""
    best = np.flatnonzero(scores == maxima(scores, groups)[groups])
    return best[starts(groups[best])]


def softmax(scores: Floats, groups: Ints) -> Floats:
    """Turn scores into probabilities that add up to 1 in each group."""
    odds = np.exp(scores.astype(np.float64) - maxima(scores, groups)[groups])
    chances: Floats = odds / np.bincount(groups, weights=odds)[groups]
    return chances


def batches(sizes: Ints, budget: int) -> Iterator[slice]:
    """Cut items into runs whose sizes add up to about `budget`. There is always one, if only an empty one."""
    cuts = starts((np.cumsum(sizes) - sizes) // budget)[1:].tolist()
    return (slice(start, stop) for start, stop in pairwise([0, *cuts, len(sizes)]))
