"""An entry's wikitext, and the changes to it that might add or remove a synonym.

An editor only proposes. `lexweave.wiktionary.edits` reads each proposal with the extractor and takes the first that
does exactly what was asked.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from lexweave.errors import EditRefusedError
from lexweave.model import Entry, Kind, Sense
from lexweave.wiktionary.markup.blocks import Line, Section, lines
from lexweave.wiktionary.markup.list_lines import Item
from lexweave.wiktionary.markup.list_style import ListStyle, Scope
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.word_lists import read_line
from lexweave.wiktionary.patching.cuts import Cut, word_cuts

SYNONYM_KINDS = (Kind.SYNONYM, Kind.NEAR_SYNONYM)

# What closes a language's part of the page: categories, links to other editions, sort keys and rules.
_PAGE_FOOT = re.compile(
    r"(?:\s|-{4,}|\[\[(?:[CK]at[eé]gor(?:y|ie)|[a-z]{2,3}(?:-[a-z]+)*|simple):[^\[\]]*+\]\]"
    r"|\{\{(?:clé de tri|[Cc]|cln|top|topics|catlangname|categorize|DEFAULTSORT)(?:[|:][^{}]*+)?\}\})*+"
)
_GROUP_HEADING = re.compile(r";|:? ?''.*''[^\[]*$|\{\{(?:s|sense)\|[^{}]*\}\}:?$")


class Summaries(NamedTuple):
    """How an edition's edit summaries read, with `{}` for the word."""

    add: str
    near: str
    remove: str


class Addition(NamedTuple):
    """A word to be listed for a sense."""

    sense: Sense
    word: str
    kind: Kind
    labels: tuple[str, ...]
    hint: str  # of the list that is to take it, one of `Editor.open_hints`; or "" for a list that names the sense


