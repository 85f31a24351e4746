"""What the ends of two words with one root tell: "-ic" and "-ical" are synonyms, "-ful" and "-less" are not."""

import numpy as np
import polars as pl
from scipy.special import expit, logit

from lexweave.graph.arrays import Bools, Floats, Ints
from lexweave.graph.words import Words
from lexweave.synonyms.features import Features

_ROOT = 4  # letters
_SMOOTHING = 1.5  # pairs


def derivations(sources: Ints, targets: Ints, features: Features, words: Words) -> pl.Series:
    """Name how each pair differs, as "adjective -ful -less" or "noun in- un-"; null where it shares no root."""
    prefix, suffix = (np.rint(np.expm1(features[f"spelling/common {end}"])).astype(int) for end in ("prefix", "suffix"))
    rows = np.flatnonzero(np.maximum(prefix, suffix) >= _ROOT)
    pairs = words.table[sources[rows]].select(
        "pos", one="word", other=words.table["word"].gather(targets[rows]), prefix=prefix[rows], suffix=suffix[rows]
    )
    one, other = (
        pl.when(pl.col("prefix") >= pl.col("suffix"))
        .then("-" + word.str.slice(pl.col("prefix")))
        .otherwise(word.str.head(-pl.col("suffix")).str.to_lowercase() + "-")
        for word in (pl.col("one"), pl.col("other"))
    )
    name = pl.concat_str("pos", pl.min_horizontal(one, other), pl.max_horizontal(one, other), separator=" ")
    return pl.repeat(None, len(sources), dtype=pl.String, eager=True).scatter(rows, pairs.select(name).to_series())


def corrections(names: pl.Series, labels: Bools, odds: Floats) -> dict[str, float]:
    """Give, as a log ratio, how much more often each derivation is linked than its log-odds led to expect."""
    expected = expit(odds + logit(labels.mean()))
    counts = pl.DataFrame(
        {"name": names, "seen": labels, "expected": np.rint(1000 * expected).astype(int)}
    ).drop_nulls()
    totals = counts.group_by("name").agg(
        seen=pl.col("seen").sum() + _SMOOTHING, expected=pl.col("expected").sum() / 1000 + _SMOOTHING, size=pl.len()
    )
    ratios = totals.filter(pl.col("size") > 2).select(
        "name", ratio=(pl.col("seen") / pl.col("expected")).log().round(3)
    )
    return dict(ratios.filter(pl.col("ratio").abs() > 0.1).sort("name").iter_rows())
