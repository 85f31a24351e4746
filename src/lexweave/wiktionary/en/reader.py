"""A page of the English Wiktionary as the model's `Page`."""

from collections.abc import Iterable
from functools import lru_cache

from lexweave.model import Entry, Page, Topic
from lexweave.wiktionary.edition import Context, Reader
from lexweave.wiktionary.en.etymologies import Etymology
from lexweave.wiktionary.en.head_lines import read_head_line
from lexweave.wiktionary.en.headings import PARTS_OF_SPEECH, RELATION_HEADINGS
from lexweave.wiktionary.en.lists import Lists
from lexweave.wiktionary.en.outline import EntryOutline, Outline, Outliner, sense_outlines
from lexweave.wiktionary.en.page_rules import PageRules
from lexweave.wiktionary.en.pronunciations import pronounce, read_pronunciations
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.senses import Senses
from lexweave.wiktionary.en.subpages import POINTER, subpage_sections
from lexweave.wiktionary.en.support import Support
from lexweave.wiktionary.en.thesaurus import Thesaurus
from lexweave.wiktionary.en.titled_sections import TABLE
from lexweave.wiktionary.en.titles import TRANSLATIONS_SUFFIX, main_title, word_of
from lexweave.wiktionary.en.topics import Topics
from lexweave.wiktionary.en.translations import Translations
from lexweave.wiktionary.markup.blocks import Section
from lexweave.wiktionary.markup.sense_numbers import Numbering, leading_numbers
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import find_templates


class EnglishReader(Reader):
    """Reads one language's entries, with what the dump's Thesaurus pages and subpages add to them."""

    def __init__(self, language: str, context: Context) -> None:
        super().__init__(language, context)
        support = self._support = context.once(Support)
        self._outliner = Outliner(language)
        self._reading = Reading(language, context.redirects, lambda: self.diagnostics)
        self._lists = Lists(self._reading)
        self._topics = Topics(language, support.topics)
        self._senses = Senses(self._reading, self._lists, self._topics)
        self._page_rules = PageRules(self._reading, context.support, self._senses.gloss)
        self._translations = Translations(self._reading)
        self._thesaurus = Thesaurus(self._reading, self._lists, self._outliner, support)

    def read(self, title: str, text: str) -> Page | None:
        if title.endswith(TRANSLATIONS_SUFFIX):
            return None
        title = self._reading.title = main_title(title)
        text, unclosed = _readable(text)
        if unclosed:
            self._reading.warn("unclosed-template")
        page = Page(title, word_of(title), [], [])
        if outline := self._outliner.outline(text):
            self._read_outline(page, text, outline)
        if self._reading.points_at_thesaurus or title in self._thesaurus:
            self._thesaurus.complete(page)
            self._reading.points_at_thesaurus = False
        return page if page.entries or page.relations else None

    def topics(self) -> list[Topic]:
        return self._support.topics.hierarchy(self.language)

    def thesaurus_titles(self) -> Iterable[str]:
        return self._thesaurus.words()

    def _read_outline(self, page: Page, text: str, outline: Outline) -> None:
        self._page_rules.turn_to(text, outline)
        entries = page.entries = [self._entry(text, entry, page.word) for entry in outline.entries]
        for _ in outline.unknown:
            self._reading.warn("unknown-section")
        if not entries:
            self._reading.warn("no-part-of-speech")
            return
        self._add_shared_sections(entries, text, outline)
        for section in outline.sections:
            if kind := RELATION_HEADINGS.get(section.title):
                page.relations += self._lists.section(text, section, kind)
            else:
                self._add_section(entries[0], text, section)
        if self.language == "en" and page.title + TRANSLATIONS_SUFFIX in self.context.support:
            subpage = self.context.support[page.title + TRANSLATIONS_SUFFIX]
            for index, body in subpage_sections(self._outliner, subpage, text, outline):
                self._translations.read(body, entries[index])
        elif text.find(POINTER, outline.start, outline.end) >= 0:
            self._reading.warn("translation-subpage-missing")
        for entry in entries:
            if entry.relations or entry.tables:
                _follow_sense_numbers(entry)
        if len(entries) == 1 and len(entries[0].senses) == 1:  # only then is it plain which sense a category is for
            self._topics.categorize(entries[0].senses[0], text[outline.start : outline.end])

    def _entry(self, text: str, outline: EntryOutline, word: str) -> Entry:
        heading = outline.section
        label = "" if heading.title == "Definitions" else heading.title
        entry = Entry(label, PARTS_OF_SPEECH.get(heading.title, ""), outline.in_dbnary, [], [], [])
        senses = sense_outlines(text, heading)
        head = find_templates(text, heading.body, senses[0].line.start if senses else heading.end)
        read_head_line(self._reading, head, word, entry)
        labels = self._senses.headword_labels(head)
        entry.senses = [self._senses.read(sense, labels) for sense in senses]
        if not senses:
            self._reading.warn("no-definition")
        if heading.title not in PARTS_OF_SPEECH:
            self._reading.warn("unknown-part-of-speech")
        if text.find(TABLE, heading.body, heading.end) >= 0:  # a table that lacks its heading
            self._add_section(entry, text, heading)
        for section in outline.sections:
            self._add_section(entry, text, section)
        return entry

    def _add_shared_sections(self, entries: list[Entry], text: str, outline: Outline) -> None:
        """Read each etymology and pronunciation once, for all the entries that it holds for."""
        origin, etymology = None, None
        for entry, outlined in zip(entries, outline.entries, strict=True):
            if outlined.origin:
                if not etymology or outlined.origin is not origin:
                    origin, etymology = outlined.origin, Etymology(self._reading, text, outlined.origin)
                entry.etymology, entry.etymons = etymology.text, etymology.etymons
        for section, places in outline.pronunciations:
            pronounce(entries[places.start : places.stop], read_pronunciations(self._reading, text, section))

    def _add_section(self, entry: Entry, text: str, section: Section) -> None:
        if kind := RELATION_HEADINGS.get(section.title):
            entry.relations += self._lists.section(text, section, kind)
        else:
            self._translations.read(text[section.body : section.end], entry)


@lru_cache(maxsize=1)  # the readers of a page's languages come one after the other
def _readable(original: str) -> tuple[str, bool]:
    """Give a page's `Source.text`, and whether it leaves a call open."""
    text = Source(original).text
    return text, text.count("{{") > text.count("}}")


def _follow_sense_numbers(entry: Entry) -> None:
    """Move relations onto the senses that their hints name by number, and note the numbers of tables."""
    numbering = Numbering(entry)
    for table in entry.tables:
        if not table.numbers and (written := leading_numbers(table.gloss)):
            table.numbers = tuple(sense.number for sense in numbering.senses(written))
    relations, entry.relations = entry.relations, []
    numbering.attach(relations)
