"""What `show` prints."""

import sys
from pathlib import Path


def print_look_up(words: list[str], data: Path, lexicon: str | None, codes: list[str], as_json: bool) -> None:
    """Print a word, and then its lemma if it is only a form."""
    from lexweave.cli.word_text import print_word, word_json
    from lexweave.lookup.dictionary import look_up
    from lexweave.lookup.language_names import typed_language, with_aliases
    from lexweave.model import FormKind

    typed, languages = " ".join(words), with_aliases(list(map(typed_language, codes)))
    view = look_up(data, typed, lexicon, languages, brief=not as_json)
    if view.word != typed:
        print(f"Showing {view.word!r} for {typed!r}.", file=sys.stderr)
    if as_json:
        print(word_json(view))
        return
    print_word(view, languages=languages)
    senses = (sense for entry in view.entries for sense in entry.senses)
    if view.lemmas and all(sense.form_of and sense.form_of.kind is FormKind.INFLECTION for sense in senses):
        print()
        print_word(look_up(data, view.lemmas[0], view.lexicon, languages, brief=True), languages=languages)
