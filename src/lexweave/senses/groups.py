"""Arithmetic within groups of rival options. `groups` numbers each option's group: 0, 0, 1, 2, 2, ..."""

import numpy as np

from lexweave.graph.arrays import Floats, Ints


def starts(groups: Ints) -> Ints:
    """Give the first option of each group."""
    return np.flatnonzero(np.diff(groups, prepend=-1))


def runs(*keys: Ints) -> Ints:
    """Number the runs of options in which no key changes."""
    changes = np.logical_or.reduce([np.diff(key, prepend=-1) != 0 for key in keys])
    numbers: Ints = np.cumsum(changes) - 1
    return numbers


def maxima(values: Floats, groups: Ints) -> Floats:
    """Give the highest value in each group."""
    return np.maximum.reduceat(values, starts(groups))


def winners(scores: Floats, groups: Ints) -> Ints:
    """Give the best option of each group; of equals, the first."""
    best = np.flatnonzero(scores == maxima(scores, groups)[groups])
    return best[starts(groups[best])]


def softmax(scores: Floats, groups: Ints) -> Floats:
    """Turn scores into probabilities that add up to 1 in each group."""
    chances: Floats = np.exp(scores - log_sums(scores, groups)[groups])
    return chances


def log_sums(scores: Floats, groups: Ints) -> Floats:
    """Give the logarithm of each group's summed odds: a soft maximum."""
    highest = maxima(scores, groups)
    sums: Floats = highest + np.log(np.bincount(groups, weights=np.exp(scores - highest[groups])))
    return sums
