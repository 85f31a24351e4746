"""Fitting the weights of sense linking on labelled links, and cross-validating them by headword."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from lexweave.errors import InputError
from lexweave.evaluation.accuracy import OUTCOMES, Accuracy, accuracy
from lexweave.evaluation.links import choose, outcomes
from lexweave.evaluation.links_cases import Cases, LabelledSet
from lexweave.evaluation.links_choices import RANKED, ChoiceSet
from lexweave.evaluation.rankers import DIGITS, FOLDS, Contests, fit_presence, fit_ranker, folds
from lexweave.graph.arrays import Bools
from lexweave.senses.across.features import Route
from lexweave.senses.choice import BASELINES, source_values
from lexweave.senses.features import SOURCE_FEATURES, TARGET_FEATURES
from lexweave.senses.ranking import Ranker
from lexweave.senses.weights import SOURCES, TARGETS, Weights
from lexweave.settings import LinkMethod

type Labelled = LabelledSet | ChoiceSet


@dataclass(frozen=True)
class HeldOut:
    """The weighted method on labels that its weights were not fitted on."""

    labels: int
    links: Accuracy
    hidden_sources: Accuracy | None  # for labels that state the source: both ends, with the source hidden


@dataclass(frozen=True)
class FitReport:
    """Weights fitted on all labels, and what cross-validation expects of them."""

    weights: Weights
    sets: list[tuple[str, HeldOut]]  # in the order given
    pooled: dict[str, HeldOut]  # by the kind of label


def fit_weights(sets: Sequence[Labelled]) -> FitReport:
    """Fit one set of weights for all languages. A ranker that none of the labels is about keeps its shipped weights."""
    if (size := sum(len(labelled.labels) for labelled in sets)) < FOLDS:
        raise InputError(f"Cross-validation needs at least {FOLDS} labels, and only {size} fit the lexicon.")
    dealt = [folds(labelled.labels["headword"].to_list()) for labelled in sets]
    results = []
    for fold in range(FOLDS):
        weights = _fit(sets, [part != fold for part in dealt])
        for number, (labelled, part) in enumerate(zip(sets, dealt, strict=True)):
            for hidden, links in enumerate(_outcomes(labelled, weights)):
                tags = {"set": pl.lit(number), "kind": pl.lit(_kind(labelled)), "hidden": pl.lit(hidden > 0)}
                results.append(links.select(*OUTCOMES, **tags).filter(part == fold))
    held_out, weights = pl.concat(results), _fit(sets, [part >= 0 for part in dealt])
    if relations := [labelled for labelled in sets if isinstance(labelled, LabelledSet) and labelled.hidden]:
        weights = replace(weights, baselines={m.value: _precisions(m, relations, weights) for m in BASELINES})
    by_set = [(labelled.name, _held_out(held_out.filter(set=number))) for number, labelled in enumerate(sets)]
    return FitReport(weights, by_set, {kind: _held_out(held_out.filter(kind=kind)) for kind in map(_kind, sets)})


def _kind(labelled: Labelled) -> str:
    if isinstance(labelled, ChoiceSet):
        return labelled.name.split()[-1]
    return "relations" if labelled.hidden else "relations as written"


def _outcomes(labelled: Labelled, weights: Weights) -> list[pl.DataFrame]:
    if isinstance(labelled, ChoiceSet):
        return [labelled.outcomes(weights)]
    posed = filter(None, (labelled.stated, labelled.hidden))
    return [outcomes(labelled, cases, choose(LinkMethod.WEIGHTED, cases, weights)) for cases in posed]


def _held_out(links: pl.DataFrame) -> HeldOut:
    stated, hidden = links.filter(hidden=False), links.filter(hidden=True)
    return HeldOut(len(stated), accuracy(stated), accuracy(hidden) if len(hidden) else None)


def _fit(sets: Sequence[Labelled], used: list[Bools]) -> Weights:
    shipped, parts = Weights.shipped(), list(zip(sets, used, strict=True))
    rankers = dict(shipped.rankers)
    if relations := [(labelled, kept) for labelled, kept in parts if isinstance(labelled, LabelledSet)]:
        rankers |= _fit_relations(relations, rankers[TARGETS])
    choices = [
        (choice.ranker, choice.contests.among(np.isin(choice.rows["label"], labelled.labels["label"].filter(kept))))
        for labelled, kept in parts
        if isinstance(labelled, ChoiceSet)
        for choice in labelled.choices
    ]
    for name, features in RANKED.items():
        # Lexicons that can be aligned also show how far one gets without.
        teachers = {name, Route.ALIGNED} if name == Route.WORD_BY_WORD else {name}
        if contests := [contests for ranker, contests in choices if ranker in teachers]:
            rankers[name] = fit_presence(fit_ranker(features, contests), features, contests)
    return replace(shipped, rankers=rankers)


def _fit_relations(sets: list[tuple[LabelledSet, Bools]], shipped: Ranker) -> dict[str, Ranker]:
    """Fit the targets, and then the sources, which depend on their scores.

    Only relations as written can show that no target fits, or that several sources do.
    """
    ranker = fit_ranker(TARGET_FEATURES, [_targets(labelled.stated, used) for labelled, used in sets])
    ranker = replace(ranker, presence=shipped.presence)
    if written := [_targets(labelled.stated, used) for labelled, used in sets if not labelled.hidden]:
        ranker = fit_presence(ranker, TARGET_FEATURES, written)
    sources = list(_sources(sets, ranker))
    complete = [contests for contests, (labelled, _) in zip(sources, sets, strict=True) if not labelled.hidden]
    return {TARGETS: ranker, SOURCES: fit_ranker(SOURCE_FEATURES, sources, complete)}


def _targets(cases: Cases, used: Bools) -> Contests:
    """Take the first side of each label that starts from a right sense."""
    pairs, first = cases.pairs, cases.pairs.side_starts
    labels = pairs.column("label")[first]
    usable = np.flatnonzero(cases.right_source[first] & used[labels] & ~pairs.column("named")[first])
    kept = np.isin(np.arange(len(first)), usable[np.unique(labels[usable], return_index=True)[1]])
    return Contests(cases.measures.targets, pairs.side, cases.right_target).among(kept)


def _sources(sets: list[tuple[LabelledSet, Bools]], ranker: Ranker) -> Iterator[Contests]:
    for labelled, used in sets:
        cases = labelled.hidden or labelled.stated
        pairs, first = cases.pairs, cases.pairs.side_starts
        scores = ranker.judge(ranker.parts(TARGET_FEATURES, cases.measures.targets), pairs.side).scores
        contests = Contests(
            source_values(pairs, cases.measures, scores), pairs.relation[first], cases.right_source[first]
        )
        yield contests.among(used[pairs.relations["label"].to_numpy()])


def _precisions(method: LinkMethod, sets: Sequence[LabelledSet], weights: Weights) -> dict[str, float]:
    """Count how often a baseline is right by what decides, with one right and one wrong link added to each count."""
    unrated = replace(weights, baselines={method: {}})
    links = pl.concat(outcomes(each, each.stated, choose(method, each.stated, unrated)) for each in sets)
    precision = ((pl.col("right").sum() + 1) / (pl.len() + 2)).round(DIGITS)
    return dict(links.filter(pl.col("senses") > 1).group_by("decided_by").agg(precision).sort("decided_by").iter_rows())
