"""The two halves of a run: prepare the matrices once, then suggest for any block of entries in any process."""

import json
from collections.abc import Set
from pathlib import Path

import numpy as np
import polars as pl

from lexweave.graph.arrays import Ints, load_matrix, save_matrix
from lexweave.graph.bipartite import bipartite_graph
from lexweave.graph.products import as_pairs
from lexweave.graph.space import GlossSpace
from lexweave.graph.walks import Similarity, similarity
from lexweave.graph.words import Words
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import Settings
from lexweave.synonyms.exclusions import Rejection, known_pairs
from lexweave.synonyms.lists import ranked
from lexweave.synonyms.placement import place
from lexweave.synonyms.translations import Translator


def prepare(
    lexicon: Lexicon,
    space: GlossSpace,
    settings: Settings,
    model: Path,
    work: Path,
    *,
    train: bool,
    rejected: Set[Rejection] = frozenset(),
) -> None:
    """Write under `work` what a `Suggester` needs."""
    words, folder = Words.of(lexicon), work / "synonyms"
    similarity(bipartite_graph(settings.graph, words, space), settings.measure, settings.steps).save(folder)
    save_matrix(folder, "barred", known_pairs(words, rejected))
    (folder / "run.json").write_text(json.dumps({"top": settings.top}), encoding="utf-8")


def method(model: Path) -> str:
    """Name the method that ran."""
    return "walk"


def display_floor(model: Path) -> float:
    """Give the confidence below which candidates are not shown to people."""
    return 0.0


class Suggester:
    """Candidates from a prepared folder."""

    def __init__(self, work: Path) -> None:
        self._folder = work / "synonyms"
        self._words = Words.of(Lexicon.load(work / "lexicon"))
        self._space = GlossSpace.load(work)
        self._top = json.loads((self._folder / "run.json").read_bytes())["top"]

    def suggest(self, entries: Ints) -> pl.DataFrame:
        """List `source` and `target` entries, `rank`, `confidence` and the likeliest `sense`."""
        lists = place(self.lists(np.unique(self._words.of_entry[entries])), self._words, self._space)
        return lists.select("source", "target", "rank", "confidence", "sense")

    def lists(self, sources: Ints) -> pl.DataFrame:
        """List `source` and `target` words, `rank` and `confidence`."""
        best = Similarity.load(self._folder).best(sources, self._top, load_matrix(self._folder, "barred")[sources])
        return ranked(as_pairs(best, sources), self._top)

    def translations(self, entries: Ints) -> pl.DataFrame:
        """List `source` entry, `language`, `word`, `rank` and `confidence`."""
        lists = Translator.of(self._words).lists(np.unique(self._words.of_entry[entries]), self._top)
        return lists.with_columns(source=self._words.table["entry"].gather(lists["source"]))
