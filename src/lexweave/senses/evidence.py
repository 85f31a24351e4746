"""All that is known of the senses, worked out once and shared by the tasks that link them."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import (
    Floats,
    Ints,
    cell_rows,
    count_matrix,
    load_array,
    load_matrix,
    save_array,
    save_matrix,
    unit_rows,
    with_values,
)
from lexweave.graph.products import (
    cells_at,
    degrees,
    incidence,
    keep_cells,
    scale_columns,
    top_product,
    transposed,
    without_hubs,
)
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.model import Kind
from lexweave.rdf.guesses import GUESSES
from lexweave.rdf.lexicon import Lexicon, read_table
from lexweave.senses.associations import Associations, Lessons, learn_associations, sense_terms
from lexweave.senses.descriptions import Matcher
from lexweave.senses.inventory import Inventory, label_matrix, sense_ranges
from lexweave.senses.relations import KINDS, Pairs, Relations
from lexweave.senses.tables import Headings
from lexweave.senses.weights import TABLES, Weights

#: A relation or a table counts as evidence of a sense when it is more likely than this to belong to it.
LIKELY = 0.5
NEIGHBOURS = 8
MAX_SENSES_OF_TRANSLATION = 40  # one that more senses share makes no neighbours
MAX_EXAMPLES, MAX_EXAMPLE_LENGTH = 3, 200
MAX_LISTED = 200  # longer lists of related words are not compared

_INVERSES = {
    Kind.HYPERNYM: Kind.HYPONYM,
    Kind.HYPONYM: Kind.HYPERNYM,
    Kind.MERONYM: Kind.HOLONYM,
    Kind.HOLONYM: Kind.MERONYM,
    Kind.TROPONYM: Kind.HYPERNYM,
}
_INVERSE_CODES = np.array([KINDS.index(_INVERSES.get(kind, kind)) for kind in KINDS])


@dataclass(frozen=True)
class Ties:
    """What joins each sense to other words. Matrices have a row for each sense; unit rows multiply to cosines."""

    labels: csr_array  # unit rows, in which rare labels and topics weigh most
    translations: csr_array  # unit rows, through the sense's tables
    translation_count: Ints
    neighbours: csr_array  # the senses of other words that share most translations, with their cosines
    neighbour_words: csr_array  # their spellings
    listings: csr_array  # by spelling and kind: the chance that the sense lists that word
    related: csr_array  # unit rows of the spellings that it lists
    companions: csr_array  # entries by the spellings that they list, under any sense or none
    lists: csr_array  # the spellings in each `list` of the relations
    etymons: csr_array  # entries by the spellings of their own language that they come from

    @classmethod
    def of(
        cls, lexicon: Lexicon, inventory: Inventory, relations: Relations, tables: pl.DataFrame, rarity: Floats
    ) -> Self:
        """Follow the labels, the relations and the attached `tables`. `rarity` weighs the labels."""
        senses, entries = lexicon.senses.height, lexicon.entries.height
        translations = unit_rows(_translations(lexicon, tables))
        sharing = transposed(translations)
        neighbours = top_product(translations, without_hubs(sharing, MAX_SENSES_OF_TRANSLATION), NEIGHBOURS)
        neighbours = keep_cells(neighbours, inventory.word[neighbours.indices] != inventory.word[cell_rows(neighbours)])
        listings = _listings(relations, entries)
        related = incidence(cell_rows(listings), listings.indices // len(KINDS), (senses, entries))
        table = relations.table
        return cls(
            labels=unit_rows(scale_columns(inventory.labels, rarity)),
            translations=keep_cells(translations, degrees(sharing)[translations.indices] > 1),
            translation_count=degrees(translations),
            neighbours=neighbours,
            neighbour_words=incidence(cell_rows(neighbours), inventory.word[neighbours.indices], (senses, entries)),
            listings=listings,
            related=unit_rows(without_hubs(related, MAX_LISTED)),
            companions=incidence(table["entry"], table["spelling"], (entries, entries)),
            etymons=_etymons(lexicon),
            lists=incidence(table["list"], table["spelling"], (len(table), entries)),
        )


@dataclass(frozen=True)
class Examples:
    """What the examples of the senses at either end of some relation are about."""

    stems: csr_array  # by sense

    @classmethod
    def of(cls, lexicon: Lexicon, space: GlossSpace, relations: Relations) -> Self:
        """Read only the beginnings of each sense's first examples."""
        wanted = pl.col("sense").is_in(pl.Series(relations.options.indices, dtype=pl.Int32).unique().implode())
        first = lexicon.scan("examples").filter(wanted).filter(pl.int_range(pl.len()).over("sense") < MAX_EXAMPLES)
        found = first.select("sense", pl.col("text").str.head(MAX_EXAMPLE_LENGTH)).collect()
        owners = incidence(found["sense"], np.arange(len(found)), (lexicon.senses.height, len(found)))
        return cls(csr_array(owners @ space.encode(found["text"])).sorted_indices())


