"""IRIs: DBnary's spelling, and sense names that no position goes into."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode

from lexweave.errors import InputError
from lexweave.model import Entry, Sense
from lexweave.rdf.iris import Iris, checked_base, dbnary_name, local_name, title_of
from lexweave.rdf.sense_keys import sense_keys


@pytest.mark.parametrize(
    ("title", "ours", "theirs"),
    [
        ("and/or", "and!slash!or", "and!slash!or"),
        ("à vue d’œil", "à_vue_d’œil", "à_vue_d’œil"),
        ("col·lecció", "col%C2%B7lecció", "col%C2%B7lecció"),
        ("C#", "C%23", "C%23"),
        ("m²", "m%C2%B2", "m2"),
        ("ĳs", "ĳs", "ijs"),
        ("what?", "what%3F", "what?"),
    ],
)
def test_titles_are_spelled_as_in_dbnary_unless_that_merges_or_breaks_them(title, ours, theirs):
    assert (local_name(title), dbnary_name(title)) == (ours, theirs)


titles = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("./!%?# "), min_size=1)


@given(titles | st.sampled_from([".", "..", "!slash!", "!dot!", "/slash/", "%41"]))
def test_any_title_gives_a_legal_iri_that_leads_back_to_it(title):
    iri = Iris("http://example.org/", "eng").page(title)
    stored = " ".join(title.replace("_", " ").replace("\u200e", "").replace("\u200f", "").split())
    assert NamedNode(iri).value == iri
    assert title_of(iri) == stored


@pytest.mark.parametrize("base", ["example.org", "ftp://a/", "http://a b/", "http://a/?x", "http://a/#", "http://a:x/"])
def test_a_base_that_cannot_be_served_is_refused(base):
    with pytest.raises(InputError):
        checked_base(base)


def test_a_base_gets_its_closing_slash():
    assert checked_base("https://example.org/words") == "https://example.org/words/"


senses = st.builds(
    Sense,
    number=st.just("1"),
    gloss=st.sampled_from(["", "A shore.", "A lender."]),
    labels=st.sampled_from([(), ("law",)]),
    ids=st.sampled_from([(), (), ("river",)]),
)


@given(st.lists(st.lists(senses, max_size=4), max_size=3), st.randoms())
def test_sense_keys_are_distinct_and_keep_their_meaning_when_shuffled(groups, random):
    def meanings():
        keys = sense_keys([Entry("Noun", "noun", senses=group) for group in groups])
        assert len(set(keys)) == len(keys)
        return dict(zip(keys, [(s.gloss, s.labels) for group in groups for s in group], strict=True))

    before = meanings()
    for items in (groups, *groups):
        random.shuffle(items)
    assert meanings() == before


def test_a_sense_id_outlasts_a_rewording():
    def key(gloss):
        return sense_keys([Entry("Noun", "noun", senses=[Sense("1", gloss, ids=("river",))])])

    assert key("A shore.") == key("The edge of a stream.") == ["id-river"]
