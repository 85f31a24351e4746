"""Precision against coverage, as a picture."""

from importlib.util import find_spec
from pathlib import Path

from lexweave.errors import InputError
from lexweave.evaluation.synonyms import SynonymReport

_SUFFIXES = (".png", ".svg", ".pdf")


def check_plot(path: Path) -> None:
    """Refuse a picture that could not be drawn, before the work that it would show is done."""
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError(f"Cannot draw {path}: end its name with {', '.join(_SUFFIXES)}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot draw {path}: the folder {path.parent} does not exist.")
    if not find_spec("matplotlib"):
        raise InputError("Drawing needs matplotlib: run `pip install 'lexweave[plot]'`.")


def draw(report: SynonymReport, path: Path) -> None:
    """Draw P_k against R_k for each method, as its less confident lists are let in."""
    check_plot(path)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for label, scores in (("Lexweave", report.published), ("Sajous et al. 2010", report.paper)):
        coverage, precision = [point.recall for point in scores.curve], [point.precision for point in scores.curve]
        axes.plot(coverage, precision, label=label, marker="o", markevery=[-1] if coverage else None)
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    axes.set(xlabel=f"Coverage (R{report.k}): words with a list", ylabel=f"Precision (P{report.k}): useful lists")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=150)
