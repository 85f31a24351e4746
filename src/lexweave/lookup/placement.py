"""An entry's translations and candidates, put at their senses and sorted for a reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from lexweave.languages.facts import primary
from lexweave.lookup.language_names import language_name
from lexweave.lookup.views import CandidateView, EntryView, TableView, TranslationLink, TranslationView, WordView

_LONG_SENSES = 5
_LONG_RELATIONS = 20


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
    placed = {part.iri: Placed() for part in (*entry.senses, entry)}
    for table in entry.translations:
        senses = [sense.iri for sense in entry.senses if sense.number in table.senses or len(entry.senses) == 1]
        for iri in senses or [entry.iri]:
            placed[iri].tables.append(table)
    for candidate in entry.candidates:
        placed[candidate.sense.iri if candidate.sense else entry.iri].candidates.append(candidate)
    return placed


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
