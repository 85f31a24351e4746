import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.errors import InputError, PublicationError
from lexweave.lookup.search import SearchIndex
from lexweave.lookup.spelling import fold
from lexweave.store.generations import current
from tests.pages.lexicons import PAGES


@pytest.fixture(scope="module")
def index(awkward_data):
    return SearchIndex(current(awkward_data).path)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("CAFÉ", "café"),
        ("cafe", "café"),
        ("cafe\u0301", "café"),
        ("\ufeffcafé\u200e\r\n", "café"),
        ("o’clock", "o'clock"),
        ("O´Clock", "o'clock"),
        ("oclock", "o'clock"),
        ("ice_cream", "ice cream"),
        (" ice\u00a0 cream ", "ice cream"),
        ("ice-cream", "ice cream"),
        ("ｃ＃", "C#"),
        ("POLISH", "polish"),
        ("Polish ", "Polish"),
    ],
)
def test_a_word_is_found_as_people_type_it(index, typed, word):
    assert index.spellings(typed)[0] == word


def test_every_headword_finds_itself_before_its_lookalikes(index):
    assert [index.spellings(title)[0] for title in PAGES] == list(PAGES)
    assert index.spellings("m²") == ["m²", "m2"]


def test_completions_put_the_typed_word_first_and_then_the_richest(index):
    assert index.completions("CAF") == ["cafeteria", "café"]
    assert index.completions("cafe") == ["café", "cafeteria"]
    assert index.completions("caf", limit=1) == ["cafeteria"]
    assert index.completions(" ") == index.completions("%") == []


@pytest.mark.parametrize("typed", ["cafetria", "cafeteira", "safeteria", "caffeteria", "cafatiria"])
def test_a_misspelling_has_near_matches(index, typed):
    assert index.near_matches(typed)[0] == "cafeteria"


def test_nonsense_has_no_near_match(index):
    assert index.near_matches("zzzzqqq") == []


def test_an_endless_word_is_refused(index):
    with pytest.raises(InputError, match="at most 500 characters"):
        index.completions("a" * 501)


def test_a_missing_index_says_what_to_do(tmp_path):
    with pytest.raises(PublicationError, match="Build the folder again"):
        SearchIndex(tmp_path)


@given(st.text(st.characters(exclude_categories=()), max_size=12))
def test_any_text_can_be_searched_for_in_either_normal_form(index, text):
    assert fold(unicodedata.normalize("NFD", text)) == fold(unicodedata.normalize("NFC", text))
    assert set(index.completions(text) + index.near_matches(text)) <= set(PAGES)
