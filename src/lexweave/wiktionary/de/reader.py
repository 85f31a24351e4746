"""A German page as entries."""

from lexweave.model import Entry, Page, Sense
from lexweave.wiktionary.de import headings, titles
from lexweave.wiktionary.de.outline import outline, parts_of_speech
from lexweave.wiktionary.de.relations import STYLE, read_relations
from lexweave.wiktionary.de.senses import read_forms, read_senses
from lexweave.wiktionary.de.templates import renderer
from lexweave.wiktionary.de.translations import read_translations
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.listed.numbers import Numbering
from lexweave.wiktionary.listed.outline import EntryOutline
from lexweave.wiktionary.listed.reader import ListReader
from lexweave.wiktionary.markup.blocks import Line, lines
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import find_templates

_KINDS = {name.lower(): kind for name, kind in headings.RELATIONS.items()}


class GermanReader(ListReader):
    """Reads one language of the German Wiktionary."""

    style = STYLE
    kinds = _KINDS

    def __init__(self, language: str, context: Context) -> None:
        super().__init__(language, context, titles.language_names(language), titles.subject)
        self._render = renderer(lambda name: self.diagnostics.unhandled(name))

    def read(self, title: str, text: str) -> Page | None:
        text = Source(text).text
        entries = [self._entry(title, text, found) for found in outline(text, self.names)]
        if not entries and any(f"Sprache|{name}}}" in text for name in self.names):
            self.diagnostics.warn("no-entry", title)
        return self.finish(Page(title, title, entries), text)

    def _entry(self, title: str, text: str, outlined: EntryOutline) -> Entry:
        labels = parts_of_speech(outlined.head.title)
        terms = [headings.PARTS_OF_SPEECH[label] for label in labels if label in headings.PARTS_OF_SPEECH]
        entry = Entry(
            labels[0] if labels else "",
            "properNoun" if "properNoun" in terms else terms[0] if terms else "",
            bool(labels) and headings.NOT_IN_DBNARY.isdisjoint(labels),
            self._senses(text, outlined),
        )
        if not entry.senses:
            self.diagnostics.warn("no-definition", title)
        numbering = Numbering(entry)
        for name, section in outlined.parts:
            if kind := headings.RELATIONS.get(name):
                block = text[section.body : section.end]
                found = read_relations(block, kind, self.context.redirects, self.warner(title))
                numbering.attach(self.follow_thesauri(title, block, found))
        read_translations(_translations(text, outlined), entry, numbering, self.warner(title))
        return entry

    def _senses(self, text: str, outlined: EntryOutline) -> list[Sense]:
        definitions: list[Line] = []
        features: list[Line] = []
        pointers = []
        for name, section in outlined.parts:
            if name in headings.DEFINITIONS:
                definitions += lines(text, section.body, section.end)
            elif name == headings.FEATURES:
                features += lines(text, section.body, section.end)
            elif name in headings.POINTERS:
                pointers += [call for call in find_templates(text, section.start, section.end) if call.name == name]
        senses = read_senses(definitions, self._render) or read_forms(features, pointers, self._render)
        self.complete_senses(senses)
        return senses


def _translations(text: str, outlined: EntryOutline) -> str:
    """Give the text from the heading of the translations, or from a table that lacks it, to the references."""
    last = outlined.parts[-1][1].end if outlined.parts else outlined.head.end
    headed = (section.body for name, section in outlined.parts if name == headings.TRANSLATIONS)
    start = next(headed, None) or text.find("\n{{Ü-", outlined.head.body, last)
    if start < 0:
        return ""
    ends = (section.start for name, section in outlined.parts if name in headings.END_MATTER and section.start > start)
    return text[start : next(ends, last)]
