"""The records of one word in one language as a page of the model."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter

from lexweave.diagnostics import Diagnostics
from lexweave.model import (
    Countability,
    Entry,
    Feature,
    FormKind,
    Page,
    Relation,
    Sense,
    Translation,
    TranslationTable,
)
from lexweave.wiktextract import tags
from lexweave.wiktextract.etymology import etymology_text, etymons
from lexweave.wiktextract.forms import add_forms, read_sounds
from lexweave.wiktextract.records import Index, Item, Lists, Record, Tags
from lexweave.wiktextract.senses import read_senses
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.markup.sense_numbers import Numbering

_HEADING = re.compile(r"[^,(]*?(?=\s*+(?:\d*+$|[,(]))")
_SHORT_NUMBER = re.compile(r"(?<![\d.])(\d++\.)\d++((?: ?[-–,] ?\d++(?![.\d]))++)")  # "1.2-4" ends at 1.4
_LISTS = attrgetter(*tags.LISTS)
_WITH_GENDER = ("noun", "name")


class PageReader:
    """Reads the pages of one edition."""

    def __init__(self, edition: str, redirects: Mapping[str, str], diagnostics: Diagnostics) -> None:
        self._edition = EDITIONS.get(edition)
        self._delimited = edition == "en"  # as DBnary writes transcriptions
        self._kinds = list((tags.LISTS | tags.OTHER_LISTS.get(edition, {})).values())
        self._redirects, self._diagnostics = redirects, diagnostics
        self._title = ""

    def read(self, title: str, records: list[Record]) -> Page | None:
        """Make an entry of each record. One that only holds a thesaurus page gives its words to the page."""
        self._title = title
        page = Page(title, records[0].word)
        for record in records:
            entry = self._entry(record)
            if record.source == "thesaurus" and not any(sense.gloss for sense in entry.senses):
                page.relations += entry.relations + [found for sense in entry.senses for found in sense.relations]
            else:
                page.entries.append(entry)
        return page if page.entries or page.relations else None

    def _warn(self, code: str) -> None:
        self._diagnostics.warn(code, self._title)

    def _entry(self, record: Record) -> Entry:
        senses, listed = read_senses(record)
        if record.redirects and not any(sense.gloss for sense in senses):
            senses, listed = [Sense("1", "", form_of=(FormKind.VARIANT, record.redirects[0]))], []
            senses[0].more_lemmas = record.redirects[1:]
        elif not senses:
            self._warn("no-definition")
        entry = self._headed(record, senses)
        numbering = Numbering(entry)
        translations = record.translations
        if any(lists := _LISTS(record)):
            numbering.attach(self._relations(lists))
        for meaning, sense in zip(record.senses, listed, strict=False):
            if any(lists := _LISTS(meaning)):
                self._place(entry, numbering, None if meaning.id else sense, lists)
            translations += meaning.translations
            if sense.form_of:
                sense.form_of = sense.form_of[0], self._redirects.get(sense.form_of[1], sense.form_of[1])
        if translations:
            entry.tables = self._tables(translations, numbering)
        if record.forms:
            add_forms(entry, record, self._warn)
        if record.sounds:
            entry.pronunciations = read_sounds(record, self._delimited)
        if record.etymology_text or record.etymology_texts:
            entry.etymology = etymology_text(record)
        if record.etymology_templates:
            entry.etymons = etymons(record)
        return entry

    def _headed(self, record: Record, senses: list[Sense]) -> Entry:
        """Gender and countability are tags of the record, or in some editions of each of its senses."""
        pos, heading = tags.PARTS_OF_SPEECH.get(record.pos) or ("", record.pos.replace("_", " ").capitalize())
        heading = _heading(record.pos_title) or heading
        label, in_dbnary = self._edition.entry_label(heading) if self._edition else (heading, True)
        entry = Entry(label, pos, in_dbnary and not record.redirects, senses)
        if record.pos in _WITH_GENDER:
            owners: list[Lists] = [record, *(meaning for meaning in record.senses if not _is_inflection(meaning))]
            written = dict.fromkeys(tag for owner in owners for tag in owner.tags)
            entry.genders = tuple(Feature(tag) for tag in written if tag in tags.GENDERS)
            entry.countability = tuple(Countability(tag) for tag in written if tag in Countability)
        return entry

    def _relations(self, lists: Iterable[tuple[Item, ...]]) -> list[Relation]:
        redirect = self._redirects.get
        found = []
        for kind, items in zip(self._kinds, lists, strict=True):
            for item in items:
                if not item.word:
                    self._diagnostics.empty_item()
                if item.word in ("", self._title):  # a thesaurus page lists the word itself
                    continue
                thesaurus = item.source if item.source.startswith("Thesaurus:") else ""
                numbers, notes = _numbers(item.sense_index), item.tags + item.raw_tags
                found.append(
                    Relation(kind, redirect(item.word, item.word), item.sense, numbers, notes, "", "", thesaurus)
                )
        return found

    def _place(
        self, entry: Entry, numbering: Numbering, sense: Sense | None, lists: tuple[tuple[Item, ...], ...]
    ) -> None:
        """Put a sense's words on it, but for those that post-processing moved there by a guess."""
        if sense:
            sense.relations += self._relations(tuple(item for item in items if not item.weights) for items in lists)
            lists = tuple(tuple(item for item in items if item.weights) for items in lists)
        numbering.attach(self._relations(lists))

    def _tables(self, items: tuple[Item, ...], numbering: Numbering) -> list[TranslationTable]:
        tables: dict[tuple[str, Index], list[Translation]] = {}
        heading, found = None, []
        for item in items:
            if (tag := language_of(item.lang_code or item.code)) is None:
                self._warn("unknown-language")
            elif item.word:
                if heading != (item.sense, item.sense_index):
                    found = tables.setdefault(heading := (item.sense, item.sense_index), [])
                usage = _usage(item.tags + item.raw_tags) if item.tags or item.raw_tags else ""
                found.append(Translation(tag, item.word, usage))
            else:
                self._diagnostics.empty_item()
        return [
            TranslationTable(gloss, tuple(sense.number for sense in numbering.senses(_numbers(index))), found)
            for (gloss, index), found in tables.items()
        ]


@lru_cache(maxsize=20_000)
def language_of(code: str) -> str | None:
    """Give the BCP 47 tag for a wiki's code, or None where it names no language."""
    return None if code == "unknown" else wiki_language_tag(code)


def _is_inflection(meaning: Lists) -> bool:
    return bool(meaning.form_of) and tags.DERIVATIVES.isdisjoint(meaning.tags)


@lru_cache(maxsize=4096)
def _heading(title: str) -> str:
    """Give "Nom commun" for "Nom commun 2"."""
    match = _HEADING.match(title[:200])
    return match[0] if match else ""


@lru_cache(maxsize=4096)
def _numbers(index: Index) -> str:
    def spelled_out(match: re.Match[str]) -> str:
        return match[0].removesuffix(match[2]) + re.sub(r"\d+", lambda digits: match[1] + digits[0], match[2])

    return _SHORT_NUMBER.sub(spelled_out, str(index or "")[:200])


@lru_cache(maxsize=4096)
def _usage(written: Tags) -> str:
    return ", ".join(tags.GENDERS.get(tag, tag) for tag in written)
