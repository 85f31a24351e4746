import math
import shutil
from collections import Counter
from copy import replace
from functools import partial
from types import SimpleNamespace
from unittest import mock

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.graph.space import GlossSpace
from lexweave.model import SENSE_KINDS, Kind
from lexweave.senses import linker
from lexweave.settings import LinkMethod
from tests.senses.lexicons import lexicon, relation, table
from tests.support import lexicon_of, noun

SIDE = ["A straight edge of a shape.", "A team in a game.", "One surface of a sheet of paper."]


def linker_of(folder, words, method=LinkMethod.WEIGHTED):
    words.save(folder / "lexicon")
    GlossSpace.fit(words, folder / "model", folder)
    shutil.rmtree(folder / "senses", ignore_errors=True)
    linker.prepare(words, method, folder, folder / "model")
    return SimpleNamespace(links=partial(linker.links, folder, method=method), tables=partial(linker.tables, folder))


@pytest.fixture
def link(tmp_path):
    """Link a lexicon, and give {(source, target): row} by the senses' names."""

    def run(words, method=LinkMethod.WEIGHTED, **options):
        words = lexicon(words, **options) if isinstance(words, dict) else words
        rows = linker_of(tmp_path, words, method).links(np.arange(words.entries.height)).to_dicts()
        return {(name(words, row["source"]), name(words, row["target"])): row for row in rows}

    return run


@pytest.fixture
def attach(tmp_path):
    """Attach the tables of one entry, and give [(heading, sense number, what decided)]."""

    def run(*items):
        words = lexicon({"word": items})
        rows = linker_of(tmp_path, words).tables(np.arange(1)).iter_rows()
        return [(words.tables["gloss"][t], words.senses["number"][sense], why) for t, sense, _, why in rows]

    return run


def name(words, sense):
    return f"{words.entries['word'][words.senses['entry'][sense]]}#{words.senses['number'][sense]}"


def sense(gloss, *relations, **columns):
    return {"gloss": gloss, "relations": relations, **columns}


def decisions(links):
    return {pair: row["decided_by"] for pair, row in links.items()}


@pytest.mark.parametrize("method", [LinkMethod.WEIGHTED, LinkMethod.WIKMSS])
class TestThePapersFeatures:
    def test_glosses_that_share_words_are_linked(self, link, method):
        links = link(
            {"page": [sense("One surface of a paper leaf.", relation("synonym", "side"))], "side": SIDE}, method
        )
        assert decisions(links) == {("page#1", "side#3"): "glossSimilarity"}
        assert not links["page#1", "side#3"]["source_inferred"]

    def test_a_gloss_that_mentions_the_source_word_is_preferred(self, link, method):
        words = {
            "page": [sense("A surface.", relation("synonym", "side"))],
            "side": ["A straight edge.", "A printed page."],
        }
        assert set(link(words, method)) == {("page#1", "side#2")}

    @pytest.mark.parametrize(
        ("kind", "back"),
        [("synonym", "synonym"), ("antonym", "antonym"), ("hypernym", "hyponym"), ("meronym", "holonym")],
    )
    def test_a_sense_that_lists_the_source_in_return_wins(self, link, method, kind, back):
        target = ["First.", sense("Second.", relation("coordinateTerm", "a")), sense("Third.", relation(back, "a"))]
        links = link({"a": [sense("Something.", relation(kind, "b"))], "b": target}, method)
        assert decisions(links)["a#1", "b#3"] == "reciprocalRelation"

    def test_a_relation_in_return_counts_for_the_sense_that_its_hint_names(self, link, method):
        side = [*SIDE, relation("synonym", "squad", hint="team")]
        links = link({"squad": [sense("Some people.", relation("synonym", "side"))], "side": side}, method)
        assert decisions(links)["squad#1", "side#2"] == "reciprocalRelation"

    def test_a_topic_is_shared_with_its_parent(self, link, method):
        words = {
            "water": [sense("What rivers hold.", relation("synonym", "liquid"), topics=["Water"])],
            "liquid": [sense("A consonant.", topics=["Phonetics"]), sense("A flowing substance.", topics=["Liquids"])],
        }
        assert decisions(link(words, method, topics=[("Water", "Liquids")])) == {("water#1", "liquid#2"): "sharedLabel"}

    def test_the_first_sense_wins_without_other_evidence(self, link, method):
        links = link({"a": [sense("", relation("synonym", "side"))], "side": SIDE}, method)
        assert decisions(links) == {("a#1", "side#1"): "firstSense"}


