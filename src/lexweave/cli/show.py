"""The `show` command."""

from typing import Annotated

import typer

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.cli.word_output import print_look_up


def show(
    word: Annotated[list[str], typer.Argument(help="The word, phrase or form. Case and accents may be off.")],
    data: Data = DEFAULT_FOLDER,
    lexicon: Annotated[str | None, typer.Option(metavar="NAME", help="Only this lexicon, such as fr or en:it.")] = None,
    language: Annotated[
        list[str] | None, typer.Option(metavar="CODE", help="Print the translations into this language. Repeatable.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Show a word's forms, senses, synonyms and translations, and the synonyms that Lexweave suggests."""
    print_look_up(word, data, lexicon, language or [], as_json)
