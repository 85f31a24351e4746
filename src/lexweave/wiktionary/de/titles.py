"""The names by which the German wiki knows languages, and the titles of the pages that readers consult."""

from lexweave.wiktionary.de.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.listed.languages import language_name, unknown_language

_NO_TOPIC = ("Anagramm", "Flexion", "Grundformeintrag", "Reim", "Rückläufige", "Substantiv", "Verb ", "Wiktionary")
# Names that the wiki uses, or has used, besides the usual German one.
_OTHER_NAMES = {
    "el": ("Griechisch (Neu)", "Neugriechisch"),
    "la": ("Lateinisch",),
    "mul": ("International",),
    "nds": ("Plattdeutsch",),
    "be": ("Weißrussisch",),
    "gml": ("Mittelniederdeutsch",),
    "pdc": ("Pennsylvania-Deutsch",),
}


def language_names(language: str) -> tuple[str, ...]:
    """Give the names of a language.

    Raises:
        InputError: if it has none.
    """
    found = tuple(filter(None, (language_name(language, "de"), *_OTHER_NAMES.get(language, ()))))
    if not found:
        raise unknown_language(language)
    return found


def thesaurus_word(title: str, language: str) -> str | None:
    """Give "Zeit" for `Thesaurus:Zeit`. The thesaurus is German only."""
    namespace, _, word = title.partition(":")
    return word if language == "de" and namespace.lower() in ("thesaurus", "wikisaurus") and word else None


def category_topic(title: str, language: str) -> str | None:
    """Give "Anatomie" for `Kategorie:Anatomie (Deutsch)`."""
    namespace, _, name = title.partition(":")
    topic, _, written = name.strip().rpartition(" (")
    if namespace.strip().lower() not in ("kategorie", "category") or written[:-1] not in language_names(language):
        return None
    return None if not topic or topic in PARTS_OF_SPEECH or topic.startswith(_NO_TOPIC) else topic