@pytest.mark.parametrize("method", LinkMethod)
class TestEveryMethod:
    def test_each_relation_between_senses_gets_one_link(self, tmp_path, method):
        listed = [relation(kind, target) for kind in Kind for target in ("side", "side", "missing", "bare")]
        words = lexicon({"page": [sense("A leaf.", *listed), "A boy.", *listed], "side": SIDE, "bare": []})
        links = linker_of(tmp_path, words, method).links(np.arange(3))
        assert sorted(links["kind"]) == sorted(SENSE_KINDS)
        assert not links["source_inferred"].any()

    @pytest.mark.parametrize("target_id", ["a team", "a_team", "2", "side#2"])
    def test_a_target_that_an_editor_named_wins_outright(self, link, method, target_id):
        listed = relation("synonym", "side", target_id=target_id), relation("synonym", "side")
        words = {"page": [sense(SIDE[2], *listed)], "side": [SIDE[0], sense(SIDE[1], ids=["a team"]), SIDE[2]]}
        links = link(words, method)
        assert decisions(links) == {("page#1", "side#2"): "editor"}
        assert links["page#1", "side#2"]["confidence"] == 1

    def test_a_name_that_the_target_lacks_is_not_credited_to_an_editor(self, link, method):
        links = link({"page": [sense("A leaf.", relation("synonym", "side", target_id="gone"))], "side": SIDE}, method)
        assert [row["decided_by"] != "editor" and row["confidence"] < 1 for row in links.values()] == [True]

    def test_another_part_of_speech_is_a_last_resort(self, link, method):
        words = {"go/verb": [sense("To move.", relation("synonym", "run"))], "run/noun": ["To move."]}
        other = link(words, method)["go#1", "run#1"]
        same = link(words | {"run/verb": ["To hurry."]}, method)["go#1", "run#1"]
        assert (other["target"], same["target"], same["decided_by"]) == (1, 2, "onlySense")
        assert other["confidence"] < 0.5 < 0.8 < same["confidence"]

    def test_a_sense_is_never_linked_to_itself(self, link, method):
        dog = [sense("An animal.", relation("hyponym", "dog")), "A male animal."]
        assert set(link({"dog": dog, "cat": [sense("A pet.", relation("synonym", "cat"))]}, method)) == {
            ("dog#1", "dog#2")
        }

    @pytest.mark.parametrize("hint", ["sheet of paper", "printing", "leafside"])
    def test_a_hint_finds_its_sense_by_gloss_label_or_id(self, link, method, hint):
        side = [
            *SIDE[:2],
            sense(SIDE[2], labels=["printing"], ids=["leafside"]),
            relation("synonym", "page", hint=hint),
        ]
        links = link({"side": side, "page": ["A leaf."]}, method)
        assert [(pair, row["source_inferred"]) for pair, row in links.items()] == [(("side#3", "page#1"), True)]

    def test_sense_numbers_state_the_source(self, link, method):
        links = link({"side": [*SIDE, relation("synonym", "page", hint_numbers="2-3, 9")], "page": ["A leaf."]}, method)
        assert {pair: row["source_inferred"] for pair, row in links.items()} == {
            ("side#2", "page#1"): False,
            ("side#3", "page#1"): False,
        }

    @pytest.mark.parametrize("words", [{}, {"a": [relation("synonym", "a")]}, {"a": ["", table("x", fr="y")]}])
    def test_a_lexicon_with_nothing_to_link_gives_no_rows(self, link, method, words):
        assert link(words, method) == {}


def test_levenshtein_takes_a_contained_gloss_and_else_the_nearest(link):
    words = {
        "a": [sense("A fast horse.", relation("synonym", "b")), sense("A tall mouse.", relation("synonym", "b"))],
        "b": ["", "A fast house.", "A fast horse that is bred for racing.", "A small mouse."],
    }
    assert set(link(words, LinkMethod.LEVENSHTEIN)) == {("a#1", "b#3"), ("a#2", "b#4")}


def test_both_ends_are_chosen_together(link):
    page = ["A boy who serves a knight.", "One surface of a leaf of paper.", relation("synonym", "side")]
    links = link({"page": page, "side": SIDE})
    assert [(pair, row["source_inferred"]) for pair, row in links.items()] == [(("page#2", "side#3"), True)]


