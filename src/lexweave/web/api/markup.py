"""A page's wikitext as it is on the wiki now: its entries, its synonyms, and the text after an edit."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lexweave.feedback.edits import Pair
from lexweave.model import Entry, Kind, Page, Relation
from lexweave.wiktionary import edits
from lexweave.wiktionary.edition import Context, Edition
from lexweave.wiktionary.patching.typed_words import typed_word

SYNONYM_KINDS = (Kind.SYNONYM, Kind.NEAR_SYNONYM)
_CONTEXT_LINES = 2


class Listed(NamedTuple):
    """A synonym that stands on the page."""

    word: str
    sense: str | None
    near: bool


class Change(NamedTuple):
    """An edit that an editor asks for. docs/api.md describes the fields, under /api/patch."""

    add: bool
    entry: int
    sense: str | None
    gloss: str | None
    word: str
    near: bool
    labels: list[str]
    lists: list[str] | None


@dataclass(frozen=True)
class Markup:
    """The markup of one language in one edition."""

    edition: Edition
    language: str

    @property
    def has_near_synonyms(self) -> bool:
        """Whether the edition keeps words of similar meaning apart from synonyms."""
        return self.edition.editor().has_near_synonyms

    def read(self, title: str, text: str) -> Page:
        """Read a page on its own. What a thesaurus page adds to it cannot be edited here, and is left out."""
        return self.edition.reader(self.language, Context()).read(title, text) or Page(title, title)

    def pairs(self, title: str, text: str) -> set[Pair]:
        """Give the synonyms that a text lists."""
        page = self.read(title, text)
        on_page = [each.target for each in page.relations if each.kind in SYNONYM_KINDS]
        return {
            (page.word, pos_of(entry), word)
            for entry in page.entries
            for word in (*(listed.word for listed in listed_synonyms(entry)), *on_page)
        }

    def lists(self, title: str, text: str, change: Change) -> list[edits.WordList]:
        """Give the lists that an editor can choose between for a change."""
        page = (self.edition, self.language, title, text, change.entry)
        if change.add:
            near = change.near and self.has_near_synonyms
            return edits.lists_for_sense(*page, change.sense or "", near, gloss=change.gloss)
        return edits.lists_with(*page, change.sense, change.word, gloss=change.gloss)

    def patch(self, title: str, text: str, change: Change) -> dict[str, object]:
        """Give the text after a change, with its diff and a summary that names the tool."""
        page = (self.edition, self.language, title, text, change.entry)
        near, summaries = change.near and self.has_near_synonyms, self.edition.editor().summaries
        if change.add:
            into = None if change.lists is None else next(iter(change.lists), "")
            patched = edits.add_synonym(
                *page, change.sense or "", change.word, near, gloss=change.gloss, labels=change.labels, into=into
            )
            summary, words = summaries.near if near else summaries.add, edits.typed_words(self.edition, change.word)
        else:
            patched = edits.remove_synonym(*page, change.sense, change.word, gloss=change.gloss, lists=change.lists)
            summary, words = summaries.remove, [typed_word(change.word)]
        return {
            "changed": patched != text,
            "text": patched,
            "words": words,
            "summary": f"{summary.format(']], [['.join(words))} (Lexweave)",
            "diff": [{"change": kind, "text": line} for kind, line in diff(text, patched)],
        }


def pos_of(entry: Entry) -> str:
    """Name an entry's part of speech as a look-up does."""
    return entry.pos or entry.pos_label


def listed_synonyms(entry: Entry) -> dict[Listed, list[Relation]]:
    """Give an entry's synonyms, sense by sense, then those that name no sense, each with its mentions."""
    found: dict[Listed, list[Relation]] = {}
    for relations, number in [*((sense.relations, sense.number) for sense in entry.senses), (entry.relations, None)]:
        for each in relations:
            if each.kind in SYNONYM_KINDS:
                found.setdefault(Listed(each.target, number, each.kind is Kind.NEAR_SYNONYM), []).append(each)
    return found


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
