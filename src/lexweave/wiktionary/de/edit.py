"""Synonyms in German entries: `:[1] [[Wort]], [[Wort]]` under `{{Synonyme}}` or `{{Sinnverwandte Wörter}}`."""

from collections.abc import Iterator
from functools import cached_property

from lexweave.errors import EditRefusedError
from lexweave.model import Kind, Sense
from lexweave.wiktionary.de import headings
from lexweave.wiktionary.de.outline import outline
from lexweave.wiktionary.de.relations import LINE, STYLE, line_numbers
from lexweave.wiktionary.de.titles import language_names
from lexweave.wiktionary.listed.outline import EntryOutline
from lexweave.wiktionary.markup.blocks import Line, Section, lines
from lexweave.wiktionary.markup.list_lines import Item
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Addition, Editor, Summaries, last_in_run

_BLOCKS = {Kind.SYNONYM: "Synonyme", Kind.NEAR_SYNONYM: "Sinnverwandte Wörter"}


class GermanEditor(Editor):
    """Edits an entry of the German Wiktionary."""

    apostrophe = "’"
    style = STYLE
    summaries = Summaries("Synonym [[{}]] ergänzt", "Sinnverwandtes Wort [[{}]] ergänzt", "Synonym [[{}]] entfernt")

    def additions(self, addition: Addition) -> Iterator[str]:
        sense, word, kind, labels, _ = addition
        item = f"''{', '.join(labels)}:'' [[{word}]]" if labels else f"[[{word}]]"
        parts = self._outline.parts
        if sense.form_of and any(name == headings.MAIN_ENTRY for name, _ in parts):
            raise EditRefusedError(f"This page sends all additions to its main entry; add it to “{sense.form_of[1]}”.")
        new_line = f":[{sense.number}] {item}"
        sections = [section for name, section in parts if name == _BLOCKS[kind]]
        for section in sections:
            self.require_sound(section.body, section.end)
            yield from self._additions_to_block(section, sense, f"; {item}" if labels else f", {item}", new_line)
        if not sections:
            yield self.append(self._block_before(kind), f"\n\n{{{{{_BLOCKS[kind]}}}}}\n{new_line}")

    def synonym_sections(self) -> list[Section]:
        return [section for name, section in self._outline.parts if headings.RELATIONS.get(name) in SYNONYM_KINDS]

    def removals(self, sense: Sense | None, word: str) -> Iterator[str]:
        yield from super().removals(sense, word)
        for section in self.synonym_sections() if sense else ():
            for line in lines(self.text, section.body, section.end):
                named = self._senses_of(line)
                if (
                    sense
                    and sense in named
                    and len(named) > 1
                    and any(word in _words(item) for item in self.items(line))
                ):
                    yield from self._splits(line, [other for other in named if other is not sense], word)

    def _additions_to_block(self, section: Section, sense: Sense, ending: str, new_line: str) -> Iterator[str]:
        """Join a line of this sense alone, where no label would cover the word; else start a line, in order."""
        listed = [line for line in lines(self.text, section.body, section.end) if line.marker]
        for line in listed:
            if self._senses_of(line) == [sense] and "[[" in line.text:
                yield self.insert(line.start + len(self.text[line.start : line.end].rstrip()), ending)
        places = {other.number: place for place, other in enumerate(self.entry.senses)}
        for line in listed:
            if (
                (named := self._senses_of(line))
                and line.marker == ":"
                and places[named[0].number] > places[sense.number]
            ):
                yield self.insert_line_before(line, new_line)
                break
        yield self.insert(listed[-1].end, f"\n{new_line}") if listed else self.append(section, f"\n{new_line}")

    def _splits(self, line: Line, others: list[Sense], word: str) -> Iterator[str]:
        """Take a word off a line that several senses share, and keep it for the other senses, as it is written."""
        numbers = f"[{', '.join(other.number for other in others)}]"
        opening = LINE.match(self.text, line.start - 1)
        for cuts in self.line_cuts(line, word) if opening else ():
            if opening and not cuts:
                yield self._spliced(self.source.after(opening.start(2)), self.source.before(opening.end(2)), numbers)
            for item in self.items(line) if cuts else ():
                if _words(item) == [word]:
                    own = self._original(item.own, item.end)
                    new_line = " ".join(filter(None, (line.marker + numbers, self._original(*item.cover), own)))
                    text = self.cut(cuts)
                    at = len(text) - len(self.source.original) + self.source.after(line.end)
                    yield f"{text[:at]}\n{new_line}{text[at:]}"

    def _original(self, start: int, end: int) -> str:
        """Give a stretch with its footnotes."""
        return self.source.original[self.source.after(start) : self.source.after(end)].strip()

    def _senses_of(self, line: Line) -> list[Sense]:
        match = LINE.match(self.text, line.start - 1)
        return self._numbering.senses(line_numbers(match[1], match[2], "")) if match and match[2] else []

    def _block_before(self, kind: Kind) -> Section:
        parts = self._outline.parts
        defining = [section for name, section in parts if name in headings.DEFINITIONS] or [
            section for name, section in parts if name == headings.FEATURES or name in headings.POINTERS
        ]
        synonyms = [section for name, section in parts if name == _BLOCKS[Kind.SYNONYM]]
        return last_in_run((synonyms or defining)[-1], parts, lambda name: name in headings.BEFORE_SYNONYMS)

    @cached_property
    def _outline(self) -> EntryOutline:
        return outline(self.text, language_names(self.language))[self.index]

    @cached_property
    def _numbering(self) -> Numbering:
        return Numbering(self.entry)


def _words(item: Item) -> list[str]:
    return [relation.target for relation in item.words]
