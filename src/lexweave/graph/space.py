"""Every gloss and headword as a row of stems, with the weights and word vectors that compare them."""

from dataclasses import dataclass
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
    unit_rows,
    unit_vectors,
    with_values,
)
from lexweave.graph.products import without_hubs
from lexweave.graph.vectors import learn_vectors
from lexweave.languages.stemming import WORD, Stemmer, listed_stop_words
from lexweave.rdf.lexicon import Lexicon, read_table

MAX_VECTORS = 60_000
#: A lexicon with fewer senses than this learns no vectors.
MIN_SENSES = 200
#: In a language without a list, a stop word is one that stands in this share of the glosses, and in this many.
STOP_WORD_SHARE = 0.03
STOP_WORD_GLOSSES = 20


@dataclass(frozen=True)
class GlossSpace:
    """The stems of a lexicon. Those that have a vector come first, commonest first."""

    stemmer: Stemmer
    stems: pl.Series  # the stem of each column
    counts: csr_array  # senses by stems: how often each stands in the gloss
    headwords: csr_array  # entries by stems: those of the headword
    frequencies: Ints  # by stem: in how many glosses of the whole lexicon it stands
    idf: Floats  # by stem
    vectors: Floats  # unit rows for the first stems, then one row of zeros that stands for all the others

    @classmethod
    def fit(cls, lexicon: Lexicon, model: Path, work: Path) -> Self:
        """Learn stop words and word vectors, keep them in `model`, and write the space under `work`."""
        words = _split(lexicon.senses["gloss"])
        language = lexicon.gloss_language
        stemmer = Stemmer(language, listed_stop_words(language) or _frequent_words(words, lexicon.senses.height))
        glosses = _stem(words, stemmer)
        by_frequency = glosses.group_by("stem").len().sort("len", "stem", descending=[True, False])
        known = by_frequency["stem"].head(MAX_VECTORS).to_frame()
        stems, counts, headwords = _tabulate(lexicon, stemmer, known["stem"], glosses)

        defined = lexicon.senses.filter(pl.col("form") == "")
        single = without_hubs(headwords, 1)
        vectors: Floats = np.zeros((known.height, 1))
        if lexicon.senses.height >= MIN_SENSES:
            rows = counts[defined["id"].to_numpy()], single[defined["entry"].to_numpy()]
            vectors = learn_vectors(known["stem"].to_list(), *(part[:, : known.height] for part in rows))
        save_array(model, "word-vectors", vectors.astype(np.float16))
        save_array(model, "frequencies", [counts.shape[0], *np.bincount(counts.indices)[: known.height]])
        known.write_ipc(model / "stems.arrow")
        stemmer.save(model)
        return cls._write(stems, counts, headwords, model, work)

    @classmethod
    def reuse(cls, lexicon: Lexicon, model: Path, work: Path) -> Self:
        """Write the space of a changed lexicon under `work`, with the stop words and vectors in `model`."""
        stemmer = Stemmer.load(model)
        glosses = _stem(_split(lexicon.senses["gloss"]), stemmer)
        known = read_table(model / "stems.arrow")["stem"]
        return cls._write(*_tabulate(lexicon, stemmer, known, glosses), model, work)

    @classmethod
    def load(cls, work: Path) -> Self:
        """Map what `fit` or `reuse` wrote. If neither has run, fit on the lexicon in `work`, and keep no model."""
        folder = work / "space"
        if not folder.exists():
            return cls.fit(Lexicon.load(work / "lexicon"), work / "model", work)
        return cls(
            Stemmer.load(folder),
            read_table(folder / "stems.arrow")["stem"],
            load_matrix(folder, "counts"),
            load_matrix(folder, "headwords"),
            load_array(folder, "frequencies"),
            load_array(folder, "idf"),
            load_array(folder, "vectors"),
        )

    @staticmethod
    def is_kept(model: Path) -> bool:
        """Tell whether `fit` has left its model in a folder."""
        return (model / "stems.arrow").exists()

    @classmethod
    def of_model(cls, model: Path | None, language: str) -> Self:
        """Open a model without its lexicon, to encode other texts. A stem's idf is told from its rank.

        Where there is no model, the space has no stems.
        """
        stemmer, stems, vectors = Stemmer(language), pl.Series("stem", [], pl.String), np.zeros((0, 1), np.float32)
        if model and cls.is_kept(model):
            stemmer, stems = Stemmer.load(model), read_table(model / "stems.arrow")["stem"]
            vectors = load_array(model, "word-vectors").astype(np.float32)
        none, idf = count_matrix([], [], (0, len(stems))), np.log(np.arange(len(stems), dtype=np.float32) + 25)
        return cls(
            stemmer, stems, none, none, np.zeros(len(stems), dtype=np.int64), idf, np.pad(vectors, ((0, 1), (0, 0)))
        )

    @classmethod
    def _write(cls, stems: pl.Series, counts: csr_array, headwords: csr_array, model: Path, work: Path) -> Self:
        folder = work / "space"
        save_matrix(folder, "counts", counts)
        save_matrix(folder, "headwords", headwords)
        tallies = np.concatenate([[counts.shape[0]], np.bincount(counts.indices, minlength=len(stems))])
        if (model / "frequencies.npy").exists():  # `counts` may be of a part of the lexicon; format 1 kept none
            whole = load_array(model, "frequencies")
            tallies[: len(whole)] = np.maximum(tallies[: len(whole)], whole)
        save_array(folder, "frequencies", tallies[1:])
        save_array(folder, "idf", np.log((tallies[0] + 2) / (tallies[1:] + 1)).astype(np.float32))
        save_array(folder, "vectors", np.pad(load_array(model, "word-vectors").astype(np.float32), ((0, 1), (0, 0))))
        stems.to_frame().write_ipc(folder / "stems.arrow")
        Stemmer.load(model).save(folder)
        return cls.load(work)

    def encode(self, texts: pl.Series) -> csr_array:
        """Count the stems of other texts, such as hints. Stems that the lexicon lacks are left out."""
        return _count(_stem(_split(texts), self.stemmer), self.stems, len(texts))

    def weigh(self, counts: csr_array) -> csr_array:
        """Turn rows of stems into unit rows of their idf, whose dot products are cosines."""
        return unit_rows(with_values(counts, self.idf[counts.indices]))

    def embed(self, counts: csr_array) -> Floats:
        """Give the idf-weighted sum of each row's word vectors, at length 1, or zeros if it has none."""
        return unit_vectors(self.add_vectors(with_values(counts, self.idf[counts.indices])))

    def add_vectors(self, weights: csr_array) -> Floats:
        """Give the weighted sum of each row's word vectors."""
        cells = weights.data, self._vector_rows(weights.indices), weights.indptr
        return csr_array(cells, shape=(weights.shape[0], len(self.vectors))) @ self.vectors

    def gloss_vectors(self, senses: Ints) -> Floats:
        """Embed the glosses of some senses. A row takes 1 kB, so ask for a block at a time."""
        return self.embed(self.counts[senses])

    def word_vectors(self, stems: Ints) -> Floats:
        """Give the vectors of some columns: zeros for a stem that has none."""
        return self.vectors[self._vector_rows(stems)]

    def _vector_rows(self, stems: Ints) -> Ints:
        return np.minimum(stems, len(self.vectors) - 1)


