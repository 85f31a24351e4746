"""Scoring synonym lists: the 2010 paper's equations, hold-out runs, and the commands."""

import json

import polars as pl
import pytest

from lexweave.errors import InputError
from lexweave.evaluation.candidate_jobs import evaluate_synonyms
from lexweave.evaluation.holdout import recover_synonyms, recover_translations
from lexweave.evaluation.list_scores import Answers, Score, most_confident, outcomes, score
from lexweave.evaluation.options import Half
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.settings import Settings
from tests.senses.lexicons import lexicon, relation, table
from tests.support import run_lexweave, select, store_of
from tests.synonyms.dictionaries import invented

WORDS = Words.of(lexicon({word: ["A letter."] for word in "abcdefg"}))
GOLD = pl.DataFrame({"group": [0, 0, 1, 1, 2, 3, 3], "word": list("abcdeag"), "pos": [""] * 5 + ["verb"] * 2})


def judged(**lists):
    rows = [
        ("abcdefg".index(source), "abcdefg".index(target), rank, confidence / rank)
        for source, (confidence, targets) in lists.items()
        for rank, target in enumerate(targets, 1)
    ]
    frame = pl.DataFrame(rows, schema=["source", "target", "rank", "confidence"], orient="row")
    return Answers.of(GOLD, WORDS).judge(frame)


def test_words_that_the_gold_lacks_are_dropped_before_the_first_k_are_judged():
    lists = judged(a=(0.9, "fgb"), c=(0.8, "aed"), e=(0.7, "f"), f=(0.6, "a"))
    assert score(outcomes(lists, 2), 5) == Score(5, 2, 1, precision=0.5, recall=0.4, first_precision=0.5)
    assert score(outcomes(lists, 3), 5).useful == 2


def test_the_most_confident_lists_are_taken_as_far_as_the_precision_recovers():
    lists = outcomes(judged(a=(0.9, "b"), b=(0.8, "c"), c=(0.7, "d"), d=(0.6, "a"), e=(0.5, "a")), 5)
    assert [most_confident(lists, precision).height for precision in (0.4, 0.6, 0.7, 1.1)] == [5, 3, 1, 0]


def test_the_halves_share_the_headwords_out():
    answers = Answers.of(GOLD, WORDS)
    tuning, held_out = (answers.within(half).asked for half in Half)
    assert tuning.any()
    assert held_out.any()
    assert ((tuning ^ held_out) == answers.asked).all()


def recovered(entries, folder, share=0.2):
    GlossSpace.fit(lexicon(entries), folder, folder)
    return recover_synonyms(lexicon(entries), folder, Settings(), share)


def test_hidden_synonyms_come_back_more_often_than_by_the_papers_walk(tmp_path):
    report = recovered(invented()[0], tmp_path)
    assert report.published.pooled.useful > report.paper.pooled.useful > 0
    assert report.bands[-1].right / report.bands[-1].candidates > report.bands[0].right / report.bands[0].candidates


def test_a_pair_is_hidden_in_both_directions(tmp_path):
    entries = {
        word: ["A seat.", relation("synonym", other), table("", de="Sofa")]
        for word, other in (("sofa", "couch"), ("couch", "sofa"))
    }
    assert recovered(entries, tmp_path).published.pooled == Score(2, 2, 2, 1, 1, 1)


def test_hidden_translations_come_back_from_similar_words():
    report = recover_translations(lexicon(invented(100)[0]), 0.2)
    assert report.pooled.precision > 0.4
    assert sum(scores.useful for scores in report.by_language.values()) == report.pooled.useful


def test_there_must_be_something_to_hide(tmp_path):
    with pytest.raises(InputError, match="no synonyms to hide"):
        recovered({"sofa": ["A seat."]}, tmp_path)
    with pytest.raises(InputError, match="no translations to hide"):
        recover_translations(lexicon({"sofa": ["A seat."]}), 0.2)


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.tsv").write_text("sofa\tsettee\nsofa\tdivan\nbig\thuge\nbegin\tcommence\n")
    return tmp_path / "gold.tsv"


def test_the_candidates_that_are_scored_are_those_in_the_dumps(sample_data, gold):
    query = "SELECT ?a ?b { ?c a lw:SynonymCandidate ; vartrans:source/rdfs:label ?a ; vartrans:target/rdfs:label ?b }"
    pairs = {frozenset(line.split("\t")) for line in gold.read_text().splitlines()}
    useful = {pair[0] for pair in select(store_of(sample_data / "current/dumps"), query) if set(pair) in pairs}
    assert evaluate_synonyms(sample_data, gold).published.pooled.useful == len(useful) > 0


def test_the_command_prints_the_tables_and_draws(sample_data, gold, tmp_path):
    plot = tmp_path / "curve.svg"
    done = run_lexweave("evaluate", "synonyms", "--data", sample_data, "--gold", gold, "--tables", "--plot", plot)
    assert done.returncode == 0, done.stderr
    assert all(text in done.stdout for text in ("P5", "R5", "adjective", "Table 2", "zkl", "glosses", "x the paper's"))
    assert "Sajous et al. 2010" in plot.read_text()


@pytest.mark.parametrize("command", ["synonyms", "translations"])
def test_the_commands_need_no_gold(sample_data, command):
    report = json.loads(run_lexweave("evaluate", command, "--data", sample_data, "--json", "--hide", "0.3").stdout)
    assert report.get("published", report)["pooled"]["useful"] > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--gold", "missing.tsv"], "does not exist"),
        (["--gold", "german.tsv"], "another language"),
        (["--tables"], "need a gold"),
        (["--hide", "20"], "between 0 and 1"),
        (["--plot", "curve.doc"], ".png"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(sample_data, tmp_path, options, message):
    (tmp_path / "german.tsv").write_text("Haus\tHeim\n")
    done = run_lexweave("evaluate", "synonyms", "--data", sample_data, *options, cwd=tmp_path)
    assert done.returncode == 1
    assert message in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
