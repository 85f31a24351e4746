"""How an edition writes its word lists: what its links and templates mean, and the words that stand between them."""

import re
from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from lexweave.model import Kind, Relation
from lexweave.wiktionary.markup.list_wording import Wording

MAX_QUALIFIERS = 20  # of one word

_POINTER = re.compile(r"(?:th[eé]|wiki)saurus:", re.IGNORECASE)


class Note(NamedTuple):
    """Plain text that stands beside the words: labels of theirs, a hint at their sense, or a gloss of one of them."""

    texts: tuple[str, ...]
    role: Literal["label", "hint", "gloss"] = "label"
    template: str = ""  # that showed it, if it may as well stand for a word
    references: tuple[Relation, ...] = ()  # words that it points at, which are listed only where it opens the line


class Scope(NamedTuple):
    """What a heading, or the start of a line, says of the words under it."""

    hint: str = ""
    numbers: str = ""
    labels: tuple[str, ...] = ()


class ListStyle(ABC):
    """Reads the links and calls of one edition's lists."""

    wording: ClassVar[Wording]
    labels_lead: ClassVar[bool] = False  # whether "label: word" is the rule, rather than "word : explanation"
    labels_spread: ClassVar[bool] = False  # whether a label covers the following words even without a colon

    @abstractmethod
    def word(self, kind: Kind, markup: str) -> Relation | None:
        """Read a link or a bare title. Give None unless it names a word or a thesaurus page."""

    @abstractmethod
    def call(self, kind: Kind, markup: str, depth: int) -> Relation | list[Relation] | Note:
        """Read a call: one that links a word, one that lists any number, or a note."""

    @abstractmethod
    def text(self, markup: str) -> str:
        """Give the plain text of markup."""

    @abstractmethod
    def qualifiers(self, text: str) -> tuple[str, ...]:
        """Give the qualifiers in the plain text of a note."""

    def plain_words(self, kind: Kind, titles: list[str], scope: Scope) -> list[Relation]:
        """Read the targets of links that need no reading."""
        hint, numbers, labels = scope
        return [Relation(kind, title, hint, numbers, labels) for title in titles]

    @abstractmethod
    def common_line(self, kind: Kind, text: str, scope: Scope) -> tuple[list[Relation], Scope] | None:
        """Read a line of the edition's commonest shape more quickly than token by token, to the same effect."""

    def is_gloss(self, aside: str) -> bool:
        """Tell whether italics or parentheses say what the word before them means."""
        return False


def is_thesaurus(title: str) -> bool:
    """Tell whether a title is that of a thesaurus page."""
    return ":" in title and bool(_POINTER.match(title))


def qualify(relation: Relation, qualifiers: tuple[str, ...]) -> None:
    """Add qualifiers to those that a relation has."""
    relation.qualifiers = tuple(dict.fromkeys(relation.qualifiers + qualifiers[:MAX_QUALIFIERS]))[:MAX_QUALIFIERS]
