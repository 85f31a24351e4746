"""The titles of the French pages that readers consult."""

import re

from lexweave.wiktionary.listed.support import Role, Subject, topic_name

FIELDS_MODULE = "Module:lexique/data"
_FIELD = re.compile(r"Lexique en (.+?) (?:du |de la |de l’|des )(.+)")
# Categories of a language that sort its words by grammar, form or origin, or that serve maintenance.
_NO_TOPIC = re.compile(
    r"(?:Adjectifs|Adverbes|Anagrammes|Compositions|Conjugaison|Dates|Dérivations|Ébauches|Étymologies|Exemples|Formes|"
    r"Grammaire|Lemmes|Lexiques|Locutions|Modèles|Mots|Noms (?:communs|propres)|Pages|Pluriels|Rimes|Termes|Thésaurus|"
    r"Traductions|Verbes|Wiktionnaire)\b"
)


def subject(title: str) -> Subject | None:
    """Read `Thésaurus:chat/français`, `Catégorie:Oiseaux en français` or `…:Lexique en français de la chimie`."""
    namespace, _, name = title.partition(":")
    namespace = namespace.strip().lower()
    if namespace == "thésaurus":
        word, _, language = name.rpartition("/")
        return Subject(Role.THESAURUS, language, word) if word else None
    if namespace not in ("catégorie", "category"):
        return None
    name = topic_name(name.strip())
    if field := _FIELD.fullmatch(name):
        return Subject(Role.TOPIC, field[1], topic_name(field[2]))
    topic, _, language = name.rpartition(" en ")
    return Subject(Role.TOPIC, language, topic) if topic and not _NO_TOPIC.match(topic) else None
