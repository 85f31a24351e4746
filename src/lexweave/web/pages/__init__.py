"""The pages for people: rendered on the server, and loading nothing from another host."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.results import GRAPH_TYPES
from lexweave.web.negotiation import negotiate
from lexweave.web.pages import query, reader, words
from lexweave.web.pages.addresses import Addresses
from lexweave.web.pages.rendering import HEADERS, html, render
from lexweave.web.sparql.scheduler import Scheduler

_EXAMPLE_WORDS = 8


def routes(scheduler: Scheduler) -> list[BaseRoute]:
    """Give the routes of the pages."""
    return [
        Route("/", home),
        Route("/search", words.search),
        Route("/suggest", words.suggest),
        Route("/word", words.word),
        Route("/languages", reader.pick_languages, methods=["POST"]),
        Route("/query", query.QueryPage(scheduler).respond, methods=["GET", "POST"]),
        Mount("/static", StaticFiles(packages=[(__name__, "static")])),
    ]


def home(request: Request) -> Response:
    """Describe the dataset to people, and send programs to its VoID."""
    dictionary: Dictionary = request.app.state.live.dictionary
    if negotiate(request.headers.get("accept", ""), ["text/html", *GRAPH_TYPES]) in GRAPH_TYPES:
        return RedirectResponse(Addresses(dictionary).path("/.well-known/void"), 303, HEADERS)
    holdings = sorted(dictionary.holdings.values(), key=lambda holding: -holding.counts.get("entries", 0))
    examples = dictionary.index.common_words(_EXAMPLE_WORDS)
    return html(render("home", dictionary, largest=holdings, examples=examples))
