"""wiktextract's records as pages of the model."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.diagnostics import Diagnostics
from lexweave.model import Descent, Etymon, Example, FormKind, Kind, Pronunciation
from lexweave.wiktextract.pages import PageReader
from lexweave.wiktextract.records import read_record
from tests.wiktionary.listed_pages import placed, tables, targets


def read(edition="en", redirects=(), **fields):
    record = {"word": "word", "lang_code": edition, "pos": "noun", "senses": [{"glosses": ["One."]}], **fields}
    return PageReader(edition, dict(redirects), Diagnostics()).read(
        record["word"], [read_record(json.dumps(record).encode())]
    )


def entry(*arguments, **fields):
    (found,) = read(*arguments, **fields).entries
    return found


def numbered(*numbers):
    return [{"glosses": [f"Sense {number}"], "sense_index": number} for number in numbers]


@pytest.mark.parametrize(
    ("edition", "fields", "expected"),
    [
        ("en", {"pos": "name"}, ("Proper noun", "properNoun", True)),
        ("fr", {"pos_title": "Nom commun 2"}, ("-nom-", "noun", True)),
        ("fr", {"pos": "adj", "pos_title": "Forme d’adjectif"}, ("-adj-", "adjective", False)),
        ("de", {"pos": "verb", "pos_title": "Konjugierte Form"}, ("Konjugierte Form", "verb", False)),
        ("pl", {"pos_title": "rzeczownik, rodzaj męski"}, ("rzeczownik", "noun", True)),
        ("ko", {"pos": "syllable"}, ("Syllable", "", True)),
    ],
)
def test_an_entry_is_labelled_as_in_a_dump_where_the_record_allows(edition, fields, expected):
    found = entry(edition, **fields)
    assert (found.pos_label, found.pos, found.in_dbnary) == expected


def test_a_parent_that_is_only_implied_is_rebuilt_once():
    paths = [["A box."], ["A tool:", "A saw."], ["A tool:", "An axe."], ["A box.", "A crate."]]
    senses = entry(senses=[{"glosses": path} for path in paths]).senses
    assert [(sense.number, sense.parent, sense.gloss) for sense in senses] == [
        ("1", "", "A box."),
        ("2", "", "A tool:"),
        ("2.1", "2", "A saw."),
        ("2.2", "2", "An axe."),
        ("1.1", "1", "A crate."),
    ]


def test_labels_are_as_written_where_they_can_be_and_gender_is_none():
    written = {"glosses": ["A pound."], "raw_glosses": ["(chiefly UK, slang) A pound."], "tags": ["UK", "slang"]}
    found = entry(senses=[written, {"glosses": ["Two."], "tags": ["feminine", "dated"], "raw_tags": ["Musik"]}])
    assert [sense.labels for sense in found.senses] == [("chiefly UK", "slang"), ("dated", "Musik")]
    assert found.genders == ("feminine",)


def test_an_agent_noun_is_no_inflection():
    senses = [{"glosses": ["x"], "tags": [tag, "form-of"], "form_of": [{"word": "go"}]} for tag in ("past", "agent")]
    assert [sense.form_of for sense in entry(senses=senses).senses] == [(FormKind.INFLECTION, "go"), None]


@pytest.mark.parametrize(
    ("numbers", "index", "expected"),
    [(["1", "2", "3"], "1, 3", ["1", "3"]), (["1.1", "1.2", "1.3"], "1.2-3", ["1.2", "1.3"]), (["", ""], 2, ["2"])],
)
def test_words_go_to_the_senses_that_their_index_names(numbers, index, expected):
    item = {"word": "a", "lang_code": "it", "sense_index": index, "tags": ["feminine"]}
    found = entry("pl", senses=numbered(*numbers), synonyms=[item], translations=[item])
    assert targets(found) == [(number, "a") for number in expected]
    assert tables(found) == [("", tuple(expected), [("it", "a", "f")])]


def test_a_sense_that_post_processing_guessed_is_not_taken_for_an_editors():
    synonyms = [{"word": "a"}, {"word": "b", "_dis1": "90 10"}]
    assert targets(entry(senses=[{"glosses": ["One."], "synonyms": synonyms}])) == [("1", "a"), (None, "b")]
    assert targets(entry(senses=[{"glosses": ["One."], "synonyms": synonyms, "id": "x"}])) == [(None, "a"), (None, "b")]


def test_german_coordinate_terms_are_near_synonyms_and_redirects_are_followed():
    found = [placed(entry(code, {"a": "b"}, coordinate_terms=[{"word": "a"}]))[0][1] for code in ("en", "de")]
    assert [(relation.kind, relation.target) for relation in found] == [
        (Kind.COORDINATE, "b"),
        (Kind.NEAR_SYNONYM, "b"),
    ]


def test_only_forms_are_forms():
    rows = [("words", "plural"), ("words", "plural"), ("-", "dual"), ("de-conj", "inflection-template")]
    rows += [("haben", "auxiliary"), ("wurd", "alternative"), ("wordess", "feminine")]
    found = entry(forms=[{"form": form, "tags": [tag]} for form, tag in rows])
    assert [(form.word, form.features) for form in found.forms] == [("words", ("plural",))]
    assert [(found.kind, found.target) for found in found.relations] == [
        (Kind.ALTERNATIVE_FORM, "wurd"),
        (Kind.RELATED, "wordess"),
    ]


def test_a_subject_becomes_the_person_and_number_of_its_form():
    forms = [{"form": "qu’ils/elles aiment", "tags": ["subjunctive"], "source": "Conjugaison:français/aimer"}]
    (form,) = entry("fr", pos="verb", forms=forms).forms
    assert (form.word, form.features) == ("aiment", ("subjunctive", "third-person", "plural"))


def test_the_rest_of_a_whole_entry():
    found = entry(
        lang="English",
        senses=[{"glosses": ["x"], "wikidata": ["Q1"], "examples": [{"text": "A\nb", "ref": "1900, C:"}]}],
        sounds=[{"ipa": "/a/", "tags": ["UK"]}, {"audio": "a.ogg"}, {"ipa": "[…]"}, {"ipa": "/a/", "tags": ["UK"]}],
        etymology_text="Etymology tree\nLatin verbum\nEnglish word\nFrom Latin verbum.",
        etymology_templates=[{"name": "bor", "args": {"1": "en", "2": "la", "3": "verbum"}}],
        synonyms=None,
    )
    assert (found.senses[0].wikidata, found.senses[0].examples) == ("Q1", [Example("A b", source="1900, C")])
    assert found.pronunciations == [Pronunciation("/a/", ("UK",))]
    assert (found.etymology, found.etymons) == ("From Latin verbum.", [Etymon(Descent.BORROWED, "la", "verbum")])


def test_a_thesaurus_headword_with_no_entry_gives_its_words_to_the_page():
    page = read(source="thesaurus", senses=[{"synonyms": [{"word": "a", "source": "Thesaurus:word"}]}])
    assert (page.entries, [(found.target, found.thesaurus) for found in page.relations]) == (
        [],
        [("a", "Thesaurus:word")],
    )


@settings(max_examples=200)
@given(
    st.lists(
        st.fixed_dictionaries(
            {"glosses": st.lists(st.sampled_from("ab "), max_size=3)},
            optional={"sense_index": st.sampled_from(["1", "1a", "a", "1.1", "", " ", 0, 2])},
        ),
        max_size=8,
    )
)
def test_any_senses_get_numbers_of_their_own_and_follow_their_parents(senses):
    found = entry(senses=senses, synonyms=[{"word": "a", "sense_index": "1-2"}]).senses
    numbers = [sense.number for sense in found]
    assert all(numbers) and len(set(numbers)) == len(numbers) >= len(senses)
    assert all(sense.parent in ("", *numbers[:place]) for place, sense in enumerate(found))
