"""The concept that a sense is in: its other senses, and the concepts around it."""

from collections.abc import Iterator
from itertools import islice

from lexweave.lookup.relations import KIND_OF_CATEGORY
from lexweave.lookup.resources import Resource
from lexweave.lookup.scope import Scope
from lexweave.lookup.views import ConceptLink, ConceptView, Member
from lexweave.model import Kind

MAX_RELATED = 50  # in each direction
TRANSLATION = "translation"

_INVERSES = {Kind.HYPERNYM: Kind.HYPONYM, Kind.MERONYM: Kind.HOLONYM, Kind.ANTONYM: Kind.ANTONYM}
_INVERSES |= {inverse: kind for kind, inverse in _INVERSES.items()}


def concept_of(scope: Scope, sense: Resource) -> ConceptView | None:
    """Read the concept that Lexweave put a sense in."""
    for concept in sense.subjects("ontolex:lexicalizedSense"):
        if confidence := concept.load().text("lexinfo:confidence"):
            related = {(link.kind, link.iri): link for link in _related(scope, concept)}
            in_order = sorted(related.values(), key=lambda link: (link.kind, -link.confidence, link.iri))
            return ConceptView(concept.iri, float(confidence), _members(scope, concept, scope.own.name), in_order)
    return None


def _members(scope: Scope, concept: Resource, lexicon: str | None) -> list[Member]:
    members = []
    for sense in concept.objects("ontolex:lexicalizedSense"):
        word, name = (scope.word(sense), lexicon) if lexicon else scope.owner(sense)
        members.append(Member(word, sense.iri, name, scope.register(sense.texts("lw:label"), name)))
    return sorted(members, key=lambda member: (member.word.casefold(), member.sense))


def _related(scope: Scope, concept: Resource) -> Iterator[ConceptLink]:
    for near, far in (("vartrans:target", "vartrans:source"), ("vartrans:source", "vartrans:target")):
        for link in islice(concept.subjects(near), MAX_RELATED):
            other, category = link.load().object(far), link.object("vartrans:category")
            kind = KIND_OF_CATEGORY.get(category.iri) if category else None
            if other is None or (kind and near == "vartrans:target" and kind not in _INVERSES):
                continue
            name = (_INVERSES[kind] if near == "vartrans:target" else kind) if kind else TRANSLATION
            members = _members(scope, other, scope.own.name if kind else None)
            yield ConceptLink(other.iri, name, float(link.text("lexinfo:confidence") or 1), members)
