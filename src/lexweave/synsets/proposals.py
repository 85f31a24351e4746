"""The pairs of senses that are worth weighing."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Floats, Ints, cell_rows, spans
from lexweave.graph.products import degrees, keep_rows, pair_products, top_product, transposed, without_hubs
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.likeness import Likeness

_MAX_SENSES = 8  # of a word that a gloss or a candidate names
_MAX_ALIKE = 12  # more senses with one gloss or one translation share a formula, and no meaning
_BY_TRANSLATION = 4
_MIN_TRANSLATIONS = 3
_MIN_CANDIDATE = 0.65


def proposed(evidence: Evidence) -> tuple[pl.DataFrame, Likeness]:
    """Give the pairs as `one` and `other`, and the glosses of their senses."""
    direct = pl.concat([_linked(evidence), _defined_alike(evidence), _translated_alike(evidence)])
    items = evidence.items.filter("listed", pl.col("word") >= 0)
    likely = evidence.candidates.filter(pl.col("confidence") >= _MIN_CANDIDATE)
    named = pl.concat(
        [items.select("sense", "word"), likely.select("sense", word="target")], how="vertical_relaxed"
    ).unique(maintain_order=True)
    words = named["word"].to_numpy()
    starts = evidence.first_sense[words]
    rows, targets = spans(starts, (evidence.first_sense[words + 1] - starts).clip(max=_MAX_SENSES))
    kept = evidence.common[targets]
    rows, targets = rows[kept], targets[kept]
    sources = named["sense"].to_numpy()[rows]

    used = np.zeros(len(evidence.senses), dtype=bool)
    used[sources] = used[targets] = used[direct.to_numpy().ravel()] = True
    likeness = Likeness(evidence, np.flatnonzero(used))
    fit = affinity(evidence, likeness, sources, targets) - 0.12 * np.log1p(targets - starts[rows])
    best = np.full(len(named), -np.inf)
    np.maximum.at(best, rows, fit)
    chosen = _pairs(sources, targets).filter(fit == best[rows])
    return fit_pairs(evidence, pl.concat([direct, chosen])), likeness


def affinity(evidence: Evidence, likeness: Likeness, one: Ints, other: Ints) -> Floats:
    """Say roughly how well a sense of a word that is named suits the sense that names it."""
    translations = evidence.translations[0]
    shared = pair_products(translations, translations, one, other)
    return likeness.cosine(one, other) + 0.3 * likeness.mention(other, one) + 0.2 * np.log1p(shared)


def fit_pairs(evidence: Evidence, pairs: pl.DataFrame) -> pl.DataFrame:
    """Keep, once and in order, the pairs of defining senses of two words with one part of speech."""
    ends = "one", "other"
    pairs = pairs.select(one=pl.min_horizontal(ends), other=pl.max_horizontal(ends)).unique().sort(ends)
    one, other = pairs["one"].to_numpy(), pairs["other"].to_numpy()
    left, right, pos = evidence.word[one], evidence.word[other], evidence.words.pos
    return pairs.filter(evidence.defining[one] & evidence.defining[other] & (left != right) & (pos[left] == pos[right]))


def _pairs(one: Ints, other: Ints) -> pl.DataFrame:
    return pl.DataFrame({"one": one, "other": other}, schema={"one": pl.Int32, "other": pl.Int32})


def _linked(evidence: Evidence) -> pl.DataFrame:
    return evidence.synonyms.select(one="source", other="target")


def _defined_alike(evidence: Evidence) -> pl.DataFrame:
    senses = pl.DataFrame({"one": evidence.senses["id"], "gloss": evidence.wording}).filter(evidence.common)
    senses = senses.filter(pl.len().over("gloss").is_between(2, _MAX_ALIKE))
    return (
        senses.join(senses.rename({"one": "other"}), on="gloss").drop("gloss").filter(pl.col("one") < pl.col("other"))
    )


def _translated_alike(evidence: Evidence) -> pl.DataFrame:
    translations = evidence.translations[0]
    senses = keep_rows(translations, evidence.common & (degrees(translations) >= _MIN_TRANSLATIONS))
    shared = top_product(senses, without_hubs(transposed(senses), _MAX_ALIKE), _BY_TRANSLATION + 1)
    return _pairs(cell_rows(shared), shared.indices).filter(shared.data >= _MIN_TRANSLATIONS)
