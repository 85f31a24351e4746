"""The reports of the `evaluate` commands for candidates, as text."""

from typing import TYPE_CHECKING

import typer

from lexweave.cli.figures import print_table
from lexweave.evaluation.holdout import TranslationReport
from lexweave.evaluation.list_scores import PARTS_OF_SPEECH, Band, Score
from lexweave.evaluation.ratings import RatingReport
from lexweave.evaluation.synonyms import SynonymReport, WalkScores
from lexweave.settings import Measure, WalkGraph

if TYPE_CHECKING:
    from lexweave.evaluation.candidates_fit import FitReport

_LANGUAGES = 10
_RATED = ["rated", "published", "shown", "precision", "recall", "published and close", "overconfidence"]


def print_synonym_report(report: SynonymReport) -> None:
    """Print the scores by part of speech, the pooled comparison, and the paper's tables if they were asked for."""
    methods = {"paper": report.paper, "published": report.published, "shown": report.shown}
    print_table(
        "Lists: the 2010 paper's method, those published, and those shown to people (at most 5, above the floor)",
        ["method", "part of speech", *_titles(report.k)],
        (
            [name, pos, *_figures(score)]
            for name, scores in methods.items()
            for pos, score in {**scores.by_pos, "pooled": scores.pooled}.items()
        ),
    )
    _print_bands(report.bands)
    if report.tables:
        _print_paper_tables(report.tables, report.k)
    if report.gain is None:
        typer.echo("The paper's method has no useful list here, so there is no precision to match.")
    else:
        typer.echo(
            f"At the paper's P{report.k} of {report.paper.pooled.precision:.3f} or more: {report.matched.useful:,} "
            f"useful lists of {report.matched.lists:,}, {report.gain:.2f}x the paper's {report.paper.pooled.useful:,}."
        )


def print_rating_report(report: RatingReport) -> None:
    """Print the figures over rated pairs, and the calibration."""
    print_table("Rated pairs; precision and recall are of synonyms, at the display floor", _RATED, [_rated(report)])
    print_table(
        "Calibration of the published pairs",
        ["confidence", "synonyms", "pairs"],
        ([band.confidence, band.synonyms, band.pairs] for band in report.calibration),
    )
    if report.unknown:
        typer.echo(f"{report.unknown:,} pairs have a word that the lexicon lacks, and count as not published.")


def print_fit_report(report: FitReport) -> None:
    """Print how the model fares on ratings that it did not learn from."""
    checks = {
        "Cross-validated by headword": report.by_headword,
        "The same, without the other lexicons' evidence": report.by_headword_alone,
        "Fitted on the other lexicons only": report.by_lexicon,
    }
    for title, reports in checks.items():
        if reports:
            print_table(title, ["lexicon", *_RATED], ([name, *_rated(one)] for name, one in reports.items()))


def _rated(report: RatingReport) -> list[int | float]:
    return [getattr(report, title.replace(" ", "_")) for title in _RATED]


def print_translation_report(report: TranslationReport) -> None:
    """Print the scores of the commonest languages, and of all."""
    rows = [*list(report.by_language.items())[:_LANGUAGES], ("pooled", report.pooled)]
    print_table(
        "Suggestions for words whose translations into a language were hidden",
        ["language", *_titles(report.k)],
        ([language, *_figures(score)] for language, score in rows),
    )
    _print_bands(report.bands)


def _titles(k: int) -> list[str]:
    return ["words", "lists", "useful", f"P{k}", f"R{k}", "P1"]


def _figures(score: Score) -> list[int | float]:
    return [score.words, score.lists, score.useful, score.precision, score.recall, score.first_precision]


def _print_bands(bands: list[Band]) -> None:
    print_table(
        "Judged candidates by confidence",
        ["confidence", "candidates", "right"],
        ([f"{band.low:.2f} to {band.high:.2f}", band.candidates, band.right / band.candidates] for band in bands),
    )


def _print_paper_tables(rows: list[WalkScores], k: int) -> None:
    print_table(
        f"Table 2: P{k} by graph and measure",
        ["graph", "measure", *PARTS_OF_SPEECH],
        (
            [row.graph, row.measure, *(score.precision for score in row.by_pos.values())]
            for row in rows
            if row.graph is not WalkGraph.GLOSSES
        ),
    )
    print_table(
        "Table 3: the simple measure by graph",
        ["graph", "part of speech", *_titles(k)],
        (
            [row.graph, pos, *_figures(score)]
            for row in rows
            for pos, score in row.by_pos.items()
            if row.measure is Measure.SIMPLE
        ),
    )
