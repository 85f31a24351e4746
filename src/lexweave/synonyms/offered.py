"""Another resource's suggestions, as Sajous et al. 2010 propose to feed them to editors."""

from functools import lru_cache
from pathlib import Path

import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import cell_rows
from lexweave.graph.products import keep_cells, top_product, transposed
from lexweave.graph.words import Words
from lexweave.synonyms.thesauri import members_of, read_gold

#: A word takes at most this many from a file.
MAX_OFFERED = 100


def offered_pairs(path: Path, words: Words) -> tuple[csr_array, int]:
    """Link the words of one part of speech that a thesaurus joins. Also count its words that have no entry."""
    thesaurus = _read(path, path.stat().st_mtime_ns)
    members = members_of(thesaurus, words)
    groups = words.within_pos(members)
    pairs = top_product(groups, transposed(groups), MAX_OFFERED + 1)
    unknown = thesaurus["word"].n_unique() - words.table["word"].gather(cell_rows(members)).n_unique()
    return keep_cells(pairs, pairs.indices != cell_rows(pairs)), unknown


@lru_cache(maxsize=1)
def _read(path: Path, _changed: int) -> pl.DataFrame:
    """Read once for all the lexicons of a build."""
    return read_gold(path)
