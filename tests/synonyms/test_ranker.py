"""The ranker, on an invented dictionary whose true synonyms are known."""

import json

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from lexweave import synonyms
from lexweave.graph.arrays import load_matrix
from lexweave.settings import Settings
from lexweave.synonyms.proposals import FAN_OUT
from tests.senses.lexicons import lexicon, relation, table
from tests.synonyms.dictionaries import Run, invented


@pytest.fixture(scope="module")
def dictionary():
    return invented()


@pytest.fixture(scope="module")
def run(dictionary, tmp_path_factory):
    return Run(lexicon(dictionary[0]), tmp_path_factory.mktemp("ranked"))


def right_first(lists, meaning_of):
    return sum(meaning_of[word] == meaning_of[found[0]] for word, found in lists.items()) / len(meaning_of)


def test_the_first_candidate_is_nearly_always_a_true_synonym(run, dictionary):
    assert synonyms.method(run.model) == "ranked"
    assert right_first(run.lists(), dictionary[1]) > 0.9


def test_shared_translations_train_it_where_no_synonyms_are_listed(tmp_path):
    entries, meaning_of = invented(listed=0)
    run = Run(lexicon(entries), tmp_path)
    assert list(json.loads((run.model / "ranker.json").read_text())) == ["translations"]
    assert right_first(run.lists(), meaning_of) > 0.9


def test_no_judge_sees_the_evidence_that_labels_its_pairs(run):
    judges = json.loads((run.model / "ranker.json").read_text())
    assert "translation/cosine" in judges["synonyms"]["weights"]
    assert not [name for name in judges["translations"]["weights"] if name.startswith("translation/")]


def test_candidates_above_the_display_floor_are_right_and_those_below_it_less_often(run, dictionary):
    meanings = np.array([dictionary[1][word] for word in run.lexicon.entries["word"]])
    found = run.suggester.suggest(run.entries)
    right = meanings[found["source"]] == meanings[found["target"]]
    shown = found["confidence"].to_numpy() >= synonyms.display_floor(run.model, Settings())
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


def test_training_again_gives_the_same_model(run, tmp_path):
    assert (Run(run.lexicon, tmp_path).model / "ranker.json").read_text() == (run.model / "ranker.json").read_text()


def test_a_saved_ranker_serves_an_edited_lexicon_and_respects_its_exclusions(run, dictionary, tmp_path):
    entries, before = dictionary[0], (run.model / "ranker.json").read_text()
    word, (accepted, opposite, refused, *_) = next(item for item in run.lists().items() if len(item[1]) > 3)
    edits = {
        word: [*entries[word], relation("synonym", accepted)],
        opposite: [*entries[opposite], relation("antonym", word)],
        "twin": entries[word][:2],
        word.title(): entries[word][:2],
        "form": [{"gloss": "plural of twin", "form": "inflectionOf", "lemma": "twin"}, entries[word][1]],
    }
    lists = Run(lexicon(entries | edits), tmp_path, model=run.model, rejected={(word, "noun", refused)}).lists()
    assert lists[word][0] == "twin"
    assert not {word, accepted, opposite, refused, word.title(), "form"} & set(lists[word])
    assert "form" not in lists
    assert (run.model / "ranker.json").read_text() == before


def test_a_word_stem_or_translation_linked_to_every_word_stays_bounded(dictionary, tmp_path):
    entries, meaning_of = dictionary
    shared = {word: [f"Common {items[0]}", *items[1:], table("all", sv="allt")] for word, items in entries.items()}
    hub = ["Anything.", *(relation("synonym", word) for word in entries)]
    lists = Run(lexicon(shared | {"hub": hub}), tmp_path).lists()
    assert np.diff(load_matrix(tmp_path / "synonyms", "postings").indptr).max() <= FAN_OUT
    assert "hub" not in lists
    assert right_first(lists, meaning_of) > 0.9


def test_a_spelling_variant_gets_its_lemmas_list_but_is_never_suggested_or_shown(run, dictionary, tmp_path):
    word = next(iter(run.lists()))
    variant = {"gloss": f"Alternative spelling of {word}.", "form": "variantOf", "lemma": word}
    edited = Run(lexicon(dictionary[0] | {"respelled": [variant]}), tmp_path, model=run.model)
    lists = edited.lists()
    assert lists["respelled"] == lists[word][: len(lists["respelled"])]
    assert not [found for found in lists.values() if "respelled" in found]
    own = edited.suggester.suggest(edited.entries).filter(source=edited.lexicon.entries["iri"].index_of("respelled"))
    assert own["confidence"].max() < synonyms.display_floor(run.model, Settings())


def test_a_derived_word_is_tied_to_its_base(run, dictionary, tmp_path):
    derived = {
        "curly/adjective": ["Having rings of hair.", relation("synonym", "frizzy")],
        "frizzy/adjective": ["Tightly coiled."],
        "curliness": ["The state of being curly."],
        "frizziness": ["The quality of being frizzy."],
    }
    edited = Run(lexicon(dictionary[0] | derived), tmp_path, model=run.model)
    words, bases = edited.lexicon.entries["word"], load_matrix(tmp_path / "synonyms/evidence", "bases").tocoo()
    assert {words[int(a)]: words[int(b)] for a, b in zip(*bases.coords, strict=True)} == {
        "curliness": "curly",
        "frizziness": "frizzy",
    }
