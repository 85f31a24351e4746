import bz2
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.model import Feature
from lexweave.wiktionary.en import spelling
from tests.wiktionary.english_pages import read


def entry_of(head, title):
    return foreign("English", "en", head, title)


def words(head, title):
    return " ".join(form.word.replace(" ", "_") for form in entry_of(head, title).forms)


def foreign(language, code, head, title):
    (entry,) = read(f"=={language}==\n===Noun===\n{head}\n# a", title, language=code).entries
    return entry


@pytest.mark.parametrize(
    ("title", "arguments", "plurals", "countability"),
    [
        ("cat", "", "cats", "countable"),
        ("city", "", "cities", "countable"),
        ("day", "", "days", "countable"),
        ("soliloquy", "", "soliloquies", "countable"),
        ("tough guy", "", "tough_guys", "countable"),
        ("church", "|~", "churches", "countable uncountable"),
        ("rice", "|-", "", "uncountable"),
        ("flesh", "|-|+", "fleshes", "countable uncountable"),
        ("quiz", "|++", "quizzes", "countable"),
        ("fish", "|*|es", "fish fishes", "countable"),
        ("mouse", "|mice,~s<l:computing>", "mice mouses", "countable"),
        ("batsman", "|pl=batsmen", "batsmen", "countable"),
        ("body", "|bod|ies", "bodies", "countable"),
        ("job of work", "|[[jobs]] of [[work]]", "jobs_of_work", "countable"),
        ("headphones", "|p|sg=headphone", "headphone", ""),
        ("thing", "|?", "", ""),
        ("thing", "|!", "", ""),
    ],
)
def test_a_noun_has_the_plurals_that_the_wiki_shows(title, arguments, plurals, countability):
    head = "{{en-noun" + arguments + "}}"
    assert words(head, title) == plurals
    assert " ".join(entry_of(head, title).countability) == countability


def test_a_proper_noun_has_a_plural_only_where_one_is_asked_for():
    assert (words("{{en-proper noun}}", "Getty"), words("{{en-proper noun|+}}", "Getty")) == ("", "Gettys")


@pytest.mark.parametrize(
    ("title", "arguments", "forms"),
    [
        ("walk", "", "walks walking walked walked"),
        ("stop", "", "stops stopping stopped stopped"),
        ("quiz", "", "quizzes quizzing quizzed quizzed"),
        ("visit", "", "visits visiting visited visited"),
        ("cry", "", "cries crying cried cried"),
        ("tie", "", "ties tying tied tied"),
        ("see", "|~s|~ing|saw|n", "sees seeing saw seen"),
        ("hoe", "", "hoes hoeing hoed hoed"),
        ("argue", "", "argues arguing argued argued"),
        ("abet", "|++", "abets abetting abetted abetted"),
        ("travel", "|+l", "travels traveling travelling traveled travelled traveled travelled"),
        ("log in", "|*", "logs_in logging_in logged_in logged_in"),
        ("take up", "|take<,,took,taken> up", "takes_up taking_up took_up taken_up"),
        ("give in", "|<,,gave,given>", "gives_in giving_in gave_in given_in"),
        (
            "wine and dine",
            "|[[wine]]<> and dine<>",
            "wines_and_dines wining_and_dining wined_and_dined wined_and_dined",
        ),
        ("swell", "|swell<,,,:swollen[rare, dated]>", "swells swelling swelled swelled swollen"),
        ("may", "|may|-|might|-", "may might"),
        ("dwell", "|dwells|dwelling|dwelt|past2=dwelled", "dwells dwelling dwelt dwelled dwelt dwelled"),
        ("star", "|starr", "stars starring starred starred"),
        ("place", "|plac|ing", "places placing placed placed"),
        ("march", "|es", "marches marching marched marched"),
        ("cry", "|cr|i|ed", "cries crying cried cried"),
        ("tie", "|t|y|ing", "ties tying tied tied"),
        ("bus", "|bus|s|es", "busses bussing bussed bussed"),
        ("free", "|d", "frees freeing freed freed"),
    ],
)
def test_a_verb_has_the_forms_that_the_wiki_shows(title, arguments, forms):
    assert words("{{en-verb" + arguments + "}}", title) == forms


