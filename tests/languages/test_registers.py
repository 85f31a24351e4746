import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.languages.grammar import grammar_of
from lexweave.languages.registers import is_hedged, register_labels, registers_of
from lexweave.languages.stemming import Stemmer


@pytest.mark.parametrize(
    ("label", "language", "registers"),
    [
        ("often offensive", "en", {"offensive"}),
        ("ethnic slur", "en", {"offensive"}),
        ("vulgar slang", "en-GB", {"vulgar", "slang"}),
        ("informal", "en", {"informal"}),
        ("non-standard", "en", {"nonstandard"}),
        ("Vulgar Latin", "en", set()),
        ("not derogatory", "en", set()),
        ("music", "en", set()),
        ("Péjoratif", "fr", {"derogatory"}),
        ("très familier", "fr", {"informal"}),
        ("injurieux", "fr", {"offensive"}),
        ("ugs., abw.", "de", {"informal", "derogatory"}),
        ("Schimpfwort", "de", {"offensive"}),
        ("Netzjargon", "de", {"slang"}),
        ("бран.", "ru", {"offensive"}),
        ("差別語", "ja", {"offensive"}),
        ("pejorative", "xx", {"derogatory"}),
    ],
)
def test_a_label_names_its_registers(label, language, registers):
    assert registers_of([label], language) == registers


def test_register_labels_are_kept_as_written():
    assert register_labels(["zoology", "chiefly UK", "dated", "dated"], "en") == ["chiefly UK", "dated"]


def test_a_label_may_hold_only_at_times():
    assert is_hedged("sometimes offensive", "en")
    assert is_hedged("oft abwertend", "de")
    assert not is_hedged("offensive", "en")


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.text()), st.text())
def test_any_labels_in_any_language_can_be_read(labels, language):
    assert registers_of(register_labels(labels, language), language) == registers_of(labels, language)


@pytest.mark.parametrize(
    ("language", "insult", "plain"),
    [
        ("en", "A derogatory term for a sailor.", "An offensive player."),
        ("fr", "Terme injurieux pour un marin.", "Nom vulgaire du pissenlit."),
        ("de", "abwertende Bezeichnung für einen Seemann", "derber Stoff"),
    ],
)
def test_a_gloss_may_say_that_its_word_gives_offence(language, insult, plain):
    assert pl.Series([insult, plain]).str.contains(f"(?i){grammar_of(language).insult}").to_list() == [True, False]


def test_a_language_without_data_keeps_its_words():
    assert Stemmer("tlh").stems("The Qapla batlh") == ["the", "qapla", "batlh"]
    assert not grammar_of("tlh").opposites
