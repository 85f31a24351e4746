"""Which sense an editor's short description means: a sense hint, or the heading of a translation table."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, row_dots, spans, with_values
from lexweave.graph.products import batches
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.inventory import listed, name_matrix

#: No more senses than this, of one entry or one word, compete for a description or a link.
MAX_SENSES = 256
BATCH = 40_000

# Log-odds. A description that repeats a gloss scores 15; one that only shares its subject, about 2.
COVERAGE_WEIGHT = 6.0
OVERLAP_WEIGHT = 4.0
VECTOR_WEIGHT = 5.0


class Matcher:
    """Compares descriptions with the gloss, labels and sense ids of senses."""

    def __init__(self, lexicon: Lexicon, space: GlossSpace) -> None:
        tags = pl.concat([listed(lexicon, "labels"), listed(lexicon, "ids")])
        tagged, names = name_matrix(tags["id"], tags["name"], lexicon.senses.height)
        self._space = space
        self._stems = csr_array(space.counts + tagged @ space.encode(names))

    def scores(self, descriptions: pl.DataFrame) -> csr_array:
        """Score each `text` against the `count` senses from `first`, in a matrix of descriptions by senses.

        Each of those senses has a stored cell, even where it scores 0.
        """
        counts = descriptions["count"].to_numpy().clip(max=MAX_SENSES)
        rows, senses = spans(descriptions["first"].to_numpy(), counts)
        texts = self._space.encode(descriptions["text"])
        cells = np.flatnonzero(((np.diff(texts.indptr) > 0) & (counts > 1))[rows])
        scores = np.zeros(len(rows), dtype=np.float32)
        for batch in batches(np.ones(len(cells), dtype=np.int32), BATCH):
            scores[cells[batch]] = self._compare(texts, rows[cells[batch]], senses[cells[batch]])
        return csr_array((scores, senses, np.append(0, np.cumsum(counts))), shape=(len(counts), self._stems.shape[0]))

    def _compare(self, texts: csr_array, rows: Ints, senses: Ints) -> Floats:
        space = self._space
        (rows, text), (senses, sense) = np.unique(rows, return_inverse=True), np.unique(senses, return_inverse=True)
        texts, stems = texts[rows], self._stems[senses]
        weights = space.weigh(texts)[text]
        coverage = row_dots(with_values(weights, np.square(weights.data)), with_values(stems, 1)[sense])
        overlap = row_dots(weights, space.weigh(stems)[sense])
        similarity = np.einsum("ij,ij->i", space.embed(texts)[text], space.embed(stems)[sense])
        scores: Floats = COVERAGE_WEIGHT * coverage + OVERLAP_WEIGHT * overlap + VECTOR_WEIGHT * similarity
        return scores
