"""Finding which senses a new lexicon retires, and which new sense is clearly the same one reworded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl
from rapidfuzz import fuzz

from lexweave.languages.stemming import Stemmer
from lexweave.rdf.lexicon import Lexicon
from lexweave.store import history
from lexweave.store.generations import Generation

_LIKE = 0.55  # more than half of the two glosses' stems are shared
_CLEAR = 0.15  # by which a pair must beat every rival of either sense
_TYPO = 0.9  # glosses this alike letter for letter match even if the changed letters alter their stems


def record_retirements(data: Path, old: Generation | None, lexicon: Lexicon, base: str) -> None:
    """Bring the history up to date for a lexicon that is about to replace the generation `old`."""
    after = _senses(lexicon, base)
    revived = after["name"].filter(after["name"].is_in(history.retired_names(data))).to_list()
    retired: list[tuple[str, str, str]] = []
    if old and old.report["edition"] and old.language == lexicon.language:
        before = _senses(Lexicon.load(old.lexicon_path), old.base_iri)
        gone = before.join(after, on="name", how="anti")
        new = after.join(before, on="name", how="anti").join(gone, on="page", how="semi")
        retired += _retirements(gone, new, Stemmer(lexicon.gloss_language))
    if retired or revived:
        history.record(data, retired, revived)


def _senses(lexicon: Lexicon, base: str) -> pl.DataFrame:
    owners = lexicon.entries.select(pl.col("page", "pos").gather(lexicon.senses["entry"]))
    senses = owners.with_columns(name=lexicon.senses["iri"], gloss=lexicon.senses["gloss"])
    return senses.with_columns(pl.col("page", "name").str.strip_prefix(base))


def _retirements(gone: pl.DataFrame, new: pl.DataFrame, stemmer: Stemmer) -> Iterator[tuple[str, str, str]]:
    groups: dict[tuple[str, str], tuple[dict[str, str], dict[str, str]]] = defaultdict(lambda: ({}, {}))
    for side, frame in enumerate((gone, new)):
        for page, pos, name, gloss in frame.iter_rows():
            groups[page, pos][side][name] = gloss
    for (page, _), (before, after) in groups.items():
        matches = _clear_matches(list(before.values()), list(after.values()), stemmer)
        names = list(after)
        for place, name in enumerate(before):
            yield name, page, names[matches[place]] if place in matches else ""


def _clear_matches(before: Sequence[str], after: Sequence[str], stemmer: Stemmer) -> dict[int, int]:
    if not after:
        return {}
    stems = {gloss: set(stemmer.stems(gloss)) for gloss in (*before, *after)}

    def likeness(one: str, other: str) -> float:
        letters = fuzz.ratio(one.lower(), other.lower()) / 100 if one else 0
        shared = 2 * len(stems[one] & stems[other]) / max(len(stems[one]) + len(stems[other]), 1)
        return max(shared, letters if letters >= _TYPO else 0)

    scores = [[likeness(one, other) for other in after] for one in before]
    matches = {}
    for place, row in enumerate(scores):
        best = row.index(max(row))
        rivals = [*row[:best], *row[best + 1 :], *(other[best] for other in scores if other is not row)]
        if row[best] >= max(_LIKE, max(rivals, default=0) + _CLEAR):
            matches[place] = best
    return matches
