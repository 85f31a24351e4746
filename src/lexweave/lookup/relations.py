"""The relations that editors listed, joined with the links that Lexweave added."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace

from pyoxigraph import NamedNode

from lexweave.lookup.lexical import spelling_of
from lexweave.lookup.resources import Resource, local_name, select
from lexweave.lookup.scope import Scope
from lexweave.lookup.views import LinkView, RelationView
from lexweave.model import SENSE_KINDS, Kind
from lexweave.rdf.iris import title_of
from lexweave.rdf.vocabulary import LINK_CATEGORIES, RELATION_PROPERTIES, expand

KIND_OF_CATEGORY = {expand(name): kind for kind, name in LINK_CATEGORIES.items()}
SYNONYMS = Kind.SYNONYM, Kind.NEAR_SYNONYM

_KIND_OF_PROPERTY = {expand(name): kind for kind, name in RELATION_PROPERTIES.items()}
_PLACE = {kind: place for place, kind in enumerate(Kind)}

#: Relations by kind and target word.
type Relations = dict[tuple[Kind, str], RelationView]


def listed(scope: Scope, source: Resource) -> Relations:
    """Read the relations that stand on a sense, an entry or a page."""
    source.load()
    targets = [(kind, target) for kind, name in RELATION_PROPERTIES.items() for target in source.objects(name)]
    if not targets:
        return {}
    titles = [title_of(target.iri) for _, target in targets]
    known = scope.index.known(titles, scope.own.name)
    details = _details(source) if isinstance(source.node, NamedNode) and source.subject("rdf:subject") else {}
    relations = {}
    for (kind, target), title in zip(targets, titles, strict=True):
        word = title if title in known else _spelling(scope, kind, target, title)
        qualifiers, hints = details.get((kind, target.iri), ((), ()))
        relations[kind, word or title] = RelationView(
            kind, word or title, bool(word), tuple(sorted(qualifiers)), "; ".join(sorted(hints))
        )
    return relations


def of_sense(scope: Scope, sense: Resource, listed_above: Relations) -> Relations:
    """Read a sense's own relations, and those of its entry or page that a link starts from it for."""
    relations = listed(scope, sense)
    for kind, word, link in sorted(_links(scope, sense), key=lambda found: (-found[2].confidence, found[2].iri)):
        relation = relations.get((kind, word)) or listed_above.get((kind, word)) or RelationView(kind, word, True)
        relations[kind, word] = replace(relation, links=(*relation.links, link))
    return relations


def in_order(scope: Scope, relations: Relations, without: Set[tuple[Kind, str]] = frozenset()) -> list[RelationView]:
    """Sort relations by kind and word, each with its word's register."""
    kept = (_with_register(scope, relation) for key, relation in relations.items() if key not in without)
    return sorted(kept, key=lambda relation: (_PLACE[relation.kind], relation.word.casefold(), relation.word))


def _with_register(scope: Scope, relation: RelationView) -> RelationView:
    if relation.links:
        register = scope.register(relation.links[0].target.labels)
    elif relation.has_entry and relation.kind in SYNONYMS:
        register = scope.common_register(scope.entries(relation.word))
    else:
        return relation
    return replace(relation, register=register) if register else relation


def _spelling(scope: Scope, kind: Kind, page: Resource, title: str) -> str:
    """Give the word of a page whose title does not spell it, or "" if the lexicon has no entry there."""
    if "/" not in title and (scope.own.minted or kind not in SENSE_KINDS):
        return ""
    words = map(spelling_of, page.objects("dbnary:describes"))
    return next((word for word in words if scope.entries(word)), "")


def _details(source: Resource) -> dict[tuple[Kind, str], tuple[set[str], set[str]]]:
    """Read the qualifiers and the hints of each relation that has any."""
    details: dict[tuple[Kind, str], tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
    rows = select(
        source.store,
        t"""SELECT ?property ?page ?usage ?hint {{
            ?statement rdf:subject {source} ; rdf:predicate ?property ; rdf:object ?page
            OPTIONAL {{ ?statement dbnary:usage ?usage }} OPTIONAL {{ ?statement dbnary:gloss/rdf:value ?hint }}
        }}""",
    )
    for predicate, target, *texts in rows:
        if kind := _KIND_OF_PROPERTY.get(predicate.value):
            for found, text in zip(details[kind, target.value], texts, strict=True):
                found.update([text.value] if text else ())
    return details


def _links(scope: Scope, sense: Resource) -> Iterator[tuple[Kind, str, LinkView]]:
    translation = f"{scope.own.iris.namespace}__trl_"  # such a link is read with its table
    for link in sense.subjects("vartrans:source"):
        if link.iri.startswith(translation):
            continue
        category, target = link.load().object("vartrans:category"), link.object("vartrans:target")
        decider = link.object("lw:decidedBy")
        if category and target and decider and (kind := KIND_OF_CATEGORY.get(category.iri)):
            decided_by = local_name(decider.iri)
            view = LinkView(
                iri=link.iri,
                target=scope.summary(target),
                confidence=float(link.text("lexinfo:confidence")),
                decided_by=decided_by,
                stated=decided_by == "editor",
                source_inferred=link.text("lw:sourceInferred") == "true",
            )
            yield kind, scope.word(target), view
