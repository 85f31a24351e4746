"""Synonym candidates against a gold: those that a build published, beside the method of Sajous et al. 2010."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from lexweave.errors import InputError
from lexweave.evaluation.list_scores import (
    LIST_LENGTH,
    Answers,
    Band,
    Score,
    bands,
    curve,
    most_confident,
    outcomes,
    score,
    scores_by_pos,
)
from lexweave.graph.bipartite import bipartite_graph, synonymy_graph, translation_graph
from lexweave.graph.products import as_pairs, keep_cells, side_by_side
from lexweave.graph.space import GlossSpace
from lexweave.graph.walks import Similarity, similarity
from lexweave.graph.words import Words
from lexweave.rdf.shelf import Shelved
from lexweave.settings import Measure, WalkGraph
from lexweave.synonyms.top_ranks import ranked


@dataclass(frozen=True)
class MethodScores:
    """One method's lists."""

    by_pos: dict[str, Score]
    pooled: Score
    curve: list[Score]  # ever more of the lists, most confident first


@dataclass(frozen=True)
class WalkScores:
    """A row of the paper's Table 2 or 3."""

    graph: WalkGraph
    measure: Measure
    by_pos: dict[str, Score]


@dataclass(frozen=True)
class SynonymReport:
    """Lexweave's lists beside the paper's."""

    k: int
    paper: MethodScores
    published: MethodScores
    shown: MethodScores  # the published candidates above the display floor
    matched: Score  # as many of the most confident published lists as keep the paper's P_k
    gain: float | None  # their useful lists as a multiple of the paper's, if it has any
    bands: list[Band]
    tables: list[WalkScores] = field(default_factory=list)


def published_lists(own: Shelved, words: Words) -> pl.DataFrame:
    """Read a lexicon's candidates as `source` and `target` words, `rank` and `confidence`."""
    found = own.guesses("candidates").select("source", "target", "rank", pl.col("confidence").cast(pl.Float64).round(6))
    lists = found.collect()
    return lists.with_columns(pl.Series(end, words.of_entry[lists[end].to_numpy()]) for end in ("source", "target"))


def compare(lists: pl.DataFrame, answers: Answers, display_floor: float, k: int = 5) -> SynonymReport:
    """Score lists of words, and the paper's best method: synonyms + translations, `simple`, t = 2."""
    if not answers.asked.any():
        raise InputError("The gold has none of this lexicon's nouns, verbs and adjectives: is it of another language?")
    words = answers.words
    walk = similarity(side_by_side(synonymy_graph(words), translation_graph(words)), Measure.SIMPLE, 2)
    paper = _method_scores(answers.judge(_walk_lists(walk, answers, LIST_LENGTH)), answers, k)
    judged = answers.judge(lists.filter(pl.col("rank") <= LIST_LENGTH))
    shown = judged.filter(pl.col("confidence") >= display_floor, pl.col("rank") <= 5)
    matched = score(most_confident(outcomes(judged, k), paper.pooled.precision), paper.pooled.words)
    gain = matched.useful / paper.pooled.useful if paper.pooled.useful else None
    return SynonymReport(
        k, paper, _method_scores(judged, answers, k), _method_scores(shown, answers, k), matched, gain, bands(judged)
    )


def paper_tables(answers: Answers, space: GlossSpace, k: int = 5) -> list[WalkScores]:
    """Score every measure on the graphs of Table 2, and `simple` on the glosses too, as in Table 3."""
    rows = []
    for name in WalkGraph:
        graph = bipartite_graph(name, answers.words, space)
        measures: Iterable[Measure] = [Measure.SIMPLE] if name is WalkGraph.GLOSSES else Measure
        for measure in measures:
            walk = similarity(graph, measure, 2)
            # The paper drops the words that the gold does not know before it cuts a list.
            evaluable = Similarity(walk.left, keep_cells(walk.right, answers.known[walk.right.indices]))
            lists = outcomes(answers.judge(_walk_lists(evaluable, answers, k)), k)
            rows.append(WalkScores(name, measure, scores_by_pos(lists, answers)))
    return rows


def _walk_lists(walk: Similarity, answers: Answers, length: int) -> pl.DataFrame:
    sources = np.flatnonzero(answers.asked)
    return ranked(as_pairs(walk.best(sources, length, synonymy_graph(answers.words)[sources]), sources), length)


def _method_scores(judged: pl.DataFrame, answers: Answers, k: int) -> MethodScores:
    lists, asked = outcomes(judged, k), int(answers.asked.sum())
    return MethodScores(scores_by_pos(lists, answers), score(lists, asked), curve(lists, asked))
