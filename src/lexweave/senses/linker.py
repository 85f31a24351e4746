"""Linking the relations and translation tables of a block of entries."""

from pathlib import Path

import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.products import batches
from lexweave.graph.space import GlossSpace
from lexweave.graph.stage import TINY
from lexweave.rdf.guesses import GUESSES
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.choice import choose_baseline, choose_weighted
from lexweave.senses.decisions import Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import measure
from lexweave.senses.plain import plain_links
from lexweave.senses.profiles import Profiles
from lexweave.senses.relations import Pairs
from lexweave.senses.weights import Weights
from lexweave.settings import LinkMethod

PAIRS_AT_ONCE = 200_000
#: A lexicon with no more relations than this is linked at once: saving its evidence for tasks would cost more.
FEW_RELATIONS = 2_000


def prepare(lexicon: Lexicon, method: LinkMethod, work: Path, model: Path, *, train: bool = True) -> None:
    """Write what `links` and `tables` need under `work`, which already holds the lexicon and the space."""
    folder, found = work / "senses", None
    folder.mkdir(exist_ok=True)
    if len(lexicon.entries) < TINY and lexicon.tables.is_empty() and not GlossSpace.is_kept(model):
        found = plain_links(lexicon)
    if found is None:
        kept = model if GlossSpace.is_kept(model) else None
        evidence, attached = Evidence.gather(lexicon, GlossSpace.load(work), kept, train=train)
        if len(attached):
            named = attached.filter(lexicon.tables["iri"].gather(attached["table"]) != "")
            named.with_columns(lexicon.tables["entry"].gather(named["table"])).write_ipc(folder / "tables.arrow")
        if len(evidence.relations.table) > FEW_RELATIONS:
            evidence.save(work)
        elif len(evidence.relations.table):
            found = _link(evidence, evidence.relations.table, method)
    if found is not None and len(found):
        found.with_columns(lexicon.senses["entry"].gather(found["source"])).write_ipc(folder / "links.arrow")


def links(work: Path, entries: Ints, method: LinkMethod) -> pl.DataFrame:
    """Give the rows of `sense_links`. An entry's result never depends on which others are asked for."""
    if not Evidence.is_saved(work):
        return _prepared(work / "senses" / "links.arrow", "sense_links", entries)
    evidence = Evidence.load(work)
    return _link(evidence, evidence.relations.table.filter(_among(entries)), method)


def tables(work: Path, entries: Ints) -> pl.DataFrame:
    """Give the rows of `table_links`: those of the tables that have an IRI."""
    return _prepared(work / "senses" / "tables.arrow", "table_links", entries)


def _link(evidence: Evidence, table: pl.DataFrame, method: LinkMethod) -> pl.DataFrame:
    """Where a sense comes to list a word twice in one relation, what editors stated stands in for what was inferred."""
    relations, profiles, weights = evidence.relations, Profiles(evidence), Weights.shipped()

    def link(pairs: Pairs) -> pl.DataFrame:
        if method is LinkMethod.WEIGHTED:
            return choose_weighted(pairs, measure(evidence, profiles, pairs), weights).links(pairs)
        return choose_baseline(method, evidence, pairs, weights.baselines[method]).links(pairs)

    parts = (relations.pairs(table[part]) for part in batches(relations.sizes(table), PAIRS_AT_ONCE))
    found = pl.concat(map(link, parts))
    guessed = pl.col("decided_by") != Decision.EDITOR
    return (
        found.with_columns(word=pl.Series(evidence.inventory.word[found["target"].to_numpy()]))
        .sort(guessed, "source_inferred", -pl.col("confidence"), "target", "decided_by")
        .filter(~guessed | pl.struct("source", "kind", "word").is_first_distinct())
        .unique(["source", "target", "kind"], keep="first")
        .sort("source", "kind", "target")
        .drop("word")
    )


def _prepared(path: Path, name: str, entries: Ints) -> pl.DataFrame:
    if not path.exists():
        return pl.DataFrame(schema=GUESSES[name])
    return pl.scan_ipc(path, glob=False).filter(_among(entries)).drop("entry").collect()


def _among(entries: Ints) -> pl.Expr:
    return pl.col("entry").is_in(pl.Series(entries, dtype=pl.Int32).implode())
