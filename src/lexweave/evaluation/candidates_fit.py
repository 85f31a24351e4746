"""Fitting the shipped model of candidates on ratings.

A committee learns from the ratings, with all that the publication knows. The two networks then learn from the
committee's verdicts on many unrated proposals, each also seen with less: without the other lexicons, and in a small
lexicon. So their confidence holds in those cases too, and they cost a fraction of the committee.
"""

import warnings
import zlib
from collections.abc import Callable, Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import expit, logit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier, MLPRegressor
from threadpoolctl import threadpool_limits

from lexweave.errors import InputError
from lexweave.evaluation.holdout import scratch_space
from lexweave.evaluation.ratings import RatingReport, judge, located
from lexweave.graph.arrays import Bools, Floats, Ints, cell_rows
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.exclusions import barred_pairs
from lexweave.synonyms.features import at_a_glance
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.network import Model, Network
from lexweave.synonyms.other_lexicons import Abroad
from lexweave.synonyms.proposals import Index, propose
from lexweave.synonyms.ranker import DISPLAY_FLOOR, PUBLICATION_FLOOR, closer, comparable
from lexweave.synonyms.sense_pairs import match_senses

MIN_RATINGS = 200
FOLDS = 4
_SAMPLED_WORDS = 4_000
_SMALL_LEXICONS = 1_500, 40  # how many of the likelier pairs each holds the words of
#: More of these is never a reason to doubt a pair.
_RISING = ("translations/", "lexicons/", "definition/link", "definition/whole", "definition/in any", "synonyms/shared")


@dataclass(frozen=True)
class Examples:
    """The features of one lexicon's rated pairs, and of proposals."""

    names: list[str]
    glanced: int  # how many of them a glance sees
    ratings: pl.DataFrame  # located; `scored` marks those that have a row in `rated`
    rated: Floats
    alone: Floats  # the same rows without the other lexicons
    informed: Floats  # unrated pairs, with all that is known
    seen: Floats  # the same pairs, some with less

    @classmethod
    def of(cls, own: Shelved, others: Sequence[Shelved], ratings: pl.DataFrame) -> Self:
        """Work out what a build knows, and describe the pairs."""
        words, chance = Words.of(own.lexicon()), np.random.default_rng(0)
        with scratch_space(words.lexicon, own.model) as (space, work):
            known, forms = Knowledge.gather(words, space, Forms.of(words), others, work), Forms.of(words)
            alone, barred = replace(known, abroad=Abroad.gather(words, ())), barred_pairs(words, forms, frozenset())
            ratings = located(ratings, words)
            ends = ratings.select("source", "target").to_numpy().T
            scored = (ends >= 0).all(axis=0) & comparable(*ends, known)
            ends = ends[:, scored]
            allowed = ~match_senses(*ends, known.senses).offends & (barred[ends[0], ends[1]] == 0)
            ratings = ratings.with_columns(
                scored=scored, allowed=np.isin(np.arange(len(scored)), np.flatnonzero(scored)[allowed])
            )
            sources = np.sort(chance.permutation(np.flatnonzero(known.evidence.usable))[:_SAMPLED_WORDS])
            pairs = _proposals(sources, known, barred)
            features, informed = at_a_glance(*ends, known), _table(pairs, known)
            names = [*features, *closer(*ends, match_senses(*ends, known.senses), known)]
            seen = np.where(chance.random((len(informed), 1)) < 0.5, informed, _table(pairs, alone))
            small = [*_in_small_lexicons(ends[:, chance.permutation(ends.shape[1])], known)]
            informed, seen = (
                np.vstack([informed, *(one for one, _ in small)]),
                np.vstack([seen, *(one for _, one in small)]),
            )
            return cls(names, len(features), ratings, _table(ends, known), _table(ends, alone), informed, seen)


@dataclass(frozen=True)
class FitReport:
    """Figures by lexicon, on ratings that the model did not learn from."""

    model: Model
    by_headword: dict[str, RatingReport]  # cross-validated
    by_headword_alone: dict[str, RatingReport]  # the same, without the other lexicons
    by_lexicon: dict[str, RatingReport]  # fitted on the others only


