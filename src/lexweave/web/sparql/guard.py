"""Refusing SERVICE, which the engine cannot switch off.

The keyword needs no space around it (`1SERVICESILENT<...>`), and the same letters are harmless in a string, an IRI or a
name. Only the engine's own parser can tell which is which. So every "service" is respelled, and the result is parsed:
a string, IRI or name is as good as before, but the keyword has become a syntax error.
"""

import random
import re
from string import ascii_lowercase

from pyoxigraph import Store

from lexweave.errors import InputError
from lexweave.lookup.sparql import run_query
from lexweave.lookup.syntax_errors import skeleton

_SERVICE = re.compile(r"(?<=s)ervic(?=e)", re.IGNORECASE | re.ASCII)
_LIKELY_KEYWORD = re.compile(r"(?<![?$:])service", re.IGNORECASE)


def refuse_service(query: str, base_iri: str) -> None:
    """Raise InputError unless the query is certain to hold no SERVICE clause."""
    if not _SERVICE.search(query):
        return
    letters = _stand_in(query)
    try:
        run_query(Store(), _replace(_SERVICE, letters, query), base_iri)
    except InputError as error:
        message = _replace(re.compile(letters, re.IGNORECASE), "ervic", str(error))
        if _LIKELY_KEYWORD.search(skeleton(query)):
            message = f"SERVICE is not allowed: this server opens no connections. {message}"
        raise type(error)(message) from None


def _stand_in(query: str) -> str:
    """Rename one to one, keeping case and length, so that no two prefixes merge and errors keep their position."""
    letters, lowered = "ervic", query.lower()
    while letters in lowered or "s" in letters:
        letters = "".join(random.choices(ascii_lowercase, k=len(letters)))
    return letters


def _replace(pattern: re.Pattern[str], letters: str, text: str) -> str:
    def in_same_case(found: re.Match[str]) -> str:
        return "".join(new.upper() if old.isupper() else new for old, new in zip(found[0], letters, strict=True))

    return pattern.sub(in_same_case, text)
