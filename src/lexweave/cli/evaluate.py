"""The `evaluate` commands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from lexweave.cli import evaluate_links
from lexweave.evaluation.options import DEFAULT_SHARE, Half
from lexweave.synonyms.thesaurus_formats import GoldFormat

app = typer.Typer(help="Score a build's candidates and links, beside the papers' methods.", no_args_is_help=True)

_Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that `build` wrote.")]
_K = Annotated[int, typer.Option("-k", "--k", min=1, max=10, help="How many candidates of a list are judged.")]
_Json = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


@app.command()
def synonyms(
    gold: Annotated[
        Path | None, typer.Option(metavar="PATH", help="WordNet's folder, or a MyThes, OpenThesaurus or pair file.")
    ] = None,
    data: _Data = Path("build"),
    gold_format: Annotated[GoldFormat | None, typer.Option("--format", help="Default: told from the gold.")] = None,
    k: _K = 5,
    half: Annotated[Half | None, typer.Option(help="Judge only this fixed half of the headwords.")] = None,
    tables: Annotated[bool, typer.Option("--tables", help="Add the 2010 paper's Tables 2 and 3.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw precision against coverage, as .png, .svg or .pdf.")
    ] = None,
    hide: Annotated[float, typer.Option(metavar="SHARE", help="Of the synonyms, without a gold.")] = DEFAULT_SHARE,
    as_json: _Json = False,
) -> None:
    """Score synonym candidates against a gold or, without one, by hiding known synonyms."""
    from lexweave.cli.candidate_scores import print_synonym_report
    from lexweave.evaluation.candidate_jobs import evaluate_synonyms
    from lexweave.evaluation.plot import check_plot, draw

    if plot:
        check_plot(plot)
    if not gold:
        typer.echo(f"No --gold: hiding {hide:.0%} of the known synonyms and suggesting again.", err=True)
    report = evaluate_synonyms(data, gold, gold_format=gold_format, k=k, half=half, tables=tables, hide=hide)
    if as_json:
        typer.echo(json.dumps(asdict(report)))
    else:
        print_synonym_report(report)
    if plot:
        draw(report, plot)


@app.command()
def translations(
    data: _Data = Path("build"),
    k: _K = 5,
    hide: Annotated[float, typer.Option(metavar="SHARE", help="Of the pairs of word and language.")] = DEFAULT_SHARE,
    as_json: _Json = False,
) -> None:
    """Score suggested translations by hiding known ones."""
    from lexweave.cli.candidate_scores import print_translation_report
    from lexweave.evaluation.candidate_jobs import evaluate_translations

    report = evaluate_translations(data, k=k, hide=hide)
    if as_json:
        typer.echo(json.dumps(asdict(report)))
    else:
        print_translation_report(report)


app.command()(evaluate_links.links)
app.command()(evaluate_links.link_weights)
