import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.graph.arrays import count_matrix, load_matrix, save_matrix, spans
from lexweave.graph.space import MIN_SENSES, GlossSpace
from lexweave.languages.stemming import Stemmer
from tests.senses.lexicons import lexicon

ANIMALS = {
    "dog": ["A barking pet with fur."],
    "hound": ["A hunting dog with fur, barking."],
    "cat": ["A purring pet with fur."],
    "car": ["A road vehicle with an engine."],
    "truck": ["A heavy road vehicle with an engine."],
}
FILLER = {f"word{n}": ["The."] for n in range(MIN_SENSES)}


def fit(words, folder, language="en"):
    return GlossSpace.fit(lexicon(words, language=language), folder / "model", folder / "work")


def stems_of(space, sense):
    return set(space.stems.gather(space.counts[[sense]].indices))


@pytest.mark.parametrize(
    ("language", "text", "stems"),
    [
        ("en", "The sides of a computer’s pages; fire.", ["side", "comput", "page", "fire"]),
        ("en-GB", "Running dogs", ["run", "dog"]),
        ("fr", "Qu’on l'a mangé à la maison", ["mang", "maison"]),
        ("de", "die Häuser und Straßen", ["haus", "strass"]),
        ("sw", "Mtoto, watoto", ["mtoto", "watoto"]),
        ("bn", "বাংলা ভাষা", ["বাংলা", "ভাষা"]),
    ],
)
def test_content_words_are_kept_and_stemmed(language, text, stems):
    assert Stemmer(language).stems(text) == stems


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.text(st.characters(max_codepoint=0x3100, categories=["L", "M", "P", "Zs"])), min_size=1, max_size=4))
def test_the_matrix_holds_the_stems_that_the_stemmer_gives(tmp_path_factory, glosses):
    space = fit({"word": glosses}, tmp_path_factory.mktemp("space"))
    assert [stems_of(space, sense) for sense in range(len(glosses))] == [set(space.stemmer.stems(g)) for g in glosses]


def test_a_language_without_a_list_loses_its_most_frequent_words(tmp_path):
    space = fit({f"neno{n}": [f"kitu{n} ya aina{n}"] for n in range(30)}, tmp_path, language="sw")
    assert stems_of(space, 0) == {"kitu0", "aina0"}
    assert Stemmer.load(tmp_path / "model").stems("nyumba ya mtu") == ["nyumba", "mtu"]


def test_glosses_on_one_subject_have_the_nearest_vectors(tmp_path):
    car, cat, dog, _, truck = fit(ANIMALS | FILLER, tmp_path).gloss_vectors(np.arange(5))
    assert min(car @ truck, cat @ dog) > max(car @ cat, truck @ dog) + 0.3


def test_reused_vectors_leave_old_words_alone_and_new_stems_still_match(tmp_path):
    before = fit(ANIMALS, tmp_path)
    changed = lexicon({**ANIMALS, "zebra": ["A striped horse with fur."]})
    after = GlossSpace.reuse(changed, tmp_path / "model", tmp_path / "later")
    assert np.array_equal(after.vectors, before.vectors)
    assert [stems_of(after, 0), stems_of(after, 5)] == [stems_of(before, 0), {"stripe", "hors", "fur"}]


@pytest.mark.parametrize("words", [{}, {"a": []}, {"a": [""], "b": ["The."]}, {"one": ["Two."]}])
def test_a_lexicon_with_little_or_no_text_has_a_space(tmp_path, words):
    space = fit(words, tmp_path)
    senses = np.arange(sum(map(len, words.values())))
    assert np.isfinite(space.gloss_vectors(senses)).all()
    assert space.weigh(space.counts).shape[0] == len(senses)


def test_a_saved_matrix_is_mapped_and_not_copied(tmp_path):
    save_matrix(tmp_path, "m", count_matrix([0, 0, 1], [2, 2, 0], (2, 3)))
    matrix = load_matrix(tmp_path, "m")
    assert matrix.toarray().tolist() == [[0, 0, 2], [1, 0, 0]]
    assert not matrix.data.flags.owndata and not matrix.indices.flags.owndata


def test_spans_join_ranges():
    owners, numbers = spans(np.array([5, 9, 2]), np.array([2, 0, 1]))
    assert (owners.tolist(), numbers.tolist()) == ([0, 0, 2], [5, 6, 2])
