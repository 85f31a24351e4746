from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.errors import EditRefusedError
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.edits import add_synonym, remove_synonym
from tests.support import noun
from tests.wiktionary.listed_pages import entry_of, french, german, targets

SYNONYMES = "\n\n==== {{S|synonymes}} ====\n"
BEDEUTUNGEN = "{{Bedeutungen}}\n:[1] eins\n:[2] zwei\n:[3] drei"
SYNONYME = BEDEUTUNGEN + "\n\n{{Synonyme}}\n"
PAGES = {"en": noun, "fr": french, "de": german}
PLAIN = {"en": noun("# A seat."), "fr": french("# Siège."), "de": german(BEDEUTUNGEN)}
NO_WORDS = ["", " ", "a" * 256, "Category:Spam", "Thesaurus:seat", "http://example.org", "title", "\ud800"]
MARKUP = ["a|b", "[[a]]", "{{subst:a}}", "a\n==B==", "<ref>", "~~~~", "''a''", "a#b", "q=1", "&lt;", ":a", "__TOC__"]


def add(edition, text, sense="1", word="new", near=False):
    return add_synonym(EDITIONS[edition], edition, "title", text, 0, sense, word, near)


def remove(edition, text, sense="1", word="new"):
    return remove_synonym(EDITIONS[edition], edition, "title", text, 0, sense, word)


# Each page is written once, with what the edit inserts between « and ».
ADDITIONS = [
    ("en", "1", "# A seat.<ref>X</ref>«\n#: {{syn|en|new}}»\n#: {{ux|en|Sit.}}\n# A bench."),
    ("en", "1.1", "# A seat.\n## A chair.«\n##: {{syn|en|new}}»"),
    ("en", "1", "# A seat.\n#: {{synonyms|en|sofa«|new»|q1=UK}}"),
    ("en", "1", "# A seat.\n#: {{syn|en|sofa«|new»|Thesaurus:seat}}"),
    ("en", "1", "# A seat.«\n#: {{syn|en|new}}»\n#: {{syn|en|sofa|lb=dated}}"),
    ("en", "1", "# A seat.\n\n====Synonyms====\n* {{l|en|sofa}}«\n* {{l|en|new}}»\n\n[[Category:en:Chairs]]"),
    ("en", "1", "# A seat.\n\n====Synonyms====\n{{col|en\n|sofa\n«|new\n»}}"),
    ("en", "2", "# A seat.\n# A bench.«\n#: {{syn|en|new}}»\n\n====Synonyms====\n* {{sense|seat}} [[sofa]]"),
    ("fr", "1", "# Siège.«" + SYNONYMES + "* [[new]]»\n\n{{clé de tri|a}}\n[[en:mot]]"),
    (
        "fr",
        "1",
        "# Siège.\n\n==== {{S|variantes}} ====\n* [[a]]«" + SYNONYMES + "* [[new]]»\n\n==== {{S|dérivés}} ====",
    ),
    ("fr", "1", "# Siège." + SYNONYMES + "* {{lien|banc|fr}}\n«* {{lien|new|fr}}\n»* {{lien|sofa|fr}}"),
    ("fr", "2", "# Siège.\n# Amas de [[sable]]." + SYNONYMES + "* [[sofa]]«\n{{(|Amas de sable|2}}\n* [[new]]\n{{)}}»"),
    ("fr", "2", "# Siège.\n# Amas." + SYNONYMES + "; Amas (2)\n* [[dune]]«\n* [[new]]»\n; Siège (1)\n* [[sofa]]"),
    ("de", "2", BEDEUTUNGEN + "\n\n{{Herkunft}}\n:alt«\n\n{{Synonyme}}\n:[2] [[new]]»\n\n{{Beispiele}}\n:[1] So."),
    ("de", "2", SYNONYME + ":[2] [[A]]<ref>X</ref>«, [[new]]»"),
    ("de", "2", SYNONYME + ":[1, 2] [[A]]\n«:[2] [[new]]\n»:[3] [[B]]"),
    ("de", "2", SYNONYME + ":[2] {{ugs.|:}} [[A]]«\n:[2] [[new]]»"),
    ("de", "1", SYNONYME + "<!-- hier eintragen -->«\n:[1] [[new]]»\n\n{{Beispiele}}"),
]
# Here the word "old" goes, and with it what stands between « and ».
REMOVALS = [
    ("en", "1", "# A seat.\n#: {{syn|en|«old<q:dated>|»sofa<q:UK>}}"),
    ("en", "1", "# A seat.\n#: {{syn|en|sofa«|;|old»}}"),
    ("en", "1", "# A seat.\n#: {{syn|en«|old»|Thesaurus:seat}}"),
    ("en", None, "# A.\n# B.\n====Synonyms====\n* {{sense|seat}} «{{l|en|old}} {{q|UK}}, »[[sofa]] {{q|US}}"),
    ("en", None, "# A.\n# B.\n====Synonyms====\n* {{sense|seat}} «[[old]]; »see [[Thesaurus:seat]]"),
    ("en", None, "# A.«\n\n====Synonyms====\n* {{l|en|old}}»\n\n----"),
    ("fr", "1", "# Siège." + SYNONYMES + "* [[clé]]« (ou [[old]])»"),
    ("fr", "1", "# Siège." + SYNONYMES + "* «[[old]] (ou »[[clef]]«)»"),
    ("fr", "1", "# Siège." + SYNONYMES + "* [[clé]]«\n* [[old]] : outil, [[passe]]»"),
    ("fr", "2", "# A.\n# B." + SYNONYMES + "* [[a]]«, [[old]] {{rare|nocat=1}}» (2)"),
    ("fr", None, "# A.\n# B." + SYNONYMES + "«'''Siège'''\n* [[old]]\n»'''Amas'''\n* [[tas]]"),
    ("de", "1", SYNONYME + ":[1] [[A]], {{ugs.|:}} «[[old]]<ref>X</ref>, »[[B]]"),
    ("de", "1", SYNONYME + ":[1] [[A]]; «{{ugs.|:}} [[old]], »{{va.|:}} [[B]]"),
    ("de", "1", SYNONYME + ":[«1, »2] [[old]]"),
]


