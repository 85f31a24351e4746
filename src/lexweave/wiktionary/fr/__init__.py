"""The French Wiktionary."""

import re
from typing import TYPE_CHECKING

from lexweave.languages.codes import language_tag
from lexweave.wiktionary.edition import Context, Edition, Reader
from lexweave.wiktionary.fr.headings import DBNARY_LABELS, DBNARY_PARTS, SHOWN_NAMES
from lexweave.wiktionary.fr.titles import FIELDS_MODULE, subject
from lexweave.wiktionary.listed.languages import (
    in_headings,
    language_name,
    language_names_in,
    unknown_language,
    wiki_language_tag,
)

if TYPE_CHECKING:
    from lexweave.wiktionary.patching.editor import Editor

_CATEGORY, _THESAURUS, _MODULE = 14, 106, 828
_FORM_OF = re.compile("^forme d(?:e |’)")
_LANGUAGE = re.compile(rb"\{\{ *(?:[Ll]angue *\|([^|{}\n]*+)|=([^|{}=\n]++)=)")


class FrenchEdition(Edition):
    """fr.wiktionary.org."""

    code = "fr"
    iso3 = "fra"
    dbname = "frwiktionary"
    support_namespaces = frozenset({_CATEGORY, _THESAURUS, _MODULE})

    def language_marker(self, language: str) -> re.Pattern[bytes]:
        named = not language_tag(language) and any(
            language in language_names_in(code).values() for code in ("fr", "en")
        )
        if named or wiki_language_tag(language) is None:  # the wiki has a code for a language that the CLDR names
            raise unknown_language(language)
        return re.compile(rb"\{\{ *(?:[Ll]angue *\| *|=)%b *[|}=]" % re.escape(language.encode()))

    def language_tag(self, language: str) -> str | None:
        return wiki_language_tag(language)

    def languages_in(self, xml: bytes) -> list[str]:
        return [code if wiki_language_tag(code) else "" for code in in_headings(_LANGUAGE, xml)]

    def is_support(self, title: str, namespace: int, language: str | None) -> bool:
        if found := subject(title):
            return language is None or found.language == language_name(language, "fr")
        return title == FIELDS_MODULE

    def reader(self, language: str, context: Context) -> Reader:
        from lexweave.wiktionary.fr.reader import FrenchReader

        return FrenchReader(language, context)

    def entry_label(self, heading: str) -> tuple[str, bool]:
        name = _FORM_OF.sub("", heading.lower())
        name = SHOWN_NAMES.get(name, name)
        return DBNARY_LABELS.get(name, name), name in DBNARY_PARTS and not _FORM_OF.match(heading.lower())

    def editor(self) -> type[Editor]:
        from lexweave.wiktionary.fr.edit import FrenchEditor

        return FrenchEditor
