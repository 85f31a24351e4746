"""German examples: `:[1] „text“<ref>source</ref>`, with the translation of a foreign one on a deeper line."""

import re
from collections.abc import Callable

from lexweave.model import Entry, Example
from lexweave.wiktionary.de.templates import source_text
from lexweave.wiktionary.listed.glosses import tidy
from lexweave.wiktionary.listed.notes import without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer
from lexweave.wiktionary.markup.sense_numbers import NUMBERS, Numbering
from lexweave.wiktionary.markup.source import Source

_NUMBERS = re.compile(rf"\[(?!\[|http|…|\.\.)[^\[\]]{{0,40}}+\](?:[, ]*+\[{NUMBERS}\])*+ *+")
_FOOTNOTE = re.compile(r"(?:<|&lt;)ref\b([^<>]*?)(?:/ *+>|(?:>|&gt;)(.{0,3000}?)(?:<|&lt;)/ref)", re.DOTALL)
_NAME = re.compile(r"name *= *\"?([^\"/]*+)")


class Examples:
    """Reads the examples of one page, whose footnotes name their sources."""

    def __init__(self, source: Source, render: Renderer, foreign: bool, warn: Callable[[str], None]) -> None:
        self._source, self._render, self._foreign, self._warn = source, render, foreign, warn
        self._named: dict[str, str] | None = None

    def add(self, entry: Entry, numbering: Numbering, lines: list[Line]) -> None:
        """Put each example on the senses that its numbers name. A line with none goes with the line above it."""
        above: Example | None = None
        depth, numbers = 0, ""
        for line in lines:
            opening = _NUMBERS.match(line.text)
            markup = without_escaped_notes(line.text[opening.end() :] if opening else line.text)
            text = tidy(self._render.text(markup))
            if opening:
                numbers, above = ", ".join(re.findall(r"\[([^\[\]]*+)\]", opening[0])), None
            if not any(map(str.isalnum, text)) or (not opening and text.endswith(":") and markup.endswith("''")):
                continue
            if above and (len(line.marker) > depth or not line.marker):
                self._continue(above, text, self._footnote(line))
                continue
            above, depth = Example(text, "", self._footnote(line)), len(line.marker)
            senses = numbering.senses(numbers) or (entry.senses if len(entry.senses) == 1 else [])
            for sense in senses:
                sense.examples.append(above)
            if not senses:
                self._warn("example-without-sense")

    def _continue(self, example: Example, text: str, source: str) -> None:
        if self._foreign:
            example.translation = f"{example.translation} {text}".lstrip()
        else:
            example.text += f" {text}"
        example.source = example.source or source

    def _footnote(self, line: Line) -> str:
        """Give the text of a line's last footnote, which may be written out elsewhere on the page under its name."""
        source = self._source
        notes = _FOOTNOTE.findall(source.original, source.after(line.start), source.after(line.end))
        if not notes:
            return ""
        attributes, markup = notes[-1]
        if not markup and (name := _NAME.search(attributes)):
            markup = self._named_notes().get(name[1].strip(), "")
        return tidy(source_text(Source(markup).text)).strip(":. ")

    def _named_notes(self) -> dict[str, str]:
        if self._named is None:
            notes = _FOOTNOTE.findall(self._source.original)
            self._named = {
                name[1].strip(): text for attributes, text in notes if text and (name := _NAME.search(attributes))
            }
        return self._named
