"""The pages of a dump that readers consult, indexed once for the readers of all languages."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from lexweave.wiktionary.edition import Context
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE
from lexweave.wiktionary.en.outline import language_stretches
from lexweave.wiktionary.en.titles import THESAURUS_PREFIXES
from lexweave.wiktionary.en.topic_data import TopicData
from lexweave.wiktionary.markup.source import Source


class Support:
    """Each index is made when it is first needed."""

    def __init__(self, context: Context) -> None:
        self.pages = context.support
        self.topics = TopicData(context.support)

    def thesaurus_titles(self, language: str) -> Mapping[str, str]:
        """Give the title of each word's Thesaurus page. One without a code in its title may hold any language."""
        shared = self._thesaurus.get("", {})
        return ChainMap(self._thesaurus[language], shared) if language in self._thesaurus else shared

    def thesaurus_words(self, language: str, headings: Collection[str]) -> Iterable[str]:
        """Give the words whose Thesaurus page may be in the language that has these headings."""
        if language == "en":  # old pages have no language heading
            return self.thesaurus_titles(language)
        headed = (word for heading in headings for word in self._thesaurus_by_heading.get(heading, ()))
        return {*self._thesaurus.get(language, ()), *headed}

    @cached_property
    def _thesaurus(self) -> dict[str, dict[str, str]]:
        by_code: dict[str, dict[str, str]] = {}
        titles = (title for title in self.pages if title.startswith(THESAURUS_PREFIXES))
        for title in sorted(titles, key=lambda title: (-len(title), title)):
            code, word = thesaurus_word(title)
            if word:
                by_code.setdefault(code, {}).setdefault(word, title)
        return by_code

    @cached_property
    def _thesaurus_by_heading(self) -> dict[str, list[str]]:
        words: dict[str, list[str]] = {}
        for word, title in self._thesaurus.get("", {}).items():
            for heading in language_stretches(Source(self.pages[title]).text):
                words.setdefault(heading, []).append(word)
        return words


def thesaurus_word(title: str) -> tuple[str, str]:
    """Give the language code, if any, and the word in `Thesaurus:house` or `Thesaurus:it:casa`."""
    name = title.partition(":")[2].strip()
    code, colon, word = name.partition(":")
    return (code, word) if colon and LANGUAGE_CODE.fullmatch(code) else ("", name)
