"""From the ids that inference gives to IRIs and words, in tasks that cannot afford to load the whole lexicon."""

from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexweave.graph.arrays import load_array, save_array
from lexweave.rdf.lexicon import Lexicon

_TEXTS = ("entries.iri", "entries.page", "entries.word", "senses.iri", "tables.iri")


def save_names(lexicon: Lexicon, folder: Path) -> None:
    """Write each column of text as its bytes and their offsets, which processes can map into memory."""
    for name in _TEXTS:
        table, column = name.split(".")
        texts = getattr(lexicon, table)[column]
        save_array(folder, name, np.frombuffer(texts.str.join("").cast(pl.Binary).item(), np.uint8))
        save_array(folder, f"{name}.ends", np.append(0, np.cumsum(texts.str.len_bytes().to_numpy(), dtype=np.int64)))
    save_array(folder, "senses.entry", lexicon.senses["entry"].to_numpy())
    save_array(folder, "tables.entry", lexicon.tables["entry"].to_numpy())


class Names:
    """Turns the frames of `Suggester` and `Linker` into those of `InferenceWriter`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def texts(self, name: str, ids: pl.Series) -> pl.Series:
        """Look a column such as "entries.word" up, under the name of `ids`."""
        data, ends = self._array(name).data, self._array(f"{name}.ends")
        rows = ids.to_numpy()
        spans = zip(ends[rows].tolist(), ends[rows + 1].tolist(), strict=True)
        return pl.Series(ids.name, [str(data[start:end], "utf-8") for start, end in spans], pl.String)

    def candidates(self, found: pl.DataFrame) -> pl.DataFrame:
        """Name synonym candidates. A likely sense stays null where there was no choice."""
        senses = [
            pl.Series(end, [None] * len(found), pl.String).scatter(
                found[end].is_not_null().arg_true(), self.texts("senses.iri", found[end].drop_nulls())
            )
            for end in ("sense", "target_sense")
        ]
        return self.translations(found).with_columns(self.texts("entries.iri", found["target"]), *senses)

    def translations(self, found: pl.DataFrame) -> pl.DataFrame:
        """Name suggested translations."""
        return self._owned(found, found["source"]).with_columns(self.texts("entries.iri", found["source"]))

    def links(self, found: pl.DataFrame) -> pl.DataFrame:
        """Name links between senses."""
        owned = self._owned(found, self._entries("senses", found["source"]))
        return owned.with_columns(self.texts("senses.iri", found[end]) for end in ("source", "target"))

    def tables(self, found: pl.DataFrame) -> pl.DataFrame:
        """Name links from translation tables to senses."""
        owned = self._owned(found, self._entries("tables", found["table"]))
        return owned.with_columns(self.texts("tables.iri", found["table"]), self.texts("senses.iri", found["sense"]))

    def _array(self, name: str) -> NDArray[Any]:
        if not self._folder.exists():  # see `stage.TINY`
            save_names(Lexicon.load(self._folder.with_name("lexicon")), self._folder)
        return load_array(self._folder, name)

    def _entries(self, table: str, ids: pl.Series) -> pl.Series:
        return pl.Series(self._array(f"{table}.entry")[ids.to_numpy()])

    def _owned(self, found: pl.DataFrame, entries: pl.Series) -> pl.DataFrame:
        return found.with_columns(
            page=self.texts("entries.page", entries), headword=self.texts("entries.word", entries)
        )
