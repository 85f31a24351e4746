"""The scores of sense links, as tables."""

from dataclasses import astuple

from lexweave.cli.figures import print_table
from lexweave.evaluation.links import CONFIDENT, Accuracy, LinkReport, Share
from lexweave.evaluation.links_fit import FOLDS, REPEATS, FitReport
from lexweave.settings import LinkMethod

_NAMES = {
    LinkMethod.FIRST_SENSE.value: "first sense",
    LinkMethod.LEVENSHTEIN.value: "Levenshtein",
    LinkMethod.WIKMSS.value: "WikMSS",
    LinkMethod.WEIGHTED.value: "Lexweave (weighted)",
}


def print_link_report(report: LinkReport) -> None:
    """Print the 2016 paper's tables for each method, and how far confidence can be trusted."""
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
        "Both ends, with the source sense hidden",
        ["method", "top-1"],
        ([name, scores.both_ends.top1] for name, scores in methods.items()),
    )
    ours = report.methods[LinkMethod.WEIGHTED]
    _print_bands(ours.targets, ours.both_ends)


def print_fit_report(report: FitReport) -> None:
    """Print the weights, and the cross-validated figures."""
    weights = report.weights
    groups = {"target": weights.targets, "source": weights.sources, "calibration": weights.calibration}
    print_table(
        "Weights, fitted on all labels",
        ["of", "feature", "weight"],
        ([group, name, weight] for group, values in groups.items() for name, weight in values.items()),
    )
    print_table(
        f"Cross-validated in {FOLDS} folds, {REPEATS} times",
        ["labels", "relations", "top-1", f"from {CONFIDENT}: precision", "coverage", "both ends: top-1"],
        (
            [name, held.relations, held.targets.top1, *_cells(held.targets.confident), held.both_ends.top1]
            for name, held in [*report.sets, ("all", report.pooled)]
        ),
    )
    _print_bands(report.pooled.targets, report.pooled.both_ends)


def _print_bands(targets: Accuracy, both_ends: Accuracy) -> None:
    print_table(
        "Lexweave's confidence",
        ["source sense", "confidence", "mean", "precision", "coverage"],
        (
            [source, f"{band.low} to {band.high}", band.confidence, *_cells(band.links)]
            for source, scores in (("stated", targets), ("hidden", both_ends))
            for band in reversed(scores.bands)
        ),
    )


def _cells(share: Share) -> tuple[float | str, float]:
    return "-" if share.precision is None else share.precision, share.coverage
