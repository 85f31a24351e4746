"""The French Wiktionary."""

import re

from lexweave.languages.codes import language_tag
from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.listed.languages import unknown_language

_CATEGORY, _THESAURUS, _MODULE = 14, 106, 828


class FrenchEdition(Edition):
    """fr.wiktionary.org."""

    code = "fr"
    iso3 = "fra"
    dbname = "frwiktionary"
    support_namespaces = frozenset({_CATEGORY, _THESAURUS, _MODULE})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        if language_tag(language) is None:
            raise unknown_language(language)
        return re.compile(rb"\{\{ *(?:[Ll]angue *\| *|=)%b *[|}=]" % re.escape(language.encode()))

    def is_support(self, title: str, namespace: int, language: str) -> bool:
        from lexweave.wiktionary.fr.titles import FIELDS_MODULE, category_topic, thesaurus_word

        return title == FIELDS_MODULE or bool(thesaurus_word(title, language) or category_topic(title, language))

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.fr.reader import FrenchReader

        return FrenchReader(language, context)
