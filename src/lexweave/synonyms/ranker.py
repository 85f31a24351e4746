"""Walks propose, and judges trained on the dictionary decide."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import expit

from lexweave.graph.arrays import Floats, Ints
from lexweave.graph.products import cells_at, degrees
from lexweave.graph.words import Words
from lexweave.synonyms.derivations import derivations
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.features import describe
from lexweave.synonyms.judges import Judge, lessons, teachable
from lexweave.synonyms.proposals import Index, propose

#: Candidates below the first are not published, and those below the second are not shown to people.
PUBLICATION_FLOOR = 0.18
DISPLAY_FLOOR = 0.7

_OBSCURITY_PENALTY = 0.3  # in log-odds: a true synonym that nobody uses is still a poor suggestion
_UNATTESTED_PENALTY = 0.5  # for a word that only its own glosses tell anything about
_VARIANT_SHARE = 0.65  # under the display floor, because editors list synonyms at the standard spelling
_UNTAUGHT_WEIGHT = 2.0
_TRAINING_WORDS = 20_000
_PAIRS_AT_ONCE = 150_000
_FILE = "ranker.json"


@dataclass(frozen=True)
class Ranker:
    """The judges, by the kind of evidence that each learnt from."""

    judges: dict[str, Judge]

    @classmethod
    def train(cls, words: Words, evidence: Evidence, index: Index, unfit: csr_array) -> Self | None:
        """Learn from a sample of the words, or give None if they have too few synonyms and shared translations."""
        links = degrees(evidence.synonyms) + degrees(evidence.translations) + degrees(evidence.definers)
        linked = np.flatnonzero(evidence.usable & (links > 0))
        if not len(linked):
            return None
        sources = np.sort(np.random.default_rng(0).permutation(linked)[:_TRAINING_WORDS])
        pairs = propose(sources, words, evidence, index, unfit[sources])
        if not len(pairs.sources):
            return None
        features = describe(pairs.sources, pairs.targets, words, evidence)
        taught = teachable(lessons(pairs, features, evidence))
        if not taught.keys() - {"definitions"}:  # that judge alone would never have read a gloss
            return None
        derived = derivations(pairs.sources, pairs.targets, features, words)
        judges = {name: Judge.train(lesson, pairs, features, derived) for name, lesson in taught.items()}
        if judges.keys() == {"translations"}:  # no other judge has learnt what shared translations are worth
            judges["translations"].weights["translation/cosine"] = _UNTAUGHT_WEIGHT
        return cls(judges)

    def score(self, sources: Ints, words: Words, evidence: Evidence, index: Index, barred: csr_array) -> pl.DataFrame:
        """List the `source`, `target` and `confidence` of the proposals that reach the floor."""
        sources = sources[evidence.usable[sources]]
        pairs = propose(sources, words, evidence, index, barred[sources])
        confidence = np.zeros(len(pairs.sources))
        for start in range(0, len(confidence), _PAIRS_AT_ONCE):
            ends = pairs.sources[start : start + _PAIRS_AT_ONCE], pairs.targets[start : start + _PAIRS_AT_ONCE]
            confidence[start : start + _PAIRS_AT_ONCE] = self._confidence(*ends, words, evidence)
        scored = pl.DataFrame({"source": pairs.sources, "target": pairs.targets, "confidence": confidence})
        return scored.cast({"source": pl.Int32, "target": pl.Int32}).filter(pl.col("confidence") >= PUBLICATION_FLOOR)

    def _confidence(self, sources: Ints, targets: Ints, words: Words, evidence: Evidence) -> Floats:
        features = describe(sources, targets, words, evidence)
        derived = derivations(sources, targets, features, words)
        votes = sum(judge.log_odds(features, derived) for judge in self.judges.values()) / len(self.judges)
        obscurity = _OBSCURITY_PENALTY * (evidence.obscurity[sources] + evidence.obscurity[targets])
        confidence: Floats = expit(votes - obscurity - _UNATTESTED_PENALTY * ~evidence.attested[sources])
        return confidence

    @classmethod
    def keep(cls, ranker: Self | None, model: Path) -> None:
        """Write the weights as JSON, in place of any earlier ones."""
        model.mkdir(parents=True, exist_ok=True)
        (model / _FILE).unlink(missing_ok=True)
        if ranker:
            (model / _FILE).write_text(json.dumps(asdict(ranker)["judges"], indent=1), encoding="utf-8")

    @classmethod
    def load(cls, model: Path) -> Self | None:
        """Read what `keep` wrote, if a ranker was trained."""
        if not (model / _FILE).exists():
            return None
        return cls({name: Judge(**judge) for name, judge in json.loads((model / _FILE).read_bytes()).items()})


def for_spellings(scored: pl.DataFrame, sources: Ints, standards: Ints, barred: csr_array) -> pl.DataFrame:
    """Give each source the scored pairs of its standard spelling, less surely if it is a variant."""
    asked = pl.DataFrame({"source": sources, "standard": standards}).cast(pl.Int32)
    pairs = asked.join(scored, left_on="standard", right_on="source")
    share = pl.when(pl.col("source") == pl.col("standard")).then(1).otherwise(_VARIANT_SHARE)
    pairs = pairs.filter(cells_at(barred, pairs["source"].to_numpy(), pairs["target"].to_numpy()) == 0)
    pairs = pairs.select("source", "target", pl.col("confidence") * share)
    return pairs.filter(pl.col("confidence") >= PUBLICATION_FLOOR)
