"""A page's wikitext as it is on the wiki now: its entries, its synonyms, and the text after an edit."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lexweave.feedback.edits import Listing
from lexweave.model import Entry, Kind, Page, Relation
from lexweave.wiktionary.edition import Context, Edition
from lexweave.wiktionary.edits import add_synonym, remove_synonym
from lexweave.wiktionary.patching.typed_words import typed_word

_KINDS = (Kind.SYNONYM, Kind.NEAR_SYNONYM)
_CONTEXT_LINES = 2


class _Wording(NamedTuple):
    """How an edition's edit summaries read. `near` is empty where it lists near-synonyms nowhere."""

    add: str
    near: str
    remove: str


_WORDINGS = {
    "en": _Wording("Add synonym [[{}]]", "", "Remove synonym [[{}]]"),
    "fr": _Wording("Ajout du synonyme [[{}]]", "Ajout du quasi-synonyme [[{}]]", "Retrait du synonyme [[{}]]"),
    "de": _Wording("Synonym [[{}]] ergänzt", "Sinnverwandtes Wort [[{}]] ergänzt", "Synonym [[{}]] entfernt"),
}


class Listed(NamedTuple):
    """A synonym that stands on the page."""

    word: str
    sense: str | None
    near: bool


class Change(NamedTuple):
    """An edit that an editor asks for. `entry` counts the page's entries from 0."""

    add: bool
    entry: int
    sense: str | None
    word: str
    near: bool


@dataclass(frozen=True)
class Markup:
    """The markup of one language in one edition."""

    edition: Edition
    language: str

    @property
    def has_near_synonyms(self) -> bool:
        """Whether the edition keeps words of similar meaning apart from synonyms."""
        return bool(self._wording.near)

    @property
    def _wording(self) -> _Wording:
        return _WORDINGS.get(self.edition.code, _WORDINGS["en"])

    def read(self, title: str, text: str) -> Page:
        """Read a page on its own. What a thesaurus page adds to it cannot be edited here, and is left out."""
        return self.edition.reader(self.language, Context()).read(title, text) or Page(title, title)

    def pairs(self, title: str, text: str) -> set[Listing]:
        """Give the synonyms that a text lists."""
        page = self.read(title, text)
        return {
            (self.edition.code, page.word, pos_of(entry), listed.word)
            for entry in page.entries
            for listed in (*listed_synonyms(entry), *_listed(page.relations, None))
        }

    def patch(self, title: str, text: str, change: Change) -> dict[str, object]:
        """Give the text after a change, with its diff and a summary that names the tool."""
        page = (self.edition, self.language, title, text, change.entry)
        near = change.near and self.has_near_synonyms
        if change.add:
            patched = add_synonym(*page, change.sense or "", change.word, near=near)
            summary = self._wording.near if near else self._wording.add
        else:
            patched = remove_synonym(*page, change.sense, change.word)
            summary = self._wording.remove
        return {
            "changed": patched != text,
            "text": patched,
            "summary": f"{summary.format(_as_written(change.word, patched))} (Lexweave)",
            "diff": [{"change": kind, "text": line} for kind, line in diff(text, patched)],
        }


def _as_written(word: str, text: str) -> str:
    """An edition may have put its own apostrophe in the word, and the summary should link to the same page."""
    word = typed_word(word)
    return next((form for form in (word, word.replace("'", "’"), word.replace("’", "'")) if form in text), word)


def pos_of(entry: Entry) -> str:
    """Name an entry's part of speech as a look-up does."""
    return entry.pos or entry.pos_label


def listed_synonyms(entry: Entry) -> list[Listed]:
    """Give an entry's synonyms, sense by sense, then those that name no sense."""
    places = [*((sense.relations, sense.number) for sense in entry.senses), (entry.relations, None)]
    return list(dict.fromkeys(listed for relations, number in places for listed in _listed(relations, number)))


def _listed(relations: list[Relation], sense: str | None) -> Iterator[Listed]:
    return (Listed(each.target, sense, each.kind is Kind.NEAR_SYNONYM) for each in relations if each.kind in _KINDS)


def diff(before: str, after: str) -> Iterator[tuple[str, str]]:
    """Give the changed lines with some context. The common ends are set aside first, since difflib is quadratic."""
    old, new = before.split("\n"), after.split("\n")
    head = _common(old, new)
    tail = _common(old[head:][::-1], new[head:][::-1])
    start, end = max(head - _CONTEXT_LINES, 0), max(tail - _CONTEXT_LINES, 0)
    lines = difflib.unified_diff(old[start : len(old) - end], new[start : len(new) - end], n=_CONTEXT_LINES)
    for line in list(lines)[3:]:  # after the two file names and the first "@@"
        kind = {"+": "added", "-": "removed", " ": "context", "@": "gap"}[line[0]]
        yield kind, "" if kind == "gap" else line[1:]


def _common(one: list[str], other: list[str]) -> int:
    differences = (index for index, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(differences, min(len(one), len(other)))
