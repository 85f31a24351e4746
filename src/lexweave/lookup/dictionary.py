"""Looking words up in a generation."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pyoxigraph import NamedNode, Store

from lexweave.errors import InputError, PublicationError
from lexweave.languages.facts import primary
from lexweave.lookup.holdings import Holding, holdings_of
from lexweave.lookup.resources import Resource
from lexweave.lookup.search import SearchIndex
from lexweave.store.generations import Generation, current

if TYPE_CHECKING:  # a query needs none of these
    from lexweave.feedback.folder import Feedback
    from lexweave.lookup.candidates import Hidden
    from lexweave.lookup.scope import Scope
    from lexweave.lookup.views import EntryCandidates, WordView


class UnknownWordError(InputError):
    """A word that has no entry."""

    def __init__(self, text: str, near_matches: list[str], elsewhere: Sequence[str] = ()) -> None:
        advice = f"Did you mean {', '.join(map(repr, near_matches))}?" if near_matches else "Check its spelling."
        place = f" in this lexicon, but there is in {', '.join(elsewhere)}" if elsewhere else ""
        super().__init__(f"There is no entry for {text!r}{place}. {advice}")
        self.near_matches = near_matches


class Dictionary:
    """A generation's store and search index, opened read-only. Hold the generation's lease while using it.

    A `lexicon` is a name that `choose` has checked, or None for all of them.
    """

    def __init__(self, generation: Generation) -> None:
        self.generation = generation
        self.holdings = holdings_of(generation)
        self._languages = {primary(holding.language) for holding in self.holdings.values()}
        self.index = SearchIndex(generation.path)
        try:
            self.store = Store.read_only(str(generation.store_path))
            next(iter(self.store))
        except (OSError, RuntimeError, StopIteration) as error:
            raise self.damaged(error) from error

    def damaged(self, error: Exception) -> PublicationError:
        """Say that the store has failed."""
        cause = " ".join(str(error).split())[:200] or "it is empty"
        return PublicationError(f"Cannot read {self.generation.store_path} ({cause}). Build the folder again.")

    def choose(self, name: str | None) -> str | None:
        """Give the lexicon that a user named, if any."""
        return None if name is None else self.generation.choose(name)

    def resource(self, iri: str) -> Resource:
        """Give a resource to walk from."""
        return Resource(self.store, NamedNode(iri))

    def find(self, text: str, lexicon: str | None = None) -> str:
        """Give the headword that `text` is or is a form of, however its case, accents and apostrophes were typed.

        Raises:
            UnknownWordError: with near matches.
        """
        if not text.strip():
            raise InputError("The word is blank: type one.")
        if headwords := self.index.headwords(text, lexicon):
            return headwords[0]
        elsewhere = list(self.index.entries(text)) if lexicon else []
        raise UnknownWordError(text, self.index.near_matches(text, lexicon=lexicon), elsewhere)

    def holders(self, word: str, lexicon: str | None = None, languages: Sequence[str] = ()) -> list[Holding]:
        """Give the lexicons that have a headword: first those in the reader's `languages`, then the richest."""
        found = (self.holdings[name] for name in self.index.entries(word, lexicon))
        return sorted(found, key=lambda holding: holding.preference(languages))

    def hidden(self, feedback: Feedback, word: str, lexicon: str | None = None) -> Hidden:
        """Give the candidates of a headword that contributors have settled since this generation was built."""
        name = self.generation.choose(lexicon) if lexicon is None else lexicon
        return frozenset(feedback.of(name).hidden(word, self.generation.manifest.reading(name).edited_revisions))

    def word(
        self,
        text: str,
        feedback: Feedback | None = None,
        lexicon: str | None = None,
        languages: Sequence[str] = (),
        brief: bool = False,
    ) -> WordView:
        """Read all that is published about a word.

        Args:
            text: the word, as for `find`.
            feedback: whose accepted and rejected candidates are left out.
            lexicon: the only one to read.
            languages: the reader's, whose lexicons come first.
            brief: of long lists of translations, read only those into `languages`.
        """
        word = self.find(text, lexicon)
        holders = self.holders(word, lexicon, languages)
        if word not in self.index.spellings(text, lexicon):  # a form, whose own lexicon then comes first
            inflecting = {name for _, lemma, name in self.index.lemmas(text, lexicon) if lemma == word}
            holders.sort(key=lambda holding: holding.name not in inflecting)
        first, *others = (
            self.view(word, holding, self.hidden(feedback, word, holding.name) if feedback else frozenset(), wanted)
            for holding in holders
            for wanted in [languages if brief else None]
        )
        first.other_lexicons = others
        return first

    def view(self, word: str, holding: Holding, hidden: Hidden, languages: Sequence[str] | None) -> WordView:
        """Read a headword in one lexicon. With `languages`, the look-up is brief."""
        from lexweave.lookup.word_reader import read_word

        return self._guarded(lambda: read_word(self._scope(holding), word, hidden, languages))

    def candidates(self, title: str, hidden: Hidden = frozenset(), lexicon: str | None = None) -> list[EntryCandidates]:
        """Give each entry with exactly this title in one lexicon, with its candidates but not their evidence."""
        from lexweave.lookup.word_reader import read_candidates

        holders = self.holders(title, lexicon)
        return self._guarded(lambda: read_candidates(self._scope(holders[0]), title, hidden)) if holders else []

    def _scope(self, holding: Holding) -> Scope:
        from lexweave.lookup.scope import Scope

        return Scope(self.store, self.index, self.holdings, holding, self._languages)

    def _guarded[T](self, read: Callable[[], T]) -> T:
        try:
            return read()
        except (OSError, RuntimeError) as error:
            raise self.damaged(error) from error


def look_up(
    data: Path, text: str, lexicon: str | None = None, languages: Sequence[str] = (), brief: bool = False
) -> WordView:
    """Look one word up in the live generation of an output folder. See `Dictionary.word`."""
    from lexweave.feedback.folder import Feedback

    with current(data).lease() as generation:
        dictionary = Dictionary(generation)
        return dictionary.word(text, Feedback(data), dictionary.choose(lexicon), languages, brief)
