"""Sense numbers as editors write them: "2", "1a", "1, 3–4", "1 et 2"."""

import re
from collections.abc import Iterable

from lexweave.model import Entry, Relation, Sense

_NUMBER = r"(?:\d{1,3}(?:\.?[a-z](?:\.[ivx]{1,5})?)?|[a-z])(?![\w.])"
_THROUGH = r"[-–—]|à|bis"
_RANGE = re.compile(rf"(?<!\w)({_NUMBER})(?:\s*(?:{_THROUGH})\s*({_NUMBER}))?")
#: Nothing but numbers, for use in other patterns.
NUMBERS = rf"(?=\d){_NUMBER}(?:\s?(?:[,;&+/]|et|und|{_THROUGH})\s?{_NUMBER}){{0,40}}"


class Numbering:
    """Finds an entry's senses by the numbers that its lists give."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._known: dict[str, list[Sense]] = {sense.number: [sense] for sense in entry.senses}
        self._places: dict[str, list[int]] = {}

    def senses(self, written: str) -> list[Sense]:
        """Give the senses that are named, in the order of the entry."""
        if written not in self._known:
            self._known[written] = self._resolve(written)
        return self._known[written]

    def attach(self, relations: Iterable[Relation]) -> None:
        """Put each relation on the senses that its `hint_numbers` name, or else on the entry."""
        written, senses = "", list[Sense]()
        for relation in relations:
            if relation.hint_numbers != written:
                written = relation.hint_numbers
                senses = self.senses(written)
            if senses:
                relation.hint_numbers = ""
                for sense in senses:
                    sense.relations.append(relation)
            else:
                self._entry.relations.append(relation)

    def _resolve(self, written: str) -> list[Sense]:
        senses = self._entry.senses
        places: set[int] = set()
        stem = ""  # "1a, b" stands for "1a, 1b"
        for match in _RANGE.finditer(written):
            first = self._find(match[1], stem)
            stem = match[1].rstrip("abcdefghijklmnopqrstuvwxyz.") or stem
            last = self._find(match[2], stem) if match[2] else first
            ends = first + last
            if ends:
                whole = match[0][-1].isdigit() and match[1][-1].isdigit()
                between = range(min(ends), max(ends)) if match[2] else ()
                places.update(ends, (place for place in between if not (whole and senses[place].parent)))
        return [senses[place] for place in sorted(places)]

    def _find(self, number: str, stem: str) -> list[int]:
        if not self._places:
            self._index()
        key = number.replace(".", "")
        if key.isalpha():
            found = self._places.get(stem + key) or self._places.get(key, [])
            return found if len(found) == 1 else []
        return self._places.get(key, [])

    def _index(self) -> None:
        """Know each sense by its number; "1a" also by "a", and by "1" where there is no sense 1."""
        keys = [
            sense.number.replace(".", "") if sense.number[-1].isalpha() else sense.number
            for sense in self._entry.senses
        ]
        for place, key in enumerate(keys):
            if key[-1].isalpha() and key[:-1].isdecimal():
                self._places.setdefault(key[:-1], []).append(place)
                self._places.setdefault(key[-1], []).append(place)
        self._places.update({key: [place] for place, key in enumerate(keys)})
