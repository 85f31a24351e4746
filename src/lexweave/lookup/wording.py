"""How a word view is put into words, alike in the terminal and on the pages."""

import re
from collections.abc import Iterable
from itertools import groupby

from lexweave.lookup.views import Evidence, LinkView, RelationView, TranslationView
from lexweave.model import FormKind, Kind

_EXAMPLES = 4  # of a candidate's shared translations
_SYNONYMS = 6

_HEADINGS = {
    Kind.SYNONYM: "synonyms",
    Kind.NEAR_SYNONYM: "near-synonyms",
    Kind.ANTONYM: "antonyms",
    Kind.HYPERNYM: "hypernyms",
    Kind.HYPONYM: "hyponyms",
    Kind.MERONYM: "meronyms",
    Kind.HOLONYM: "holonyms",
    Kind.TROPONYM: "troponyms",
    Kind.COORDINATE: "coordinate terms",
    Kind.DERIVED: "derived terms",
    Kind.RELATED: "related terms",
    Kind.ALTERNATIVE_FORM: "alternative forms",
    Kind.TRANSLATIONS_AT: "translations at",
}

FORMS = {FormKind.INFLECTION: "inflection of", FormKind.VARIANT: "variant of"}


def spaced(name: str) -> str:
    """Spell a local name such as `properNoun` as words."""
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", name)


def percent(confidence: float) -> str:
    """Round a confidence, but never to certainty either way."""
    return "<1%" if confidence < 0.005 else f"{min(confidence, 0.99) if confidence < 1 else 1:.0%}"


def by_kind(relations: Iterable[RelationView]) -> list[tuple[str, list[RelationView]]]:
    """Group the relations of a view under their headings."""
    return [(_HEADINGS[kind], list(group)) for kind, group in groupby(relations, lambda relation: relation.kind)]


def grounds(link: LinkView) -> str:
    """Say what chose a link's target sense."""
    return "named by an editor" if link.stated else spaced(link.decided_by)


def listing(items: list[str], limit: int) -> str:
    """Join the first items, and count the others."""
    return ", ".join(items[:limit]) + (f" and {len(items) - limit:,} more" if len(items) > limit else "")


def tagged(translations: Iterable[TranslationView]) -> list[str]:
    """Write each translation with its language."""
    return [f"{found.word} ({found.language})" if found.language else found.word for found in translations]


def reasons(evidence: Evidence) -> list[tuple[str, str]]:
    """Give a candidate's evidence as headings with their text. It is never empty."""
    found = {
        "shared translations": listing(tagged(evidence.translations), _EXAMPLES),
        "shared gloss words": ", ".join(evidence.gloss_words),
        "common synonyms": listing(evidence.synonyms, _SYNONYMS),
        "mentioned": " and ".join(f"in a definition of {word}" for word in evidence.mentioned_in),
    }
    return [reason for reason in found.items() if reason[1]] or [("indirect", "related only through other words")]
