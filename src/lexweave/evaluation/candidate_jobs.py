"""Scoring the candidates of an output folder: the work behind `evaluate synonyms` and `evaluate translations`."""

from pathlib import Path

from lexweave.errors import InputError
from lexweave.evaluation.holdout import TranslationReport, recover_synonyms, recover_translations, scratch_space
from lexweave.evaluation.list_scores import Answers
from lexweave.evaluation.options import DEFAULT_SHARE, Half
from lexweave.evaluation.ratings import RatingReport, holds_ratings, judge, ratings_for
from lexweave.evaluation.synonyms import SynonymReport, compare, paper_tables, published_lists
from lexweave.graph.words import Words
from lexweave.store.generations import current
from lexweave.synonyms.thesauri import read_gold
from lexweave.synonyms.thesaurus_formats import GoldFormat


def evaluate_synonyms(
    data: str | Path,
    gold: str | Path | None = None,
    *,
    gold_format: GoldFormat | None = None,
    k: int = 5,
    half: Half | None = None,
    tables: bool = False,
    hide: float = DEFAULT_SHARE,
    lexicon: str | None = None,
) -> SynonymReport | RatingReport:
    """Score the published candidates against rated pairs or, beside the 2010 paper's method, against a thesaurus.

    Without a gold, hide the share `hide` of the known synonyms, run the build's method again and score their recovery.
    """
    if gold is None and (tables or half or gold_format):
        raise InputError("The paper's tables, a half and a format all need a gold: name one with --gold.")
    with current(Path(data)).lease() as generation:
        own = generation.checked(generation.choose(lexicon))
        record, words = generation.manifest.lexicons[own.name], Words.of(own.lexicon())
        if gold is None:
            return recover_synonyms(words.lexicon, own.model, record.settings, hide, k)
        lists = published_lists(own, words)
        if not gold_format and holds_ratings(Path(gold)):
            if tables or half:
                raise InputError(f"{gold} holds ratings, and the paper's tables and a half need a thesaurus.")
            rated = ratings_for(Path(gold), words)
            return judge(rated.join(lists, on=["source", "target"], how="left"), record.display_floor)
        answers = Answers.of(read_gold(Path(gold), gold_format), words)
        answers = answers.within(Half(half)) if half else answers
        report = compare(lists, answers, record.display_floor, k)
        if tables:
            with scratch_space(words.lexicon, own.model) as (space, _):
                report.tables.extend(paper_tables(answers, space, k))
        return report


def evaluate_translations(
    data: str | Path, *, k: int = 5, hide: float = DEFAULT_SHARE, lexicon: str | None = None
) -> TranslationReport:
    """Hide the share `hide` of the known translations, and score the suggestions for the gaps."""
    with current(Path(data)).lease() as generation:
        return recover_translations(generation.checked(generation.choose(lexicon)).lexicon(), hide, k)
