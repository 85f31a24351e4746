"""The pairs of words that are never suggested."""

from collections.abc import Set

import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.bipartite import synonymy_graph
from lexweave.graph.products import incidence
from lexweave.graph.words import Words

#: A word, its part of speech, and a candidate that contributors turned down for it.
Rejection = tuple[str, str, str]


def known_pairs(words: Words, rejected: Set[Rejection]) -> csr_array:
    """Mark what the paper leaves out (equation 7), the word itself and its known synonyms, and what was rejected."""
    votes = pl.DataFrame(list(rejected), schema=dict.fromkeys(("word", "pos", "candidate"), pl.String), orient="row")
    sources, targets = words.find(votes["word"], votes["pos"]), words.find(votes["candidate"], votes["pos"])
    found = (sources >= 0) & (targets >= 0)
    return synonymy_graph(words) + incidence(sources[found], targets[found], (len(words), len(words)))
