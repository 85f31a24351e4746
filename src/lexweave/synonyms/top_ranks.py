"""From scored pairs to ranked lists."""

import polars as pl


def ranked(pairs: pl.DataFrame, top: int) -> pl.DataFrame:
    """Keep the `top` most confident targets of each source, and number them from 1. Ties go to the first target."""
    ordered = pairs.sort("source", "confidence", "target", descending=[False, True, False])
    row = pl.int_range(pl.len(), dtype=pl.Int32)
    first = pl.when(pl.col("source").ne_missing(pl.col("source").shift())).then(row).forward_fill()
    return ordered.with_columns(rank=row - first + 1).filter(pl.col("rank") <= top)
