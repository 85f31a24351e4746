"""Resolving IRIs: those that a build minted, the ontology's, and DBnary's."""

from collections.abc import Callable

from pyoxigraph import RdfFormat, parse
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from lexweave.bundled import ONTOLOGIES
from lexweave.errors import InputError
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.lexical import entry_of, is_etymology, word_of
from lexweave.lookup.pasted import pasted_iris
from lexweave.lookup.resources import Resource
from lexweave.lookup.search import MAX_TYPED_LENGTH
from lexweave.rdf.iris import title_of
from lexweave.rdf.vocabulary import PREFIXES
from lexweave.store.history import Retired, successor
from lexweave.web.cors import ANY_ORIGIN
from lexweave.web.linked_data.description import Description
from lexweave.web.linked_data.representations import HTML, TRIPLES, by_subject, graph, refusal, wanted_type
from lexweave.web.pages.addresses import Addresses
from lexweave.web.pages.rendering import HEADERS, html, render
from lexweave.web.pages.words import word_page
from lexweave.web.sparql.evaluation import RefusedError

_Handler = Callable[[Request, Dictionary, str], Response]


def routes() -> list[BaseRoute]:
    """Give the routes. The last one takes every path, so these go after all others."""
    return [_route("/ns", _ontology), _route("/describe", _pasted), _route("/{name:path}", _minted)]


def _route(path: str, handler: _Handler) -> Route:
    def respond(request: Request) -> Response:
        dictionary, media_type = request.app.state.live.dictionary, ""
        if request.method == "OPTIONS":
            return Response(None, 204, {"Allow": "GET, HEAD, OPTIONS"})
        try:
            media_type = wanted_type(request)
            return handler(request, dictionary, media_type)
        except InputError as error:
            return refusal(dictionary, media_type, error.status if isinstance(error, RefusedError) else 400, str(error))

    return Route(path, respond, methods=["GET", "OPTIONS"], middleware=ANY_ORIGIN)


def _ontology(request: Request, dictionary: Dictionary, media_type: str) -> Response:
    triples = [quad.triple for quad in parse(path=ONTOLOGIES / "lexweave.ttl", format=RdfFormat.TURTLE)]
    if media_type == HTML:
        return html(render("ontology", dictionary, subjects=by_subject(triples)))
    return graph(triples, media_type)


def _pasted(request: Request, dictionary: Dictionary, media_type: str) -> Response:
    iris = pasted_iris(request.query_params.get("iri", ""), dictionary.generation.base_iri)
    return _resolve(request, dictionary, media_type, iris)


def _minted(request: Request, dictionary: Dictionary, media_type: str) -> Response:
    iris = Addresses(dictionary).iris_at(request.scope["raw_path"])
    return _resolve(request, dictionary, media_type, iris)


def _resolve(request: Request, dictionary: Dictionary, media_type: str, iris: list[str]) -> Response:
    for resource in map(dictionary.resource, iris):
        if found := _standing_for(resource):
            return _represent(request, dictionary, media_type, found)
    return _absent(request, dictionary, media_type, iris)


def _standing_for(resource: Resource) -> list[Resource]:
    """Give the resource if the store knows it, unless all that it knows is which of ours are mapped to it."""
    if resource.is_described():
        return [resource]
    mapped = [ours for name in ("owl:sameAs", "skos:closeMatch") for ours in resource.subjects(name)]
    return mapped or ([resource] if resource.is_mentioned() else [])


def _represent(request: Request, dictionary: Dictionary, media_type: str, resources: list[Resource]) -> Response:
    at, first = Addresses(dictionary), resources[0]
    if media_type == HTML and request.query_params.get("format") != TRIPLES and (word := _headword(dictionary, first)):
        if first.object("dbnary:describes"):
            return word_page(request, dictionary, word, first.iri)
        return RedirectResponse(at.word(word, part=first.iri), 303, HEADERS)
    description = Description(resources)
    if media_type == HTML:
        subjects = by_subject(description.triples)
        return html(render("resource", dictionary, iri=first.iri, subjects=subjects, complete=description.complete))
    rest = {} if description.complete else {"Link": f'<{at.path("/dumps/")}>; rel="related"; title="all triples"'}
    return graph(description.triples, media_type, rest)


def _headword(dictionary: Dictionary, resource: Resource) -> str:
    """Give the word on whose page a sense, an entry or a page is shown, or "" for any other resource."""
    word = "" if is_etymology(resource) else word_of(resource)
    entries = [*resource.objects("dbnary:describes"), entry_of(resource) or resource]
    return (
        word
        if {entry.iri for entry in entries} & {iri for iris in dictionary.index.entries(word).values() for iri in iris}
        else ""
    )


def _absent(request: Request, dictionary: Dictionary, media_type: str, iris: list[str]) -> Response:
    for iri in iris:
        if retired := successor(request.app.state.live.data, iri):
            return _retired(request, dictionary, media_type, retired)
    iri = iris[0]
    if media_type == HTML and iri.startswith(PREFIXES["lw"]):
        return RedirectResponse(Addresses(dictionary).resource(iri), 303, HEADERS)
    title = title_of(iri).strip().partition("  ")[0][:MAX_TYPED_LENGTH]  # an entry's name goes on after "__"
    is_page = not iri.rpartition("/")[2].startswith("__") and title == title_of(iri).strip()
    if (
        media_type == HTML
        and is_page
        and "/" in iri.removeprefix(dictionary.generation.base_iri)
        and dictionary.index.entries(title)
    ):
        # A word that cannot be a title, such as "C#", has its page under another name. So has another edition's word.
        return RedirectResponse(Addresses(dictionary).path("/word", w=title), 303, HEADERS)
    words = dictionary.index.headwords(title) or dictionary.index.near_matches(title)
    return refusal(dictionary, media_type, 404, f"Nothing is published as {iri}.", words)


def _retired(request: Request, dictionary: Dictionary, media_type: str, retired: Retired) -> Response:
    at = Addresses(dictionary)
    if retired.successor:
        chosen = {"format": name} if (name := request.query_params.get("format")) else {}
        # Reverting the edit turns this redirect round, so a cached copy would make a loop.
        return RedirectResponse(at.resource(retired.successor, **chosen), 301, HEADERS | {"Cache-Control": "no-cache"})
    word = _headword(dictionary, dictionary.resource(retired.page))
    message = f"This sense or concept has changed or gone, and has no clear successor. It belonged to {retired.page}"
    response = refusal(dictionary, media_type, 410, message, [word] if word else [])
    response.headers["Link"] = f'<{at.resource(retired.page)}>; rel="up"'
    return response
