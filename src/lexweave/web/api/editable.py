"""The lexicons that a generation lets editors work on, and which of them a call means."""

from typing import NamedTuple

from lexweave.errors import InputError
from lexweave.feedback.edits import Listing
from lexweave.feedback.policy import edition_of
from lexweave.lookup.dictionary import Dictionary
from lexweave.manifest import Reading, SourceKind
from lexweave.web.api.errors import ApiError
from lexweave.web.api.markup import Markup
from lexweave.web.api.options import ApiOptions
from lexweave.web.api.wiki import default_api
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.site import Site

#: How many languages of one page are read for one call.
MAX_LEXICONS = 30


class Lexicon(NamedTuple):
    """A published lexicon, as the API sees it."""

    dictionary: Dictionary
    name: str

    @property
    def _reading(self) -> Reading:
        return self.dictionary.generation.manifest.reading(self.name)

    @property
    def edition(self) -> str | None:
        """The edition's code, which a lexicon of OntoLex files lacks."""
        return self._reading.edition

    @property
    def is_editable(self) -> bool:
        """Whether it was read from a wiki's own text."""
        return self._reading.kind is SourceKind.WIKITEXT

    @property
    def settled(self) -> list[int]:
        """The reported revisions that it has taken into account."""
        return self._reading.edited_revisions

    @property
    def markup(self) -> Markup:
        """How its pages are read and changed."""
        self.check_editable()
        return Markup(
            EDITIONS[self.edition or ""], self.dictionary.generation.manifest.lexicons[self.name].wiki_language
        )

    def check_editable(self) -> None:
        """Raise unless it was read from a wiki's own text."""
        if not self.is_editable:
            origin = "it was built from JSONL or by `enrich`, not from a wiki's XML dump"
            raise ApiError("no_wiki", f"The lexicon {self.name!r} cannot be edited: {origin}.")

    def describe(self) -> dict[str, object]:
        """Give the fields that name it in an answer."""
        language = self.dictionary.holdings[self.name].language
        return {"edition": self.edition, "language": language, "lexicon": self.name}

    def wiki_api(self, options: ApiOptions) -> str:
        """Give the api.php that its edits are read from. One that names no edition serves only an only edition."""
        edition, named = self.markup.edition.code, options.wiki_apis
        is_only = len(editions(self.dictionary)) == 1
        site = Site(base=self._reading.wiki.base if self._reading.wiki else "")
        if api := named.get(edition) or (is_only and named.get("")) or ("" not in named and default_api(site)):
            return api
        raise ApiError("no_wiki", f"This server knows no wiki for {edition}: it needs --wiki-api {edition}=URL.")

    def neighbours(self, word: str) -> list[Lexicon]:
        """Give the other editable lexicons of its edition that have a word, the richest first."""
        others = (Lexicon(self.dictionary, name) for name in self.dictionary.index.entries(word) if name != self.name)
        return [other for other in others if other.edition == self.edition and other.is_editable][: MAX_LEXICONS - 1]

    def listings(self, title: str, text: str) -> set[Listing]:
        """Give the synonyms that a page's text lists in this lexicon and its neighbours."""
        return {
            (lexicon.name, *pair)
            for lexicon in (self, *self.neighbours(title))
            for pair in lexicon.markup.pairs(title, text)
        }


def lexicons(dictionary: Dictionary) -> list[Lexicon]:
    """Give all lexicons: editable ones first, and among them those in their edition's own language."""
    found = (Lexicon(dictionary, name) for name in dictionary.holdings)
    return sorted(found, key=lambda each: (not each.is_editable, each.name != edition_of(each.name)))


def editions(dictionary: Dictionary) -> dict[str, list[Lexicon]]:
    """Give the editable lexicons of each edition."""
    found: dict[str, list[Lexicon]] = {}
    for lexicon in lexicons(dictionary):
        if lexicon.edition and lexicon.is_editable:
            found.setdefault(lexicon.edition, []).append(lexicon)
    return found


def check_wikis(dictionary: Dictionary, options: ApiOptions) -> None:
    """Refuse one wiki for several editions, whose edits would then be read from the wrong one."""
    if "" in options.wiki_apis and len(held := editions(dictionary)) > 1:
        raise InputError(
            f"This folder holds {', '.join(held)}: say whose wiki it is, as in --wiki-api {min(held)}=URL."
        )


def choose(dictionary: Dictionary, edition: str | None, name: str | None, *, or_first: bool) -> Lexicon:
    """Give the lexicon that a call names, or its edition's main one. Only `or_first` may it name no edition of many."""
    if name is None and edition in dictionary.holdings and (main := Lexicon(dictionary, edition or "")).is_editable:
        return main
    held = lexicons(dictionary)
    found = [each for each in held if edition in (None, each.edition) and name in (None, each.name)]
    if not found:
        if name is None and not any(each.edition for each in held):
            held[0].check_editable()
        wanted = f"{(edition or '')[:20]}.wiktionary" if name is None else f"the lexicon {name[:20]!r}"
        names = ", ".join(each.name for each in held[:10])
        raise ApiError("wrong_edition", f"This server holds {names}, not {wanted}: choose another server.")
    if not or_first and len({each.edition for each in found}) > 1:
        raise ApiError("bad_request", "This server holds several editions: name one with ?edition= or ?lexicon=.")
    return found[0]
