"""What the editor chose decides an edit: the list, the sense, the words and their labels."""

import pytest

from lexweave.errors import EditRefusedError
from lexweave.wiktionary import edits
from lexweave.wiktionary.editions import EDITIONS
from tests.support import noun
from tests.wiktionary.listed_pages import entry_of, french, german, placed, targets

SYNONYMES = "\n\n==== {{S|synonymes}} ====\n"
DOG = noun(
    "# An animal.",
    "# A scoundrel.",
    "====Synonyms====",
    "* {{sense|animal}} {{l|en|hound}}, {{l|en|canine}}",
    "* {{sense|person}} {{l|en|cad}}, {{l|en|hound}}",
)
VOITURE = french(
    "# Véhicule à chevaux.",
    "# Automobile de tourisme.",
    "# Wagon." + SYNONYMES + "{{(|Automobile}}\n* [[auto]]\n* [[tire]]\n{{)}}\n{{(|Chemin de fer}}\n* [[wagon]]\n{{)}}",
)


def page(edition, *glosses):
    if edition == "de":
        return german("{{Bedeutungen}}", *(f":[{number}] {gloss}" for number, gloss in enumerate(glosses, 1)))
    return {"en": noun, "fr": french}[edition](*(f"# {gloss}" for gloss in glosses))


def on(edition, text, sense):
    return EDITIONS[edition], edition, "title", text, 0, sense


def test_a_word_in_lists_for_two_meanings_goes_only_from_those_chosen():
    with pytest.raises(EditRefusedError, match=r"animal.*person") as refusal:
        edits.remove_synonym(*on("en", DOG, None), "hound")
    animal, person = edits.lists_with(*on("en", DOG, None), "hound")
    assert (refusal.value.lists, person.hint, person.words) == ([animal, person], "person", ("cad", "hound"))
    without = edits.remove_synonym(*on("en", DOG, None), "hound", lists=[person.key])
    assert without == DOG.replace("{{l|en|cad}}, {{l|en|hound}}", "{{l|en|cad}}")
    assert "hound" not in edits.remove_synonym(*on("en", DOG, None), "hound", lists=[animal.key, person.key])
    for stale in ([person.key], []):
        with pytest.raises(EditRefusedError, match="Reload"):
            edits.remove_synonym(*on("en", without, None), "hound", lists=stale)


def test_a_french_box_that_describes_the_sense_takes_the_word_and_gives_it_back():
    added = edits.add_synonym(*on("fr", VOITURE, "2"), "bagnole")
    assert added == VOITURE.replace("* [[tire]]", "* [[bagnole]]\n* [[tire]]")
    assert edits.add_synonym(*on("fr", added, "2"), "bagnole") == added
    assert edits.remove_synonym(*on("fr", added, "2"), "bagnole") == VOITURE


def test_other_french_boxes_without_a_number_are_offered():
    car, train = edits.lists_for_sense(*on("fr", VOITURE, "3"))
    assert (car.hint, train.hint, car.suggested, train.suggested) == ("Automobile", "Chemin de fer", False, False)
    assert "* [[rame]]\n* [[wagon]]" in edits.add_synonym(*on("fr", VOITURE, "3"), "rame", into=train.key)
    assert "|2}}\n* [[char]]" in edits.add_synonym(*on("fr", VOITURE, "2"), "char", into="")
    with pytest.raises(EditRefusedError, match="no longer"):
        edits.add_synonym(*on("fr", VOITURE.replace("Chemin", "Voie"), "3"), "rame", into=train.key)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_sense_is_found_by_its_gloss_or_nothing_is_changed(edition):
    added = edits.add_synonym(*on(edition, page(edition, "one", "inserted", "two"), "2"), "new", gloss="two")
    assert targets(entry_of(edition, added)) == [("3", "new")]
    assert "new" not in edits.remove_synonym(*on(edition, added, "2"), "new", gloss="two")
    for glosses in (("one", "reworded"), ("two", "inserted", "two")):
        with pytest.raises(EditRefusedError, match="has changed"):
            edits.add_synonym(*on(edition, page(edition, *glosses), "2"), "new", gloss="two")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("couch, settee", ["couch", "settee"]),
        ("couch,settee, couch,", ["couch", "settee"]),
        ("day bed; love seat / sofa", ["day bed", "love seat", "sofa"]),
        ('"first come, first served"', ["first come, first served"]),
        ("N,N-dimethylformamide", ["N,N-dimethylformamide"]),
        ("10,000", ["10,000"]),
        ("نیم\u200cکت", ["نیم\u200cکت"]),
    ],
)
def test_a_typed_list_is_several_words(edition, typed, words):
    added = edits.add_synonym(*on(edition, page(edition, "one"), "1"), typed)
    assert [word for _, word in targets(entry_of(edition, added))] == words == edits.typed_words(EDITIONS["en"], typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "prefix") for typed in ("fr:chat", "FR : chat", "wikt:cat", "User talk:A", "sofa, de:Sofa")),
        *((f"so{sign}fa", "invisible") for sign in "\u202e\u2066\u200d\u061c\u3164\ufe0f\U000e0041"),
        ("first come, first served", "semicolons"),
        (",".join(f"word{letter}" for letter in "abcdefghijk"), "more than"),
    ],
)
def test_what_is_no_plain_word_is_refused_with_the_cause(typed, reason):
    with pytest.raises(EditRefusedError, match=reason):
        edits.add_synonym(*on("en", page("en", "one"), "1"), typed)


@pytest.mark.parametrize(
    ("edition", "labels", "markup"),
    [
        ("en", ["slang", "dated"], "{{syn|en|first|new<q:slang, dated>|third}}"),
        ("fr", ["Familier", "très rare"], "* [[new]] {{familier|nocat=1}} {{term|très rare}}"),
        ("de", ["salopp", "veraltet"], ":[1] [[first]]; ''salopp, veraltet:'' [[new]]\n:[1] [[third]]"),
    ],
)
def test_an_added_word_carries_its_labels_and_no_other_word_gets_them(edition, labels, markup):
    text = edits.add_synonym(*on(edition, page(edition, "one"), "1"), "first")
    labelled = edits.add_synonym(*on(edition, text, "1"), "new", labels=labels)
    assert edits.remove_synonym(*on(edition, labelled, "1"), "new") == text
    text = edits.add_synonym(*on(edition, labelled, "1"), "third")
    assert markup in text
    assert [found.target for _, found in placed(entry_of(edition, text)) if found.qualifiers] == ["new"]
    with pytest.raises(EditRefusedError, match="markup"):
        edits.add_synonym(*on(edition, text, "1"), "other", labels=["a}}"])
