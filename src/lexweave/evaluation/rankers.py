"""Fitting a ranker on labelled choices among senses."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.optimize import minimize

from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.senses.groups import runs, softmax
from lexweave.senses.ranking import (
    CALIBRATION,
    PRESENCE,
    Features,
    Ranker,
    Values,
    group_values,
)

FOLDS = 10
DIGITS = 3


@dataclass(frozen=True)
class Contests:
    """Groups of rival senses, of which some, or none, are right."""

    values: Values
    groups: Ints
    right: Bools

    @classmethod
    def joined(cls, parts: Sequence[Contests], features: Features) -> Self:
        """Put several sets of contests together."""
        origins = np.repeat(np.arange(len(parts)), [len(part.groups) for part in parts])
        values = {name: np.concatenate([part.values[name] for part in parts]) for name in features}
        groups = runs(origins, np.concatenate([part.groups for part in parts]))
        return cls(values, groups, np.concatenate([part.right for part in parts]))

    @property
    def answered(self) -> Bools:
        """Tell of each group whether it has a right sense."""
        return np.bincount(self.groups, self.right) > 0

    def among(self, kept: Bools) -> Self:
        """Keep some groups."""
        rows = kept[self.groups]
        values = {name: column[rows] for name, column in self.values.items()}
        return type(self)(values, runs(self.groups[rows]), self.right[rows])


def folds(headwords: Sequence[str]) -> Ints:
    """Deal labels into folds, so that those of one headword stay together."""
    return np.array([zlib.crc32(word.encode()) // 2 % FOLDS for word in headwords], dtype=np.int64)


def fit_ranker(features: Features, parts: Sequence[Contests], calibrating: Sequence[Contests] = ()) -> Ranker:
    """Fit the weights, and then their calibration, on the same contests unless others are given for it."""
    ranker = Ranker(_most_probable(_decidable(parts, features), features), {}, {})
    contests = _decidable(calibrating or parts, features)
    scored = ranker.parts(features, contests.values)
    choices = _yes_or_no(
        group_values(scored, contests.groups), contests.right[ranker.judge(scored, contests.groups).best]
    )
    return replace(ranker, calibration=_most_probable(choices, CALIBRATION))


def fit_presence(ranker: Ranker, features: Features, parts: Sequence[Contests]) -> Ranker:
    """Add to a ranker the chance that any sense is right."""
    contests = Contests.joined(parts, features)
    values = group_values(ranker.parts(features, contests.values), contests.groups)
    return replace(ranker, presence=_most_probable(_yes_or_no(values, contests.answered), PRESENCE))


def _decidable(parts: Sequence[Contests], features: Features) -> Contests:
    contests = Contests.joined(parts, features)
    return contests.among(contests.answered & (np.bincount(contests.groups) > 1))


def _yes_or_no(values: Mapping[str, Floats], yes: Bools) -> Contests:
    """Pose logistic regression as contests between "yes" and "no", which scores 0."""
    doubled = {name: np.kron(column, [1.0, 0.0]) for name, column in values.items()}
    return Contests(doubled, np.arange(len(yes)).repeat(2), np.column_stack([yes, ~yes]).ravel())


def _most_probable(contests: Contests, features: Features) -> dict[str, float]:
    """Maximise the chance that a softmax picks a right sense, under Gaussian priors."""
    values = np.column_stack([contests.values[name] for name in features]).astype(np.float64)
    groups, right = contests.groups, contests.right
    means, spreads = np.array([feature[:2] for feature in features.values()], dtype=float).T

    def loss(steps: Floats) -> tuple[float, Floats]:
        chances = softmax(values @ (means + spreads * steps), groups)
        hits = np.bincount(groups, chances * right)
        gradient = spreads * (values.T @ (chances - chances * right / hits[groups]))
        return float(steps @ steps / 2 - np.log(hits).sum()), gradient + steps

    steps = np.zeros(len(features))
    if len(groups):
        steps = minimize(loss, steps, jac=True, method="L-BFGS-B").x
    return dict(zip(features, (means + spreads * steps).round(DIGITS).tolist(), strict=True))
