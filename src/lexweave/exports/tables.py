"""A lexicon as flat tables in which IRIs stand for ids, for JSON Lines and Parquet."""

from functools import cached_property

import polars as pl

from lexweave.exports.source import Blocks, Source
from lexweave.rdf.guesses import GUESS_REFERENCES

FACTS = (
    "entries",
    "senses",
    "relations",
    "translations",
    "forms",
    "pronunciations",
    "examples",
    "etymologies",
    "etymons",
)
INFERRED = tuple(GUESS_REFERENCES)

_FACT_REFERENCES = {"sense": "senses", "parent": "senses"}


class Tables:
    """Each row starts with `at`, the number of the entry that it belongs to."""

    def __init__(self, source: Source) -> None:
        self._source, self.blocks = source, Blocks(source)
        self.words = source.column("entries", "word")
        self.iris = {table: source.column(table, "iri") for table in ("entries", "senses")}
        self._guesses: dict[str, pl.DataFrame] = {}

    def facts(self, name: str, entries: range) -> pl.DataFrame:
        """Give what editors wrote in some entries."""
        rows = self.blocks.rows(name, entries)
        if name == "translations":
            rows = self._with_heading(rows, entries).drop("name")
        owner = "id" if name == "entries" else "entry"
        at = rows[owner] if owner in rows else self.blocks.entry_of.gather(rows["sense"])
        rows = self._named(rows, _FACT_REFERENCES).drop("id", "entry", strict=False)
        return rows.insert_column(0, at.alias("at"))

    def inferred(self, name: str, entries: range) -> pl.DataFrame:
        """Give the guesses about some entries. `word` is that of a guess's target."""
        references = GUESS_REFERENCES[name]
        if name not in self._guesses:
            found, (first, table) = self._source.guesses(name), next(iter(references.items()))
            self._guesses[name] = found.insert_column(0, self._entries(table, found[first]).alias("at"))
        rows = self._guesses[name].filter(pl.col("at").is_between(entries.start, entries.stop, "left"))
        if "target" in references:
            rows = rows.with_columns(word=self.words.gather(self._entries(references["target"], rows["target"])))
        if name == "table_links":
            rows = self._with_heading(rows, entries).drop("numbers")
        return self._named(rows, references).sort("at", maintain_order=True)

    @cached_property
    def concepts(self) -> pl.DataFrame:
        """Each `concept` with its `confidence`, `definition` and `words`."""
        members = self._source.guesses("concept_members")
        members = members.with_columns(
            words=self.words.gather(self.blocks.entry_of.gather(members["sense"])),
            definition=self._source.column("senses", "gloss").gather(members["sense"]),
        )
        return members.group_by("concept", maintain_order=True).agg(pl.col("confidence", "definition").first(), "words")

    def _entries(self, table: str, ids: pl.Series) -> pl.Series:
        return ids if table == "entries" else self.blocks.entry_of.gather(ids)

    def _named(self, rows: pl.DataFrame, references: dict[str, str]) -> pl.DataFrame:
        named = {column: table for column, table in references.items() if column in rows and table in self.iris}
        return rows.with_columns(self.iris[table].gather(rows[column]).alias(column) for column, table in named.items())

    def _with_heading(self, rows: pl.DataFrame, entries: range) -> pl.DataFrame:
        tables = self.blocks.rows("tables", entries).select("iri", "numbers", table="id", heading="gloss")
        return rows.join(tables, on="table", how="left", maintain_order="left").with_columns(table="iri").drop("iri")
