"""What an edition of Wiktionary provides: a mapping of its markup onto the model."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

from lexweave.diagnostics import Diagnostics
from lexweave.errors import EditRefusedError
from lexweave.languages.codes import language_tag
from lexweave.model import Page, Topic

if TYPE_CHECKING:
    from lexweave.wiktionary.patching.editor import Editor


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the dump says. It is complete before the first page is read."""

    support: Mapping[str, str] = field(default_factory=dict)  # the wikitext of the pages that `is_support` chose
    redirects: Mapping[str, str] = field(default_factory=dict)  # from a title to the final title
    _derived: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def once[T](self, derive: Callable[[Context], T]) -> T:
        """Give what a function makes of the context. The readers of all languages share one result."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return cast(T, self._derived[derive])


class Reader(ABC):
    """Reads the entries of one language. One reader serves many pages."""

    def __init__(self, language: str, context: Context) -> None:
        self.language = language
        self.context = context
        self.diagnostics = Diagnostics()

    @abstractmethod
    def read(self, title: str, text: str) -> Page | None:
        """Read a page of the main namespace, or give None if it has nothing in the language."""

    def topics(self) -> list[Topic]:
        """Give the edition's topic hierarchy, sorted by name."""
        return []

    def thesaurus_titles(self) -> Iterable[str]:
        """Give the words that have a thesaurus page. One without a page of its own is read with empty text."""
        return ()


class Edition(ABC):
    """One Wiktionary. A `language` is a code as that wiki writes it, such as "en" or "it"."""

    code: str
    iso3: str
    dbname: str
    support_namespaces: frozenset[int] = frozenset()

    @abstractmethod
    def language_marker(self, language: str) -> re.Pattern[bytes]:
        """Give a pattern that is found in the raw XML of every page with entries in a language, and of few others.

        Raises:
            InputError: if the language is unknown.
        """

    def language_tag(self, language: str) -> str | None:
        """Give the BCP 47 tag for one of the wiki's codes, or None if it names no language."""
        return language_tag(language)

    @abstractmethod
    def languages_in(self, xml: bytes) -> list[str]:
        """Give the code of each language section in a revision's raw XML, or "" where the language has none."""

    def excerpt(self, xml: bytes) -> str:
        """Give what other pages may quote of an entry page's raw XML. It is the support page of its title and "#"."""
        return ""

    def is_support(self, title: str, namespace: int, language: str | None) -> bool:
        """Tell whether a page holds no entries, and is consulted by the reader of a language or, with None, of any."""
        return False

    @abstractmethod
    def reader(self, language: str, context: Context) -> Reader:
        """Make a reader. That costs next to nothing, since a dump can have thousands of languages."""

    def entry_label(self, heading: str) -> tuple[str, bool]:
        """Give an entry's `pos_label` and `in_dbnary` for its heading as the wiki shows it."""
        return heading, True

    def editor(self) -> type[Editor]:
        """Give the class that proposes edits in the edition's conventions."""
        raise EditRefusedError(f"Lexweave cannot edit {self.dbname}; edit the page by hand.")
