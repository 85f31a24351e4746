import sqlite3
import unicodedata
from contextlib import closing
from functools import reduce

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.errors import InputError, PublicationError
from lexweave.lookup.search import SearchIndex, write_index
from lexweave.lookup.spelling import CONSONANTS, SOUNDS, fold, skeleton, squeezed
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


@given(st.text(st.sampled_from("abcdeghiknopqrstuwxyzéß '-"), min_size=1, max_size=10))
def test_the_index_files_a_word_under_the_sound_that_a_search_asks_for(text):
    sound = reduce(lambda keys, rule: keys.str.replace_all(*rule), SOUNDS + CONSONANTS, pl.Series([fold(text)]))
    assert squeezed(sound.item()) == skeleton(fold(text))


def test_a_patched_index_equals_one_written_whole(mixed_data, tmp_path):
    def rows(name):
        with closing(sqlite3.connect(tmp_path / name)) as database:
            return [
                {row[:1] + row[2:] for row in database.execute(f"SELECT * FROM {table} NATURAL JOIN lexicons")}
                for table in ("words", "forms")
            ]

    shelf = current(mixed_data).shelf
    write_index(tmp_path / "whole", None, [shelf["en"], shelf["fr"]], ())
    write_index(tmp_path / "first", None, [shelf["en:fr"], shelf["en"]], ())
    write_index(tmp_path / "added", tmp_path / "first", [shelf["fr"], shelf["en"]], ["en:fr"])
    write_index(tmp_path / "refreshed", tmp_path / "added", [shelf["en"]], (), words=["mouse", "chat", "gone"])
    assert rows("whole") == rows("added") == rows("refreshed") != rows("first")
