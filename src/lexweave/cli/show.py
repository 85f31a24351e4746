"""The `show` command."""

from typing import Annotated

import typer

from lexweave.cli.options import DEFAULT_FOLDER, Data

_LISTED_TRANSLATIONS = 500  # an entry with more only counts them, unless JSON is asked for


def show(
    word: Annotated[list[str], typer.Argument(help="The word or phrase. Case, accents and apostrophes may be off.")],
    data: Data = DEFAULT_FOLDER,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Show a word's senses, sense links and synonym candidates, with the evidence."""
    from lexweave.cli.word_text import print_word, word_json
    from lexweave.lookup.dictionary import look_up

    typed = " ".join(word)
    view = look_up(data, typed)
    if view.word != typed:
        typer.echo(f"Showing {view.word!r} for {typed!r}.", err=True)
    if as_json:
        typer.echo(word_json(view))
    else:
        print_word(view)
