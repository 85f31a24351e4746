"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer

from lexweave.cli.options import DEFAULT_FOLDER, Data
from lexweave.exports.formats import Format

_FLOORS = ", ".join(f"{format.min_confidence} for {format}" for format in Format if format.min_confidence)


def export(
    format: Annotated[Format, typer.Argument(metavar="FORMAT", case_sensitive=False, help=f"{', '.join(Format)}.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="The file; for parquet and mythes, the folder.")],
    data: Data = DEFAULT_FOLDER,
    min_confidence: Annotated[
        float | None, typer.Option(metavar="P", help=f"Leave out guesses below P.  [default: {_FLOORS}, else 0]")
    ] = None,
    lexicon: Annotated[str | None, typer.Option(metavar="NAME", help='Only this lexicon, as "fr" or "en:it".')] = None,
) -> None:
    """Write the publication as JSON Lines, Parquet, a wordnet, search synonyms or a LibreOffice thesaurus."""
    from lexweave.exports.job import export

    for path in export(format, out, data, min_confidence=min_confidence, lexicon=lexicon):
        typer.echo(path)
