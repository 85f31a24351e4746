"""Walking the store one resource at a time. Every step is a seek in an index, whatever the store's size."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from pyoxigraph import BlankNode, DefaultGraph, Literal, NamedNode, QuerySolutions, Store

from lexweave.rdf.vocabulary import PREFIXES, expand

Node = NamedNode | BlankNode


@cache
def term(name: str) -> NamedNode:
    """Give the node of a prefixed name."""
    return NamedNode(expand(name))


def local_name(iri: str) -> str:
    """Give what follows an IRI's namespace."""
    return re.split("[#/]", iri)[-1]


def natural_order(text: str) -> list[tuple[int, str]]:
    """Give a sort key under which "2" comes before "2.1" and "10"."""
    return [(len(digits), digits or rest) for digits, rest in re.findall(r"([0-9]+)|([^0-9]+)", text)]


class Resource:
    """A node of a store, with its properties by prefixed name."""

    __slots__ = ("_loaded", "iri", "node", "store")

    def __init__(self, store: Store, node: Node) -> None:
        self.store = store
        self.node = node
        self.iri = node.value
        self._loaded: dict[NamedNode, list[Any]] | None = None

    def load(self) -> Resource:
        """Read all properties in one seek, which pays where most of them will be asked for."""
        if self._loaded is None:
            self._loaded = {}
            for quad in self.store.quads_for_pattern(self.node, None, None, DefaultGraph()):
                self._loaded.setdefault(quad.predicate, []).append(quad.object)
        return self

    def objects(self, name: str) -> list[Resource]:
        """Follow a property."""
        return [Resource(self.store, value) for value in self._values(name) if isinstance(value, Node)]

    def object(self, name: str) -> Resource | None:
        """Follow a property that has one value at most."""
        return next(iter(self.objects(name)), None)

    def subjects(self, name: str) -> Iterator[Resource]:
        """Follow a property backwards."""
        for quad in self.store.quads_for_pattern(None, term(name), self.node, DefaultGraph()):
            if isinstance(subject := quad.subject, Node):
                yield Resource(self.store, subject)

    def subject(self, name: str) -> Resource | None:
        """Follow a property backwards to the one resource that has it."""
        return next(self.subjects(name), None)

    def literals(self, name: str) -> list[Literal]:
        """Give a property's literals."""
        return [value for value in self._values(name) if isinstance(value, Literal)]

    def texts(self, name: str) -> list[str]:
        """Give the text of a property's literals, sorted."""
        return sorted(literal.value for literal in self.literals(name))

    def text(self, name: str) -> str:
        """Give a property's literal, or ""."""
        return next(iter(self.texts(name)), "")

    def is_a(self, name: str) -> bool:
        """Tell whether it has a class."""
        return term(name) in self._values("rdf:type")

    def is_described(self) -> bool:
        """Tell whether it is the subject of any triple."""
        return any(True for _ in self.store.quads_for_pattern(self.node, None, None, DefaultGraph()))

    def is_mentioned(self) -> bool:
        """Tell whether it is the object of any triple."""
        return any(True for _ in self.store.quads_for_pattern(None, None, self.node, DefaultGraph()))

    def select(self, query: str) -> QuerySolutions:
        """Run a query in which `?this` is this resource: quicker than walking, where there are thousands of rows."""
        used = {prefix: iri for prefix, iri in PREFIXES.items() if f"{prefix}:" in query}
        solutions = self.store.query(query.replace("?this", str(self.node)), prefixes=used)
        assert isinstance(solutions, QuerySolutions)
        return solutions

    def _values(self, name: str) -> list[Any]:
        if self._loaded is not None:
            return self._loaded.get(term(name), [])
        return [quad.object for quad in self.store.quads_for_pattern(self.node, term(name), None, DefaultGraph())]
