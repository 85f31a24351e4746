"""Templates, and the headers that keep a page from running or loading anything but its own files."""

from collections.abc import Mapping
from functools import cache
from http import HTTPStatus

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pyoxigraph import NamedNode
from starlette.responses import HTMLResponse

from lexweave.exports.formats import Format
from lexweave.lookup import placement, wording
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.holdings import Holding
from lexweave.lookup.language_names import language_name, usual_languages
from lexweave.rdf import parts
from lexweave.version import VERSION
from lexweave.web.pages.addresses import Addresses, anchor, is_web_address

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept",
}


def lexicon_title(holding: Holding) -> str:
    """Name a lexicon by its language, and by that of its definitions where it is another."""
    language, defined_in = map(language_name, (holding.language, holding.gloss_language))
    return language if language == defined_in else f"{language}, defined in {defined_in}"


@cache
def language_options() -> Markup:
    """Give the options of a list of languages."""
    return Markup().join(Markup('<option value="{}">').format(name) for name in usual_languages())


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        wording=wording,
        parts=parts,
        export_formats=list(Format),
        placement=placement,
        language_options=language_options,
        version=VERSION,
    )
    environment.filters.update(
        anchor=anchor, language_name=language_name, lexicon_title=lexicon_title, number="{:,}".format
    )
    environment.tests.update(web_address=is_web_address, iri=lambda term: isinstance(term, NamedNode))
    return environment


def render(template: str, dictionary: Dictionary, **context: object) -> str:
    """Fill a template. Each one knows the generation's `manifest` and `holdings`, and its addresses as `at`."""
    page = _environment().get_template(f"{template}.html")
    return page.render(
        at=Addresses(dictionary), manifest=dictionary.generation.manifest, holdings=dictionary.holdings, **context
    )


def html(text: str, status: int = 200, headers: Mapping[str, str] | None = None) -> HTMLResponse:
    """Send a page."""
    return HTMLResponse(text, status, {**HEADERS, **(headers or {})})


def error_page(dictionary: Dictionary, status: int, message: str, words: list[str] | None = None) -> HTMLResponse:
    """Say what went wrong, and offer the words that may have been meant."""
    phrase = HTTPStatus(status).phrase
    return html(render("error", dictionary, phrase=phrase, message=message, words=words or []), status)
