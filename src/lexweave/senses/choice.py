"""From the scores of pairs to one link for each relation."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.senses.baselines import first_sense, levenshtein, wikmss
from lexweave.senses.decisions import MAX_INFERRED, MIN_PRESENCE, ONLY_SENSE_PRECISION, OTHER_POS_FACTOR, Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import SOURCE_FEATURES, TARGET_FEATURES, Measures
from lexweave.senses.groups import log_sums, winners
from lexweave.senses.ranking import Values
from lexweave.senses.relations import KINDS, Pairs
from lexweave.senses.weights import SOURCES, TARGETS, Weights
from lexweave.settings import LinkMethod

BASELINES = {LinkMethod.FIRST_SENSE: first_sense, LinkMethod.LEVENSHTEIN: levenshtein, LinkMethod.WIKMSS: wikmss}

#: SemRel in Table 3 of Bawakid 2016: the one feature of a baseline that decides none of the labelled links.
RECIPROCAL_PRECISION = 0.86


@dataclass(frozen=True)
class Choice:
    """The link of each relation."""

    pair: Ints
    confidence: Floats
    made: Bools  # false where none of the senses fits
    decided_by: pl.Series
    parts: dict[Decision, Floats]  # for every pair: what each kind of evidence added to its score

    def links(self, pairs: Pairs) -> pl.DataFrame:
        """Give `source`, `target`, `kind`, `confidence`, `decided_by` and `source_inferred`."""
        return pl.DataFrame(
            {
                "source": pl.Series(pairs.source[self.pair], dtype=pl.Int32),
                "target": pl.Series(pairs.target[self.pair], dtype=pl.Int32),
                "kind": pl.Series([kind.value for kind in KINDS]).gather(pairs.relations["kind"]),
                "confidence": self.confidence.round(3),
                "decided_by": self.decided_by,
                "source_inferred": ~pairs.relations["stated"],
            }
        ).filter(self.made)


def choose_weighted(pairs: Pairs, measures: Measures, weights: Weights) -> Choice:
    """Choose both ends together: the likeliest source, going by all that it could point at, and its best target."""
    ranker, chooser = weights.rankers[TARGETS], weights.rankers[SOURCES]
    parts = ranker.parts(TARGET_FEATURES, measures.targets)
    targets = ranker.judge(parts, pairs.side)
    values = source_values(pairs, measures, targets.scores)
    sources = chooser.judge(chooser.parts(SOURCE_FEATURES, values), pairs.relation[pairs.side_starts])
    side = sources.best
    decided_by = _decisions(pairs, parts, targets.scores, targets.best)[side]
    chances = sources.chance, targets.chance[side], targets.presence[side]
    return _settle(pairs, parts, targets.best[side], decided_by, *chances)


def source_values(pairs: Pairs, measures: Measures, scores: Floats) -> Values:
    """Give the values of `SOURCE_FEATURES`, from the scores of the targets."""
    return {**measures.sources, "best targets": log_sums(scores, pairs.side)}


def choose_baseline(method: LinkMethod, evidence: Evidence, pairs: Pairs, precisions: dict[str, float]) -> Choice:
    """Take the source that fits the hint best, else the first, and its best target.

    `precisions` says how often the method is right, by what decides.
    """
    parts = BASELINES[method](evidence, pairs)
    scores = np.sum(list(parts.values()), axis=0)
    best = winners(scores, pairs.side)
    side = winners(pairs.source_prior[best], pairs.relation[best])
    decided_by = _decisions(pairs, parts, scores, best)[side]
    chances = decided_by.replace_strict(precisions, default=RECIPROCAL_PRECISION, return_dtype=pl.Float64).to_numpy()
    presence = np.where(np.bincount(pairs.side)[side] == 1, ONLY_SENSE_PRECISION, 1)
    return _settle(pairs, parts, best[side], decided_by, pairs.source_prior[best[side]], chances, presence)


def _decisions(pairs: Pairs, parts: dict[Decision, Floats], scores: Floats, best: Ints) -> pl.Series:
    """Name the evidence that puts each side's best target furthest ahead of the next best. In a tie, the last kind."""
    rivals = scores.copy()
    rivals[best] = -np.inf
    second = winners(rivals, pairs.side)
    leads = [part[best] - part[second] for part in reversed(parts.values())]
    return pl.Series([decision.value for decision in reversed(parts)]).gather(np.argmax(leads, axis=0))


def _settle(
    pairs: Pairs, parts: dict[Decision, Floats], chosen: Ints, decided_by: pl.Series, *chances: Floats
) -> Choice:
    """Join the chances of the source, of the target among its rivals, and that any of those is meant."""
    sources, targets, presence = chances
    named, alone = pairs.relations["named"].to_numpy(), np.bincount(pairs.side)[pairs.side[chosen]] == 1
    presence = np.where(named, 1, presence)
    confidence = (sources * np.where(alone, 1, targets) * presence).clip(max=MAX_INFERRED)
    confidence *= np.where(pairs.relations["other_pos"], OTHER_POS_FACTOR, 1)
    confidence = np.where(named & pairs.relations["stated"].to_numpy(), 1, confidence)
    decided_by = decided_by.scatter(np.flatnonzero(alone), Decision.ONLY_SENSE.value)
    decided_by = decided_by.scatter(np.flatnonzero(named), Decision.EDITOR.value)
    return Choice(chosen, confidence, presence >= MIN_PRESENCE, decided_by, parts)
