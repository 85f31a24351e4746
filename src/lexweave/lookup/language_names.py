"""Languages as readers name them."""

from functools import cache

from lexweave.errors import InputError
from lexweave.languages.codes import english_names, language_tag
from lexweave.languages.facts import primary
from lexweave.lookup.spelling import fold

#: The codes under which the wikis file a language that a browser knows by another.
_FILED_UNDER = {
    "zh": ("cmn",),
    "no": ("nb",),
    "nb": ("no",),
    "hr": ("sh",),
    "sr": ("sh",),
    "bs": ("sh",),
    "fil": ("tl",),
}
_USUAL_NAMES = {"el": "Greek", "grc": "Ancient Greek", "cmn": "Mandarin", "yue": "Cantonese"}


def language_name(tag: str) -> str:
    """Give a language's English name, or its tag."""
    name = _USUAL_NAMES.get(primary(tag)) or english_names().get(primary(tag), [tag])[0]
    return name if tag in (name, primary(tag)) else f"{name} ({tag})"


@cache
def usual_languages() -> list[str]:
    """Give the names of the languages that have a two-letter code."""
    return sorted(language_name(tag) for tag in english_names() if len(tag) == 2 and language_tag(tag) == tag)


def typed_language(text: str) -> str:
    """Give the tag of a language's code or English name."""
    tag = (language_tag(text) if not text.strip().istitle() else None) or _tags().get(fold(text)) or language_tag(text)
    if tag is None:
        raise InputError(f"{text[:40]!r} is not a language code or name: give one such as de, deu or German.")
    return tag


def with_aliases(languages: list[str]) -> list[str]:
    """Add the other codes under which translations into these languages stand."""
    return list(dict.fromkeys(code for tag in languages for code in (tag, *_FILED_UNDER.get(tag, ()))))


@cache
def _tags() -> dict[str, str]:
    named = [(tag, name) for tag, names in english_names().items() for name in names]
    named.sort(key=lambda pair: -len(pair[0]))
    return {fold(name): tag for tag, name in (*named, *_USUAL_NAMES.items())}
