"""What makes the glosses of two lexicons comparable: a dictionary of stems, and one space for their word vectors."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from polars import col
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, load_array, save_array, unit_rows, unit_vectors
from lexweave.graph.products import stochastic, summed
from lexweave.graph.space import GlossSpace
from lexweave.languages.stemming import WORD, Stemmer
from lexweave.rdf.lexicon import read_table
from lexweave.rdf.shelf import Shelved
from lexweave.senses.across.reach import Reach

PARENT_WEIGHT = 0.4  # beside a gloss of weight 1
HEADWORD_WEIGHT = 0.5
MAX_PHRASE_STEMS = 3  # of a word that still teaches the dictionary something
SHARES = 36  # of a translation: whole numbers add up alike in any order
MIN_COGNATE_LENGTH = 4  # of a stem that means the same in both languages if it is spelled the same
MIN_ALIGNED, MAX_ALIGNED = 2_000, 40_000  # pairs of senses to learn the common space from
RIDGE = 0.3  # times the mean variance


@dataclass(frozen=True)
class Bridge:
    """Reads the glosses of some targets, which share one gloss language, for one source."""

    ours: GlossSpace
    theirs: GlossSpace  # `ours`, where the glosses of both are in one language
    dictionary: pl.DataFrame | None = None  # the `count` of translations between the stems `theirs` and `ours`
    projections: tuple[Floats, Floats] | None = None  # from our vectors and from theirs; the last row is the offset

    @classmethod
    def between(cls, source: Shelved, target: Shelved, reach: Reach, *, saved: bool = False) -> Self:
        """Learn a bridge from the translations in both directions, or take the `saved` one if there is one.

        A foreign lexicon lends only its gloss language, so one bridge serves all of an edition's.
        """
        ours = GlossSpace.of_model(source.model, source.gloss_language)
        if not len(ours.stems):
            ours = _with_stems_of(reach, ours, targets_too=source.gloss_language == target.gloss_language)
        if source.gloss_language == target.gloss_language:
            return cls(ours, ours)
        folder, own = _folder(source, target), is_own_language(target)
        theirs = GlossSpace.of_model(target.model if own else None, target.gloss_language)
        if saved and folder.exists():
            sides = tuple(load_array(folder, path.stem) for path in sorted(folder.glob("*.npy")))
            dictionary = read_table(folder / "dictionary.arrow")
            return cls(ours, theirs, dictionary, (sides[0], sides[1]) if sides else None)
        pairs = [_word_pairs(source, target.gloss_language, "ours", "theirs")] if is_own_language(source) else []
        pairs += [_word_pairs(target, source.gloss_language, "theirs", "ours")] if own else []
        bridge = cls(ours, theirs, _dictionary(pairs, ours.stemmer, theirs.stemmer))
        return replace(bridge, projections=bridge._align(reach, Reach.of(target, [source]))) if own else bridge

    def save(self, source: Shelved, target: Shelved) -> None:
        """Keep what was learnt in the source's model, for a refresh, which sees only a few translations."""
        if self.dictionary is None or not GlossSpace.is_kept(source.model):
            return
        folder = _folder(source, target)
        folder.mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():  # an older generation may share it
            file.unlink()
        self.dictionary.write_ipc(folder / "dictionary.arrow", compression="lz4")
        for side, projection in enumerate(self.projections or ()):
            save_array(folder, f"projection-{side}", projection)

    def in_our_stems(self, texts: pl.Series) -> csr_array:
        """Translate texts in their gloss language stem by stem, and weigh the result."""
        if self.dictionary is None:
            return self.ours.weigh(self.ours.encode(texts))
        reader, translation = self._translation
        return unit_rows(csr_array(reader.encode(texts) @ translation))

    def common_vectors(self, weights: csr_array, side: int) -> Floats:
        """Put rows of our stems (side 0) or of theirs (side 1) into the common space, at length 1."""
        if self.projections is None:
            raise ValueError("The lexicons are not aligned.")
        vectors, projection = _vectors((self.ours, self.theirs)[side], weights), self.projections[side]
        return unit_vectors(vectors @ projection[:-1] - vectors.any(axis=1)[:, None] * projection[-1])

    @cached_property
    def _translation(self) -> tuple[GlossSpace, csr_array]:
        """Give a reader of every stem that can be translated, and the matrix from those to our weighted stems."""
        ours = self.ours.stems.to_frame("ours").with_row_index("column")
        alike = ours.filter(col("ours").str.len_chars() >= MIN_COGNATE_LENGTH).select("ours", theirs="ours", count=1.0)
        known = [alike] if self.dictionary is None else [self.dictionary, alike]
        cells = pl.concat(known, how="diagonal_relaxed").join(ours, on="ours")
        cells = cells.sort("theirs", "column", "count")
        stems, rows = cells["theirs"].unique(maintain_order=True), cells["theirs"].rle_id().to_numpy()
        columns, counts = cells["column"].to_numpy(), cells["count"].to_numpy()
        starts = np.searchsorted(rows, np.arange(len(stems) + 1))
        matrix = csr_array((counts.astype(np.float32), columns.astype(np.int64), starts), shape=(len(stems), len(ours)))
        matrix.sum_duplicates()
        matrix = stochastic(matrix)
        matrix.data = np.sqrt(matrix.data) * self.ours.idf[matrix.indices]
        return replace(self.theirs, stems=stems.alias("stem")), matrix

    def _align(self, there: Reach, back: Reach | None) -> tuple[Floats, Floats] | None:
        """Correlate the glosses at both ends of the translations whose target has one sense."""
        ends = [_unambiguous(there), *([_unambiguous(back)[::-1]] if back else [])]
        columns = "gloss", "parent_gloss", "labels", "word"
        ours, theirs = (pl.concat(end[side].select(columns) for end in ends) for side in (0, 1))
        if len(ours) < MIN_ALIGNED:
            return None
        step = len(ours) // MAX_ALIGNED + 1
        sides = (
            _vectors(space, profiles(weigher(space), senses.gather_every(step), HEADWORD_WEIGHT))
            for space, senses in ((self.ours, ours), (self.theirs, theirs))
        )
        return _canonical_projections(*sides)


