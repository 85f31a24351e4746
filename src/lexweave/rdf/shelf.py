"""The lexicons of a publication as inference, search and exports find them: tables on disk, read when asked for."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lexweave.rdf.iris import Iris

if TYPE_CHECKING:
    import polars as pl

    from lexweave.rdf.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Shelved:
    """One lexicon. It is small enough to hand to a task."""

    name: str
    language: str
    gloss_language: str
    iris: Iris  # what Lexweave mints; after `enrich`, pages, entries and senses have their source's IRIs
    entries: int  # how many it has
    folder: Path  # of its tables
    model: Path  # what inference learned from it; a folder that need not exist

    def lexicon(self) -> Lexicon:
        """Open what editors wrote."""
        from lexweave.rdf.lexicon import Lexicon  # a look-up should not pay for importing Polars

        return Lexicon(self.language, self.gloss_language, self.folder)

    def guesses(self, name: str) -> pl.LazyFrame:
        """Give a table of `guesses.GUESSES`, which is empty until its stage has run."""
        from lexweave.rdf.guesses import scan_guesses

        return scan_guesses(self.folder, name)
