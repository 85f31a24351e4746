"""Between IRIs and this server's paths. Links hold no host, so they work at whatever address a proxy gives."""

import zlib
from urllib.parse import quote, urlencode, urlsplit

from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.pasted import minted_iris
from lexweave.lookup.views import CandidateView, WordView
from lexweave.manifest import SourceKind
from lexweave.rdf.iris import local_name, title_of
from lexweave.rdf.vocabulary import PREFIXES

_KEPT_IN_PATH = "%/#!$&'()*+,;=:@"


def anchor(name: str) -> str:
    """Name the place of a lexicon, an entry or a sense on a word's page."""
    return f"r{zlib.crc32(name.encode()):08x}"


def is_web_address(iri: str | None) -> bool:
    """Tell whether an IRI is safe as a link. One from the data may also be `javascript:`."""
    return iri is not None and iri.startswith(("http://", "https://"))


def _compact(iri: str) -> str:
    """Write a vocabulary term with its prefix, and any other IRI in full."""
    for prefix, namespace in PREFIXES.items():
        if iri.startswith(namespace):
            return f"{prefix}:{iri.removeprefix(namespace)}"
    return iri


class Addresses:
    """Where a generation's words and resources are served."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._holdings = dictionary.holdings
        self._base = dictionary.generation.base_iri
        self.root = quote(urlsplit(self._base).path.rstrip("/"), safe=_KEPT_IN_PATH)

    def path(self, path: str, **parameters: str) -> str:
        """Give the address of one of the server's own routes."""
        return self.root + path + (f"?{urlencode(parameters)}" if parameters else "")

    def word(self, word: str, lexicon: str | None = None, part: str = "", **parameters: str) -> str:
        """Give the address of a word's page, or of a lexicon's place on it, or of the entry or sense `part`."""
        holding = self._holdings.get(lexicon or next(iter(self._dictionary.index.entries(word)), ""))
        if holding and holding.minted and "_" not in word:  # in a page's IRI an underscore is a space
            page = self.path(f"/{holding.iris.edition}/{quote(local_name(word), safe=_KEPT_IN_PATH)}", **parameters)
        else:
            page = self.path("/word", w=word, **parameters)
        place = part or (lexicon if len(self._holdings) > 1 else "")
        return f"{page}#{anchor(place)}" if place else page

    def resource(self, iri: str, **parameters: str) -> str:
        """Give the address that describes a resource, whoever minted it."""
        if iri.startswith(PREFIXES["lw"]):
            return f"{self.root}/ns#{quote(iri.removeprefix(PREFIXES['lw']))}"
        if iri.startswith(self._base) and not iri.startswith(f"{self._base}/"):
            return self.path("/" + quote(iri.removeprefix(self._base), safe=_KEPT_IN_PATH), **parameters)
        return self.path("/describe", iri=iri, **parameters)

    def editor(self, view: WordView, candidate: CandidateView) -> str:
        """Give the address at which a word's wiki page is edited to add a candidate, or "" if it has none."""
        reading = self._holdings[view.lexicon].reading
        site = reading.wiki
        asked = {"title": title_of(view.iri), "action": "edit", "summary": f"+[[{candidate.word}]]"}
        return f"{site.script}?{urlencode(asked)}" if reading.kind is SourceKind.WIKITEXT and site and site.host else ""

    def label(self, iri: str) -> str:
        """Shorten an IRI for reading."""
        return _compact(iri).removeprefix(self._base) or iri

    def link(self, iri: str) -> str | None:
        """Give where a click on an IRI leads: here for what the store describes, else to the web, else nowhere."""
        if iri.startswith((self._base, PREFIXES["lw"])) or self._dictionary.resource(iri).is_described():
            return self.resource(iri)
        return iri if is_web_address(iri) else None

    def iris_at(self, raw_path: bytes) -> list[str]:
        """Give the IRIs that a request's path may stand for."""
        return minted_iris(
            self._base, "/".join(raw_path.decode(errors="replace").split("/")[self.root.count("/") + 1 :])
        )
