"""Between IRIs and this server's paths. Links hold no host, so they work at whatever address a proxy gives."""

import re
import zlib
from urllib.parse import quote, unquote, urlencode, urlsplit

from lexweave.rdf.iris import local_name
from lexweave.rdf.vocabulary import PREFIXES
from lexweave.store.generations import Generation

_KEPT_IN_PATH = "%/#!$&'()*+,;=:@"
_MAYBE_ESCAPED = re.compile(r"[^A-Za-z0-9_./!-]")


def anchor(iri: str) -> str:
    """Name the place of an entry or a sense on its word's page."""
    return f"r{zlib.crc32(iri.encode()):08x}"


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

    def __init__(self, generation: Generation) -> None:
        self._base = generation.base_iri
        self._iris = generation.iris if generation.report["edition"] else None
        self.root = quote(urlsplit(self._base).path.rstrip("/"), safe=_KEPT_IN_PATH)

    def path(self, path: str, **parameters: str) -> str:
        """Give the address of one of the server's own routes."""
        return self.root + path + (f"?{urlencode(parameters)}" if parameters else "")

    def word(self, word: str, part: str = "") -> str:
        """Give the address of a word's page, or of the entry or sense `part` on it."""
        # In a page's IRI an underscore is a space.
        page = self.resource(self._iris.page(word)) if self._iris and "_" not in word else self.path("/word", w=word)
        return f"{page}#{anchor(part)}" if part else page

    def resource(self, iri: str, **parameters: str) -> str:
        """Give the address that describes a resource, whoever minted it."""
        if iri.startswith(PREFIXES["lw"]):
            return f"{self.root}/ns#{quote(iri.removeprefix(PREFIXES['lw']))}"
        if iri.startswith(self._base) and not iri.startswith(f"{self._base}/"):
            return self.path("/" + quote(iri.removeprefix(self._base), safe=_KEPT_IN_PATH), **parameters)
        return self.path("/describe", iri=iri, **parameters)

    def label(self, iri: str) -> str:
        """Shorten an IRI for reading."""
        return _compact(iri).removeprefix(self._base) or iri

    def link(self, iri: str) -> str | None:
        """Give where a click on an IRI leads: here for what the store describes, else to the web, else nowhere."""
        if iri.startswith((self._base, PREFIXES["lw"])) or (self._iris is None and _compact(iri) == iri):
            return self.resource(iri)
        return iri if is_web_address(iri) else None

    def iris_at(self, raw_path: bytes) -> list[str]:
        """Give the IRIs that a request's path may stand for: clients and proxies escape as they please."""
        path = "/".join(raw_path.decode(errors="replace").split("/")[self.root.count("/") + 1 :])
        names = ("%21".join(map(_as_minted, path.split("%21"))), _as_minted(path))
        return [self._base + name for name in dict.fromkeys(names)]


def _as_minted(path: str) -> str:
    return _MAYBE_ESCAPED.sub(lambda character: local_name(character[0]) or "_", unquote(path))
