"""Fitting the chance that two senses mean the same: `python -m lexweave.evaluation.concept_fit DATA`."""

import json
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from lexweave.rdf.sense_keys import digest
from lexweave.rdf.shelf import Shelved
from lexweave.store.generations import current
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.features import Features
from lexweave.synsets.judge import WEIGHTS
from lexweave.synsets.likeness import Likeness

#: Model-labelled pairs. A sense is named by its word, its part of speech and the digest of its gloss.
LABELS = Path(__file__).with_name("concept_labels.tsv")
_PENALTY = 0.5
_FOLDS = 10


def measured(own: Shelved) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Give the labels whose two senses a lexicon has, and their features."""
    labels = pl.read_csv(LABELS, separator="\t", quote_char=None, infer_schema=False).filter(lexicon=own.name)
    evidence = Evidence(own)
    senses = evidence.senses.select("id", "gloss").hstack(evidence.words.table.select("word", "pos")[evidence.word])
    senses = senses.filter(pl.col("word").is_in(pl.concat([labels["word"], labels["other_word"]]).implode()))
    senses = senses.with_columns(gloss=pl.Series(map(digest, senses["gloss"]), dtype=pl.String))
    senses = senses.unique(["word", "pos", "gloss"], keep="first")
    others = senses.select("pos", other="id", other_word="word", other_gloss="gloss")
    labels = labels.join(senses.rename({"id": "one"}), on=["word", "pos", "gloss"], maintain_order="left")
    labels = labels.join(others, on=["other_word", "pos", "other_gloss"], maintain_order="left")
    likeness = Likeness(evidence, np.union1d(np.flatnonzero(evidence.common), labels.select("one", "other").to_numpy()))
    return labels, pl.DataFrame(Features(evidence, likeness).of(labels)).cast(pl.Float64)


def fit(shelf: Iterable[Shelved]) -> pl.DataFrame:
    """Write the weights, and give the labels with their `chance`, cross-validated by headword."""
    found = [measured(own) for own in shelf]
    labels, features = pl.concat(pair[0] for pair in found), pl.concat(pair[1] for pair in found)
    model, same = LogisticRegression(alpha=_PENALTY, max_iter=1000), (labels["same"] == "1").to_numpy()
    groups = [zlib.crc32(word.encode()) for word in labels["word"]]
    held_out = cross_val_predict(model, features, same, groups=groups, cv=GroupKFold(_FOLDS), method="predict_proba")
    model.fit(features, same)
    weights = dict(zip(["bias", *features.columns], [*model.intercept_, *model.coef_[0]], strict=True))
    WEIGHTS.write_text(json.dumps({name: round(value, 3) for name, value in weights.items()}, indent=1) + "\n", "utf-8")
    return labels.with_columns(same=same, chance=held_out[:, 1])


def summary(labels: pl.DataFrame) -> str:
    """Say how well the chances tell the pairs apart, and how often they are right."""
    bands = labels.group_by(band=(pl.col("chance") * 20).floor().clip(13, 19)).agg(
        pl.len(), pl.col("chance", "same").mean()
    )
    lines = [
        f"{count:5} pairs: chance {chance:.2f}, right {right:.2f}" for _, count, chance, right in sorted(bands.rows())
    ]
    return "\n".join([f"{len(labels)} pairs, AUC {roc_auc_score(labels['same'], labels['chance']):.3f}", *lines])


if __name__ == "__main__":
    print(summary(fit(current(Path(sys.argv[1])).shelf.values())))
