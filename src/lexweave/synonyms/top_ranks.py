"""From scored pairs to ranked lists."""

import polars as pl


def ranked(pairs: pl.DataFrame, top: int | None = None) -> pl.DataFrame:
    """Number each source's targets from 1, most confident first, and keep the `top`. Ties go to the first target."""
    ordered = pairs.sort("source", "confidence", "target", descending=[False, True, False])
    row = pl.int_range(pl.len(), dtype=pl.Int32)
    first = pl.when(pl.col("source").ne_missing(pl.col("source").shift())).then(row).forward_fill()
    numbered = ordered.with_columns(rank=row - first + 1)
    return numbered if top is None else numbered.filter(pl.col("rank") <= top)
