"""Scoring the sense links of output folders: the work behind `evaluate links` and `evaluate link-weights`."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lexweave.evaluation.holdout import scratch_space
from lexweave.evaluation.links import LinkReport, score_links
from lexweave.evaluation.links_cases import LabelledSet
from lexweave.evaluation.links_fit import FitReport, fit_weights
from lexweave.evaluation.links_gold import read_labels
from lexweave.files import AnyPath
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.weights import Weights
from lexweave.store.generations import current


def evaluate_links(data: AnyPath, gold: AnyPath) -> LinkReport:
    """Score first sense, Levenshtein, WikMSS and the weighted method on a build's lexicon, against labelled links."""
    with _labelled(data, gold) as labelled:
        return score_links(labelled, Weights.shipped())


def fit_link_weights(sets: Sequence[tuple[AnyPath, AnyPath]]) -> FitReport:
    """Fit and cross-validate the weighted method on pairs of an output folder and its labelled links."""
    with ExitStack() as stack:
        return fit_weights([stack.enter_context(_labelled(data, gold)) for data, gold in sets])


@contextmanager
def _labelled(data: AnyPath, gold: AnyPath) -> Iterator[LabelledSet]:
    labels = read_labels(Path(gold))
    with current(Path(data)).lease() as generation:
        lexicon = Lexicon.load(generation.lexicon_path)
        with scratch_space(lexicon, generation.model_path) as (space, _):
            yield LabelledSet.of(labels, lexicon, space)
