"""Searching, and the page of a word."""

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.lookup.dictionary import Dictionary, UnknownWordError
from lexweave.lookup.language_names import with_aliases
from lexweave.lookup.pasted import looks_like_iri
from lexweave.lookup.spelling import fold
from lexweave.web.pages.addresses import Addresses
from lexweave.web.pages.neighbourhood import neighbourhood
from lexweave.web.pages.reader import VARY, reader_languages
from lexweave.web.pages.rendering import HEADERS, error_page, html, render

SEARCH_RESULTS = 30


def suggest(request: Request) -> Response:
    """Complete a word as it is typed, or correct it."""
    dictionary: Dictionary = request.app.state.live.dictionary
    at, typed = Addresses(dictionary), request.query_params.get("q", "")
    try:
        words = (
            [] if looks_like_iri(typed) else dictionary.index.completions(typed, lexicon=_lexicon(request, dictionary))
        )
    except InputError as error:
        return JSONResponse({"error": str(error)}, 400, HEADERS)
    return JSONResponse([{"word": word, "url": at.word(word)} for word in words], headers=HEADERS)


def search(request: Request) -> Response:
    """Go to the word, form or IRI that was typed, or else list what it may have been meant for."""
    dictionary: Dictionary = request.app.state.live.dictionary
    at, typed = Addresses(dictionary), request.query_params.get("q", "").strip()
    if not typed:
        return html(render("search", dictionary, typed="", starting=[], near=[]))
    try:
        lexicon = _lexicon(request, dictionary)
        if looks_like_iri(typed) and not dictionary.index.entries(typed):
            return RedirectResponse(at.path("/describe", iri=typed), 303)
        word = dictionary.find(typed, lexicon)
    except UnknownWordError as unknown:
        found = dictionary.index.completions(typed, SEARCH_RESULTS, lexicon)
        starting = [word for word in found if fold(word).startswith(fold(typed)) and word not in unknown.near_matches]
        near = list(dict.fromkeys(unknown.near_matches + [word for word in found if word not in starting]))
        return html(render("search", dictionary, typed=typed, starting=starting, near=near))
    except InputError as error:
        return error_page(dictionary, 400, str(error))
    if word in dictionary.index.spellings(typed, lexicon):
        return RedirectResponse(at.word(word, lexicon), 303)
    form, name = next((form, name) for form, lemma, name in dictionary.index.lemmas(typed, lexicon) if lemma == word)
    return RedirectResponse(at.word(word, name, form=form), 303)


def word(request: Request) -> Response:
    """Show the word `w`. This is a word's address where its page has no IRI of ours."""
    return word_page(request, request.app.state.live.dictionary, request.query_params.get("w", ""))


def word_page(request: Request, dictionary: Dictionary, typed: str, page: str = "") -> Response:
    """Show a word in each lexicon: first those in the reader's languages, then those of the `page` asked for."""
    try:
        lexicon = _lexicon(request, dictionary)
        headword = dictionary.find(typed, lexicon)
        lemmas = dictionary.index.lemmas(request.query_params.get("form", ""))
    except UnknownWordError as unknown:
        return error_page(dictionary, 404, f"There is no entry for “{typed}”.", unknown.near_matches)
    except InputError as error:
        return error_page(dictionary, 400, str(error))
    picked, feedback = reader_languages(request), Feedback(request.app.state.live.data)
    holders = sorted(
        dictionary.holders(headword, lexicon), key=lambda holding: not page.startswith(holding.iris.namespace)
    )
    holders.sort(key=lambda holding: holding.preference(picked))
    hidden = {holding.name: dictionary.hidden(feedback, headword, holding.name) for holding in holders}
    whole = request.query_params.get("translations") == "all"
    form = next(((form, name) for form, lemma, name in lemmas if lemma == headword), None)

    def rendered() -> str:
        languages = with_aliases(picked)
        views = [dictionary.view(headword, each, hidden[each.name], None if whole else languages) for each in holders]
        context = {"picked": picked, "languages": languages, "whole": whole, "form": form}
        return render("word", dictionary, views=views, picture=neighbourhood(views[0]), **context)

    key = dictionary.generation.path, headword, tuple(hidden.items()), tuple(picked), whole, form
    return html(request.app.state.word_pages.page(key, rendered), headers=VARY)


def _lexicon(request: Request, dictionary: Dictionary) -> str | None:
    return dictionary.choose(request.query_params.get("lexicon") or None)