class Editor(ABC):
    """Proposes new texts of a page for one of its entries."""

    apostrophe: ClassVar[str]  # as the edition's titles write it
    style: ListStyle
    box: ClassVar[re.Pattern[str]] = re.compile(
        "(?!)"
    )  # matches the line that opens a box, then the one that closes it
    summaries: ClassVar[Summaries]
    has_near_synonyms: ClassVar[bool] = True  # whether the edition keeps them apart from synonyms

    def __init__(self, source: Source, language: str, index: int, entry: Entry) -> None:
        self.source = source
        self.text = source.text
        self.language = language
        self.index = index
        self.entry = entry

    @abstractmethod
    def additions(self, addition: Addition) -> Iterator[str]:
        """Propose texts in which the sense has the word, the most conventional first."""

    @abstractmethod
    def synonym_sections(self) -> list[Section]:
        """Give the entry's sections of synonyms and near-synonyms."""

    def open_hints(self, kind: Kind) -> list[str]:
        """Give the hints of the lists that name no sense by number, where the edition adds words to such lists."""
        return []

    def sense_described(self, hint: str) -> str | None:
        """Give the number of the one sense that the hint of such a list plainly describes."""
        return None

    def removals(self, sense: Sense | None, word: str) -> Iterator[str]:
        """Propose texts that lack one mention of the word, the cleanest first."""
        for section in self.synonym_sections():
            listed = lines(self.text, section.body, section.end)
            for place, line in enumerate(listed):
                below = listed[place + 1].marker if place + 1 < len(listed) else ""
                for cuts in self.line_cuts(line, word):
                    if cuts:
                        yield self.cut(cuts)
                    elif not 0 < len(line.marker) < len(below):  # sub-items would come to stand under another line
                        yield self._without_line(section, listed, place)

    def items(self, line: Line) -> list[Item]:
        """Read a line as the extractor does. One in a table has no items that could go without moving its cells."""
        start = line.start + len(line.marker)
        start = self.text.index(line.text, start)
        if not line.marker and line.text.startswith("|"):
            return []
        end = start + len(line.text)
        return read_line(line.marker, self.text, start, end, Kind.SYNONYM, self.style, Scope(), spans=True).items

    def line_cuts(self, line: Line, word: str) -> Iterator[list[Cut]]:
        """Give the ways to take the word out of a line. An empty list stands for deleting the line."""
        return word_cuts(self.text, self.items(line), word, self.style.wording)

    def insert(self, position: int, markup: str) -> str:
        """Insert markup at a position in `text`, behind any footnote or comment there."""
        return self._spliced(at := self.source.after(position), at, markup)

    def insert_line_before(self, line: Line, markup: str) -> str:
        """Insert a line above another."""
        return self._spliced(at := self.source.before(line.start), at, markup + "\n")

    def append(self, section: Section, markup: str) -> str:
        """Insert markup at the end of what a section holds, ahead of its blank lines and of the page's categories."""
        return self._spliced(at := self._content_end(section), at, markup)

    def cut(self, cuts: list[Cut]) -> str:
        """Delete stretches of `text` with their footnotes. That of the word before, written after a comma, stays."""
        result = self.source.original
        for start, end in sorted(cuts, reverse=True):
            first, last = self.source.after(start), self.source.after(end)
            kept = ""
            if self.text[start] in ",;":
                kept = result[first + 1 : self.source.after(start + 1)]
            result = result[:first] + kept + result[last:]
        return result

    def without_lines(self, first: Line, last: Line) -> str:
        """Delete a run of lines."""
        return self._spliced(self.source.before(first.start) - 1, self.source.after(last.end), "")

    def require_sound(self, start: int, end: int) -> None:
        """Refuse to work beside a call or link that is not closed, or in a table."""
        stretch = self.text[start:end]
        if stretch.count("{{") > stretch.count("}}") or stretch.count("[[") > stretch.count("]]") or "\n{|" in stretch:
            raise EditRefusedError(
                "This part of the page has a table or an unclosed template or link; edit it by hand."
            )

    def _without_line(self, section: Section, listed: list[Line], place: int) -> str:
        """Delete a line, and the box, group heading and section that it leaves empty."""
        first = last = place
        shown = [self.text[line.start : line.end] for line in listed] + [""]
        if first and self.box.match(f"{shown[first - 1]}\n{shown[last + 1]}"):
            first, last = first - 1, last + 1
        elif first and self._heads_only(listed[first - 1], listed[place : place + 2]):
            first -= 1
        original, end = self.source.original, self.source.after(listed[last].end)
        above = original[self.source.before(section.body) : self.source.before(listed[first].start)]
        if above.strip() or end < self._content_end(section):
            return self.without_lines(listed[first], listed[last])
        return self._spliced(len(original[: self.source.before(section.start)].rstrip("\n")), end, "")

    def _heads_only(self, line: Line, below: list[Line]) -> bool:
        """Tell whether a line is only a heading or labels for the first of the lines below it."""
        if _GROUP_HEADING.match(self.text, line.start, line.end):
            return not any(self.text.startswith(("*", "{{"), other.start) for other in below[1:])
        deeper = [other for other in below if other.marker.startswith(line.marker) and other.marker != line.marker]
        lists = any(item.words or item.unlinked for item in self.items(line))
        return bool(line.marker) and deeper == below[:1] and not lists

    def _content_end(self, section: Section) -> int:
        original = self.source.original
        start, end = self.source.before(section.start), self.source.before(section.end)
        while (line_break := original.rfind("\n", start, end)) >= 0 and _PAGE_FOOT.fullmatch(original, line_break, end):
            end = line_break
        return end

    def _spliced(self, start: int, end: int, markup: str) -> str:
        return self.source.original[:start] + markup + self.source.original[end:]


def last_in_run(first: Section, parts: list[tuple[str, Section]], belongs: Callable[[str], bool]) -> Section:
    """Go on from a section through the parts that follow it as long as they belong before the synonyms."""
    for name, section in parts:
        if section.start > first.start:
            if not belongs(name):
                break
            first = section
    return first
