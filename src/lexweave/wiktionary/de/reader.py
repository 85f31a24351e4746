"""A German page as entries."""

import re

from lexweave.model import Entry, Page, Sense
from lexweave.wiktionary.de import headings, titles
from lexweave.wiktionary.de.etymology import add_etymology
from lexweave.wiktionary.de.examples import Examples
from lexweave.wiktionary.de.forms import is_table, read_cells
from lexweave.wiktionary.de.outline import outline, parts_of_speech
from lexweave.wiktionary.de.relations import STYLE, read_relations
from lexweave.wiktionary.de.senses import read_forms, read_senses
from lexweave.wiktionary.de.sounds import add_sounds
from lexweave.wiktionary.de.templates import renderer
from lexweave.wiktionary.de.translations import read_translations
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.listed.outline import EntryOutline
from lexweave.wiktionary.listed.reader import WIKIDATA, ListReader
from lexweave.wiktionary.markup.blocks import Line, lines
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import find_templates

_GENDER = re.compile(r"(?:\{\{|, '')([mfnu]{1,3})\.?(?:\}\}|'')")
_KINDS = {name.lower(): kind for name, kind in headings.RELATIONS.items()}


class GermanReader(ListReader):
    """Reads one language of the German Wiktionary."""

    style = STYLE
    kinds = _KINDS

    def __init__(self, language: str, context: Context) -> None:
        super().__init__(language, context, titles.language_names(language), titles.subject)
        self._render = renderer(self.unhandled, self.unused)

    def read(self, title: str, text: str) -> Page | None:
        source = Source(text)
        text = source.text
        examples = Examples(source, self._render, self.language != "de", self.warner(title))
        entries = [self._entry(title, text, found, examples) for found in outline(text, self.names)]
        if not entries and any(f"Sprache|{name}}}" in text for name in self.names):
            self.diagnostics.warn("no-entry", title)
        return self.finish(Page(title, title, entries), text)

    def _entry(self, title: str, text: str, outlined: EntryOutline, examples: Examples) -> Entry:
        labels = parts_of_speech(outlined.head.title)
        terms = [headings.PARTS_OF_SPEECH[label] for label in labels if label in headings.PARTS_OF_SPEECH]
        entry = Entry(
            labels[0] if labels else "",
            "properNoun" if "properNoun" in terms else terms[0] if terms else "",
            bool(labels) and headings.NOT_IN_DBNARY.isdisjoint(labels),
            self._senses(text, outlined),
        )
        theirs = (headings.DBNARY_TERMS.get(label) or headings.PARTS_OF_SPEECH.get(label) for label in labels)
        entry.more_pos = tuple(term for term in dict.fromkeys(theirs) if term and term != entry.pos)
        self._read_grammar(entry, title, text, outlined)
        if not entry.senses:
            self.diagnostics.warn("no-definition", title)
        numbering = Numbering(entry)
        for name, section in outlined.parts:
            if kind := headings.RELATIONS.get(name):
                block = text[section.body : section.end]
                found = read_relations(block, kind, self.context.redirects, lambda name: self.unread(title, name))
                numbering.attach(self.follow_thesauri(title, block, found))
            elif name == headings.PRONUNCIATION:
                add_sounds(entry, text[section.body : section.end])
            elif name == headings.ETYMOLOGY:
                add_etymology(entry, title, self.language, lines(text, section.body, section.end), self._render)
            elif name in headings.EXAMPLES:
                examples.add(entry, numbering, lines(text, section.body, section.end))
            elif name == headings.REFERENCES and "ikidata" in (block := text[section.body : section.end]):
                _add_items(entry, numbering, block)
        read_translations(_translations(text, outlined), entry, numbering, self.warner(title))
        return entry

    def _read_grammar(self, entry: Entry, title: str, text: str, outlined: EntryOutline) -> None:
        """Read the tables of forms, and the gender from the heading or else from them."""
        letters = "".join(_GENDER.findall(outlined.head.title))
        in_tables = ""
        for name, section in outlined.parts:
            for call in find_templates(text, section.start, section.end)[:1] if is_table(name) else ():
                forms = read_cells(call, title)
                entry.forms += forms
                in_tables += "".join(value[:1] for key, value in call.named.items() if key.startswith("Genus"))
                if not forms:
                    self.unhandled(name)
        genders = (headings.GENDERS.get(letter) for letter in letters or in_tables)
        entry.genders = tuple(gender for gender in dict.fromkeys(genders) if gender)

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


def _add_items(entry: Entry, numbering: Numbering, block: str) -> None:
    """A reference to Wikidata names a sense by its number."""
    for line in block.split("\n"):
        if item := WIKIDATA.search(line):
            senses = numbering.senses(line.partition("]")[0].partition("[")[2]) or entry.senses
            if len(senses) == 1:
                senses[0].wikidata = item[1]


def _translations(text: str, outlined: EntryOutline) -> str:
    """Give the text from the heading of the translations, or from a table that lacks it, to the references."""
    last = outlined.parts[-1][1].end if outlined.parts else outlined.head.end
    headed = (section.body for name, section in outlined.parts if name == headings.TRANSLATIONS)
    start = next(headed, None) or text.find("\n{{Ü-", outlined.head.body, last)
    if start < 0:
        return ""
    ends = (section.start for name, section in outlined.parts if name in headings.END_MATTER and section.start > start)
    return text[start : next(ends, last)]
