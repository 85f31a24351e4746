"""All that the dictionary says for or against two words being synonyms, as matrices with a row for each word."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import (
    Bools,
    Floats,
    Ints,
    cell_rows,
    load_array,
    load_matrix,
    save_array,
    save_matrix,
    unit_rows,
    with_values,
)
from lexweave.graph.products import (
    degrees,
    identity,
    incidence,
    keep_cells,
    keep_rows,
    row_sums,
    strongest,
    summed,
    top_product,
    transposed,
    without_diagonal,
    without_hubs,
)
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words, dense_ids
from lexweave.languages.grammar import grammar_of
from lexweave.languages.registers import Register, registers_of
from lexweave.model import Kind
from lexweave.synonyms.defining_words import Definers
from lexweave.synonyms.derivation_bases import find_bases
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.packed_vectors import embed, in_context
from lexweave.synonyms.sense_pairs import sense_starts
from lexweave.synonyms.word_shapes import ENDING, affinities, kinds_of

#: A word keeps this many links of one kind, so that a word with thousands costs no more than an ordinary one.
MAX_LINKS = 80


@dataclass(frozen=True)
class Evidence:
    """Rows of a weighted matrix have length 1, so that their products are cosines."""

    # What a word is like.
    translations: csr_array  # weighted; without the foreign words that no other word has
    glosses: csr_array  # weighted stems
    headwords: csr_array  # weighted stems
    affixes: csr_array  # weighted beginnings and endings of its spelling
    languages: csr_array  # that it is translated into
    kinds: csr_array  # see `kinds_of`
    # The words that it is linked to.
    synonyms: csr_array
    antonyms: csr_array
    elsewhere: csr_array  # listed as synonyms on its page or theirs, but under another part of speech
    cotranslated: csr_array  # those whose translations are most like its own
    defined_as: csr_array  # the matrices of `Definers`
    listed: csr_array
    heads: csr_array
    definers: csr_array  # `defined_as` and `listed`, in both directions
    family: csr_array  # weighted; words of the same root in other parts of speech
    bases: csr_array  # the words that it is derived from
    near_bases: csr_array  # weighted; the words within two links of those
    # Vectors, as `meanings` makes them.
    gloss_vectors: Ints
    word_vectors: Ints
    synonym_contexts: Ints  # among its synonyms and definers
    translation_contexts: Ints  # among its cotranslated words and definers
    sense_vectors: Ints  # by defining sense: its gloss and headword
    # By word.
    sense_starts: Ints  # in `sense_vectors`
    ending: Ints
    usable: Bools
    spelling: Ints
    feminine: Bools
    negated: Floats  # the share of its glosses that deny something
    attested: Bools  # it has translations, or other words' glosses use it
    obscurity: Ints  # 1 if it has no translation and defines no word, and 1 more if every sense is labelled as dated
    prominence: Floats  # from 1 to about 2, as it has more senses, translations and uses
    translation_counts: Ints
    closest_translation: Floats  # the highest cosine with another word's translations
    # By column of `translations`.
    foreign_language: Ints
    foreign_degree: Ints
    # By pair of kinds.
    affinity: Floats

    @classmethod
    def gather(cls, words: Words, space: GlossSpace, forms: Forms) -> Self:
        """Derive the matrices from a lexicon."""
        foreign, foreign_language = _translations(words, forms)
        foreign_degree = np.bincount(foreign.indices, minlength=foreign.shape[1])
        translations = keep_cells(_by_rarity(foreign), foreign_degree[foreign.indices] > 1)
        closest = without_diagonal(top_product(translations, without_hubs(transposed(translations), 200), 11))
        languages = incidence(cell_rows(foreign), foreign_language[foreign.indices], (len(words), foreign.shape[1]))

        defining = forms.defining & forms.usable[words.of_sense]
        senses, owners = keep_rows(space.weigh(space.counts), defining), words.of_sense[defining]
        glosses = unit_rows(words.pool(senses))
        headwords = keep_rows(space.weigh(space.headwords[words.table["entry"].to_numpy()]), forms.usable)
        roots = with_values(keep_rows(headwords, degrees(headwords) == 1), 1)
        uses = roots @ np.bincount(glosses.indices, minlength=glosses.shape[1])
        sense_counts = np.bincount(words.of_sense[forms.defining], minlength=len(words))
        prominence = 1 + 0.12 * np.log1p(sense_counts) + 0.1 * np.log1p(degrees(languages)) + 0.05 * np.log1p(uses)

        found = Definers.of(words, forms)
        definers = _both_ways(found.whole.maximum(0.6 * found.listed))
        synonyms, cotranslated = _both_ways(words.related([Kind.SYNONYM])), _both_ways(closest)
        family = _family(words, space, glosses, roots)
        gloss_vectors, word_vectors = embed(glosses, space), embed(headwords, space)
        links = [0.6 * synonyms + definers + 0.3 * found.heads, 1.5 * cotranslated + definers]
        synonym_contexts, translation_contexts = in_context(gloss_vectors, word_vectors, links, family)
        kinds, bases = kinds_of(words, forms), find_bases(words, forms, glosses, headwords, gloss_vectors, prominence)
        elsewhere = _both_ways(_listed_elsewhere(words))
        near = summed(0.6 * synonyms, definers, 1.5 * cotranslated, 0.3 * found.heads, 0.5 * elsewhere)
        near = unit_rows(unit_rows(near) + 0.7 * identity(len(words)))
        return cls(
            translations=translations,
            glosses=glosses,
            headwords=headwords,
            affixes=_affixes(forms),
            languages=languages,
            kinds=kinds,
            synonyms=synonyms,
            antonyms=_both_ways(words.related([Kind.ANTONYM])),
            elsewhere=elsewhere,
            cotranslated=cotranslated,
            defined_as=found.whole,
            listed=found.listed,
            heads=found.heads,
            definers=definers,
            family=family,
            bases=bases,
            near_bases=unit_rows(top_product(top_product(bases, near, 15), strongest(near, 30), 24)),
            gloss_vectors=gloss_vectors,
            word_vectors=word_vectors,
            synonym_contexts=synonym_contexts,
            translation_contexts=translation_contexts,
            sense_vectors=embed(senses[defining] + 0.6 * headwords[owners], space),
            sense_starts=sense_starts(owners, len(words)),
            ending=dense_ids(forms.plain.str.tail(ENDING).to_frame()),
            usable=forms.usable,
            spelling=forms.spelling,
            feminine=forms.feminine,
            negated=_negations(words) / np.maximum(sense_counts, 1),
            attested=(degrees(languages) > 0) | (uses > 0),
            obscurity=_obscurity(words, forms, degrees(languages) > 0, found),
            prominence=prominence,
            translation_counts=degrees(foreign),
            closest_translation=row_sums(strongest(closest, 1)),
            foreign_language=foreign_language,
            foreign_degree=foreign_degree,
            affinity=affinities(kinds, keep_rows(summed(synonyms, definers, cotranslated), forms.usable), words.pos),
        )

    def neighbours(self, words: Ints | slice) -> csr_array:
        """Give the rows of some words in the sum of the three kinds of link."""
        return summed(0.6 * self.synonyms[words], self.definers[words], 1.5 * self.cotranslated[words])

    def save(self, folder: Path) -> None:
        """Write every matrix and array."""
        for field in fields(self):
            save = save_matrix if field.type is csr_array else save_array
            save(folder, field.name, getattr(self, field.name))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote."""
        loaders = {field.name: load_matrix if field.type is csr_array else load_array for field in fields(cls)}
        return cls(**{name: load(folder, name) for name, load in loaders.items()})  # type: ignore[arg-type]


