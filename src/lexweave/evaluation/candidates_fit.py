"""Fitting the shipped model of candidates on ratings.

A committee learns from the ratings, with all that the publication knows. The two networks then learn from the
committee's verdicts on many unrated proposals, each also seen with less: without the other lexicons, and in a small
lexicon. So their confidence holds in those cases too, and they cost a fraction of the committee.
"""

import warnings
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from scipy.special import expit, logit
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier, MLPRegressor
from threadpoolctl import threadpool_limits

from lexweave.errors import InputError
from lexweave.evaluation.candidate_examples import Examples
from lexweave.evaluation.ratings import RatingReport, judge, ratings_for
from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.graph.words import Words
from lexweave.store.generations import current
from lexweave.synonyms.network import Model, Network
from lexweave.synonyms.ranker import DISPLAY_FLOOR, PUBLICATION_FLOOR

MIN_RATINGS = 200
FOLDS = 4
#: More of these is never a reason to doubt a pair.
_RISING = ("translations/", "lexicons/", "definition/link", "definition/whole", "definition/in any", "synonyms/shared")


@dataclass(frozen=True)
class FitReport:
    """Figures by lexicon, on ratings that the model did not learn from."""

    model: Model
    by_headword: dict[str, RatingReport]  # cross-validated
    by_headword_alone: dict[str, RatingReport]  # the same, without the other lexicons
    by_lexicon: dict[str, RatingReport]  # fitted on the others only


def fit_candidate_weights(data: Path, ratings: Sequence[tuple[str, Path]], *, check: bool = True) -> FitReport:
    """Fit the ranker's model on files of ratings, each with the name of its lexicon."""
    with current(data).lease() as generation:
        files: dict[str, list[Path]] = {}
        for typed, path in ratings:
            files.setdefault(generation.choose(typed), []).append(path)
        examples = {}
        for name, paths in sorted(files.items()):
            own, others = generation.checked(name), [one for one in generation.shelf.values() if one.name != name]
            words = Words.of(own.lexicon())
            rated = pl.concat(ratings_for(path, words) for path in paths)
            examples[name] = Examples.of(
                own, others, rated.unique(["word", "pos", "candidate"], keep="first", maintain_order=True)
            )
        return fit(examples, check=check)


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
        committee = _committee(rated[kept], ratings.filter(kept), parts[0].names)
        rows = np.vstack([seen[shown], rated[kept], alone[kept]])
        verdicts = committee(np.vstack([informed[shown], rated[kept], rated[kept]]))
        sizes = [(parts[0].glanced, 24)] * glance + [(len(parts[0].names), 64)]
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


def _committee(table: Floats, rated: pl.DataFrame, names: list[str]) -> Callable[[Floats], Floats]:
    """Average the log-odds of boosted trees, a network that also learns the other ratings, and a regression.

    Each named batch of ratings may be stricter or milder than those without a name, whose verdict is the one given.
    """
    ratings, batches = rated["rating"], sorted(set(rated["batch"]) - {""})
    table = np.column_stack([table, *(rated["batch"] == batch for batch in batches)])
    mean, spread, right = table.mean(axis=0), table.std(axis=0) + 0.05, (ratings == "S").to_numpy()
    rising = [int(name.startswith(_RISING)) for name in names] + [0] * len(batches)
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
        rows = np.pad(rows, ((0, 0), (0, len(batches))))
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
    """Score as a default build would, on the ratings outside any batch if there are such."""
    confidence = np.zeros(len(ratings))
    confidence[ratings["scored"].to_numpy()] = expit(odds)
    published = pl.col("allowed") & (pl.Series(confidence) >= PUBLICATION_FLOOR)
    pairs = ratings.with_columns(confidence=pl.when(published).then(pl.Series(confidence)))
    reference = pairs.filter(batch="")
    return judge(reference if len(reference) else pairs, DISPLAY_FLOOR)
