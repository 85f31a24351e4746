"""Comparing two words sense by sense, since they are synonyms in one sense and not in all."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lexweave.graph.arrays import Floats, Ints, spans
from lexweave.graph.products import batches

_LATE_SENSE_PENALTY = 0.04  # for each doubling of a sense's place
_AT_ONCE = 1_000_000


@dataclass(frozen=True)
class SensePairs:
    """Every sense of some words against every sense of their candidates, pair of words by pair of words."""

    pairs: Ints  # the pair of words that each belongs to
    left: Ints
    right: Ints
    penalty: Floats
    firsts: Ints  # where each pair of words begins
    new_left: Ints  # where `left` changes


def sense_pairs(sources: Ints, targets: Ints, starts: Ints, limits: tuple[int, int]) -> Iterator[SensePairs]:
    """Yield batches. A word's senses run from its `starts` to the next, and the first `limits` of each side count."""
    sizes = np.diff(starts)
    rows, columns = sizes[sources].clip(max=limits[0]), sizes[targets].clip(max=limits[1])
    for batch in batches(rows * columns, _AT_ONCE):
        owners, cells = spans(np.zeros_like(batch), rows[batch] * columns[batch])
        pairs = batch[owners]
        row, column = np.divmod(cells, columns[pairs])
        penalty = _LATE_SENSE_PENALTY * np.log2((1 + row) * (1 + column), dtype=np.float32)
        left, right = starts[sources[pairs]] + row, starts[targets[pairs]] + column
        yield SensePairs(pairs, left, right, penalty, np.flatnonzero(cells == 0), np.flatnonzero(column == 0))


def sense_starts(owners: Ints, words: int) -> Ints:
    """Give where each word's senses start, and where the last end, from the word of each sense."""
    return np.append(0, np.cumsum(np.bincount(owners, minlength=words)))
