"""Choosing among rival senses by a weighted sum of features, and saying how likely the choice is to be right."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import expit, logit

from lexweave.graph.arrays import Floats, Ints
from lexweave.senses.decisions import MAX_INFERRED, MIN_CONFIDENCE, MIN_PRESENCE, Decision
from lexweave.senses.groups import maxima, softmax, starts, winners

#: Shares of the odds are cut off this near to 0 and 1: the labels are too few to tell more extreme ones apart.
EXTREME = 0.002
#: Word vectors count in full when they were learnt for this many stems.
TRUSTED_STEMS = 20_000


class Feature(NamedTuple):
    """What a weight should be before any label is seen, and by how much labels may be expected to move it."""

    mean: float
    spread: float
    kind: Decision = Decision.GLOSS_SIMILARITY


type Features = Mapping[str, Feature]
type Values = Mapping[str, NDArray[Any]]

#: Without good vectors a right sense shows less likeness. This is alike for all rivals, and so only adds to their fit.
UNSEEN = {"likeness that no vectors show": Feature(3.7, 0.1)}
#: From the winner's share of the odds to its chance of being right, which is higher: several senses may be.
CALIBRATION = {"log-odds": Feature(1, 0.3), "base": Feature(0, 1)}
#: The chance that any of the rivals is meant. `fit` is the most that one of them scores, bar its prominence.
PRESENCE = {"fit": Feature(0.4, 0.3), "rivals": Feature(0, 0.5), "base": Feature(1, 1.5)}


@dataclass(frozen=True)
class Verdicts:
    """What a ranker says of each group of rivals."""

    scores: Floats  # of every rival
    best: Ints
    chance: Floats  # that the best is right, if any is
    presence: Floats  # the chance that any is right

    def confidences(self, factors: Floats | float = 1) -> pl.Series:
        """Give the chance that each best rival is right, times some factors, or null where no link is to be made."""
        chances = (factors * self.chance * self.presence).clip(max=MAX_INFERRED).round(3)
        made = (self.presence >= MIN_PRESENCE) & (chances >= MIN_CONFIDENCE)
        return pl.Series(np.where(made, chances, np.nan), dtype=pl.Float64).fill_nan(None)


@dataclass(frozen=True)
class Ranker:
    """Weights in log-odds, by the names of some features, of `CALIBRATION` and of `PRESENCE`."""

    weights: dict[str, float]
    calibration: dict[str, float]
    presence: dict[str, float]

    def parts(self, features: Features, values: Values) -> dict[Decision, Floats]:
        """Give what each kind of evidence adds to the score of each rival."""
        parts: dict[Decision, Floats] = {}
        for name, feature in features.items():
            parts[feature.kind] = parts.get(feature.kind, 0) + self.weights[name] * values[name].astype(np.float64)
        return parts

    def judge(self, parts: Mapping[Decision, Floats], groups: Ints) -> Verdicts:
        """Choose the best of each group."""
        scores = np.sum(list(parts.values()), axis=0)
        best, alone = winners(scores, groups), np.bincount(groups) == 1
        values = group_values(parts, groups)
        chance = np.where(alone, 1, _logistic(self.calibration, values))
        return Verdicts(scores, best, chance, _logistic(self.presence, values))


def group_values(parts: Mapping[Decision, Floats], groups: Ints) -> Values:
    """Give the values of `CALIBRATION` and `PRESENCE` for each group."""
    scores = np.sum(list(parts.values()), axis=0)
    return {
        "log-odds": logit(maxima(softmax(scores, groups), groups).clip(EXTREME, 1 - EXTREME)),
        "fit": maxima(scores - parts[Decision.FIRST_SENSE], groups),
        "rivals": np.log(np.bincount(groups)),
        "base": np.ones(len(starts(groups))),
    }


def vector_trust(vectors: Floats) -> float:
    """Tell how far word vectors can be believed: those of a small lexicon are mostly noise, if it has any."""
    return min(1.0, len(vectors) / TRUSTED_STEMS) ** 0.5 if vectors.shape[1] > 1 else 0.0


def vector_doubt(vectors: Floats, size: int) -> Floats:
    """Give the values of `UNSEEN`."""
    return np.full(size, 1 - vector_trust(vectors) ** 2)


def _logistic(weights: Mapping[str, float], values: Values) -> Floats:
    if not weights:
        return np.ones(len(values["base"]))
    chances: Floats = expit(np.sum([weight * values[name] for name, weight in weights.items()], axis=0))
    return chances
