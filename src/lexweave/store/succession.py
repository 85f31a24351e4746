"""Finding which senses a new lexicon retires, and which new sense is clearly the same one reworded."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import product

import polars as pl
from rapidfuzz import fuzz

from lexweave.languages.stemming import Stemmer
from lexweave.rdf.shelf import Shelved

_LIKE = 0.55  # more than half of the two glosses' stems are shared
_CLEAR = 0.15  # by which a pair must beat every rival of either sense
_FEW = 50
_TYPO = 0.9  # glosses this alike letter for letter match even if the changed letters alter their stems


def retirements(before: Shelved, after: Shelved, pages: Collection[str] | None = None) -> list[tuple[str, str, str]]:
    """List each sense or concept that a lexicon loses, with its page and its successor, all without the base IRI.

    Only the `pages` with these IRIs have changed, if any are given.
    """
    old, new = _senses(before, pages), _senses(after, pages)
    gone = old.join(new, on="name", how="anti")
    come = new.join(old, on="name", how="anti").join(gone, on="page", how="semi")
    retired = list(_retirements(gone, come, Stemmer(after.gloss_language))) if len(gone) else []
    home = after.iris.lexicon(after.language).removeprefix(after.iris.base)
    return retired + [(name, home, "") for name in sorted(_concepts(before) - _concepts(after))]


def revived(lexicon: Shelved, retired: Collection[str]) -> list[str]:
    """Find which of some retired names a lexicon has again."""
    names = lexicon.lexicon().scan("senses").select(pl.col("iri").str.strip_prefix(lexicon.iris.base))
    return names.filter(pl.col("iri").is_in(list(retired))).collect()["iri"].to_list()


def _concepts(lexicon: Shelved) -> set[str]:
    return set(lexicon.guesses("concepts").collect()["concept"].str.strip_prefix(lexicon.iris.base))


def _senses(shelved: Shelved, pages: Collection[str] | None) -> pl.DataFrame:
    lexicon = shelved.lexicon()
    owners = lexicon.scan("entries").select("page", "pos", entry="id")
    owners = owners if pages is None else owners.filter(pl.col("page").is_in(list(pages)))
    senses = lexicon.scan("senses").select("entry", "gloss", name="iri").join(owners, on="entry", maintain_order="left")
    names = pl.col("page", "name").str.strip_prefix(shelved.iris.base)
    return senses.with_columns(names).select("page", "pos", "name", "gloss").collect()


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

    rows: dict[int, list[tuple[float, int]]] = defaultdict(list)
    columns: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for row, column in _rivals(before, after, stems):
        score = likeness(before[row], after[column])
        rows[row].append((score, column))
        columns[column].append((score, row))
    leaders = {column: nlargest(2, scores) for column, scores in columns.items()}
    matches = {}
    for row, scores in rows.items():
        (score, best), *others = nlargest(2, scores)
        rival = max((score for score, _ in (*others, *(one for one in leaders[best] if one[1] != row))), default=0)
        if score >= max(_LIKE, rival + _CLEAR):
            matches[row] = best
    return matches


def _rivals(before: Sequence[str], after: Sequence[str], stems: Mapping[str, set[str]]) -> set[tuple[int, int]]:
    """Pair every sense with every other or, in a huge entry, with those that share its rarest stems or its ends."""
    if len(after) <= _FEW:
        return set(product(range(len(before)), range(len(after))))

    def keys(gloss: str) -> set[str]:
        return stems[gloss] | {f"^{gloss[: len(gloss) // 2][:20]}", f"${gloss[len(gloss) // 2 :][-20:]}"}

    holders = defaultdict(list)
    for column, gloss in enumerate(after):
        for key in keys(gloss):
            holders[key].append(column)
    pairs = set()
    for row, gloss in enumerate(before):
        rarest = sorted(filter(None, (holders.get(key) for key in sorted(keys(gloss)))), key=len)[:3]
        pairs |= {(row, column) for columns in rarest if len(columns) <= _FEW for column in columns}
    return pairs
