"""Translations gathered into tables by their heading and their sense numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from lexweave.model import Entry, Translation, TranslationTable
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.markup.translation_lines import LineStyle, read_words

#: A word that needs no rendering, for use in other patterns.
PLAIN_WORD = r"(?! )[^|{}=\[\]<&#'\n\xa0]++(?<! )"
# The template of a language that opens a line, and what else stands before the colon.
_LEAD = re.compile(
    r"[*: ]*+\{\{(?:T\||(?=[a-z]{2,3}[-|}])(?!tr?\|))([^|{}]++)[^{}]*+\}\}"
    r"(?:(?:[^:{}\[(<']++|\([^()]*+\)|<[^<>]*+>)*+:)?"
)
_WRAPPED_CALL = re.compile(r"(\{\{[^{}\n]*+)\n(?![*:#])(?=[^{}]*+\}\})")
_NUMBER = attrgetter("number")


@dataclass(frozen=True, slots=True)
class TableStyle:
    """How an edition writes a table. Most lines are plain, and two patterns read those far quicker than `line` does."""

    line: LineStyle
    plain_line: re.Pattern[str]
    plain_word: re.Pattern[str]  # captures sense numbers, language, word, and gender in either of two groups


class Table:
    """What stands under one heading. Translations with numbers of their own go into further tables."""

    def __init__(self, entry: Entry, numbering: Numbering, gloss: str = "", numbers: str = "") -> None:
        self._entry, self._numbering, self._gloss, self._numbers = entry, numbering, gloss, numbers
        self._lists: dict[tuple[str, ...], list[Translation]] = {tuple(map(_NUMBER, numbering.senses(numbers))): []}
        self._by_written: dict[str, list[Translation]] = {}

    def read(self, body: str, style: TableStyle, warn: Callable[[str], None]) -> None:
        """Read the lines of the table."""
        for line in _WRAPPED_CALL.sub(r"\1 ", body).split("\n"):
            if style.plain_line.fullmatch(line):
                numbers = ""
                for written, code, word, gender, other in style.plain_word.findall(line):
                    numbers = written or numbers
                    self._add(code, word, gender or other, numbers, warn)
            elif "{{" in line:
                code, rest = (lead[1].strip(), line[lead.end() :]) if (lead := _LEAD.match(line)) else ("", line)
                for found in read_words(rest, code, style.line, warn):
                    self._add(*found, warn)
            elif line.startswith("*") and any(map(str.isalpha, line.partition(":")[2])):
                warn("language-without-code")

    def _add(self, code: str, word: str, usage: str, numbers: str, warn: Callable[[str], None]) -> None:
        tag = wiki_language_tag(code)
        if tag is None:
            warn("unknown-language")
            return
        if (found := self._by_written.get(numbers)) is None:
            senses = self._numbering.senses(numbers or self._numbers)
            found = self._by_written[numbers] = self._lists.setdefault(tuple(map(_NUMBER, senses)), [])
        found.append(Translation(tag, word, usage))

    def close(self) -> None:
        """Give the entry the tables that are not empty."""
        self._entry.tables += [
            TranslationTable(self._gloss, numbers, found) for numbers, found in self._lists.items() if found
        ]
