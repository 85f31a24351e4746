"""Short walks over each kind of evidence, which propose the few dozen words that are worth a closer look."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Ints, Mapped, cell_rows, unit_rows
from lexweave.graph.products import (
    barring,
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
from lexweave.synonyms.knowledge import Knowledge

#: A walk leaves a stem, or any other vertex, for only this many words: those for which it weighs most.
FAN_OUT = 80
_VIEWS = ("word", "translations", "stems", "affixes", "neighbours", "bases", "phrases", "abroad")


@dataclass(frozen=True)
class Index(Mapped):
    """The way back from the vertices of every view to words, apart for each part of speech."""

    keys: Ints  # sorted, one for each row of `postings`: its part of speech, view and vertex
    postings: csr_array

    @classmethod
    def build(cls, known: Knowledge) -> Self:
        """Turn each view round."""
        words, evidence = known.words, known.evidence
        keys: list[Ints] = [np.zeros(0, dtype=np.int64)]
        postings = [incidence([], [], (0, len(words)))]
        for pos in np.unique(words.pos[evidence.usable]):
            members = np.flatnonzero((words.pos == pos) & evidence.usable).astype(np.int32)
            for view in _VIEWS:
                rows = _view(view, members, known)
                back = transposed(rows if view == "word" else scale_rows(rows, evidence.prominence[members]))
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


def propose(sources: Ints, known: Knowledge, index: Index, barred: csr_array) -> csr_array:
    """Walk from each source, and keep the best few words of each walk that are not in its row of `barred`."""
    evidence, pos = known.evidence, known.words.pos[sources]

    def walk(start: csr_array, count: int) -> csr_array:
        start = start + closed
        parts = (keep_rows(start, attested), count), (keep_rows(start, ~attested), count // 2)
        return summed(*(top_product(rows, index.postings, best) for rows, best in parts))

    # Most of a dictionary's words are obscure, and get fewer and narrower walks.
    attested, closed = evidence.attested[sources], barring(index.enter("word", barred, pos))
    near = evidence.neighbours[sources]
    views = ("translations", "stems", "affixes", "neighbours", "phrases", "abroad")
    translations, stems, spelled, shared, phrases, abroad = (
        index.enter(one, _view(one, sources, known), pos) for one in views
    )
    linked = evidence.elsewhere[sources] + evidence.definers[sources] + 0.4 * evidence.heads[sources]
    borrowed = index.enter("stems", unit_rows(top_product(near, evidence.glosses, 12)), pos)
    carried = index.enter("abroad", known.abroad.synonyms[sources], pos)
    everything = summed(
        stems, 0.4 * borrowed, 0.2 * spelled, 0.6 * translations, 0.3 * shared, 0.3 * (abroad + carried)
    )
    return summed(
        walk(phrases + 0.3 * keep_rows(stems, degrees(phrases) > 0), 10),
        walk(index.enter("word", linked, pos), 20),
        walk(translations + abroad, 14),
        walk(shared, 12),
        walk(index.enter("bases", evidence.near_bases[sources], pos), 14),
        walk(everything, 24),
    )


def _view(name: str, words: Ints, known: Knowledge) -> csr_array:
    match name:
        case "word":
            return identity(len(known.words))[words]
        case "stems":
            return unit_rows(known.evidence.glosses[words] + 0.7 * known.senses.headwords[words])
        case "abroad":
            return known.abroad.words[words]
        case _:
            rows: csr_array = getattr(known.evidence, name)[words]
            return rows


def _key(pos: Ints | np.integer[Any], view: str, vertices: Ints) -> Ints:
    keys: Ints = (pos.astype(np.int64) * len(_VIEWS) + _VIEWS.index(view) << 32) + vertices
    return keys
