"""Attaching translation tables to their senses."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from polars import col

from lexweave.graph.arrays import Floats, Ints, cell_rows
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.decisions import Decision
from lexweave.senses.descriptions import DESCRIPTION_FEATURES, Matcher
from lexweave.senses.groups import log_sums
from lexweave.senses.inventory import Inventory, numbered_senses
from lexweave.senses.ranking import Feature, Ranker, Values

#: The only table of an entry is for its only sense, unless one of the two is out of date.
ONLY_TABLE_PRECISION = 0.99

# On the scale of `Fits.rough`.
NO_SENSE_SCORE = 3.0  # below it, a heading claims no sense
OUTDATED_MARGIN = 9.0  # by which a heading must fit another sense better than those that the table's numbers name

_PROMINENCE = Decision.FIRST_SENSE
TABLE_FEATURES = DESCRIPTION_FEATURES | {
    "opens the gloss": Feature(2, 1.5),  # word for word, stop words too
    "is the gloss": Feature(2, 1.5),
    "place": Feature(-0.7, 0.5, _PROMINENCE),
    "distance from the table's place": Feature(-0.5, 1, _PROMINENCE),
    "claimed by another table": Feature(-1.5, 1, _PROMINENCE),
    "subsense": Feature(0, 0.7, _PROMINENCE),
    "disused": Feature(-0.5, 0.5, _PROMINENCE),
}


@dataclass(frozen=True)
class Headings:
    """The tables that only their headings can attach, each with the senses of its entry."""

    settled: pl.DataFrame  # `table`, `sense`, `confidence` and `decided_by` of the other tables
    tables: pl.Series
    groups: Ints  # for each rival: its row of `tables`
    senses: Ints
    values: Values

    @classmethod
    def of(cls, lexicon: Lexicon, ranges: pl.DataFrame, matcher: Matcher, inventory: Inventory) -> Self:
        """Editors' numbers decide where they name a sense and are not outdated.

        A table with neither numbers nor a heading stays unattached, unless its entry has one sense.
        """
        numbers = lexicon.tables.select("id", "entry", "numbers").explode("numbers").drop_nulls()
        tables = lexicon.tables.join(ranges, on="entry", maintain_order="left").with_columns(
            place=pl.int_range(pl.len()).over("entry"), tables=pl.len().over("entry"), text="gloss"
        )
        stated = _without_outdated(numbered_senses(numbers, lexicon), tables, matcher)
        tables = tables.filter(col("count") > 0).join(stated, on="id", how="anti", maintain_order="left")
        alone = (col("count") == 1) & ((col("tables") == 1) | (col("text") == ""))
        only, headed = tables.filter(alone), tables.filter(~alone, col("text") != "")
        settled = [
            _attached(stated["id"], stated["sense"], 1.0, Decision.EDITOR),
            _attached(only["id"], only["first"], ONLY_TABLE_PRECISION, Decision.ONLY_SENSE),
        ]
        fits = matcher.fits(headed)
        rows, senses = cell_rows(fits.rough), fits.rough.indices
        place = inventory.place[senses]
        scores = fits.rough.data - np.log1p(place)
        claims = np.exp(scores - np.logaddexp(log_sums(scores, rows), NO_SENSE_SCORE)[rows])
        claimed = np.bincount(senses, weights=claims)[senses] - claims + np.isin(senses, stated["sense"].to_numpy())
        values = {
            **fits.values,
            **_word_for_word(headed["text"], rows, lexicon.senses["gloss"], senses, fits.values["description found"]),
            "place": np.log1p(place),
            "distance from the table's place": np.log1p(np.abs(place - headed["place"].to_numpy()[rows])),
            "claimed by another table": claimed.clip(max=1),
            "subsense": inventory.parent[senses] >= 0,
            "disused": inventory.is_disused(senses),
        }
        return cls(pl.concat(settled), headed["id"], rows, senses, values)

    def attach(self, ranker: Ranker) -> pl.DataFrame:
        """Give `table`, `sense`, `confidence` and `decided_by`, for every table that is attached."""
        verdicts = ranker.judge(ranker.parts(TABLE_FEATURES, self.values), self.groups)
        senses, alone = pl.Series(self.senses[verdicts.best]), pl.Series(np.bincount(self.groups) == 1)
        chosen = _attached(self.tables, senses, 0, Decision.GLOSS_SIMILARITY).with_columns(
            confidence=verdicts.confidences(),
            decided_by=pl.when(alone).then(pl.lit(Decision.ONLY_SENSE.value)).otherwise("decided_by"),
        )
        return pl.concat([self.settled, chosen.drop_nulls("confidence")]).sort("table", "sense")


def _without_outdated(stated: pl.DataFrame, tables: pl.DataFrame, matcher: Matcher) -> pl.DataFrame:
    """Drop the numbers of tables whose heading plainly means another sense: inserting a sense shifts the numbers."""
    tables = tables.filter(col("text") != "", col("count") > 1).join(stated, on="id", how="semi")
    matches = matcher.fits(tables).rough
    cells = pl.DataFrame({"id": tables["id"].gather(cell_rows(matches)), "sense": matches.indices, "fit": matches.data})
    lags = cells.with_columns(col("sense").cast(pl.Int32), lag=col("fit").max().over("id") - col("fit"))
    outdated = lags.join(stated, on=["id", "sense"]).filter(col("lag").min().over("id") > OUTDATED_MARGIN)
    return stated.join(outdated, on="id", how="anti")


def _word_for_word(texts: pl.Series, rows: Ints, glosses: pl.Series, senses: Ints, found: Floats) -> Values:
    """Compare letters, but only where the stems leave it possible: a heading may have none, as "without" has."""
    possible = np.flatnonzero((found > 0.99) | (np.bincount(rows, found) == 0)[rows])
    text, gloss = (
        column.gather(cells[possible]).str.to_lowercase().str.strip_chars(" .").str.replace(r"^\w{1,3} (\w)", "$1")
        for column, cells in ((texts, rows), (glosses, senses))
    )
    opens, same = np.zeros((2, len(rows)), dtype=np.float32)
    opens[possible] = pl.select(pl.lit(gloss).str.starts_with(pl.lit(text))).to_series()
    same[possible] = gloss == text
    return {"opens the gloss": opens, "is the gloss": same}


def _attached(tables: pl.Series, senses: pl.Series, confidence: float, decision: Decision) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "table": tables,
            "sense": senses.cast(pl.Int32),
            "confidence": np.full(len(tables), confidence, dtype=np.float64),
            "decided_by": pl.repeat(decision.value, len(tables), dtype=pl.String, eager=True),
        }
    )
