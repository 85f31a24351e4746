"""Reading a headword of one lexicon into its view."""

from collections.abc import Sequence

from lexweave.lookup.candidates import Hidden, shown_candidates
from lexweave.lookup.entries import read_entries
from lexweave.lookup.evidence import explained
from lexweave.lookup.lexical import page_of, pos_label_of
from lexweave.lookup.resources import natural_order
from lexweave.lookup.scope import Scope
from lexweave.lookup.sections import Section
from lexweave.lookup.translations import read_tables, suggested_translations
from lexweave.lookup.views import EntryCandidates, WordView


def read_word(scope: Scope, word: str, hidden: Hidden, languages: Sequence[str] | None) -> WordView:
    """Read all that a lexicon has on a headword. With `languages`, the look-up is brief."""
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
        other_spellings=[other for other in scope.index.spellings(word, own.name) if other != word],
        entries=entries,
        relations=relations,
        lexicon=own.name,
        lemmas=[lemma for form, lemma, _ in scope.index.lemmas(word, own.name) if form == word],
    )


def read_candidates(scope: Scope, title: str, hidden: Hidden) -> list[EntryCandidates]:
    """Read a headword's entries with their candidates, but not their evidence."""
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
    sections = map(scope.section, scope.entries(word))
    return sorted(sections, key=lambda found: (natural_order(found.entry.text("lw:position")), -len(found.senses)))
