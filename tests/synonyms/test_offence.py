"""No method offers a hurtful word for a sense that is not."""

import pytest

from tests.senses.lexicons import lexicon, relation, table
from tests.synonyms.dictionaries import Run

GLOSS = "A person from Ruritania."


def labelled(*labels, **more):
    return {"gloss": GLOSS, "labels": list(labels), **more}


def lists(tmp_path, method, entries, language="en"):
    translated = {word: [*senses, table("", it="ruritano", es="ruritano")] for word, senses in entries.items()}
    return Run(lexicon(translated, language=language), tmp_path, synonyms=method, min_confidence=0).lists()


@pytest.mark.parametrize("method", ["ranked", "walk"])
@pytest.mark.parametrize(
    ("language", "senses"),
    [
        ("en", [labelled("ethnic slur")]),
        ("en", [labelled("sometimes derogatory")]),
        ("en", ["A kind of cake.", "A dance.", labelled("vulgar")]),
        ("en", ["An offensive term for a person from Ruritania."]),
        ("en", [f"(pejorative) {GLOSS}"]),
        ("fr", [labelled("Injurieux")]),
        ("de", [labelled("abw.")]),
        ("de", [f"umgangssprachlich, abwertend: {GLOSS}"]),
        ("fi", [labelled("derogatory")]),
    ],
)
def test_a_neutral_word_gets_no_hurtful_one_but_may_be_offered_for_it(tmp_path, method, language, senses):
    found = lists(tmp_path, method, {"native": [GLOSS], "local": [GLOSS], "roorie": senses}, language)
    assert found["native"] == ["local"]
    assert "native" in found["roorie"]


@pytest.mark.parametrize("method", ["ranked", "walk"])
def test_a_variant_is_as_hurtful_as_its_lemma(tmp_path, method):
    variant = {"gloss": "Alternative spelling of roorie.", "form": "variantOf", "lemma": "roorie"}
    entries = {"native": [GLOSS], "local": [GLOSS], "roorie": [labelled("offensive")], "rury": [variant, "A cake."]}
    assert lists(tmp_path, method, entries)["native"] == ["local"]


@pytest.mark.parametrize(
    ("word", "elsewhere"),
    [
        ("roorie", {"roorie/adjective": [labelled("racial slur")]}),
        ("roorie", {"foreigner": ["An alien.", relation("hyponym", "roorie", qualifiers=["offensive"])]}),
        ("wop", {}),
    ],
)
def test_a_slur_whose_own_entry_is_silent_is_known_from_elsewhere(tmp_path, word, elsewhere):
    found = lists(tmp_path, "ranked", {"native": [GLOSS], "local": [GLOSS], word: [GLOSS], **elsewhere})
    assert "local" in found["native"]
    assert word not in found["native"]


@pytest.mark.parametrize(("label", "offered"), [("offensive", True), ("sometimes offensive", False), ("vulgar", False)])
def test_only_an_outright_slur_is_offered_another(tmp_path, label, offered):
    found = lists(tmp_path, "ranked", {"native": [labelled(label)], "roorie": [labelled("slur")]})
    assert ("native" in found) is offered


def test_a_hurtful_sense_does_not_bar_a_words_harmless_one(tmp_path):
    hound = [GLOSS, "A kind of cake.", {"gloss": "Someone ugly.", "labels": ["derogatory"]}]
    assert lists(tmp_path, "ranked", {"native": [GLOSS], "roorie": hound})["native"] == ["roorie"]
