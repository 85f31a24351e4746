"""The two halves of a run: prepare the matrices once, then suggest for any block of entries in any process."""

import json
from collections.abc import Set
from pathlib import Path

import numpy as np
import polars as pl

from lexweave.graph.arrays import Ints, load_array, load_matrix, save_array, save_matrix
from lexweave.graph.bipartite import bipartite_graph
from lexweave.graph.products import as_pairs, identity, keep_cells, keep_rows
from lexweave.graph.space import GlossSpace
from lexweave.graph.walks import Similarity, similarity
from lexweave.graph.words import Words
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import Settings, SynonymMethod
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.exclusions import Rejection, known_pairs, unfit_pairs, with_variants
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.placement import place
from lexweave.synonyms.proposals import Index
from lexweave.synonyms.ranker import DISPLAY_FLOOR, Ranker, for_spellings
from lexweave.synonyms.top_ranks import ranked
from lexweave.synonyms.translations import Translator

_WORDS_AT_ONCE = 12_000
_STAND_IN_FLOOR = 0.05  # for the plain walk, whose chances of arriving are small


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
    """Write under `work` what a `Suggester` needs. The ranker is trained and kept in `model`, or read from there."""
    words, folder = Words.of(lexicon), work / "synonyms"
    forms, barred, ranker = Forms.of(words), known_pairs(words, rejected), None
    words.save_outline(folder)
    save_array(folder, "defining", forms.defining)
    if settings.synonyms is SynonymMethod.RANKED:
        unfit = with_variants(unfit_pairs(words, forms) + identity(len(words)), forms)
        barred = with_variants(barred, forms) + unfit
        if train or Ranker.load(model):
            evidence = Evidence.gather(words, space, forms)
            evidence.save(folder / "evidence")
            evidence = Evidence.load(folder / "evidence")  # mapped, so that its memory is free for the index
            Index.build(words, evidence).save(folder)
            ranker = Ranker.train(words, evidence, Index.load(folder), unfit) if train else Ranker.load(model)
    for home in (model, folder):
        Ranker.keep(ranker, home)
    if not ranker:
        _plain_walk(words, space, forms, settings).save(folder)
    save_matrix(folder, "barred", barred)
    save_array(folder, "standard", forms.standard if ranker else np.arange(len(words)))
    if settings.suggest_translations:
        Translator.of(words, forms).save(folder / "translations")
    (folder / "top.json").write_text(json.dumps(settings.top), encoding="utf-8")


def _plain_walk(words: Words, space: GlossSpace, forms: Forms, settings: Settings) -> Similarity:
    """Give the paper's method as it is or, where it stands in for the ranker, without names and mere forms."""
    walk = similarity(bipartite_graph(settings.graph, words, space), settings.measure, settings.steps)
    if settings.synonyms is SynonymMethod.WALK:
        return walk
    return Similarity(keep_rows(walk.left, forms.usable), keep_cells(walk.right, forms.usable[walk.right.indices]))


def method(model: Path) -> str:
    """Name the method that ran: a lexicon that is too small to train the ranker gets the plain walk."""
    return (SynonymMethod.RANKED if Ranker.load(model) else SynonymMethod.WALK).value


def display_floor(model: Path, settings: Settings) -> float:
    """Give the confidence below which candidates are not shown to people. The paper's own method shows all."""
    if settings.synonyms is SynonymMethod.WALK:
        return 0.0
    return DISPLAY_FLOOR if Ranker.load(model) else _STAND_IN_FLOOR


class Suggester:
    """Candidates from a prepared folder. A word's list does not depend on which others are asked for."""

    def __init__(self, work: Path) -> None:
        self._folder = work / "synonyms"
        self._words = Words.load_outline(self._folder)
        self._space = GlossSpace.load(work)
        self._standard = load_array(self._folder, "standard")
        self._top: int = json.loads((self._folder / "top.json").read_bytes())

    def suggest(self, entries: Ints) -> pl.DataFrame:
        """List `source` and `target` entries, `rank`, `confidence` and the likeliest `sense`."""
        lists = self.lists(np.unique(self._words.of_entry[entries]))
        placed = place(lists, self._words, self._space, load_array(self._folder, "defining"), self._standard)
        return placed.select("source", "target", "rank", "confidence", "sense")

    def lists(self, sources: Ints) -> pl.DataFrame:
        """List `source` and `target` words, `rank` and `confidence`."""
        blocks = np.array_split(sources, len(sources) // _WORDS_AT_ONCE + 1)
        return pl.concat([ranked(self._scored(block), self._top) for block in blocks])

    def translations(self, entries: Ints) -> pl.DataFrame:
        """List `source` entry, `language`, `word`, `rank` and `confidence`, if the settings asked for them."""
        translator = Translator.load(self._folder / "translations")
        lists = translator.lists(np.unique(self._words.of_entry[entries]), self._top)
        return lists.with_columns(source=self._words.table["entry"].gather(lists["source"]))

    def _scored(self, sources: Ints) -> pl.DataFrame:
        barred = load_matrix(self._folder, "barred")
        if ranker := Ranker.load(self._folder):
            evidence = Evidence.load(self._folder / "evidence")
            standards = self._standard[sources]
            scored = ranker.score(np.unique(standards), self._words, evidence, Index.load(self._folder), barred)
            return for_spellings(scored, sources, standards, barred)
        return as_pairs(Similarity.load(self._folder).best(sources, self._top, barred[sources]), sources)