def is_own_language(shelved: Shelved) -> bool:
    """Tell an edition's own lexicon, which defines its words, from a foreign one, which mostly translates them."""
    return shelved.language == shelved.gloss_language


def weigher(space: GlossSpace) -> Callable[[pl.Series], csr_array]:
    """Give the function that turns texts into unit rows of a space's stems."""
    return lambda texts: space.weigh(space.encode(texts))


def profiles(weigh: Callable[[pl.Series], csr_array], senses: pl.DataFrame, headword_weight: float = 0) -> csr_array:
    """Weigh the stems of each sense's gloss and labels, its parent's gloss, and perhaps its word."""
    parts = [
        weigh(senses["gloss"] + " " + senses["labels"].list.join(" ")),
        PARENT_WEIGHT * weigh(senses["parent_gloss"]),
    ]
    if headword_weight:
        parts.append(headword_weight * weigh(senses["word"]))
    return unit_rows(summed(*parts))


def _vectors(space: GlossSpace, weights: csr_array) -> Floats:
    return unit_vectors(space.add_vectors(weights))


def _with_stems_of(reach: Reach, space: GlossSpace, *, targets_too: bool) -> GlossSpace:
    """Give a lexicon without a model the stems of the texts that will be compared, all of one weight."""
    texts = [reach.translations["heading"]]
    for senses in (reach.sources, reach.targets)[: 1 + targets_too]:
        texts += [senses["gloss"], senses["parent_gloss"], senses["labels"].list.join(" "), senses["word"]]
    stems = _stems(pl.concat([text.alias("text") for text in texts]), space.stemmer)["stem"].unique().sort()
    return replace(space, stems=stems, idf=np.ones(len(stems), dtype=np.float32))


def _stems(texts: pl.Series, stemmer: Stemmer) -> pl.DataFrame:
    """Give each `stem` of each distinct `text`."""
    words = texts.unique().to_frame("text").with_columns(word=col("text").str.to_lowercase().str.extract_all(WORD))
    words = words.explode("word").drop_nulls().filter(~col("word").is_in(list(stemmer.stop_words)))
    distinct = words["word"].unique()
    stems = distinct.to_frame().with_columns(stem=pl.Series(stemmer.stem_words(distinct.to_list()), dtype=pl.String))
    return words.join(stems, on="word").drop("word")


def _folder(source: Shelved, target: Shelved) -> Path:
    return source.model / "bridges" / (target.gloss_language + ("" if is_own_language(target) else "-foreign"))


def _word_pairs(shelved: Shelved, language: str, headword: str, translation: str) -> pl.DataFrame:
    lexicon = shelved.lexicon()
    translations = lexicon.scan("translations").filter(col("language") == language.lower()).select("entry", "word")
    entries = lexicon.scan("entries").select(col("word").alias(headword), entry="id")
    return translations.rename({"word": translation}).join(entries, on="entry").select("ours", "theirs").collect()


def _dictionary(word_pairs: list[pl.DataFrame], ours: Stemmer, theirs: Stemmer) -> pl.DataFrame:
    """Share each translation out among the pairs of its stems."""
    pairs = pl.concat([pl.DataFrame(schema={"ours": pl.String, "theirs": pl.String}), *word_pairs])
    pairs = pairs.group_by("ours", "theirs").len()
    pairs = pairs.with_columns(count=SHARES * col("len").cast(pl.Int64))
    for side, stemmer in (("ours", ours), ("theirs", theirs)):
        stems = _stems(pairs[side], stemmer).with_columns(parts=pl.len().over("text"))
        pairs = pairs.join(stems.filter(col("parts") <= MAX_PHRASE_STEMS), left_on=side, right_on="text")
        pairs = pairs.with_columns(col("stem").alias(side), count=col("count") // col("parts")).drop("stem", "parts")
    return pairs.group_by("theirs", "ours").agg(col("count").sum() / SHARES).sort("theirs", "ours")


def _unambiguous(reach: Reach) -> tuple[pl.DataFrame, pl.DataFrame]:
    pairs = reach.translations.filter(col("count") == 1, ~col("other_pos"))
    return reach.sources[pairs["source"]], reach.targets[pairs["first"]]


def _canonical_projections(ours: Floats, theirs: Floats) -> tuple[Floats, Floats] | None:
    """Regularised canonical correlation analysis, with each direction scaled by its correlation."""
    means = ours.mean(axis=0), theirs.mean(axis=0)
    sides = ours - means[0], theirs - means[1]
    whitening = []
    for side in sides:
        variances, axes = np.linalg.eigh(side.T @ side / len(side))
        if not variances.any():
            return None
        whitening.append(axes / np.sqrt(variances + RIDGE * variances.mean()) @ axes.T)
    covariance = whitening[0] @ (sides[0].T @ sides[1] / len(ours)) @ whitening[1]
    left, correlations, right = np.linalg.svd(covariance, full_matrices=False)
    projections = whitening[0] @ left * correlations, whitening[1] @ right.T * correlations
    first, second = (np.vstack([matrix, mean @ matrix]) for matrix, mean in zip(projections, means, strict=True))
    return first, second
