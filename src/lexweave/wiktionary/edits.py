"""Add and remove a synonym in a page's wikitext.

Each edition proposes changes in its own convention. A change is made only if the extractor, reading the page again,
finds exactly the synonym that was asked for added or gone, and everything else as it was.

In every function `entry` is an index into `Page.entries` as read from this text, and `sense` is a `Sense.number`.
`gloss` is the `Sense.gloss` that the editor saw: the sense that has it is meant, wherever it now stands.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from lexweave.errors import EditRefusedError
from lexweave.model import Entry, Kind, Page, Relation, Sense
from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Addition, Editor
from lexweave.wiktionary.patching.typed_words import folded, linkable_words, plain_words, typed_word

MAX_PAGE_BYTES = 2 * 1024 * 1024  # MediaWiki's limit
MAX_PROPOSALS = 60  # that are read for one change
MAX_MENTIONS = 20  # of one word under one sense
MAX_LABELS = 5  # that an added word carries

_NAMED_FOOTNOTE = re.compile(r"<ref\s+name\s*=\s*[\"']?([^<>\"'/]*?)[\"']?\s*(/>|></ref>|>)")


@dataclass(frozen=True, slots=True)
class WordList:
    """The synonyms that stand under one hint. `key` names the list, and outlasts changes to the rest of the page."""

    key: str
    hint: str
    words: tuple[str, ...]
    suggested: bool = False  # whether the hint plainly describes the sense that was asked about


class ChoiceNeededError(EditRefusedError):
    """A word stands in lists for different meanings, and the removal names none of them."""

    def __init__(self, message: str, lists: Iterable[WordList] = ()) -> None:
        super().__init__(message)
        self.lists = list(lists)


def typed_words(edition: Edition, typed: str) -> list[str]:
    """Give the words that `add_synonym` writes for a typed word or list.

    Raises:
        EditRefusedError: if one holds markup, a prefix or an invisible control.
    """
    return linkable_words(typed, edition.editor().apostrophe)


def add_synonym(
    edition: Edition,
    language: str,
    title: str,
    text: str,
    entry: int,
    sense: str,
    word: str,
    near: bool = False,
    *,
    gloss: str | None = None,
    labels: Iterable[str] = (),
    into: str | None = None,
) -> str:
    """Give the page's text with a synonym, or a near-synonym, on one sense. One that is there changes nothing.

    `word` may be a typed list. `labels` become its qualifier. `into` is the key of one of `lists_for_sense`, or "" for
    a list that names the sense by number; by default it is the suggested list, if there is one.

    Raises:
        EditRefusedError: if the word holds markup, or if it cannot be added so that removing it restores the text.
    """
    words = typed_words(edition, word)
    qualifiers = tuple(dict.fromkeys(filter(None, map(plain_words, labels))))[:MAX_LABELS]
    state, number = _State.read(edition, language, title, text, entry, sense, gloss)
    kind = Kind.NEAR_SYNONYM if near else Kind.SYNONYM
    offered = state.open_lists(number, kind)
    chosen = next((found for found in offered if (found.suggested if into is None else found.key == into)), None)
    if into and not chosen:
        raise EditRefusedError("The list that you chose is no longer on the page; reload the page.")
    for new in words:
        if new in (title, state.page.word):
            raise EditRefusedError(f"“{new}” is this page's own word; add another.")
        state = state.including(Addition(state.sense(number), new, kind, qualifiers, chosen.hint if chosen else ""))
    return _with_line_ends_of(text, state.text)


def remove_synonym(
    edition: Edition,
    language: str,
    title: str,
    text: str,
    entry: int,
    sense: str | None,
    word: str,
    *,
    gloss: str | None = None,
    lists: Collection[str] | None = None,
) -> str:
    """Give the page's text without a synonym or near-synonym of one sense or, with `sense` None, of the entry.

    `lists` are the keys of those of `lists_with` that lose the word. A line, box or section left empty goes too.

    Raises:
        ChoiceNeededError: if `lists` is None, and the word is listed for several meanings.
        EditRefusedError: if the page does not list the word there, or if it cannot be removed alone.
    """
    state, number = _State.read(edition, language, title, text, entry, sense, gloss)
    word = typed_word(word)
    mentions = state.mentions(number, word)
    holding = state.lists(mentions)
    if not mentions or (lists is not None and not (lists and {found.key for found in holding} >= set(lists))):
        raise EditRefusedError(
            f"This page does not list “{word}” there; it may come from a thesaurus page, or be gone. Reload the page."
        )
    if lists is None and len(holding) > 1 and mentions[0].sense is None:
        hints = ", ".join(f"“{found.hint or '…'}”" for found in holding)
        raise ChoiceNeededError(f"“{word}” stands in several lists ({hints}); choose which lose it.", holding)
    doomed = [listed for listed in mentions if lists is None or listed.key in lists]
    for _ in range(MAX_MENTIONS):
        if not (left := [listed for listed in doomed if listed in state.listed]) or not (after := state.without(left)):
            break
        state = after
    if left:
        raise EditRefusedError(f"“{word}” cannot be removed without changing something else; edit the page by hand.")
    if lost := _lost_footnotes(state.text) - _lost_footnotes(text):
        raise EditRefusedError(
            f"“{word}” carries the footnote “{min(lost)}”, which is used again; edit the page by hand."
        )
    return _with_line_ends_of(text, state.text)


def lists_with(
    edition: Edition,
    language: str,
    title: str,
    text: str,
    entry: int,
    sense: str | None,
    word: str,
    *,
    gloss: str | None = None,
) -> list[WordList]:
    """Give the lists that hold a synonym of one sense or, with `sense` None, of the entry."""
    state, number = _State.read(edition, language, title, text, entry, sense, gloss)
    return state.lists(state.mentions(number, typed_word(word)))


def lists_for_sense(
    edition: Edition,
    language: str,
    title: str,
    text: str,
    entry: int,
    sense: str,
    near: bool = False,
    *,
    gloss: str | None = None,
) -> list[WordList]:
    """Give the lists that could take a synonym of a sense although they name theirs only in words."""
    state, number = _State.read(edition, language, title, text, entry, sense, gloss)
    return state.open_lists(number, Kind.NEAR_SYNONYM if near else Kind.SYNONYM)


class _Listed(NamedTuple):
    """A relation and its place. In an entry with one sense, the place is always that sense."""

    entry: int | None
    sense: str | None
    kind: Kind
    target: str
    qualifiers: tuple[str, ...]
    hint: str
    numbers: str
    details: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.numbers}:{self.hint}"


class _State:
    """One text of the page as the extractor sees it: its relations, and a `page` of everything else."""

    def __init__(self, edition: Edition, reader: Reader, title: str, text: str, index: int) -> None:
        self._edition, self._reader, self._index = edition, reader, index
        self.text = text
        self.page = reader.read(title, text) or Page(title, title)
        self.listed = Counter(_take_relations(self.page))

    @classmethod
    def read(
        cls, edition: Edition, language: str, title: str, text: str, index: int, sense: str | None, gloss: str | None
    ) -> tuple[_State, str | None]:
        """Read a page, and find the number that the chosen sense has now."""
        if len(text) > MAX_PAGE_BYTES:
            raise EditRefusedError(f"The text is longer than a wiki page may be ({MAX_PAGE_BYTES:,} bytes).")
        lines = text.replace("\r\n", "\n") if _has_windows_line_ends(text) else text
        state = cls(edition, edition.reader(language, Context()), title, lines, index)
        if sense is not None and gloss is not None:
            state._index, sense = _find_gloss(state.page, index, sense, gloss)
        if not 0 <= state._index < len(state.page.entries):
            raise EditRefusedError(f"“{title}” has no such entry; reload the page.")
        return state, _only_sense(state.entry) if sense is None else state.sense(sense).number

    @property
    def entry(self) -> Entry:
        return self.page.entries[self._index]

    @cached_property
    def editor(self) -> Editor:
        return self._edition.editor()(Source(self.text), self._reader.language, self._index, self.entry)

    def sense(self, number: str | None) -> Sense:
        for sense in self.entry.senses:
            if sense.number == number:
                return sense
        raise EditRefusedError(f"This entry of “{self.page.title}” has no such sense; reload the page.")

    def mentions(self, sense: str | None, word: str, hint: str = "") -> list[_Listed]:
        """Find a word among the synonyms of a place. A sense's include those under `hint` or a hint that suits it."""
        word = word.replace("’", "'")
        return [
            listed
            for listed in self._synonyms
            if listed.target.replace("’", "'") == word
            and (
                listed.sense == sense
                or (listed.sense is None and listed.hint and (listed.hint == hint or self._meant(listed) == sense))
            )
        ]

    def lists(self, members: Iterable[_Listed], sense: str | None = None) -> list[WordList]:
        """Give the lists that some relations stand in."""
        return [
            WordList(
                key,
                first.hint or first.numbers,
                tuple(dict.fromkeys(word.target for word in self._synonyms if (word.sense, word.key) == (place, key))),
                sense is not None and self._meant(first) == sense,
            )
            for (place, key), first in {(listed.sense, listed.key): listed for listed in members}.items()
        ]

    def open_lists(self, sense: str | None, kind: Kind) -> list[WordList]:
        hints = self.editor.open_hints(kind)
        loose = [listed for listed in self._synonyms if listed.sense is None and listed.kind is kind]
        return self.lists([listed for listed in loose if listed.hint in hints and not listed.numbers], sense)

    def including(self, addition: Addition) -> _State:
        """Add a word, in a way that changes nothing else and that a removal undoes."""
        number = addition.sense.number
        if self.mentions(number, addition.word, addition.hint):
            return self
        wanted = (self._index, None if addition.hint else number, addition.kind, folded("".join(addition.labels)))
        for after in self._outcomes(self.editor.additions(addition)):
            gained = list((after.listed - self.listed).elements())
            if len(gained) != 1 or after.listed.total() != self.listed.total() + 1:
                continue
            new = gained[0]
            if (new.entry, new.sense, new.kind, folded("".join(new.qualifiers))) != wanted:
                continue
            if self.mentions(number, new.target):  # the wiki links the word as typed to a page that is listed
                return self
            if (undone := after.without(gained)) and undone.text == self.text:
                return after
        raise EditRefusedError(
            f"“{addition.word}” cannot be added safely to the markup of this entry; edit the page by hand."
        )

    def without(self, mentions: list[_Listed]) -> _State | None:
        """Remove one of some mentions of a word, if that can be done without any other change."""
        first = mentions[0]
        for after in self._outcomes(
            self.editor.removals(self.sense(first.sense) if first.sense else None, first.target)
        ):
            lost = self.listed - after.listed
            if lost and after.listed <= self.listed and all(listed in mentions for listed in lost):
                return after
        return None

    @cached_property
    def _synonyms(self) -> list[_Listed]:
        return [listed for listed in self.listed if listed.entry == self._index and listed.kind in SYNONYM_KINDS]

    def _meant(self, listed: _Listed) -> str | None:
        return None if listed.numbers else self.editor.sense_described(listed.hint)

    def _outcomes(self, proposals: Iterator[str]) -> Iterator[_State]:
        """Read proposed texts, and keep those that change nothing but relations."""
        for text in islice(proposals, MAX_PROPOSALS):
            outcome = _State(self._edition, self._reader, self.page.title, text, self._index)
            if outcome.page == self.page:
                yield outcome


def _find_gloss(page: Page, index: int, number: str, gloss: str) -> tuple[int, str]:
    """Give the entry and number of the sense with a gloss: where it stood, else the one place where it stands."""
    found = [
        (place, sense.number)
        for place, entry in enumerate(page.entries)
        for sense in entry.senses
        if typed_word(sense.gloss) == typed_word(gloss)
    ]
    if (index, number) in found:
        return index, number
    if len(found) != 1:
        raise EditRefusedError("The sense that you chose has changed on the wiki; reload the page and choose again.")
    return found[0]


def _take_relations(page: Page) -> Iterator[_Listed]:
    owners: list[tuple[int | None, str | None, list[Relation]]] = [(None, None, page.relations)]
    for index, entry in enumerate(page.entries):
        owners.append((index, _only_sense(entry), entry.relations))
        owners += [(index, sense.number, sense.relations) for sense in entry.senses]
    for place, number, relations in owners:
        for found in relations:
            details = (found.target_id, found.target_gloss)
            yield _Listed(
                place, number, found.kind, found.target, found.qualifiers, found.hint, found.hint_numbers, details
            )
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
