"""Walks propose, a glance sifts, and a close look at the best-matching senses decides."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import expit

from lexweave.graph.arrays import Bools, Ints, cell_rows
from lexweave.graph.products import cells_at
from lexweave.synonyms.features import Features, at_a_glance, word_by_word
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.network import Model
from lexweave.synonyms.proposals import Index, propose
from lexweave.synonyms.sense_features import sense_by_sense
from lexweave.synonyms.sense_pairs import Match, match_senses
from lexweave.synonyms.top_ranks import ranked

#: By default, candidates below the first are not published. Those below the second are not shown to people.
PUBLICATION_FLOOR = 0.5
DISPLAY_FLOOR = 0.75

_GLANCE_SHARE = 0.55  # of the floor: a close look seldom doubles a pair's chance
_SPARE = 6  # pairs that get a close look beyond the length of a list
_PAIRS_AT_ONCE = 40_000


@dataclass(frozen=True)
class Ranker:
    """A pair's score depends on the two words alone, whoever proposed it."""

    known: Knowledge
    index: Index
    model: Model

    def score(self, sources: Ints, barred: csr_array, offered: csr_array, top: int, floor: float) -> pl.DataFrame:
        """Score the likelier proposals for some words, and all that is offered. The matrices have a row for each."""
        found = propose(sources, self.known, self.index, barred) + offered
        rows, targets = cell_rows(found), found.indices
        fit = comparable(sources[rows], targets, self.known)
        rows, targets = rows[fit], targets[fit]
        features = at_a_glance(sources[rows], targets, self.known)
        glance = expit(self.model.glance.log_odds(self.model.glance.table(features)))
        glance = glance.clip(max=0.999)
        glance[cells_at(offered, rows, targets) > 0] = 1
        pairs = pl.DataFrame({"source": sources[rows], "target": targets, "confidence": glance}).with_row_index()
        pairs = ranked(pairs.filter(glance >= _GLANCE_SHARE * floor))
        kept = pairs.filter((pl.col("rank") <= top + _SPARE) | (pl.col("confidence") == 1))["index"].to_numpy()
        return pl.concat(
            self._closely(
                sources[rows[part]],
                targets[part],
                glance[part] == 1,
                {name: one[part] for name, one in features.items()},
            )
            for part in np.array_split(kept, len(kept) // _PAIRS_AT_ONCE + 1)
        )

    def _closely(self, sources: Ints, targets: Ints, offered: Bools, glance: Features) -> pl.DataFrame:
        match = match_senses(sources, targets, self.known.senses)
        table = self.model.close.table(glance | closer(sources, targets, match, self.known))
        confidence, evidence = expit(self.model.close.log_odds(table)).round(4), np.full(len(table), "", dtype=object)
        shown = offered | (confidence >= DISPLAY_FLOOR)
        evidence[shown] = self.model.close.reasons(table[shown])
        scores = {"confidence": confidence, "evidence": evidence.tolist()}
        scored = pl.DataFrame({"source": sources, "target": targets, **match._asdict(), **scores})
        return scored.cast({"source": pl.Int32, "target": pl.Int32, "evidence": pl.String})


def comparable(sources: Ints, targets: Ints, known: Knowledge) -> Bools:
    """Tell the pairs of two defined words that are no names or forms, and not for different sexes."""
    usable, feminine = known.evidence.usable, known.evidence.feminine
    kept: Bools = usable[sources] & usable[targets] & (feminine[sources] == feminine[targets])
    return kept


def closer(sources: Ints, targets: Ints, match: Match, known: Knowledge) -> Features:
    """Compute the features that a glance leaves out."""
    return word_by_word(sources, targets, known) | sense_by_sense(sources, targets, match, known)