def _split(texts: pl.Series) -> pl.DataFrame:
    words = pl.DataFrame({"word": texts.str.to_lowercase().str.extract_all(WORD)})
    return words.with_row_index("row").explode("word").drop_nulls()


def _frequent_words(words: pl.DataFrame, glosses: int) -> list[str]:
    frequencies = words.unique().group_by("word").len()
    return frequencies.filter(pl.col("len") >= max(STOP_WORD_GLOSSES, STOP_WORD_SHARE * glosses))["word"].to_list()


def _stem(words: pl.DataFrame, stemmer: Stemmer) -> pl.DataFrame:
    """Stem each distinct word once."""
    distinct = [word for word in words["word"].unique().to_list() if word not in stemmer.stop_words]
    stems = pl.DataFrame(
        {"word": distinct, "stem": stemmer.stem_words(distinct)}, schema={"word": pl.String, "stem": pl.String}
    )
    return words.join(stems, on="word").select("row", "stem")


def _tabulate(
    lexicon: Lexicon, stemmer: Stemmer, known: pl.Series, glosses: pl.DataFrame
) -> tuple[pl.Series, csr_array, csr_array]:
    """Give the columns, which start with the `known` stems, and the matrices of glosses and of headwords."""
    headwords = _stem(_split(lexicon.entries["word"]), stemmer)
    tags = pl.concat([lexicon.senses[column].explode().unique() for column in ("labels", "ids")])  # hints name them
    found = pl.concat([glosses["stem"].unique(), headwords["stem"], _stem(_split(tags), stemmer)["stem"]])
    stems = pl.concat([known, found.unique().sort()]).unique(maintain_order=True)
    return stems, _count(glosses, stems, lexicon.senses.height), _count(headwords, stems, lexicon.entries.height)


def _count(occurrences: pl.DataFrame, stems: pl.Series, rows: int) -> csr_array:
    cells = occurrences.join(stems.to_frame().with_row_index("column"), on="stem")
    return count_matrix(cells["row"].to_numpy(), cells["column"].to_numpy(), (rows, len(stems)))
