"""Which sense an editor's short description means: a sense hint, or the heading of a translation table."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from polars import col
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows, spans
from lexweave.graph.products import batches, cells_at, incidence, keep_cells, keep_rows, pair_products, summed
from lexweave.graph.space import GlossSpace
from lexweave.languages.facts import facts_of
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.inventory import MAX_SENSES, Inventory, listed, name_matrix
from lexweave.senses.pairwise import paired_dots, shares_found
from lexweave.senses.ranking import Feature, Values, vector_trust

BATCH = 40_000
OPENING_WORDS = 3  # of a gloss: they tell what kind of thing is meant

#: How a description compares with a sense. The means give a rough score of 15 to one that repeats a gloss.
DESCRIPTION_FEATURES = {
    "description found": Feature(5, 2),  # the share of it that stands in the gloss, the labels or the sense ids
    "description overlap": Feature(3, 2),
    "description cosine": Feature(5, 3),
    "description like the opening": Feature(3, 3),
    "description in the parent": Feature(2, 1.5),
    "description listed": Feature(3, 2),  # as a synonym or hypernym of the sense
}


@dataclass(frozen=True)
class Fits:
    """Each description against each sense that it could mean."""

    rough: csr_array  # descriptions by senses, with a stored cell even where the score is 0
    values: Values  # of `DESCRIPTION_FEATURES`, for each of those cells


class Matcher:
    """Compares descriptions with senses."""

    def __init__(self, lexicon: Lexicon, space: GlossSpace, inventory: Inventory) -> None:
        self._lexicon, self._space, self._inventory = lexicon, space, inventory
        tags = pl.concat([listed(lexicon, "labels"), listed(lexicon, "ids")])
        self._tags = self._stems_of(tags["id"], tags["name"])

    def fits(self, descriptions: pl.DataFrame) -> Fits:
        """Compare each `text` with the `count` senses from `first`, which are whole entries."""
        counts = descriptions["count"].to_numpy().clip(max=MAX_SENSES)
        rows, senses = spans(descriptions["first"].to_numpy(), counts)
        values = {name: np.zeros(len(rows), dtype=np.float32) for name in DESCRIPTION_FEATURES}
        if len(cells := np.flatnonzero((descriptions["text"] != "").to_numpy()[rows])):
            texts, involved = self._space.encode(descriptions["text"]), np.unique(senses[cells])
            stems = self._stems(involved)
            for batch in batches(np.ones(len(cells), dtype=np.int32), BATCH):
                part = cells[batch]
                for name, found in self._compare(texts, rows[part], stems, np.searchsorted(involved, senses[part])):
                    values[name][part] = found
        rough = np.sum([np.float32(feature.mean) * values[name] for name, feature in DESCRIPTION_FEATURES.items()], 0)
        shape = len(counts), self._lexicon.senses.height
        return Fits(csr_array((rough, senses, np.append(0, np.cumsum(counts))), shape=shape), values)

    def _stems(self, senses: Ints) -> list[csr_array]:
        """Give the stems of some senses, of their openings, of their parents, and of the words that they list."""
        space, parents = self._space, self._inventory.parent[senses]
        glosses = self._lexicon.senses["gloss"].gather(senses)
        openings = space.encode(glosses.str.extract(rf"^(?:\S+\s*){{1,{OPENING_WORDS}}}", 0).fill_null(""))
        own = summed(space.counts[senses], self._tags[senses])
        if pointers := facts_of(self._lexicon.gloss_language).get("senses", {}).get("demonstratives"):
            # "The meat of this bird" is no bird, but says that the sense before it is one.
            named = space.encode(glosses.str.extract(rf"\s(?:{pointers}) (\w+)").fill_null(""))
            later, earlier = self._antecedents(senses)
            named = keep_rows(named, np.bincount(later, minlength=len(senses)) > 0)
            own = keep_cells(own, cells_at(named, cell_rows(own), own.indices) == 0)
            moved = incidence(earlier, later, (len(senses), len(senses))) @ named
            own, openings = summed(own, moved), summed(openings, moved)
        relations = self._lexicon.relations.filter(
            col("sense").is_in(pl.Series(senses, dtype=pl.Int32).implode()),
            col("kind").is_in([Kind.SYNONYM.value, Kind.HYPERNYM.value]),
        )
        words = self._stems_of(relations["sense"], relations["target"])[senses]
        return [own, openings, keep_rows(space.counts[parents.clip(min=0)], parents >= 0), words]

    def _antecedents(self, senses: Ints) -> tuple[Ints, Ints]:
        """Pair the place of each of some senses with that of the one before it at its level, or else of its parent."""
        inventory = self._inventory
        frame = pl.DataFrame({"sense": senses, "entry": inventory.entry[senses], "parent": inventory.parent[senses]})
        before = frame.select(col("sense").shift().over("entry", "parent").fill_null(col("parent"))).to_series()
        later = np.flatnonzero(np.isin(before.to_numpy(), senses))
        return later, np.searchsorted(senses, before.to_numpy()[later])

    def _stems_of(self, senses: pl.Series, names: pl.Series) -> csr_array:
        named, distinct = name_matrix(senses, names, self._lexicon.senses.height)
        return csr_array(named @ self._space.encode(distinct))

    def _compare(self, texts: csr_array, rows: Ints, stems: list[csr_array], senses: Ints) -> zip[tuple[str, Floats]]:
        space, trust = self._space, vector_trust(self._space.vectors)
        (rows, text), (senses, sense) = np.unique(rows, return_inverse=True), np.unique(senses, return_inverse=True)
        weights, vectors = space.weigh(texts[rows]), space.embed(texts[rows])
        own, openings, parents, words = (matrix[senses].sorted_indices() for matrix in stems)
        overlap = pair_products(weights, space.weigh(own), text, sense)
        cosines = [trust * paired_dots(vectors, text, space.embed(matrix), sense) for matrix in (own, openings)]
        if trust < 1:
            cosines[0] += (1 - trust) * overlap
            cosines[1] += (1 - trust) * pair_products(weights, space.weigh(openings), text, sense)
        found, in_parent, in_list = (shares_found(matrix, sense, weights, text) for matrix in (own, parents, words))
        values = found, overlap, *cosines, np.minimum(in_parent, 1 - found) * (found > 0), in_list
        return zip(DESCRIPTION_FEATURES, values, strict=True)
