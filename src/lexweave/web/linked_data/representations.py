"""A graph as the client wants it: HTML for people, an RDF syntax for programs."""

import io
from collections.abc import Iterable

from pyoxigraph import NamedNode, Triple
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.resources import natural_order, term
from lexweave.lookup.results import GRAPH_TYPES, Term, write_triples
from lexweave.web.negotiation import negotiate
from lexweave.web.pages.rendering import HEADERS, error_page
from lexweave.web.sparql.evaluation import RefusedError

HTML = "text/html"
TRIPLES = "triples"  # the `format` that shows a word's triples in HTML, in place of its page

#: HTML comes first: a client that takes anything is more often a crawler than an RDF library.
_OFFERS = {HTML: "html", **GRAPH_TYPES}


def wanted_type(request: Request) -> str:
    """Give the media type that `format` names, or else the one that the Accept header prefers."""
    if name := request.query_params.get("format"):
        chosen = HTML if name == TRIPLES else next((offer for offer in _OFFERS if _OFFERS[offer] == name), None)
    else:
        chosen = negotiate(",".join(request.headers.getlist("accept")), _OFFERS)
    if chosen is None:
        offers = ", ".join(f"{media_type} (format={name})" for media_type, name in _OFFERS.items())
        raise RefusedError(406, f"This resource is available as {offers}.")
    return chosen


def graph(triples: Iterable[Triple], media_type: str, headers: dict[str, str] | None = None) -> Response:
    """Send triples in an RDF syntax."""
    out = io.BytesIO()
    write_triples(triples, GRAPH_TYPES[media_type], out)
    return Response(out.getvalue(), headers=HEADERS | (headers or {}), media_type=media_type)


def refusal(
    dictionary: Dictionary, media_type: str, status: int, message: str, words: list[str] | None = None
) -> Response:
    """Send an error: to people as a page that offers `words`, to programs as a line of text."""
    if media_type == HTML:
        return error_page(dictionary, status, message, words)
    return PlainTextResponse(f"{message}\n", status, HEADERS)


def by_subject(triples: Iterable[Triple]) -> list[tuple[Term, dict[NamedNode, list[Term]]]]:
    """Group triples for a page. Subjects keep their order; under each, its class comes first."""
    subjects: dict[Term, dict[NamedNode, list[Term]]] = {}
    for triple in triples:
        subjects.setdefault(triple.subject, {}).setdefault(triple.predicate, []).append(triple.object)
    return [
        (
            subject,
            {
                predicate: sorted(properties[predicate], key=lambda value: natural_order(str(value)))
                for predicate in sorted(properties, key=lambda found: (found != term("rdf:type"), found.value))
            },
        )
        for subject, properties in subjects.items()
    ]
