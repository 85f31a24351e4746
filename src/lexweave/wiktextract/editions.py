"""Which edition a file comes from. No record says so, but its name may, and so do the language names inside."""

import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

from lexweave.errors import InputError
from lexweave.languages.codes import language_tag
from lexweave.wiktextract.records import Record
from lexweave.wiktionary.listed.languages import language_names_in
from lexweave.wiktionary.listed.names import names

#: The editions that wiktextract reads. A file of any other is built too, if its name or the user says which it is.
KNOWN = names("cs, de, el, en, es, fr, id, it, ja, ko, ku, ms, nl, pl, pt, ru, simple, th, tr, vi, zh")
_NAMED = re.compile(r"(?<![a-z])(?:([a-z]{2,3}|simple)-extract|([a-z]{2,3}|simple)wiktionary)(?![a-z])")
_LETTERS = 5000  # of glosses that are looked at
_ENOUGH_LETTERS = 30
_SCRIPTS = {"HIRAGANA": "KANA", "KATAKANA": "KANA"}
_MIXED = {"KANA", "CJK"}  # a short text may show only one of them


def own_language(edition: str) -> str:
    """Give the language that an edition is written in."""
    return "en" if edition == "simple" else edition


def checked_edition(written: str) -> str:
    """Read an edition's code as a user gives it: "pl", "PL" or "plwiktionary"."""
    code = written.strip().lower().removesuffix("wiktionary")
    if code != "simple" and (not code.isalpha() or language_tag(code) is None):
        raise InputError(f"{written!r} is not the code of an edition: give one such as {', '.join(KNOWN)}.")
    return code if code == "simple" else language_tag(code) or code


def edition_of(path: Path, records: list[Record]) -> str:
    """Believe the name of a file or of its folder, unless the records are plainly another edition's."""
    evidence = _Evidence(records)
    match = _NAMED.search(path.name.lower()) or _NAMED.search(path.resolve().parent.name.lower())
    named = (
        code if match and ((code := match[1] or match[2]) in KNOWN or (len(code) == 2 and language_tag(code))) else ""
    )
    if named and all(evidence.score(named)):
        return named
    scores = {edition: evidence.score(edition) for edition in KNOWN if edition != "simple"}
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    told = scores[best] > scores[second] and scores[best][0]
    if named and not (told and scores[best] > evidence.score(named) and named in KNOWN):
        return named
    if not told:
        raise InputError(f"Neither the name nor the records of {path} tell its edition: give --edition, such as pl.")
    return best


class _Evidence:
    """The script of the glosses, and the names that the records give to languages."""

    def __init__(self, records: list[Record]) -> None:
        glosses = "".join(gloss for record in records for sense in record.senses for gloss in sense.glosses)[:_LETTERS]
        self._script, self._sure = _script(glosses), len(glosses) >= _ENOUGH_LETTERS
        self._english = any(record.head_templates and not record.pos_title for record in records)
        self._names = {(record.lang_code, record.lang.casefold()) for record in records}
        self._names |= {
            (item.lang_code, item.lang.casefold()) for record in records[:200] for item in record.translations
        }

    def score(self, edition: str) -> tuple[bool, float]:
        """Give whether the script is the edition's, and how many names are its own. Its own language breaks a tie."""
        if self._english:
            return own_language(edition) == "en", 1
        own = language_names_in(own_language(edition))
        script = _own_script(own_language(edition))
        fits = not self._script or script == self._script or (not self._sure and {script, self._script} == _MIXED)
        names = ((code, own.get(code, "").casefold(), written) for code, written in self._names)
        known = [code for code, name, written in names if name and (name == written or name in written.split())]
        return fits, len(known) + (edition in known) / 2


@cache
def _own_script(language: str) -> str:
    return _script("".join(language_names_in(language).values()))


def _script(text: str) -> str:
    """Give the script of most letters. Japanese has more Chinese characters than kana, so any share of those counts."""
    counts = Counter[str]()
    for letter, count in Counter(filter(str.isalpha, text)).items():
        script = unicodedata.name(letter, "").partition(" ")[0]
        counts[_SCRIPTS.get(script, script)] += count
    return "KANA" if counts["KANA"] * 10 > counts.total() else max(counts, key=counts.__getitem__, default="")
