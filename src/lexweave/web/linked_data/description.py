"""The triples that describe a resource: enough to be useful alone, and bounded however large it is."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pyoxigraph import BlankNode, DefaultGraph, NamedNode, Quad, Store, Triple

from lexweave.lookup.lexical import entry_of, is_etymology
from lexweave.lookup.resources import Node, Resource, term

MAX_STATEMENTS = 5000  # of one resource
MAX_REFERENCES = 500  # to one resource
MAX_TRIPLES = 20_000

#: Where a description goes on: to what a resource consists of, and to the guesses made about it.
_PARTS = (
    *("dbnary:describes", "ontolex:canonicalForm", "ontolex:otherForm", "lw:pronunciation", "ontolex:sense"),
    *("skos:definition", "skos:example", "dbetym:etymologicallyRelatedTo", "lw:cognateWith", "dbnary:gloss"),
)
_GUESSES = "vartrans:source", "lw:table"
#: Sought one by one where a resource has too many statements to read.
_ESSENTIALS = "rdf:type", "rdfs:label", "dcterms:title", "dcterms:language", "lime:language"


class Description:
    """The description of some resources. It is `complete` unless a limit cut it short."""

    def __init__(self, resources: Iterable[Resource]) -> None:
        self.complete = True
        self._triples: dict[Triple, None] = {}
        self._described: set[Node] = set()
        for resource in resources:
            self._describe(resource)
            self._add(resource.store.quads_for_pattern(None, None, resource.node, DefaultGraph()), MAX_REFERENCES)
            for candidate in _candidates_under(resource):
                self._describe(candidate)

    @property
    def triples(self) -> list[Triple]:
        """All the triples, those of the resources themselves first."""
        return list(self._triples)

    def _describe(self, first: Resource) -> None:
        """Go breadth first, so that a limit cuts off the most distant parts."""
        waiting = [first]
        for resource in waiting:
            if len(self._triples) >= MAX_TRIPLES:
                self.complete = False
                return
            if resource.node not in self._described:
                self._described.add(resource.node)
                waiting += _continuations(resource, self._statements(resource.store, resource.node))

    def _statements(self, store: Store, node: Node) -> list[Triple]:
        triples = self._add(store.quads_for_pattern(node, None, None, DefaultGraph()), MAX_STATEMENTS)
        if len(triples) == MAX_STATEMENTS:
            for name in _ESSENTIALS:
                self._add(store.quads_for_pattern(node, term(name), None, DefaultGraph()), MAX_REFERENCES)
        return triples

    def _add(self, quads: Iterator[Quad], limit: int) -> list[Triple]:
        triples = [quad.triple for quad in islice(quads, limit)]
        self._triples.update(dict.fromkeys(triples))
        self.complete &= next(quads, None) is None
        return triples


def _continuations(resource: Resource, statements: list[Triple]) -> Iterator[Resource]:
    parts = set(map(term, _PARTS))
    for _, predicate, value in statements:
        if isinstance(value, BlankNode) or (predicate in parts and isinstance(value, NamedNode)):
            yield Resource(resource.store, value)
    if any(triple.predicate == term("ontolex:canonicalForm") for triple in statements):
        yield from (etymology for etymology in resource.subjects("dbnary:describes") if is_etymology(etymology))
    for name in _GUESSES:
        yield from islice(resource.subjects(name), MAX_STATEMENTS)


def _candidates_under(sense: Resource) -> Iterator[Resource]:
    """Give the candidates of a sense's entry, but for those that more likely belong under another sense."""
    if entry := entry_of(sense):
        for candidate in entry.subjects("vartrans:source"):
            if all(likely.iri == sense.iri for likely in candidate.objects("lw:likelySense")):
                yield candidate
