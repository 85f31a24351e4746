"""Thesaurus pages: the words they give to their own headword, and to entries that point at them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lexweave.model import Entry, Kind, Page, Relation
from lexweave.wiktionary.en.arguments import after_language
from lexweave.wiktionary.en.headings import OTHER_HEADINGS, PARTS_OF_SPEECH, RELATION_HEADINGS
from lexweave.wiktionary.en.lists import Lists
from lexweave.wiktionary.en.outline import Outliner
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.support import Support, thesaurus_word
from lexweave.wiktionary.markup.blocks import sections
from lexweave.wiktionary.markup.list_style import is_thesaurus
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import find_templates

MAX_FOLLOWED = 50_000  # relations that one page may take from the Thesaurus pages it points at
MAX_SENSES = 100  # of one Thesaurus page

_WORD = re.compile(r"\w{3,}")
_LANGUAGE_HEADING = re.compile(r"^==(?!=)(?! *(?:Noun|Verb|Adjective|Adverb|Synonyms))", re.MULTILINE)
_LIST = re.compile(r"\n(?:\*|\{\{(?:ws|col\w*)\s*\|)")
_SUBPAGES = ("/more", "/overflow", "/translations")
_SYNONYMS = (Kind.SYNONYM, Kind.NEAR_SYNONYM)


@dataclass(slots=True)
class _Group:
    """What a Thesaurus page lists for one sense."""

    pos: str  # "" if the page does not say
    hint: str
    relations: list[Relation] = field(default_factory=list)

    def has_synonym(self, title: str) -> bool:
        return any(relation.target == title and relation.kind in _SYNONYMS for relation in self.relations)


class Thesaurus:
    """The Thesaurus pages of one language."""

    def __init__(self, reading: Reading, lists: Lists, outliner: Outliner, support: Support) -> None:
        self._reading = reading
        self._lists = lists
        self._outliner = outliner
        self._support = support
        self._titles = support.thesaurus_titles(reading.language)

    def __contains__(self, word: str) -> bool:
        return word in self._titles

    def words(self) -> Iterable[str]:
        """Give the words that have a Thesaurus page, which may turn out to be in another language."""
        words = self._support.thesaurus_words(self._reading.language, self._outliner.headings)
        return sorted(word for word in words if not word.endswith(_SUBPAGES))

    def complete(self, page: Page) -> None:
        """Replace a page's pointers by the words they lead to, and add the rest of its own Thesaurus page."""
        following = _Following(self, page.title)
        for entry in page.entries:
            for sense in entry.senses:
                sense.relations = following.replace(sense.relations, entry.pos, sense.gloss)
            entry.relations = following.replace(entry.relations, entry.pos, "")
        page.relations = following.replace(page.relations, "", "")
        for code in following.warnings:
            self._reading.warn(code)
        for group in following.groups(page.title) or ():
            relations = _owner(page, group).relations
            relations += [
                replace(relation, hint=group.hint)
                for relation in group.relations
                if relation.target != page.title and id(relation) not in following.placed
            ]

    def word_of(self, title: str) -> str:
        """Give the word whose Thesaurus page a pointer means."""
        code, word = thesaurus_word(title)
        return word if code in ("", self._reading.language) else ""

    def groups(self, word: str) -> list[_Group] | None:
        """Read a word's Thesaurus page, if the dump has one."""
        title = self._titles.get(word)
        if title is None:
            return None
        text = Source(self._support.pages[title]).text
        stretches = self._outliner.stretches(text)
        if not stretches and not _LANGUAGE_HEADING.search(text) and self._reading.language == "en":
            stretches = [(0, len(text))]
        groups = [_Group("", "")]
        above: tuple[int, Kind] | None = None  # the level and kind of the list that a subheading would divide
        for section in (section for start, end in stretches for section in sections(text, start, end)):
            heading = section.title.capitalize()
            if above and section.level <= above[0]:
                above = None
            unheaded = Kind.RELATED if heading.startswith("{{ws topic") else Kind.SYNONYM  # a list with no heading
            kind = unheaded if _LIST.search(text, section.body, section.end) else None
            if heading in PARTS_OF_SPEECH:
                groups.append(_Group(PARTS_OF_SPEECH[heading], ""))
            elif heading.startswith(("{{ws sense", "{{ws topic", "Sense:")):
                calls = find_templates(section.title)
                hint = " ".join(after_language(calls[0])[:1]) if calls else section.title.partition(":")[2]
                groups.append(_Group(groups[-1].pos, self._reading.text(hint)[:MAX_NOTE]))
            elif kind := RELATION_HEADINGS.get(heading):
                above = section.level, kind
            elif above and heading not in OTHER_HEADINGS:
                kind = above[1]
            if kind:
                listed = self._lists.section(text, section, kind)
                groups[-1].relations += [
                    replace(r, hint_numbers="", thesaurus=title) for r in listed if not is_thesaurus(r.target)
                ]
        groups = [group for group in groups if group.relations]
        if len(groups) > MAX_SENSES:
            self._reading.warn("thesaurus-limit")
        return groups[:MAX_SENSES]