def with_and_without(edition, marked):
    parts = marked.replace("»", "«").split("«")
    return PAGES[edition]("".join(parts)), PAGES[edition]("".join(parts[::2]))


@pytest.mark.parametrize(("edition", "sense", "marked"), ADDITIONS)
def test_an_addition_follows_the_convention_and_can_be_repeated_and_undone(edition, sense, marked):
    after, before = with_and_without(edition, marked)
    assert add(edition, before, sense) == after
    assert add(edition, after, sense) == after
    assert remove(edition, after, sense) == before


@pytest.mark.parametrize(("edition", "sense", "marked"), REMOVALS)
def test_a_removal_takes_only_what_belongs_to_the_word(edition, sense, marked):
    before, after = with_and_without(edition, marked)
    assert remove(edition, before, sense, "old") == after


def test_numbered_arguments_follow_their_terms():
    before = noun("# A.", "#: {{syn|en|pail|;|old|tub|q2=rare|t2=x|q3=dated|id3=vessel}}")
    assert remove("en", before, word="old") == noun("# A.", "#: {{syn|en|pail|;|tub|q2=dated|id2=vessel}}")
    before = noun("# A.", "#: {{syn|en|pail|Thesaurus:tub|q2=more}}")
    assert add("en", before) == noun("# A.", "#: {{syn|en|pail|new|Thesaurus:tub|q3=more}}")


def test_a_word_on_a_shared_line_stays_for_the_other_senses_with_its_label():
    before = german(SYNONYME + ":[1–3] {{geh.|:}} [[A]], [[old]]")
    assert remove("de", before, "2", "old") == german(SYNONYME + ":[1–3] {{geh.|:}} [[A]]\n:[1, 3] {{geh.|:}} [[old]]")


