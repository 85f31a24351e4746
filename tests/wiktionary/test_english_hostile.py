"""Markup that is broken or made to be slow. At these sizes a quadratic reader would run for minutes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.wiktionary.en.rules import RULES
from tests.support import noun
from tests.wiktionary.english_pages import read, reader_of, warnings_of

PLACES = ["# ", "# A.\n#: {{syn|en|", "# A.\n====Synonyms====\n* ", "# A.\n====Translations====\n* French: "]
OPENINGS = [
    *("{{a|", "{{t|fr|", "{{q|{{q|a}}", "[[a|", "[[a]] ", "[[a]]:", "<ref>", "<nowiki>", "<b ", "a<q:", "(", "'"),
    *("[http://a ", "= ", " ", "&#", "|", "\n#", "\n* {{col|en|", "\n*: A: [[b]]", "\n===Noun===\n", "\n==English==\n"),
]
PIECES = [
    *OPENINGS,
    *PLACES,
    *(
        "}}",
        "}}",
        "]]",
        ">",
        ")",
        "''",
        "\n",
        ",",
        ";",
        "/",
        "<<",
        ">>",
        "=",
        "1=",
        "q2=",
        "@",
        "#",
        ":",
        "-->",
        "<!--",
    ),
    *("en", "a", "1", "²", "\x02", "c/A", "Thesaurus:word", "\n===Etymology 2===\n", "\n====Synonyms====\n"),
    *("{{trans-top|", "{{trans-see|", "{{ws|", "{{plural of|", "{{form of|", "{{place|en|", "{{lb|en|", "{{sense|"),
]
MARKUP = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("opening", OPENINGS)
def test_unclosed_markup_does_not_hide_the_next_entry(place, opening):
    page = read(noun(place + opening * 20_000 + "a", "===Verb===", "# To last."))
    assert page.entries[-1].senses[0].gloss == "To last."


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("call", ["{{q|", "{{col|en|", "{{place|en|a/a/a|", "{{plural of|en|"])
def test_deep_nesting_does_not_hide_the_next_entry(place, call):
    page = read(noun(place + call * 5000 + "a" + "}}" * 5001, "===Verb===", "# To last."))
    assert page.entries[-1].senses[0].gloss == "To last."


@pytest.mark.parametrize("text", ["{{a|" * 10_000 + "\n" + noun("# A."), noun("# " + "{{a|" * 10_000)])
def test_unclosed_calls_are_a_warning(text):
    assert warnings_of(text)["unclosed-template"] == 1


@settings(max_examples=400)
@given(st.sampled_from(PLACES), MARKUP, MARKUP)
def test_any_markup_gives_a_well_formed_page(place, markup, other):
    reader = reader_of({"Thesaurus:word": "====Synonyms====\n" + other, "word/translations": other})
    page = reader.read("word", noun(place + markup))
    for entry in page.entries:
        numbers = [sense.number for sense in entry.senses]
        assert len(set(numbers)) == len(numbers)
        assert all(sense.parent in ("", *numbers) and "\n" not in sense.gloss for sense in entry.senses)
        for owner in (entry, *entry.senses):
            assert all(r.target and not r.target.startswith("Thesaurus:") for r in owner.relations)
        assert all(translation.word for table in entry.tables for translation in table.translations)


@given(st.lists(st.sampled_from(["", "en", "a", ";", "/", "<<>>", "@a:", ".", "c:suf/", "from=", "3=a"]), max_size=4))
@settings(max_examples=30)
def test_every_rule_takes_any_arguments(arguments):
    definitions = ["# {{" + "|".join([name, *arguments]) + "}} a" for name in RULES]
    assert len(read(noun(*definitions)).entries[0].senses) == len(RULES)
