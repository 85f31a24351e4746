"""Searching, and the page of a word."""

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.lookup.dictionary import Dictionary, UnknownWordError
from lexweave.web.pages.addresses import Addresses, is_web_address
from lexweave.web.pages.neighbourhood import neighbourhood
from lexweave.web.pages.rendering import HEADERS, error_page, html, render

LISTED_TRANSLATIONS = 150  # an entry with more links to a page that has them all
SEARCH_RESULTS = 30


async def suggest(request: Request) -> Response:
    """Complete a word as it is typed, or correct it."""
    dictionary: Dictionary = request.app.state.live.dictionary
    at, typed = Addresses(dictionary.generation), request.query_params.get("q", "")
    try:
        words = dictionary.index.completions(typed) or dictionary.index.near_matches(typed)
    except InputError as error:
        return JSONResponse({"error": str(error)}, 400, HEADERS)
    return JSONResponse([{"word": word, "url": at.word(word)} for word in words], headers=HEADERS)


async def search(request: Request) -> Response:
    """Go to the word or IRI that was typed, or else list what it may have been meant for."""
    dictionary: Dictionary = request.app.state.live.dictionary
    at, typed = Addresses(dictionary.generation), request.query_params.get("q", "").strip()
    if not typed:
        return RedirectResponse(at.path("/"), 303)
    if is_web_address(typed):
        return RedirectResponse(at.path("/describe", iri=typed), 303)
    try:
        return RedirectResponse(at.word(dictionary.find(typed)), 303)
    except UnknownWordError as unknown:
        near = unknown.near_matches
        starting = [word for word in dictionary.index.completions(typed, SEARCH_RESULTS) if word not in near]
        return html(render("search", dictionary, typed=typed, starting=starting, near=near))
    except InputError as error:
        return error_page(dictionary, 400, str(error))


def word(request: Request) -> Response:
    """Show the word `w`. This is a word's address where its page has no IRI of ours."""
    return word_page(request, request.app.state.live.dictionary, request.query_params.get("w", ""))


def word_page(request: Request, dictionary: Dictionary, typed: str) -> Response:
    """Show a word, with all its translations if the request has `translations=all`."""
    try:
        headword = dictionary.find(typed)
    except UnknownWordError as unknown:
        return error_page(dictionary, 404, f"There is no entry for “{typed}”.", unknown.near_matches)
    except InputError as error:
        return error_page(dictionary, 400, str(error))
    hidden = dictionary.hidden(Feedback(request.app.state.live.data), headword)
    whole = request.query_params.get("translations") == "all"

    def rendered() -> str:
        view = dictionary.word(headword, Feedback(request.app.state.live.data))
        return render("word", dictionary, view=view, picture=neighbourhood(view), whole=whole)

    return html(request.app.state.word_pages.page((dictionary.generation.path, headword, hidden, whole), rendered))
