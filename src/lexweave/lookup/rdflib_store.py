"""A publication's store behind rdflib's interface, read-only."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

import pyoxigraph as ox
from rdflib import XSD, BNode, Graph, Literal, URIRef, Variable
from rdflib.query import Result
from rdflib.store import Store
from rdflib.term import Identifier

from lexweave.errors import InputError
from lexweave.lookup.sparql import run_query
from lexweave.lookup.syntax_errors import READ_ONLY
from lexweave.rdf.vocabulary import PREFIXES


def read_only_graph(store: ox.Store, base_iri: str) -> Graph:
    """Give a graph that reads from the store, and knows the usual prefixes."""
    graph = Graph(_ReadOnlyStore(store, base_iri), bind_namespaces="core")
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, namespace)
    return graph


class _ReadOnlyStore(Store):
    def __init__(self, store: ox.Store, base_iri: str) -> None:
        super().__init__()
        self._store = store
        self._base_iri = base_iri
        self._prefixes = Graph(bind_namespaces="none").store

    def triples(self, triple_pattern: Any, context: Any = None) -> Iterator[Any]:
        try:
            pattern: list[Any] = list(map(_ours, triple_pattern))
            quads = self._store.quads_for_pattern(pattern[0], pattern[1], pattern[2], ox.DefaultGraph())
        except TypeError, ValueError:  # what is no RDF there, such as a literal as the subject, matches nothing
            return
        for quad in quads:
            yield tuple(map(_theirs, quad.triple)), iter(())

    def __len__(self, context: Any = None) -> int:
        return len(self._store)

    def query(
        self, query: Any, initNs: Mapping[str, Any], initBindings: Any, queryGraph: str, **options: Any
    ) -> Result:
        """Let Oxigraph run a query. rdflib runs a prepared one, or one with bindings, on `triples`."""
        if not isinstance(query, str) or initBindings or options:
            raise NotImplementedError
        declared = "".join(f"PREFIX {prefix}: {ox.NamedNode(str(iri))} " for prefix, iri in initNs.items())
        found = run_query(self._store, declared + query, self._base_iri)
        if isinstance(found, ox.QueryBoolean):
            result = Result("ASK")
            result.askAnswer = bool(found)
        elif isinstance(found, ox.QueryTriples):
            result = Result("CONSTRUCT")
            result.graph = Graph()
            for subject, predicate, value in found:
                result.graph.add((_theirs(subject), _theirs(predicate), _theirs(value)))
        else:
            result = Result("SELECT")
            result.vars = names = [Variable(variable.value) for variable in found.variables]
            rows = (zip(names, row, strict=True) for row in found)
            result.bindings = [{name: _theirs(term) for name, term in row if term is not None} for row in rows]
        return result

    def _refuse(self, *arguments: Any, **options: Any) -> NoReturn:
        raise InputError(READ_ONLY)

    add = addN = remove = update = _refuse

    def bind(self, prefix: str, namespace: URIRef, override: bool = True) -> None:
        self._prefixes.bind(prefix, namespace, override)

    def prefix(self, namespace: URIRef) -> str | None:
        return self._prefixes.prefix(namespace)

    def namespace(self, prefix: str) -> URIRef | None:
        return self._prefixes.namespace(prefix)

    def namespaces(self) -> Iterator[tuple[str, URIRef]]:
        return self._prefixes.namespaces()


def _ours(term: Identifier | None) -> ox.NamedNode | ox.BlankNode | ox.Literal | None:
    match term:
        case None:
            return None
        case Literal():
            return ox.Literal(str(term), language=term.language, datatype=term.datatype and ox.NamedNode(term.datatype))  # type: ignore[arg-type]
        case BNode():
            return ox.BlankNode(term)
    return ox.NamedNode(term)


def _theirs(term: Any) -> Identifier:
    if isinstance(term, ox.Literal):
        plain = term.language or term.datatype.value == str(XSD.string)
        return Literal(term.value, term.language, None if plain else term.datatype.value)
    return BNode(term.value) if isinstance(term, ox.BlankNode) else URIRef(term.value)
