"""What is known of each sense that defines a word, as arrays and matrices with a row for each."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, Mapped, cell_rows, spans, unit_rows, with_values
from lexweave.graph.products import incidence, keep_cells, pair_products
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words, dense_ids
from lexweave.languages.grammar import grammar_of
from lexweave.languages.registers import Register, registers_of
from lexweave.synonyms.defining_words import Definers
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.offence import highest, offence_given, offence_taken
from lexweave.synonyms.packed_vectors import embed

_SELDOM = {Register.DATED, Register.RARE, Register.REGIONAL, Register.NONSTANDARD}
_MAX_SENSES = 40  # among which a table's is sought


@dataclass(frozen=True)
class SenseFacts(Mapped):
    """Senses that only point at a lemma have no row."""

    ids: Ints
    owners: Ints  # the word of each
    stems: csr_array  # weighted, at length 1
    vectors: Ints
    whole: csr_array  # the matrices of `Definers`
    listed: csr_array
    heads: csr_array
    phrases: csr_array
    translations: csr_array  # weighted, at length 1; without the foreign words that no other word has
    languages: csr_array  # that it is translated into
    guessed: Bools  # it has a table only because it is the first of several senses
    labels: csr_array  # and topics, weighted, at length 1
    negated: Bools
    female: Bools
    seldom: Bools  # dated, rare or regional
    offence_given: Ints
    offence_taken: Ints
    # By word.
    starts: Ints  # where its rows start; one more gives the end
    headwords: csr_array  # weighted stems, at length 1
    word_offence: Ints  # what it gives in whichever sense
    # By column of `translations`.
    foreign_language: Ints
    # By stem.
    rarity: Floats  # from 0 to 1

    @classmethod
    def gather(cls, words: Words, space: GlossSpace, forms: Forms) -> Self:
        """Read the senses and their translation tables."""
        ids = np.flatnonzero(forms.defining).astype(np.int32)
        senses, owners, language = words.lexicon.senses, words.of_sense[ids], words.lexicon.gloss_language
        starts = np.concatenate([[0], np.cumsum(np.bincount(owners, minlength=len(words)))])
        glosses, stems = senses["gloss"].gather(ids), space.weigh(space.counts[ids])
        found = Definers.of(glosses, owners, words)
        table_senses, guessed = _table_senses(words, space, ids, stems)
        translations, languages, foreign_language = _translations(words, table_senses, owners)
        given, word_offence = offence_given(words, forms)
        opening = glosses.str.head(40).str.to_lowercase()
        denial = rf"(?:^| )(?:{grammar_of(language).negation}) "
        return cls(
            ids=ids,
            owners=owners,
            stems=stems,
            vectors=embed(stems, space),
            whole=found.whole,
            listed=found.listed,
            heads=found.heads,
            phrases=found.phrases,
            translations=translations,
            languages=languages,
            guessed=guessed,
            labels=_labels(senses)[ids],
            negated=opening.str.contains(denial).to_numpy(),
            female=opening.str.contains(f"^(?:{grammar_of(language).female})").to_numpy(),
            seldom=highest(senses["labels"], lambda label: bool(registers_of([label], language) & _SELDOM))[ids] > 0,
            offence_given=given[ids],
            offence_taken=offence_taken(words)[ids],
            starts=starts,
            headwords=space.weigh(space.headwords[words.table["entry"].to_numpy()]),
            word_offence=word_offence,
            foreign_language=foreign_language,
            rarity=space.idf / space.idf.max(initial=1),
        )

    def pooled(self, matrix: csr_array, weights: Floats | Bools | float = 1.0) -> csr_array:
        """Add up the rows of each word's senses."""
        rows = len(self.ids)
        values = np.broadcast_to(weights, rows).astype(np.float32)
        pool = csr_array(
            (values, np.arange(rows, dtype=np.int32), self.starts.astype(np.int32)), (len(self.starts) - 1, rows)
        )
        pooled: csr_array = pool @ matrix
        pooled.sort_indices()
        return pooled


def by_rarity(matrix: csr_array) -> csr_array:
    """Weigh the columns by how few rows have them, and scale the rows to length 1."""
    counts = np.bincount(matrix.indices, minlength=matrix.shape[1])
    return unit_rows(with_values(matrix, (1 / np.log(2.0 + counts) ** 0.5)[matrix.indices]))


def _table_senses(words: Words, space: GlossSpace, ids: Ints, stems: csr_array) -> tuple[Ints, Bools]:
    """Give each table the row of the sense that it names or that is most like its heading, or -1. Mark guesses."""
    tables, senses = words.lexicon.tables, words.lexicon.senses
    entries, asking = senses["entry"].to_numpy()[ids], tables["entry"].to_numpy()
    starts = np.searchsorted(entries, asking)
    counts = (np.searchsorted(entries, asking, "right") - starts).clip(max=_MAX_SENSES)
    chosen, open_ = np.where(counts > 0, starts, -1), np.flatnonzero(counts > 1)
    places, rows = spans(starts[open_], counts[open_])
    headings = space.weigh(space.encode(tables["gloss"].gather(open_)))
    numbers = tables["numbers"].gather(open_).list.first().gather(places)
    named = numbers.eq_missing(senses["number"].gather(ids[rows])).to_numpy()
    scores: Floats = pair_products(headings, stems, places, rows) + 2 * named
    best: Ints = np.lexsort((-scores, places))[np.searchsorted(places, np.arange(len(open_)))]
    winners: Ints = rows[best]
    matched: Bools = scores[best] > 0  # named, since mypy takes many minutes over these indexes when they are nested
    sure: Ints = winners[matched]
    chosen[open_], guessed = winners, np.zeros(len(ids), dtype=bool)
    guessed[winners] = True
    guessed[sure] = False
    return chosen, guessed


def _translations(words: Words, table_senses: Ints, owners: Ints) -> tuple[csr_array, csr_array, Ints]:
    """Link senses to foreign words, whatever their case and stress marks, and to their languages."""
    spelled = pl.col("word").str.to_lowercase().str.replace_all("\u0301", "", literal=True).hash()
    table = words.lexicon.scan("translations").select("table", pl.col("language").hash(), spelled).collect()
    rows = table_senses[table["table"].to_numpy()]
    table, rows = table.filter(rows >= 0), rows[rows >= 0]
    languages = (table["language"].rank("dense") - 1).to_numpy()
    keys = table["word"].to_numpy() ^ table["language"].to_numpy() * np.uint64(31) + words.pos[owners[rows]].astype(
        np.uint64
    )
    columns = np.unique(keys, return_inverse=True)[1]
    language_of = np.zeros(columns.max(initial=0) + 1, dtype=np.int32)
    language_of[columns] = languages
    foreign = incidence(rows, columns, (len(owners), len(language_of)))
    holders = incidence(owners[cell_rows(foreign)], foreign.indices, (len(words), len(language_of)))
    shared = np.bincount(holders.indices, minlength=len(language_of)) > 1
    spoken = incidence(rows, languages, (len(owners), languages.max(initial=0) + 1))
    return keep_cells(by_rarity(foreign), shared[foreign.indices]), spoken, language_of


def _labels(senses: pl.DataFrame) -> csr_array:
    cells = senses.select("id", label=pl.concat_list("labels", "topics")).explode("label").drop_nulls()
    columns = dense_ids(cells.select("label"))
    return by_rarity(incidence(cells["id"].to_numpy(), columns, (len(senses), columns.max(initial=0) + 1)))
