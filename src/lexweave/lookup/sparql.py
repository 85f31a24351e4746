"""Running a user's SPARQL text on a store, with the usual prefixes and errors that a person can act on."""

from collections.abc import Sequence

from pyoxigraph import DefaultGraph, NamedNode, QueryBoolean, QuerySolutions, QueryTriples, Store

from lexweave.errors import InputError
from lexweave.lookup.query_limits import check_size
from lexweave.lookup.syntax_errors import explain
from lexweave.rdf.vocabulary import PREFIXES

Results = QuerySolutions | QueryBoolean | QueryTriples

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


def run_query(
    store: Store, query: str, base_iri: str, default_graphs: Sequence[str] = (), named_graphs: Sequence[str] = ()
) -> Results:
    """Start a query. Graphs, if any are given, replace the whole dataset that its FROM clauses describe."""
    check_size(query)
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
        raise InputError(explain(query, str(error), PREDECLARED, base_iri)) from None
    except ValueError as error:
        raise InputError(f"A graph must be named by an absolute IRI: {error}.") from None
    except RuntimeError as error:
        raise InputError(f"The query cannot be run: {error}.") from None


def _graph(iri: str) -> NamedNode | DefaultGraph:
    return DefaultGraph() if iri == _RDFLIB_DEFAULT_GRAPH else NamedNode(iri)
