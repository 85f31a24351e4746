"""Choosing a link for each relation, in blocks of entries."""

from pathlib import Path

import numpy as np
import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses import baselines
from lexweave.senses.decisions import ONLY_SENSE_PRECISION
from lexweave.senses.evidence import Evidence
from lexweave.senses.groups import batches, runs, winners
from lexweave.senses.relations import KINDS, Pairs
from lexweave.settings import LinkMethod, Settings

BATCH = 50_000  # pairs of senses


def prepare(lexicon: Lexicon, space: GlossSpace, settings: Settings, work: Path) -> None:
    """Write what a `Linker` needs under `work`."""
    Evidence.gather(lexicon, space).save(work / "senses")
    (work / "senses" / "method").write_text(settings.links, encoding="utf-8")


class Linker:
    """Links the relations and translation tables of some entries. An entry's result never depends on the others."""

    def __init__(self, work: Path) -> None:
        self._lexicon = Lexicon.load(work / "lexicon")
        self._evidence = Evidence.load(work / "senses", GlossSpace.load(work))
        self._method = LinkMethod((work / "senses" / "method").read_text(encoding="utf-8"))

    def links(self, entries: Ints) -> pl.DataFrame:
        """Give `source`, `target`, `kind`, `confidence`, `decided_by` and `source_inferred`."""
        relations = self._evidence.relations
        table = relations.table.filter(pl.col("entry").is_in(pl.Series(entries, dtype=pl.Int32).implode()))
        links = pl.concat(self._choose(relations.pairs(table[part])) for part in batches(relations.sizes(table), BATCH))
        return (
            links.sort("source_inferred", "confidence", descending=[False, True], maintain_order=True)
            .unique(["source", "target", "kind"], keep="first")
            .sort("source", "kind", "target")
        )

    def tables(self, entries: Ints) -> pl.DataFrame:
        """Give `table`, `sense`, `confidence` and `decided_by`, for the tables that have an IRI."""
        wanted = pl.col("entry").is_in(pl.Series(entries, dtype=pl.Int32).implode())
        tables = self._lexicon.tables.filter(wanted, pl.col("iri") != "").select(table="id")
        return self._evidence.tables.join(tables, on="table", how="semi", maintain_order="left")

    def _choose(self, pairs: Pairs) -> pl.DataFrame:
        parts = baselines.wikmss(self._evidence, pairs)
        sides = runs(pairs.relation, pairs.source)
        best = winners(sum(parts.values()), sides)
        best = best[winners(pairs.source_prior[best], pairs.relation[best])]
        names = np.array([d.value for d in parts])[np.argmax([part[best] for part in parts.values()], axis=0)]
        only = np.bincount(sides)[sides[best]] == 1
        named = pairs.relations["named"].to_numpy()
        return pl.DataFrame(
            {
                "source": pairs.source[best],
                "target": pairs.target[best],
                "kind": pl.Series([kind.value for kind in KINDS]).gather(pairs.relations["kind"]),
                "confidence": pairs.source_prior[best] * np.select([named, only], [1, ONLY_SENSE_PRECISION], 0.75),
                "decided_by": pl.Series(np.select([named, only], ["editor", "onlySense"], names), dtype=pl.String),
                "source_inferred": ~pairs.relations["stated"],
            }
        )
