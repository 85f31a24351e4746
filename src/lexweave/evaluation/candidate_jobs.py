"""Scoring the candidates of an output folder: the work behind `evaluate synonyms` and `evaluate translations`."""

from pathlib import Path

from pyoxigraph import Store

from lexweave.errors import InputError
from lexweave.evaluation.holdout import TranslationReport, recover_synonyms, recover_translations, scratch_space
from lexweave.evaluation.list_scores import Answers
from lexweave.evaluation.options import DEFAULT_SHARE, Half
from lexweave.evaluation.synonyms import SynonymReport, compare, paper_tables, published_lists
from lexweave.graph.words import Words
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import Settings
from lexweave.store.generations import current
from lexweave.synonyms.thesauri import read_gold
from lexweave.synonyms.thesaurus_formats import GoldFormat


def evaluate_synonyms(
    data: Path,
    gold: Path | None = None,
    *,
    gold_format: GoldFormat | None = None,
    k: int = 5,
    half: Half | None = None,
    tables: bool = False,
    hide: float = DEFAULT_SHARE,
) -> SynonymReport:
    """Score the published candidates, and the 2010 paper's method, against a gold.

    Without a gold, hide the share `hide` of the known synonyms, run the build's method again and score their recovery.
    """
    if gold is None and (tables or half or gold_format):
        raise InputError("The paper's tables, a half and a format all need a gold: name one with --gold.")
    with current(data).lease() as generation:
        lexicon = Lexicon.load(generation.lexicon_path)
        if gold is None:
            return recover_synonyms(lexicon, generation.model_path, Settings(**generation.report["settings"]), hide, k)
        answers = Answers.of(read_gold(gold, gold_format), Words.of(lexicon))
        answers = answers.within(half) if half else answers
        lists = published_lists(Store.read_only(str(generation.store_path)), answers.words)
        report = compare(lists, answers, generation.report["display_floor"], k)
        if tables:
            with scratch_space(lexicon, generation.model_path) as (space, _):
                report.tables.extend(paper_tables(answers, space, k))
        return report


def evaluate_translations(data: Path, *, k: int = 5, hide: float = DEFAULT_SHARE) -> TranslationReport:
    """Hide the share `hide` of the known translations, and score the suggestions for the gaps."""
    with current(data).lease() as generation:
        return recover_translations(Lexicon.load(generation.lexicon_path), hide, k)
