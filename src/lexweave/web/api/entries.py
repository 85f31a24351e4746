"""Entries and their candidates as JSON: as they were published, or placed on a page that has changed since."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexweave.languages.registers import register_labels
from lexweave.lookup.views import CandidateView, EntryCandidates, RelationView, SenseSummary, WordView
from lexweave.model import Entry, Page, Sense
from lexweave.web.api.markup import SYNONYM_KINDS, listed_synonyms, pos_of

type Json = dict[str, object]


def published_entry(entry: EntryCandidates) -> Json:
    """Describe an entry of the publication."""
    return {
        "iri": entry.iri,
        "word": entry.word,
        "pos": entry.pos,
        "pos_label": entry.pos_label,
        "senses": _senses(entry.senses),
        "candidates": [_candidate(each, each.sense.number if each.sense else None) for each in entry.candidates],
    }


def live_entries(page: Page, published: list[EntryCandidates], view: WordView | None, glosses_in: str) -> list[Json]:
    """Describe the entries of a page's current text, with the candidates and what `view` knows of their synonyms."""
    candidates, known = _placed(page, published), list(_published_synonyms(view)) if view else []
    return [
        {
            "index": index,
            "word": page.word,
            "pos": pos_of(entry),
            "pos_label": entry.pos_label,
            "senses": _senses(entry.senses),
            "synonyms": _synonyms(entry, known, glosses_in),
            "candidates": candidates[index] if entry.senses else [],
        }
        for index, entry in enumerate(page.entries)
    ]


class _Known(NamedTuple):
    pos: str
    gloss: str | None  # of the sense that it is listed under
    relation: RelationView


def _published_synonyms(view: WordView) -> Iterator[_Known]:
    for entry in view.entries:
        for gloss, relations in [*((sense.gloss, sense.relations) for sense in entry.senses), (None, entry.relations)]:
            yield from (_Known(entry.pos, gloss, each) for each in relations if each.kind in SYNONYM_KINDS)


def _synonyms(entry: Entry, known: list[_Known], glosses_in: str) -> list[Json]:
    glosses, by_word = {sense.number: sense.gloss for sense in entry.senses}, defaultdict(list)
    for each in known:
        if each.pos == pos_of(entry):
            by_word[each.relation.word].append(each)
    synonyms = []
    for listed, relations in listed_synonyms(entry).items():
        here = [each for each in by_word[listed.word] if each.gloss == glosses.get(listed.sense or "")]
        published = [each.relation for each in here or by_word[listed.word]]
        labels = register_labels((label for each in relations for label in each.qualifiers), glosses_in)
        labels += (label for each in published for label in each.register)
        meanings = [each.target_gloss for each in relations]
        meanings += (link.target.gloss for each in published for link in each.links)
        synonyms.append(listed._asdict() | _details(labels, next(filter(None, meanings), "")))
    return synonyms


def _placed(page: Page, published: list[EntryCandidates]) -> dict[int, list[Json]]:
    """Follow each candidate's sense by its gloss, since numbers shift: first within its own entry, then in others."""
    placed: dict[int, list[Json]] = defaultdict(list)
    for pos in dict.fromkeys(source.pos for source in published):
        sources = [source for source in published if source.pos == pos]
        entries = {index: entry for index, entry in enumerate(page.entries) if pos_of(entry) == pos}
        for source, own in zip(sources, _paired(sources, entries), strict=True):
            for candidate in source.candidates:
                likely = candidate.sense or next(iter(source.senses), None)
                places: list[tuple[int, str | None]] = [
                    (index, sense.number)
                    for index in sorted(entries, key=lambda index: index != own)
                    for sense in entries[index].senses
                    if likely and sense.gloss == likely.gloss
                ]
                if places or own is not None:
                    index, number = places[0] if places else (own or 0, None)
                    placed[index].append(_candidate(candidate, number))
    return placed


def _paired(sources: list[EntryCandidates], entries: dict[int, Entry]) -> list[int | None]:
    """Find each published homograph on the page, by the glosses that they share, or as the only one left over."""
    shared = {
        (place, index): len({sense.gloss for sense in source.senses} & {sense.gloss for sense in entry.senses})
        for place, source in enumerate(sources)
        for index, entry in entries.items()
    }
    found: dict[int, int] = {}
    for place, index in sorted(shared, key=lambda pair: -shared[pair]):
        is_last = len(found) + 1 == len(sources) == len(entries)
        if place not in found and index not in found.values() and (shared[place, index] or is_last):
            found[place] = index
    return [found.get(place) for place in range(len(sources))]


def _senses(senses: Iterable[Sense | SenseSummary]) -> list[Json]:
    return [{"number": sense.number, "gloss": sense.gloss} for sense in senses]


def _candidate(candidate: CandidateView, sense: str | None) -> Json:
    gloss = candidate.target_sense.gloss if candidate.target_sense else ""
    details = _details(candidate.register, gloss, candidate.source)
    return {"word": candidate.word, "confidence": candidate.confidence, "sense": sense} | details


def _details(labels: Iterable[str], gloss: str, source: str = "") -> Json:
    details = {"labels": list(dict.fromkeys(labels)), "gloss": gloss, "source": source}
    return {name: value for name, value in details.items() if value}
