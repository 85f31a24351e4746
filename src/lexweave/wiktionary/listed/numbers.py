"""Sense numbers as editors write them: "2", "1a", "1, 3–4", "1 et 2"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_lowercase

from lexweave.model import Entry, Relation, Sense

_NUMBER = r"(?:\d{1,3}(?:\.?[a-z](?:\.[ivx]{1,5})?)?|[a-z])(?!\w|\.\w)"
_THROUGH = r"[-–—]|à|bis"
_RANGE = re.compile(rf"(?<!\w)({_NUMBER})(?:\s*(?:{_THROUGH})\s*({_NUMBER}))?")
#: Nothing but numbers, for use in other patterns.
NUMBERS = rf"(?=\d){_NUMBER}(?:\s?(?:[,;&+/]|et|und|{_THROUGH})\s?{_NUMBER}){{0,40}}"
_MAX_WRITTEN = 200  # characters of one list of numbers
_WRITTEN = attrgetter("hint_numbers")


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
