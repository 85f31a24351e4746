"""Languages as the French and German wikis code and name them."""

import re
import unicodedata
from functools import cache, lru_cache
from html import unescape

from lexweave.errors import InputError
from lexweave.languages.codes import language_tag

# Names that these wikis use as codes.
_TAGS = {
    "angevin": "fr-x-angevin",
    "bourguignon": "roa-x-bourgui",
    "conv": "mul",
    "dalécarlien": "ovd",
    "dog": "mis-x-dogon",
    "eml": "egl",
    "fc": "roa-x-comtois",
    "fra-nor": "nrf",
    "gallo": "fr-gallo",
    "gaul": "xtg",
    "gaulois": "xtg",
    "griko": "el-x-griko",
    "normand": "nrf",
    "poitevin-saintongeais": "roa-x-poitevin",
    "simple": "en-simple",
    "tokipona": "tok",
    "tourangeau": "fr-x-tourang",
}
_NAME = re.compile(r"[a-z][a-z' -]{3,60}")
_MAX_HEADING = 600  # bytes ahead of the name of the language
_OWN_NAMES = {
    ("de", "de"): "Deutsch",
    ("fr", "fr"): "français",
    ("frk", "fr"): "vieux-francique",
    ("gem", "fr"): "proto-germanique",
    ("xno", "fr"): "anglo-normand",
    ("conv", "fr"): "conventions internationales",
}


@lru_cache(maxsize=20_000)
def wiki_language_tag(code: str) -> str | None:
    """Give a valid tag. A language that the wiki knows only by its name is "uncoded": `mis-x-solresol`."""
    code = code.strip()
    if tag := _TAGS.get(code) or language_tag(code):
        return tag
    name = unicodedata.normalize("NFKD", code.lower()).encode("ascii", "ignore").decode()
    return "-".join(["mis", "x", *re.findall("[a-z]{1,8}", name)]) if _NAME.fullmatch(name) else None


def language_name(code: str, edition: str) -> str:
    """Give a language's name in an edition's own language according to the Unicode CLDR, or "" if it has none."""
    return _OWN_NAMES.get((code, edition)) or language_names_in(edition).get(code, "")


@cache
def language_names_in(edition: str) -> dict[str, str]:
    """Give the CLDR's name of each language code in an edition's own language."""
    from babel import Locale, localedata  # slow to import, and few pages need it

    return dict(Locale(edition).languages) if localedata.exists(edition) else {}


def unknown_language(code: str) -> InputError:
    """Make the error for a language that an edition cannot be asked for."""
    return InputError(f"{code!r} is not a language code that this edition uses; give one such as 'it' or 'en'.")


def in_headings(mention: re.Pattern[bytes], xml: bytes) -> list[str]:
    """Give what a pattern captures in raw XML, on lines that are headings or that open with its match."""
    found = []
    for match in mention.finditer(xml):
        near = max(match.start() - _MAX_HEADING, 0)
        line = max(xml.rfind(b"\n", near, match.start()), xml.rfind(b">", near, match.start())) + 1
        if line == match.start() or xml.startswith(b"=", line):
            found.append(unescape(match[match.lastindex or 0].decode(errors="replace")).strip())
    return found
