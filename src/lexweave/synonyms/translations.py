"""Missing translations, the extension that Sajous et al. 2010 propose: one more step of the same walk."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, unit_rows
from lexweave.graph.bipartite import synonymy_graph, translation_graph
from lexweave.graph.products import as_pairs, identity, incidence, side_by_side, top_product, transposed, without_hubs
from lexweave.graph.walks import HUB, Similarity
from lexweave.graph.words import Words, dense_ids
from lexweave.synonyms.lists import ranked

#: How many of the closest words lend their translations.
LENDERS = 10


@dataclass(frozen=True)
class Translator:
    """Suggests the translations of the words that are closest to a word."""

    words: Words
    closeness: Similarity
    known: csr_array  # words by foreign words
    foreign: pl.DataFrame  # the `language` and `word` of each column

    @classmethod
    def of(cls, words: Words) -> Self:
        """Build the graphs."""
        graph = unit_rows(side_by_side(synonymy_graph(words), translation_graph(words)))
        translations = words.lexicon.translations
        foreign = translations.select("language", "word")
        rows, distinct = words.of_entry[translations["entry"].to_numpy()], foreign.unique(maintain_order=True)
        known = incidence(rows, dense_ids(foreign), (len(words), distinct.height))
        return cls(words, Similarity(graph, without_hubs(transposed(graph), HUB)), known, distinct)

    def lists(self, sources: Ints, top: int) -> pl.DataFrame:
        """List `source` word, `language`, `word`, `rank` and `confidence`."""
        lenders = self.closeness.best(sources, LENDERS, identity(len(self.words))[sources])
        lists = ranked(as_pairs(top_product(lenders, self.known, top, self.known[sources]), sources), top)
        return self.foreign[lists["target"]].select(
            source=lists["source"],
            language="language",
            word="word",
            rank=lists["rank"],
            confidence=1 - np.exp(-lists["confidence"].to_numpy()),
        )
