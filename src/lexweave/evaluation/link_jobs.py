"""Scoring the sense links of output folders: the work behind `evaluate links` and `evaluate link-weights`."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from lexweave.evaluation.links import ChoiceReport, LinkReport, score_choices, score_links
from lexweave.evaluation.links_cases import LabelledSet
from lexweave.evaluation.links_choices import ChoiceSet
from lexweave.evaluation.links_fit import FitReport, Labelled, fit_weights
from lexweave.evaluation.links_gold import Label, RelationLabel, TableLabel, TranslationLabel, read_labels
from lexweave.files import AnyPath
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.senses.weights import Weights
from lexweave.store.generations import current

#: In place of a lexicon's name: translations from every lexicon.
ALL = "all"


def evaluate_links(data: AnyPath, gold: AnyPath, lexicon: str | None = None) -> LinkReport | ChoiceReport:
    """Score a build against labelled links.

    Relations get a `LinkReport` on first sense, Levenshtein, WikMSS and the weighted method. Tables and translations
    get a `ChoiceReport`.
    """
    with _Publications() as publications:
        labelled = publications.labelled(data, gold, lexicon)
        if isinstance(labelled, ChoiceSet):
            return score_choices(labelled, Weights.shipped())
        return score_links(labelled, Weights.shipped())


def fit_link_weights(sets: Sequence[tuple[AnyPath, AnyPath, str | None]]) -> FitReport:
    """Fit and cross-validate the weighted method. Each set is an output folder, its labels, and their lexicon."""
    with _Publications() as publications:
        return fit_weights([publications.labelled(*each) for each in sets])


class _Publications(ExitStack):
    """Holds on to the generations that labels were found in, and to their lexicons' spaces."""

    def __init__(self) -> None:
        super().__init__()
        self._opened: dict[Shelved, tuple[Lexicon, GlossSpace]] = {}

    def labelled(self, data: AnyPath, gold: AnyPath, name: str | None) -> Labelled:
        labels, generation = read_labels(Path(gold)), self.enter_context(current(Path(data)).lease())
        if translations := [label for label in labels if isinstance(label, TranslationLabel)]:
            source = None if name in (None, ALL) else generation.choose(name)
            return ChoiceSet.of_translations(translations, list(map(generation.checked, generation.shelf)), source)
        opened = self._open(generation.checked(generation.choose(name)))
        if tables := [label for label in labels if isinstance(label, TableLabel)]:
            return ChoiceSet.of_tables(tables, *opened)
        if written := [label for label in labels if isinstance(label, RelationLabel)]:
            return LabelledSet.as_written(written, *opened)
        return LabelledSet.by_places([label for label in labels if isinstance(label, Label)], *opened)

    def _open(self, shelved: Shelved) -> tuple[Lexicon, GlossSpace]:
        if shelved not in self._opened:
            lexicon, work = shelved.lexicon(), Path(self.enter_context(TemporaryDirectory(prefix="lexweave-")))
            if GlossSpace.is_kept(shelved.model):
                self._opened[shelved] = lexicon, GlossSpace.reuse(lexicon, shelved.model, work)
            else:
                self._opened[shelved] = lexicon, GlossSpace.fit(lexicon, work / "model", work)
        return self._opened[shelved]
