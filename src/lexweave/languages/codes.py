"""Wiktionary's language codes as BCP 47 tags and ISO 639-3 codes, checked against the IANA registry."""

import re
from functools import cache, lru_cache

# Codes of Wikimedia's own making, and withdrawn ones.
_REPLACED = {
    "bat-smg": "sgs",
    "be-tarask": "be-tarask",
    "be-x-old": "be-tarask",
    "fiu-vro": "vro",
    "hbs": "sh",
    "in": "id",
    "iw": "he",
    "ji": "yi",
    "jw": "jv",
    "nds-de": "nds-DE",
    "nds-nl": "nds-NL",
    "roa-rup": "rup",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}
# Registered after the copy of the registry that `langcodes` carries was made.
_RECENT = frozenset({"hnm", "isv", "luh", "pzh", "rsk", "sjc", "tok", "ugh", "vsn", "xdq", "ycr", "ykh"})
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{1,8}){0,4}")
_RECORD = re.compile(r"Type: language\nSubtag: (\w+)\n((?:Description: .*\n)+)")
_KNOWN_CODES = 20_000  # more than there are languages


@lru_cache(maxsize=_KNOWN_CODES)
def language_tag(code: str) -> str | None:
    """Give the valid BCP 47 tag for a wiki's language code, or None if it names no language.

    What a wiki adds to a registered code becomes private use: `roa-opt` is `roa-x-opt`.
    """
    from langcodes.data_dicts import ALL_SCRIPTS, LANGUAGE_REPLACEMENTS, VALIDITY

    code = code.strip().lower().replace("_", "-")
    if code in _REPLACED:
        return _REPLACED[code]
    if not _CODE.fullmatch(code):
        return None
    language, *rest = code.split("-")
    if not VALIDITY.match(language) and language not in _RECENT:
        language = LANGUAGE_REPLACEMENTS.get(language, "")  # "fra" is written "fr"
        if len(language) != 2:
            return None
    subtags = [language]
    if rest and rest[0].title() in ALL_SCRIPTS:
        subtags.append(rest.pop(0).title())
    if rest and len(rest[0]) == 2 and VALIDITY.match(rest[0].upper()):
        subtags.append(rest.pop(0).upper())
    private = [subtag for subtag in rest if subtag != "x"]
    return "-".join([*subtags, "x", *private] if private else subtags)


@lru_cache(maxsize=_KNOWN_CODES)
def iso3(tag: str) -> str | None:
    """Give the ISO 639-3 code of a tag's language, or None if that standard has none for it."""
    from langcodes.data_dicts import LANGUAGE_ALPHA3

    valid = language_tag(tag)
    if valid is None or "-x-" in valid:
        return None
    language = valid.partition("-")[0]
    return language if len(language) == 3 else LANGUAGE_ALPHA3.get(language)


@cache
def english_names() -> dict[str, list[str]]:
    """Give the registry's English names of each language, without notes such as "(macrolanguage)"."""
    from importlib.resources import files

    registry = files("langcodes").joinpath("data", "language-subtag-registry.txt").read_text(encoding="utf-8")
    return {
        code: [line.removeprefix("Description: ").partition(" (")[0] for line in descriptions.splitlines()]
        for code, descriptions in _RECORD.findall(registry)
    }
