"""Learning what makes a synonym from the dictionary itself.

A judge is a logistic regression. It takes one kind of evidence as its labels, and sees only the other kinds.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import logit

from lexweave.graph.arrays import Bools, Floats
from lexweave.graph.products import cells_at
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.features import Features
from lexweave.synonyms.proposals import Proposals

#: A kind of evidence with fewer linked pairs than this gets no judge.
MIN_EXAMPLES = 200
_SHRINKAGE = 0.02
_NEGATIVES_KEPT = 0.2


@dataclass(frozen=True)
class Lesson:
    """The proposals that a judge learns from."""

    examples: Bools
    labels: Bools
    unseen: tuple[str, ...]  # the beginnings of the names of the features that would give the labels away
    #: Well-tended words have more links of every kind. These features take up that effect in training, and no more.
    controls: tuple[str, ...]


def lessons(pairs: Proposals, features: Features, evidence: Evidence) -> dict[str, Lesson]:
    """Label proposals in three ways. Each lesson keeps to pairs that its own evidence did not propose."""
    listed = cells_at(evidence.synonyms, pairs.sources, pairs.targets) > 0
    return {
        "synonyms": Lesson(
            np.isin(pairs.sources, pairs.sources[listed]),
            listed,
            ("gloss/synonym context",),
            ("count/source synonyms", "count/target synonyms"),
        ),
        "translations": Lesson(
            pairs.by_glosses & (features["translation/compared"] > np.log1p(1.5)),
            features["translation/languages"] > np.log1p(1.5),
            ("translation/",),
            ("translation/compared",),
        ),
        "definitions": Lesson(
            pairs.by_translations | pairs.by_links,
            features["gloss/source defined as"] + features["gloss/target defined as"] > 0,
            ("gloss/", "spelling/", "translation/context"),
            ("count/source definers", "count/target definers"),
        ),
    }


@dataclass(frozen=True)
class Judge:
    """The log-odds that a pair is linked, from even odds, as a weighted sum of its features."""

    weights: dict[str, float]
    bias: float

    @classmethod
    def train(cls, lesson: Lesson, pairs: Proposals, features: Features) -> Self:
        """Fit the weights. A word with many links counts by their square root, so that long lists do not rule."""
        from sklearn.linear_model import LogisticRegression  # a second to import, which tasks need not pay
        from threadpoolctl import threadpool_limits

        sampled = np.random.default_rng(0).random(len(lesson.labels)) < _NEGATIVES_KEPT
        rows = np.flatnonzero(lesson.examples & (lesson.labels | sampled))
        labels, sources = lesson.labels[rows], pairs.sources[rows]
        importance = np.where(labels, np.bincount(sources, labels)[sources].clip(min=1) ** -0.5, 1)
        seen = [name for name in features if not name.startswith((*lesson.unseen, "count/"))]
        table = np.column_stack([features[name][rows] for name in (*seen, *lesson.controls)]).astype(np.float64)
        mean, spread = table.mean(axis=0), table.std(axis=0) + 0.05
        with threadpool_limits(1):  # sums come out the same, whatever the machine's number of cores
            model = LogisticRegression(C=1 / (_SHRINKAGE * importance.sum()), solver="newton-cholesky")
            model.fit((table - mean) / spread, labels, importance)
        weights = (model.coef_[0] / spread)[: len(seen)]
        prior = logit(np.average(labels, weights=importance))
        bias = model.intercept_[0] - weights @ mean[: len(seen)] - prior
        return cls(dict(zip(seen, weights.round(6).tolist(), strict=True)), round(float(bias), 6))

    def log_odds(self, features: Features) -> Floats:
        """Judge each pair. The sum runs feature by feature, so a pair's result does not depend on the others."""
        return sum((weight * features[name] for name, weight in self.weights.items()), np.array(self.bias))


def can_teach(lesson: Lesson) -> bool:
    """Tell whether a lesson has enough pairs of both kinds."""
    return bool(np.bincount(lesson.labels[lesson.examples], minlength=2).min() >= MIN_EXAMPLES)
