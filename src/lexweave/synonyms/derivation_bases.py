"""The word that another is derived from. "Curliness" is like "waviness" because "curly" is like "wavy"."""

import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints
from lexweave.graph.products import incidence, pair_products, stochastic
from lexweave.graph.words import Words
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.packed_vectors import cosines

_MAX_ADDED = 6  # letters
_MAX_DROPPED = 2
_MIN_ROOT = 3
_MAX_SHARING_A_ROOT = 30
_MIN_COSINE = 0.4
_MARGIN = 0.3  # a base that scores this much less than the best is left out


def find_bases(
    words: Words, forms: Forms, glosses: csr_array, headwords: csr_array, vectors: Ints, prominence: Floats
) -> csr_array:
    """Link each word to those of another part of speech that it extends by an ending, if their glosses agree."""
    pairs = _extensions(words, forms)
    derived, bases = pairs["derived"].to_numpy(), pairs["base"].to_numpy()
    pairs = pairs.with_columns(
        mentioned=pair_products(glosses, headwords, derived, bases) > 0,
        cosine=cosines(vectors, vectors, derived, bases),
        prominence=prominence[bases],
    )
    mentioned, cosine = pl.col("mentioned"), pl.col("cosine")
    score = 1.5 * mentioned + cosine + 2 * pl.col("prominence") - 0.35 * pl.col("added") - 0.5 * pl.col("dropped")
    best = pairs.filter(mentioned | (cosine > _MIN_COSINE)).filter(score >= score.max().over("derived") - _MARGIN)
    return stochastic(incidence(best["derived"].to_numpy(), best["base"].to_numpy(), (len(words), len(words))))


def _extensions(words: Words, forms: Forms) -> pl.DataFrame:
    """Pair words that start alike, with the letters that the base loses and the derived word adds."""
    spelled = words.table.select("id", pos=words.pos, plain=forms.plain).filter(forms.usable)
    length = pl.col("plain").str.len_chars()

    def roots(cuts: range, shortest: pl.Expr) -> pl.DataFrame:
        rows = (spelled.with_columns(cut=cut).filter(length >= cut + shortest) for cut in cuts)
        return pl.concat(
            part.select("id", "pos", "cut", root=pl.col("plain").str.head(length - pl.col("cut")).hash())
            for part in rows
        )

    derived = roots(range(1, _MAX_ADDED + 1), pl.lit(_MIN_ROOT))
    bases = roots(range(_MAX_DROPPED + 1), _MIN_ROOT + pl.col("cut").clip(0, 1))
    pairs = derived.join(bases.filter(pl.len().over("root") <= _MAX_SHARING_A_ROOT), on="root")
    pairs = pairs.filter(pl.col("pos") != pl.col("pos_right"), pl.col("cut_right") < pl.col("cut"))
    return pairs.group_by(derived="id", base="id_right").agg(added=pl.min("cut"), dropped=pl.min("cut_right"))
