"""The `query` command."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.errors import InputError

if TYPE_CHECKING:
    from lexweave.lookup.dictionary import Dictionary
    from lexweave.lookup.queries import NamedQuery
    from lexweave.lookup.sparql import Results


class Format(StrEnum):
    """How results are printed."""

    TABLE = "table"
    CSV = "csv"
    SPREADSHEET = "spreadsheet"
    TSV = "tsv"
    JSON = "json"
    TTL = "ttl"


def query(
    source: Annotated[
        str | None,
        Argument(metavar="QUERY", help="A query's name, a file, or - for standard input. Omit it to list the names."),
    ] = None,
    data: Data = DEFAULT_FOLDER,
    output: Annotated[
        Format | None, Option("--format", help="How to print the result.  [default: table; ttl for a graph]")
    ] = None,
    word: Annotated[str | None, Option("--word", metavar="WORD", help="The word that a named query looks up.")] = None,
    language: Annotated[str | None, Option(metavar="CODE", help="The other language of a named query.")] = None,
    iri: Annotated[str | None, Option("--iri", metavar="IRI", help="The IRI that a named query starts from.")] = None,
    lexicon: Annotated[str | None, Option(metavar="NAME", help="Only this lexicon, such as fr or en:it.")] = None,
) -> None:
    """Run a SPARQL query on the store, with no limit on time or rows."""
    import signal

    from lexweave.lookup.dictionary import Dictionary
    from lexweave.lookup.sparql import run_query
    from lexweave.store.generations import current

    if source is None:
        _list_names()
        return
    chosen = _read(source)
    given = {"word": word, "language": language, "iri": iri, "lexicon": lexicon}
    arguments = {name: value for name, value in given.items() if value is not None}
    with current(data).lease() as generation:
        dictionary = Dictionary(generation)
        text = chosen.bind(dictionary, arguments) if chosen.bundled or arguments else chosen.text
        if word is not None and "word" in chosen.variables:
            _report_spelling(dictionary, word, dictionary.choose(lexicon))
        # The engine never returns to Python in the middle of a sort, so Python's own handlers would not run.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        try:
            _write(run_query(dictionary.store, text, generation.base_iri), output, sys.stdout.buffer)
        except RuntimeError as error:
            raise InputError(f"The query failed: {error}.") from None


def _list_names() -> None:
    from lexweave.lookup.queries import named_queries

    for named in named_queries().values():
        options = " ".join(f"--{parameter}" for parameter in named.parameters)
        typer.echo(f"{named.name:27}{options:19}{named.title}")


def _report_spelling(dictionary: Dictionary, typed: str, lexicon: str | None) -> None:
    """Say why a result is empty, or is about another spelling."""
    try:
        if (found := dictionary.find(typed, lexicon)) != typed:
            typer.echo(f"Looking up {found!r} for {typed!r}.", err=True)
    except InputError as error:
        typer.echo(error, err=True)


def _read(source: str) -> NamedQuery:
    """Give the query that the argument stands for."""
    from lexweave.lookup.queries import NamedQuery, named_queries

    bundled, path = named_queries(), Path(source)
    if source != "-" and ("{" in source or not path.exists() or path.is_dir()):
        if named := bundled.get(source.removeprefix("queries/").removesuffix(".rq")):
            return named
        advice = "Pass SPARQL text on standard input, with -" if "{" in source else f"Names: {', '.join(bundled)}"
        raise InputError(f"{source[:80]!r} is neither a file nor the name of a query. {advice}.")
    try:
        text = (sys.stdin.buffer.read() if source == "-" else path.read_bytes()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"The query in {source} is not UTF-8 text: save it as UTF-8.") from None
    if not text.strip():
        raise InputError(f"The query in {source} is empty.")
    return NamedQuery.parse(source, text)


def _write(results: Results, output: Format | None, out: IO[bytes]) -> None:
    from pyoxigraph import QueryTriples

    from lexweave.lookup.result_table import write_table
    from lexweave.lookup.results import (
        write_guarded_csv,
        write_guarded_tsv,
        write_solutions,
        write_spreadsheet_csv,
        write_triples,
    )

    if output == Format.CSV:
        write_guarded_csv(results, out)
    elif output == Format.SPREADSHEET:
        write_spreadsheet_csv(results, out)
    elif output == Format.TSV:
        write_guarded_tsv(results, out)
    elif isinstance(results, QueryTriples) and output != Format.TABLE:
        write_triples(results, "jsonld" if output == Format.JSON else "ttl", out)
    elif output == Format.TTL:
        raise InputError("Only CONSTRUCT and DESCRIBE give Turtle: choose table, csv, tsv or json for this query.")
    elif output == Format.JSON and not isinstance(results, QueryTriples):
        write_solutions(results, "json", out)
    else:
        write_table(results, out)
    if output == Format.JSON:
        out.write(b"\n")
