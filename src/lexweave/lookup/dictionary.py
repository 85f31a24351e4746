"""Looking words up in a generation."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pyoxigraph import NamedNode, Store

from lexweave.errors import InputError, PublicationError
from lexweave.feedback.folder import Feedback
from lexweave.languages.facts import primary
from lexweave.lookup.candidates import Hidden, shown_candidates
from lexweave.lookup.entries import read_entries
from lexweave.lookup.evidence import explained
from lexweave.lookup.holdings import Holding, holdings_of
from lexweave.lookup.lexical import Section, page_of, pos_label_of, read_section
from lexweave.lookup.resources import Resource, natural_order
from lexweave.lookup.scope import Scope
from lexweave.lookup.search import SearchIndex
from lexweave.lookup.translations import read_tables, suggested_translations
from lexweave.lookup.views import EntryCandidates, WordView
from lexweave.store.generations import Generation, current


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
        return self._guarded(lambda: self._view(word, self._scope(holding), hidden, languages))

    def candidates(self, title: str, hidden: Hidden = frozenset(), lexicon: str | None = None) -> list[EntryCandidates]:
        """Give each entry with exactly this title in one lexicon, with its candidates but not their evidence."""
        holders = self.holders(title, lexicon)
        return self._guarded(lambda: self._candidates(title, self._scope(holders[0]), hidden)) if holders else []

    def _scope(self, holding: Holding) -> Scope:
        return Scope(self.store, self.index, self.holdings, holding, self._languages)

    def _guarded[T](self, read: Callable[[], T]) -> T:
        try:
            return read()
        except (OSError, RuntimeError) as error:
            raise self.damaged(error) from error

    def _view(self, word: str, scope: Scope, hidden: Hidden, languages: Sequence[str] | None) -> WordView:
        own, sections = scope.own, _sections(scope, word)
        page = page_of(sections[0].entry)
        shares_page = own.minted and own.language != own.gloss_language
        entries, relations = read_entries(scope, sections, None if shares_page else page)
        candidates = explained(scope, word, shown_candidates(scope, sections, hidden), brief=languages is not None)
        for section, entry in zip(sections, entries, strict=True):
            entry.candidates = [candidate for candidate in candidates if candidate.entry == entry.iri]
            if own.counts.get("translation_candidates"):
                entry.suggested_translations = suggested_translations(section.entry)
            entry.translation_count, entry.translations = read_tables(scope, section, languages)
        revision = page.object("prov:wasDerivedFrom") if page else None
        return WordView(
            word=word,
            language=own.language,
            iri=page.iri if page else entries[0].iri,
            revision=revision.iri if revision else None,
            other_spellings=[other for other in self.index.spellings(word, own.name) if other != word],
            entries=entries,
            relations=relations,
            lexicon=own.name,
            lemmas=[lemma for form, lemma, _ in self.index.lemmas(word, own.name) if form == word],
        )

    def _candidates(self, title: str, scope: Scope, hidden: Hidden) -> list[EntryCandidates]:
        sections = _sections(scope, title)
        shown = shown_candidates(scope, sections, hidden)
        return [
            EntryCandidates(
                iri=section.entry.iri,
                word=title,
                pos=section.pos,
                pos_label=pos_label_of(section.entry),
                senses=list(section.summaries.values()),
                candidates=[candidate for candidate in shown if candidate.entry == section.entry.iri],
            )
            for section in sections
        ]


def _sections(scope: Scope, word: str) -> list[Section]:
    """Read a word's entries in the wiki's order. Where that is not known, the one with most senses is first."""
    sections = (read_section(entry.load()) for entry in scope.entries(word))
    return sorted(sections, key=lambda found: (natural_order(found.entry.text("lw:position")), -len(found.senses)))


def look_up(
    data: Path, text: str, lexicon: str | None = None, languages: Sequence[str] = (), brief: bool = False
) -> WordView:
    """Look one word up in the live generation of an output folder. See `Dictionary.word`."""
    with current(data).lease() as generation:
        dictionary = Dictionary(generation)
        return dictionary.word(text, Feedback(data), dictionary.choose(lexicon), languages, brief)
