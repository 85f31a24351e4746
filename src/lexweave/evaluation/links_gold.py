"""Sense-link gold: a table of relations, each with its source sense and every right target sense."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from lexweave.errors import InputError
from lexweave.model import SENSE_KINDS, Kind
from lexweave.text_lines import read_lines

COLUMNS = ("source", "pos", "source_sense", "relation", "target", "target_senses")
COUNT_COLUMN = "target_sense_count"
HEADER_LINES = 20  # a title or notes may stand above the header

#: The n-th entry of a part of speech on a page and its m-th definition, both from 1.
Place = tuple[int, int]

_KINDS = {kind.lower(): kind for kind in SENSE_KINDS}
_PLACE = re.compile(r"([1-9]\d{0,3})\.([1-9]\d{0,3})")


@dataclass(frozen=True)
class Label:
    """The right target senses of one relation."""

    source: str
    pos: str  # in lower case
    source_sense: Place
    kind: Kind
    target: str
    target_senses: frozenset[Place]
    target_sense_count: int | None


def read_labels(path: Path) -> list[Label]:
    """Read a file whose header names the `COLUMNS`, parted by tabs, commas or semicolons."""
    lines = read_lines(path)
    start, delimiter = _find_header(path, lines)
    rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    labels = []
    try:
        titles = _titles(next(rows))
        for row in rows:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells) and not cells[0].startswith("# ") and _titles(cells) != titles:
                labels.append(_label(titles, cells))
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}, line {start + rows.line_num}: {error}") from error
    if not labels:
        raise InputError(f"{path} has a header but no labels.")
    return list(dict.fromkeys(labels))


def _find_header(path: Path, lines: list[str]) -> tuple[int, str]:
    for number, line in enumerate(lines[:HEADER_LINES]):
        for delimiter in "\t,;|":
            if set(COLUMNS) <= set(_titles(line.split(delimiter))):
                return number, delimiter
    raise InputError(f"{path} needs a header with the columns {', '.join(COLUMNS)}, parted by tabs or commas.")


def _titles(cells: list[str]) -> list[str]:
    return ["_".join(re.findall(r"[a-z]+", cell.lower())) for cell in cells]


def _label(titles: list[str], cells: list[str]) -> Label:
    if any(cells[len(titles) :]):
        raise ValueError("it has more cells than the header. Put a cell that holds commas in quotes.")
    row = dict(zip(titles, cells, strict=False))
    if missing := [column for column in COLUMNS if not row.get(column)]:
        raise ValueError(f"{missing[0]} is empty.")
    if (kind := _KINDS.get(row["relation"].lower())) is None:
        raise ValueError(f"the relation is {row['relation'][:40]!r}, not one of {', '.join(sorted(SENSE_KINDS))}.")
    if not re.fullmatch(r"(\d{1,4}(\.0+)?)?", count := row.get(COUNT_COLUMN, "")):
        raise ValueError(f"{COUNT_COLUMN} is {count[:40]!r}, not a whole number.")
    source, targets = _places(row["source_sense"]), _places(row["target_senses"])
    if len(source) != 1:
        raise ValueError("source_sense names several senses: give each its own line.")
    total = int(float(count)) if count else None
    return Label(row["source"], row["pos"].lower(), source[0], kind, row["target"], frozenset(targets), total)


def _places(cell: str) -> list[Place]:
    places = []
    for item in re.split(r"[,; ]+", cell):
        if not (place := _PLACE.fullmatch(item)):
            raise ValueError(f"{cell[:40]!r} should name senses as entry.sense, like 1.2 or 1.2,2.10. Keep it as text.")
        places.append((int(place[1]), int(place[2])))
    return places
