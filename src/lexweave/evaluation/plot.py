"""Precision against coverage, and calibration, as pictures."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from lexweave.errors import InputError
from lexweave.evaluation.ratings import RatingReport
from lexweave.evaluation.synonyms import SynonymReport

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SUFFIXES = (".png", ".svg", ".pdf")


def check_plot(path: Path) -> None:
    """Refuse a picture that could not be drawn, before the work that it would show is done."""
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(f"Cannot draw {path}: end its name with {', '.join(_SUFFIXES)}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot draw {path}: the folder {path.parent} does not exist.")
    if not find_spec("matplotlib"):
        raise InputError("Drawing needs matplotlib: run `pip install 'lexweave[plot]'`.")


def draw(report: SynonymReport | RatingReport, path: Path) -> None:
    """Draw the picture that suits a report."""
    check_plot(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    if isinstance(report, RatingReport):
        _calibration(report, axes)
    else:
        _coverage(report, axes)
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=150)


def _coverage(report: SynonymReport, axes: Axes) -> None:
    """Draw P_k against R_k for each method, as its less confident lists are let in."""
    for label, scores in (("Lexweave", report.published), ("Sajous et al. 2010", report.paper)):
        coverage, precision = [point.recall for point in scores.curve], [point.precision for point in scores.curve]
        axes.plot(coverage, precision, label=label, marker="o", markevery=[-1] if coverage else None)
    axes.set(xlabel=f"Coverage (R{report.k}): words with a list", ylabel=f"Precision (P{report.k}): useful lists")


def _calibration(report: RatingReport, axes: Axes) -> None:
    bands = report.calibration
    axes.plot([0, 1], [0, 1], label="Perfect calibration", color="grey", linestyle="--")
    axes.plot([band.confidence for band in bands], [band.synonyms for band in bands], label="Lexweave", marker="o")
    for band in bands:
        axes.annotate(f"{band.pairs:,}", (band.confidence, band.synonyms), (4, -12), textcoords="offset points")
    axes.set(xlabel="Confidence (with the number of pairs)", ylabel="Share rated as synonyms")
