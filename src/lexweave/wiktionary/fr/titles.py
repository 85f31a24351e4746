"""The titles of the French pages that readers consult."""

import re

from lexweave.wiktionary.listed.languages import language_name
from lexweave.wiktionary.listed.reader import topic_name

FIELDS_MODULE = "Module:lexique/data"
_FIELD = re.compile(r"Lexique en (.+?) (?:du |de la |de l’|des )(.+)")
# Categories of a language that sort its words by grammar, form or origin, or that serve maintenance.
_NO_TOPIC = re.compile(
    r"(?:Adjectifs|Adverbes|Anagrammes|Compositions|Conjugaison|Dates|Dérivations|Ébauches|Étymologies|Exemples|Formes|"
    r"Grammaire|Lemmes|Lexiques|Locutions|Modèles|Mots|Noms (?:communs|propres)|Pages|Pluriels|Rimes|Termes|Thésaurus|"
    r"Traductions|Verbes|Wiktionnaire)\b"
)


def thesaurus_word(title: str, language: str) -> str | None:
    """Give "chat" for `Thésaurus:chat/français`."""
    namespace, _, name = title.partition(":")
    word, _, written = name.rpartition("/")
    return word if namespace.lower() == "thésaurus" and word and written == language_name(language, "fr") else None


def category_topic(title: str, language: str) -> str | None:
    """Give "Oiseaux" for `Catégorie:Oiseaux en français`, and "Chimie" for `…:Lexique en français de la chimie`."""
    namespace, _, name = title.partition(":")
    if namespace.strip().lower() not in ("catégorie", "category"):
        return None
    name = topic_name(name.strip())
    if field := _FIELD.fullmatch(name):
        topic, written = topic_name(field[2]), field[1]
    else:
        topic, _, written = name.rpartition(" en ")
    return (
        topic if topic and written == language_name(language, "fr") and (field or not _NO_TOPIC.match(topic)) else None
    )