class _Following:
    """Follows the pointers of one page."""

    def __init__(self, thesaurus: Thesaurus, title: str) -> None:
        self._thesaurus = thesaurus
        self._title = title
        self._groups: dict[str, list[_Group] | None] = {}
        self._allowance = MAX_FOLLOWED
        self.placed: set[int] = set()  # the identities of the relations that have been copied
        self.warnings: list[str] = []

    def groups(self, word: str) -> list[_Group] | None:
        if word not in self._groups:
            self._groups[word] = self._thesaurus.groups(word)
        return self._groups[word]

    def replace(self, relations: list[Relation], pos: str, gloss: str) -> list[Relation]:
        kept = [relation for relation in relations if not is_thesaurus(relation.target)]
        if len(kept) == len(relations):
            return relations
        seen = {(relation.kind, relation.target, relation.hint, relation.hint_numbers) for relation in kept}
        for pointer in relations:
            for relation in self._follow(pointer, pos, gloss) if is_thesaurus(pointer.target) else ():
                key = relation.kind, relation.target, relation.hint, relation.hint_numbers
                if key not in seen and relation.target != self._title:
                    seen.add(key)
                    kept.append(relation)
        return kept

    def _follow(self, pointer: Relation, pos: str, gloss: str) -> list[Relation]:
        word = self._thesaurus.word_of(pointer.target)
        groups = self.groups(word)
        if groups is None or self._allowance < 0:
            self.warnings.append("thesaurus-missing" if groups is None else "thesaurus-limit")
            return []
        self._allowance -= sum(len(group.relations) for group in groups)
        found = []
        for group in self._meant(groups, pos, f"{pointer.target_id} {pointer.hint} {gloss[:MAX_NOTE]}"):
            # A page about this very sense gives its list of that kind; any other gives its synonyms.
            same_sense = pointer.kind in _SYNONYMS or word == self._title or group.has_synonym(self._title)
            wanted = (pointer.kind,) if same_sense else (Kind.SYNONYM,)
            for relation in group.relations:
                if relation.kind in (_SYNONYMS if pointer.kind in _SYNONYMS else wanted):
                    self.placed.add(id(relation))
                    kind = relation.kind if pointer.kind is Kind.SYNONYM else pointer.kind
                    found.append(replace(relation, kind=kind, hint=pointer.hint, hint_numbers=pointer.hint_numbers))
        return found

    def _meant(self, groups: list[_Group], pos: str, description: str) -> list[_Group]:
        """Choose the senses that a pointer means: by part of speech, by listing this word, then by wording."""
        groups = [group for group in groups if not pos or group.pos in (pos, "")]
        if len(groups) < 2:
            return groups
        groups = [group for group in groups if group.has_synonym(self._title)] or groups
        scores = [_overlap(group.hint, description) for group in groups]
        best = max(scores)
        return [group for group, score in zip(groups, scores, strict=True) if score == best]


def _overlap(first: str, second: str) -> int:
    return len(set(_WORD.findall(first.lower())) & set(_WORD.findall(second.lower())))


def _owner(page: Page, group: _Group) -> Entry | Page:
    """Give the entry that a sense of the word's own Thesaurus page belongs to, or else the page."""
    entries = [entry for entry in page.entries if group.pos in (entry.pos, "")]
    if len(entries) < 2:
        return entries[0] if entries else page
    return max(entries, key=lambda entry: _overlap(group.hint, " ".join(sense.gloss for sense in entry.senses)))
