"""The German Wiktionary."""

import re

from lexweave.wiktionary.de.titles import category_topic, language_names, thesaurus_word
from lexweave.wiktionary.edition import Context, Edition, Reader

_CATEGORY, _THESAURUS = 14, 104


class GermanEdition(Edition):
    """de.wiktionary.org."""

    code = "de"
    iso3 = "deu"
    dbname = "dewiktionary"
    support_namespaces = frozenset({_CATEGORY, _THESAURUS})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        names = b"|".join(re.escape(name.encode()) for name in language_names(language))
        return re.compile(rb"Sprache *\| *(?:%b) *[|}]" % names)

    def is_support(self, title: str, namespace: int, language: str) -> bool:
        return bool(thesaurus_word(title, language) or category_topic(title, language))

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.de.reader import GermanReader

        return GermanReader(language, context)