@pytest.mark.parametrize(
    ("edition", "added"),
    [("fr", "\n\n==== {{S|quasi-synonymes}} ====\n* [[near]]"), ("de", "\n\n{{Sinnverwandte Wörter}}\n:[1] [[near]]")],
)
def test_near_synonyms_have_their_own_section_after_the_synonyms(edition, added):
    before = add(edition, PLAIN[edition])
    assert add(edition, before, word="near", near=True) == before + added
    assert remove(edition, before + added, word="near") == before


def test_old_french_markup_gets_an_old_heading():
    before = "== {{=fr=}} ==\n{{-nom-|fr}}\n# Siège."
    assert add("fr", before) == before + "\n\n{{-syn-}}\n* [[new]]"


def test_a_gloss_becomes_no_markup_in_a_french_hint():
    before = french("# A.", "# Signe <nowiki>}} | ~~~~ = [[</nowiki> rare.")
    assert "{{(|Signe rare|2}}" in add("fr", before, "2")


@pytest.mark.parametrize("edition", PLAIN)
def test_a_word_and_a_page_as_users_save_them_give_the_same_edit(edition):
    clean = add(edition, PLAIN[edition], word="l’été venu")
    assert add(edition, PLAIN[edition], word="\ufeff l'e\u0301te\u0301\u00a0 venu\n") == clean
    assert remove(edition, clean, word="l'été venu") == PLAIN[edition]
    assert add(edition, PLAIN[edition].replace("\n", "\r\n"), word="l’été venu") == clean.replace("\n", "\r\n")


@pytest.mark.parametrize("edition", PLAIN)
@pytest.mark.parametrize("word", [*NO_WORDS, *MARKUP])
def test_a_word_that_is_no_plain_title_is_refused(edition, word):
    with pytest.raises(EditRefusedError):
        add(edition, PLAIN[edition], word=word)


@pytest.mark.parametrize(
    ("edition", "text", "sense", "reason"),
    [
        ("en", noun("# A.", "#: {{syn|en|sofa"), "1", "unclosed"),
        ("en", noun("# A. <!-- unfinished"), "1", "by hand"),
        ("fr", french("# A." + SYNONYMES + "{|\n| [[a]]\n|}"), "1", "table"),
        ("de", german("{{Lemmaverweis|Gämse}}"), "1", "Gämse"),
        ("de", PLAIN["de"], "9", "no such sense"),
        ("de", PLAIN["en"], "1", "no such entry"),
    ],
)
def test_an_addition_that_is_not_safe_is_refused(edition, text, sense, reason):
    with pytest.raises(EditRefusedError, match=reason):
        add(edition, text, sense)


@pytest.mark.parametrize(
    ("edition", "text", "reason"),
    [
        ("en", noun("# A.", "#: {{syn|en|Thesaurus:old}}"), "does not list"),
        ("en", noun("# {{synonym of|en|old}}"), "something else"),
        ("de", german(SYNONYME + ':[1] [[old]]<ref name="K">X</ref>, [[B]]<ref name="K"/>'), "footnote"),
    ],
)
def test_a_removal_that_is_not_safe_is_refused(edition, text, reason):
    with pytest.raises(EditRefusedError, match=reason):
        remove(edition, text, word="old")


NOISE = [
    *"\n\n ,;|()*:",
    "[[old]]",
    "[[b]]",
    "''",
    "{{",
    "}}",
    "<!--",
    "-->",
    "<ref>x</ref>",
    "\n* ",
    "\n:[1] ",
    "\n#: ",
]
LISTS = {"en": "# A.\n#: {{syn|en|old", "fr": "# A." + SYNONYMES + "* ", "de": SYNONYME + ":[1, 2] "}


@pytest.mark.parametrize("edition", LISTS)
@settings(max_examples=200)
@given(noise=st.lists(st.sampled_from(NOISE), max_size=14))
def test_in_any_markup_an_edit_is_exact_or_refused(edition, noise):
    before = PAGES[edition](LISTS[edition] + "".join(noise))
    with suppress(EditRefusedError):
        assert ("1", "old") not in targets(entry_of(edition, remove(edition, before, word="old")))
    try:
        after = add(edition, before)
    except EditRefusedError:
        return
    assert remove(edition, after) == before
