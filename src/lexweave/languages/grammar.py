"""The few facts about a language that help to read its glosses and spellings. Any other language does without."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexweave.languages.facts import facts_of

NOTHING = r"(?:$.)"


@dataclass(frozen=True)
class Grammar:
    """Regular expressions, in which Unicode's `\\w` and `\\b` are slow.

    Those for spellings see them in lower case, without accents, spaces or hyphens.
    """

    articles: str = NOTHING  # what may stand before a word that defines another
    objects: str = NOTHING  # and after it
    alternative: str = NOTHING
    negation: str = NOTHING
    variant: str = NOTHING  # opens a gloss that only names another spelling
    inflection: str = NOTHING  # opens a gloss that only names the lemma
    insult: str = NOTHING  # in a gloss that itself says that the word gives offence
    opposites: Sequence[str] = ()  # prefixes
    converses: Sequence[Sequence[str]] = ()  # pairs of endings that give one root two different meanings
    sexed: str = NOTHING  # opens a gloss that names, in a group, the creature whose male or female the word is
    female: str = NOTHING  # opens the gloss of a word for a woman, in a language that has one for a man too
    feminine: str = NOTHING  # endings
    respellings: Sequence[Sequence[str]] = ()  # patterns and replacements that make variants and inflections equal


def grammar_of(language: str) -> Grammar:
    """Look a language up by its tag."""
    return Grammar(**facts_of(language).get("grammar", {}))
