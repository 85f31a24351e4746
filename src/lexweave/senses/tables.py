"""Attaching translation tables to their senses."""

import numpy as np
import polars as pl

from lexweave.graph.arrays import Floats, Ints, cell_rows
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.decisions import MAX_INFERRED, ONLY_SENSE_PRECISION, Decision
from lexweave.senses.descriptions import Matcher
from lexweave.senses.groups import log_sums, winners
from lexweave.senses.inventory import numbered_senses, sense_ranges

#: A table that fits no sense this well is left unattached.
FLOOR = 0.25

# Log-odds, on the scale of `Matcher.scores`.
LATE_SENSE_PENALTY = 0.5  # for each doubling of a sense's place: the first senses are translated most
SAME_PLACE_BONUS = 1.0  # the n-th table and the n-th sense, in an entry with as many of each
CLAIMED_PENALTY = 1.5  # a sense that another table clearly means
NO_SENSE_SCORE = 1.0  # the heading describes a sense that is gone
OUTDATED_MARGIN = 8.0  # by which a heading must fit another sense better than those that the table's numbers name


def attach_tables(lexicon: Lexicon, matcher: Matcher) -> pl.DataFrame:
    """Give `table`, `sense`, `confidence` and `decided_by`, with the table's `entry` and whether it `has_iri`.

    Editors' numbers decide where they name a sense and are not outdated. Else the heading does; a table with neither
    stays unattached, unless its entry has one sense.
    """
    numbers = lexicon.tables.select("id", "entry", "numbers").explode("numbers").drop_nulls()
    stated = numbered_senses(numbers, lexicon)
    tables = lexicon.tables.join(sense_ranges(lexicon), on="entry", maintain_order="left").with_columns(
        place=pl.int_range(pl.len()).over("entry"), aligned=pl.len().over("entry") == pl.col("count")
    )
    stated = _without_outdated(stated, tables, matcher)
    tables = tables.join(stated, on="id", how="anti", maintain_order="left")
    only = tables.filter(pl.col("count") == 1)
    headed = tables.filter(pl.col("count") > 1, pl.col("gloss") != "")
    parts = [
        _attached(stated["id"], stated["sense"], 1.0, Decision.EDITOR),
        _attached(only["id"], only["first"], ONLY_SENSE_PRECISION, Decision.ONLY_SENSE),
        _by_heading(headed, matcher, stated["sense"]),
    ]
    owners = lexicon.tables.select("entry", table="id", has_iri=pl.col("iri") != "")
    return pl.concat(parts).filter(pl.col("confidence") >= FLOOR).join(owners, on="table").sort("table", "sense")


def _without_outdated(stated: pl.DataFrame, tables: pl.DataFrame, matcher: Matcher) -> pl.DataFrame:
    """Drop the numbers of tables whose heading plainly means another sense: inserting a sense shifts the numbers."""
    tables = tables.filter(pl.col("gloss") != "").join(stated, on="id", how="semi")
    matches = matcher.scores(tables.rename({"gloss": "text"}))
    cells = pl.DataFrame({"id": tables["id"].gather(cell_rows(matches)), "sense": matches.indices, "fit": matches.data})
    lags = cells.with_columns(pl.col("sense").cast(pl.Int32), lag=pl.col("fit").max().over("id") - pl.col("fit"))
    outdated = lags.join(stated, on=["id", "sense"]).filter(pl.col("lag").min().over("id") > OUTDATED_MARGIN)
    return stated.join(outdated, on="id", how="anti")


def _by_heading(tables: pl.DataFrame, matcher: Matcher, taken: pl.Series) -> pl.DataFrame:
    matches = matcher.scores(tables.rename({"gloss": "text"}))
    rows, senses = cell_rows(matches), matches.indices
    places = senses - tables["first"].to_numpy()[rows]
    same_place = tables["aligned"].to_numpy()[rows] & (places == tables["place"].to_numpy()[rows])
    scores = matches.data + SAME_PLACE_BONUS * same_place - LATE_SENSE_PENALTY * np.log2(1 + places)
    claims = _chances(scores, rows)
    others = np.bincount(senses, weights=claims)[senses] - claims + np.isin(senses, taken.to_numpy())
    penalties = CLAIMED_PENALTY * others.clip(max=1)
    chances = _chances(scores - penalties, rows)
    best = winners(chances, rows)
    return _attached(tables["id"], pl.Series(senses[best]), MAX_INFERRED * chances[best], Decision.GLOSS_SIMILARITY)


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
