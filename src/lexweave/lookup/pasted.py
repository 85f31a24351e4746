"""From an IRI as someone copied it to the IRIs that it may stand for."""

import re
from unicodedata import normalize
from urllib.parse import parse_qs, unquote, urlsplit

from pyoxigraph import NamedNode

from lexweave.errors import InputError
from lexweave.rdf.iris import DBNARY, dbnary_name, legal, local_name
from lexweave.rdf.vocabulary import PREFIXES

_WRAPPED = re.compile(r"""[<"'“‘]\s*(.*?)\s*[>"'”’]\s*[.;,]?""", re.DOTALL)
_ENCODED = re.compile(r"https?%(?:25)?3A", re.IGNORECASE)
_WEB = re.compile(r"https?://", re.IGNORECASE)
_BARE_HOST = re.compile(r"(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?/\S+/\S")
_PREFIXED = re.compile(r"(?:dbnary-(?P<edition>[a-z]{3})|(?P<prefix>[a-z]+)):(?P<name>\S+)")
_BROWSED = re.compile(r"https?://[^/]+/about/\w+/(https?):?/+(.*)")  # by Virtuoso, which serves DBnary
_MAYBE_ESCAPED = re.compile(r"[^A-Za-z0-9_./!-]")
_TURTLE_ESCAPE = re.compile(r"\\u([0-9A-Fa-f]{4})|\\(.)")


def looks_like_iri(text: str) -> bool:
    """Tell an IRI from a word."""
    return bool(_WEB.match(iri := _unwrapped(text))) or iri.startswith("urn:")


def pasted_iris(pasted: str, base: str) -> list[str]:
    """Give the IRIs that a pasted one may stand for, the most literal first.

    An address bar changes the scheme and escapes letters, and a server is reached under other names than its `base`.
    """
    iri = _unwrapped(pasted)
    try:
        parts = urlsplit(iri)
    except ValueError:
        parts = None
    if parts is None or not parts.scheme:
        raise _not_whole()
    spellings = [pasted, iri] if pasted == legal(pasted) and "://" in pasted and "?" not in pasted else [iri]
    if _WEB.match(iri):
        rest = iri.partition("://")[2]
        for address in dict.fromkeys([rest, rest.partition("#")[0], re.split("[#?]", rest)[0]]):
            host, _, path = address.partition("/")
            spellings += (f"{scheme}://{text}" for scheme in ("http", "https") for text in (address, unquote(address)))
            if f"http://{host.lower()}/{path}".startswith(DBNARY):
                edition, _, name = path.removeprefix("dbnary/").partition("/")
                spellings.append(f"{DBNARY}{edition}/{'_'.join(map(dbnary_name, unquote(name).split('_')))}")
                spellings += minted_iris(base, f"{edition}/{name}")
            elif host.lower() == urlsplit(base).netloc.lower() or not parts.path.startswith("/wiki/"):
                spellings += minted_iris(base, path.removeprefix(urlsplit(base).path[1:]))
    if iris := [iri for iri in dict.fromkeys(map(legal, spellings)) if _is_iri(iri)]:
        return iris
    raise _not_whole()


def minted_iris(base: str, path: str) -> list[str]:
    """Give the IRIs that a path under the base may stand for: clients and proxies escape as they please."""
    names = "%21".join(map(_as_minted, path.split("%21"))), _as_minted(path)
    return [base + name for name in dict.fromkeys(names)]


def _not_whole() -> InputError:
    return InputError(f"Give a whole IRI, such as {DBNARY}eng/page.")


def _is_iri(text: str) -> bool:
    try:
        return bool(NamedNode(text))
    except ValueError:
        return False


def _as_minted(path: str) -> str:
    return _MAYBE_ESCAPED.sub(lambda character: local_name(character[0]) or "_", unquote(path))


def _unwrapped(pasted: str) -> str:
    """Take an IRI out of brackets, quotes, a prefixed name, a layer of escapes, or an address that describes it."""
    text = normalize("NFC", pasted.strip().strip("\ufeff\u200b\u200e\u200f"))
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    for _ in range(2):
        text = unquote(text) if _ENCODED.match(text) else text
    if _BARE_HOST.match(text):
        text = f"http://{text}"
    if (name := _PREFIXED.fullmatch(text)) and (name["edition"] or name["prefix"] in PREFIXES):
        text = (f"{DBNARY}{name['edition']}/" if name["edition"] else PREFIXES[name["prefix"]]) + name["name"]
    text = _TURTLE_ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), text)
    if browsed := _BROWSED.match(text):
        return f"{browsed[1]}://{browsed[2]}"
    address, _, query = text.partition("?")
    named = parse_qs(query.partition("#")[0]) if address.rstrip("/").endswith("/describe") else {}
    return next((named[key][0] for key in ("iri", "url", "uri") if key in named), text)
