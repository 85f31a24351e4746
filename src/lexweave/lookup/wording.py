"""How a word view is put into words, alike in the terminal and on the pages."""

import re
from collections.abc import Iterable
from itertools import groupby

from lexweave.lookup.views import ConceptLink, ConceptView, EntryView, Evidence, LinkView, RelationView, TranslationView
from lexweave.model import Descent, Form, Kind

_EXAMPLES = 4  # of a candidate's shared translations
_SYNONYMS = 6

_HEADINGS: dict[str, str] = {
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
_CONCEPT_HEADINGS: dict[str, str] = {
    Kind.HYPERNYM: "broader",
    Kind.HYPONYM: "narrower",
    Kind.MERONYM: "parts",
    Kind.HOLONYM: "part of",
    Kind.ANTONYM: "opposite",
    "translation": "in other lexicons",
}
DESCENTS = {
    Descent.INHERITED: "inherited from",
    Descent.BORROWED: "borrowed from",
    Descent.DERIVED: "derived from",
    Descent.PART: "formed from",
    Descent.COGNATE: "cognate with",
}
#: The heading of each kind of evidence, and what it says where the two words have nothing to point at.
_EVIDENCE = {
    "translations": ("shared translations", "their translations agree"),
    "glosses": ("shared gloss words", "the definitions are alike"),
    "synonyms": ("common synonyms", "their synonyms are linked"),
    "definition": ("mentioned", "one word defines the other"),
    "derivation": ("derivation", "they are derived from like words"),
    "lexicons": ("other lexicons", "they treat the two words as synonyms"),
}


def spaced(name: str) -> str:
    """Spell a local name such as `properNoun` as words."""
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", name)


def percent(confidence: float) -> str:
    """Round a confidence, but never to certainty either way."""
    return "<1%" if confidence < 0.005 else f"{min(confidence, 0.99) if confidence < 1 else 1:.0%}"


def by_kind(relations: Iterable[RelationView]) -> list[tuple[str, list[RelationView]]]:
    """Group the relations of a view under their headings."""
    return [(_HEADINGS[kind], list(group)) for kind, group in groupby(relations, lambda relation: relation.kind)]


def around(concept: ConceptView) -> list[tuple[str, list[ConceptLink]]]:
    """Group the concepts that one is related to under their headings."""
    groups = groupby(concept.related, lambda link: link.kind)
    return [(_CONCEPT_HEADINGS.get(kind) or _HEADINGS[kind], list(group)) for kind, group in groups]


def notes(relation: RelationView) -> str:
    """Give what editors noted beside a listed word, and the register of its own sense."""
    return ", ".join(dict.fromkeys((*relation.qualifiers, *relation.register)))


def grammar(entry: EntryView) -> str:
    """Give an entry's gender and countability."""
    return ", ".join(filter(None, (" or ".join(entry.genders), " and ".join(entry.countability))))


def paradigm(forms: Iterable[Form]) -> list[tuple[str, list[Form]]]:
    """Group forms under their features."""
    groups: dict[str, list[Form]] = {}
    for form in forms:
        groups.setdefault(" ".join(form.features), []).append(form)
    return list(groups.items())


def grounds(link: LinkView) -> str:
    """Say what chose a link's target sense."""
    return "named by an editor" if link.stated else spaced(link.decided_by)


def listing(items: list[str], limit: int, total: int = 0) -> str:
    """Join the first items, and count the others, of `total` if that is more than were given."""
    rest = max(total, len(items)) - len(items[:limit])
    return ", ".join(items[:limit]) + (f" and {rest:,} more" if rest else "")


def tagged(translations: Iterable[TranslationView]) -> list[str]:
    """Write each translation with its language."""
    return [f"{found.word} ({found.language})" if found.language else found.word for found in translations]


def reasons(evidence: Evidence) -> list[tuple[str, str]]:
    """Give a candidate's evidence as headings with their text, the strongest first. It is never empty."""
    found = {
        "translations": listing(tagged(evidence.translations), _EXAMPLES),
        "glosses": ", ".join(evidence.gloss_words),
        "synonyms": listing(evidence.synonyms, _SYNONYMS),
        "definition": " and ".join(f"in a definition of {word}" for word in evidence.mentioned_in),
    }
    kinds = [kind for kind in evidence.kinds if kind in _EVIDENCE] or [kind for kind in found if found[kind]]
    given = [(_EVIDENCE[kind][0], found.get(kind) or _EVIDENCE[kind][1]) for kind in kinds]
    return given or [("indirect", "related only through other words")]
