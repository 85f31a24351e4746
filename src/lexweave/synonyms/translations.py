"""Missing translations, the extension that Sajous et al. 2010 propose: one more step of the same walk."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, cell_rows, load_array, load_matrix, save_array, save_matrix, unit_rows
from lexweave.graph.bipartite import synonymy_graph, translation_graph
from lexweave.graph.products import (
    as_pairs,
    cells_at,
    identity,
    incidence,
    keep_cells,
    keep_rows,
    side_by_side,
    top_product,
    transposed,
    without_hubs,
)
from lexweave.graph.walks import HUB, Similarity
from lexweave.graph.words import Words, dense_ids
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.top_ranks import ranked

#: How many of the closest words lend their translations.
LENDERS = 10
#: Suggestions below this confidence are not published.
FLOOR = 0.05
_SCALE = 0.5
_CONSIDERED = 150
_WORDS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Translator:
    """Suggests, in the languages that a word lacks, the translations of the words that are closest to it."""

    closeness: Similarity  # cosines in the graph of synonyms and translations
    known: csr_array  # words by foreign words
    language_of: Ints  # by foreign word
    foreign: pl.LazyFrame  # the `language` and `word` of each

    @classmethod
    def of(cls, words: Words, forms: Forms) -> Self:
        """Build the graphs."""
        graph = keep_rows(unit_rows(side_by_side(synonymy_graph(words), translation_graph(words))), forms.usable)
        translations = words.lexicon.translations
        foreign = translations.select("language", "word")
        rows, distinct = words.of_entry[translations["entry"].to_numpy()], foreign.unique(maintain_order=True)
        known = incidence(rows, dense_ids(foreign), (len(words), distinct.height))
        closeness = Similarity(graph, without_hubs(transposed(graph), HUB))
        return cls(closeness, known, dense_ids(distinct.select("language")), distinct.lazy())

    def lists(self, sources: Ints, top: int) -> pl.DataFrame:
        """List `source` word, `language`, `word`, `rank` and `confidence`."""
        blocks = np.array_split(sources, len(sources) // _WORDS_AT_ONCE + 1)
        lists = pl.concat([ranked(self._scored(block), top) for block in blocks])
        named = lists.lazy().join(self.foreign.with_row_index("target"), on="target", maintain_order="left")
        return named.select("source", "language", "word", "rank", "confidence").collect()

    def _scored(self, sources: Ints) -> pl.DataFrame:
        lenders = self.closeness.best(sources, LENDERS, identity(self.known.shape[0])[sources])
        lent, own = top_product(lenders, self.known, _CONSIDERED), self.known[sources]
        languages = incidence(cell_rows(own), self.language_of[own.indices], own.shape)
        lacking = keep_cells(lent, cells_at(languages, cell_rows(lent), self.language_of[lent.indices]) == 0)
        chance = 1 - (-_SCALE * pl.col("confidence")).exp()
        return as_pairs(lacking, sources).with_columns(confidence=chance).filter(pl.col("confidence") >= FLOOR)

    def save(self, folder: Path) -> None:
        """Write the graphs."""
        self.closeness.save(folder)
        save_matrix(folder, "known", self.known)
        save_array(folder, "languages", self.language_of)
        self.foreign.sink_ipc(folder / "foreign.arrow")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote."""
        foreign = pl.scan_ipc(folder / "foreign.arrow", glob=False)
        return cls(Similarity.load(folder), load_matrix(folder, "known"), load_array(folder, "languages"), foreign)
