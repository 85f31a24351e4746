"""Short walks over each kind of evidence, which propose the few dozen words that are worth a closer look."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Ints, cell_rows, load_array, load_matrix, save_array, save_matrix, unit_rows
from lexweave.graph.products import (
    barring,
    cells_at,
    degrees,
    identity,
    incidence,
    keep_cells,
    keep_rows,
    scale_rows,
    stacked,
    strongest,
    summed,
    top_product,
    transposed,
)
from lexweave.graph.words import Words
from lexweave.synonyms.evidence import Evidence

#: A walk leaves a stem, or any other vertex, for only this many words: those for which it weighs most.
FAN_OUT = 200
_VIEWS = ("word", "translations", "stems", "affixes", "neighbours", "family", "bases")


@dataclass(frozen=True)
class Proposals:
    """Pairs of words, in order, with the kinds of walk that led to them."""

    sources: Ints
    targets: Ints
    by_translations: Bools
    by_glosses: Bools
    by_links: Bools


@dataclass(frozen=True)
class Index:
    """The way back from the vertices of every view to words, apart for each part of speech."""

    keys: Ints  # sorted, one for each row of `postings`: its part of speech, view and vertex
    postings: csr_array

    @classmethod
    def build(cls, words: Words, evidence: Evidence) -> Self:
        """Turn each view round."""
        views = {
            "word": identity(len(words)),
            "translations": evidence.translations,
            "stems": scale_rows(_stems(evidence, slice(None)), evidence.prominence),
            "affixes": scale_rows(evidence.affixes, evidence.prominence),
            "neighbours": scale_rows(unit_rows(evidence.neighbours(slice(None))), evidence.prominence),
            "family": scale_rows(evidence.family, evidence.prominence),
            "bases": scale_rows(evidence.bases, evidence.prominence),
        }
        keys: list[Ints] = [np.zeros(0, dtype=np.int64)]
        postings = [incidence([], [], (0, len(words)))]
        for pos in np.unique(words.pos[evidence.usable]):
            members = np.flatnonzero((words.pos == pos) & evidence.usable).astype(np.int32)
            for view in _VIEWS:
                back = transposed(views[view][members])
                vertices = np.flatnonzero(degrees(back))
                back = strongest(back[vertices], FAN_OUT)
                keys.append(_key(pos, view, vertices))
                postings.append(csr_array((back.data, members[back.indices], back.indptr), (len(vertices), len(words))))
        return cls(np.concatenate(keys), stacked(*postings))

    def enter(self, view: str, rows: csr_array, pos: Ints) -> csr_array:
        """Give rows of a view, for words of these parts of speech, a column for each row of `postings`."""
        wanted = _key(pos[cell_rows(rows)], view, rows.indices)
        places = np.searchsorted(self.keys, wanted).clip(max=len(self.keys) - 1)
        moved = csr_array((rows.data, places.astype(np.int32), rows.indptr), shape=(len(pos), len(self.keys)))
        return keep_cells(moved, self.keys[places] == wanted)

    def save(self, folder: Path) -> None:
        """Write the index."""
        save_array(folder, "keys", self.keys)
        save_matrix(folder, "postings", self.postings)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote."""
        return cls(load_array(folder, "keys"), load_matrix(folder, "postings"))


def propose(sources: Ints, words: Words, evidence: Evidence, index: Index, barred: csr_array) -> Proposals:
    """Walk from each source, and keep the best few words of each walk that are not in its row of `barred`."""

    def enter(view: str, rows: csr_array) -> csr_array:
        return index.enter(view, rows, words.pos[sources])

    def walk(start: csr_array, count: int) -> csr_array:
        parts = (keep_rows(start + closed, attested), count), (keep_rows(start + closed, ~attested), count // 2)
        return summed(*(top_product(rows, index.postings, best) for rows, best in parts))

    # Most of a dictionary's words are obscure, and get fewer and narrower walks.
    attested = evidence.attested[sources]
    closed = barring(enter("word", barred))
    near = unit_rows(strongest(evidence.neighbours(sources), 30))
    linked = evidence.elsewhere[sources] + evidence.definers[sources] + 0.4 * evidence.heads[sources]
    translations, affixes = enter("translations", evidence.translations[sources]), evidence.affixes[sources]
    own = _stems(evidence, sources)
    stems, spelled, shared = enter("stems", own), enter("affixes", affixes), enter("neighbours", near)
    borrowed = enter("stems", unit_rows(top_product(near, evidence.glosses, 12)))
    everything = stems + 0.4 * borrowed + 0.2 * spelled + 0.6 * translations + 0.3 * shared

    by_glosses = walk(0.6 * stems + 0.7 * spelled, 10) + walk(keep_rows(stems, attested), 10)
    by_glosses += walk(enter("word", linked), 16)
    by_translations = walk(translations, 14)
    by_links = walk(shared, 10) + walk(enter("family", kindred(sources, evidence)), 8)
    by_links += walk(enter("bases", evidence.near_bases[sources]), 14)
    by_all = walk(keep_rows(everything, attested | (degrees(near) > 0)), 30)
    found = by_glosses + by_translations + by_links + by_all
    found.sort_indices()
    found = keep_cells(found, evidence.feminine[sources[cell_rows(found)]] == evidence.feminine[found.indices])
    rows, targets = cell_rows(found), found.indices
    walks = (cells_at(part, rows, targets) > 0 for part in (by_translations, by_glosses, by_links))
    return Proposals(sources[rows], targets, *walks)


def kindred(sources: Ints, evidence: Evidence) -> csr_array:
    """Give the neighbours of each word's family: "weird" for "bizarreness", by way of "bizarre"."""
    family = evidence.family[sources]
    members, columns = np.unique(family.indices, return_inverse=True)
    compact = csr_array((family.data, columns.astype(np.int32), family.indptr), shape=(len(sources), len(members)))
    return top_product(compact, unit_rows(evidence.neighbours(members)), 30)


def _stems(evidence: Evidence, words: Ints | slice) -> csr_array:
    return unit_rows(evidence.glosses[words] + 0.7 * evidence.headwords[words])


def _key(pos: Ints, view: str, vertices: Ints) -> Ints:
    return (pos.astype(np.int64) * len(_VIEWS) + _VIEWS.index(view) << 32) + vertices
