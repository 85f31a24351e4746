"""Scoring a build on rated pairs, and fitting the model on them."""

import json
import random

import pytest

import lexweave
from lexweave.errors import InputError
from lexweave.evaluation.candidate_examples import Examples
from lexweave.evaluation.candidates_fit import fit
from lexweave.evaluation.ratings import read_ratings
from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.network import shipped_model
from tests.senses.lexicons import lexicon
from tests.support import run_lexweave, select, store_of
from tests.synonyms.dictionaries import invented

TITLES = "word\tpos\tcandidate\trating\n"


@pytest.fixture
def ratings(sample_data, tmp_path):
    """The three surest pairs, one of them rated wrong, and a synonym that the lexicon lacks."""
    query = """SELECT ?a ?pos ?b { ?c a lw:SynonymCandidate ; vartrans:source ?e ; vartrans:target/rdfs:label ?b ;
        lexinfo:confidence ?p . ?e rdfs:label ?a ; lexinfo:partOfSpeech ?pos } ORDER BY DESC(?p) ?a ?b LIMIT 3"""
    pairs = select(store_of(sample_data / "current/dumps"), query)
    rows = (f"{a}\t{pos.rpartition('#')[2]}\t{b}\t{mark}\n" for (a, pos, b), mark in zip(pairs, "SSU", strict=True))
    (tmp_path / "rated.tsv").write_text(TITLES + "".join(rows) + "sofa\tnoun\tchesterfield\tS\n")
    return tmp_path / "rated.tsv"


def test_a_build_is_scored_on_ratings_whose_paths_may_be_text(sample_data, ratings):
    report = lexweave.evaluate_synonyms(str(sample_data), str(ratings), lexicon="en")
    assert (report.rated, report.unknown, report.shown) == (4, 1, 3)
    assert (report.precision, report.recall, report.published_and_close) == pytest.approx([2 / 3] * 3)


def test_the_command_draws_the_calibration(sample_data, ratings, tmp_path):
    done = run_lexweave("evaluate", "synonyms", "--data", sample_data, "--gold", ratings, "--plot", tmp_path / "a.svg")
    assert "overconfidence" in done.stdout, done.stderr
    assert "Perfect calibration" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffWord;POS;Candidate;Rating;Weight\r\nsofa;noun;couch;s;1,0\r\n;;;;\r\n",
        '# mine\nrating,candidate,pos,word\n"S","couch","noun"," sofa "',
    ],
)
def test_ratings_are_read_as_a_spreadsheet_saves_them(tmp_path, text):
    (tmp_path / "rated.csv").write_text(text, newline="")
    assert read_ratings(tmp_path / "rated.csv").rows() == [("sofa", "noun", "couch", "S", 1.0, "")]


@pytest.mark.parametrize("cells", ["yes", "S\tmany", "S\t1,200"])
def test_an_unknown_rating_or_an_unclear_weight_is_refused_with_its_line(tmp_path, cells):
    (tmp_path / "rated.tsv").write_text(f"{TITLES.strip()}\tweight\nsofa\tnoun\tcouch\t{cells}\n")
    with pytest.raises(InputError, match="line 2"):
        read_ratings(tmp_path / "rated.tsv")


def test_fitting_learns_the_ratings_with_the_features_of_the_shipped_model(tmp_path):
    entries, meaning_of = invented(60, listed=0)
    lexicon(entries).save(tmp_path / "en")
    pairs = [(a, b) for a in entries for b in entries if a < b and meaning_of[a] // 10 == meaning_of[b] // 10]
    pairs = random.Random(0).sample(pairs, 1_500)
    rows = (
        f"{a}\tnoun\t{b}\t{'S' if meaning_of[a] == meaning_of[b] else 'H'}\n"
        for a, b in pairs
        if meaning_of[a] // 3 == meaning_of[b] // 3
    )
    (tmp_path / "rated.tsv").write_text(TITLES + "".join(rows))
    own = Shelved("en", "en", "en", None, len(entries), tmp_path / "en", tmp_path / "none")
    report = fit({"en": Examples.of(own, (), read_ratings(tmp_path / "rated.tsv"))})
    assert report.by_headword["en"].precision > 0.85
    assert report.by_headword["en"].recall > 0.5
    assert [name for name in json.loads(report.model.as_json())["close"] if "/" in name] == shipped_model().close.names
