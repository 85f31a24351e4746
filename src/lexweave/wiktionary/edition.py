"""What an edition of Wiktionary provides: a mapping of its markup onto the model."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lexweave.diagnostics import Diagnostics
from lexweave.model import Page, Topic


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the dump says. It is complete before the first page is read."""

    support: Mapping[str, str] = field(default_factory=dict)  # the wikitext of the pages that `is_support` chose
    redirects: Mapping[str, str] = field(default_factory=dict)  # from a title to the final title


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

    def is_support(self, title: str, namespace: int, language: str) -> bool:
        """Tell whether a page is one that readers consult, rather than one that holds entries."""
        return False

    @abstractmethod
    def reader(self, language: str, context: Context) -> Reader:
        """Make a reader."""
