"""Running a user's SPARQL text on a store, with the usual prefixes and errors that a person can act on."""

import re
from collections.abc import Sequence
from itertools import accumulate

from pyoxigraph import DefaultGraph, NamedNode, QueryBoolean, QuerySolutions, QueryTriples, Store

from lexweave.errors import InputError
from lexweave.rdf.vocabulary import PREFIXES

Results = QuerySolutions | QueryBoolean | QueryTriples

#: The engine parses by recursion, and crashes where its stack ends.
MAX_NESTING = 100
READ_ONLY = "The data is read-only: SPARQL updates are refused."

#: Ours, and the others that DBnary's endpoint lets its users leave out.
PREDECLARED = PREFIXES | {
    "dc": "http://purl.org/dc/elements/1.1/",
    "dct": PREFIXES["dcterms"],
    "foaf": "http://xmlns.com/foaf/0.1/",
    "olia": "http://purl.org/olia/olia.owl#",
    **{f"dbnary-{code}": f"http://kaiko.getalp.org/dbnary/{code}/" for code in ("eng", "fra", "deu")},
}

# rdflib's SPARQLStore sends its own name for the default graph with every query.
_RDFLIB_DEFAULT_GRAPH = "urn:x-rdflib:default"

# Strings, IRIs and comments. Closing quotes are optional so that unclosed ones take linear time.
_DATA = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?|'(?:[^'\\\n]++|\\.)*+'?"""
    r"""|<[^<>"{}\s]*+>|#[^\r\n]*+|\\."""
)
_UPDATE = re.compile(r"(?<![\w?$:])(?:INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|ADD|MOVE|COPY)(?![\w:])", re.IGNORECASE)
_POSITION = re.compile(r"error at (\d+:\d+): ")
_CHARACTER_CLASS = re.compile(r",? \[[_'].*", re.DOTALL)


def skeleton(query: str) -> str:
    """Give a query without its strings, IRIs and comments. It is a guess at the tokens, so no guard may rest on it."""
    return _DATA.sub(" ", query)


def run_query(
    store: Store, query: str, base_iri: str, default_graphs: Sequence[str] = (), named_graphs: Sequence[str] = ()
) -> Results:
    """Start a query. Graphs, if any are given, replace the whole dataset that its FROM clauses describe."""
    _check_nesting(query)
    replaced = bool(default_graphs or named_graphs)
    try:
        return store.query(
            query,
            base_iri=base_iri,
            prefixes=PREDECLARED,
            default_graph=[_graph(iri) for iri in default_graphs] if replaced else None,
            named_graphs=[NamedNode(iri) for iri in named_graphs] if replaced else None,
        )
    except SyntaxError as error:
        raise InputError(_explain(query, str(error))) from None
    except ValueError as error:
        raise InputError(f"A graph must be named by an absolute IRI: {error}.") from None
    except RuntimeError as error:
        raise InputError(f"The query cannot be run: {error}.") from None


def _graph(iri: str) -> NamedNode | DefaultGraph:
    return DefaultGraph() if iri == _RDFLIB_DEFAULT_GRAPH else NamedNode(iri)


def _check_nesting(query: str) -> None:
    if sum(map(query.count, "({[")) <= MAX_NESTING:
        return
    steps = (1 if bracket in "({[" else -1 for bracket in re.findall(r"[][(){}]", skeleton(query)))
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise InputError(f"The query nests brackets more than {MAX_NESTING} deep. Flatten it.")


def _explain(query: str, message: str) -> str:
    position = _POSITION.match(message)
    if position is None:
        return f"SPARQL syntax error: {' '.join(message.split())}"
    expected = " ".join(_CHARACTER_CLASS.sub("", message[position.end() :]).split())
    if "Prefix not found" in expected:
        expected = "a prefix is not declared"
    advice = f" {READ_ONLY}" if _UPDATE.search(skeleton(query)) else ""
    return f"SPARQL syntax error at {position[1]} (line:column): {expected.removesuffix(' one of')}.{advice}"
