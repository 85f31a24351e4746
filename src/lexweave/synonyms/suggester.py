"""The two halves of a run: prepare the matrices once, then suggest for any block of entries in any process."""

from collections.abc import Sequence, Set
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, cell_rows, load_array, load_matrix, save_array, save_matrix
from lexweave.graph.bipartite import bipartite_graph
from lexweave.graph.products import as_pairs, cells_at, degrees, incidence, keep_cells, pair_products, transposed
from lexweave.graph.space import GlossSpace
from lexweave.graph.walks import Similarity, similarity
from lexweave.graph.words import Words
from lexweave.rdf.shelf import Shelved
from lexweave.settings import Settings, SynonymMethod
from lexweave.synonyms.exclusions import Rejection, barred_pairs, known_pairs
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.network import shipped_model
from lexweave.synonyms.proposals import Index
from lexweave.synonyms.ranker import DISPLAY_FLOOR, PUBLICATION_FLOOR, Ranker
from lexweave.synonyms.sense_facts import SenseFacts
from lexweave.synonyms.sense_pairs import match_senses
from lexweave.synonyms.top_ranks import ranked
from lexweave.synonyms.translations import Translator

_WORDS_AT_ONCE = 10_000
_VARIANT_SHARE = 0.45  # under the default floor, because editors list synonyms at the standard spelling


def prepare(
    words: Words,
    space: GlossSpace,
    settings: Settings,
    work: Path,
    *,
    rejected: Set[Rejection] = frozenset(),
    others: Sequence[Shelved] = (),
    offered: csr_array | None = None,
) -> None:
    """Write under `work` what a `Suggester` needs."""
    folder, forms = work / "synonyms", Forms.of(words)
    words.save_outline(folder)
    if settings.synonyms is SynonymMethod.RANKED:
        barred, standard = barred_pairs(words, forms, rejected), forms.standard
        Index.build(Knowledge.gather(words, space, forms, others, folder)).save(folder)
    else:
        barred, standard = known_pairs(words, rejected), np.arange(len(words))
        SenseFacts.gather(words, space, forms).save(folder)
        similarity(bipartite_graph(settings.graph, words, space), settings.measure, settings.steps).save(folder)
    offered = incidence([], [], barred.shape) if offered is None else offered
    save_matrix(folder, "offered", keep_cells(offered, cells_at(barred, cell_rows(offered), offered.indices) == 0))
    save_matrix(folder, "barred", barred)
    save_array(folder, "standard", standard)
    if settings.suggest_translations:
        Translator.of(words, forms).save(folder / "translations")


def display_floor(settings: Settings) -> float:
    """Give the confidence below which candidates are not shown to people. The paper's own method shows all."""
    return DISPLAY_FLOOR if settings.synonyms is SynonymMethod.RANKED else 0.0


def publication_floor(settings: Settings) -> float:
    """Give the confidence below which our own candidates are not published."""
    default = PUBLICATION_FLOOR if settings.synonyms is SynonymMethod.RANKED else 0.0
    return default if settings.min_confidence is None else settings.min_confidence


