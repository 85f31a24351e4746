import pickle

import langcodes
import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.diagnostics import Diagnostics
from lexweave.languages.codes import iso3, language_tag
from lexweave.wiktionary.markup import lua
from lexweave.wiktionary.markup.blocks import lines, sections
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import find_templates

WORDS = st.text("abc", min_size=1, max_size=3)
VALUES = st.recursive(
    WORDS | WORDS.map("[[{0}|{0}]]".format),
    lambda inner: st.builds(
        lambda name, args, named: "{{" + "|".join([name, *args, *(f"{k} = {v}" for k, v in named.items())]) + "}}",
        WORDS,
        st.lists(inner, max_size=3),
        st.dictionaries(WORDS, inner, max_size=2),
    ),
    max_leaves=8,
)


@given(st.lists(VALUES, max_size=3).map(" ".join))
def test_calls_are_read_as_a_full_parser_reads_them(text):
    expected = [
        (
            str(call),
            [str(arg.value) for arg in call.params if not arg.showkey],
            {arg.name.strip(): arg.value.strip() for arg in call.params if arg.showkey},
        )
        for call in mwparserfromhell.parse(text).filter_templates(recursive=False)
    ]
    assert [(text[call.start : call.end], call.args, call.named) for call in find_templates(text)] == expected


def test_numbered_arguments_are_positional():
    assert find_templates("{{l|en|3=c|2=a=b|99999=d}}")[0].args == ["en", "a=b", "c"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Sorte d'''outil'' ancien.", "Sorte d'outil ancien."),
        ("'''bold''', ''italic'', '''''both''''' and ''''quoted''''", "bold, italic, both and 'quoted'"),
        ("[[a|b]]s, [[w:c|d]], [[:Category:E]][[Category:F]]", "bs, d, Category:E"),
        ("H<sub>2</sub>O<br/>x &lt; y&nbsp;&amp; R&D; a <b c", "H₂O x < y & R&D; a <b c"),
        ("10<sup>12</sup>, 10<SUP> 6 </SUP>, 10<sup>&minus;3</sup>, 2<sup>''n''</sup>", "10¹², 10⁶, 10⁻³, 2ⁿ"),
        ("10<sup>1.5</sup>, 10<sup>10<sup>100</sup></sup>, 2<sup>p-1</sup>", "10^1.5, 10^10¹⁰⁰, 2^(p-1)"),
        ("C<sub>n</sub>H<sub>2n+2</sub>, K<sub>a</sub>", "CₙH₂ₙ₊₂, Ka"),
        ("19<sup>th</sup>, 1<sup>re</sup>, M<sup>me</sup>, 1900<sup>[2]</sup>", "19th, 1re, Mme, 1900[2]"),
        ("See [https://example.org/a the site][https://example.org] [sic].", "See the site [sic]."),
        ("<nowiki>[[a]] ''b''</nowiki> <math>x^{{2}}</math>", "[[a]] ''b'' x^{{2}}"),
        ('a<ref name="x" /> b<ref>c\n==d==</ref> <ref>e', "a b e"),
    ],
)
def test_inline_markup_becomes_text(markup, text):
    assert plain_text(Source(markup).text) == text


def test_sections_and_lines_know_where_they_stand():
    text = "==A==\n# one {{x|\n# y}}\n\n#: two {{\n=== B === \n* three"
    first, second = sections(text)
    assert [(part.level, part.title) for part in (first, second)] == [(2, "A"), (3, "B")]
    found = lines(text, first.body, first.end)
    assert [(line.marker, text[line.start : line.end]) for line in found] == [
        ("#", "# one {{x|\n# y}}"),
        ("#:", "#: two {{"),
    ]


@given(
    st.lists(st.sampled_from(["a", "b", "<!--c-->", "<ref>d</ref>", "<nowiki>[</nowiki>", "<nowiki/>"])).map("".join)
)
def test_positions_lead_back_to_the_original(original):
    source = Source(original)
    for at, letter in enumerate(source.text):
        if letter in "ab":
            assert original[source.after(at) : source.before(at + 1)] == letter


def test_lua_tables_are_read_and_code_is_not():
    module = """--[[ t["no"] = 1 ]]
        t["a"] = {"x", [==[y]]]==], k = {true; z = 'q\\'s'}, ["l m"] = f(1, {2}), n = "a" .. b, "w"}
        t.b = "c"
    """
    assert list(lua.assignments(module)) == [
        ("t", "a", {1: "x", 2: "y]]", "k": {1: True, "z": "q's"}, "l m": None, "n": None, 3: "w"}),
        ("t", "b", "c"),
    ]


@given(st.lists(st.sampled_from([*"{}[]()=,.'\"\\\n", "--", "t", "return", " "])).map("".join))
def test_any_text_can_be_read_as_lua(module):
    assert all(isinstance(name, str) for name, _, _ in lua.assignments(module))


@pytest.mark.parametrize(
    ("code", "tag", "three"),
    [
        ("fr", "fr", "fra"),
        ("deu", "de", "deu"),
        ("sh", "sh", "hbs"),
        ("cmn", "cmn", "cmn"),
        ("nds-de", "nds-DE", "nds"),
        ("zh-min-nan", "nan", "nan"),
        ("gem-pro", "gem-x-pro", None),
        ("zzz", None, None),
        ('a"@en', None, None),
    ],
)
def test_codes_become_tags(code, tag, three):
    assert (language_tag(code), iso3(code)) == (tag, three)


@given(st.sampled_from(["en", "roa", "xx"]), st.lists(st.sampled_from(["x", "de", "zz", "latn", "pro", "123456789"])))
def test_every_tag_is_valid(language, rest):
    tag = language_tag("-".join([language, *rest]))
    assert tag is None or langcodes.tag_is_valid(tag)


@given(st.lists(st.tuples(st.sampled_from("ab"), WORDS)), st.integers(0, 9))
def test_a_report_does_not_depend_on_how_pages_were_shared_out(warnings, cut):
    whole, first, second = Diagnostics(), Diagnostics(), Diagnostics()
    for index, (code, title) in enumerate(warnings):
        whole.warn(code, title)
        (first if index < cut else second).warn(code, title)
    second.merge(pickle.loads(pickle.dumps(first)))
    assert second.as_report() == whole.as_report()
