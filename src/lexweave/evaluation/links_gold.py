"""Sense-link gold: tables of relations, translation tables or translations, each with every sense that is right."""

import csv
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from lexweave.errors import InputError
from lexweave.model import SENSE_KINDS, Kind
from lexweave.text_lines import read_lines

COUNT_COLUMN = "target_sense_count"
HEADER_LINES = 20  # a title or notes may stand above the header

#: The n-th entry of a part of speech on a page and its m-th definition, both from 1.
type Place = tuple[int, int]
#: Senses as `entry#number`, where an entry is the last part of its IRI. The set is empty where no sense is right.
type Senses = frozenset[str]

_KINDS = {kind.lower(): kind for kind in SENSE_KINDS}
_PLACE = re.compile(r"([1-9]\d{0,3})\.([1-9]\d{0,3})")


@dataclass(frozen=True)
class Label:
    """The right target senses of one relation, by their places."""

    source: str
    pos: str  # in lower case
    source_sense: Place
    kind: Kind
    target: str
    target_senses: frozenset[Place]
    target_sense_count: int | None

    def __str__(self) -> str:
        return f"{self.source} ({self.kind}) {self.target}"


@dataclass(frozen=True)
class RelationLabel:
    """The right senses at both ends of a relation as editors wrote it."""

    entry: str
    kind: Kind
    target: str
    source_senses: Senses
    target_senses: Senses

    def __str__(self) -> str:
        return f"{self.entry} ({self.kind}) {self.target}"


@dataclass(frozen=True)
class TableLabel:
    """The senses that a translation table is for."""

    entry: str
    heading: str
    senses: Senses

    def __str__(self) -> str:
        return f"{self.entry} ({self.heading})"


@dataclass(frozen=True)
class TranslationLabel:
    """The senses of its word that a translation means."""

    edition: str
    entry: str
    heading: str
    language: str
    word: str
    target_senses: Senses

    def __str__(self) -> str:
        return f"{self.entry} ({self.heading}) {self.word}"


type AnyLabel = Label | RelationLabel | TableLabel | TranslationLabel
type _Row = Mapping[str, str]


def read_labels(path: Path) -> list[AnyLabel]:
    """Read a file whose header names the columns of one of the `FORMATS`, parted by tabs, commas or semicolons."""
    lines = read_lines(path)
    start, delimiter, columns = _find_header(path, lines)
    strict = delimiter != "\t"  # between tabs, a heading may open with a quotation mark of its own
    rows = csv.reader(
        (line + "\n" for line in lines[start:]), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    labels = []
    try:
        titles = _titles(next(rows))
        for row in rows:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells) and not cells[0].startswith("# ") and _titles(cells) != titles:
                labels.append(FORMATS[columns](_row(titles, cells, columns)))
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}, line {start + rows.line_num}: {error}") from error
    if not labels:
        raise InputError(f"{path} has a header but no labels.")
    return list(dict.fromkeys(labels))


def heading_key(heading: str) -> str:
    """Spell a heading so that neither spacing nor a spreadsheet's quotes matter."""
    return " ".join(heading.replace('"', "").split())


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, tuple[str, ...]]:
    for number, line in enumerate(lines[:HEADER_LINES]):
        for delimiter in "\t,;|":
            for columns in FORMATS:
                if set(columns) <= set(_titles(line.split(delimiter))):
                    return number, delimiter, columns
    choices = "; or ".join(", ".join(columns) for columns in FORMATS)
    raise InputError(f"{path} needs a header, parted by tabs or commas, with the columns {choices}.")


def _titles(cells: list[str]) -> list[str]:
    return ["_".join(re.findall(r"[a-z]+", cell.lower())) for cell in cells]


def _row(titles: list[str], cells: list[str], columns: tuple[str, ...]) -> _Row:
    if any(cells[len(titles) :]):
        raise ValueError("it has more cells than the header. Put a cell that holds commas in quotes.")
    row = dict(zip(titles, cells, strict=False))
    if missing := [column for column in columns if not row.get(column)]:
        raise ValueError(f"{missing[0]} is empty.")
    return row


def _by_places(row: _Row) -> Label:
    if not re.fullmatch(r"(\d{1,4}(\.0+)?)?", count := row.get(COUNT_COLUMN, "")):
        raise ValueError(f"{COUNT_COLUMN} is {count[:40]!r}, not a whole number.")
    kind, source, targets = _kind(row), _places(row["source_sense"]), _places(row["target_senses"])
    if len(source) != 1:
        raise ValueError("source_sense names several senses: give each its own line.")
    total = int(float(count)) if count else None
    return Label(row["source"], row["pos"].lower(), source[0], kind, row["target"], frozenset(targets), total)


def _relation(row: _Row) -> RelationLabel:
    ends = _senses(row["source_senses"]), _senses(row["target_senses"])
    return RelationLabel(row["entry"], _kind(row), row["target"], *ends)


def _table(row: _Row) -> TableLabel:
    return TableLabel(row["entry"], heading_key(row["heading"]), _senses(row["senses"]))


def _translation(row: _Row) -> TranslationLabel:
    edition, language, heading = row["edition"].lower(), row["language"].lower(), heading_key(row["heading"])
    return TranslationLabel(edition, row["entry"], heading, language, row["word"], _senses(row["target_senses"]))


FORMATS: dict[tuple[str, ...], Callable[[_Row], AnyLabel]] = {
    ("source", "pos", "source_sense", "relation", "target", "target_senses"): _by_places,
    ("entry", "relation", "target", "source_senses", "target_senses"): _relation,
    ("edition", "entry", "heading", "language", "word", "target_senses"): _translation,
    ("entry", "heading", "senses"): _table,
}


def _kind(row: _Row) -> Kind:
    if (kind := _KINDS.get(row["relation"].lower())) is None:
        raise ValueError(f"the relation is {row['relation'][:40]!r}, not one of {', '.join(sorted(SENSE_KINDS))}.")
    return kind


def _places(cell: str) -> list[Place]:
    places = []
    for item in re.split(r"[,; ]+", cell):
        if not (place := _PLACE.fullmatch(item)):
            raise ValueError(f"{cell[:40]!r} should name senses as entry.sense, like 1.2 or 1.2,2.10. Keep it as text.")
        places.append((int(place[1]), int(place[2])))
    return places


def _senses(cell: str) -> Senses:
    names = [] if cell == "-" else [name.rstrip(",;") for name in cell.split()]
    if not all("#" in name for name in names):
        raise ValueError(f"{cell[:40]!r} should name senses as entry#number, like dog__Noun__1#2, or be - for none.")
    return frozenset(names)
