"""The candidates that people see: few, and only those that the run is confident of."""

from collections import Counter
from collections.abc import Set

from lexweave.lookup.resources import Resource
from lexweave.lookup.scope import Scope
from lexweave.lookup.sections import Section
from lexweave.lookup.views import CandidateView

SHOWN_CANDIDATES = 5

#: The part of speech and word of each candidate that contributors have accepted or rejected.
type Hidden = Set[tuple[str, str]]


def shown_candidates(scope: Scope, sections: list[Section], hidden: Hidden) -> list[CandidateView]:
    """Give the best candidates for each part of speech, and another resource's too. Homographs share one list."""
    found = [
        (int(guess.text("lw:rank")), scope.word(target), section, guess, target)
        for section in sections
        for guess in section.entry.subjects("vartrans:source")
        if guess.load().is_a("lw:SynonymCandidate")
        if float(guess.text("lexinfo:confidence")) >= scope.own.display_floor or guess.text("dcterms:source")
        for target in guess.objects("vartrans:target")
    ]
    shown, counts = [], Counter[tuple[str, bool]]()
    for rank, word, section, guess, target in sorted(found, key=lambda row: row[:2]):
        group = section.pos, bool(guess.text("dcterms:source"))
        if (section.pos, word) not in hidden and counts[group] < SHOWN_CANDIDATES:
            counts[group] += 1
            shown.append(_view(scope, section, guess, target, word, rank))
    return shown


def _view(scope: Scope, section: Section, guess: Resource, target: Resource, word: str, rank: int) -> CandidateView:
    ours = guess.objects("lw:likelySense") or section.senses
    theirs = guess.objects("lw:likelyTargetSense") or scope.senses(target)
    target_sense = scope.summary(theirs[0]) if len(theirs) == 1 else None
    return CandidateView(
        iri=guess.iri,
        entry=section.entry.iri,
        pos=section.pos,
        word=word,
        target=target.iri,
        rank=rank,
        confidence=float(guess.text("lexinfo:confidence")),
        sense=section.summaries.get(ours[0].iri) if len(ours) == 1 else None,
        target_sense=target_sense,
        register=scope.register(target_sense.labels) if target_sense else scope.common_register([target]),
        source=guess.text("dcterms:source"),
    )
