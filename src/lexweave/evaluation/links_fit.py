"""Fitting the weights of sense linking on labelled links, and cross-validating them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy.optimize import minimize

from lexweave.errors import InputError
from lexweave.evaluation.links import Accuracy, accuracy, choose, outcomes
from lexweave.evaluation.links_cases import LabelledSet
from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.senses.choice import BASELINES
from lexweave.senses.features import SOURCE_FEATURES, TARGET_FEATURES, Prior
from lexweave.senses.groups import log_sums, runs, softmax, winners
from lexweave.senses.weights import Weights, log_odds
from lexweave.settings import LinkMethod

FOLDS = 10
REPEATS = 5
DIGITS = 3
CALIBRATION = {"slope": Prior(1, 0.5), "intercept": Prior(0, 1)}


@dataclass(frozen=True)
class HeldOut:
    """The weighted method on labels that its weights were not fitted on. Counts are over all repeats."""

    relations: int
    targets: Accuracy
    both_ends: Accuracy


@dataclass(frozen=True)
class FitReport:
    """Weights fitted on all labels, and what cross-validation expects of them."""

    weights: Weights
    sets: list[tuple[str, HeldOut]]  # by language, in the order given
    pooled: HeldOut


@dataclass(frozen=True)
class _Contests:
    """Groups of rival options, some of which are right."""

    values: dict[str, Floats]
    groups: Ints
    right: Bools
    used: Bools  # by option: whether its group is one to learn from


def fit_weights(sets: Sequence[LabelledSet]) -> FitReport:
    """Fit one set of weights for all languages, and cross-validate it over their relations."""
    sizes = [labelled.stated.pairs.relations.height for labelled in sets]
    if sum(sizes) < FOLDS:
        raise InputError(f"Cross-validation needs at least {FOLDS} labels, and only {sum(sizes)} fit the lexicon.")
    held_out = pl.concat(_cross_validate(sets, sizes, seed) for seed in range(REPEATS))
    weights = _fit(sets, [np.ones(size, dtype=bool) for size in sizes])
    weights = replace(weights, baselines={method.value: _precisions(method, sets, weights) for method in BASELINES})
    by_set = [(labelled.language, _held_out(held_out.filter(set=number))) for number, labelled in enumerate(sets)]
    return FitReport(weights, by_set, _held_out(held_out))


def _cross_validate(sets: Sequence[LabelledSet], sizes: list[int], seed: int) -> pl.DataFrame:
    folds = np.split(np.random.default_rng(seed).permutation(sum(sizes)) % FOLDS, np.cumsum(sizes)[:-1])
    results = []
    for fold in range(FOLDS):
        weights = _fit(sets, [part != fold for part in folds])
        for number, (labelled, part) in enumerate(zip(sets, folds, strict=True)):
            for hidden, cases in ((False, labelled.stated), (True, labelled.hidden)):
                links = outcomes(cases, choose(LinkMethod.WEIGHTED, cases, weights)).filter(part == fold)
                results.append(links.with_columns(set=number, hidden=hidden))
    return pl.concat(results)


def _held_out(links: pl.DataFrame) -> HeldOut:
    stated = links.filter(hidden=False)
    return HeldOut(stated.height // REPEATS, accuracy(stated), accuracy(links.filter(hidden=True)))


def _fit(sets: Sequence[LabelledSet], used: list[Bools]) -> Weights:
    """Fit the targets' weights, and then the two things that depend on their scores."""
    parts = list(zip(sets, used, strict=True))
    priors = {name: prior for name, (_, prior) in TARGET_FEATURES.items()}
    weights = Weights(_most_probable([_targets(*part) for part in parts], priors), {}, {}, {})
    return replace(
        weights,
        sources=_most_probable([_sources(*part, weights) for part in parts], SOURCE_FEATURES),
        calibration=_most_probable([_verdicts(*part, weights) for part in parts], CALIBRATION),
    )


def _targets(labelled: LabelledSet, used: Bools) -> _Contests:
    cases = labelled.stated
    return _Contests(cases.features.targets, cases.pairs.relation, cases.right_target, used[cases.pairs.relation])


def _sources(labelled: LabelledSet, used: Bools, weights: Weights) -> _Contests:
    cases = labelled.hidden
    scores = np.sum(list(weights.target_parts(cases.features).values()), axis=0)
    first = cases.pairs.side_starts
    values = cases.features.sources | {"best targets": log_sums(scores, cases.pairs.side)}
    return _Contests(values, cases.pairs.relation[first], cases.right_source[first], used[cases.pairs.relation[first]])


def _verdicts(labelled: LabelledSet, used: Bools, weights: Weights) -> _Contests:
    """Pose logistic regression as contests between "the best target is right" and "it is wrong", which scores 0."""
    cases, relation = labelled.stated, labelled.stated.pairs.relation
    scores = np.sum(list(weights.target_parts(cases.features).values()), axis=0)
    best = winners(scores, relation)
    odds, right = log_odds(softmax(scores, relation)[best]), cases.right_target[best]
    values = {"slope": np.kron(odds, [1.0, 0.0]), "intercept": np.tile([1.0, 0.0], len(best))}
    verdicts = np.column_stack([right, ~right]).ravel()
    return _Contests(values, np.arange(len(best)).repeat(2), verdicts, (used & (np.bincount(relation) > 1)).repeat(2))


def _most_probable(sets: list[_Contests], priors: dict[str, Prior]) -> dict[str, float]:
    """Maximise the chance that a softmax picks a right option, under Gaussian priors."""
    sets = [replace(s, used=s.used & (np.bincount(s.groups, s.right) > 0)[s.groups]) for s in sets]
    values = np.column_stack([np.concatenate([s.values[name][s.used] for s in sets]) for name in priors])
    right = np.concatenate([s.right[s.used] for s in sets])
    origins = np.repeat(np.arange(len(sets)), [s.used.sum() for s in sets])
    groups = runs(origins, np.concatenate([s.groups[s.used] for s in sets]))
    means, spreads = np.array([(prior.mean, prior.spread) for prior in priors.values()], dtype=float).T

    def loss(steps: Floats) -> tuple[float, Floats]:
        chances = softmax(values @ (means + spreads * steps), groups)
        hits = np.bincount(groups, chances * right)
        gradient = spreads * (values.T @ (chances - chances * right / hits[groups]))
        return float(steps @ steps / 2 - np.log(hits).sum()), gradient + steps

    steps = minimize(loss, np.zeros(len(priors)), jac=True, method="L-BFGS-B").x
    return dict(zip(priors, (means + spreads * steps).round(DIGITS).tolist(), strict=True))


def _precisions(method: LinkMethod, sets: Sequence[LabelledSet], weights: Weights) -> dict[str, float]:
    """Count how often a baseline is right by what decides, with one right and one wrong link added to each count."""
    unrated = replace(weights, baselines={method: {}})
    links = pl.concat(outcomes(labelled.stated, choose(method, labelled.stated, unrated)) for labelled in sets)
    precision = ((pl.col("right").sum() + 1) / (pl.len() + 2)).round(DIGITS)
    return dict(links.group_by("decided_by").agg(precision).sort("decided_by").iter_rows())
