"""Linking the relations and translation tables of a block of entries."""

from pathlib import Path

import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.products import batches
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.choice import choose_baseline, choose_weighted
from lexweave.senses.decisions import Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import measure
from lexweave.senses.profiles import Profiles
from lexweave.senses.relations import Pairs
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod, Settings

PAIRS_AT_ONCE = 200_000


def prepare(lexicon: Lexicon, space: GlossSpace, settings: Settings, work: Path) -> None:
    """Write what a `Linker` needs under `work`, which already holds the lexicon and the space."""
    Evidence.gather(lexicon, space).save(work)
    (work / "senses" / "method").write_text(settings.links, encoding="utf-8")


class Linker:
    """Links what some entries list. An entry's result never depends on which others are asked for."""

    def __init__(self, work: Path) -> None:
        self._evidence = Evidence.load(work)
        self._profiles = Profiles(self._evidence)
        self._weights = Weights.shipped()
        self._method = LinkMethod((work / "senses" / "method").read_text(encoding="utf-8"))

    def links(self, entries: Ints) -> pl.DataFrame:
        """Give `source`, `target`, `kind`, `confidence`, `decided_by` and `source_inferred`.

        Where a sense comes to list a word twice in one relation, what editors stated stands in for what was inferred.
        """
        relations = self._evidence.relations
        table = relations.table.filter(_among(entries))
        parts = batches(relations.sizes(table), PAIRS_AT_ONCE)
        links = pl.concat(self._link(relations.pairs(table[part])) for part in parts)
        word = pl.Series(self._evidence.inventory.word[links["target"].to_numpy()])
        guessed = pl.col("decided_by") != Decision.EDITOR
        return (
            links.with_columns(word=word)
            .sort(guessed, "source_inferred", -pl.col("confidence"), "target", "decided_by")
            .filter(~guessed | pl.struct("source", "kind", "word").is_first_distinct())
            .unique(["source", "target", "kind"], keep="first")
            .sort("source", "kind", "target")
            .drop("word")
        )

    def tables(self, entries: Ints) -> pl.DataFrame:
        """Give `table`, `sense`, `confidence` and `decided_by`, for the tables that have an IRI."""
        return self._evidence.tables.filter(_among(entries), "has_iri").drop("entry", "has_iri").collect()

    def _link(self, pairs: Pairs) -> pl.DataFrame:
        if self._method is LinkMethod.WEIGHTED:
            choice = choose_weighted(pairs, measure(self._evidence, self._profiles, pairs), self._weights)
        else:
            choice = choose_baseline(self._method, self._evidence, pairs, self._weights.baselines[self._method])
        return choice.links(pairs)


def _among(entries: Ints) -> pl.Expr:
    return pl.col("entry").is_in(pl.Series(entries, dtype=pl.Int32).implode())
