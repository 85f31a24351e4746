"""The `feedback` commands, with which an operator looks after contributors' votes and edits."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexweave.cli.figures import print_table
from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.errors import InputError

if TYPE_CHECKING:
    from lexweave.feedback.edits import Dispute
    from lexweave.feedback.folder import Feedback
    from lexweave.feedback.votes import Vote

app = typer.Typer(help="Look after contributors' votes and edits.", no_args_is_help=True)

Word = Annotated[str | None, typer.Option(help="Only votes on this word's candidates.")]
Candidate = Annotated[str | None, typer.Option(help="Only votes against this candidate.")]
Contributor = Annotated[str | None, typer.Option(metavar="ID", help="Only votes from this installation or network.")]
Lexicon = Annotated[str | None, typer.Option(metavar="NAME", help="Only this lexicon, such as fr or en:it.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def votes(
    data: Data = DEFAULT_FOLDER,
    word: Word = None,
    candidate: Candidate = None,
    contributor: Contributor = None,
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """List the votes of "not a synonym", oldest first."""
    _print("Votes", _feedback(data).votes.find(word, candidate, contributor, _named(data, lexicon)), as_json)


@app.command()
def undo(
    ids: Annotated[list[int] | None, typer.Argument(metavar="[VOTE]...", help="The ids of votes.")] = None,
    data: Data = DEFAULT_FOLDER,
    word: Word = None,
    candidate: Candidate = None,
    contributor: Contributor = None,
    lexicon: Lexicon = None,
) -> None:
    """Delete votes, and print them."""
    if not (ids or word or candidate or contributor):
        raise InputError("Say which votes to undo: give their ids, --word, --candidate or --contributor.")
    store = _feedback(data).votes
    found = {
        vote.id: vote
        for vote in store.find(word, candidate, contributor, _named(data, lexicon))
        if not ids or vote.id in ids
    }
    if missing := set(ids or ()) - found.keys():
        raise InputError(f"There is no vote {min(missing)}, so nothing was undone: see `lexweave feedback votes`.")
    if not found:
        raise InputError("No vote matches: see `lexweave feedback votes`.")
    store.undo(found)
    _print("Votes undone", list(found.values()), as_json=False)
    typer.echo("A candidate that a refresh had taken out comes back with `lexweave refresh`.", err=True)


@app.command()
def disputes(
    data: Data = DEFAULT_FOLDER,
    min_changes: Annotated[int, typer.Option(metavar="N", min=2, help="Additions and removals in all.")] = 3,
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """List the synonyms that are added and removed repeatedly."""
    _print("Disputed synonyms", _feedback(data).edits.disputes(min_changes, _named(data, lexicon)), as_json)


@app.command()
def threshold(
    contributors: Annotated[int | None, typer.Argument(metavar="[N]", help="The new threshold.")] = None,
    data: Data = DEFAULT_FOLDER,
) -> None:
    """Print or set how many distinct contributors it takes to reject a candidate."""
    store = _feedback(data).votes
    if contributors is not None:
        store.set_threshold(contributors)
    typer.echo(store.threshold())


@app.command()
def reset(data: Data = DEFAULT_FOLDER) -> None:
    """Start afresh without a feedback file that is lost or damaged."""
    from lexweave.feedback.folder import Feedback

    for path in Feedback(data).reset():
        typer.echo(f"Set aside as {path}", err=True)
    typer.echo(f"{data} takes feedback again, and holds {len(Feedback(data).votes.find())} votes.", err=True)


def _feedback(data: Path) -> Feedback:
    from lexweave.feedback.folder import Feedback
    from lexweave.store.generations import current

    if (data / "current").exists() or not (data / "feedback.sqlite").exists():
        current(data)  # which migrates an old folder, and refuses a mistyped one
    feedback = Feedback(data)
    feedback.check()
    return feedback


def _named(data: Path, typed: str | None) -> str | None:
    """A lexicon that has been removed keeps its feedback, and can still be named."""
    from lexweave.store.generations import current

    return typed if typed is None or typed in _feedback(data).lexicons() else current(data).choose(typed)


def _print(title: str, rows: Sequence[Vote | Dispute], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps([row._asdict() for row in rows], ensure_ascii=False, indent=1))
    elif rows:
        print_table(title, rows[0]._fields, ([_cell(value) for value in row] for row in rows))
    else:
        typer.echo(f"{title}: none.")


def _cell(value: object) -> str:
    """Words come from a wiki, so no control character of theirs may reach the terminal."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return text if text.isprintable() else repr(text)
