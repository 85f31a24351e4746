"""A lexicon's triples as a few tables with integer ids: all that inference may know."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Self

import polars as pl

_ID = pl.Int32()
_TEXT = pl.String()
_TEXTS = pl.List(pl.String())
_BLANKS: dict[pl.DataType, str | list[str]] = {_TEXT: "", _TEXTS: []}

#: An absent id is null; an absent text is "" and an absent list is empty.
SCHEMAS: dict[str, dict[str, pl.DataType]] = {
    # In order of word, part of speech and place on the page. `pos` is a LexInfo local name, else the section's label.
    # `page` is the page's IRI, or the entry's own in a lexicon that has no pages.
    # `position` counts the lexicon's entries on the page from 1. `genders` holds `Feature`s.
    "entries": {
        "id": _ID,
        "iri": _TEXT,
        "page": _TEXT,
        "word": _TEXT,
        "pos": _TEXT,
        "position": _ID,
        "genders": _TEXTS,
    },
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
        "wikidata": _TEXT,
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
    # In order of table. `name` tells the translation's IRI: see `translation_iris`.
    "translations": {"table": _ID, "entry": _ID, "language": _TEXT, "word": _TEXT, "usage": _TEXT, "name": _TEXT},
    # The next five are in order of entry or sense, and then of the page. `features` holds `Feature`s.
    "forms": {"entry": _ID, "word": _TEXT, "features": _TEXTS, "labels": _TEXTS, "ipa": _TEXT},
    "pronunciations": {"entry": _ID, "ipa": _TEXT, "accents": _TEXTS},
    "examples": {"sense": _ID, "text": _TEXT, "translation": _TEXT, "source": _TEXT},
    "etymologies": {"entry": _ID, "text": _TEXT},
    "etymons": {"entry": _ID, "descent": _TEXT, "language": _TEXT, "word": _TEXT},
    # One row for each step up the hierarchy; the names are those in a sense's `topics`.
    "topics": {"topic": _TEXT, "parent": _TEXT},
}


def read_table(path: Path, *columns: str) -> pl.DataFrame:
    """Read an Arrow file, or some of its columns. `pl.read_ipc` would take brackets in the path for a pattern."""
    return pl.scan_ipc(path, glob=False).select(columns or pl.all()).collect()


def conformed(name: str, frame: pl.DataFrame) -> pl.DataFrame:
    """Give a frame the columns and types of a table's schema."""
    if not len(frame):
        return empty(name)
    if frame.schema == empty(name).schema:
        return frame
    return frame.select(filled(frame, column, kind).cast(kind) for column, kind in SCHEMAS[name].items())


def filled(frame: pl.DataFrame, column: str, kind: pl.DataType) -> pl.Expr:
    """Give a column, with absent texts and lists made empty."""
    blank = pl.lit(_BLANKS.get(kind), kind)
    if column not in frame.columns:
        return pl.repeat(blank, pl.len()).alias(column)
    return pl.col(column).cast(kind).fill_null(blank) if kind in _BLANKS else pl.col(column)


@cache
def empty(name: str) -> pl.DataFrame:
    """Give a table without rows."""
    return pl.DataFrame(schema=SCHEMAS[name])


def translation_iris(names: pl.Expr, entry_iris: pl.Expr) -> pl.Expr:
    """Give the IRIs of translations, from their `name` and their entry's IRI; "" for one that is no resource.

    A name of ours is the short part that tells it from the entry's other translations. Any other is a whole IRI.
    """
    parts = entry_iris.str.extract_groups(r"^(.*/)([^/]*)$").struct
    ours = pl.concat_str(parts.field("1"), pl.lit("__tr_"), names, pl.lit("_"), parts.field("2"))
    return pl.when((names == "") | names.str.contains(":", literal=True)).then(names).otherwise(ours)


class Lexicon:
    """The tables of `SCHEMAS`. An `id` is the row's position, and the order never depends on that of the triples.

    A saved lexicon reads each table when it is first used. A table or column that was not given is empty.
    """

    entries: pl.DataFrame
    senses: pl.DataFrame
    relations: pl.DataFrame
    tables: pl.DataFrame
    translations: pl.DataFrame
    forms: pl.DataFrame
    pronunciations: pl.DataFrame
    examples: pl.DataFrame
    etymologies: pl.DataFrame
    etymons: pl.DataFrame
    topics: pl.DataFrame

    def __init__(self, language: str, gloss_language: str, folder: Path | None = None, **tables: pl.DataFrame) -> None:
        self.language = language  # of the words
        self.gloss_language = gloss_language  # of glosses, hints and labels
        self._folder = folder
        vars(self).update((name, conformed(name, frame)) for name, frame in tables.items())

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Open what `save` wrote."""
        language, gloss_language = (folder / "language").read_text(encoding="utf-8").split()
        return cls(language, gloss_language, folder)

    def save(self, folder: Path) -> None:
        """Write the tables that have rows as Arrow files."""
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "language").write_text(f"{self.language} {self.gloss_language}", encoding="utf-8")
        for name in SCHEMAS:
            if len(table := self.table(name)):
                table.write_ipc(folder / f"{name}.arrow", compression="lz4")

    def table(self, name: str) -> pl.DataFrame:
        """Give a table by its name, without keeping it in memory."""
        return vars(self)[name] if name in vars(self) else conformed(name, self.scan(name).collect())

    def scan(self, name: str) -> pl.LazyFrame:
        """Give a table for a query that needs only some of its columns or rows."""
        if name in vars(self):
            return self.table(name).lazy()
        if self._folder and (path := self._folder / f"{name}.arrow").exists():
            return pl.scan_ipc(path, glob=False)
        return empty(name).lazy()

    def __replace__(self, **tables: pl.DataFrame) -> Self:
        """Give the lexicon with other tables, for `copy.replace`."""
        held: Mapping[str, pl.DataFrame] = {name: frame for name, frame in vars(self).items() if name in SCHEMAS}
        return type(self)(self.language, self.gloss_language, self._folder, **{**held, **tables})

    def __getattr__(self, name: str) -> pl.DataFrame:
        if name not in SCHEMAS:
            raise AttributeError(name)
        vars(self)[name] = table = self.table(name)
        return table
