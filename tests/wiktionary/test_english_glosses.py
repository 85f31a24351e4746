"""Definitions whose templates once lost text or lemmas, and pages whose layout once lost definitions."""

from html import escape

import pytest

from lexweave.model import FormKind
from lexweave.wiktionary.editions import EDITIONS
from tests.support import noun
from tests.wiktionary.english_pages import entry_of, read, reader_of, sense_of, targets, warnings_of


@pytest.mark.parametrize(
    ("markup", "gloss"),
    [
        ("{{nstd sp|en|night}}", "Nonstandard spelling of night"),
        ("{{uncommon form|en|whilst}}", "Uncommon form of whilst"),
        ("{{obs typ|en|use}}", "Obsolete typography of use"),
        ("{{ellip of|en|a b<q:rare>,c d<t:e, f>}}", "Ellipsis of (rare) a b or c d (“e, f”)"),
        ("{{abbr of|en|fr:kilo-|lit=thousand}}", "Abbreviation of French kilo- (literally “thousand”)"),
        ("{{abbr of|en|re:do}}", "Abbreviation of re:do"),
        (r"{{init of|en|N\,N-amide|addl=_in a gas}}", "Initialism of N,N-amide in a gas"),
        ("{{alt form|en|a|from=Scotland|from2=Ireland}}", "Scotland and Ireland form of a"),
        (
            "{{place|en|@abbr of:Kent<t:shire>|county|cc/England}}",
            "Abbreviation of Kent (“shire”): a county of England",
        ),
        (
            "{{place|en|The <<@fmr of:Oslo>>, a <<city:town>> in <<c/Norway>>}}",
            "The former name of Oslo, a town in Norway",
        ),
        ("{{place|en|town|!r/North|c/Peru|;|once a <<city>>|now=Lima}}", "A town in Peru; once a city; now Lima"),
        ("{{place|en|county|s/Ohio|seat=A|seat2=B|addl=now gone}}", "A county of Ohio; seat: A and B, now gone"),
        ("{{demonym-noun|en|Perth|t1=in Scotland}}", "A native or inhabitant of Perth (“in Scotland”)"),
        ("{{place|en|A <<town>> in <<s/Ohio>>;; a <<cdp>>}}", "A town in Ohio; a census-designated place"),
        ("{{univerbation of|en|all|ready}}", "Univerbation of all + ready"),
        ("{{U|knife|'s}} edge", "Knife's edge"),
        ("{{ISO 3166|1|2|Peru}}", "ISO 3166-1 alpha-2 country code for Peru."),
        ("{{ISO 639|3|Asa language|Asa|obs=1}}", "Former ISO 639-3 language code for Asa."),
        ("{{SI-unit-abb|kilo|metre|length}}", "Symbol for kilometre, an SI unit of length."),
        ("{{staco|Bank station|Bank|London}}", "Station code of Bank in London."),
        (
            "{{given name|en|male|varform=Jon,Jan|eq1=fr:Jean}}",
            "A male given name, equivalent to French Jean, variant form Jon or Jan",
        ),
        ("{{surname|en|addl=; rare}}", "A surname; rare"),
        ("{{name translit|en|ru|Ива́н|type=male given name}}", "A transliteration of the Russian male given name Ива́н"),
        ("{{historical given name|en|male|Plato}}", "A male given name of historical usage, notably borne by Plato"),
        ("{{used in phrasal verbs|en|eat up|eat out}}", "Used in phrasal verbs: eat up and eat out."),
        ("{{blend of|en|smoke|fog}}", "Blend of smoke + fog"),
        ("{{vern|sea cat|pl=s}} and {{l|en|eel|pos=noun}}", "sea cats and eel (noun)"),
        ("A gown, {{defdate|old}}. Long! {{rfv-sense|en}}.", "A gown. Long!"),
        ("Cats, dogs etc. {{defdate|old}}, and so on... {{defdate|new}}", "Cats, dogs etc., and so on..."),
    ],
)
def test_a_template_shows_all_its_text(markup, gloss):
    reader = reader_of()
    assert reader.read("word", noun(f"# {markup}")).entries[0].senses[0].gloss == gloss
    assert not reader.diagnostics.templates


def test_text_that_a_rule_leaves_out_is_counted():
    reader = reader_of()
    reader.read(
        "word", noun("# {{given name|en|male|novel=chiefly Welsh}}", "# {{w|Red fox|fox}} {{l|en|den|id=home}}")
    )
    assert reader.diagnostics.as_report()["unused_text"] == {"given name": 1}


