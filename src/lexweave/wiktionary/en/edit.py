"""Synonyms in English entries: `#: {{syn|en|word}}` under the sense, or a Synonyms section where there is one sense."""

import re
from collections.abc import Iterator
from functools import cached_property

from lexweave.diagnostics import Diagnostics
from lexweave.model import Entry, Kind, Sense
from lexweave.wiktionary.en.headings import RELATION_HEADINGS, RELATION_TEMPLATES
from lexweave.wiktionary.en.lists import COLUMNS, SEE_THESAURUS, Lists
from lexweave.wiktionary.en.outline import EntryOutline, Outliner, SenseOutline, sense_outlines
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.rules import LINKS
from lexweave.wiktionary.en.term_calls import TermCall
from lexweave.wiktionary.markup.blocks import Line, Section, lines
from lexweave.wiktionary.markup.list_lines import ListLine
from lexweave.wiktionary.markup.list_style import Scope
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import Template, find_templates
from lexweave.wiktionary.patching.cuts import word_cuts
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Addition, Editor, Summaries

_TEMPLATES = {Kind.SYNONYM: "syn", Kind.NEAR_SYNONYM: "nearsyn"}


class EnglishEditor(Editor):
    """Edits an entry of the English Wiktionary."""

    apostrophe = "'"
    summaries = Summaries("Add synonym [[{}]]", "Add near-synonym [[{}]]", "Remove synonym [[{}]]")
    box = re.compile(r"\{\{(?:\w+-)?top\d?[|}].*\n\{\{(?:\w+-)?bottom\d?[|}]")
    has_near_synonyms = False

    def __init__(self, source: Source, language: str, index: int, entry: Entry) -> None:
        super().__init__(source, language, index, entry)
        self.style = self._lists = Lists(Reading(language, {}, Diagnostics))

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
        outlines = [outline for outline in self._senses if sense is None or outline.number == sense.number]
        for outline in outlines:
            for line in outline.relation_lines:
                yield from self._without_term(line, word)
                for cuts in self.line_cuts(line, word):
                    yield self.cut(cuts) if cuts else self.without_lines(line, line)
            yield from self._without_term(outline.line, word)
        for section in self.synonym_sections():
            for line in lines(self.text, section.body, section.end):
                yield from self._without_term(line, word)
        yield from super().removals(sense, word)

    def _additions_to_section(self, section: Section, addition: Addition, term: str) -> Iterator[str]:
        listed = lines(self.text, section.body, section.end)
        for line in listed:
            for call in self._term_calls(line):
                yield TermCall(self.source, call).with_term(term)
        if bullets := [line for line in listed if line.marker.startswith("*")]:
            qualifier = f" {{{{q|{'|'.join(addition.labels)}}}}}" if addition.labels else ""
            yield self.insert(bullets[-1].end, f"\n* {{{{l|{self.language}|{addition.word}}}}}{qualifier}")

    def _without_term(self, line: Line, word: str) -> Iterator[str]:
        listing = self._term_calls(line)
        for call in listing + [call for call in find_templates(self.text, line.start, line.end) if call.name in LINKS]:
            terms = TermCall(self.source, call)
            for place, (start, end) in enumerate(terms.spans()):
                listed = [found.target for found in self._lists.term(self.text[start:end].strip(), Kind.SYNONYM)]
                if listed == [word] and len(terms.terms) > 1 and call in listing:
                    yield terms.without_term(place)
                elif word in listed and len(listed) > 1:
                    inside = ListLine(self.style, Kind.SYNONYM, self.text, Scope(), spans=True)
                    items = inside.read(start, end, unlinked=True).items
                    yield from map(self.cut, filter(None, word_cuts(self.text, items, word, self.style.wording)))

    def _term_calls(self, line: Line) -> list[Template]:
        calls = find_templates(self.text, line.start, line.end)
        return [
            call
            for call in calls
            if (RELATION_TEMPLATES.get(call.name) in SYNONYM_KINDS or COLUMNS.fullmatch(call.name))
            and call.name not in SEE_THESAURUS
        ]

    @cached_property
    def _outline(self) -> EntryOutline:
        outline = Outliner(self.language).outline(self.text)
        return (outline.entries if outline else [])[self.index]

    @cached_property
    def _senses(self) -> list[SenseOutline]:
        return sense_outlines(self.text, self._outline.section)
