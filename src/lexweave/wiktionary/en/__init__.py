"""The English Wiktionary."""

import re

from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.en.language_names import heading_pattern
from lexweave.wiktionary.en.titles import THESAURUS_PREFIXES, TRANSLATIONS_SUFFIX, is_topic_page

_MAIN, _CATEGORY, _THESAURUS, _MODULE = 0, 14, 110, 828


class EnglishEdition(Edition):
    """en.wiktionary.org, as written from 2008 on."""

    code = "en"
    iso3 = "eng"
    dbname = "enwiktionary"
    support_namespaces = frozenset({_MAIN, _CATEGORY, _THESAURUS, _MODULE})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        return re.compile(heading_pattern(language).encode())

    def is_support(self, title: str, namespace: int, language: str) -> bool:
        if namespace == _MAIN:
            return title.endswith(TRANSLATIONS_SUFFIX)
        return title.startswith(THESAURUS_PREFIXES) or is_topic_page(title, language)

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.en.reader import EnglishReader  # commands that read no page start without it

        return EnglishReader(language, context)
