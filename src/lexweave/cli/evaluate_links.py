"""The commands that score sense links."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.errors import InputError

_Json = Annotated[bool, Option("--json", help="Print the figures as JSON.")]


def links(
    gold: Annotated[Path, Option(metavar="PATH", help="A table of relations with their right target senses.")],
    data: Data = DEFAULT_FOLDER,
    as_json: _Json = False,
) -> None:
    """Score first sense, Levenshtein, WikMSS and the weighted method against labelled sense links."""
    from lexweave.cli.link_scores import print_link_report
    from lexweave.evaluation.link_jobs import evaluate_links

    report = evaluate_links(data, gold)
    if report.left_out:
        examples = "; ".join(report.left_out[:3])
        echo(
            f"Labels left out, as the build has other words or senses: {len(report.left_out):,} ({examples}).", err=True
        )
    if as_json:
        echo(json.dumps(asdict(report)))
    else:
        print_link_report(report)


def link_weights(
    gold: Annotated[list[Path], Option(metavar="PATH", help="Labelled links; once for each --data.")],
    data: Annotated[list[Path], Option(metavar="DIR", help="The output folder of a build; once for each --gold.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the weights here, as JSON.")] = None,
    as_json: _Json = False,
) -> None:
    """Fit the weighted method on labelled sense links, and cross-validate it."""
    from lexweave.cli.link_scores import print_fit_report
    from lexweave.evaluation.link_jobs import fit_link_weights
    from lexweave.files import replacing

    if len(gold) != len(data):
        raise InputError(f"Give one --data for each --gold, in the same order, not {len(data)} for {len(gold)}.")
    report = fit_link_weights(list(zip(data, gold, strict=True)))
    if out:
        with replacing(out) as draft:
            draft.write(report.weights.as_json().encode())
    if as_json:
        echo(json.dumps(asdict(report)))
    else:
        print_fit_report(report)
