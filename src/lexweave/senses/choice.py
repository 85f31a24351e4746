"""From the scores of pairs to one link for each relation."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from lexweave.graph.arrays import Floats, Ints
from lexweave.senses.baselines import first_sense, levenshtein, wikmss
from lexweave.senses.decisions import MAX_INFERRED, ONLY_SENSE_PRECISION, Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import Features
from lexweave.senses.groups import log_sums, softmax, winners
from lexweave.senses.relations import KINDS, Pairs
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod

BASELINES = {LinkMethod.FIRST_SENSE: first_sense, LinkMethod.LEVENSHTEIN: levenshtein, LinkMethod.WIKMSS: wikmss}

#: Where the target has no entry of the source's part of speech, the meant one may well be missing.
OTHER_POS_FACTOR = 0.5
#: SemRel in Table 3 of Bawakid 2016: the one feature of a baseline that decides none of the labelled links.
RECIPROCAL_PRECISION = 0.86


@dataclass(frozen=True)
class Choice:
    """The link of each relation."""

    pair: Ints
    confidence: Floats
    decided_by: pl.Series
    parts: dict[Decision, Floats]  # for every pair: what each kind of evidence added to its score

    def links(self, pairs: Pairs) -> pl.DataFrame:
        """Give `source`, `target`, `kind`, `confidence`, `decided_by` and `source_inferred`."""
        return pl.DataFrame(
            {
                "source": pl.Series(pairs.source[self.pair], dtype=pl.Int32),
                "target": pl.Series(pairs.target[self.pair], dtype=pl.Int32),
                "kind": pl.Series([kind.value for kind in KINDS]).gather(pairs.relations["kind"]),
                "confidence": self.confidence,
                "decided_by": self.decided_by,
                "source_inferred": ~pairs.relations["stated"],
            }
        )


def choose_weighted(pairs: Pairs, features: Features, weights: Weights) -> Choice:
    """Choose both ends together: the likeliest source and target, with the product of their chances."""
    parts = weights.target_parts(features)
    parts[Decision.GLOSS_SIMILARITY] += np.log(pairs.target_prior)
    scores = np.sum(list(parts.values()), axis=0)
    best, first = winners(scores, pairs.side), pairs.side_starts
    relations, soft_best = pairs.relation[first], log_sums(scores, pairs.side)
    sources = softmax(weights.source_scores(features, soft_best) + np.log(pairs.source_prior[first]), relations)
    shares = np.exp(scores[best] - soft_best)
    side = winners(sources * shares, relations)
    decided_by = _decisions(pairs, parts, scores, best)[side]
    return _settle(pairs, parts, best[side], sources[side], weights.calibrate(shares[side]), decided_by)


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
    return _settle(pairs, parts, best[side], pairs.source_prior[best[side]], chances, decided_by)


def _decisions(pairs: Pairs, parts: dict[Decision, Floats], scores: Floats, best: Ints) -> pl.Series:
    """Name the evidence that puts each side's best target furthest ahead of the next best. In a tie, the last kind."""
    rivals = scores.copy()
    rivals[best] = -np.inf
    second = winners(rivals, pairs.side)
    leads = [part[best] - part[second] for part in reversed(parts.values())]
    return pl.Series([decision.value for decision in reversed(parts)]).gather(np.argmax(leads, axis=0))


def _settle(
    pairs: Pairs, parts: dict[Decision, Floats], chosen: Ints, sources: Floats, targets: Floats, decided_by: pl.Series
) -> Choice:
    """Join the chances of both ends. Mark the links whose target was never in doubt: named, or the only one."""
    cases = [pairs.relations["named"].to_numpy(), np.bincount(pairs.side)[pairs.side[chosen]] == 1]
    targets = np.select(cases, [1, ONLY_SENSE_PRECISION], targets)
    names = np.select(cases, [Decision.EDITOR, Decision.ONLY_SENSE], np.array(decided_by.to_list(), dtype=str))
    confidence = sources * targets * np.where(pairs.relations["other_pos"], OTHER_POS_FACTOR, 1)
    confidence = np.where(cases[0] & pairs.relations["stated"].to_numpy(), 1, confidence.clip(max=MAX_INFERRED))
    return Choice(chosen, confidence, pl.Series(names.tolist(), dtype=pl.String), parts)
