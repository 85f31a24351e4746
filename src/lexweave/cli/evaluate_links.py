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
    gold: Annotated[Path, Option(metavar="PATH", help="Relations, tables or translations with their right senses.")],
    data: Data = DEFAULT_FOLDER,
    lexicon: Annotated[str | None, Option(metavar="NAME", help="The lexicon that the labels are about.")] = None,
    as_json: _Json = False,
) -> None:
    """Score the weighted method, and for relations first sense, Levenshtein and WikMSS, against labelled links."""
    from lexweave.cli.link_scores import print_report
    from lexweave.evaluation.link_jobs import evaluate_links

    report = evaluate_links(data, gold, lexicon)
    if report.left_out:
        examples = "; ".join(report.left_out[:3])
        echo(
            f"Labels left out, as the build has other words or senses: {len(report.left_out):,} ({examples}).", err=True
        )
    if as_json:
        echo(json.dumps(asdict(report)))
    else:
        print_report(report)


def link_weights(
    gold: Annotated[list[Path], Option(metavar="PATH", help="Labelled links; repeatable.")],
    data: Annotated[list[Path], Option(metavar="DIR", help="The output folder of a build; once, or for each --gold.")],
    lexicon: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="The lexicon of the labels, or `all` for translations; once, or for each --gold."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Write the weights here, as JSON.")] = None,
    as_json: _Json = False,
) -> None:
    """Fit the weighted method on labelled sense links, and cross-validate it."""
    from lexweave.cli.link_scores import print_fit_report
    from lexweave.evaluation.link_jobs import fit_link_weights
    from lexweave.files import replacing

    names: list[str | None] = [*lexicon] if lexicon else [None]
    folders, names = _for_each(gold, "--data", data), _for_each(gold, "--lexicon", names)
    report = fit_link_weights(list(zip(folders, gold, names, strict=True)))
    if out:
        with replacing(out) as draft:
            draft.write(report.weights.as_json().encode())
    if as_json:
        echo(json.dumps(asdict(report)))
    else:
        print_fit_report(report)


def _for_each[Value](gold: list[Path], option: str, values: list[Value]) -> list[Value]:
    if len(values) not in (1, len(gold)):
        raise InputError(
            f"Give one {option}, or one for each --gold in the same order, not {len(values)} for {len(gold)}."
        )
    return values * (len(gold) // len(values))
