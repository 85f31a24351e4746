"""What `query` prints."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import IO, TYPE_CHECKING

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


def print_query(source: str, data: Path, output: Format | None, arguments: dict[str, str]) -> None:
    """Run a query that is named, in a file or on standard input, and print its result."""
    import signal

    from lexweave.lookup.dictionary import Dictionary
    from lexweave.lookup.sparql import run_query
    from lexweave.store.generations import current

    chosen = _read(source)
    with current(data).lease() as generation:
        dictionary = Dictionary(generation)
        text = chosen.bind(dictionary, arguments) if chosen.bundled or arguments else chosen.text
        if "word" in arguments and "word" in chosen.variables:
            _report_spelling(dictionary, arguments["word"], dictionary.choose(arguments.get("lexicon")))
        # The engine never returns to Python in the middle of a sort, so Python's own handlers would not run.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        try:
            _write(run_query(dictionary.store, text, generation.base_iri), output, sys.stdout.buffer)
        except RuntimeError as error:
            raise InputError(f"The query failed: {error}.") from None


def list_names() -> None:
    """Print the bundled queries' names, options and titles."""
    from lexweave.lookup.queries import named_queries

    for named in named_queries().values():
        options = " ".join(f"--{parameter}" for parameter in named.parameters)
        print(f"{named.name:27}{options:19}{named.title}")


def _report_spelling(dictionary: Dictionary, typed: str, lexicon: str | None) -> None:
    """Say why a result is empty, or is about another spelling."""
    try:
        if (found := dictionary.find(typed, lexicon)) != typed:
            print(f"Looking up {found!r} for {typed!r}.", file=sys.stderr)
    except InputError as error:
        print(error, file=sys.stderr)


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