def test_forms_carry_their_features_and_labels():
    entry = entry_of("{{en-verb|~s|~ing|broke,brake<l:chiefly,archaic>|broken}}", "break")
    assert [(form.word, " ".join(form.features), *form.labels) for form in entry.forms] == [
        ("breaks", "third-person singular present"),
        ("breaking", "present participle"),
        ("broke", "past"),
        ("brake", "past", "chiefly archaic"),
        ("broken", "past participle"),
    ]


@pytest.mark.parametrize(
    ("title", "arguments", "forms"),
    [
        ("abrupt", "", "more_abrupt most_abrupt"),
        ("big", "|er", "bigger biggest"),
        ("late", "|er,more", "later more_late latest most_late"),
        ("cagey", "|er", "cagier cagiest"),
        ("grey", "|er", "greyer greyest"),
        ("good", "|better|sup=best", "better best"),
        ("bad", "|worse", "worse"),
        ("bad", "|worse|worst", "worse worst"),
        ("happy", "|happ|ier", "happier happiest"),
        ("long-lived", "|+first", "longer-lived longest-lived"),
        ("odd", "|-|er", "odder oddest"),
        ("dead", "|-", ""),
        ("dead", "|?", ""),
    ],
)
def test_an_adjective_has_the_grades_that_the_wiki_shows(title, arguments, forms):
    assert words("{{en-adj" + arguments + "}}", title) == forms


@given(st.text("abceghinoqsuxyz -'é", max_size=8))
def test_a_regular_form_keeps_the_start_of_its_word(word):
    for rule in (spelling.plural, spelling.third_person, spelling.present_participle, spelling.past):
        assert rule(word).startswith(word[:-3])
        assert rule(word) != word


def test_the_rules_give_the_regular_forms_that_old_pages_spell_out(shared):
    text = bz2.decompress((shared / "data/real/enwiktionary-old.xml.bz2").read_bytes()).decode()
    pages = (page for page in text.split("<title>")[1:] if "==English==" in page)
    pairs = [
        (page.partition("<")[0], plural)
        for page in pages
        for plural in re.findall(r"\{\{en-noun\|(?:[~-]\|)?([a-z]+ies)\}\}", page)
        if page.partition("<")[0].endswith("y")
    ]
    assert len(pairs) > 20
    assert [spelling.plural(title) for title, _ in pairs] == [plural for _, plural in pairs]


@pytest.mark.parametrize(
    ("language", "code", "head", "title", "genders", "forms"),
    [
        ("Italian", "it", "{{it-noun|m|f=amica}}", "amico", "masculine", {"amica": "feminine"}),
        ("Italian", "it", "{{it-noun|mfbysense|#}}", "dj", "masculine feminine", {"dj": "plural"}),
        ("French", "fr", "{{fr-noun|f|eaux}}", "eau", "feminine", {"eaux": "plural"}),
        ("Portuguese", "pt", "{{pt-noun|m|s}}", "gato", "masculine", {}),
        ("Czech", "cs", "{{cs-noun|m-an|adj=psí}}", "pes", "masculine", {}),
        ("German", "de", "{{de-noun|n,-,Epen|dim=chen}}", "Epos", "neuter", {"Epen": "plural"}),
        ("German", "de", "{{de-noun|[[rot]]e<+> [[Bete]]<f>}}", "rote Bete", "feminine", {}),
        ("Danish", "da", "{{da-noun|n|r}}", "time", "common", {}),
        ("Dutch", "nl", "{{nl-noun|f|g2=m|-en}}", "bank", "feminine masculine", {}),
        ("Russian", "ru", "{{head|ru|noun|g=m-in|genitive|до́ма}}", "дом", "masculine", {"дома": "genitive"}),
        (
            "Italian",
            "it",
            "{{head|it|noun|plural|dei|or|dii|synonym|nume}}",
            "dio",
            "",
            {"dei": "plural", "dii": "plural"},
        ),
        ("Italian", "it", "'''casa''' {{g|f}}", "casa", "feminine", {}),
    ],
)
def test_a_foreign_head_gives_its_gender_and_only_the_forms_it_spells_out(language, code, head, title, genders, forms):
    entry = foreign(language, code, head, title)
    assert " ".join(entry.genders) == genders
    assert {form.word: " ".join(form.features) for form in entry.forms} == forms


def test_what_is_no_feature_stays_a_label():
    (form,) = foreign("Italian", "it", "{{head|it|noun|archaic plural|dii}}", "dio").forms
    assert (form.features, form.labels) == ((Feature.PLURAL,), ("archaic",))
