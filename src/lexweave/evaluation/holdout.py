"""Evaluation without a gold: hide a share of what editors wrote, infer again, and see how much comes back."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

from lexweave.errors import InputError
from lexweave.evaluation.list_scores import Answers, Band, Score, bands, outcomes, score
from lexweave.evaluation.synonyms import SynonymReport, compare
from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.products import degrees, incidence
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words, dense_ids
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import Settings
from lexweave.synonyms import suggester
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.translations import Translator

#: No more lists than this are judged: a seeded sample of them tells as much.
MAX_LISTS = 20_000


@dataclass(frozen=True)
class TranslationReport:
    """A list holds the suggestions in one language for a word whose translations into it were all hidden."""

    k: int
    pooled: Score
    by_language: dict[str, Score]  # most hidden first
    bands: list[Band]


@contextmanager
def scratch_space(lexicon: Lexicon, model: Path) -> Iterator[tuple[GlossSpace, Path]]:
    """Give a lexicon's gloss space on a build's word vectors if it kept any, and the temporary folder that holds it."""
    with TemporaryDirectory(prefix="lexweave-") as folder:
        work = Path(folder)
        if GlossSpace.is_kept(model):
            yield GlossSpace.reuse(lexicon, model, work), work
        else:
            yield GlossSpace.fit(lexicon, work / "model", work), work


def recover_synonyms(lexicon: Lexicon, model: Path, settings: Settings, share: float, k: int = 5) -> SynonymReport:
    """Hide pairs of synonyms in both directions, suggest without them, and take them as the gold."""
    words = Words.of(lexicon)
    sources = words.of_entry[lexicon.relations["entry"].to_numpy()]
    targets = words.beside(sources, lexicon.relations["target"])
    pairs = dense_ids(pl.DataFrame({"low": np.minimum(sources, targets), "high": np.maximum(sources, targets)}))
    stated = (lexicon.relations["kind"] == Kind.SYNONYM).to_numpy() & (targets >= 0) & (sources != targets)
    if not stated.any():
        raise InputError("This lexicon has no synonyms to hide: name a thesaurus with --gold.")
    hidden = np.isin(pairs, _sample(np.unique(pairs[stated]), share))
    ends = np.concatenate([sources[hidden & stated], targets[hidden & stated]])
    groups = incidence(ends, np.tile(pairs[hidden & stated], 2), (len(words), len(pairs)))

    reduced = replace(lexicon, relations=lexicon.relations.filter(~hidden))
    asked = _at_most(degrees(groups) > 0)
    answers = Answers(Words.of(reduced), groups, asked, np.ones(len(words), dtype=bool))
    with scratch_space(reduced, model) as (space, work):
        suggester.prepare(answers.words, space, settings, work)
        lists = suggester.Suggester(work, replace(settings, min_confidence=0)).lists(np.flatnonzero(asked))
        return compare(lists, answers, suggester.display_floor(settings), k)


def recover_translations(lexicon: Lexicon, share: float, k: int = 5, top: int = 10) -> TranslationReport:
    """Hide all that some words have in some languages, and score the suggestions for those gaps."""
    if lexicon.translations.is_empty():
        raise InputError("This lexicon has no translations to hide.")
    words = Words.of(lexicon)
    translations = lexicon.translations.with_columns(source=words.of_entry[lexicon.translations["entry"].to_numpy()])
    gaps = dense_ids(translations.select("source", "language"))
    hidden = np.isin(gaps, _sample(np.unique(gaps), share))
    reduced = Words.of(replace(lexicon, translations=lexicon.translations.filter(~hidden)))
    translator = Translator.of(reduced, Forms.of(reduced))

    wanted = translations.with_columns(gap=gaps).filter(hidden)
    asked = _at_most(np.bincount(wanted["source"].to_numpy(), minlength=len(words)) > 0)
    wanted = wanted.filter(asked[wanted["source"].to_numpy()])
    open_gaps = wanted.select("source", "language", "gap").unique()
    right = wanted.select("gap", "word", right=True).unique()
    judged = (
        translator.lists(np.flatnonzero(asked), top)
        .join(open_gaps, on=["source", "language"])
        .join(right, on=["gap", "word"], how="left")
        .sort("gap", "rank")
        .select("confidence", source="gap", pos="language", right=pl.col("right").is_not_null())
        .with_columns(place=pl.col("source").cum_count().over("source"))
    )
    lists = outcomes(judged, k)
    sizes = open_gaps.group_by("language").len().sort("len", "language", descending=[True, False])
    by_language = {tag: score(lists.filter(pl.col("pos") == tag), size) for tag, size in sizes.iter_rows()}
    return TranslationReport(k, score(lists, open_gaps.height), by_language, bands(judged))


def _sample(items: Ints, share: float) -> Ints:
    if not 0 < share < 1:
        raise InputError(f"The share to hide lies between 0 and 1, such as 0.2, not {share:g}.")
    return np.random.default_rng(0).permutation(items)[: max(1, round(share * len(items)))]


def _at_most(marked: Bools) -> Bools:
    kept = np.zeros_like(marked)
    kept[np.random.default_rng(0).permutation(np.flatnonzero(marked))[:MAX_LISTS]] = True
    return kept
