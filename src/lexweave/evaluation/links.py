"""The measures of Bawakid 2016 for sense links, and a check of their confidence."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl

from lexweave.evaluation.links_cases import Cases, LabelledSet
from lexweave.graph.arrays import Bools, Floats
from lexweave.senses.choice import BASELINES, Choice, choose_baseline, choose_weighted
from lexweave.senses.decisions import Decision
from lexweave.senses.groups import maxima, winners
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod

CONFIDENT = 0.9
BAND_EDGES = (0.0, 0.5, 0.7, CONFIDENT, 1.0)


@dataclass(frozen=True)
class Share:
    """Some of the labelled relations."""

    count: int
    coverage: float  # of all
    precision: float | None  # how many of them are linked rightly, if there are any


@dataclass(frozen=True)
class PairScores:
    """Tables 1 and 2: each target sense is one yes-or-no decision. Observed agreement is then the accuracy."""

    accuracy: float
    precision: float
    recall: float
    f1: float
    agreement: float
    kappa: float


@dataclass(frozen=True)
class FeatureScores:
    """Table 3, and the feature's part in the whole method."""

    alone: Share  # the relations in which it tells senses apart, linked by it alone
    deciding: Share  # the links that name it as what decided them


@dataclass(frozen=True)
class Band:
    """The links with a confidence from `low` up to `high`."""

    low: float
    high: float
    confidence: float  # their mean
    links: Share


@dataclass(frozen=True)
class Accuracy:
    """How often links are right, and whether their confidence says so."""

    top1: float
    confident: Share
    bands: list[Band]


@dataclass(frozen=True)
class MethodScores:
    """One method on one set of labels."""

    targets: Accuracy  # given the source sense
    both_ends: Accuracy  # with the source sense hidden; only the labelled source counts as right
    pairs: PairScores
    features: dict[str, FeatureScores]


@dataclass(frozen=True)
class LinkReport:
    """Every method on the same labels."""

    relations: int
    sense_pairs: int
    left_out: list[str]  # the labels that do not fit the lexicon
    methods: dict[str, MethodScores]


def score_links(labelled: LabelledSet, weights: Weights) -> LinkReport:
    """Run the paper's three methods and the weighted one."""
    methods = {}
    for method in (*BASELINES, LinkMethod.WEIGHTED):
        stated, hidden = (choose(method, cases, weights) for cases in (labelled.stated, labelled.hidden))
        links = outcomes(labelled.stated, stated)
        methods[method.value] = MethodScores(
            targets=accuracy(links),
            both_ends=accuracy(outcomes(labelled.hidden, hidden)),
            pairs=pair_scores(links),
            features=_by_feature(labelled.stated, stated, links),
        )
    left_out = [f"{label.source} ({label.kind}) {label.target}" for label in labelled.left_out]
    return LinkReport(links.height, int(links["senses"].sum()), left_out, methods)


def choose(method: LinkMethod, cases: Cases, weights: Weights) -> Choice:
    """Link the labelled relations as a build would."""
    if method is LinkMethod.WEIGHTED:
        return choose_weighted(cases.pairs, cases.features, weights)
    return choose_baseline(method, cases.evidence, cases.pairs, weights.baselines[method])


def outcomes(cases: Cases, choice: Choice) -> pl.DataFrame:
    """Tell of each link whether it is `right`, its `confidence`, `decided_by`, and how many `senses` and `answers`."""
    return cases.pairs.relations.select(
        "senses",
        answers=pl.col("right").list.len(),
        right=(cases.right_source & cases.right_target)[choice.pair],
        confidence=choice.confidence,
        decided_by=choice.decided_by,
    )


def accuracy(links: pl.DataFrame) -> Accuracy:
    """Sum up `outcomes`, and hold their confidence against them."""
    right, confidence = links["right"].to_numpy(), links["confidence"].to_numpy()
    numbers = np.digitize(confidence, BAND_EDGES[1:-1])
    bands = [
        Band(low, high, float(confidence[within].mean()), _share(right, within))
        for number, (low, high) in enumerate(pairwise(BAND_EDGES))
        if (within := numbers == number).any()
    ]
    return Accuracy(float(right.mean()), _share(right, confidence >= CONFIDENT), bands)


def pair_scores(links: pl.DataFrame) -> PairScores:
    """Score `outcomes` as decisions on sense pairs: a method says yes to one pair of each relation."""
    total, chosen = int(links["senses"].sum()), links.height
    answers, hits = int(links["answers"].sum()), int(links["right"].sum())
    observed = 1 - (chosen + answers - 2 * hits) / total
    expected = (chosen * answers + (total - chosen) * (total - answers)) / total**2
    kappa = (observed - expected) / (1 - expected) if expected < 1 else 1.0
    return PairScores(observed, hits / chosen, hits / answers, 2 * hits / (chosen + answers), observed, kappa)


def _by_feature(cases: Cases, choice: Choice, links: pl.DataFrame) -> dict[str, FeatureScores]:
    right = links["right"].to_numpy()
    only = _share(right, (links["decided_by"] == Decision.ONLY_SENSE).to_numpy())
    return {
        decision.value: FeatureScores(_alone(cases, part), _share(right, (links["decided_by"] == decision).to_numpy()))
        for decision, part in choice.parts.items()
    } | {Decision.ONLY_SENSE.value: FeatureScores(only, only)}


def _alone(cases: Cases, scores: Floats) -> Share:
    relation = cases.pairs.relation
    tells_apart = maxima(scores, relation) > -maxima(-scores, relation)
    return _share(cases.right_target[winners(scores, relation)], tells_apart)


def _share(right: Bools, among: Bools) -> Share:
    return Share(int(among.sum()), float(among.mean()), float(right[among].mean()) if among.any() else None)
