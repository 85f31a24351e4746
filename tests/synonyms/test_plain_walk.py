"""The 2010 paper's method on small lexicons, and what every method shares."""

import pytest

from tests.senses.lexicons import lexicon, relation, table
from tests.synonyms.dictionaries import Run

SEATS = {
    "sofa": ["A long upholstered seat.", table("", de="Sofa", fr="canapé"), relation("synonym", "couch")],
    "couch": ["Furniture to lie on.", relation("synonym", "divan")],
    "divan": ["A council of state."],
    "settee": ["A kind of furniture.", table("", de="Sofa")],
    "bench": ["A long hard seat."],
    "sofa/verb": ["To furnish with sofas."],
    "lounge/verb": ["To lie on a long seat.", table("", de="Sofa")],
}


@pytest.mark.parametrize(
    ("graph", "expected"),
    [
        ("synonyms", ["divan"]),
        ("translations", ["settee"]),
        ("glosses", ["bench"]),
        ("synonyms+translations", ["settee", "divan"]),
    ],
)
def test_each_graph_leads_to_its_own_candidates_within_the_part_of_speech(tmp_path, graph, expected):
    assert Run(lexicon(SEATS), tmp_path, synonyms="walk", graph=graph).lists()["sofa"] == expected


def test_the_confidence_of_the_walk_is_the_chance_of_arriving(tmp_path):
    run = Run(lexicon(SEATS), tmp_path, synonyms="walk", top=1)
    sofa = run.lexicon.entries["iri"].index_of("sofa")
    # One of sofa's four edges leads to "Sofa", and one of that word's two leads on to settee.
    assert run.suggester.suggest(run.entries).filter(source=sofa)["confidence"].to_list() == [1 / 4 * 1 / 2]


def test_a_synonym_listed_on_either_page_or_rejected_is_not_suggested(tmp_path):
    lists = Run(lexicon(SEATS), tmp_path, synonyms="walk", rejected={("sofa", "noun", "settee")}).lists()
    assert lists == {"sofa": ["divan"], "divan": ["sofa"], "settee": ["sofa"]}


def translated(*items):
    return [*items, table("", de="Wort")]


@pytest.mark.parametrize(
    ("language", "word", "others"),
    [
        ("en", "calm", {"upset": ["Agitated.", relation("antonym", "calm")], "uncalm": ["Agitated."]}),
        ("en", "seat", {"stool": ["A seat.", relation("hypernym", "seat")], "seats": ["Seating."]}),
        ("en", "mouse", {"mice": [{"gloss": "plural of mouse", "form": "inflectionOf", "lemma": "mouse"}, "Vermin."]}),
        ("en", "jail", {"gaol": ["British standard spelling of jail."], "Newgate/properNoun": ["A prison."]}),
        ("en", "colour", {"color": ["A hue."], "Colour": ["A flag."]}),
        ("en", "sea horse", {"seahorse": ["A fish."], "sea-horse": ["A fish."]}),
        ("en", "tired", {"tiring": ["Wearisome."]}),
        ("en", "pig", {"sow": ["An adult female pig."]}),
        ("fr", "chat", {"chatte": ["Femelle du chat."], "matou": ["Chat mâle."]}),
        ("de", "Katze", {"Kater": ["männliche Katze"]}),
        ("fr", "chanteur", {"chanteuse": ["Celle qui chante."]}),
        ("de", "Arzt", {"Ärztin": ["weibliche Person, die heilt"]}),
    ],
)
def test_a_tiny_lexicon_gets_no_opposites_relatives_and_forms(tmp_path, language, word, others):
    entries = {word: ["A word."], "fellow": ["Its synonym."], **others}
    run = Run(
        lexicon({key: translated(*items) for key, items in entries.items()}, language=language),
        tmp_path,
        min_confidence=0,
    )
    assert run.lists()[word] == ["fellow"]


def test_a_candidate_hangs_on_the_homograph_and_sense_that_suit_it(tmp_path):
    entries = {
        "page/noun/1": ["A boy who serves a knight."],
        "page/noun/2": translated("A memorable event.", "One sheet of paper in a book."),
        "leaf/noun/1": ["The green organ of a plant."],
        "leaf/noun/2": translated("A sheet of paper."),
    }
    run = Run(lexicon(entries), tmp_path, min_confidence=0)
    names, senses = run.lexicon.entries["iri"], run.lexicon.senses["iri"]
    found = run.suggester.suggest(run.entries).select("source", "target", "sense", "target_sense").rows()
    assert [
        (names[one], names[two], own and senses[own], other and senses[other]) for one, two, own, other in found
    ] == [
        ("leaf/noun/2", "page/noun/2", None, "page/noun/2#2"),
        ("page/noun/2", "leaf/noun/2", "page/noun/2#2", None),
    ]


def test_translations_are_suggested_only_in_languages_that_the_word_lacks(tmp_path):
    entries = SEATS | {"settee": ["A seat.", table("", de="Sofa", it="divano", fr="causeuse")]}
    run = Run(lexicon(entries), tmp_path, suggest_translations=True)
    found = run.suggester.translations(run.entries).filter(source=run.lexicon.entries["iri"].index_of("sofa"))
    assert found.select("language", "word", "rank").rows() == [("it", "divano", 1)]


@pytest.mark.parametrize("entries", [{}, {"alone": []}, {"alone": ["Of the."]}])
def test_a_lexicon_with_nothing_to_go_on_has_no_candidates(tmp_path, entries):
    run = Run(lexicon(entries), tmp_path, suggest_translations=True)
    assert run.lists() == {}
    assert run.suggester.translations(run.entries).is_empty()
