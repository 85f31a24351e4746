"""How often links are right, and whether their confidence says so."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools

CONFIDENT = 0.9
BAND_EDGES = (0.0, 0.5, 0.7, CONFIDENT, 1.0)
#: What became of each label: whether any sense is right, whether its link is, and the confidence if there is a link.
OUTCOMES = {"answered": pl.Boolean(), "right": pl.Boolean(), "confidence": pl.Float64()}


@dataclass(frozen=True)
class Share:
    """Some of the labels."""

    count: int
    coverage: float  # of all
    precision: float | None  # how many of them are linked rightly, if there are any


@dataclass(frozen=True)
class Band:
    """The links with a confidence from `low` up to `high`."""

    low: float
    high: float
    confidence: float  # their mean
    links: Share


@dataclass(frozen=True)
class Accuracy:
    """A link is wrong where no sense is right."""

    top1: float  # among the labels that have a right sense
    confident: Share
    bands: list[Band]
    overconfidence: float  # the mean confidence of the links, less the share of them that is right


def accuracy(outcomes: pl.DataFrame) -> Accuracy:
    """Sum up `OUTCOMES`."""
    right, confidence = outcomes["right"].to_numpy(), outcomes["confidence"].to_numpy()
    linked, numbers = ~np.isnan(confidence), np.digitize(confidence, BAND_EDGES[1:-1])
    bands = [
        Band(low, high, float(confidence[within].mean()), share(right, within))
        for number, (low, high) in enumerate(pairwise(BAND_EDGES))
        if (within := linked & (numbers == number)).any()
    ]
    top1 = float(right.sum() / max(outcomes["answered"].sum(), 1))
    excess = float((confidence - right)[linked].sum() / max(linked.sum(), 1))
    return Accuracy(top1, share(right, confidence >= CONFIDENT), bands, excess)


def share(right: Bools, among: Bools) -> Share:
    """Count the marked labels, and the right ones among them."""
    return Share(int(among.sum()), float(among.mean()), float(right[among].mean()) if among.any() else None)
