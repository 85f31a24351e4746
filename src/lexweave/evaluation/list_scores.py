"""Judging lists of candidates: equations 8 to 11 of Sajous et al. 2010, and precision against coverage."""

import zlib
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.evaluation.options import Half
from lexweave.graph.arrays import Bools
from lexweave.graph.products import degrees, pair_products
from lexweave.graph.words import Words
from lexweave.synonyms.thesauri import members_of

#: The parts of speech that the paper scores.
PARTS_OF_SPEECH = ("noun", "verb", "adjective")
#: A word's list is its best candidates. Those that the gold does not know are dropped, and the first k judged.
LIST_LENGTH = 10
_BANDS = (0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0)


@dataclass(frozen=True)
class Answers:
    """What a gold says of a lexicon's words."""

    words: Words
    groups: csr_array  # words by groups of synonyms
    asked: Bools  # the words whose lists are judged
    known: Bools  # the words that can be judged as candidates

    @classmethod
    def of(cls, gold: pl.DataFrame, words: Words) -> Self:
        """Match the rows of `read_gold` to words."""
        groups = members_of(gold, words)
        known = degrees(groups) > 0
        return cls(words, groups, known & words.table["pos"].is_in(PARTS_OF_SPEECH).to_numpy(), known)

    def within(self, half: Half) -> Self:
        """Ask only about one of two fixed halves of the headwords, told apart by the checksum of their spelling."""
        odd = np.array([zlib.crc32(word.encode()) % 2 for word in self.words.table["word"]], dtype=bool)
        return replace(self, asked=self.asked & (odd if half is Half.HELD_OUT else ~odd))

    def judge(self, lists: pl.DataFrame) -> pl.DataFrame:
        """Keep the candidates that can be judged (equation 8), number them as `place`, and mark them `right` (9)."""
        lists = lists.filter(self.asked[lists["source"].to_numpy()] & self.known[lists["target"].to_numpy()])
        sources, targets = lists["source"].to_numpy(), lists["target"].to_numpy()
        judged = lists.with_columns(
            right=pair_products(self.groups, self.groups, sources, targets) > 0,
            pos=self.words.table["pos"].gather(sources),
        )
        return judged.sort("source", "rank").with_columns(place=pl.col("rank").cum_count().over("source"))


@dataclass(frozen=True)
class Score:
    """The counts of equation 10, and the ratios of equation 11."""

    words: int  # that both the lexicon and the gold have
    lists: int  # N_k: those with a candidate to judge
    useful: int  # N_k+: those with a right one among the first k
    precision: float  # P_k
    recall: float  # R_k
    first_precision: float  # P_1


@dataclass(frozen=True)
class Band:
    """The candidates whose confidence is above `low` and at most `high`."""

    low: float
    high: float
    candidates: int
    right: int


def outcomes(judged: pl.DataFrame, k: int) -> pl.DataFrame:
    """Sum up each list, in order of the confidence of its best judged candidate."""
    lists = (
        judged.filter(pl.col("place") <= k)
        .group_by("source", maintain_order=True)
        .agg(pl.col("pos", "confidence").first(), useful=pl.col("right").any(), first_right=pl.col("right").first())
    )
    return lists.sort("confidence", "source", descending=[True, False])


def score(lists: pl.DataFrame, words: int) -> Score:
    """Count some `outcomes`, out of a number of words."""
    useful, first_right, total = int(lists["useful"].sum()), int(lists["first_right"].sum()), max(lists.height, 1)
    return Score(words, lists.height, useful, useful / total, lists.height / max(words, 1), first_right / total)


def scores_by_pos(lists: pl.DataFrame, answers: Answers) -> dict[str, Score]:
    """Count `outcomes` for each part of speech."""
    asked = answers.words.table["pos"].filter(answers.asked)
    return {pos: score(lists.filter(pl.col("pos") == pos), int((asked == pos).sum())) for pos in PARTS_OF_SPEECH}


def most_confident(lists: pl.DataFrame, precision: float) -> pl.DataFrame:
    """Take as many `outcomes` as keep P_k at or above a precision."""
    enough = np.flatnonzero(lists["useful"].cum_sum().to_numpy() / np.arange(1, lists.height + 1) >= precision)
    return lists.head(int(enough.max(initial=-1)) + 1)


def curve(lists: pl.DataFrame, words: int, points: int = 100) -> list[Score]:
    """Score ever longer runs of the most confident `outcomes`."""
    lengths = np.unique(np.linspace(0, lists.height, points + 1).astype(int))
    return [score(lists.head(int(length)), words) for length in lengths if length]


def bands(judged: pl.DataFrame) -> list[Band]:
    """Count the right candidates by confidence, leaving out empty bands."""
    found = []
    for low, high in pairwise(_BANDS):
        right = judged.filter(pl.col("confidence").is_between(low, high, closed="right"))["right"]
        found.append(Band(low, high, len(right), int(right.sum())))
    return [band for band in found if band.candidates]
