"""One lexicon as an export reads it: a block of entries at a time, and only the guesses that are sure enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from lexweave.manifest import Credit
from lexweave.rdf.guesses import GUESSES
from lexweave.rdf.shelf import Shelved
from lexweave.version import VERSION

MARK = "Exported by Lexweave"
_BLOCK_ENTRIES = 10_000


@dataclass(frozen=True)
class Source:
    """A lexicon, whom it is owed to, and a `version` that changes with what the export holds."""

    own: Shelved
    credit: Credit
    version: str
    min_confidence: float

    def guesses(self, name: str) -> pl.DataFrame:
        """Give a table of guesses from the floor up. What is said of a concept goes when the concept does."""
        found = self.own.guesses(name)
        if "confidence" in GUESSES[name]:
            found = found.with_columns(pl.col("confidence").cast(pl.Float64).round(6))
            found = found.filter(pl.col("confidence") >= self.min_confidence)
        if name == "concept_members":
            found = found.join(self.guesses("concepts").lazy().drop("founders"), on="concept", maintain_order="left")
        elif name in ("concept_relations", "concept_links"):
            ends = ("source", "target") if name == "concept_relations" else ("source",)
            found = found.filter(pl.col(end).is_in(self.guesses("concepts")["concept"].implode()) for end in ends)
        return found.collect()

    def column(self, table: str, name: str) -> pl.Series:
        """Read one column of what editors wrote."""
        return self.own.lexicon().scan(table).select(name).collect().to_series().rechunk()


class Blocks:
    """Cuts a lexicon's tables along its entries."""

    def __init__(self, source: Source) -> None:
        self._source, self._lexicon = source, source.own.lexicon()
        self.entry_of = source.column("senses", "entry")
        self._owners = {"senses": self.entry_of, "entries": source.column("entries", "id")}

    def __iter__(self) -> Iterator[range]:
        count = len(self._owners["entries"])
        return (range(start, min(start + _BLOCK_ENTRIES, count)) for start in range(0, count, _BLOCK_ENTRIES))

    def rows(self, table: str, entries: range) -> pl.DataFrame:
        """Give the rows of a table that belong to some entries."""
        if table not in self._owners:
            by_sense = table == "examples"
            owners = self._source.column(table, "sense" if by_sense else "entry")
            self._owners[table] = self.entry_of.gather(owners) if by_sense else owners
        start, stop = self._owners[table].search_sorted(pl.Series([entries.start, entries.stop]), "left")
        return self._lexicon.scan(table).slice(start, stop - start).collect()


def notice(sources: Sequence[Source]) -> str:
    """Give the lines that carry the licence and the credit."""
    credits = dict.fromkeys(source.credit for source in sources)
    lines = [f"{MARK} {VERSION}."]
    for credit in credits:
        lines += [
            credit.rights,
            credit.license and f"Licence: {credit.license}",
            credit.source and f"Source: {credit.source}",
        ]
    return "".join(f"{' '.join(line.split())}\n" for line in dict.fromkeys(lines) if line)
