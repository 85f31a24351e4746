"""The names by which the English Wiktionary heads a language's section or a line of translations."""

import re
from functools import cache, lru_cache

from lexweave.errors import InputError
from lexweave.languages.codes import english_names, language_tag
from lexweave.wiktionary.en.language_codes import FAMILIES, FORMER_NAMES, OWN_NAMES, SHORT_NAMES, VARIETIES


def heading_names(language: str) -> list[str]:
    """Give the names that may head a language's section.

    Raises:
        InputError: if the code names no language.
    """
    names = [] if language == "en" else english_names().get(language, [])  # the usual case needs no registry
    names = [table[language] for table in (OWN_NAMES, FORMER_NAMES) if language in table] + names
    if not names:
        tag = language_tag(language)
        advice = f"use {tag!r}" if tag in english_names() else "use Wiktionary's code for it, such as 'it' or 'grc'"
        raise InputError(f"Unknown language {language!r}: {advice}.")
    return names


def heading_pattern(language: str) -> str:
    """Give a regular expression for a language's heading, such as `==Italian==` or the older `== [[Italian]] ==`."""
    return rf"==[ \t\[]*+(?:{'|'.join(map(re.escape, heading_names(language)))})[ \t\]]*+=="


def code_of_heading(name: str) -> str | None:
    """Give the code of the language whose sections have this heading."""
    return None if name in SHORT_NAMES else code_of(name)


@lru_cache(maxsize=10_000)
def name_of(code: str) -> str:
    """Give the name of a language, a variety or a family, or "" for an unknown code."""
    if code in VARIETIES:
        return VARIETIES[code][0]
    if name := OWN_NAMES.get(code) or FAMILIES.get(code) or english_names().get(code, [""])[0]:
        return name.removesuffix(" languages")
    family = code.removesuffix("-pro")
    return f"Proto-{name}" if family != code and "-pro" not in family and (name := name_of(family)) else ""


def host_of(code: str) -> str:
    """Give the code of the language whose entries hold the words of a variety, such as Late Latin."""
    return VARIETIES[code][1] if code in VARIETIES else code


def code_of(name: str) -> str | None:
    """Give the code of the language that has this name."""
    return _codes().get(name)


@cache
def _codes() -> dict[str, str]:
    longest_first = sorted(english_names().items(), key=lambda item: -len(item[0]))
    registered = {name: code for code, names in longest_first for name in names}
    return registered | {name: code for code, name in (*FORMER_NAMES.items(), *OWN_NAMES.items())} | SHORT_NAMES
