"""The `evaluate` commands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from lexweave.cli import evaluate_links
from lexweave.errors import InputError
from lexweave.evaluation.options import DEFAULT_SHARE, Half
from lexweave.synonyms.thesaurus_formats import GoldFormat

app = typer.Typer(help="Score a build's candidates and links, beside the papers' methods.", no_args_is_help=True)

_Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that `build` wrote.")]
_K = Annotated[int, typer.Option("-k", "--k", min=1, max=10, help="How many candidates of a list are judged.")]
_Lexicon = Annotated[str | None, typer.Option(metavar="NAME", help="Which lexicon, if the folder has several.")]
_Json = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


@app.command()
def synonyms(
    gold: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Rated pairs, WordNet's folder, or a MyThes, OpenThesaurus or pair file."),
    ] = None,
    data: _Data = Path("build"),
    gold_format: Annotated[GoldFormat | None, typer.Option("--format", help="Default: told from the gold.")] = None,
    k: _K = 5,
    half: Annotated[Half | None, typer.Option(help="Judge only this fixed half of the headwords.")] = None,
    tables: Annotated[bool, typer.Option("--tables", help="Add the 2010 paper's Tables 2 and 3.")] = False,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the scores, as .png, .svg or .pdf.")] = None,
    hide: Annotated[float, typer.Option(metavar="SHARE", help="Of the synonyms, without a gold.")] = DEFAULT_SHARE,
    lexicon: _Lexicon = None,
    as_json: _Json = False,
) -> None:
    """Score synonym candidates against a gold or, without one, by hiding known synonyms."""
    from lexweave.cli.candidate_scores import print_rating_report, print_synonym_report
    from lexweave.evaluation.candidate_jobs import evaluate_synonyms
    from lexweave.evaluation.plot import check_plot, draw
    from lexweave.evaluation.ratings import RatingReport

    if plot:
        check_plot(plot)
    if not gold:
        typer.echo(f"No --gold: hiding {hide:.0%} of the known synonyms and suggesting again.", err=True)
    report = evaluate_synonyms(
        data, gold, gold_format=gold_format, k=k, half=half, tables=tables, hide=hide, lexicon=lexicon
    )
    if as_json:
        typer.echo(json.dumps(asdict(report)))
    elif isinstance(report, RatingReport):
        print_rating_report(report)
    else:
        print_synonym_report(report)
    if plot:
        draw(report, plot)


@app.command()
def translations(
    data: _Data = Path("build"),
    k: _K = 5,
    hide: Annotated[float, typer.Option(metavar="SHARE", help="Of the pairs of word and language.")] = DEFAULT_SHARE,
    lexicon: _Lexicon = None,
    as_json: _Json = False,
) -> None:
    """Score suggested translations by hiding known ones."""
    from lexweave.cli.candidate_scores import print_translation_report
    from lexweave.evaluation.candidate_jobs import evaluate_translations

    report = evaluate_translations(data, k=k, hide=hide, lexicon=lexicon)
    if as_json:
        typer.echo(json.dumps(asdict(report)))
    else:
        print_translation_report(report)


@app.command()
def candidate_weights(
    ratings: Annotated[list[str], typer.Argument(metavar="LEXICON=FILE...", help="Rated pairs, as en=ratings.tsv.")],
    data: _Data = Path("build"),
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the weights here, as JSON.")] = None,
    check: Annotated[bool, typer.Option(help="Cross-validate, which takes several times as long.")] = True,
) -> None:
    """Fit the model of synonym candidates on rated pairs."""
    from lexweave.cli.candidate_scores import print_fit_report
    from lexweave.evaluation.candidates_fit import fit_candidate_weights
    from lexweave.files import replacing

    if unnamed := [item for item in ratings if "=" not in item]:
        raise InputError(f"Name the lexicon before each file of ratings, as in en={unnamed[0]}.")
    if out and not out.parent.is_dir():
        raise InputError(f"Cannot write {out}: the folder {out.parent} does not exist.")
    named = [(name, Path(file)) for name, _, file in (item.partition("=") for item in ratings)]
    report = fit_candidate_weights(data, named, check=check)
    if out:
        with replacing(out) as draft:
            draft.write(report.model.as_json().encode())
    print_fit_report(report)


app.command()(evaluate_links.links)
app.command()(evaluate_links.link_weights)
