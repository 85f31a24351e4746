"""The measures of Bawakid 2016 for sense links."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from lexweave.evaluation.accuracy import Accuracy, Share, accuracy, share
from lexweave.evaluation.links_cases import Cases, LabelledSet
from lexweave.evaluation.links_choices import ChoiceSet
from lexweave.graph.arrays import Floats
from lexweave.senses.choice import BASELINES, Choice, choose_baseline, choose_weighted
from lexweave.senses.decisions import Decision
from lexweave.senses.groups import maxima, winners
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod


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
class MethodScores:
    """One method on one set of labels."""

    targets: Accuracy  # given the source sense, where the labels state it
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


@dataclass(frozen=True)
class ChoiceReport:
    """The weighted method on labelled tables or translations, which the baselines do not link."""

    labels: int
    left_out: list[str]
    links: Accuracy


def score_links(labelled: LabelledSet, weights: Weights) -> LinkReport:
    """Run the paper's three methods and the weighted one."""
    methods = {}
    for method in (*BASELINES, LinkMethod.WEIGHTED):
        choice, hidden = choose(method, labelled.stated, weights), labelled.hidden
        links = outcomes(labelled, labelled.stated, choice)
        methods[method.value] = MethodScores(
            targets=accuracy(links),
            both_ends=accuracy(outcomes(labelled, hidden, choose(method, hidden, weights)) if hidden else links),
            pairs=pair_scores(links),
            features=_by_feature(labelled.stated, choice, links),
        )
    return LinkReport(links.height, int(links["senses"].sum()), labelled.left_out, methods)


def score_choices(labelled: ChoiceSet, weights: Weights) -> ChoiceReport:
    """Link the labelled tables or translations as a build would."""
    return ChoiceReport(len(labelled.labels), labelled.left_out, accuracy(labelled.outcomes(weights)))


def choose(method: LinkMethod, cases: Cases, weights: Weights) -> Choice:
    """Link the labelled relations as a build would."""
    if method is LinkMethod.WEIGHTED:
        return choose_weighted(cases.pairs, cases.measures, weights)
    return choose_baseline(method, cases.evidence, cases.pairs, weights.baselines[method])


def outcomes(labelled: LabelledSet, cases: Cases, choice: Choice) -> pl.DataFrame:
    """Give the `OUTCOMES` of each label's surest link, with `decided_by`, and how many `senses` and `answers`."""
    pairs = cases.pairs
    links = pairs.relations.select(
        "label",
        senses=np.bincount(pairs.side)[pairs.side[choice.pair]],
        right=(cases.right_source & cases.right_target)[choice.pair] & choice.made,
        confidence=pl.when(pl.Series(choice.made)).then(pl.Series(choice.confidence)),
        decided_by=choice.decided_by,
    )
    surest = links.sort("confidence", maintain_order=True).unique("label", keep="last")
    return labelled.labels.join(surest, on="label", how="left", maintain_order="left").with_columns(
        pl.col("senses").fill_null(pl.col("answers")),
        pl.col("right").fill_null(False),
        pl.col("decided_by").fill_null(""),
        answered=pl.col("answers") > 0,
    )


def pair_scores(links: pl.DataFrame) -> PairScores:
    """Score `outcomes` as decisions on sense pairs: a method says yes to one pair of each relation."""
    total, chosen = int(links["senses"].sum()), links.height
    answers, hits = int(links["answers"].sum()), int(links["right"].sum())
    observed = 1 - (chosen + answers - 2 * hits) / total
    expected = (chosen * answers + (total - chosen) * (total - answers)) / total**2
    kappa = (observed - expected) / (1 - expected) if expected < 1 else 1.0
    return PairScores(observed, hits / chosen, hits / max(answers, 1), 2 * hits / (chosen + answers), observed, kappa)


def _by_feature(cases: Cases, choice: Choice, links: pl.DataFrame) -> dict[str, FeatureScores]:
    right = links["right"].to_numpy()
    only = share(right, (links["decided_by"] == Decision.ONLY_SENSE).to_numpy())
    return {
        decision.value: FeatureScores(_alone(cases, part), share(right, (links["decided_by"] == decision).to_numpy()))
        for decision, part in choice.parts.items()
    } | {Decision.ONLY_SENSE.value: FeatureScores(only, only)}


def _alone(cases: Cases, scores: Floats) -> Share:
    relation = cases.pairs.relation
    tells_apart = maxima(scores, relation) > -maxima(-scores, relation)
    return share((cases.right_source & cases.right_target)[winners(scores, relation)], tells_apart)