def _both_ways(links: csr_array) -> csr_array:
    return strongest(csr_array(links.maximum(links.T)), MAX_LINKS)


def _by_rarity(matrix: csr_array) -> csr_array:
    counts = np.bincount(matrix.indices, minlength=matrix.shape[1])
    return unit_rows(with_values(matrix, np.log1p(matrix.shape[0] / np.maximum(counts, 1))[matrix.indices]))


def _translations(words: Words, forms: Forms) -> tuple[csr_array, Ints]:
    """Link words to foreign words, whatever their case and stress marks. Give each foreign word's language too."""
    table = words.lexicon.translations
    table = table.filter(forms.usable[words.of_entry[table["entry"].to_numpy()]])
    rows = words.of_entry[table["entry"].to_numpy()]
    spelled = table["word"].str.to_lowercase().str.replace_all("\u0301", "", literal=True)
    languages = dense_ids(table.select("language"))
    columns = dense_ids(pl.DataFrame({"word": spelled, "language": languages, "pos": words.pos[rows]}))
    language_of = np.zeros(columns.max(initial=0) + 1, dtype=np.int32)
    language_of[columns] = languages
    return incidence(rows, columns, (len(words), len(language_of))), language_of


def _affixes(forms: Forms) -> csr_array:
    rows = np.flatnonzero(forms.usable)
    plain = forms.plain.gather(rows)
    cuts = [plain.str.head(4), plain.str.head(6), plain.str.head(8), plain.str.tail(5), plain.str.tail(8)]
    columns = np.concatenate([dense_ids(cut.to_frame()) * len(cuts) + place for place, cut in enumerate(cuts)])
    return _by_rarity(incidence(np.tile(rows, len(cuts)), columns, (len(forms.usable), columns.max(initial=0) + 1)))


