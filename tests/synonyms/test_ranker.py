"""The ranker, on an invented dictionary whose true synonyms are known."""

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.proposals import FAN_OUT, Index
from lexweave.synonyms.ranker import DISPLAY_FLOOR, PUBLICATION_FLOOR
from tests.senses.lexicons import lexicon, relation, table
from tests.synonyms.dictionaries import Run, invented


@pytest.fixture(scope="module")
def dictionary():
    return invented()


@pytest.fixture(scope="module")
def run(dictionary, tmp_path_factory):
    return Run(lexicon(dictionary[0]), tmp_path_factory.mktemp("ranked"), min_confidence=0)


def right_first(lists, meaning_of):
    return sum(meaning_of[word] == meaning_of[found[0]] for word, found in lists.items()) / len(meaning_of)


def test_the_first_candidate_is_nearly_always_a_true_synonym(run, dictionary):
    assert right_first(run.lists(), dictionary[1]) > 0.9


def test_candidates_above_the_display_floor_are_right_and_those_below_it_less_often(run, dictionary):
    meanings = np.array([dictionary[1][word] for word in run.lexicon.entries["word"]])
    found = run.suggester.suggest(run.entries)
    right = meanings[found["source"]] == meanings[found["target"]]
    shown = found["confidence"].to_numpy() >= DISPLAY_FLOOR
    assert right[shown].mean() > 0.9 > 0.5 > right[~shown].mean()


def test_lists_are_short_and_in_order_of_confidence(run):
    lists = run.suggester.suggest(run.entries).group_by("source").agg("rank", "confidence")
    for _, ranks, confidences in lists.rows():
        assert ranks == list(range(1, 11))[: len(ranks)]
        assert confidences == sorted(confidences, reverse=True)


def test_the_result_does_not_depend_on_how_entries_are_cut_into_blocks(run):
    blocks = np.split(np.random.default_rng(0).permutation(run.entries), [1, 8, 700])
    pieces = pl.concat([run.suggester.suggest(np.sort(block)) for block in blocks]).sort("source", "rank")
    assert_frame_equal(pieces, run.suggester.suggest(run.entries), check_exact=True)


def test_the_default_floor_only_cuts_the_full_lists(run, tmp_path):
    default = Run(run.lexicon, tmp_path).suggester.suggest(run.entries)
    full = run.suggester.suggest(run.entries)
    assert 0 < len(default) < len(full) / 2
    assert default.join(full, on=["source", "target", "confidence"], how="anti").is_empty()
    assert len(default) > 0.95 * (full["confidence"] >= PUBLICATION_FLOOR).sum()


def test_the_saved_model_serves_an_edited_lexicon_and_respects_its_exclusions(run, dictionary, tmp_path):
    entries = dictionary[0]
    word, (accepted, opposite, refused, *_) = next(item for item in run.lists().items() if len(item[1]) > 3)
    edits = {
        word: [*entries[word], relation("synonym", accepted)],
        opposite: [*entries[opposite], relation("antonym", word)],
        "twin": entries[word][:2],
        word.title(): entries[word][:2],
        "form": [{"gloss": "plural of twin", "form": "inflectionOf", "lemma": "twin"}, entries[word][1]],
    }
    lists = Run(
        lexicon(entries | edits), tmp_path, model=run.model, rejected={(word, "noun", refused)}, min_confidence=0
    ).lists()
    assert "twin" in lists[word]
    assert not {word, accepted, opposite, refused, word.title(), "form"} & set(lists[word])
    assert "form" not in lists


def test_a_word_stem_or_translation_linked_to_every_word_stays_bounded(dictionary, tmp_path):
    entries, meaning_of = dictionary
    shared = {word: [f"Common {items[0]}", *items[1:], table("all", sv="allt")] for word, items in entries.items()}
    hub = ["Anything.", *(relation("synonym", word) for word in entries)]
    lists = Run(lexicon(shared | {"hub": hub}), tmp_path, min_confidence=0).lists()
    assert np.diff(Index.load(tmp_path / "synonyms").postings.indptr).max() <= FAN_OUT
    assert "hub" not in lists
    assert right_first(lists, meaning_of) > 0.9


