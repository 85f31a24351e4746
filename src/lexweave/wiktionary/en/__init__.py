"""The English Wiktionary."""

import re
from html import unescape
from typing import TYPE_CHECKING

from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.en.language_names import code_of_heading, heading_pattern
from lexweave.wiktionary.en.titles import THESAURUS_PREFIXES, TRANSLATIONS_SUFFIX, topic_page_language

if TYPE_CHECKING:
    from lexweave.wiktionary.en.support import Support

_MAIN, _CATEGORY, _THESAURUS, _MODULE = 0, 14, 110, 828
_HEADING = re.compile(rb"==(?<=[\n>\xbf]==)([^=\n<]++)==(?=[ \t\r]*+(?:[\n<]|&lt;!--|&#13;))")


class EnglishEdition(Edition):
    """en.wiktionary.org, as written from 2008 on."""

    code = "en"
    iso3 = "eng"
    dbname = "enwiktionary"
    support_namespaces = frozenset({_MAIN, _CATEGORY, _THESAURUS, _MODULE})

    _support: Support | None = None  # of the latest context

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        return re.compile(heading_pattern(language).encode())

    def languages_in(self, xml: bytes) -> list[str]:
        codes = (code_of_heading(unescape(name.decode()).strip(" \t[]")) for name in _HEADING.findall(xml))
        return list(dict.fromkeys(filter(None, codes)))

    def is_support(self, title: str, namespace: int, language: str) -> bool:
        if namespace == _MAIN:
            return title.endswith(TRANSLATIONS_SUFFIX)
        if title.startswith(THESAURUS_PREFIXES):
            return True
        served = topic_page_language(title)
        return served is not None and (language in ("all", served) or not served)

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.en.reader import EnglishReader  # commands that read no page start without it
        from lexweave.wiktionary.en.support import Support

        support = self._support
        if support is None or support.pages is not context.support:
            support = self._support = Support(context.support)
        return EnglishReader(language, context, support)
