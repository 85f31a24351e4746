"""The German Wiktionary."""

import re
from typing import TYPE_CHECKING

from lexweave.wiktionary.de.headings import NOT_IN_DBNARY
from lexweave.wiktionary.de.titles import language_codes, language_names, subject
from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.listed.languages import in_headings

if TYPE_CHECKING:
    from lexweave.wiktionary.patching.editor import Editor

_CATEGORY, _THESAURUS = 14, 104
_LANGUAGE = re.compile(rb"Sprache *\|([^|{}\n]*+)")


class GermanEdition(Edition):
    """de.wiktionary.org."""

    code = "de"
    iso3 = "deu"
    dbname = "dewiktionary"
    support_namespaces = frozenset({_CATEGORY, _THESAURUS})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        names = b"|".join(re.escape(name.encode()) for name in language_names(language))
        return re.compile(rb"Sprache *\| *(?:%b) *[|}]" % names)

    def languages_in(self, xml: bytes) -> list[str]:
        codes = language_codes()
        return [codes.get(name, "") for name in in_headings(_LANGUAGE, xml)]

    def is_support(self, title: str, namespace: int, language: str | None) -> bool:
        found = subject(title)
        return found is not None and (language is None or found.language in language_names(language))

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.de.reader import GermanReader

        return GermanReader(language, context)

    def entry_label(self, heading: str) -> tuple[str, bool]:
        return heading, heading not in NOT_IN_DBNARY

    def editor(self) -> type[Editor]:
        from lexweave.wiktionary.de.edit import GermanEditor

        return GermanEditor
