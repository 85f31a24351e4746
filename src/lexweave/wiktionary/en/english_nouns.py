"""The plurals and countability that `{{en-noun}}` and `{{en-proper noun}}` state."""

from lexweave.model import Countability, Entry, Feature
from lexweave.wiktionary.en import spelling
from lexweave.wiktionary.en.mentions import series
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.written_forms import MAX_FORMS, Spec, forms_of, specs
from lexweave.wiktionary.markup.templates import Template

_SIGNS = frozenset({"-", "~", "#", "?", "!", "p", "sp"})


def read_noun(reading: Reading, call: Template, word: str, entry: Entry) -> None:
    """Add what a call says to an entry. Only a common noun has a plural that is not asked for."""
    proper = call.name.startswith("en-prop")
    written = _written(reading, call, word)
    signs = {spec.text for spec in written} & _SIGNS
    plurals = [spec for spec in written if spec.text not in _SIGNS]
    if call.name == "en-plural noun" or "p" in signs or "sp" in signs:
        singulars = [spec for value in series(call, "sg") for spec in specs(reading, value)] if signs else []
        entry.forms += forms_of(reading, singulars, Feature.SINGULAR)
    elif not plurals and (signs <= {"~", "#"} and (signs or not proper)):
        plurals = [Spec("+")]
    for spec in plurals:
        spec.text = _plural(spec.text, word, proper=proper)
    entry.forms += forms_of(reading, plurals, Feature.PLURAL)
    counted = (Countability.COUNTABLE,) if plurals or signs & {"~", "#"} else ()
    uncounted = (Countability.UNCOUNTABLE,) if signs & {"-", "~", "#"} else ()
    entry.countability = tuple(dict.fromkeys(entry.countability + counted + uncounted))


def _written(reading: Reading, call: Template, word: str) -> list[Spec]:
    args = call.args
    if len(args) == 2 and args[1] in ("es", "ies") and args[0] and args[0] == word[:-1]:  # a stem: `bod|ies`
        args = ["".join(args)]
    if call.named:
        args = args + series(call, "pl")
    return [
        spec
        for number, arg in enumerate(args[:MAX_FORMS], 1)
        if arg
        for spec in specs(reading, arg, call.get(f"pl{number}qual", "plqual" if number == 1 else ""))
    ]


def _plural(text: str, word: str, *, proper: bool) -> str:
    match text:
        case "++" if word.endswith(("s", "z", "x")):
            return f"{word}{word[-1]}es"
        case "+" | "++":
            return spelling.plural(word, proper=proper)
        case "*":
            return word
        case "s" | "es" | "'s":
            return word + text
        case "ies":
            return f"{word[:-1].removesuffix('e')}ies" if word.endswith("y") else ""
        case _:
            return "" if text.startswith("+") else text.replace("~", word)
