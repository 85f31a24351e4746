"""Where each sense stands, and how editors labelled it."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.products import incidence
from lexweave.languages.registers import HURTFUL, Register, registers_of
from lexweave.rdf.lexicon import Lexicon

#: No more senses than this, of one entry or one word, compete for a description or a link.
MAX_SENSES = 256
MAX_RANGE = 100  # of sense numbers, as in "1-12"

_TRANSITIVE, _INTRANSITIVE = re.compile(r"(?i)\btransiti"), re.compile(r"(?i)\bintransiti")
_INFORMAL = HURTFUL | {Register.SLANG, Register.INFORMAL}


class Marks(IntEnum):
    """What labels say of a sense, as bits."""

    DISUSED = 1
    INFORMAL = 2
    TRANSITIVE = 4
    INTRANSITIVE = 8
    VALENCY = TRANSITIVE | INTRANSITIVE


@dataclass(frozen=True)
class Inventory:
    """Arrays by sense id. The senses of an entry are consecutive, and so are those of a spelling."""

    entry: Ints
    word: Ints  # the id of the first entry with this spelling
    place: Ints  # in its entry, from 0
    parent: Ints  # -1 for a sense that is not a subsense
    is_form: Bools
    marks: Ints
    labels: csr_array  # senses by the names of labels, topics and the topics' parents

    @classmethod
    def of(cls, lexicon: Lexicon, ranges: pl.DataFrame, labels: csr_array) -> Self:
        """Take stock of a lexicon, given its `sense_ranges` and its `label_matrix`."""
        senses = lexicon.senses
        entry = senses["entry"].to_numpy()
        return cls(
            entry=entry,
            word=ranges["spelling"].to_numpy()[entry],
            place=np.arange(len(entry), dtype=np.int32) - ranges["first"].to_numpy()[entry],
            is_form=(senses["form"] != "").to_numpy(),
            parent=senses["parent"].fill_null(-1).to_numpy(),
            marks=label_marks(senses["labels"], lexicon.gloss_language),
            labels=labels,
        )

    def is_disused(self, senses: Ints) -> Bools:
        """Tell which senses are labelled as dated or rare."""
        return self.marks[senses] & Marks.DISUSED > 0


def label_marks(labels: pl.Series, gloss_language: str) -> Ints:
    """Give the `Marks` of each list of labels."""
    items = labels.to_frame("name").with_row_index().explode("name").drop_nulls()
    marks = np.zeros(len(labels), dtype=np.int8)
    if len(items):
        known = {name: _marks(name, gloss_language) for name in items["name"].unique()}
        bits = items["name"].replace_strict(known, return_dtype=pl.Int8)
        np.bitwise_or.at(marks, items["index"].to_numpy(), bits.to_numpy())
    return marks


def _marks(label: str, gloss_language: str) -> int:
    registers = registers_of([label], gloss_language)
    found = {
        Marks.DISUSED: registers & {Register.DATED, Register.RARE},
        Marks.INFORMAL: registers & _INFORMAL,
        Marks.TRANSITIVE: _TRANSITIVE.search(label),
        Marks.INTRANSITIVE: _INTRANSITIVE.search(label),
    }
    return sum(mark for mark, holds in found.items() if holds)


def sense_ranges(lexicon: Lexicon) -> pl.DataFrame:
    """Give each `entry` with its `word`, `pos` and `spelling` id, and the `first` and the `count` of its senses."""
    counts = np.bincount(lexicon.senses["entry"].to_numpy(), minlength=lexicon.entries.height)
    return lexicon.entries.select(
        "word",
        "pos",
        entry="id",
        spelling=pl.when(pl.col("word").ne_missing(pl.col("word").shift())).then("id").forward_fill(),
        first=pl.Series(np.cumsum(counts) - counts, dtype=pl.Int32),
        count=pl.Series(counts, dtype=pl.Int32),
    )


def numbered_senses(stated: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Find the senses that `numbers` such as "2", "1a" or "1, 3-4" name in an `entry`, as pairs of `id` and `sense`."""
    if stated.is_empty():
        return pl.DataFrame(schema={"id": stated["id"].dtype, "sense": pl.Int32})
    number, low, high = pl.col("number"), pl.col("low"), pl.col("high")
    span = r"^(\d{1,3})\s*[-–]\s*(\d{1,3})$"
    items = (
        stated.select("id", "entry", number=pl.col("numbers").str.split(","))
        .explode("number")
        .with_columns(number.str.strip_chars(" []"))
        .with_columns(low=number.str.extract(span, 1).cast(pl.Int32, strict=False))
        .with_columns(high=number.str.extract(span, 2).cast(pl.Int32, strict=False))
    )
    ranges = items.filter(high.is_between(low, low + MAX_RANGE)).with_columns(number=pl.int_ranges(low, high + 1))
    wanted = pl.concat([items, ranges.explode("number").cast({"number": pl.String})]).filter(number != "")
    senses = lexicon.senses.select("entry", "number", sense="id").join(stated, on="entry", how="semi")
    return senses.join(wanted, on=["entry", "number"]).select("id", "sense").unique().sort("id", "sense")


def name_matrix(rows: pl.Series, names: pl.Series, height: int) -> tuple[csr_array, pl.Series]:
    """Mark which rows have which names. Give the matrix, and the name of each column."""
    columns = names.unique().sort()
    cells = incidence(rows.to_numpy(), names.rank("dense").to_numpy() - 1, (height, len(columns)))
    return cells, columns


def listed(lexicon: Lexicon, column: str) -> pl.DataFrame:
    """Give a list column of the senses as pairs of `id` and `name`."""
    return lexicon.senses.select("id", name=column).explode("name").drop_nulls()


def label_matrix(lexicon: Lexicon) -> tuple[csr_array, pl.Series]:
    """Lbls of Bawakid 2016, and their names. A label and the topic of the same name count once."""
    topics = listed(lexicon, "topics")
    parents = topics.join(lexicon.topics, left_on="name", right_on="topic").select("id", name="parent")
    names = pl.concat([listed(lexicon, "labels"), topics, parents])
    return name_matrix(names["id"], names["name"].str.to_lowercase(), lexicon.senses.height)
