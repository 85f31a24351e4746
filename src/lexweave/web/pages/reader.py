"""The languages that a reader has picked: kept in a cookie, and at first the browser's."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from lexweave.errors import InputError
from lexweave.languages.codes import language_tag
from lexweave.languages.facts import primary
from lexweave.lookup.language_names import typed_language
from lexweave.web.negotiation import preferences
from lexweave.web.pages.addresses import Addresses
from lexweave.web.pages.rendering import HEADERS, error_page
from lexweave.web.sparql.protocol import read_parameters

MAX_LANGUAGES = 12
VARY = {"Vary": "Accept, Accept-Language, Cookie"}

_COOKIE = "languages"
_REMEMBERED_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def reader_languages(request: Request) -> list[str]:
    """Give the reader's languages, the favourite first."""
    picked = request.cookies.get(_COOKIE)
    codes = preferences(request.headers.get("accept-language", "")) if picked is None else picked.split(".")
    tags = (language_tag(code) for code in codes[: 4 * MAX_LANGUAGES])
    return list(dict.fromkeys(primary(tag) for tag in tags if tag))[:MAX_LANGUAGES]


async def pick_languages(request: Request) -> Response:
    """Remember each `language` of a form, and go back to the word `w`."""
    dictionary = request.app.state.live.dictionary
    at = Addresses(dictionary)
    try:
        form = await read_parameters(request)
        typed = (name for names in form.get("language", ()) for name in names.split(",") if name.strip())
        languages = list(dict.fromkeys(primary(typed_language(name)) for name in typed))
        if len(languages) > MAX_LANGUAGES:
            raise InputError(f"Pick at most {MAX_LANGUAGES} languages.")
    except InputError as error:
        return error_page(dictionary, 400, str(error))
    response = RedirectResponse(at.word(form["w"][0]) if "w" in form else at.path("/"), 303, HEADERS)
    response.set_cookie(_COOKIE, ".".join(languages) or "-", _REMEMBERED_SECONDS, path=at.path("/"), httponly=True)
    return response
