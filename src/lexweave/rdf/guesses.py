"""What the pipeline and a method of inference hand each other, and the tables in which guesses are kept."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from lexweave.manifest import Pair
from lexweave.rdf.iris import Iris, local_name
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.shelf import Shelved
from lexweave.rdf.turtle import block, decimal
from lexweave.settings import Settings

_ID, _TEXT, _CHANCE = pl.Int32(), pl.String(), pl.Float32()

#: The report counts the rows of each table under its name. A method may give further columns, which are not kept.
GUESSES: dict[str, dict[str, pl.DataType]] = {
    # `offered_by` names the other resource that suggested it, if one did.
    "candidates": {
        "source": _ID,
        "target": _ID,
        "sense": _ID,
        "target_sense": _ID,
        "rank": _ID,
        "confidence": _CHANCE,
        "offered_by": _TEXT,
    },
    "translation_candidates": {"source": _ID, "language": _TEXT, "word": _TEXT, "rank": _ID, "confidence": _CHANCE},
    "sense_links": {
        "source": _ID,
        "target": _ID,
        "kind": _TEXT,
        "confidence": _CHANCE,
        "decided_by": _TEXT,
        "source_inferred": pl.Boolean(),
    },
    "table_links": {"table": _ID, "sense": _ID, "confidence": _CHANCE, "decided_by": _TEXT},
    # `target` is the IRI of a sense of `lexicon`, and `word` is its word.
    "translation_links": {"source": _ID, "lexicon": _TEXT, "target": _TEXT, "word": _TEXT, "confidence": _CHANCE},
    # Concepts go by their IRIs. `founders` are the words that one had when it was named. Its first member defines it.
    "concepts": {"concept": _TEXT, "confidence": _CHANCE, "founders": pl.List(_TEXT)},
    "concept_members": {"concept": _TEXT, "sense": _ID},
    "concept_relations": {"source": _TEXT, "target": _TEXT, "kind": _TEXT, "confidence": _CHANCE},
    "concept_links": {"source": _TEXT, "lexicon": _TEXT, "target": _TEXT, "confidence": _CHANCE},
}
#: The table of the lexicon whose ids each column holds. The first column leads to the page that a row belongs to.
GUESS_REFERENCES = {
    "candidates": {"source": "entries", "target": "entries", "sense": "senses", "target_sense": "senses"},
    "translation_candidates": {"source": "entries"},
    "sense_links": {"source": "senses", "target": "senses"},
    "table_links": {"sense": "senses", "table": "tables"},
    "translation_links": {"source": "senses"},
    "concept_members": {"sense": "senses"},
}

#: A page's IRI, and statements that belong in its block.
type Statements = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class Inference:
    """What a method may know of one lexicon. With `train` off, it uses the model that is already there."""

    own: Shelved
    others: Sequence[Shelved]  # the rest of the publication
    work: Path  # scratch space, which all its tasks see
    settings: Settings
    rejected: frozenset[Pair] = frozenset()
    train: bool = True
    offered: Path | None = None  # the file of `--candidates`, when it is given anew


class Guesses(NamedTuple):
    """Some results, as blocks of Turtle and as rows for the tables of `GUESSES`."""

    turtle: bytes
    tables: Mapping[str, pl.DataFrame]


def as_stored(name: str, found: pl.DataFrame) -> pl.DataFrame:
    """Give rows the columns of their table."""
    given = ((pl.col(c) if c in found else pl.lit(None)).cast(kind).alias(c) for c, kind in GUESSES[name].items())
    return found.with_columns(given).select(*GUESSES[name]) if len(found) else pl.DataFrame(schema=GUESSES[name])


def save_guesses(folder: Path, name: str, found: pl.DataFrame) -> None:
    """Write a table anew, since the file that is there may be shared with another generation."""
    (folder / f"{name}.arrow").unlink(missing_ok=True)
    if len(found):
        as_stored(name, found).write_ipc(folder / f"{name}.arrow", compression="lz4")


def scan_guesses(folder: Path, name: str) -> pl.LazyFrame:
    """Open what `save_guesses` wrote."""
    path = folder / f"{name}.arrow"
    return pl.scan_ipc(path, glob=False) if path.exists() else pl.LazyFrame(schema=GUESSES[name])


def blocks(*statements: Iterable[tuple[str, str]]) -> bytes:
    """Gather statements into one block for each page."""
    ordered = sorted((item for items in statements for item in items), key=itemgetter(0))
    return b"".join(block(page, "".join(text for _, text in group)) for page, group in groupby(ordered, itemgetter(0)))


class GuessWriter:
    """Writes the results of one run, each a resource with a confidence and the run that made it."""

    def __init__(self, iris: Iris, run: str) -> None:
        self._ns = iris.namespace
        self._run = run

    def _name(self, kind: str, word: str, *ends: str) -> str:
        """Name a guess after its ends, so that it keeps its IRI for as long as it says the same."""
        return f"<{self._ns}__{kind}_{digest(' '.join(ends).replace(self._ns, ''))}_{local_name(word)}>"

    def _closing(self, confidence: float) -> str:
        return f" ;\n lexinfo:confidence {decimal(confidence)} ;\n prov:wasGeneratedBy <{self._run}> .\n"

    @staticmethod
    def _rows(found: pl.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
        return found.select("page", "headword", "confidence", *columns).iter_rows()
