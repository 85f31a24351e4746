"""Walking the store one resource at a time. Every step is a seek in an index, whatever the store's size."""

import re
from collections.abc import Iterator
from functools import cache
from string.templatelib import Template
from typing import Any

from pyoxigraph import BlankNode, DefaultGraph, Literal, NamedNode, QuerySolutions, Store

from lexweave.rdf.vocabulary import PREFIXES, expand

Node = NamedNode | BlankNode

_GRAPH = DefaultGraph()
_PREFIX = re.compile(r"(\w+):")


@cache
def term(name: str) -> NamedNode:
    """Give the node of a prefixed name."""
    return NamedNode(expand(name))


def local_name(iri: str) -> str:
    """Give what follows an IRI's namespace."""
    return iri.rpartition("#")[2].rpartition("/")[2]


def natural_order(text: str) -> list[tuple[int, str]]:
    """Give a sort key under which "2" comes before "2.1" and "10"."""
    return [(len(digits), digits or rest) for digits, rest in re.findall(r"([0-9]+)|([^0-9]+)", text)]


def sparql(template: Template) -> str:
    """Spell a query. Whatever is put into it becomes RDF terms, and never syntax: text is a literal."""
    return "".join(part if isinstance(part, str) else _spelled(part.value) for part in template)


def _spelled(value: object) -> str:
    match value:
        case Resource(node=NamedNode() as node):
            return str(node)
        case NamedNode() | Literal() | int():
            return str(value)
        case str():
            return str(Literal(value))
        case list():
            return " ".join(map(_spelled, value))
    raise TypeError(f"{value!r} is not an RDF term")


def select(store: Store, template: Template) -> QuerySolutions:
    """Run a query of our own: quicker than walking, where there are many rows."""
    used = _PREFIX.findall(" ".join(template.strings))
    solutions = store.query(sparql(template), prefixes={prefix: PREFIXES[prefix] for prefix in used})
    assert isinstance(solutions, QuerySolutions)
    return solutions


class Resource:
    """A node of a store, with its properties by prefixed name."""

    __slots__ = ("_loaded", "iri", "node", "store")

    def __init__(self, store: Store, node: Node) -> None:
        self.store = store
        self.node = node
        self.iri = node.value
        self._loaded: dict[NamedNode, list[Any]] | None = None

    def named(self, iri: str) -> Resource:
        """Give another resource of the same store."""
        return Resource(self.store, NamedNode(iri))

    def load(self) -> Resource:
        """Read all properties in one seek, which pays where most of them will be asked for."""
        if self._loaded is None:
            self._loaded = {}
            for quad in self.store.quads_for_pattern(self.node, None, None, _GRAPH):
                self._loaded.setdefault(quad.predicate, []).append(quad.object)
        return self

    def objects(self, name: str) -> list[Resource]:
        """Follow a property."""
        return [Resource(self.store, value) for value in self._values(name) if not isinstance(value, Literal)]

    def object(self, name: str) -> Resource | None:
        """Follow a property that has one value at most."""
        for value in self._values(name):
            if not isinstance(value, Literal):
                return Resource(self.store, value)
        return None

    def subjects(self, name: str) -> Iterator[Resource]:
        """Follow a property backwards."""
        for quad in self.store.quads_for_pattern(None, term(name), self.node, _GRAPH):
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
        return sorted([value.value for value in self._values(name) if isinstance(value, Literal)])

    def text(self, name: str) -> str:
        """Give a property's literal, or ""."""
        texts = self.texts(name)
        return texts[0] if texts else ""

    def linked(self) -> list[str]:
        """Give the IRIs that any of its properties has."""
        values = (value for values in (self.load()._loaded or {}).values() for value in values)
        return [value.value for value in values if isinstance(value, NamedNode)]

    def is_a(self, name: str) -> bool:
        """Tell whether it has a class."""
        return term(name) in self._values("rdf:type")

    def is_described(self) -> bool:
        """Tell whether it is the subject of any triple."""
        if self._loaded is not None:
            return bool(self._loaded)
        return any(True for _ in self.store.quads_for_pattern(self.node, None, None, _GRAPH))

    def is_mentioned(self) -> bool:
        """Tell whether it is the object of any triple."""
        return any(True for _ in self.store.quads_for_pattern(None, None, self.node, _GRAPH))

    def _values(self, name: str) -> list[Any]:
        if self._loaded is not None:
            return self._loaded.get(term(name), [])
        return [quad.object for quad in self.store.quads_for_pattern(self.node, term(name), None, _GRAPH)]
