"""The formats of query results: the W3C's, exactly, and CSV and TSV that are safe to open in a spreadsheet."""

import codecs
import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import IO

from pyoxigraph import (
    BlankNode,
    Literal,
    NamedNode,
    QueryBoolean,
    QueryResultsFormat,
    QuerySolutions,
    QueryTriples,
    RdfFormat,
    Triple,
    serialize,
)

from lexweave.lookup.sparql import Results
from lexweave.rdf.vocabulary import PREFIXES

type Term = NamedNode | BlankNode | Literal | Triple

#: Format names by media type, in our order of preference.
SOLUTION_TYPES = {
    "application/sparql-results+json": "json",
    "application/sparql-results+xml": "xml",
    "text/csv": "csv",
    "text/tab-separated-values": "tsv",
    "application/json": "json",
    "application/xml": "xml",
}
GRAPH_TYPES = {
    "text/turtle": "ttl",
    "application/n-triples": "nt",
    "application/rdf+xml": "rdf",
    "application/ld+json": "jsonld",
    "application/json": "jsonld",
    "text/plain": "nt",
}

_SOLUTION_FORMATS = {
    "json": QueryResultsFormat.JSON,
    "xml": QueryResultsFormat.XML,
    "csv": QueryResultsFormat.CSV,
    "tsv": QueryResultsFormat.TSV,
}
_GRAPH_FORMATS = {
    "ttl": RdfFormat.TURTLE,
    "nt": RdfFormat.N_TRIPLES,
    "rdf": RdfFormat.RDF_XML,
    "jsonld": RdfFormat.JSON_LD,
}
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_NUMBERS = {
    NamedNode(PREFIXES["xsd"] + "integer"): re.compile(r"-?[0-9]+"),
    NamedNode(PREFIXES["xsd"] + "decimal"): re.compile(r"-?[0-9]+\.[0-9]+"),
}


def write_solutions(solutions: QuerySolutions | QueryBoolean, name: str, out: IO[bytes]) -> None:
    """Write the answer to SELECT or ASK in a format of `SOLUTION_TYPES`."""
    if name == "csv" and isinstance(solutions, QuerySolutions):  # pyoxigraph leaves a comma in an IRI unquoted
        _write_csv(solutions, plain_text, out)
    else:
        solutions.serialize(out, _SOLUTION_FORMATS[name])


def write_triples(triples: Iterable[Triple], name: str, out: IO[bytes]) -> None:
    """Write a graph in a format of `GRAPH_TYPES`.

    Only vocabularies get a prefix: the names of words would need escapes that rdflib and Virtuoso misread.
    """
    serialize(triples, out, _GRAPH_FORMATS[name], prefixes=PREFIXES if name in ("ttl", "rdf") else None)


def tabulate(results: Results) -> tuple[list[str], Iterator[Iterable[Term | None]]]:
    """Give the column names and rows of any kind of result."""
    if isinstance(results, QueryBoolean):
        return ["answer"], iter([[Literal(bool(results))]])
    if isinstance(results, QueryTriples):
        return ["subject", "predicate", "object"], results
    return [variable.value for variable in results.variables], results


def plain_text(term: Term | None) -> str:
    """Give a term as SPARQL's CSV does: without quotes, brackets, language or datatype."""
    if term is None:
        return ""
    return term.value if isinstance(term, NamedNode | Literal) else str(term)


def write_spreadsheet_csv(results: Results, out: IO[bytes]) -> None:
    """Write `write_guarded_csv` after a byte order mark, without which Excel does not read it as UTF-8."""
    out.write(codecs.BOM_UTF8)
    write_guarded_csv(results, out)


def write_guarded_csv(results: Results, out: IO[bytes]) -> None:
    """Write CSV with an apostrophe before any text that a spreadsheet would run as a formula."""
    _write_csv(results, lambda term: "'" * _is_formula(term) + plain_text(term), out)


def _write_csv(results: Results, cell: Callable[[Term | None], str], out: IO[bytes]) -> None:
    columns, rows = tabulate(results)
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(columns)
    writer.writerows(map(cell, row) for row in rows)


def write_guarded_tsv(results: Results, out: IO[bytes]) -> None:
    """Write SPARQL's TSV, escaping the first character of a would-be formula. A parser reads the same terms."""
    columns, rows = tabulate(results)
    out.write("\t".join(f"?{column}" for column in columns).encode() + b"\n")
    for row in rows:
        out.write("\t".join(map(_tsv_cell, row)).encode() + b"\n")


def _tsv_cell(term: Term | None) -> str:
    if isinstance(term, Triple):
        return f"<<( {term} )>>"
    if isinstance(term, Literal) and _is_number(term):
        return term.value
    if isinstance(term, Literal) and _is_formula(term):
        rest = Literal(term.value[1:], language=term.language, datatype=term.datatype)
        return f'"\\u{ord(term.value[0]):04X}{str(rest)[1:]}'
    return "" if term is None else str(term)


def _is_number(literal: Literal) -> bool:
    spelling = _NUMBERS.get(literal.datatype)
    return spelling is not None and spelling.fullmatch(literal.value) is not None


def _is_formula(term: Term | None) -> bool:
    return isinstance(term, Literal) and term.value.lstrip().startswith(_FORMULA_STARTS) and not _is_number(term)
