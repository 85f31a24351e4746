"""The features of a target sense, given a translation and the sense that it translates."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np
import polars as pl
from polars import col
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows, spans, unit_rows, unit_vectors, with_values
from lexweave.graph.products import degrees, incidence, pair_products, summed
from lexweave.languages.stemming import WORD
from lexweave.rdf.shelf import Shelved
from lexweave.senses.across.bridge import HEADWORD_WEIGHT, Bridge, is_own_language, profiles, weigher
from lexweave.senses.across.reach import Reach, attached_translations
from lexweave.senses.decisions import Decision
from lexweave.senses.inventory import Marks, label_marks
from lexweave.senses.pairwise import paired_dots
from lexweave.senses.ranking import UNSEEN, Feature, Features, Values, vector_doubt, vector_trust

HEADING_WEIGHT = 0.7  # beside a gloss of weight 1
COGNATE_LETTERS = 5


class Route(StrEnum):
    """How the glosses of two lexicons are compared. Each has its own weights."""

    ALIGNED = "translations, aligned"  # two editions, with enough translations for a common space
    WORD_BY_WORD = "translations, word by word"  # two editions, with fewer
    FOREIGN = "translations, foreign entries"  # the target's glosses are mostly translations themselves


_PROMINENCE = Decision.FIRST_SENSE
_COMMON = UNSEEN | {
    "stems in common": Feature(3, 2),
    "cosine": Feature(5, 3),
    "cognates": Feature(2, 2),
    "names the source": Feature(1, 1.5),
    "shared translations": Feature(3, 1.5),
    "translated back": Feature(1.5, 1),
    "uses its own word": Feature(0, 0.7, _PROMINENCE),
    "place": Feature(-0.5, 0.5, _PROMINENCE),
    "both first": Feature(0.5, 0.5, _PROMINENCE),
    "translated": Feature(0.1, 0.2, _PROMINENCE),
    "disused": Feature(-0.5, 0.5, _PROMINENCE),
    "form of another word": Feature(-1.5, 0.5, _PROMINENCE),
}
FEATURES: dict[Route, Features] = {
    Route.ALIGNED: _COMMON | {"aligned cosine": Feature(7, 3)},
    Route.WORD_BY_WORD: _COMMON,
    Route.FOREIGN: _COMMON | {"shared labels": Feature(1, 1)},
}


@dataclass(frozen=True)
class Comparison:
    """Compares the senses of one lexicon with those of some targets that share a bridge."""

    source: Shelved
    targets: Sequence[Shelved]
    reach: Reach
    bridge: Bridge

    @property
    def route(self) -> Route:
        """How the glosses are compared."""
        if not is_own_language(self.targets[0]):
            return Route.FOREIGN
        return Route.WORD_BY_WORD if self.bridge.projections is None else Route.ALIGNED

    def measure(self, translations: pl.DataFrame) -> tuple[Ints, Ints, Values]:
        """Pair some rows of the reach with their targets. Give each pair's row, its target, and the features."""
        row, target = spans(translations["first"].to_numpy(), translations["count"].to_numpy())
        runs = translations.select(pl.struct("source", "table").rle_id()).to_series()
        units, unit = translations.filter(runs.is_first_distinct()), runs.to_numpy()[row]
        distinct, rival = np.unique(target, return_inverse=True)
        ours = self.reach.sources[units["source"]].with_columns(units["table", "heading"])
        theirs = self.reach.targets[distinct]
        place = target - translations["first"].to_numpy()[row]
        circular = pl.lit(_spaced(theirs["gloss"])).str.contains(pl.lit(_spaced(theirs["word"])), literal=True)
        values = {
            **self._likeness(ours, theirs, unit, rival),
            **self._shared_translations(ours, theirs, unit, rival),
            "names the source": self._naming(ours, theirs, unit, rival),
            "uses its own word": pl.select(circular).to_series().to_numpy()[rival],
            "cognates": _cosines(_beginnings(ours["gloss"]), _beginnings(theirs["gloss"]), unit, rival),
            "place": np.log1p(place),
            "both first": (place == 0) & (ours["place"].to_numpy()[unit] == 0),
            "disused": label_marks(theirs["labels"], self.targets[0].gloss_language)[rival] & Marks.DISUSED,
            "form of another word": (theirs["form"] != "").to_numpy()[rival],
        }
        if self.route is Route.FOREIGN:
            values["shared labels"] = _cosines(ours["labels"], theirs["labels"], unit, rival)
        return row, target, values

    def _likeness(self, ours: pl.DataFrame, theirs: pl.DataFrame, unit: Ints, rival: Ints) -> dict[str, Floats]:
        bridge, space, weigh = self.bridge, self.bridge.ours, weigher(self.bridge.ours)
        source = unit_rows(summed(profiles(weigh, ours), HEADING_WEIGHT * weigh(ours["heading"])))
        named = unit_rows(summed(source, HEADWORD_WEIGHT * weigh(ours["word"])))
        target, trust = profiles(bridge.in_our_stems, theirs), vector_trust(space.vectors)
        cosine = paired_dots(
            unit_vectors(space.add_vectors(named)), unit, unit_vectors(space.add_vectors(target)), rival
        )
        values = {
            "stems in common": np.sqrt(pair_products(source, target, unit, rival)),
            "cosine": trust * cosine + (0 if trust == 1 else (1 - trust) * pair_products(named, target, unit, rival)),
            "likeness that no vectors show": vector_doubt(space.vectors, len(unit)),
        }
        if bridge.projections is not None:
            common = bridge.common_vectors(profiles(weigher(bridge.theirs), theirs), 1)
            values["aligned cosine"] = paired_dots(bridge.common_vectors(source, 0), unit, common, rival)
        return values

    def _naming(self, ours: pl.DataFrame, theirs: pl.DataFrame, unit: Ints, rival: Ints) -> Floats:
        """Tell whether the target's gloss holds every word of the source's headword, or of one of its translations."""
        names = ours.select(unit=pl.int_range(pl.len()), name="word")
        if (language := self.targets[0].gloss_language.lower()) != self.source.language.lower():
            tables = ours.select("table", unit=pl.int_range(pl.len()))
            names = tables.join(self._translations_into(language), on="table").select("unit", name="word")
        pairs = pl.DataFrame({"unit": unit, "gloss": _spaced(theirs["gloss"]).gather(rival)}).with_row_index("pair")
        pairs = pairs.cast({"unit": pl.Int64}).join(names.with_columns(_spaced(names["name"])), on="unit")
        own = _spaced(theirs["word"]).gather(rival).gather(pairs["pair"])  # a gloss that uses its own word says nothing
        circular = (col("name") == own) & is_own_language(self.targets[0])
        found = pairs.filter(col("gloss").str.contains(col("name"), literal=True), col("name") != "  ", ~circular)
        return np.bincount(found["pair"].to_numpy(), minlength=len(unit)).clip(max=1).astype(np.float32)

    def _shared_translations(self, ours: pl.DataFrame, theirs: pl.DataFrame, unit: Ints, rival: Ints) -> Values:
        """Compare the translations of both senses, and look for the source's word among the target's."""
        if not len(self._target_translations):
            return dict.fromkeys(("shared translations", "translated back", "translated"), np.zeros(len(unit)))
        listed = ours.with_row_index("n").select("table", row="n").join(self._source_translations, on="table")
        own = ours.with_row_index("n").select(row="n", key=_key(pl.lit(self.source.language.lower())))
        back = theirs.with_row_index("n").select("id", row="n").join(self._target_translations, on="id")
        keys = back["key"].unique().sort()
        left, named, right = (
            incidence(found["row"], keys.search_sorted(found["key"]), (height, len(keys)))
            for frame, height in ((listed, len(ours)), (own, len(ours)), (back, len(theirs)))
            for found in [frame.filter(col("key").is_in(keys.implode()))]
        )
        sizes = np.bincount(listed["row"].to_numpy(), minlength=len(ours))[unit], degrees(right)[rival]
        cosine = pair_products(left, right, unit, rival) / np.sqrt((sizes[0] + 1) * (sizes[1] + 1))
        return {
            "shared translations": np.sqrt(cosine),
            "translated back": pair_products(named, right, unit, rival),
            "translated": np.log1p(sizes[1]),
        }

    def _translations_into(self, language: str) -> pl.DataFrame:
        return self._source_translations.filter(col("language") == language).select("table", "word")

    @cached_property
    def _source_translations(self) -> pl.DataFrame:
        translations = self.source.lexicon().scan("translations")
        if not len(self._target_translations):
            translations = translations.filter(col("language") == self.targets[0].gloss_language.lower())
        wanted = col("table").is_in(self.reach.translations["table"].unique().implode())
        return translations.filter(wanted).select("table", "language", "word", key=_key(col("language"))).collect()

    @cached_property
    def _target_translations(self) -> pl.DataFrame:
        """Only an edition's own lexicon has translations."""
        if not is_own_language(self.targets[0]):
            return pl.DataFrame()
        wanted = col("entry").is_in(self.reach.targets["entry"].unique().implode())
        return attached_translations(self.targets[0], wanted).select(id="sense", key=_key(col("language")))


