"""What the parts of the writer share while they write one lexicon."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lexweave.rdf.iris import Iris
from lexweave.rdf.turtle import literal
from lexweave.wiki import Wiki

#: Stands between the items of a list in a row. Polars takes text far more quickly than Python's lists.
SEPARATOR = "\x1f"

#: The rows of each table of `lexicon.SCHEMAS`, in the order of its columns. Their ids are unique but not positions.
type Rows = defaultdict[str, list[tuple[Any, ...]]]


@dataclass(frozen=True)
class Origin:
    """What all pages of a lexicon have in common."""

    iris: Iris
    wiki: Wiki
    language: str
    gloss_language: str


class Pen:
    """Holds the rows that the triples stand for, so that a build need not read back its own Turtle."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.ns = origin.iris.namespace
        self.tag = origin.language.lower()
        self.gloss_tag = origin.gloss_language
        self.rows: Rows = defaultdict(list)
        self.targets: set[str] = set()  # local names of the pages pointed at


def listed(texts: Iterable[str]) -> str:
    """Write a list for a row. Triples have no order, so it is sorted."""
    return SEPARATOR.join(sorted(set(texts)))


def each(predicate: str, texts: Iterable[str]) -> str:
    """Write texts as further lines of an open statement."""
    return "".join([f" ;\n {predicate} {text}" for text in dict.fromkeys(map(literal, texts))])


def gloss_node(iri: str, text: str, tag: str, numbers: Iterable[str]) -> str:
    """Open the statement about a hint, or about the heading of a translation table."""
    value = f" ;\n rdf:value {literal(text)}@{tag}" if text else ""
    return f"<{iri}> a dbnary:Gloss{value}{each('dbnary:senseNumber', numbers)}"
