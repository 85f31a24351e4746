"""The tables of features that the model of candidates learns from."""

from collections.abc import Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.evaluation.holdout import scratch_space
from lexweave.evaluation.ratings import located
from lexweave.graph.arrays import Bools, Floats, Ints, cell_rows
from lexweave.graph.products import cells_at
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.exclusions import barred_pairs
from lexweave.synonyms.features import at_a_glance
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.other_lexicons import Abroad
from lexweave.synonyms.proposals import Index, propose
from lexweave.synonyms.ranker import closer, comparable
from lexweave.synonyms.sense_pairs import match_senses

_SAMPLED_WORDS = 3_000
_SMALL_LEXICONS = 1_500, 40  # how many rated pairs a small lexicon is made of, and a tiny one


@dataclass(frozen=True)
class Examples:
    """The features of one lexicon's rated pairs, and of proposals."""

    names: list[str]
    glanced: int  # how many of them a glance sees
    ratings: pl.DataFrame  # located; `scored` marks those with a row in `rated`, `allowed` those not excluded
    rated: Floats
    alone: Floats  # the same rows without the other lexicons
    informed: Floats  # unrated pairs, with all that is known
    seen: Floats  # the same pairs, some with less

    @classmethod
    def of(cls, own: Shelved, others: Sequence[Shelved], ratings: pl.DataFrame) -> Self:
        """Work out what a build knows, and describe the pairs."""
        words, chance = Words.of(own.lexicon()), np.random.default_rng(0)
        with scratch_space(words.lexicon, own.model) as (space, work):
            forms = Forms.of(words)
            known = Knowledge.gather(words, space, forms, others, work)
            alone, barred = replace(known, abroad=Abroad.gather(words, ())), barred_pairs(words, forms, frozenset())
            ratings = located(ratings, words)
            ends = ratings.select("source", "target").to_numpy().T
            scored = (ends >= 0).all(axis=0) & comparable(ends[0], ends[1], known)
            ends = ends[:, scored]
            match, allowed = match_senses(ends[0], ends[1], known.senses), scored.copy()
            allowed[scored] = ~match.offends & (cells_at(barred, *ends) == 0)
            ratings = ratings.with_columns(scored=scored, allowed=allowed)
            sources = np.sort(chance.permutation(np.flatnonzero(known.evidence.usable))[:_SAMPLED_WORDS])
            pairs = _proposals(sources, known, barred)
            features, informed = at_a_glance(ends[0], ends[1], known), _table(pairs, known)
            names = [*features, *closer(ends[0], ends[1], match, known)]
            seen = np.where(chance.random((len(informed), 1)) < 0.5, informed, _table(pairs, alone))
            small = [*_in_small_lexicons(ends[:, chance.permutation(ends.shape[1])], known)]
            informed = np.vstack([informed, *(one for one, _ in small)])
            seen = np.vstack([seen, *(one for _, one in small)])
            return cls(names, len(features), ratings, _table(ends, known), _table(ends, alone), informed, seen)


def _proposals(sources: Ints, known: Knowledge, barred: csr_array) -> Ints:
    found = propose(sources, known, Index.build(known), barred[sources])
    pairs: Ints = np.array([sources[cell_rows(found)], found.indices])
    return pairs[:, comparable(pairs[0], pairs[1], known)]


def _table(pairs: Ints, known: Knowledge) -> Floats:
    features = at_a_glance(pairs[0], pairs[1], known) | closer(
        pairs[0], pairs[1], match_senses(pairs[0], pairs[1], known.senses), known
    )
    return np.array(list(features.values()), dtype=np.float32).T


def _in_small_lexicons(pairs: Ints, known: Knowledge) -> Iterator[tuple[Floats, Floats]]:
    """Make lexicons of the words of some pairs, and describe their proposals as seen in the whole and in them."""
    large, tiny = _SMALL_LEXICONS
    for part in (pairs[:, :large], *np.array_split(pairs[:, : 8 * tiny], 8, axis=1)):
        chosen = np.unique(part)
        words = Words.of(_part_of(known.words.lexicon, np.isin(known.words.of_entry, chosen)))
        with TemporaryDirectory(prefix="lexweave-") as folder:
            work, forms = Path(folder), Forms.of(words)
            small = Knowledge.gather(words, GlossSpace.fit(words.lexicon, work / "model", work), forms, (), work)
            found = _proposals(np.flatnonzero(small.evidence.usable), small, barred_pairs(words, forms, frozenset()))
            yield _table(chosen[found], known), _table(found, small)


def _part_of(lexicon: Lexicon, entries: Bools) -> Lexicon:
    kept = {"entries": lexicon.entries.filter(entries)}
    for name in ("senses", "relations", "tables", "translations"):
        kept[name] = (table := getattr(lexicon, name)).filter(entries[table["entry"].to_numpy()])
    homes = {"entry": "entries", "sense": "senses", "parent": "senses", "table": "tables"}

    def renumbered(name: str, column: str) -> pl.Expr:
        ids = kept[name if column == "id" else homes[column]]["id"]
        return pl.col(column).replace_strict(ids, pl.int_range(len(ids), eager=True), default=None)

    tables = {
        name: table.with_columns(renumbered(name, one) for one in table.columns if one in ("id", *homes))
        for name, table in kept.items()
    }
    return Lexicon(lexicon.language, lexicon.gloss_language, None, **tables)
