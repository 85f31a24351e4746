"""Markup that is broken or made to be slow. At these sizes a quadratic reader would run for minutes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.wiktionary.en.rules import PAGE_TEMPLATES, RULES
from tests.support import noun
from tests.wiktionary.english_pages import read, reader_of, warnings_of

PLACES = ["# ", "# A.\n#: {{syn|en|", "# A.\n====Synonyms====\n* ", "# A.\n====Translations====\n* French: "]
PLACES += ["# A.\n#* ", "# A.\n#: ''", "# A.\n===Etymology===\n", "# A.\n===Pronunciation===\n* {{IPA|en|/a/}}"]
OPENINGS = [
    *("{{a|", "{{t|fr|", "{{q|{{q|a}}", "[[a|", "[[a]] ", "[[a]]:", "<ref>", "<nowiki>", "<b ", "a<q:", "(", "'"),
    *("[http://a ", "= ", " ", "&#", "|", "\n#", "\n* {{col|en|", "\n*: A: [[b]]", "\n===Noun===\n", "\n==English==\n"),
    *("\n#*: a", "\n===Pronunciation===\n", "\n{{en-noun}}", "{{a|a}}", "{{m|en|a}} ", "a,", "<<", "{{-}} "),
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
    *(
        "{{en-verb|",
        "{{en-noun|",
        "{{en-adj|",
        "{{head|en|noun|",
        "{{IPA|",
        "{{ux|",
        "{{quote-book|",
        "{{af|",
        "+",
        "~",
    ),
]
MARKUP = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("opening", OPENINGS)
def test_unclosed_markup_does_not_hide_the_next_entry(place, opening):
    page = read(noun(place + opening * 8_000 + "a", "===Verb===", "# To last."))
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
    definitions = ["# {{" + "|".join([name, *arguments]) + "}} a" for name in (*RULES, *PAGE_TEMPLATES, "plural of")]
    assert len(read(noun(*definitions)).entries[0].senses) == len(definitions)
    assert read(noun("# A.", "===Etymology===", *definitions)).entries


@given(
    st.sampled_from(["en-verb", "en-noun", "en-adj", "en-head", "head", "de-noun", "de-adj"]),
    st.lists(
        st.sampled_from([*"|||<>,:+*~-[]#a ", "((", "))", "<l:a>", "es", "ier", "past_ptc2=", "sup=", "g="]), max_size=9
    ),
    st.sampled_from(["a", "y", "a b", "-", " "]),
)
@settings(max_examples=400)
def test_any_head_line_gives_well_formed_forms(name, pieces, title):
    code, language = ("de", "German") if name.startswith("de") else ("en", "English")
    text = f"=={language}==\n===Noun===\n{{{{{name}|{''.join(pieces)}}}}}\n# A."
    assert all(form.word for form in read(text, title, language=code).entries[0].forms)