def test_a_spelling_variant_gets_its_lemmas_list_but_is_never_suggested_or_shown(run, dictionary, tmp_path):
    word = next(iter(run.lists()))
    variant = {"gloss": f"Alternative spelling of {word}.", "form": "variantOf", "lemma": word}
    edited = Run(lexicon(dictionary[0] | {"respelled": [variant]}), tmp_path, model=run.model, min_confidence=0)
    lists = edited.lists()
    assert lists["respelled"] == lists[word][: len(lists["respelled"])]
    assert not [found for found in lists.values() if "respelled" in found]
    own = edited.suggester.suggest(edited.entries).filter(source=edited.lexicon.entries["iri"].index_of("respelled"))
    assert own["confidence"].max() < DISPLAY_FLOOR


def test_a_derived_word_is_tied_to_its_base(run, dictionary, tmp_path):
    derived = {
        "curly/adjective": ["Having rings of hair.", relation("synonym", "frizzy")],
        "frizzy/adjective": ["Tightly coiled."],
        "curliness": ["The state of being curly."],
        "frizziness": ["The quality of being frizzy."],
    }
    edited = Run(lexicon(dictionary[0] | derived), tmp_path, model=run.model)
    words, bases = edited.lexicon.entries["word"], Evidence.load(tmp_path / "synonyms").bases.tocoo()
    assert {words[int(a)]: words[int(b)] for a, b in zip(*bases.coords, strict=True)} == {
        "curliness": "curly",
        "frizziness": "frizzy",
    }


FEW = {
    "sofa": ["A long upholstered seat with a back.", table("", de="Sofa", fr="canapé", it="divano")],
    "settee": ["A long seat with a back, made to hold several people.", table("", de="Sofa", fr="canapé", it="divano")],
    "begin/verb": ["To start."],
    "start/verb": ["To begin; to set in motion."],
    "Tuesday": ["The second day of the week.", table("", de="Dienstag", fr="mardi", it="martedì")],
    "Friday": ["The fifth day of the week.", table("", de="Freitag", fr="vendredi", it="venerdì")],
    "rug": ["A covering for part of a floor."],
    "carpet": ["Heavy woven fabric laid from wall to wall."],
}


def test_a_handful_of_entries_get_synonyms_with_their_reasons_but_no_sister_terms(tmp_path):
    run = Run(lexicon(FEW), tmp_path)
    assert run.lists() == {"sofa": ["settee"], "settee": ["sofa"], "begin": ["start"], "start": ["begin"]}
    assert run.pair("sofa", "settee")["evidence"].startswith("translations")
    assert run.pair("begin", "start")["evidence"].startswith("definition")
    assert min(run.pair("sofa", "settee")["confidence"], run.pair("begin", "start")["confidence"]) >= DISPLAY_FLOOR


@pytest.mark.parametrize(
    ("glossed_in", "senses"),
    [("fr", ["Pièce d’étoffe.", table("", en="rug"), table("", en="carpet")]), ("en", ["rug, carpet"])],
)
def test_another_lexicon_that_translates_one_word_by_both_proposes_the_pair(tmp_path, glossed_in, senses):
    other = lexicon({"tapis": senses}, language="fr")
    other.save(tmp_path / "fr")
    shelved = Shelved("fr", "fr", glossed_in, None, 1, tmp_path / "fr", tmp_path / "none")
    assert not Run(lexicon(FEW), tmp_path / "alone", min_confidence=0).pair("rug", "carpet")
    (tmp_path / "more.csv").write_text("rug,carpet\n")
    alone = Run(lexicon(FEW), tmp_path / "offered", offered=tmp_path / "more.csv").pair("rug", "carpet")
    informed = Run(lexicon(FEW), tmp_path, others=[shelved], min_confidence=0).pair("rug", "carpet")
    assert informed["confidence"] > alone["confidence"]


@pytest.mark.parametrize("method", ["ranked", "walk"])
def test_offered_pairs_are_scored_by_us_and_pass_the_exclusions(tmp_path, method):
    entries = FEW | {
        "mat": ["A small rug.", relation("synonym", "rug")],
        "wig": [{"gloss": "A toupee.", "labels": ["derogatory"]}],
    }
    (tmp_path / "more.csv").write_text("rug,carpet\nrug,mat\nrug,wig\nrug,begin\nrug,unknown\nsofa,settee\n")
    run = Run(lexicon(entries), tmp_path, offered=tmp_path / "more.csv", synonyms=method)
    assert run.lists()["rug"] == ["carpet"]
    assert run.pair("rug", "carpet")["offered"]
    assert run.pair("rug", "carpet")["confidence"] < run.pair("sofa", "settee")["confidence"]