def test_doubt_about_the_source_lowers_the_confidence(link):
    stated = link({"a": [sense("One.", relation("synonym", "b")), "Two.", "Three."], "b": ["Four."]})
    unstated = link({"a": ["One.", "Two.", "Three.", relation("synonym", "b")], "b": ["Four."]})
    assert unstated["a#1", "b#1"]["confidence"] < 0.8 * stated["a#1", "b#1"]["confidence"]


def test_shared_translations_decide_where_glosses_say_nothing(link):
    words = {
        "page": [sense("A leaf.", relation("synonym", "side")), table("", de="Seite", sv="sida")],
        "side": [*SIDE, table("team", de="Mannschaft", sv="lag"), table("surface of a sheet", de="Seite", sv="sida")],
    }
    assert decisions(link(words)) == {("page#1", "side#3"): "sharedTranslation"}


def test_the_other_words_that_an_entry_lists_are_context(link):
    words = {
        "lineup": [sense("", relation("synonym", "side"), relation("synonym", "team"))],
        "side": SIDE,
        "team": [""],
    }
    assert ("lineup#1", "side#2") in link(words)


def test_a_description_of_the_target_is_followed(link):
    words = {"a": [sense("A thing.", relation("synonym", "side", target_gloss="team"))], "side": SIDE}
    assert decisions(link(words)) == {("a#1", "side#2"): "glossSimilarity"}


def test_inflected_forms_lose_to_senses_of_their_own(link):
    words = lexicon_of(
        {"specs": noun("# Eyewear.", "#: {{syn|en|glasses}}"), "glasses": noun("# {{plural of|en|glass}}", "# Lenses.")}
    )
    assert set(link(words)) == {("specs#1", "glasses#2")}


def test_a_subsense_is_read_with_its_parent(link):
    words = {
        "a": ["Of paper.", sense("A small one.", relation("synonym", "side"), number="1.1")],
        "side": ["An edge.", "Paper."],
    }
    assert set(link(words)) == {("a#1.1", "side#2")}


def test_a_word_with_thousands_of_synonyms_links_them_all(link):
    words = {f"w{n}": [f"A common thing, kind{n % 50}.", "A common act."] for n in range(3000)}
    hub = [f"A common thing, kind{n}." for n in range(5)] + [relation("synonym", word) for word in words]
    assert len(link(words | {"hub": hub})) == 3000


def test_a_table_is_attached_by_elimination(attach):
    tables = table("language", fr="maltais"), table("person from Malta", fr="Maltais")
    assert attach("A native of Malta.", "The language of Malta.", *reversed(tables)) == [
        ("person from Malta", "1", "glossSimilarity"),
        ("language", "2", "glossSimilarity"),
    ]
    assert [row[1] for row in attach("The language of Malta.", "A native of Malta.", *tables)] == ["1", "2"]


def test_a_table_goes_to_the_senses_that_editors_numbered(attach):
    assert attach(*SIDE, table("flat", ["1, 3"], de="Seite")) == [("flat", "1", "editor"), ("flat", "3", "editor")]


def test_an_outdated_number_yields_to_a_heading_that_repeats_another_gloss(attach):
    assert attach(*SIDE, table(SIDE[2], ["2"], de="Seite")) == [(SIDE[2], "3", "glossSimilarity")]


def test_a_table_that_fits_no_sense_is_left_alone(attach):
    assert attach(*SIDE, table("lamb chop", de="Kotelett"), table("", de="Seite")) == []


@pytest.mark.parametrize("first", ["A mammal of the family Canidae.", "A domesticated fowl."])
def test_a_gloss_that_points_back_at_the_sense_before_it_does_not_take_its_hint(link, attach, first):
    senses = first, "The meat of this animal, eaten as food."
    links = link({"dog": [*senses, relation("hyponym", "pug", hint="animal")], "pug": ["A breed."]})
    assert set(links) == {("dog#1", "pug#1")}
    assert [row[:2] for row in attach(*senses, table("animal", fr="chien"))] == [("animal", "1")]


def test_a_hint_may_name_a_hypernym_of_its_sense(link):
    chicken = ["A coward.", sense("A junglefowl.", relation("hypernym", "bird"))]
    links = link({"chicken": [*chicken, relation("hyponym", "hen", hint="bird")], "hen": ["A bird that lays."]})
    assert set(links) == {("chicken#2", "hen#1")}


def test_a_word_that_answers_only_in_another_part_of_speech_is_meant_there(link):
    words = {
        "CE/properNoun": [sense("Common Era.", relation("synonym", "AD"))],
        "AD/adverb": [sense("In the year of the Lord.", relation("synonym", "CE"))],
        "AD/properNoun": ["Abu Dhabi."],
    }
    assert link(words)["CE#1", "AD#1"]["target"] == 0


