"""Entries and their candidates as JSON: as they were published, or placed on a page that has changed since."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from lexweave.lookup.views import CandidateView, EntryCandidates, SenseSummary
from lexweave.model import Page, Sense
from lexweave.web.api.markup import listed_synonyms, pos_of

Json = dict[str, object]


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


def live_entries(page: Page, published: list[EntryCandidates]) -> list[Json]:
    """Describe the entries of a page's current text, each with the published candidates that belong to it."""
    candidates = _placed(page, published)
    return [
        {
            "index": index,
            "word": page.word,
            "pos": pos_of(entry),
            "pos_label": entry.pos_label,
            "senses": _senses(entry.senses),
            "synonyms": [listed._asdict() for listed in listed_synonyms(entry)],
            "candidates": candidates[index] if entry.senses else [],
        }
        for index, entry in enumerate(page.entries)
    ]


def _placed(page: Page, published: list[EntryCandidates]) -> dict[int, list[Json]]:
    """Follow each candidate's sense by its gloss, since numbers shift. Failing that, take the entry in its place."""
    by_pos: dict[str, list[int]] = defaultdict(list)
    by_gloss: dict[tuple[str, str], tuple[int, str | None]] = {}
    for index, entry in enumerate(page.entries):
        by_pos[pos_of(entry)].append(index)
        for sense in entry.senses:
            by_gloss.setdefault((pos_of(entry), sense.gloss), (index, sense.number))
    placed: dict[int, list[Json]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for source in published:
        if not (homographs := by_pos[source.pos]):
            continue
        same_place = homographs[min(seen[source.pos], len(homographs) - 1)]
        seen[source.pos] += 1
        for candidate in source.candidates:
            likely = candidate.sense or next(iter(source.senses), None)
            index, number = by_gloss.get((source.pos, likely.gloss if likely else ""), (same_place, None))
            placed[index].append(_candidate(candidate, number))
    return placed


def _senses(senses: Iterable[Sense | SenseSummary]) -> list[Json]:
    return [{"number": sense.number, "gloss": sense.gloss} for sense in senses]


def _candidate(candidate: CandidateView, sense: str | None) -> Json:
    return {"word": candidate.word, "confidence": candidate.confidence, "sense": sense}