@dataclass(frozen=True)
class Evidence:
    """A lexicon as the linking methods see it."""

    glosses: pl.LazyFrame  # read only by the method that compares letters
    space: GlossSpace
    inventory: Inventory
    relations: Relations
    ties: Ties
    associations: Associations
    examples: Examples

    @classmethod
    def gather(
        cls, lexicon: Lexicon, space: GlossSpace, model: Path | None = None, *, train: bool = True
    ) -> tuple[Self, pl.DataFrame]:
        """Resolve the relations, and learn from the senses that translations join. Also give the attached tables.

        What is learnt goes into the `model`. With `train` off it is taken from there, if it is there.
        """
        ranges, (labels, label_names) = sense_ranges(lexicon), label_matrix(lexicon)
        inventory = Inventory.of(lexicon, ranges, labels)
        matcher = Matcher(lexicon, space, inventory)
        relations, tables = Relations.of(lexicon, ranges, matcher), pl.DataFrame(schema=GUESSES["table_links"])
        if len(lexicon.tables):
            tables = Headings.of(lexicon, ranges, matcher, inventory).attach(Weights.shipped().rankers[TABLES])
        lessons = _load(Lessons, model) if model and not train and (model / Lessons.__name__).exists() else None
        rarity = np.log((len(inventory.entry) + 2) / (np.bincount(labels.indices, minlength=len(label_names)) + 1))
        rarities = pl.DataFrame({"name": label_names, "rarity": rarity})
        if lessons:
            rarities = rarities.update(lessons.labels, on="name")
        ties = Ties.of(lexicon, inventory, relations, tables, rarities["rarity"].to_numpy())
        terms, names = sense_terms(space, labels, label_names)
        if not lessons:
            learnt = learn_associations(Words.of(lexicon), terms, names, ties.neighbours, ties.translation_count > 0)
            lessons = Lessons(*learnt, rarities)
            if model and train:
                _save(lessons, model)
        glosses = lexicon.scan("senses").select("gloss")
        return cls(
            glosses,
            space,
            inventory,
            relations,
            ties,
            Associations.of(terms, names, lessons),
            Examples.of(lexicon, space, relations),
        ), tables

    def save(self, work: Path) -> None:
        """Write all but the lexicon and the space, which `work` already holds."""
        for part in (self.inventory, self.relations, self.ties, self.associations, self.examples):
            _save(part, work / "senses")

    @staticmethod
    def is_saved(work: Path) -> bool:
        """Tell whether `load` has anything to read."""
        return (work / "senses" / Inventory.__name__).exists()

    @classmethod
    def load(cls, work: Path) -> Self:
        """Map what `save` wrote."""
        folder, glosses = work / "senses", Lexicon.load(work / "lexicon").scan("senses").select("gloss")
        parts = _load(Inventory, folder), _load(Relations, folder), _load(Ties, folder), _load(Associations, folder)
        return cls(glosses, GlossSpace.load(work), *parts, _load(Examples, folder))

    def reciprocal(self, pairs: Pairs) -> Floats:
        """Give the chance that the target sense lists the source word, in the same or the inverse relation."""
        offers, offer = pairs.offers
        back = _listing(self.inventory.word[pairs.source[offers]], _INVERSE_CODES[pairs.column("kind")[offers]])
        return cells_at(self.ties.listings, pairs.target[offers], back)[offer]


def _listing(spellings: Ints, kinds: Ints) -> Ints:
    return spellings * len(KINDS) + kinds


def _listings(relations: Relations, entries: int) -> csr_array:
    likely = keep_cells(relations.options, relations.options.data > LIKELY)
    table = relations.table
    columns = _listing(table["spelling"].to_numpy(), table["kind"].to_numpy())
    listings = transposed(likely) @ count_matrix(table["sources"], columns, (likely.shape[0], entries * len(KINDS)))
    listings.sort_indices()
    return with_values(listings, listings.data.clip(max=1))


def _etymons(lexicon: Lexicon) -> csr_array:
    own = lexicon.scan("etymons").filter(pl.col("language") == lexicon.language).select("entry", "word").collect()
    spellings = lexicon.entries.select("word", "id").join(own, on="word", how="semi").unique("word", keep="first")
    cells = own.join(spellings, on="word")
    return incidence(cells["entry"], cells["id"], (lexicon.entries.height, lexicon.entries.height))


def _translations(lexicon: Lexicon, tables: pl.DataFrame) -> csr_array:
    """Mark the translations of each sense. A translation's column is the first row in which it stands."""
    rows = lexicon.scan("translations").with_row_index("n").select("table", pl.col("n").min().over("language", "word"))
    cells = rows.collect().join(tables.filter(pl.col("confidence") > LIKELY).select("table", "sense"), on="table")
    return incidence(cells["sense"], cells["n"], (lexicon.senses.height, int(cells["n"].to_numpy().max(initial=0)) + 1))


type _Record = Inventory | Relations | Ties | Associations | Examples | Lessons


def _save(record: _Record, parent: Path) -> None:
    folder = parent / type(record).__name__
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in vars(record).items():
        if isinstance(value, pl.DataFrame):
            value.write_ipc(folder / f"{name}.arrow")
        elif isinstance(value, csr_array):
            save_matrix(folder, name, value)
        else:
            save_array(folder, name, value)


def _load[R: _Record](kind: type[R], parent: Path) -> R:
    folder = parent / kind.__name__
    values: dict[str, Any] = {}
    for field in fields(kind):
        if field.type is pl.DataFrame:
            values[field.name] = read_table(folder / f"{field.name}.arrow")
        else:
            values[field.name] = (load_matrix if field.type is csr_array else load_array)(folder, field.name)
    return kind(**values)
