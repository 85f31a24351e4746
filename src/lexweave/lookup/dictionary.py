"""Looking words up in a generation."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from pyoxigraph import NamedNode, Store

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.languages.stemming import Stemmer
from lexweave.lookup.candidates import Hidden, shown_candidates
from lexweave.lookup.entries import read_entries
from lexweave.lookup.evidence import Profile
from lexweave.lookup.lexical import Section, pos_of, read_section
from lexweave.lookup.resources import Resource
from lexweave.lookup.search import SearchIndex
from lexweave.lookup.translations import count_translations, read_tables, suggested_translations
from lexweave.lookup.views import CandidateView, EntryCandidates, WordView
from lexweave.store.generations import Generation, current


class UnknownWordError(InputError):
    """A word that has no entry."""

    def __init__(self, text: str, near_matches: list[str]) -> None:
        advice = f"Did you mean {', '.join(map(repr, near_matches))}?" if near_matches else "Check its spelling."
        super().__init__(f"There is no entry for {text!r}. {advice}")
        self.near_matches = near_matches


class Dictionary:
    """A generation's store and search index, opened read-only. Hold the generation's lease while using it."""

    def __init__(self, generation: Generation) -> None:
        self.generation = generation
        self.index = SearchIndex(generation.path)
        self.store = Store.read_only(str(generation.store_path))

    def resource(self, iri: str) -> Resource:
        """Give a resource to walk from."""
        return Resource(self.store, NamedNode(iri))

    def find(self, text: str) -> str:
        """Give the headword that `text` stands for, however its case, accents, apostrophes and spaces were typed.

        Raises:
            UnknownWordError: with near matches.
        """
        if spellings := self.index.spellings(text):
            return spellings[0]
        raise UnknownWordError(text, self.index.near_matches(text))

    def hidden(self, feedback: Feedback, word: str) -> Hidden:
        """Give the candidates of a headword that contributors have settled since this generation was built."""
        return frozenset(feedback.hidden(word, self.generation.report["edited_revisions"]))

    def word(self, text: str, hidden: Hidden = frozenset(), max_translations: int | None = None) -> WordView:
        """Read all that is published about a word, and work out its candidates' evidence.

        Args:
            text: the word, as for `find`.
            hidden: candidates to leave out, as `hidden` gives them.
            max_translations: an entry with more than these only counts them.
        """
        word = self.find(text)
        sections = self._sections(word)
        sizes = Counter(section.pos for section in sections for _ in section.senses)
        sections.sort(key=lambda section: (-sizes[section.pos], section.pos))  # RDF has no order of sections
        page = sections[0].entry.subject("dbnary:describes")
        entries, relations = read_entries(sections, page)
        candidates = self._explained(word, sections, shown_candidates(sections, hidden))
        for section, entry in zip(sections, entries, strict=True):
            entry.candidates = [candidate for candidate in candidates if candidate.entry == entry.iri]
            entry.suggested_translations = suggested_translations(section.entry)
            entry.translation_count = count = count_translations(section)
            if count and (max_translations is None or count <= max_translations):
                entry.translations = read_tables(section)
        revision = page.object("prov:wasDerivedFrom") if page else None
        return WordView(
            word=word,
            language=self.generation.language,
            iri=page.iri if page else entries[0].iri,
            revision=revision.iri if revision else None,
            other_spellings=self.index.spellings(word)[1:],
            entries=entries,
            relations=relations,
        )

    def candidates(self, title: str, hidden: Hidden = frozenset()) -> list[EntryCandidates]:
        """Give each entry of the page with exactly this title, with its candidates but not their evidence."""
        sections = self._sections(title)
        shown = shown_candidates(sections, hidden)
        return [
            EntryCandidates(
                iri=section.entry.iri,
                word=title,
                pos=section.pos,
                pos_label=section.entry.text("dbnary:partOfSpeech"),
                senses=list(section.summaries.values()),
                candidates=[candidate for candidate in shown if candidate.entry == section.entry.iri],
            )
            for section in sections
        ]

    def _sections(self, word: str, pos: str | None = None) -> list[Section]:
        entries = map(self.resource, self.index.entries(word))
        return [read_section(entry) for entry in entries if pos is None or pos_of(entry) == pos]

    def _explained(self, word: str, sections: list[Section], candidates: list[CandidateView]) -> list[CandidateView]:
        if not candidates:
            return []
        stemmer = Stemmer.load(self.generation.model_path)  # one for each look-up: it is not thread-safe
        ours = {
            pos: Profile(word, [section for section in sections if section.pos == pos], stemmer)
            for pos in {candidate.pos for candidate in candidates}
        }
        explained = []
        for candidate in candidates:
            theirs = Profile(candidate.word, self._sections(candidate.word, candidate.pos), stemmer)
            explained.append(replace(candidate, evidence=ours[candidate.pos].shared_with(theirs, candidate.sense)))
        return explained


def look_up(data: Path, text: str, max_translations: int | None = None) -> WordView:
    """Look one word up in the live generation of an output folder. See `Dictionary.word`."""
    with current(data).lease() as generation:
        dictionary = Dictionary(generation)
        word = dictionary.find(text)
        return dictionary.word(word, dictionary.hidden(Feedback(data), word), max_translations)
