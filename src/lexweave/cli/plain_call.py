"""Running a plainly written `show` or `query` without Typer, whose start would be a third of the look-up's time.

Help, mistakes and anything unusual are left to Typer.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lexweave.cli.query_output import Format, list_names, print_query
from lexweave.cli.word_output import print_look_up

DEFAULT_FOLDER = Path("build")

_OPTIONS = {
    "show": ("--data", "--lexicon", "--language"),
    "query": ("--data", "--lexicon", "--language", "--word", "--iri", "--format"),
}


def plain_call(arguments: list[str]) -> Callable[[], None] | None:
    """Give the call that these arguments stand for, or None if Typer must read them."""
    if not arguments or arguments[0] not in _OPTIONS:
        return None
    command, rest = arguments[0], iter(arguments[1:])
    words: list[str] = []
    languages: list[str] = []
    given: dict[str, str] = {}
    as_json = False
    for argument in rest:
        name, joined, value = argument.partition("=")
        if argument == "--":
            words += rest
        elif argument == "-" or not argument.startswith("-"):
            words.append(argument)
        elif (command, argument) == ("show", "--json"):
            as_json = True
        elif name not in _OPTIONS[command] or name[2:] in given or not (value := value if joined else next(rest, "")):
            return None
        elif (command, name) == ("show", "--language"):
            languages.append(value)
        else:
            given[name[2:]] = value
    data, output = Path(given.pop("data", DEFAULT_FOLDER)), given.pop("format", None)
    if command == "show":
        return partial(print_look_up, words, data, given.get("lexicon"), languages, as_json) if words else None
    if len(words) > 1 or output not in (None, *Format):
        return None
    return partial(print_query, words[0], data, Format(output) if output else None, given) if words else list_names
