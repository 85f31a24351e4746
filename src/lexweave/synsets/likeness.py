"""The glosses of some senses, made ready for comparing."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, with_values
from lexweave.graph.products import degrees, pair_products, without_hubs
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.glosses import as_matrix, by_rarity, term_rows


class Likeness:
    """Compares pairs among the senses that it was made for."""

    def __init__(self, evidence: Evidence, senses: Ints) -> None:
        self._evidence, count = evidence, len(evidence.senses)
        language, words = evidence.lexicon.gloss_language, np.unique(evidence.word[senses])
        terms = pl.concat(
            [
                term_rows(evidence.senses["gloss"].gather(senses), senses.astype(np.int64), language),
                term_rows(evidence.words.table["word"].gather(words), words.astype(np.int64) + count, language),
            ]
        )
        marked = as_matrix(terms["row"], terms["term"], count + len(evidence.words))
        glosses, self._headwords = marked[:count], marked[count:]
        # "The fur of a fox" is not the sense that "A fox" means, so a gloss is compared without its own word.
        own = without_hubs(self._headwords, 1)[evidence.word]
        self._terms = by_rarity(csr_array(glosses - glosses.multiply(own)))
        self._marks = with_values(self._terms, 1)
        self.length = degrees(self._terms)

    def cosine(self, one: Ints, other: Ints) -> Floats:
        """Compare glosses by their terms, the rare ones most."""
        return pair_products(self._terms, self._terms, one, other)

    def shared(self, one: Ints, other: Ints) -> Floats:
        """Count the terms that both glosses have."""
        return pair_products(self._marks, self._marks, one, other)

    def mention(self, one: Ints, other: Ints) -> Floats:
        """Give the share of the other sense's word that stands in a gloss."""
        words = self._evidence.word[other]
        found = pair_products(self._marks, self._headwords, one, words)
        return np.asarray(found / degrees(self._headwords)[words].clip(1), np.float32)
