"""The layout of a small picture: a word in the middle, and its closest words on either side.

A word that has labels such as "slang" is left out, since there is no room for them.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, zip_longest

from lexweave.lookup import wording
from lexweave.lookup.views import WordView
from lexweave.model import SENSE_KINDS

MAX_NEIGHBOURS = 14
MAX_SUGGESTED = 6

_WIDTH = 360
_ROW = 38
_REACH = 68  # from the middle to a neighbour's dot
_LABEL_LENGTH = 13
_CENTRE_LENGTH = 10


@dataclass(frozen=True)
class Neighbour:
    """A word in the picture."""

    word: str
    caption: str
    inferred: bool
    has_entry: bool

    @property
    def label(self) -> str:
        """The word, cut to fit."""
        return _cut(self.word, _LABEL_LENGTH)


@dataclass(frozen=True)
class Picture:
    """What the template draws. Each neighbour has the x and y of its dot, and the word in the middle is at 0, 0."""

    label: str
    label_width: int
    width: int
    height: int
    neighbours: list[tuple[Neighbour, int, int]]


def neighbourhood(view: WordView) -> Picture | None:
    """Choose and place a word's neighbours: listed words first, from the top left, then suggested ones."""
    suggested = _suggested(view)
    chosen = _listed(view, MAX_NEIGHBOURS - len(suggested)) + suggested
    if not chosen:
        return None
    rows = (len(chosen) + 1) // 2
    placed = [
        (neighbour, x, (2 * row + 1 - len(side)) * _ROW // 2)
        for x, side in ((-_REACH, chosen[:rows]), (_REACH, chosen[rows:]))
        for row, neighbour in enumerate(side)
    ]
    label = _cut(view.word, _CENTRE_LENGTH)
    return Picture(label, 22 + 8 * len(label), _WIDTH, rows * _ROW + 16, placed)


def _suggested(view: WordView) -> list[Neighbour]:
    found: dict[str, Neighbour] = {}
    candidates = (candidate for entry in view.entries for candidate in entry.candidates if not candidate.register)
    for candidate in sorted(candidates, key=lambda candidate: -candidate.confidence):
        caption = f"suggested {wording.percent(candidate.confidence)}"
        found.setdefault(candidate.word, Neighbour(candidate.word, caption, inferred=True, has_entry=True))
    return list(found.values())[:MAX_SUGGESTED]


def _listed(view: WordView, limit: int) -> list[Neighbour]:
    """Take relations from each kind in turn, so that a long list of hyponyms does not crowd out the rest."""
    lists = [sense.relations for entry in view.entries for sense in entry.senses]
    lists += [entry.relations for entry in view.entries]
    kinds: dict[str, list[Neighbour]] = defaultdict(list)
    seen = {view.word}
    for relation in sorted(chain(*lists, view.relations), key=lambda relation: not relation.has_entry):
        if relation.kind in SENSE_KINDS and relation.word not in seen and not wording.notes(relation):
            seen.add(relation.word)
            caption = wording.spaced(relation.kind).replace("approximate ", "near-")
            kinds[caption].append(Neighbour(relation.word, caption, inferred=False, has_entry=relation.has_entry))
    taken = set([found for turn in zip_longest(*kinds.values()) for found in turn if found][:limit])
    return [found for found in chain(*kinds.values()) if found in taken]


def _cut(word: str, length: int) -> str:
    return word if len(word) <= length else word[: length - 1] + "…"
