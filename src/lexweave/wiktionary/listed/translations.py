"""Translations gathered into tables by their heading and their sense numbers."""

import re
from operator import attrgetter

from lexweave.model import Entry, Translation, TranslationTable
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.listed.numbers import Numbering
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import find_links, is_entry_title

#: A word that needs no rendering, for use in other patterns.
PLAIN_WORD = r"(?! )[^|{}=\[\]<&#'\n\xa0]++(?<! )"
_LINKED_ONLY = re.compile(r"\n[*: ]++\{\{(?:T\|)?([^|{}\n]++)[^{}\n]*+\}\} ?: *+(?:\[([^\[\]\n]*+)\] *+)?(\[\[.*)")
_NOT_WORDS = re.compile(r"\([^()]*\)|''[^']*''|\{\{[^{}]*\}\}")
_NUMBER = attrgetter("number")


class Table:
    """What stands under one heading. Translations with numbers of their own go into further tables."""

    def __init__(self, entry: Entry, numbering: Numbering, gloss: str = "", numbers: str = "") -> None:
        self._entry, self._numbering, self._gloss, self._numbers = entry, numbering, gloss, numbers
        self._lists: dict[tuple[str, ...], list[Translation]] = {}

    def numbered(self, written: str) -> list[Translation]:
        """Give the list for translations that are marked with these numbers, or with none."""
        written = written or self._numbers
        return self._lists.setdefault(tuple(map(_NUMBER, self._numbering.senses(written))), [])

    def add_links(self, text: str) -> None:
        """Read the lines that give their words as plain links after the language."""
        for code, numbers, rest in _LINKED_ONLY.findall(text):
            if tag := wiki_language_tag(code):
                links = [link for link in find_links(_NOT_WORDS.sub("", rest)) if is_entry_title(link.target)]
                self.numbered(numbers).extend(Translation(tag, plain_text(link.target)) for link in links)

    def close(self) -> None:
        """Give the entry the tables that are not empty."""
        self._entry.tables += [
            TranslationTable(self._gloss, numbers, found) for numbers, found in self._lists.items() if found
        ]
