"""How likely two senses are to mean the same, and how many kinds of evidence say so."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from scipy.special import expit

from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.model import Kind
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.features import Features, Measures

WEIGHTS = Path(__file__).with_name("weights.json")
_PLAIN_CASES = 0.93, 0.96
_UNSTATED = 0.85
_PAIRS_AT_ONCE = 250_000


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_bytes())
    return weights


def chances(measures: Measures) -> Floats:
    """Apply the fitted logistic regression."""
    weights = _weights()
    return np.asarray(expit(weights["bias"] + sum(weights[name] * values for name, values in measures.items())))


def witnesses(measures: Measures) -> Ints:
    """Count the signs that two words can stand for each other. Each counts alike."""
    agreed, agreement = np.expm1(measures["agreed"]), measures["agreement"]
    by_words = np.expm1(measures["words_agreed"])
    signs = (
        measures["listed"] > 0,
        measures["short_list"] > 1 / 5,
        measures["candidate"] > 0.8,
        measures["candidate_back"] > 0.8,
        measures["named"] > 0,
        measures["named_alone"] > 0,
        measures["named_back"] + measures["mentioned"] > 0,
        measures["cosine"] > 0.65,
        (agreed > 1.5) & (agreement > 0.45),
        by_words > 3.5,
        by_words > 7.5,
        (measures["same_start"] > 0.6) | (measures["ends_with_other"] > 0),
        measures["most_senses"] == 0,
    )
    count: Ints = np.sum(signs, axis=0)
    return count


class Judge:
    """Weighs pairs of senses."""

    def __init__(self, evidence: Evidence, features: Features) -> None:
        self._evidence, self._features = evidence, features
        self._spelling = evidence.words.table["word"].str.to_lowercase()
        self._opposites = self._stated_opposites()
        only = np.diff(evidence.first_sense)[evidence.word] == 1
        self._obscure = only & (np.diff(evidence.translations[0].indptr) == 0)

    def weigh(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Add `chance` and `support` to the pairs that may share a concept, and drop the others."""
        allowed = pairs.filter(~self._barred(pairs))
        starts = range(0, max(len(allowed), 1), _PAIRS_AT_ONCE)
        return pl.concat(self._weigh(allowed.slice(start, _PAIRS_AT_ONCE)) for start in starts)

    def _weigh(self, pairs: pl.DataFrame) -> pl.DataFrame:
        measures = self._features.of(pairs)
        chance, support = chances(measures), witnesses(measures)
        # Of a word with one sense and no translation, a dictionary has no more to say than its gloss.
        obscure = self._obscure[pairs["one"].to_numpy()] | self._obscure[pairs["other"].to_numpy()]
        support = np.maximum(support, (support + obscure * np.digitize(chance, _PLAIN_CASES)).clip(max=3))
        # Candidates rest on translations too, so without an editor's word these witnesses are few in truth.
        stated = measures["listed"] + measures["named"] + measures["mentioned"] > 0
        support = np.where(stated | (chance >= _UNSTATED), support, support.clip(max=2))
        opposed = (measures["one_negated"] > 0) & (measures["named"] + measures["listed"] == 0)
        return pairs.with_columns(chance=chance.round(4), support=support).filter(~opposed)

    def _barred(self, pairs: pl.DataFrame) -> Bools:
        """Mark antonyms, words that differ by a negating prefix, one word in two cases, and a word and its feminine.

        A feminine shows in an ending that its gloss takes too: a "Lyonnaise" is an "Habitante".
        """
        left, right = (self._spelling.gather(self._evidence.word[pairs[end].to_numpy()]) for end in ("one", "other"))
        barred = (left == right) | (left + "\n" + right).is_in(self._opposites.implode())
        if prefixes := sorted(self._evidence.own_grammar.opposites, key=len, reverse=True):
            prefix = f"^(?:{'|'.join(prefixes)})[- ]?"
            barred |= (left.str.replace(prefix, "") == right) | (right.str.replace(prefix, "") == left)
        begins = pl.select(pl.lit(right).str.starts_with(pl.lit(left))).to_series()
        longer = ((right.str.len_bytes() > left.str.len_bytes()) & begins).arg_true()
        ending = right.gather(longer).str.strip_prefix(left.gather(longer))
        glosses = (self._evidence.senses["gloss"].gather(pairs[end].gather(longer)) for end in ("one", "other"))
        masculine, feminine = (gloss.str.to_lowercase().str.extract(r"^(\S*)") for gloss in glosses)
        return barred.scatter(longer.filter(masculine + ending == feminine), True).to_numpy()

    def _stated_opposites(self) -> pl.Series:
        evidence, kind = self._evidence, Kind.ANTONYM.value
        listed, links = evidence.lexicon.relations.filter(kind=kind), evidence.links.filter(kind=kind)
        sources, targets = (self._spelling.gather(evidence.word[links[end].to_numpy()]) for end in ("source", "target"))
        left = pl.concat([self._spelling.gather(evidence.words.of_entry[listed["entry"].to_numpy()]), sources])
        right = pl.concat([listed["target"].str.to_lowercase(), targets])
        return pl.concat([left + "\n" + right, right + "\n" + left])
