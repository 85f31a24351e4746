"""Candidates and links as Turtle: each a resource with a confidence and the run that made it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

import polars as pl

from lexweave.rdf.iris import Iris, local_name
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.turtle import block, decimal, literal
from lexweave.rdf.vocabulary import LINK_CATEGORIES

#: A page's IRI, and statements that belong in its block.
Statements = Iterator[tuple[str, str]]


def blocks(*statements: Iterable[tuple[str, str]]) -> bytes:
    """Gather statements into one block for each page."""
    ordered = sorted((item for items in statements for item in items), key=itemgetter(0))
    return b"".join(block(page, "".join(text for _, text in group)) for page, group in groupby(ordered, itemgetter(0)))


def _rows(found: pl.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    return found.select("page", "headword", "confidence", *columns).iter_rows()


class InferenceWriter:
    """Writes the results of one run. Besides IRIs in place of ids, each row has its `page` and `headword`."""

    def __init__(self, iris: Iris, run: str) -> None:
        self._ns = iris.namespace
        self._run = run

    def synonyms(self, found: pl.DataFrame) -> Statements:
        """Write synonym candidates."""
        for page, word, confidence, source, target, rank, sense in _rows(found, "source", "target", "rank", "sense"):
            likely = f" ;\n lw:likelySense <{sense}>" if sense else ""
            text = (
                f"{self._name('syn', word, source, target)} a lw:SynonymCandidate ;\n vartrans:source <{source}> ;\n"
                f" vartrans:target <{target}> ;\n lw:rank {rank}{likely}"
            )
            yield page, text + self._closing(confidence)

    def translations(self, found: pl.DataFrame) -> Statements:
        """Write suggested translations."""
        for page, word, confidence, source, tag, form, rank in _rows(found, "source", "language", "word", "rank"):
            written = f"{literal(form)}@{tag or 'und'}"
            text = (
                f"{self._name('sug', word, source, written)} a lw:TranslationCandidate ;\n"
                f" vartrans:source <{source}> ;\n dbnary:writtenForm {written} ;\n lw:rank {rank}"
            )
            yield page, text + self._closing(confidence)

    def links(self, found: pl.DataFrame) -> Statements:
        """Write links between senses."""
        rows = _rows(found, "source", "target", "kind", "decided_by", "source_inferred")
        for page, word, confidence, source, target, kind, decision, guessed in rows:
            inferred = " ;\n lw:sourceInferred true" if guessed else ""
            text = (
                f"{self._name('link', word, source, target, kind)} a vartrans:SenseRelation ;\n"
                f" vartrans:source <{source}> ;\n vartrans:target <{target}> ;\n"
                f" vartrans:category {LINK_CATEGORIES[kind]} ;\n lw:decidedBy lw:{decision}{inferred} ;\n"
                f" prov:wasDerivedFrom <{page}>"
            )
            yield page, text + self._closing(confidence)

    def tables(self, found: pl.DataFrame) -> Statements:
        """Write links from translation tables to senses."""
        for page, word, confidence, table, sense, decision in _rows(found, "table", "sense", "decided_by"):
            text = (
                f"{self._name('tl', word, table, sense)} a lw:TableLink ;\n lw:table <{table}> ;\n"
                f" lw:sense <{sense}> ;\n lw:decidedBy lw:{decision}"
            )
            yield page, text + self._closing(confidence)

    def _name(self, kind: str, word: str, *ends: str) -> str:
        """Name a guess after its ends, so that it keeps its IRI for as long as it says the same."""
        return f"<{self._ns}__{kind}_{digest(' '.join(ends).replace(self._ns, ''))}_{local_name(word)}>"

    def _closing(self, confidence: float) -> str:
        return f" ;\n lexinfo:confidence {decimal(confidence)} ;\n prov:wasGeneratedBy <{self._run}> .\n"