def fit(examples: dict[str, Examples], *, check: bool = True) -> FitReport:
    """Fit on everything and, to check, without each fold of the headwords and without each lexicon."""
    parts = list(examples.values())
    ratings = pl.concat(
        part.ratings.filter("scored").with_columns(lexicon=pl.lit(name)) for name, part in examples.items()
    )
    if len(ratings) < MIN_RATINGS or not 0.1 < (ratings["rating"] == "S").to_numpy().mean() < 0.9:
        raise InputError(f"Fitting needs {MIN_RATINGS} ratings of pairs in the lexicons, of synonyms and of others.")
    rated, alone, informed, seen = (
        np.vstack([getattr(part, name) for part in parts]) for name in ("rated", "alone", "informed", "seen")
    )
    owners = np.repeat(list(examples), [len(part.seen) for part in parts])
    worth = _worth_learning(rated, (ratings["rating"] == "S").to_numpy(), seen)
    informed, seen, owners = informed[worth], seen[worth], owners[worth]

    def taught(kept: Bools, shown: Bools, *, glance: bool = False) -> list[Network]:
        committee = _committee(rated[kept], ratings["rating"].filter(kept), parts[0].names)
        rows, verdicts = (
            np.vstack([seen[shown], rated[kept], alone[kept]]),
            committee(np.vstack([informed[shown], rated[kept], rated[kept]])),
        )
        sizes = [(parts[0].glanced, 24)] * glance + [(len(parts[0].names), 96)]
        return [_student(rows[:, :width], verdicts, parts[0].names[:width], units) for width, units in sizes]

    def reports(groups: Ints, tables: Sequence[Floats], *, apart: bool = False) -> list[dict[str, RatingReport]]:
        odds = np.zeros((len(tables), len(ratings)))
        for group in np.unique(groups):
            (network,) = taught(groups != group, (owners != group) | (not apart))
            odds[:, groups == group] = [network.log_odds(table[groups == group]) for table in tables]
        return [
            {name: _report(examples[name].ratings, one[ratings["lexicon"].to_numpy() == name]) for name in examples}
            for one in odds
        ]

    with threadpool_limits(1), warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model = Model(*taught(np.ones(len(ratings), dtype=bool), np.ones(len(seen), dtype=bool), glance=True))
        if not check:
            return FitReport(model, {}, {}, {})
        folds = np.array([zlib.crc32(word.encode()) // 2 % FOLDS for word in ratings["word"]])
        by_lexicon = reports(ratings["lexicon"].to_numpy(), [rated], apart=True)[0] if len(examples) > 1 else {}
        together, separately = reports(folds, [rated, alone])
        return FitReport(model, together, separately, by_lexicon)


def _worth_learning(rated: Floats, right: Bools, seen: Floats) -> Bools:
    """Most proposals are plainly wrong. Keep few of those, going only by what the networks will see of them."""
    mean, spread = rated.mean(axis=0), rated.std(axis=0) + 0.05
    chances = LogisticRegression(alpha=20).fit((rated - mean) / spread, right).predict_proba((seen - mean) / spread)
    kept: Bools = np.random.default_rng(0).random(len(seen)) < 0.08 + 2.5 * chances[:, 1]
    return kept


def _committee(table: Floats, ratings: pl.Series, names: list[str]) -> Callable[[Floats], Floats]:
    """Average the log-odds of boosted trees, a network that also learns the other ratings, and a regression."""
    mean, spread, right = table.mean(axis=0), table.std(axis=0) + 0.05, (ratings == "S").to_numpy()
    rising = [int(name.startswith(_RISING)) for name in names]
    trees = HistGradientBoostingClassifier(
        learning_rate=0.04, max_iter=350, max_depth=5, max_features=0.25, max_bins=32, l2_regularization=5.0,
        monotonic_cst=rising, early_stopping=False, random_state=0,
    ).fit(table, right)  # fmt: skip
    scaled = (table - mean) / spread
    lessons = np.column_stack([right, ratings.is_in(["S", "N"]), ratings == "H"])
    networks = [
        MLPClassifier((32,), solver="lbfgs", alpha=30, max_iter=120, random_state=seed).fit(scaled, lessons)
        for seed in range(2)
    ]
    line = LogisticRegression(alpha=20).fit(scaled, right)

    def verdicts(rows: Floats) -> Floats:
        scaled = (rows - mean) / spread
        learnt = np.mean([logit(one.predict_proba(scaled)[:, 0].clip(1e-4, 1 - 1e-4)) for one in networks], axis=0)
        odds: Floats = 0.45 * trees.decision_function(rows) + 0.45 * learnt + 0.1 * line.decision_function(scaled)
        return odds

    return verdicts


def _student(table: Floats, odds: Floats, names: list[str], units: int) -> Network:
    """Imitate the committee's log-odds. Just how wrong a pair is does not matter."""
    typical = np.median(table[odds < np.median(odds)], axis=0)
    mean, spread = table.mean(axis=0), table.std(axis=0) + 0.05
    scaled, wanted = ((table - mean) / spread).astype(np.float32), odds.clip(-5, 5).astype(np.float32)
    network = MLPRegressor(
        hidden_layer_sizes=(units,),
        alpha=0.01,
        batch_size=256,
        max_iter=8,
        learning_rate_init=0.004,
        random_state=0,
        warm_start=True,
    )
    network.fit(scaled, wanted)
    network.set_params(learning_rate_init=0.0004, max_iter=4).fit(scaled, wanted)
    hidden = network.coefs_[0] / spread[:, None]
    biases, intercept = network.intercepts_[0] - mean @ hidden, float(network.intercepts_[1][0])
    return Network(
        names,
        typical.astype(float),
        hidden.astype(float),
        biases.astype(float),
        network.coefs_[1][:, 0].astype(float),
        intercept,
    )


def _report(ratings: pl.DataFrame, odds: Floats) -> RatingReport:
    """Score as a default build would. Only ratings with weights are a known sample, so they are used if there are any."""
    confidence = np.zeros(len(ratings))
    confidence[ratings["scored"].to_numpy()] = expit(odds)
    published = pl.col("allowed") & (pl.Series(confidence) >= PUBLICATION_FLOOR)
    pairs = ratings.with_columns(confidence=pl.when(published).then(pl.Series(confidence)))
    weighted = pairs.filter(pl.col("weight") != 1)
    return judge(weighted if len(weighted) else pairs, DISPLAY_FLOOR)


def _proposals(sources: Ints, known: Knowledge, barred: csr_array) -> Ints:
    found = propose(sources, known, Index.build(known), barred[sources])
    pairs = np.array([sources[cell_rows(found)], found.indices])
    return pairs[:, comparable(*pairs, known)]


def _table(pairs: Ints, known: Knowledge) -> Floats:
    features = at_a_glance(*pairs, known) | closer(*pairs, match_senses(*pairs, known.senses), known)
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
    return Lexicon(lexicon.language, lexicon.gloss_language, **tables)
