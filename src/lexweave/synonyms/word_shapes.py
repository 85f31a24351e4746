"""Which kinds of word go together. A word in "-ness" is no synonym of one whose gloss opens with "One who"."""

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows
from lexweave.graph.products import incidence, row_sums, scale_columns, side_by_side, stochastic
from lexweave.graph.words import Words
from lexweave.languages.grammar import grammar_of
from lexweave.synonyms.forms import Forms

_COMMONEST = 300  # of the endings, and of the openings
_MIN_WORDS = 100  # the affinities of a rarer kind would only repeat the links of its few words
ENDING = 3  # letters
_ENDING_WEIGHT = 0.7


def kinds_of(words: Words, forms: Forms) -> csr_array:
    """Share each word out between its ending and the words that open its glosses."""
    articles = grammar_of(words.lexicon.gloss_language).articles
    glosses = words.lexicon.senses["gloss"].filter(forms.defining).str.head(40).str.to_lowercase()
    first_words = glosses.str.extract(rf"^(?:{articles})?(\S+)")
    openings = _commonest(words.of_sense[forms.defining], first_words, len(words))
    rows = np.flatnonzero(forms.usable)
    endings = _commonest(rows, forms.plain.gather(rows).str.tail(ENDING), len(words))
    return stochastic(side_by_side(stochastic(openings), _ENDING_WEIGHT * endings))


def affinities(kinds: csr_array, links: csr_array, pos: Ints) -> Floats:
    """Give, as a log ratio, how much more often two kinds are linked than chance would have it in a part of speech."""
    seen = (kinds.T @ (links @ kinds)).toarray()
    ends = scale_columns(incidence(pos, np.arange(len(pos)), (pos.max(initial=0) + 1, len(pos))), row_sums(links))
    totals = (ends @ kinds).toarray()
    expected = np.einsum("pi,pj->ij", totals / row_sums(ends).clip(min=1)[:, None], totals)
    ratios: Floats = np.log((seen + 1) / (expected + 1)).astype(np.float32)
    return ratios


def agreement(sources: Ints, targets: Ints, kinds: csr_array, affinity: Floats) -> Floats:
    """Average the affinities between the kinds of each source and those of its target."""
    distinct, rows = np.unique(sources, return_inverse=True)
    liked, offered = kinds[distinct] @ affinity, kinds[targets]
    pairs = cell_rows(offered)
    return np.bincount(pairs, offered.data * liked[rows[pairs], offered.indices], len(sources)).astype(np.float32)


def _commonest(rows: Ints, names: pl.Series, height: int) -> csr_array:
    cells = pl.DataFrame({"row": rows, "name": names}).drop_nulls()
    sizes = cells.unique().group_by("name").len().filter(pl.col("len") >= _MIN_WORDS)
    ranked = sizes.sort("len", "name", descending=[True, False]).head(_COMMONEST)
    cells = cells.join(ranked.with_row_index("column"), on="name")
    return incidence(cells["row"].to_numpy(), cells["column"].to_numpy(), (height, _COMMONEST))
