"""The `show` command."""

from typing import Annotated

import typer

from lexweave.cli.options import DEFAULT_FOLDER, Data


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
    from lexweave.cli.word_text import print_word, word_json
    from lexweave.lookup.dictionary import look_up
    from lexweave.lookup.language_names import typed_language, with_aliases
    from lexweave.model import FormKind

    typed, languages = " ".join(word), with_aliases(list(map(typed_language, language or ())))
    view = look_up(data, typed, lexicon, languages, brief=not as_json)
    if view.word != typed:
        typer.echo(f"Showing {view.word!r} for {typed!r}.", err=True)
    if as_json:
        typer.echo(word_json(view))
        return
    print_word(view, languages=languages)
    senses = (sense for entry in view.entries for sense in entry.senses)
    if view.lemmas and all(sense.form_of and sense.form_of.kind is FormKind.INFLECTION for sense in senses):
        typer.echo()
        print_word(look_up(data, view.lemmas[0], view.lexicon, languages, brief=True), languages=languages)