def test_examples_are_context(link):
    words = lexicon({"a": [sense("A thing.", relation("synonym", "side"))], "side": SIDE})
    examples = pl.DataFrame({"sense": [0], "text": ["Our team won the game."]})
    assert set(link(replace(words, examples=examples))) == {("a#1", "side#2")}


def test_the_homograph_that_comes_from_the_source_word_is_preferred(link):
    words = lexicon({"cattle": [sense("", relation("synonym", "cat"))], "cat/noun/1": [""], "cat/noun/2": [""]})
    etymons = pl.DataFrame({"entry": [1], "language": ["en"], "word": ["cattle"]})
    assert [[row["target"] for row in link(each).values()] for each in (words, replace(words, etymons=etymons))] == [
        [0],
        [1],
    ]


def test_labels_of_register_and_transitivity_tell_senses_apart(link):
    words = {
        "a": [sense("", relation("synonym", "b", qualifiers=["slang"]), labels=["intransitive"])],
        "b": [sense("", labels=["transitive"]), sense("", labels=["informal", "ambitransitive"])],
    }
    assert decisions(link(words)) == {("a#1", "b#2"): "sharedLabel"}


def test_a_tiny_lexicon_is_not_sure_of_a_guess_without_evidence(link):
    links = link({"a": [sense("Any thing.", relation("synonym", "side"))], "side": SIDE})
    assert links["a#1", "side#1"]["confidence"] < 0.7


VOCABULARY = ["ant", "bee", "cow", "doe", "elk", "fox"]
_word = st.sampled_from(VOCABULARY)
_relation = st.builds(relation, st.sampled_from(["synonym", "hypernym", "hyponym"]), _word)
_gloss = st.lists(_word, max_size=4).map(" ".join)
_sense = st.builds(
    lambda gloss, relations, labels: sense(gloss, *relations, labels=labels),
    _gloss,
    st.lists(_relation, max_size=2),
    st.lists(st.sampled_from(["law", "music"]), max_size=2, unique=True),
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.fixed_dictionaries({word: st.lists(_sense, min_size=1, max_size=3) for word in VOCABULARY}))
def test_wikmss_equals_its_pseudocode(tmp_path_factory, words):
    def score(word, source, kind, target, place):
        ours, theirs = Counter([*source["gloss"].split(), word, word]), Counter(target["gloss"].split())
        cosine = sum(ours[w] * theirs[w] for w in ours) / (
            math.hypot(*ours.values()) * math.hypot(*theirs.values()) or 1
        )
        back = relation({"hypernym": "hyponym", "hyponym": "hypernym"}.get(kind, kind), word)
        shared = len(set(source["labels"]) & set(target["labels"]))
        return 10 * cosine + 100 * shared + 1000 * (back in target["relations"]) + (place == 0)

    rows = lexicon(words)
    links = linker_of(tmp_path_factory.mktemp("links"), rows, LinkMethod.WIKMSS).links(np.arange(len(words)))
    chosen = {(name(rows, s), k, name(rows, t)[:3]): int(name(rows, t)[4:]) - 1 for s, t, k, *_ in links.iter_rows()}
    for word, sources in words.items():
        for number, source in enumerate(sources, 1):
            for kind, other in {(row["kind"], row["target"]) for row in source["relations"] if row["target"] != word}:
                scores = [score(word, source, kind, target, place) for place, target in enumerate(words[other])]
                assert scores[chosen[f"{word}#{number}", kind, other]] == pytest.approx(max(scores), abs=1e-4)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.dictionaries(_word, st.lists(_sense | _relation | st.builds(table, _gloss, fr=_word), max_size=6), min_size=2),
    st.integers(1, 5),
)
def test_links_do_not_depend_on_how_entries_are_cut_into_blocks(tmp_path_factory, words, cut):
    at_once, entries = linker_of(tmp_path_factory.mktemp("links"), lexicon(words)), np.arange(len(words))
    with mock.patch.object(linker, "FEW_RELATIONS", 0):
        in_tasks = linker_of(tmp_path_factory.mktemp("links"), lexicon(words))
    for whole, part in ((at_once.links(entries), in_tasks.links), (at_once.tables(entries), in_tasks.tables)):
        assert [*part(entries[:cut]).rows(), *part(entries[cut:]).rows()] == whole.rows()
        assert whole["confidence"].is_between(0, 1, closed="right").all()
