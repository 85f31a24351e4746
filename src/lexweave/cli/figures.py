"""Tables of figures, as plain aligned text."""

from collections.abc import Iterable, Sequence

import typer


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str | int | float]]) -> None:
    """Print text to the left of its column, counts with commas, and shares with three decimals."""
    body = list(rows)
    texts = [list(header), *([_text(cell) for cell in row] for row in body)]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    sides = ["<" if isinstance(cell, str) else ">" for cell in (body[0] if body else header)]
    typer.echo(title)
    for row in texts:
        cells = (f"{text:{side}{width}}" for text, side, width in zip(row, sides, widths, strict=True))
        typer.echo("  ".join(cells).rstrip())
    typer.echo()


def _text(cell: str | int | float) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.3f}"
