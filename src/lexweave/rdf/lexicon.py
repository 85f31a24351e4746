"""A lexicon's triples as a few tables with integer ids: all that inference may know."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import polars as pl

_ID = pl.Int32()
_TEXT = pl.String()
_TEXTS = pl.List(pl.String())

#: An absent id is null; an absent text is "" and an absent list is empty.
SCHEMAS: dict[str, dict[str, pl.DataType]] = {
    # In order of word, part of speech and place on the page. `pos` is a LexInfo local name, else the section's label.
    # `page` is the page's IRI, or the entry's own in a lexicon that has no pages.
    "entries": {"id": _ID, "iri": _TEXT, "page": _TEXT, "word": _TEXT, "pos": _TEXT},
    # In order of entry and place in it. `form` is a `FormKind`, and `lemma` the word that it points at.
    "senses": {
        "id": _ID,
        "entry": _ID,
        "iri": _TEXT,
        "number": _TEXT,
        "parent": _ID,
        "gloss": _TEXT,
        "ids": _TEXTS,
        "labels": _TEXTS,
        "topics": _TEXTS,
        "form": _TEXT,
        "lemma": _TEXT,
    },
    # In order of entry. `kind` is a `Kind`. `target` is a word, which may have no entry. `target_id` is what an editor
    # named the target sense by: one of its `ids`, its `number` or its `iri`. A relation that stands twice with
    # different hints has two rows.
    "relations": {
        "entry": _ID,
        "sense": _ID,
        "kind": _TEXT,
        "target": _TEXT,
        "hint": _TEXT,
        "hint_numbers": _TEXT,
        "qualifiers": _TEXTS,
        "target_id": _TEXT,
        "target_gloss": _TEXT,
        "thesaurus": pl.Boolean(),
    },
    # In order of entry. An entry's translations that have no heading share one table, whose `iri` is "".
    # `numbers` holds each sense number as stated; DBnary's may be lists or ranges ("1, 3-4").
    "tables": {"id": _ID, "entry": _ID, "iri": _TEXT, "gloss": _TEXT, "numbers": _TEXTS},
    # In order of table.
    "translations": {"table": _ID, "entry": _ID, "language": _TEXT, "word": _TEXT},
    # One row for each step up the hierarchy; the names are those in a sense's `topics`.
    "topics": {"topic": _TEXT, "parent": _TEXT},
}


def read_table(path: Path, *columns: str) -> pl.DataFrame:
    """Read an Arrow file, or some of its columns. `pl.read_ipc` would take brackets in the path for a pattern."""
    return pl.scan_ipc(path, glob=False).select(columns or pl.all()).collect()


@dataclass(frozen=True)
class Lexicon:
    """The tables of `SCHEMAS`. An `id` is the row's position, and the order never depends on that of the triples."""

    language: str  # of the words
    gloss_language: str  # of glosses, hints and labels
    entries: pl.DataFrame
    senses: pl.DataFrame
    relations: pl.DataFrame
    tables: pl.DataFrame
    translations: pl.DataFrame
    topics: pl.DataFrame

    def save(self, folder: Path) -> None:
        """Write the tables as Arrow files."""
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "language").write_text(f"{self.language} {self.gloss_language}", encoding="utf-8")
        for name in SCHEMAS:
            getattr(self, name).write_ipc(folder / f"{name}.arrow", compression="lz4")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read what `save` wrote."""
        tables = {name: read_table(folder / f"{name}.arrow") for name in SCHEMAS}
        language, gloss_language = (folder / "language").read_text(encoding="utf-8").split()
        return cls(language, gloss_language, **tables)
