"""All that is known of the senses, worked out once and shared by the tasks that link them."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import (
    Floats,
    Ints,
    count_matrix,
    load_array,
    load_matrix,
    save_array,
    save_matrix,
    with_values,
)
from lexweave.graph.space import GlossSpace
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.descriptions import Matcher
from lexweave.senses.inventory import Inventory
from lexweave.senses.relations import KINDS, Pairs, Relations
from lexweave.senses.tables import attach_tables

#: A relation belongs to a sense, and a table's translations do, from this chance up.
LIKELY = 0.5

_INVERSES = {
    Kind.HYPERNYM: Kind.HYPONYM,
    Kind.HYPONYM: Kind.HYPERNYM,
    Kind.MERONYM: Kind.HOLONYM,
    Kind.HOLONYM: Kind.MERONYM,
    Kind.TROPONYM: Kind.HYPERNYM,
}
_INVERSE_CODES = np.array([KINDS.index(_INVERSES.get(kind, kind)) for kind in KINDS])


@dataclass(frozen=True)
class Evidence:
    """A lexicon as the linking methods see it."""

    space: GlossSpace
    inventory: Inventory
    relations: Relations
    tables: pl.DataFrame  # as `attach_tables` gives them
    listings: csr_array  # senses by spelling and kind: the chance that the sense lists that word
    translations: csr_array  # senses by translations, through their tables
    entry_translations: csr_array

    @classmethod
    def gather(cls, lexicon: Lexicon, space: GlossSpace) -> Self:
        """Attach the tables, and resolve the relations."""
        matcher = Matcher(lexicon, space)
        relations, tables = Relations.of(lexicon, matcher), attach_tables(lexicon, matcher)
        listings = _listings(relations, lexicon.entries.height)
        return cls(space, Inventory.of(lexicon), relations, tables, listings, *_translations(lexicon, tables))

    def save(self, folder: Path) -> None:
        """Write all but the space, which has its own folder."""
        for field in fields(Inventory):
            if field.name != "labels":
                save_array(folder, field.name, getattr(self.inventory, field.name))
        save_matrix(folder, "labels", self.inventory.labels)
        save_matrix(folder, "options", self.relations.options)
        for name in _MATRICES:
            save_matrix(folder, name, getattr(self, name))
        self.relations.table.write_ipc(folder / "relations.arrow")
        self.tables.write_ipc(folder / "tables.arrow")

    @classmethod
    def load(cls, folder: Path, space: GlossSpace) -> Self:
        """Map what `save` wrote."""
        arrays = {field.name: load_array(folder, field.name) for field in fields(Inventory) if field.name != "labels"}
        return cls(
            space,
            Inventory(**arrays, labels=load_matrix(folder, "labels")),
            Relations(pl.read_ipc(folder / "relations.arrow"), load_matrix(folder, "options")),
            pl.read_ipc(folder / "tables.arrow"),
            *(load_matrix(folder, name) for name in _MATRICES),
        )

    def reciprocal(self, pairs: Pairs) -> Floats:
        """Give the chance that the target sense lists the source word, in the same or the inverse relation."""
        return cells(
            self.listings,
            pairs.target,
            _listing(self.inventory.word[pairs.source], _INVERSE_CODES[pairs.column("kind")]),
        )


_MATRICES = ("listings", "translations", "entry_translations")


def cells(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    """Look up one cell for each row and column."""
    return np.asarray(matrix[rows, columns]) if len(rows) else np.zeros(0)


def _listing(spellings: Ints, kinds: Ints) -> Ints:
    return spellings * len(KINDS) + kinds


def _listings(relations: Relations, entries: int) -> csr_array:
    likely = with_values(relations.options, relations.options.data * (relations.options.data > LIKELY)).copy()
    likely.eliminate_zeros()
    table = relations.table
    columns = _listing(table["spelling"].to_numpy(), table["kind"].to_numpy())
    lists = count_matrix(table["sources"].to_numpy(), columns, (likely.shape[0], entries * len(KINDS)))
    listings = csr_array(likely.T.tocsr() @ lists)
    listings.sum_duplicates()
    return with_values(listings, listings.data.clip(max=1))


def _translations(lexicon: Lexicon, tables: pl.DataFrame) -> tuple[csr_array, csr_array]:
    """Mark the translations of each sense and of each entry."""
    rows = lexicon.translations.with_row_index("row").with_columns(pl.col("row").min().over("language", "word"))
    by_table = count_matrix(rows["table"].to_numpy(), rows["row"].to_numpy(), (lexicon.tables.height, rows.height))
    by_entry = count_matrix(rows["entry"].to_numpy(), rows["row"].to_numpy(), (lexicon.entries.height, rows.height))
    likely = tables.filter(pl.col("confidence") > LIKELY)
    shape = lexicon.senses.height, lexicon.tables.height
    by_sense = csr_array(count_matrix(likely["sense"].to_numpy(), likely["table"].to_numpy(), shape) @ by_table)
    by_sense.sum_duplicates()
    return with_values(by_sense, 1), with_values(by_entry, 1)
