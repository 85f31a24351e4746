"""The names by which the English Wiktionary heads a language's section or a line of translations."""

import re
from functools import cache

from lexweave.errors import InputError
from lexweave.languages.codes import english_names, language_tag

# Where the wiki's name is none of the IANA registry's.
_OWN_NAMES = {
    "aii": "Assyrian Neo-Aramaic",
    "arc": "Aramaic",
    "ary": "Moroccan Arabic",
    "az": "Azeri",
    "bcl": "Bikol Central",
    "cdo": "Eastern Min",
    "cmn": "Mandarin",
    "crh": "Crimean Tatar",
    "cu": "Old Church Slavonic",
    "egy": "Egyptian",
    "el": "Greek",
    "en": "English",
    "ff": "Fula",
    "frp": "Franco-Provençal",
    "frr": "North Frisian",
    "fy": "West Frisian",
    "gmq-osw": "Old Swedish",
    "gn": "Guaraní",
    "gsw": "Alemannic German",
    "hak": "Hakka",
    "ilo": "Ilocano",
    "jam": "Jamaican Creole",
    "mi": "Māori",
    "mul": "Translingual",
    "nah": "Nahuatl",
    "nan": "Min Nan",
    "nds-de": "German Low German",
    "nds-nl": "Dutch Low Saxon",
    "nrf": "Norman",
    "pro": "Old Occitan",
    "rm": "Romansch",
    "roa-oca": "Old Catalan",
    "roa-opt": "Old Galician-Portuguese",
    "rup": "Aromanian",
    "sah": "Yakut",
    "sl": "Slovene",
    "st": "Sotho",
    "stq": "Saterland Frisian",
    "syc": "Classical Syriac",
    "wuu": "Wu",
    "xcl": "Old Armenian",
    "zlw-ocs": "Old Czech",
    "zlw-opl": "Old Polish",
}
_SHORT_NAMES = {"Bokmål": "nb", "Nynorsk": "nn", "Kurmanji": "kmr", "Sorani": "ckb", "Ancient": "grc", "Modern": "el"}


def heading_names(language: str) -> list[str]:
    """Give the names that may head a language's section.

    Raises:
        InputError: if the code names no language.
    """
    names = [] if language == "en" else english_names().get(language, [])  # the usual case needs no registry
    if language in _OWN_NAMES:
        names = [_OWN_NAMES[language], *names]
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
    return None if name in _SHORT_NAMES else code_of(name)


def name_of(code: str) -> str:
    """Give a language's name, or "" for an unknown code."""
    return _OWN_NAMES.get(code) or english_names().get(code, [""])[0]


def code_of(name: str) -> str | None:
    """Give the code of the language that has this name."""
    return _codes().get(name)


@cache
def _codes() -> dict[str, str]:
    longest_first = sorted(english_names().items(), key=lambda item: -len(item[0]))
    registered = {name: code for code, names in longest_first for name in names}
    return registered | {name: code for code, name in _OWN_NAMES.items()} | _SHORT_NAMES
