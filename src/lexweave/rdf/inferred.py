"""Candidates and links as Turtle: each a resource with a confidence and the run that made it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

import polars as pl

from lexweave.rdf.iris import Iris, local_name
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.turtle import block, decimal, literal
from lexweave.rdf.vocabulary import LINK_CATEGORIES

#: A page's IRI, and statements that belong in its block.
Statements = Iterator[tuple[str, str]]


def blocks(*statements: Iterable[tuple[str, str]]) -> bytes:
    """Gather statements into one block for each page."""
    ordered = sorted((item for items in statements for item in items), key=itemgetter(0))
    return b"".join(block(page, "".join(text for _, text in group)) for page, group in groupby(ordered, itemgetter(0)))


class InferenceWriter:
    """Writes the results of one run, whose ids are those of `lexicon`."""

    def __init__(self, lexicon: Lexicon, iris: Iris, run: str) -> None:
        self._entries = lexicon.entries
        self._senses = lexicon.senses
        self._tables = lexicon.tables
        self._ns = iris.namespace
        self._run = run

    def synonyms(self, found: pl.DataFrame) -> Statements:
        """Write synonym candidates."""
        sources = found["source"]
        choices = self._senses["entry"].search_sorted(sources, "right") - self._senses["entry"].search_sorted(sources)
        senses = self._senses["iri"].gather(found["sense"])
        targets = self._entries["iri"].gather(found["target"])
        rows = zip(self._owners(sources), targets, found["rank"], found["confidence"], senses, choices, strict=True)
        for (page, word, source), target, rank, confidence, sense, count in rows:
            likely = f" ;\n lw:likelySense <{sense}>" if sense and count > 1 else ""
            yield page, (
                f"{self._name('syn', word, source, target)} a lw:SynonymCandidate ;\n vartrans:source <{source}> ;\n"
                f" vartrans:target <{target}> ;\n lw:rank {rank}{likely}{self._closing(confidence)}"
            )  # fmt: skip

    def translations(self, found: pl.DataFrame) -> Statements:
        """Write suggested translations."""
        rows = found.select("language", "word", "rank", "confidence").iter_rows()
        for (page, word, source), (tag, form, rank, confidence) in zip(
            self._owners(found["source"]), rows, strict=True
        ):
            written = f"{literal(form)}@{tag or 'und'}"
            yield page, (
                f"{self._name('sug', word, source, written)} a lw:TranslationCandidate ;\n"
                f" vartrans:source <{source}> ;\n dbnary:writtenForm {written} ;\n"
                f" lw:rank {rank}{self._closing(confidence)}"
            )  # fmt: skip

    def links(self, found: pl.DataFrame) -> Statements:
        """Write links between senses."""
        owners = self._owners(self._senses["entry"].gather(found["source"]))
        named = found.with_columns(self._senses["iri"].gather(found[end]).alias(end) for end in ("source", "target"))
        rows = named.select("source", "target", "kind", "confidence", "decided_by", "source_inferred").iter_rows()
        for (page, word, _), (source, target, kind, confidence, decision, guessed) in zip(owners, rows, strict=True):
            inferred = " ;\n lw:sourceInferred true" if guessed else ""
            yield page, (
                f"{self._name('link', word, source, target, kind)} a vartrans:SenseRelation ;\n"
                f" vartrans:source <{source}> ;\n vartrans:target <{target}> ;\n"
                f" vartrans:category {LINK_CATEGORIES[kind]} ;\n lw:decidedBy lw:{decision}{inferred} ;\n"
                f" prov:wasDerivedFrom <{page}>{self._closing(confidence)}"
            )  # fmt: skip

    def tables(self, found: pl.DataFrame) -> Statements:
        """Write links from translation tables to senses. A table with no heading is no resource, and gets none."""
        owners = self._owners(self._tables["entry"].gather(found["table"]))
        tables, senses = self._tables["iri"].gather(found["table"]), self._senses["iri"].gather(found["sense"])
        rows = zip(owners, tables, senses, found["confidence"], found["decided_by"], strict=True)
        for (page, word, _), table, sense, confidence, decision in rows:
            if table:
                yield page, (
                    f"{self._name('tl', word, table, sense)} a lw:TableLink ;\n lw:table <{table}> ;\n"
                    f" lw:sense <{sense}> ;\n lw:decidedBy lw:{decision}{self._closing(confidence)}"
                )  # fmt: skip

    def _owners(self, entries: pl.Series) -> Iterator[tuple[str, ...]]:
        return self._entries.select(pl.col("page", "word", "iri").gather(entries)).iter_rows()

    def _name(self, kind: str, word: str, *ends: str) -> str:
        """Name a guess after its ends, so that it keeps its IRI for as long as it says the same."""
        return f"<{self._ns}__{kind}_{digest(' '.join(ends).replace(self._ns, ''))}_{local_name(word)}>"

    def _closing(self, confidence: float) -> str:
        return f" ;\n lexinfo:confidence {decimal(confidence)} ;\n prov:wasGeneratedBy <{self._run}> .\n"
