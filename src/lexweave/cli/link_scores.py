"""The scores of sense links, as tables."""

from dataclasses import asdict, astuple

from lexweave.cli.figures import print_table
from lexweave.evaluation.accuracy import CONFIDENT, Accuracy, Share
from lexweave.evaluation.links import ChoiceReport, LinkReport
from lexweave.evaluation.links_fit import FitReport
from lexweave.evaluation.rankers import FOLDS
from lexweave.settings import LinkMethod

_NAMES = {
    LinkMethod.FIRST_SENSE.value: "first sense",
    LinkMethod.LEVENSHTEIN.value: "Levenshtein",
    LinkMethod.WIKMSS.value: "WikMSS",
    LinkMethod.WEIGHTED.value: "Lexweave (weighted)",
}
_SUMMARY = ["top-1", f"from {CONFIDENT}: precision", "coverage", "overconfidence"]


def print_report(report: LinkReport | ChoiceReport) -> None:
    """Print how far confidence can be trusted, and for relations the 2016 paper's tables for each method."""
    if isinstance(report, ChoiceReport):
        print_table(f"The senses of {report.labels:,} labels", _SUMMARY, [_summary(report.links)])
        _print_bands({"all": report.links})
        return
    methods = {_NAMES[method]: scores for method, scores in report.methods.items()}
    print_table(
        f"Target senses of {report.relations:,} relations, and decisions on their {report.sense_pairs:,} sense pairs",
        ["method", "top-1", "accuracy", "precision", "recall", "F1", "agreement", "kappa"],
        ([name, scores.targets.top1, *astuple(scores.pairs)] for name, scores in methods.items()),
    )
    print_table(
        "By feature: used alone, and where it decides the method's link",
        ["method", "feature", "precision", "coverage", "deciding: precision", "coverage"],
        (
            [name, feature, *_cells(shares.alone), *_cells(shares.deciding)]
            for name, scores in methods.items()
            for feature, shares in scores.features.items()
        ),
    )
    print_table(
        "Both ends, with a source sense that the labels state hidden",
        ["method", *_SUMMARY],
        ([name, *_summary(scores.both_ends)] for name, scores in methods.items()),
    )
    ours = report.methods[LinkMethod.WEIGHTED]
    _print_bands(
        {"as labelled": ours.targets} | ({} if ours.both_ends == ours.targets else {"source hidden": ours.both_ends})
    )


def print_fit_report(report: FitReport) -> None:
    """Print the weights, and the cross-validated figures."""
    print_table(
        "Weights, fitted on all labels",
        ["choice", "of", "feature", "weight"],
        (
            [choice, group, name, weight]
            for choice, ranker in report.weights.rankers.items()
            for group, values in asdict(ranker).items()
            for name, weight in values.items()
        ),
    )
    pooled = [(f"all {kind}", held) for kind, held in report.pooled.items()]
    print_table(
        f"Cross-validated by headword, in {FOLDS} folds",
        ["labels", "count", *_SUMMARY, "source hidden: top-1"],
        (
            [name, held.labels, *_summary(held.links), held.hidden_sources.top1 if held.hidden_sources else "-"]
            for name, held in [*report.sets, *pooled]
        ),
    )
    _print_bands({name: held.links for name, held in pooled})


def _summary(links: Accuracy) -> list[float | str]:
    return [links.top1, *_cells(links.confident), links.overconfidence]


def _print_bands(sets: dict[str, Accuracy]) -> None:
    print_table(
        "Lexweave's confidence",
        ["links", "confidence", "mean", "precision", "coverage"],
        (
            [name, f"{band.low} to {band.high}", band.confidence, *_cells(band.links)]
            for name, scores in sets.items()
            for band in reversed(scores.bands)
        ),
    )


def _cells(share: Share) -> tuple[float | str, float]:
    return "-" if share.precision is None else share.precision, share.coverage
