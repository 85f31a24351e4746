"""The candidates that people see: few, and only those that the run is confident of."""

from collections import Counter
from collections.abc import Iterator, Set

from lexweave.lookup.lexical import Section, spelling_of
from lexweave.lookup.views import CandidateView

SHOWN_CANDIDATES = 5

#: The part of speech and word of each candidate that contributors have accepted or rejected.
Hidden = Set[tuple[str, str]]


def shown_candidates(sections: list[Section], hidden: Hidden) -> list[CandidateView]:
    """Give the best candidates for each part of speech. Homographs share one list."""
    found = [candidate for section in sections for candidate in _above_floor(section)]
    shown, counts = [], Counter[str]()
    for candidate in sorted(found, key=lambda candidate: (candidate.rank, candidate.word)):
        if (candidate.pos, candidate.word) not in hidden and counts[candidate.pos] < SHOWN_CANDIDATES:
            counts[candidate.pos] += 1
            shown.append(candidate)
    return shown


def _above_floor(section: Section) -> Iterator[CandidateView]:
    floor = None
    for candidate in section.entry.subjects("vartrans:source"):
        confidence = candidate.text("lexinfo:confidence")
        if floor is None and (run := candidate.object("prov:wasGeneratedBy")):
            floor = float(run.text("lw:displayFloor") or 0)
        if not confidence or float(confidence) < (floor or 0) or not candidate.load().is_a("lw:SynonymCandidate"):
            continue
        [target] = candidate.objects("vartrans:target")
        likely = [sense.iri for sense in candidate.objects("lw:likelySense")] or list(section.summaries)
        yield CandidateView(
            iri=candidate.iri,
            entry=section.entry.iri,
            pos=section.pos,
            word=spelling_of(target),
            target=target.iri,
            rank=int(candidate.text("lw:rank")),
            confidence=float(confidence),
            sense=section.summaries.get(likely[0]) if len(likely) == 1 else None,
        )
