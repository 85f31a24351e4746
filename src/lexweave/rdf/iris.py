"""The names of pages and entries, ours and DBnary's."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import quote, unquote, urlsplit

from lexweave.errors import InputError

DBNARY = "http://kaiko.getalp.org/dbnary/"

# What RFC 3987 bars from every part of an IRI. Planes 4 to 16 hold nothing that it allows and a word needs.
_ILLEGAL = r'\x00-\x20<>"\\^`{|}\x7f-\x9f\ud800-\uf8ff\ufdd0-\ufdef\ufff0-\uffff' + (
    r"\U0001fffe\U0001ffff\U0002fffe\U0002ffff\U0003fffe-\U0010ffff"
)
_DBNARY_ESCAPED = r'<>%"#\[\]\\^`{|}:\xa0-\xbf×÷'
_DIRECTION_MARKS = re.compile("[\u200e\u200f]")
_PLAIN = re.compile(r"[A-Za-z0-9À-ÖØ-öø-ɏ'-]++(?: [A-Za-z0-9À-ÖØ-öø-ɏ'-]++)*+")
_OURS = re.compile(rf"[{_ILLEGAL}{_DBNARY_ESCAPED}?]|!(?=slash!|dot!)")
_THEIRS = re.compile(rf"[{_DBNARY_ESCAPED}]")
_NOT_IN_POS = re.compile(rf"[-_{_DBNARY_ESCAPED.replace(':', '')}]")
_NOT_IN_IRI = re.compile(rf"[{_ILLEGAL}]|%(?![0-9A-Fa-f]{{2}})")


def _escape(match: re.Match[str]) -> str:
    return quote(match[0], safe="", errors="replace")


def _underscored(title: str) -> str:
    """Spell a title as the wiki's URLs do: no direction marks, and one underscore for each run of spaces."""
    return "_".join(_DIRECTION_MARKS.sub("", title).replace("_", " ").split())


def local_name(title: str) -> str:
    """Spell a title as DBnary does, except where that would merge two titles or could not be resolved."""
    if (title.isascii() and title.isalpha()) or _PLAIN.fullmatch(title):
        return title.replace(" ", "_")
    name = _OURS.sub(_escape, _underscored(title)).replace("/", "!slash!")
    return "!dot!" * len(name) if name in (".", "..") else name


def dbnary_name(title: str) -> str:
    """Spell a title exactly as DBnary does. The result is not always legal in an IRI."""
    if _PLAIN.fullmatch(title) and unicodedata.is_normalized("NFKC", title):
        return title.replace(" ", "_")
    return _THEIRS.sub(_escape, _underscored(unicodedata.normalize("NFKC", title))).replace("/", "!slash!")


@lru_cache
def pos_name(label: str) -> str:
    """Spell a part of speech as DBnary does in an entry's name."""
    return local_name(_NOT_IN_POS.sub("", label))


def title_of(page_iri: str) -> str:
    """Give the title that a page's IRI, ours or DBnary's, was made from."""
    return unquote(page_iri.rpartition("/")[2].replace("!slash!", "/").replace("!dot!", ".").replace("_", " "))


def legal(iri: str) -> str:
    """Percent-encode the characters that no IRI may hold."""
    return _NOT_IN_IRI.sub(_escape, iri)


def checked_base(base: str) -> str:
    """Return a base IRI with its closing slash, or refuse one that cannot be served."""
    try:
        parts = urlsplit(base)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        usable = False
    if not usable or legal(base) != base or "?" in base or "#" in base or re.search(r"/\.\.?(/|$)|[\[\]]", parts.path):
        raise InputError(f"{base!r} cannot be a base IRI: give an address such as https://example.org/lexicon/.")
    return base if base.endswith("/") else base + "/"


@dataclass(frozen=True)
class Iris:
    """Where a publication's names live: `base` ends in a slash, and `edition` is an ISO 639-3 code."""

    base: str
    edition: str

    @cached_property
    def namespace(self) -> str:
        """The start of the IRI of every page, entry, sense and link."""
        return f"{self.base}{self.edition}/"

    @property
    def dataset(self) -> str:
        """The whole publication."""
        return f"{self.base}dataset"

    def page(self, title: str) -> str:
        """Name the page with this title."""
        return self.namespace + local_name(title)

    def lexicon(self, language: str) -> str:
        """Name the set of all entries."""
        return f"{self.namespace}___{language}_lexicon"

    def topic(self, name: str) -> str:
        """Name a node of the topic hierarchy."""
        return f"{self.namespace}__topic_{local_name(name)}"

    def dump(self, name: str) -> str:
        """Name the part of the dataset that one Turtle file holds."""
        return f"{self.dataset}/{name}"
