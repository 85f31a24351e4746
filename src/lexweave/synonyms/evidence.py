"""All that the dictionary says for or against two words being synonyms, as matrices with a row for each word."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, Mapped, cell_rows, unit_rows, with_values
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
from lexweave.model import Kind
from lexweave.synonyms.derivation_bases import find_bases
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.packed_vectors import embed, in_context
from lexweave.synonyms.sense_facts import SenseFacts, by_rarity

#: A word keeps this many links of one kind, so that a word with thousands costs no more than an ordinary one.
MAX_LINKS = 80


@dataclass(frozen=True)
class Evidence(Mapped):
    """Rows of a weighted matrix have length 1, so that their products are cosines."""

    # What a word is like.
    translations: csr_array  # weighted; without the foreign words that no other word has
    languages: csr_array  # that it is translated into
    glosses: csr_array  # weighted stems
    affixes: csr_array  # weighted beginnings and endings of its spelling
    phrases: csr_array  # weighted; the whole parts of its glosses
    # The words that it is linked to.
    synonyms: csr_array
    antonyms: csr_array
    hierarchy: csr_array  # broader, narrower and sister terms
    elsewhere: csr_array  # listed as synonyms on its page or theirs, but under another part of speech
    defined_as: csr_array  # in any sense or heading of a table
    heads: csr_array
    definers: csr_array  # those that it is defined as or that its glosses list, and the other way round
    neighbours: csr_array  # weighted; synonyms, definers, and the words whose translations are most like its own
    family: csr_array  # weighted; words of the same root in other parts of speech
    bases: csr_array  # the words that it is derived from
    near_bases: csr_array  # weighted; the words within two links of those
    # Vectors, as `packed_vectors` makes them.
    word_vectors: Ints
    contexts: Ints  # of its glosses, moved towards its neighbours and family
    # By word.
    ending: Ints
    usable: Bools
    feminine: Bools
    uses: Floats  # how many glosses have its stem
    defines: Ints  # how many words are defined as it
    headed: Ints  # how many words have it as a head
    attested: Bools  # it has translations, or other words' glosses use it
    prominence: Floats  # from 1 to about 2, as it has more senses, translations and uses
    closest_translation: Floats  # the highest cosine with another word's translations
    # By stem.
    similar_stems: csr_array
    opposite_stems: csr_array
    naming: Bools  # it is a number or a name

    @classmethod
    def gather(cls, words: Words, space: GlossSpace, forms: Forms, senses: SenseFacts) -> Self:
        """Derive the matrices from a lexicon."""
        usable = forms.usable & (np.diff(senses.starts) > 0)
        live, early = usable[senses.owners], (1 + np.arange(len(senses.ids)) - senses.starts[senses.owners]) ** -0.3
        translations = _word_translations(senses, live)
        closest = without_diagonal(top_product(translations, without_hubs(transposed(translations), 200), 11))
        languages = with_values(senses.pooled(senses.languages), 1)
        glosses, headwords = unit_rows(senses.pooled(senses.stems, live)), keep_rows(senses.headwords, usable)
        roots = with_values(keep_rows(headwords, degrees(headwords) == 1), 1)
        uses = roots @ space.frequencies
        prominence = 1 + 0.12 * np.log1p(np.diff(senses.starts)) + 0.1 * np.log1p(degrees(languages))
        prominence += 0.05 * np.log1p(uses)

        whole, listed, heads = (
            _capped(senses.pooled(one, live * early)) for one in (senses.whole, senses.listed, senses.heads)
        )
        definers, synonyms = _both_ways(whole + 0.6 * listed), _both_ways(words.related([Kind.SYNONYM]))
        antonyms, elsewhere = _both_ways(words.related([Kind.ANTONYM])), _both_ways(_listed_elsewhere(words))
        links = summed(0.6 * synonyms, definers, 1.5 * _both_ways(closest), 0.5 * elsewhere)
        neighbours, family = unit_rows(strongest(links, 40)), _family(words, space, glosses, roots)
        own = embed(glosses + 0.5 * headwords, space)
        bases = find_bases(words, forms, glosses, headwords, own, prominence)
        near = unit_rows(unit_rows(links + 0.3 * heads) + 0.7 * identity(len(words)))
        names = senses.headwords[np.flatnonzero((words.table["pos"] == "properNoun").to_numpy())]
        naming = np.bincount(names.indices, minlength=len(space.stems)) > 0
        naming[roots.indices] = False
        return cls(
            translations=translations,
            languages=languages,
            glosses=glosses,
            affixes=_affixes(forms),
            phrases=by_rarity(keep_rows(senses.pooled(senses.phrases), usable)),
            synonyms=synonyms,
            antonyms=antonyms,
            hierarchy=_both_ways(words.related([Kind.HYPERNYM, Kind.HYPONYM, Kind.COORDINATE])),
            elsewhere=elsewhere,
            defined_as=whole,
            heads=heads,
            definers=definers,
            neighbours=neighbours,
            family=family,
            bases=bases,
            near_bases=unit_rows(top_product(top_product(bases, near, 15), strongest(near, 30), 24)),
            word_vectors=embed(headwords, space),
            contexts=in_context(own, links + 0.3 * heads, family),
            ending=dense_ids(forms.plain.str.tail(3).to_frame()),
            usable=usable,
            feminine=forms.feminine,
            uses=uses,
            defines=np.bincount(whole.indices, minlength=len(words)),
            headed=np.bincount(heads.indices, minlength=len(words)),
            attested=(degrees(languages) > 0) | (uses > 0),
            prominence=prominence,
            closest_translation=row_sums(strongest(closest, 1)),
            similar_stems=_between_stems(links + family, roots),
            opposite_stems=_between_stems(antonyms, roots),
            naming=naming | space.stems.str.contains(r"\d").to_numpy(),
        )


def _word_translations(senses: SenseFacts, live: Bools) -> csr_array:
    """Pool the senses. The foreign words that were left out of their rows still count towards the length."""
    pooled = senses.pooled(senses.translations, live)
    lost = (degrees(senses.languages) > 0) - row_sums(senses.translations.power(2))
    squares = row_sums(pooled.power(2)) + np.bincount(senses.owners, lost.clip(min=0), pooled.shape[0])
    return with_values(pooled, pooled.data / np.sqrt(squares)[cell_rows(pooled)])


def _capped(links: csr_array) -> csr_array:
    return with_values(links, links.data.clip(max=1.5))


def _both_ways(links: csr_array) -> csr_array:
    return strongest(csr_array(links.maximum(links.T)), MAX_LINKS)


def _between_stems(links: csr_array, roots: csr_array) -> csr_array:
    return with_values(top_product(transposed(roots), links @ roots, 30), 1)


def _affixes(forms: Forms) -> csr_array:
    rows = np.flatnonzero(forms.usable)
    plain = forms.plain.gather(rows)
    cuts = [plain.str.head(4), plain.str.head(6), plain.str.head(8), plain.str.tail(5), plain.str.tail(8)]
    columns = np.concatenate([dense_ids(cut.to_frame()) * len(cuts) + place for place, cut in enumerate(cuts)])
    cells = incidence(np.tile(rows, len(cuts)), columns, (len(forms.usable), columns.max(initial=0) + 1))
    counts = np.bincount(cells.indices, minlength=cells.shape[1])
    return keep_cells(by_rarity(cells), counts[cells.indices] > 1)


def _family(words: Words, space: GlossSpace, glosses: csr_array, roots: csr_array) -> csr_array:
    """Link "limpness" to the adjective "limp": by its own stem, or one in its glosses that begins like it."""
    beginning = dense_ids(space.stems.str.head(4).to_frame())
    own = np.full(len(words), -1)
    own[cell_rows(roots)] = beginning[roots.indices]
    kin = keep_cells(glosses, own[cell_rows(glosses)] == beginning[glosses.indices])
    family = top_product(with_values(roots + kin, 1), without_hubs(transposed(roots), 30), 12)
    return unit_rows(keep_cells(with_values(family, 1), words.pos[cell_rows(family)] != words.pos[family.indices]))


def _listed_elsewhere(words: Words) -> csr_array:
    relations = words.lexicon.scan("relations").filter(kind=Kind.SYNONYM).select("entry", "target").collect()
    listing = words.table[words.of_entry[relations["entry"].to_numpy()]]
    pairs = listing.select("word", listed_under="pos", target=relations["target"]).join(words.table, on="word")
    pairs = pairs.filter(pl.col("pos") != pl.col("listed_under"))
    return words.links(pairs["id"].to_numpy(), words.find(pairs["target"], pairs["pos"]))
