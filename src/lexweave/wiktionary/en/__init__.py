"""The English Wiktionary."""

import re
from html import unescape
from typing import TYPE_CHECKING

from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.en import transclusion
from lexweave.wiktionary.en.headings import KNOWN_HEADINGS
from lexweave.wiktionary.en.language_names import code_of_heading, heading_pattern
from lexweave.wiktionary.en.titles import THESAURUS_PREFIXES, TRANSLATIONS_SUFFIX, topic_page_language

if TYPE_CHECKING:
    from lexweave.wiktionary.patching.editor import Editor

_MAIN, _CATEGORY, _THESAURUS, _MODULE = 0, 14, 110, 828
_HEADING = re.compile(rb"==(?<=[\n>\xbf]==)([^=\n<]++)==(?=[ \t\r]*+(?:[\n<]|&lt;!--|&#13;))")


class EnglishEdition(Edition):
    """en.wiktionary.org, as written from 2008 on."""

    code = "en"
    iso3 = "eng"
    dbname = "enwiktionary"
    support_namespaces = frozenset({_MAIN, _CATEGORY, _THESAURUS, _MODULE})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        return re.compile(heading_pattern(language).encode())

    def languages_in(self, xml: bytes) -> list[str]:
        names = dict.fromkeys(unescape(name.decode(errors="replace")).strip(" \t[]") for name in _HEADING.findall(xml))
        return [code_of_heading(name) or "" for name in names if name not in KNOWN_HEADINGS]

    def excerpt(self, xml: bytes) -> str:
        return transclusion.excerpt(xml)

    def is_support(self, title: str, namespace: int, language: str | None) -> bool:
        if namespace == _MAIN:
            return title.endswith(TRANSLATIONS_SUFFIX)
        if title.startswith(THESAURUS_PREFIXES):
            return True
        served = topic_page_language(title)
        return served is not None and (language in (None, served) or not served)

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.en.reader import EnglishReader  # commands that read no page start without it

        return EnglishReader(language, context)

    def editor(self) -> type[Editor]:
        from lexweave.wiktionary.en.edit import EnglishEditor

        return EnglishEditor
