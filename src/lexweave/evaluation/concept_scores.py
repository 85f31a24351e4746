"""Concepts against a gold's synsets: `python -m lexweave.evaluation.concept_scores DATA LEXICON GOLD`."""

import sys
import zlib
from pathlib import Path

import polars as pl

from lexweave.rdf.shelf import Shelved
from lexweave.store.generations import current
from lexweave.synonyms.thesauri import read_gold
from lexweave.synsets.names import described

_SCORED = ("noun", "verb", "adjective")


def agreement(own: Shelved, gold: pl.DataFrame) -> pl.DataFrame:
    """Count the `pairs` of words that share a concept and that the gold knows, and those that are `shared` there too.

    There is a row for each `half` of the first words. Thresholds were chosen on the even one.
    """
    members = described(own, own.guesses("concept_members").collect()).filter(pl.col("pos").is_in(_SCORED))
    ours = _pairs(members.join(gold, on=["word", "pos"], how="semi"), "concept")
    found = ours.join(_pairs(gold, "group").with_columns(shared=True), on=ours.columns, how="left")
    halves = pl.Series([("even", "odd")[zlib.crc32(word.encode()) % 2] for word in found["word"]], dtype=pl.String)
    return found.group_by(half=halves).agg(pl.col("shared").sum(), pairs=pl.len()).sort("half")


def _pairs(members: pl.DataFrame, key: str) -> pl.DataFrame:
    words = members.select(key, "pos", "word")
    return words.join(words, on=[key, "pos"]).filter(pl.col("word") < pl.col("word_right")).drop(key).unique()


if __name__ == "__main__":
    data, lexicon, folder = sys.argv[1:]
    print(agreement(current(Path(data)).checked(lexicon), read_gold(Path(folder))))