def _key(language: pl.Expr) -> pl.Expr:
    return (language + " " + col("word")).hash()


def _spaced(texts: pl.Series) -> pl.Series:
    """Write the words of each text with one space around each, so that whole words can be searched for."""
    return (" " + texts.str.to_lowercase().str.extract_all(WORD).list.join(" ") + " ").alias(texts.name)


def _beginnings(glosses: pl.Series) -> pl.Series:
    """Give the first letters of the longer words, without accents, and the numbers: languages share many."""
    plain = glosses.str.to_lowercase().str.normalize("NFD").str.replace_all(r"\p{Mn}", "")
    words = plain.str.extract_all(rf"\w{{{COGNATE_LETTERS},}}|\d\d+")
    return words.list.eval(pl.element().str.head(COGNATE_LETTERS))


def _cosines(left: pl.Series, right: pl.Series, rows: Ints, columns: Ints) -> Floats:
    """Compare lists of texts as sets. Each counts as one item longer, so that one shared item is no proof."""
    lists = pl.concat([left.alias("item"), right.alias("item")])
    items = lists.to_frame().with_row_index().explode("item").drop_nulls()
    codes = items["item"].rank("dense").to_numpy()
    sets = incidence(items["index"].to_numpy(), codes, (len(lists), int(codes.max(initial=0)) + 1))
    sets = csr_array(with_values(sets, 1 / np.sqrt(degrees(sets) + 1)[cell_rows(sets)]))
    return pair_products(sets, sets, rows, columns + len(left))
