"""Learning what makes a synonym from the dictionary itself.

A judge is a logistic regression. It takes one kind of evidence as its labels, and sees only the other kinds.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools, Floats
from lexweave.graph.products import cells_at
from lexweave.synonyms.derivations import corrections
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.features import Features
from lexweave.synonyms.proposals import Proposals

#: A kind of evidence with fewer linked pairs than this gets no judge.
MIN_EXAMPLES = 600
_MIN_SHARE = 0.05
_SHRINKAGE = 0.05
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
            ("gloss/", "spelling/", "translation/context", "translation/of a", "synonym/of a "),
            ("count/source definers", "count/target definers", "translation/compared"),
        ),
    }


@dataclass(frozen=True)
class Judge:
    """The log-odds that a pair is linked, from even odds, as a weighted sum of its features."""

    weights: dict[str, float]
    bias: float
    derivations: dict[str, float]

    @classmethod
    def train(cls, lesson: Lesson, pairs: Proposals, features: Features, derived: pl.Series) -> Self:
        """Fit the weights. A word with many links counts by their square root, so that long lists do not rule."""
        from sklearn.linear_model import LogisticRegression  # a second to import, which tasks need not pay
        from threadpoolctl import threadpool_limits

        sampled = np.random.default_rng(0).random(len(lesson.labels)) < _NEGATIVES_KEPT
        rows = np.flatnonzero(lesson.examples & (lesson.labels | sampled))
        labels, sources = lesson.labels[rows], pairs.sources[rows]
        importance = np.where(labels, np.bincount(sources, labels)[sources].clip(min=1) ** -0.5, 1)
        importance /= np.bincount(labels, importance)[labels.astype(int)]  # even odds
        seen = [name for name in features if not name.startswith((*lesson.unseen, *lesson.controls, "count/"))]
        table = np.column_stack([features[name][rows] for name in (*seen, *lesson.controls)]).astype(np.float64)
        mean, spread = table.mean(axis=0), table.std(axis=0) + 0.05
        with threadpool_limits(1):  # sums come out the same, whatever the machine's number of cores
            model = LogisticRegression(C=1 / _SHRINKAGE, solver="newton-cholesky")
            table = (table - mean) / spread
            odds = model.fit(table, labels, importance).decision_function(table)
        weights = (model.coef_[0] / spread)[: len(seen)]
        bias = model.intercept_[0] - weights @ mean[: len(seen)]
        learnt = {} if "spelling/" in lesson.unseen else corrections(derived.gather(rows), labels, odds)
        return cls(dict(zip(seen, weights.round(6).tolist(), strict=True)), round(float(bias), 6), learnt)

    def log_odds(self, features: Features, derived: pl.Series) -> Floats:
        """Judge each pair. The sum runs feature by feature, so a pair's result does not depend on the others."""
        start = self.bias + derived.replace_strict(self.derivations, default=0.0, return_dtype=pl.Float64).to_numpy()
        return sum((weight * features[name] for name, weight in self.weights.items()), start)


def teachable(offered: dict[str, Lesson]) -> dict[str, Lesson]:
    """Keep the lessons that have enough pairs of both labels, in themselves and beside the richest lesson."""
    sizes = {name: np.bincount(one.labels[one.examples], minlength=2).min() for name, one in offered.items()}
    enough = max(MIN_EXAMPLES, _MIN_SHARE * max(sizes.values()))
    return {name: lesson for name, lesson in offered.items() if sizes[name] >= enough}
