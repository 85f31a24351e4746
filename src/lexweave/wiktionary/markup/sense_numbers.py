"""Sense numbers as editors write them: "2", "1a", "1.2", "1, 3–4", "1 et 2", "(3) a boat"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_lowercase

from lexweave.model import Entry, Relation, Sense

_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,9}(?:\.?[a-z](?:\.[ivx]{1,5})?)?|[a-z])(?!\w|\.\w)"
_THROUGH = r"[-–—]|à|bis|to"
_RANGE = re.compile(rf"(?<!\w)({_NUMBER})(?:\s*(?:{_THROUGH})\s*({_NUMBER}))?")
#: Nothing but numbers, for use in other patterns.
NUMBERS = rf"(?=\d){_NUMBER}(?:\s?(?:[,;&+/]|et|und|and|{_THROUGH})\s?{_NUMBER}){{0,40}}"
_SENSES = r"(?:[Ss]ense?s? |[Bb]edeutung(?:en)? |[Dd][eé]finitions? )"
_ONLY_NUMBERS = re.compile(rf"{_SENSES}?({NUMBERS})\.?")
_LEADING = re.compile(rf"\(?{_SENSES}?({NUMBERS})(?:\)|\.(?!\d)| ?:| [-–] |$)[ :]*")
_TRAILING = re.compile(rf"\({_SENSES}?({NUMBERS})\)$")
_MAX_WRITTEN = 200  # characters of one list of numbers
_WRITTEN = attrgetter("hint_numbers")


@lru_cache(maxsize=4096)
def only_numbers(text: str) -> str:
    """Give the numbers of a text that is nothing else, such as "sense 2", or else ""."""
    return match[1] if (match := _ONLY_NUMBERS.fullmatch(text)) else ""


def leading_numbers(text: str) -> str:
    """Give the numbers that open a text such as "(3) a boat" or "1, 2: a boat", or else ""."""
    return match[1] if (match := _LEADING.match(text)) else ""


@lru_cache(maxsize=4096)
def split_numbers(text: str) -> tuple[str, str]:
    """Part a heading such as "Siège (2) :" or "3. a boat" into its words and its sense numbers."""
    text = text.rstrip(" :")
    if match := _LEADING.match(text):
        return text[match.end() :], match[1]
    if text.endswith(")") and (match := _TRAILING.search(text, max(text.rfind("("), 0))):
        return text[: match.start()].rstrip(), match[1]
    return text, ""


class Numbering:
    """Finds an entry's senses by the numbers that its lists give."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._known = {sense.number: [sense] for sense in entry.senses}
        self._known[""] = []
        self._places: dict[str, list[int]] = {}

    def senses(self, written: str) -> list[Sense]:
        """Give the senses that are named, in the order of the entry."""
        found = self._known.get(written)
        if found is None:
            senses = self._entry.senses
            found = self._known[written] = [senses[place] for place in sorted(self._resolve(written))]
        return found

    def attach(self, relations: Iterable[Relation]) -> None:
        """Put each relation on the senses that its `hint_numbers` name, or else on the entry."""
        for written, run in groupby(relations, _WRITTEN):
            senses = self.senses(written)
            if not senses:
                self._entry.relations += run
                continue
            found = list(run)
            for relation in found:
                relation.hint_numbers = ""
            for sense in senses:
                sense.relations += found

    def _resolve(self, written: str) -> set[int]:
        known, senses = self._places or self._index(), self._entry.senses
        places: set[int] = set()
        for first, last in _ranges(written[:_MAX_WRITTEN]):
            ends = known.get(first, []) + known.get(last, [])
            places.update(ends)
            if last and ends:
                whole = first.isdecimal() and last.isdecimal()  # "1–3" leaves out the subsenses on the way
                places.update(place for place in range(min(ends), max(ends)) if not (whole and senses[place].parent))
        return places

    def _index(self) -> dict[str, list[int]]:
        """Know "1a" also by "1" where there is no sense 1, and by "a" where no other sense has that letter."""
        own = {_key(sense.number): [place] for place, sense in enumerate(self._entry.senses)}
        groups: dict[str, list[int]] = {}
        for key, places in own.items():
            if key[-1].isalpha() and key[:-1].isdecimal():
                groups.setdefault(key[:-1], []).extend(places)
                groups[key[-1]] = [] if key[-1] in groups else places
        self._places = groups | own
        return self._places


def _key(number: str) -> str:
    return number.replace(".", "") if number[-1:].isalpha() else number


@lru_cache(maxsize=4096)
def _ranges(written: str) -> list[tuple[str, str]]:
    """Give the first and last number of each range, or a lone number and "". "1a, b" stands for "1a, 1b"."""
    numbers = []
    figure = ""
    for match in _RANGE.finditer(written):
        for number in match.groups(""):
            figure = number.rstrip(ascii_lowercase + ".") or figure
            numbers.append(_key(figure + number if number.isalpha() else number))
    return list(zip(numbers[::2], numbers[1::2], strict=True))