@pytest.mark.parametrize(
    ("markup", "lemmas"),
    [
        ("{{clip of|en|reserve<t:land, kept>,reservation}}", ("reserve", "reservation")),
        ("{{abbr of|en|[[1,a-diol]]}}", ("1,a-diol",)),
        ("{{place|en|@acronym of:Aa Bb,Aa Cc|city|c/Peru}}", ("Aa Bb", "Aa Cc")),
        ("{{place|en|initof=Aa Bb|city|c/Peru}}", ("Aa Bb",)),
    ],
)
def test_a_form_names_each_of_its_lemmas(markup, lemmas):
    sense = sense_of(f"# {markup}")
    assert (*sense.form_of, *sense.more_lemmas) == (FormKind.VARIANT, *lemmas)


@pytest.mark.parametrize("markup", ["{{syn of|en|sofa,couch<t:seat>}}", "{{place|en|@synonym of:sofa,couch<t:seat>}}"])
def test_each_word_that_a_sense_is_a_synonym_of_is_a_synonym(markup):
    assert targets(sense_of(f"# {markup}"), "target_gloss") == [("sofa", ""), ("couch", "seat")]


@pytest.mark.parametrize(
    ("arguments", "labels"),
    [
        ("now|chiefly|dialectal|rare", ("now chiefly dialectal", "rare")),
        ("mostly|UK|and|Ireland|slang", ("mostly UK and Ireland", "slang")),
        ("UK|and|Ireland", ("UK", "Ireland")),
        ("obsolete|outside|[[dialects]]", ("obsolete outside dialects",)),
        ("Western|_|Christianity|rarely", ("Western Christianity", "rarely")),
    ],
)
def test_a_modifier_stays_with_its_label(arguments, labels):
    assert sense_of("# {{lb|en|" + arguments + "}} A.").labels == labels


def test_a_modified_label_keeps_its_topic():
    support = {"Module:labels/data/topical": 'labels["law"] = {topical_categories = true}'}
    assert sense_of("# {{lb|en|chiefly|law}} A.", support=support).topics == ("Law",)


def test_a_sense_is_cited_by_its_number():
    entry = entry_of("# See {{senseno|en|b}}.", "## {{senseid|en|b}} B.", "# {{senseno|en|b|uc=1}}; {{senseno|en|x}}")
    assert [sense.gloss for sense in entry.senses] == ["See sense 1.1.", "B.", "Sense 1.1; sense “x”"]


def test_a_transcluded_sense_has_the_definition_of_the_other_page():
    other = noun(
        "# {{senseid|en|Q20}} {{place|en|country|cont/Europe}}.<ref>X</ref>", "# {{sid|en|me}} {{tcl|en|N|id=me}}"
    )
    support = {"N#": EDITIONS["en"].excerpt(f"<text>{escape(other)}</text>".encode())}
    sense = sense_of("# {{tcl|en|N|id=Q20}}", support=support)
    assert (sense.gloss, sense.wikidata) == ("N (a country in Europe)", "Q20")
    assert sense_of("# {{tcl|en|N|id=me}}", support=support).gloss == "N (N)"
    assert warnings_of(noun("# {{tcl|en|N|id=Q1}}"), support=support) == {"transcluded-sense-missing": 1}


@pytest.mark.parametrize("heading", ["", "===Etymology 1===\nOld.", "===Pronunciation===\n* {{IPA|en|/a/}}"])
def test_definitions_under_a_head_line_need_no_heading(heading):
    (entry,) = read(f"==English==\n{heading}\n{{{{en-adj|-}}}}\n\n# Kind.\n====Synonyms====\n* [[nice]]").entries
    assert (entry.pos, entry.senses[0].gloss, targets(entry)) == ("adjective", "Kind.", ["nice"])


def test_a_numbered_list_in_an_etymology_is_no_entry():
    (entry,) = read("==English==\n===Etymology===\nEither:\n# old\n# new\n===Noun===\n# A.").entries
    assert entry.etymology == "Either: old new"


@pytest.mark.parametrize("opening", ["#* {{quote-web|en|passage=So:", "#: {{ux|en|So:", "{{examples|examples="])
def test_a_numbered_line_inside_a_call_is_no_sense(opening):
    assert [sense.gloss for sense in entry_of("# A.", opening, "# sift", "# stir}}", "# B.").senses] == ["A.", "B."]


def test_a_part_of_a_split_page_is_its_word():
    page = read("==Polish==\n===Conjunction===\n# and", "a/languages M to Z", language="pl")
    assert (page.title, page.word) == ("a", "a")


def test_the_languages_of_a_page_are_found_in_its_xml():
    xml = b"<text>==English==\n==Noun==\n== [[Livonian]] ==\n===Verb===\n==No Such==</text>"
    assert EDITIONS["en"].languages_in(xml) == ["en", "liv", ""]
