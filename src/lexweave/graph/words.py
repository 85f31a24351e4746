"""The vertices of the lexical graphs. A word is a spelling and a part of speech, so homographs are one word."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints
from lexweave.graph.products import incidence
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon


@dataclass(frozen=True)
class Words:
    """The words of a lexicon, numbered in the order of its entries."""

    lexicon: Lexicon
    table: pl.DataFrame  # id, word, pos, and `entry`: the first of its entries
    of_entry: Ints

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        """Group a lexicon's entries."""
        word, pos = pl.col("word"), pl.col("pos")
        first = lexicon.entries.select(word.ne_missing(word.shift()) | pos.ne_missing(pos.shift())).to_series()
        table = lexicon.entries.filter(first).select(
            pl.int_range(pl.len(), dtype=pl.Int32).alias("id"), word, pos, entry="id"
        )
        return cls(lexicon, table, np.cumsum(first.to_numpy(), dtype=np.int32) - 1)

    def save_outline(self, folder: Path) -> None:
        """Write only what tells the words, entries and senses apart: a task should not read the whole lexicon."""
        whole = self.lexicon
        entries, senses = whole.entries.select("id", "word", "pos"), whole.senses.select("entry")
        Lexicon(whole.language, whole.gloss_language, entries=entries, senses=senses).save(folder / "outline")

    @classmethod
    def load_outline(cls, folder: Path) -> Self:
        """Read what `save_outline` wrote. Such words have no glosses, relations or translations."""
        return cls.of(Lexicon.load(folder / "outline"))

    def __len__(self) -> int:
        return self.table.height

    @cached_property
    def pos(self) -> Ints:
        """A number for each word's part of speech."""
        return dense_ids(self.table.select("pos"))

    @cached_property
    def of_sense(self) -> Ints:
        """The word that each sense belongs to."""
        words: Ints = self.of_entry.take(self.lexicon.senses["entry"].to_numpy())
        return words

    def pool(self, of_senses: csr_array) -> csr_array:
        """Add up the rows of each word's senses."""
        senses = len(self.of_sense)
        pooled: csr_array = incidence(self.of_sense, np.arange(senses), (len(self), senses)) @ of_senses
        pooled.sort_indices()
        return pooled

    def within_pos(self, matrix: csr_array, owners: Ints | None = None) -> csr_array:
        """Give each part of speech its own copy of the columns. `owners` has the word of each row, if they differ."""
        pos = np.repeat(self.pos if owners is None else self.pos[owners], np.diff(matrix.indptr))
        keys = pos.astype(np.int64) * matrix.shape[1] + matrix.indices
        columns = pl.Series(keys).rank("dense").cast(pl.Int32).to_numpy() - 1
        shape = matrix.shape[0], int(columns.max(initial=0)) + 1
        return csr_array((matrix.data, columns, matrix.indptr), shape=shape)

    def find(self, spellings: pl.Series, pos: pl.Series) -> Ints:
        """Look words up; one that has no entry gets -1."""
        asked = pl.DataFrame({"word": spellings, "pos": pos})
        found = asked.join(self.table, on=["word", "pos"], how="left", maintain_order="left")
        return found["id"].fill_null(-1).to_numpy()

    def beside(self, sources: Ints, spellings: pl.Series) -> Ints:
        """Look each spelling up in the part of speech of the word that mentions it."""
        return self.find(spellings, self.table["pos"].gather(sources))

    def links(self, sources: Ints, targets: Ints) -> csr_array:
        """Make a symmetric words-by-words matrix of the pairs of two different words that both exist."""
        kept = (sources >= 0) & (targets >= 0) & (sources != targets)
        ends = sources[kept], targets[kept]
        return incidence(np.concatenate(ends), np.concatenate(ends[::-1]), (len(self), len(self)))

    def related(self, kinds: Iterable[Kind]) -> csr_array:
        """Link the words that editors related in one of these ways, whichever of the two lists the other."""
        relations = self.lexicon.relations.filter(pl.col("kind").is_in([kind.value for kind in kinds]))
        sources = self.of_entry[relations["entry"].to_numpy()]
        return self.links(sources, self.beside(sources, relations["target"]))


def dense_ids(keys: pl.DataFrame) -> Ints:
    """Number the distinct rows of a table from 0, in order of first appearance."""
    distinct = keys.unique(maintain_order=True).with_row_index("number")
    return keys.join(distinct, on=keys.columns, how="left", maintain_order="left")["number"].cast(pl.Int32).to_numpy()
