"""Query results as aligned text for a terminal."""

from itertools import chain, islice
from typing import IO

from pyoxigraph import NamedNode
from rich.cells import cell_len

from lexweave.lookup.results import Term, plain_text, tabulate
from lexweave.lookup.sparql import Results
from lexweave.rdf.vocabulary import PREFIXES

#: Columns are sized by this many rows, so that a long result streams.
_MEASURED_ROWS = 1000
#: A longer cell pushes the rest of its own row along. Nothing is cut off.
_MAX_WIDTH = 70
_CONTROLS = {code: repr(chr(code))[1:-1] for code in (*range(0x20), *range(0x7F, 0xA0))}


def write_table(results: Results, out: IO[bytes]) -> None:
    """Write a header and one line for each row, with control characters made visible."""
    columns, terms = tabulate(results)
    rows = ([_cell(term) for term in row] for row in terms)
    first = list(islice(rows, _MEASURED_ROWS))
    widths = [min(_MAX_WIDTH, max(map(cell_len, cells))) for cells in zip(columns, *first, strict=True)]
    for row in chain([columns, ["─" * width for width in widths]], first, rows):
        line = "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        out.write(line.rstrip().encode() + b"\n")


def _cell(term: Term | None) -> str:
    text = plain_text(term)
    if isinstance(term, NamedNode):
        for prefix, namespace in PREFIXES.items():
            if text.startswith(namespace):
                return f"{prefix}:{text.removeprefix(namespace)}"
    return text.translate(_CONTROLS)
