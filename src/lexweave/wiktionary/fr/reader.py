"""A French page as entries."""

import re

from lexweave.model import Entry, FormKind, Page, Relation
from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.fr import headings, titles
from lexweave.wiktionary.fr.etymology import add_etymology
from lexweave.wiktionary.fr.head import read_head
from lexweave.wiktionary.fr.labels import subject_fields
from lexweave.wiktionary.fr.outline import Outline, outline, read_heading
from lexweave.wiktionary.fr.relations import STYLE, read_relations
from lexweave.wiktionary.fr.senses import read_senses
from lexweave.wiktionary.fr.sounds import add_sounds
from lexweave.wiktionary.fr.templates import renderer
from lexweave.wiktionary.fr.translations import read_translations
from lexweave.wiktionary.listed.languages import language_name
from lexweave.wiktionary.listed.outline import EntryOutline
from lexweave.wiktionary.listed.reader import WIKIDATA, ListReader
from lexweave.wiktionary.listed.support import topic_name
from lexweave.wiktionary.markup.blocks import Section, lines
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.markup.source import Source

_UNSUPPORTED_TITLE = "Titres non pris en charge/"
_WRAPPED_BREAK = re.compile(r"<br *\n */?>|&lt;br\s*/?(?:>|&gt;)")  # how editors wrap a line of a quotation
_HEADWORD = re.compile(r"\n'''(.+?)'''")


class FrenchReader(ListReader):
    """Reads one language of the French Wiktionary."""

    style = STYLE
    kinds = headings.RELATIONS

    def __init__(self, language: str, context: Context) -> None:
        super().__init__(language, context, (language_name(language, "fr"),), titles.subject)
        self._render = renderer(language, self.unhandled, self.unused)

    def read(self, title: str, text: str) -> Page | None:
        text = Source(text).text
        if "br" in text:
            text = _WRAPPED_BREAK.sub("<br>", text)
        found = outline(text, self.language)
        page = Page(title, title, [self._entry(title, text, entry) for entry in found.entries])
        for name, section in found.preamble:
            page.relations += self._relations(title, text, name, section)
        if found.entries:
            self._read_shared_sections(page, text, found)
            self._categorize(page, text, found)
            if title.startswith(_UNSUPPORTED_TITLE) and (word := _HEADWORD.search(text, found.entries[0].head.body)):
                page.word = self._render.text(word[1]) or title
        elif found.stretches:
            self.diagnostics.warn("no-entry", title)
        return self.finish(page, text)

    def topic_parents(self) -> dict[str, set[str]]:
        """Add the subject fields of `{{lexique}}`, whose category pages get their parents from a data module."""
        parents = super().topic_parents()
        for field, above in self.context.once(_fields).items():
            parents[field] = parents[field] | above if field in parents else above
        return parents

    def _entry(self, title: str, text: str, outlined: EntryOutline) -> Entry:
        heading = read_heading(outlined.head.title)
        name = heading.name
        if name not in headings.PARTS_OF_SPEECH:
            self.diagnostics.warn("unknown-part-of-speech", title)
        head = lines(text, outlined.head.body, outlined.head.end)
        form = (
            FormKind.INFLECTION if heading.inflected else FormKind.VARIANT if name in headings.VARIANT_PARTS else None
        )
        entry = Entry(
            headings.DBNARY_LABELS.get(name, name),
            headings.PARTS_OF_SPEECH.get(name, ""),
            name in headings.DBNARY_PARTS and not heading.inflected,
            read_senses(head, self.language, self._render, form),
        )
        read_head(entry, title, head, heading.inflected, self.unhandled)
        if not entry.senses:
            self.diagnostics.warn("no-definition", title)
        self.complete_senses(entry.senses)
        numbering = Numbering(entry)
        for part, section in outlined.parts:
            if part in headings.TRANSLATIONS:
                body = text[section.body : section.end]
                read_translations(body, entry, numbering, self.warner(title))
            elif part not in headings.UNLISTED:
                numbering.attach(self._relations(title, text, part, section))
        return entry

    def _read_shared_sections(self, page: Page, text: str, found: Outline) -> None:
        """A section is that of all the language's entries, unless its level puts it below one."""
        entries = [
            (read_heading(part.head.title), entry) for part, entry in zip(found.entries, page.entries, strict=True)
        ]
        sections = [(name, section, entries) for name, section in found.preamble]
        for outlined, own in zip(found.entries, entries, strict=True):
            level = outlined.head.level
            sections += [(name, part, [own] if part.level > level else entries) for name, part in outlined.parts]
        for name, section, owners in sections:
            if name in headings.ETYMOLOGY:
                add_etymology(owners, page.title, self.language, lines(text, section.body, section.end), self._render)
            elif name in headings.PRONUNCIATION:
                add_sounds([entry for _, entry in owners], page.title, lines(text, section.body, section.end))
            elif name in headings.SEE_ALSO and (item := WIKIDATA.search(text, section.body, section.end)):
                senses = [sense for heading, entry in owners if not heading.inflected for sense in entry.senses]
                if len(senses) == 1:
                    senses[0].wikidata = item[1]

    def _relations(self, title: str, text: str, name: str, section: Section) -> list[Relation]:
        if kind := headings.RELATIONS.get(name):
            body = text[section.body : section.end]
            found = read_relations(body, kind, self.context.redirects, lambda name: self.unread(title, name))
            return self.follow_thesauri(title, body, found)
        if name not in headings.UNLISTED:
            self.diagnostics.warn("misplaced-section" if name in headings.TRANSLATIONS else "unknown-section", title)
        return []

    def _categorize(self, page: Page, text: str, found: Outline) -> None:
        """A page's categories name no sense, so they count only where there is just one."""
        if len(page.entries) == 1 and len(senses := page.entries[0].senses) == 1:
            stretch = text[found.stretches[0].start : found.stretches[-1].end]
            if "atégorie:" in stretch:
                senses[0].topics = tuple(dict.fromkeys([*senses[0].topics, *self.categories_in(stretch)]))


def _fields(context: Context) -> dict[str, set[str]]:
    fields: dict[str, set[str]] = {}
    for field, above in subject_fields(context.support.get(titles.FIELDS_MODULE, "")):
        fields.setdefault(topic_name(field), set()).update(map(topic_name, above))
    return fields
