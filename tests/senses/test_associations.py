import numpy as np
import pytest

from lexweave.graph.space import GlossSpace
from lexweave.senses import associations
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import measure
from lexweave.senses.profiles import Profiles
from tests.senses.lexicons import lexicon, relation, table

#: Nothing but the rest of the dictionary can say which sense of "wheel" is meant.
QUESTION = {
    "turner": [{"gloss": "Somebody.", "relations": [relation("synonym", "wheel")]}],
    "wheel": ["Tool.", "Person."],
}


def lessons(matched, pos="noun"):
    """Make words for a tool or a person. "Somebody" is translated like the `matched` sense, "something" the other."""
    words = {}
    for n in range(20):
        words[f"plain{n}/{pos}"] = ["Somebody.", table("", de=f"wort{n}-{matched}")]
        words[f"other{n}/{pos}"] = ["Something.", table("", de=f"wort{n}-{3 - matched}")]
        words[f"double{n}"] = ["Tool.", "Person.", *(table("", [number], de=f"wort{n}-{number}") for number in "12")]
    return words


@pytest.fixture
def gather(tmp_path):
    def run(words):
        words = lexicon(words)
        return Evidence.gather(words, GlossSpace.fit(words, tmp_path / "model", tmp_path))[0]

    return run


def targets(evidence):
    return measure(evidence, Profiles(evidence), evidence.relations.pairs(evidence.relations.table)).targets


@pytest.mark.parametrize(("matched", "signs"), [(1, [1, -1]), (2, [-1, 1])])
def test_a_term_points_at_those_of_senses_that_are_translated_alike(gather, matched, signs):
    assert np.sign(targets(gather(QUESTION | lessons(matched)))["associated terms"]).tolist() == signs


@pytest.mark.parametrize("others", [{}, lessons(2, "verb")], ids=["no translations", "other part of speech"])
def test_nothing_is_learnt_without_matching_senses(gather, others):
    assert targets(gather(QUESTION | others))["associated terms"].tolist() == [0, 0]


def test_pairs_in_any_order_and_batch_get_their_cell_of_the_whole_product(gather, monkeypatch):
    monkeypatch.setattr(associations, "_SOURCES_AT_ONCE", 7)
    learnt = gather(QUESTION | lessons(2)).associations
    terms = learnt.terms.toarray()
    sources, others = np.random.default_rng(0).integers(len(terms), size=(2, 200))
    assert learnt.between(sources, others) == pytest.approx((terms @ learnt.log_odds @ terms.T)[sources, others])


def test_a_part_of_the_lexicon_is_judged_by_what_the_whole_taught(tmp_path):
    whole, part, model = lexicon(QUESTION | lessons(2)), lexicon(QUESTION), tmp_path / "model"
    taught = Evidence.gather(whole, GlossSpace.fit(whole, model, tmp_path / "whole"), model)[0]
    reused = Evidence.gather(part, GlossSpace.reuse(part, model, tmp_path / "part"), model, train=False)[0]
    assert targets(reused)["associated terms"] == pytest.approx(targets(taught)["associated terms"])
    assert targets(reused)["associated terms"].all()
