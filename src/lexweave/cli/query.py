"""The `query` command."""

from typing import Annotated

from typer import Argument, Option

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.cli.query_output import Format, list_names, print_query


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
    given = {"word": word, "language": language, "iri": iri, "lexicon": lexicon}
    if source is None:
        list_names()
    else:
        print_query(source, data, output, {name: value for name, value in given.items() if value is not None})
