"""The forms in a head template's arguments, with the labels that editors put on them."""

from dataclasses import dataclass

from lexweave.model import Feature, Form
from lexweave.wiktionary.en.arguments import split_anchor, split_modifiers, split_terms
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.titles import unmarked

MAX_FORMS = 20  # in one argument, or for one set of features
_MAX_LENGTH = 255
_NO_FORM = frozenset({"", "-", "–", "—", "?", "!"})


@dataclass(slots=True)
class Spec:
    """A form, or a sign that stands for one."""

    text: str
    labels: tuple[str, ...] = ()


def specs(reading: Reading, argument: str, qualifier: str = "") -> list[Spec]:
    """Read `broke,brake<l:archaic>`. Older calls give the qualifier as an argument of its own."""
    labels = reading.texts([qualifier]) if qualifier else ()
    if argument.isalpha():
        return [Spec(argument, labels)]
    found = []
    for term in split_terms(argument)[:MAX_FORMS]:
        text, modifiers = split_modifiers(term.strip())
        own = labels
        for key, value in modifiers:
            if key in ("l", "ll", "q", "qq"):
                own += reading.labels(split_terms(value) if key[0] == "l" else [value])
        found.append(Spec(text, own))
    return found


def forms_of(reading: Reading, found: list[Spec], *features: Feature) -> list[Form]:
    """Make a form of each distinct word, spelled as its page's title would be."""
    forms: dict[str, Form] = {}
    for spec in found[:MAX_FORMS]:
        word = spec.text if spec.text.isalpha() else reading.text(split_anchor(spec.text)[0])
        if word not in _NO_FORM and len(word) <= _MAX_LENGTH:
            word = unmarked(word, reading.language)
            forms.setdefault(word, Form(word, features, spec.labels))
    return list(forms.values())