def _family(words: Words, space: GlossSpace, glosses: csr_array, roots: csr_array) -> csr_array:
    """Link "limpness" to the adjective "limp": by its own stem, or one in its glosses that begins like it."""
    beginning = dense_ids(space.stems.str.head(4).to_frame())
    own = np.full(len(words), -1)
    own[cell_rows(roots)] = beginning[roots.indices]
    kin = keep_cells(glosses, own[cell_rows(glosses)] == beginning[glosses.indices])
    family = top_product(with_values(roots + kin, 1), without_hubs(transposed(roots), 30), 12)
    return unit_rows(keep_cells(with_values(family, 1), words.pos[cell_rows(family)] != words.pos[family.indices]))


def _listed_elsewhere(words: Words) -> csr_array:
    relations = words.lexicon.relations.filter(pl.col("kind") == Kind.SYNONYM)
    listing = words.table[words.of_entry[relations["entry"].to_numpy()]]
    pairs = listing.select("word", listed_under="pos", target=relations["target"]).join(words.table, on="word")
    pairs = pairs.filter(pl.col("pos") != pl.col("listed_under"))
    return words.links(pairs["id"].to_numpy(), words.find(pairs["target"], pairs["pos"]))


def _obscurity(words: Words, forms: Forms, translated: Bools, found: Definers) -> Ints:
    defines = np.bincount((found.whole + found.listed + found.heads).indices, minlength=len(words)) > 0
    labels, seldom = words.lexicon.senses["labels"], {Register.DATED, Register.RARE}
    marks = [
        one
        for one in labels.explode().drop_nulls().unique()
        if registers_of([one], words.lexicon.gloss_language) & seldom
    ]
    dated = labels.list.eval(pl.element().is_in(marks)).list.any().to_numpy()
    current = np.bincount(words.of_sense[forms.defining & ~dated], minlength=len(words)) > 0
    obscurity: Ints = (~(translated | defines)).astype(np.int8) + ~current
    return obscurity


def _negations(words: Words) -> Floats:
    negation = grammar_of(words.lexicon.gloss_language).negation
    opening = words.lexicon.senses["gloss"].str.head(40).str.to_lowercase()
    denies = opening.str.contains(rf"(?:^| )(?:{negation}) ").to_numpy()
    return np.bincount(words.of_sense[denies], minlength=len(words)).astype(np.float32)
