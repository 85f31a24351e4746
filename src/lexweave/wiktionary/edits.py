"""Add and remove a synonym in a page's wikitext.

Each edition proposes changes in its own convention. A change is made only if the extractor, reading the page again,
finds exactly the synonym that was asked for added or gone, and everything else as it was.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lexweave.errors import EditRefusedError
from lexweave.model import Entry, Kind, Page, Relation, Sense
from lexweave.wiktionary.de.edit import GermanEditor
from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.en.edit import EnglishEditor
from lexweave.wiktionary.fr.edit import FrenchEditor
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Editor
from lexweave.wiktionary.patching.words import linkable_word, typed_word

MAX_PAGE_BYTES = 2 * 1024 * 1024  # MediaWiki's limit
MAX_PROPOSALS = 60  # that are read for one change
MAX_MENTIONS = 20  # of one word under one sense

_EDITORS: dict[str, type[Editor]] = {"en": EnglishEditor, "fr": FrenchEditor, "de": GermanEditor}
_NAMED_FOOTNOTE = re.compile(r"<ref\s+name\s*=\s*[\"']?([^<>\"'/]*?)[\"']?\s*(/>|></ref>|>)")


def add_synonym(
    edition: Edition, language: str, title: str, text: str, entry: int, sense: str, word: str, near: bool = False
) -> str:
    """Give the page's text with a synonym, or a near-synonym, on one sense. One that is there changes nothing.

    `entry` is an index into `Page.entries` as read from this text, and `sense` is a `Sense.number`.

    Raises:
        EditRefusedError: if the word holds markup, or if it cannot be added so that removing it restores the text.
    """
    word = linkable_word(word, _EDITORS[edition.code].apostrophe)
    before = _State.read(edition, language, title, text, entry)
    if word in (title, before.page.word):
        raise EditRefusedError(f"“{word}” is this page's own word; add another.")
    target, kind = before.sense(sense), Kind.NEAR_SYNONYM if near else Kind.SYNONYM
    if before.mentions(sense, word):
        return text
    for after in before.outcomes(before.editor.additions(target, word, kind)):
        gained = list((after.listed - before.listed).elements())
        if len(gained) != 1 or after.listed.total() != before.listed.total() + 1:
            continue
        new = gained[0]
        if (new.entry, new.sense, new.kind, new.qualifiers) != (entry, sense, kind, ()):
            continue
        if before.mentions(sense, new.target):  # the wiki links the word as typed to a page that is listed
            return text
        undone = after.without(sense, new.target)
        if undone and undone.text == before.text:
            return _with_line_ends_of(text, after.text)
    raise EditRefusedError(f"“{word}” cannot be added safely to the markup of this entry; edit the page by hand.")


def remove_synonym(
    edition: Edition, language: str, title: str, text: str, entry: int, sense: str | None, word: str
) -> str:
    """Give the page's text without a synonym or near-synonym of one sense or, with `sense` None, of the entry.

    A line, box or section that is left empty goes too.

    Raises:
        EditRefusedError: if the page does not list the word there, or if it cannot be removed alone.
    """
    state = _State.read(edition, language, title, text, entry)
    if sense is not None:
        state.sense(sense)
    word = typed_word(word)
    if not (count := state.mentions(sense, word)):
        raise EditRefusedError(
            f"This page does not list “{word}” there; it may come from a thesaurus page, or be gone. Reload the page."
        )
    for _ in range(min(count, MAX_MENTIONS)):
        state = state.without(sense, word) or state
    if state.mentions(sense, word):
        raise EditRefusedError(f"“{word}” cannot be removed without changing something else; edit the page by hand.")
    if lost := _lost_footnotes(state.text) - _lost_footnotes(text):
        raise EditRefusedError(
            f"“{word}” carries the footnote “{min(lost)}”, which is used again; edit the page by hand."
        )
    return _with_line_ends_of(text, state.text)


class _Listed(NamedTuple):
    """A relation and its place. In an entry with one sense, the place is always that sense."""

    entry: int | None
    sense: str | None
    kind: Kind
    target: str
    qualifiers: tuple[str, ...]
    details: tuple[str, ...]


class _State:
    """One text of the page as the extractor sees it: its relations, and a `page` of everything else."""

    def __init__(self, edition: Edition, reader: Reader, title: str, text: str, index: int) -> None:
        self._edition, self._reader, self._index = edition, reader, index
        self.text = text
        self.page = reader.read(title, text) or Page(title, title)
        self.listed = Counter(_take_relations(self.page))

    @classmethod
    def read(cls, edition: Edition, language: str, title: str, text: str, index: int) -> _State:
        if len(text) > MAX_PAGE_BYTES:
            raise EditRefusedError(f"The text is longer than a wiki page may be ({MAX_PAGE_BYTES:,} bytes).")
        lines = text.replace("\r\n", "\n") if _has_windows_line_ends(text) else text
        state = cls(edition, edition.reader(language, Context()), title, lines, index)
        if not 0 <= index < len(state.page.entries):
            raise EditRefusedError(f"“{title}” has no such entry; reload the page.")
        return state

    @property
    def entry(self) -> Entry:
        return self.page.entries[self._index]

    @property
    def editor(self) -> Editor:
        return _EDITORS[self._edition.code](Source(self.text), self._reader.language, self._index, self.entry)

    def sense(self, number: str) -> Sense:
        for sense in self.entry.senses:
            if sense.number == number:
                return sense
        raise EditRefusedError(f"This entry of “{self.page.title}” has no such sense; reload the page.")

    def mentions(self, sense: str | None, word: str) -> int:
        """Count how often the word is listed as a synonym in that place."""
        return sum(count for listed, count in self.listed.items() if self._is(listed, sense, word))

    def outcomes(self, proposals: Iterator[str]) -> Iterator[_State]:
        """Read proposed texts, and keep those that change nothing but relations."""
        for text in islice(proposals, MAX_PROPOSALS):
            outcome = _State(self._edition, self._reader, self.page.title, text, self._index)
            if outcome.page == self.page:
                yield outcome

    def without(self, sense: str | None, word: str) -> _State | None:
        """Remove one mention of a word, if that can be done without any other change."""
        mentions = [listed for listed in self.listed if self._is(listed, sense, word)]
        if not mentions:
            return None
        proposals = self.editor.removals(None if sense is None else self.sense(sense), mentions[0].target)
        for after in self.outcomes(proposals):
            lost = self.listed - after.listed
            if lost and after.listed <= self.listed and all(listed in mentions for listed in lost):
                return after
        return None

    def _is(self, listed: _Listed, sense: str | None, word: str) -> bool:
        return (
            listed.entry == self._index
            and listed.kind in SYNONYM_KINDS
            and listed.sense == (sense or _only_sense(self.entry))
            and listed.target.replace("’", "'") == word.replace("’", "'")
        )


def _take_relations(page: Page) -> Iterator[_Listed]:
    owners: list[tuple[int | None, str | None, list[Relation]]] = [(None, None, page.relations)]
    for index, entry in enumerate(page.entries):
        owners.append((index, _only_sense(entry), entry.relations))
        owners += [(index, sense.number, sense.relations) for sense in entry.senses]
    for place, number, relations in owners:
        for found in relations:
            details = (found.hint, found.hint_numbers, found.target_id, found.target_gloss)
            yield _Listed(place, number, found.kind, found.target, found.qualifiers, details)
        relations.clear()


def _only_sense(entry: Entry) -> str | None:
    return entry.senses[0].number if len(entry.senses) == 1 else None


def _lost_footnotes(text: str) -> set[str]:
    """Give the names of footnotes that are used but have no text."""
    footnotes = _NAMED_FOOTNOTE.findall(text)
    return {name for name, _ in footnotes} - {name for name, ending in footnotes if ending == ">"}


def _has_windows_line_ends(text: str) -> bool:
    return 0 < text.count("\r\n") == text.count("\n")


def _with_line_ends_of(original: str, text: str) -> str:
    return text.replace("\n", "\r\n") if _has_windows_line_ends(original) else text