class Suggester:
    """Candidates from a prepared folder. A word's list does not depend on which others are asked for."""

    def __init__(self, work: Path, settings: Settings) -> None:
        self._folder, self._settings = work / "synonyms", settings
        self._words, self._senses = Words.load_outline(self._folder), SenseFacts.load(self._folder)
        self._barred, self._offered = (load_matrix(self._folder, name) for name in ("barred", "offered"))

    def suggest(self, entries: Ints) -> pl.DataFrame:
        """List `source` and `target` entries, their senses, `rank`, `confidence`, `evidence` and `offered`."""
        lists = self.lists(np.unique(self._words.of_entry[entries]))
        source, sense = self._placed(lists["source"], lists["own"])
        target, target_sense = self._placed(lists["target"], lists["other"])
        ends = {"source": source, "target": target, "sense": sense, "target_sense": target_sense}
        return lists.with_columns(**ends).select(*ends, "rank", "confidence", "evidence", "offered")

    def lists(self, sources: Ints) -> pl.DataFrame:
        """List `source` and `target` words, `rank` and `confidence`. What is offered needs no place in the top."""
        score = self._ranked if self._settings.synonyms is SynonymMethod.RANKED else self._walked
        pairs = pl.concat(map(score, np.array_split(sources, len(sources) // _WORDS_AT_ONCE + 1)))
        offered, confidence = pl.col("offered"), pl.col("confidence")
        pairs = pairs.with_columns(offered=_marked(self._offered, pairs)).filter(~pl.col("offends"))
        floor = pl.when(offered).then(self._settings.min_confidence or 0).otherwise(publication_floor(self._settings))
        listed = ranked(pairs.filter(confidence >= floor))
        return ranked(listed.filter(offered | (pl.col("rank") <= self._settings.top)))

    def translations(self, entries: Ints) -> pl.DataFrame:
        """List `source` entry, `language`, `word`, `rank` and `confidence`, if the settings asked for them."""
        translator = Translator.load(self._folder / "translations")
        lists = translator.lists(np.unique(self._words.of_entry[entries]), self._settings.top)
        return lists.with_columns(source=self._words.table["entry"].gather(lists["source"]))

    def _ranked(self, sources: Ints) -> pl.DataFrame:
        known, floor = Knowledge.load(self._words, self._folder), publication_floor(self._settings)
        standards = load_array(self._folder, "standard")[sources] if floor < _VARIANT_SHARE else sources
        asked = np.unique(standards[known.evidence.usable[standards]])
        if not len(asked):
            return self._matched(as_pairs(self._offered[asked], asked))
        ranker = Ranker(known, Index.load(self._folder), shipped_model())
        scored = ranker.score(asked, self._barred[asked], self._offered[asked], self._settings.top, floor)
        own = scored.filter(pl.col("source").is_in(sources))
        variants = pl.DataFrame({"variant": sources, "source": standards}).cast(pl.Int32).filter(sources != standards)
        lent = scored.filter(self._senses.offence_taken[scored["own"].to_numpy()] == 0).join(variants, on="source")
        lent = lent.with_columns(pl.col("confidence") * _VARIANT_SHARE, source="variant", own=pl.lit(-1, pl.Int64))
        return pl.concat([own, lent.filter(~_marked(self._barred, lent)).drop("variant")])

    def _walked(self, sources: Ints) -> pl.DataFrame:
        walk, offered = Similarity.load(self._folder), self._offered[sources]
        pairs = as_pairs(walk.best(sources, self._settings.top, self._barred[sources] + offered), sources)
        if degrees(offered).any():
            chances = pair_products(walk.left, transposed(walk.right), sources[cell_rows(offered)], offered.indices)
            pairs = pl.concat([pairs, as_pairs(offered, sources).with_columns(confidence=chances.astype(np.float64))])
        return self._matched(pairs)

    def _matched(self, pairs: pl.DataFrame) -> pl.DataFrame:
        match = match_senses(pairs["source"].to_numpy(), pairs["target"].to_numpy(), self._senses)
        columns = {name: pl.Series(values) for name, values in match._asdict().items()}
        return pairs.with_columns(**columns, evidence=pl.lit("")).select(
            "source", "target", *columns, "confidence", "evidence"
        )

    def _placed(self, words: pl.Series, rows: pl.Series) -> tuple[pl.Series, pl.Series]:
        """Give the entry of each word that holds its matching sense, and that sense if the entry has several."""
        owners = self._words.lexicon.senses["entry"]
        senses = pl.Series(self._senses.ids, dtype=pl.Int32).gather(rows.set(rows < 0, None))
        entries = owners.gather(senses).fill_null(self._words.table["entry"].gather(words))
        return entries, senses.set(
            owners.search_sorted(entries, "right") - owners.search_sorted(entries, "left") < 2, None
        )


def _marked(matrix: csr_array, pairs: pl.DataFrame) -> pl.Series:
    return pl.Series(cells_at(matrix, pairs["source"].to_numpy(), pairs["target"].to_numpy()) > 0)
