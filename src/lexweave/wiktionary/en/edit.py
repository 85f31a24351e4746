"""Synonyms in English entries: `#: {{syn|en|word}}` under the sense, or a Synonyms section where there is one sense."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from lexweave.model import Kind, Sense
from lexweave.wiktionary.en.headings import RELATION_HEADINGS, RELATION_TEMPLATES
from lexweave.wiktionary.en.outline import EntryOutline, Outliner, SenseOutline, sense_outlines
from lexweave.wiktionary.en.term_calls import TermCall
from lexweave.wiktionary.markup.blocks import Line, Section, lines
from lexweave.wiktionary.markup.templates import Template, find_templates
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Addition, Editor, Summaries, holding
from lexweave.wiktionary.patching.items import Cut, item_cuts

_TEMPLATES = {Kind.SYNONYM: "syn", Kind.NEAR_SYNONYM: "nearsyn"}
_COLUMNS = re.compile(r"(?:col|der|rel|syn)(?:\d|-auto)?(?:-u)?")


class EnglishEditor(Editor):
    """Edits an entry of the English Wiktionary."""

    apostrophe = "'"
    summaries = Summaries("Add synonym [[{}]]", "Add near-synonym [[{}]]", "Remove synonym [[{}]]")
    has_near_synonyms = False

    def additions(self, addition: Addition) -> Iterator[str]:
        sense, word, kind, labels, _ = addition
        term = f"{word}<q:{', '.join(labels)}>" if labels else word
        outline = next(found for found in self._senses if found.number == sense.number)
        self.require_sound(outline.line.start, outline.line.end)
        for line in outline.relation_lines:
            self.require_sound(line.start, line.end)
            for call in self._term_calls(line):
                if RELATION_TEMPLATES.get(call.name) is kind:
                    yield TermCall(self.source, call).with_term(term)
        if len(self._senses) == 1:  # with more, a line in a section could not name its sense
            for section in self._outline.sections:
                if RELATION_HEADINGS.get(section.title) is kind:
                    yield from self._additions_to_section(section, addition, term)
        yield self.insert(
            outline.line.end, f"\n{outline.line.marker}: {{{{{_TEMPLATES[kind]}|{self.language}|{term}}}}}"
        )

    def synonym_sections(self) -> list[Section]:
        return [section for section in self._outline.sections if RELATION_HEADINGS.get(section.title) in SYNONYM_KINDS]

    def removals(self, sense: Sense | None, word: str) -> Iterator[str]:
        holds = holding(word)
        outlines = [outline for outline in self._senses if sense is None or outline.number == sense.number]
        for outline in outlines:
            for line in outline.relation_lines:
                yield from self._without_term(line, holds)
                for cuts in self.line_cuts(line, holds):
                    yield self.cut(cuts) if cuts else self.without_lines(line, line)
            yield from self._without_term(outline.line, holds)
        for section in self.synonym_sections():
            for line in lines(self.text, section.body, section.end):
                yield from self._without_term(line, holds)
        yield from super().removals(sense, word)

    def line_cuts(self, line: Line, holds: Callable[[str], bool]) -> Iterator[list[Cut]]:
        """A call that lists several terms, such as a word and a Thesaurus page, is never deleted whole."""
        calls = [
            TermCall(self.source, call) for call in self._term_calls(line) if holds(self.text[call.start : call.end])
        ]
        if all(len(call.terms) == 1 for call in calls):
            yield from super().line_cuts(line, holds)

    def _additions_to_section(self, section: Section, addition: Addition, term: str) -> Iterator[str]:
        listed = lines(self.text, section.body, section.end)
        for line in listed:
            for call in self._term_calls(line):
                yield TermCall(self.source, call).with_term(term)
        if bullets := [line for line in listed if line.marker.startswith("*")]:
            qualifier = f" {{{{q|{'|'.join(addition.labels)}}}}}" if addition.labels else ""
            yield self.insert(bullets[-1].end, f"\n* {{{{l|{self.language}|{addition.word}}}}}{qualifier}")

    def _without_term(self, line: Line, holds: Callable[[str], bool]) -> Iterator[str]:
        for call in self._term_calls(line):
            terms = TermCall(self.source, call)
            for place, (start, end) in enumerate(terms.spans()):
                for cuts in item_cuts(self.text, start, end, holds):
                    if cuts != [(start, end)]:
                        yield self.cut(cuts)
                if len(terms.terms) > 1 and holds(self.text[start:end]):
                    yield terms.without_term(place)

    def _term_calls(self, line: Line) -> list[Template]:
        calls = find_templates(self.text, line.start, line.end)
        return [
            call
            for call in calls
            if RELATION_TEMPLATES.get(call.name) in SYNONYM_KINDS or _COLUMNS.fullmatch(call.name)
        ]

    @cached_property
    def _outline(self) -> EntryOutline:
        outline = Outliner(self.language).outline(self.text)
        return (outline.entries if outline else [])[self.index]

    @cached_property
    def _senses(self) -> list[SenseOutline]:
        return sense_outlines(self.text, self._outline.section)
