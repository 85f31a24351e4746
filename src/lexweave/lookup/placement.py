"""An entry's translations and candidates, put at their senses and sorted for a reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from lexweave.languages.facts import primary
from lexweave.lookup.language_names import language_name
from lexweave.lookup.views import (
    CandidateView,
    EntryView,
    RelationView,
    TableView,
    TranslationLink,
    TranslationView,
    WordView,
)

_LONG_SENSES = 5
_LONG_RELATIONS = 20
_SURE = 0.9


@dataclass(frozen=True, slots=True)
class Placed:
    """What stands at one sense."""

    tables: list[TableView] = field(default_factory=list)
    candidates: list[CandidateView] = field(default_factory=list)


def is_long(view: WordView) -> bool:
    """Tell whether a word has so much that its first view should keep to synonyms and translations."""
    senses = [sense for entry in view.entries for sense in entry.senses]
    return len(senses) > _LONG_SENSES or sum(len(sense.relations) for sense in senses) > _LONG_RELATIONS


def at_senses(entry: EntryView) -> dict[str, Placed]:
    """Give what stands at each sense by its IRI, and under the entry's IRI what belongs to none in particular."""
    placed = {sense.iri: Placed() for sense in entry.senses} | {entry.iri: Placed()}
    for table in entry.translations:
        senses = [sense.iri for sense in entry.senses if sense.number in table.senses or len(entry.senses) == 1]
        for iri in senses or [entry.iri]:
            placed[iri].tables.append(table)
    for iri, here in placed.items():
        groups: dict[tuple[str, float | None], list[TableView]] = {}
        for table in here.tables:  # a heading is kept wherever no editor put the table at this sense
            heading = table.gloss if iri == entry.iri or table.confidence is not None else ""
            groups.setdefault((heading, table.confidence), []).append(table)
        here.tables[:] = map(_merged, groups.values())
    for candidate in entry.candidates:
        placed[candidate.sense.iri if candidate.sense else entry.iri].candidates.append(candidate)
    return placed


def is_doubtful(table: TableView) -> bool:
    """Tell whether a reader should be warned that a table may belong to another sense."""
    return table.confidence is not None and table.confidence < _SURE


def _merged(tables: list[TableView]) -> TableView:
    """Join the tables at one sense. The German edition has one for each set of sense numbers."""
    if len(tables) == 1:
        return tables[0]
    found = {(each.language, each.word, each.usage): each for table in tables for each in table.translations}
    unread = sum(table.count - len(table.translations) for table in tables)
    return replace(tables[0], translations=[found[key] for key in sorted(found)], count=len(found) + unread)


def plainest_first(relations: list[RelationView]) -> list[RelationView]:
    """Put the words that have no label before the others."""
    return sorted(relations, key=lambda relation: bool(relation.qualifiers or relation.register))


def in_languages(translations: list[TranslationView], languages: Sequence[str]) -> list[TranslationView]:
    """Give the translations into some languages, in the order of those."""
    wanted = dict.fromkeys(map(primary, languages))
    return [found for language in wanted for found in translations if primary(found.language) == language]


def by_language(translations: list[TranslationView]) -> list[tuple[str, list[TranslationView]]]:
    """Group translations under their language's name."""
    groups = groupby(translations, lambda found: found.language)
    return [(language_name(tag), list(group)) for tag, group in groups]


def link_from(translation: TranslationView, sense: str) -> TranslationLink | None:
    """Give the sense that a translation leads to where it stands at `sense`."""
    return max(translation.links, key=lambda link: link.source == sense, default=None)
