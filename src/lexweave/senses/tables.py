"""Attaching translation tables to their senses."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Floats, Ints, cell_rows
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.decisions import ONLY_SENSE_PRECISION, Decision
from lexweave.senses.descriptions import Matcher
from lexweave.senses.groups import log_sums, winners
from lexweave.senses.inventory import numbered_senses, sense_ranges

# Log-odds, on the scale of `Matcher.scores`.
SAME_PLACE_BONUS = 1.0  # the n-th table and the n-th sense, in an entry with as many of each
CLAIMED_PENALTY = 1.5  # a sense that another table clearly means
NO_SENSE_SCORE = 2.0  # the heading describes a sense that is gone


def attach_tables(lexicon: Lexicon, matcher: Matcher) -> pl.DataFrame:
    """Give `table`, `sense`, `confidence` and `decided_by`.

    Editors' numbers decide where they name a sense. Else the heading does; a table with neither stays unattached,
    unless its entry has one sense.
    """
    numbers = lexicon.tables.select("id", "entry", "numbers").explode("numbers").drop_nulls()
    stated = numbered_senses(numbers, lexicon)
    tables = lexicon.tables.join(sense_ranges(lexicon), on="entry", maintain_order="left").with_columns(
        place=pl.int_range(pl.len()).over("entry"), aligned=pl.len().over("entry") == pl.col("count")
    )
    tables = tables.join(stated, on="id", how="anti", maintain_order="left")
    only = tables.filter(pl.col("count") == 1)
    headed = tables.filter(pl.col("count") > 1, pl.col("gloss") != "")
    parts = [
        _attached(stated["id"], stated["sense"], 1.0, Decision.EDITOR),
        _attached(only["id"], only["first"], ONLY_SENSE_PRECISION, Decision.ONLY_SENSE),
        _by_heading(headed, matcher, stated["sense"]),
    ]
    return pl.concat(parts).sort("table", "sense")


def _by_heading(tables: pl.DataFrame, matcher: Matcher, taken: pl.Series) -> pl.DataFrame:
    matches = matcher.scores(tables.rename({"gloss": "text"}))
    rows, senses = cell_rows(matches), matches.indices
    same_place = tables["aligned"].to_numpy()[rows] & (senses == (tables["first"] + tables["place"]).to_numpy()[rows])
    scores = matches.data + SAME_PLACE_BONUS * same_place
    claims = _chances(scores, rows)
    others = np.bincount(senses, weights=claims)[senses] - claims + np.isin(senses, taken.to_numpy())
    penalties = CLAIMED_PENALTY * others.clip(max=1)
    chances = _chances(scores - penalties, rows)
    best = winners(chances, rows)
    return _attached(tables["id"], pl.Series(senses[best]), chances[best], Decision.GLOSS_SIMILARITY)


def _chances(scores: Floats, rows: Ints) -> Floats:
    chances: Floats = np.exp(scores - np.logaddexp(log_sums(scores, rows), NO_SENSE_SCORE)[rows])
    return chances


def _attached(tables: pl.Series, senses: pl.Series, confidence: Floats | float, decision: Decision) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "table": tables,
            "sense": senses.cast(pl.Int32),
            "confidence": np.broadcast_to(confidence, len(tables)).astype(np.float64),
            "decided_by": pl.Series([decision.value] * len(tables), dtype=pl.String),
        }
    )
