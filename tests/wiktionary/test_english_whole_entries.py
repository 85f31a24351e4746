from dataclasses import astuple

import pytest

from tests.support import noun
from tests.wiktionary.english_pages import read, sense_of, warnings_of


def page(*lines, **options):
    return read("==English==\n" + "\n".join(lines), **options)


def sounds(entry):
    return [(said.ipa, *said.accents) for said in entry.pronunciations]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("* {{IPA|en|/a/|[b]|a=RP,chiefly,US}}", [("/a/", "RP", "chiefly US"), ("[b]", "RP", "chiefly US")]),
        ("* {{a|UK}} {{IPA|/a/|lang=en}}, {{a|US}} {{IPA|/b/}}", [("/a/", "UK"), ("/b/", "US")]),
        ("* {{IPA|en|/a/|;|/b/<a:Indic>|/c/|q3=rare}}", [("/a/",), ("/b/", "Indic"), ("/c/", "rare")]),
        ("* {{a|en|UK}}\n** {{IPA|en|/a/}} {{q|dated}}\n* {{IPA|en|/b/}}", [("/a/", "UK", "dated"), ("/b/",)]),
        ("* {{enPR|ā|a=US}}, {{IPA|en|/a/}}\n* {{rhymes|en|a}}", [("/a/", "US")]),
        ("* {{audio-IPA|en|a.ogg|/a/}}\n* {{IPA|en|//}}", [("/a/",)]),
    ],
)
def test_a_transcription_keeps_its_accents(lines, expected):
    assert sounds(page("===Pronunciation===", lines, "===Noun===", "# A.").entries[0]) == expected


def test_pronunciations_and_etymologies_stay_with_their_entries():
    entries = page(
        *("===Pronunciation===", "{{IPA|en|/all/}}"),
        *("===Etymology 1===", "One.", "====Pronunciation====", "{{IPA|en|/one/}}"),
        *("====Noun====", "# A.", "====Verb====", "# B.", "=====Pronunciation=====", "{{IPA|en|/verb/}}"),
        *("===Etymology 2===", "Two.", "====Noun====", "# C."),
    ).entries
    assert [(entry.etymology, *(said.ipa for said in entry.pronunciations)) for entry in entries] == [
        ("One.", "/all/", "/one/"),
        ("One.", "/all/", "/one/", "/verb/"),
        ("Two.", "/all/"),
    ]


def test_a_transcription_for_one_part_of_speech_goes_to_that_alone():
    lines = "* Noun:\n** {{IPA|en|/ˈa/}}\n* {{sense|verb}} {{IPA|en|/aˈ/}}"
    entries = page("===Pronunciation===", lines, "===Noun===", "# A.", "===Verb===", "# B.").entries
    assert [[said.ipa for said in entry.pronunciations] for entry in entries] == [["/ˈa/"], ["/aˈ/"]]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("#: {{ux|en|A '''word''' [[in]] time.}}", ("A word in time.", "", "", "")),
        ("#: ''Say the '''word'''.''", ("Say the word.", "", "", "")),
        ("#: {{suffixusex|en|cross|crossword}}", ("cross + word → crossword", "", "", "")),
        ("#: {{uxi|ru|сло́во|word|tr=slóvo}}", ("сло́во", "word", "", "slóvo")),
        (
            "#* {{quote-book|en|year=1900|author={{w|A. Writer}}|title=Tales|page=4\n|passage=One '''word'''{{...}}}}",
            ("One word…", "", "1900, A. Writer, Tales, page 4", ""),
        ),
        ("#* {{quote-book|en|1727|A. Writer|Tales||9|A word.}}", ("A word.", "", "1727, A. Writer, Tales, page 9", "")),
        ("#* {{RQ:Milton Poems|IV|The '''word'''.}}", ("The word.", "", "Milton Poems", "")),
        ("#* '''1611''', ''Tales'':\n#*: In the\n#*: '''word'''.", ("In the word.", "", "1611, Tales", "")),
        ("#* {{RQ:Tales}}\n#*: {{quote|en|A word.|t=One.}}", ("A word.", "One.", "Tales", "")),
        ("#* 990, ''Tales''\n#*: ''Þæt word.''\n#*:: That word.", ("Þæt word.", "That word.", "990, Tales", "")),
    ],
)
def test_an_example_keeps_its_translation_and_source(lines, expected):
    assert [astuple(example) for example in sense_of("# A.", lines).examples] == [expected]


def test_examples_go_to_the_sense_above_them_and_lists_are_none():
    lines = "# A.", "#: {{syn|en|b}}", "## B.", "##: {{ux|en|Two.}}", "#: {{ux|en|One.}}", "# C. {{ux|en|Three.}}"
    (entry,) = read(noun(*lines)).entries
    assert [[example.text for example in sense.examples] for sense in entry.senses] == [["One."], ["Two."], ["Three."]]


@pytest.mark.parametrize(
    ("line", "code"),
    [("#: See the ''other'' page.", "example-line-unread"), ("#* {{RQ:Tales|6}}", "quotation-without-text")],
)
def test_a_line_with_no_example_is_counted(line, code):
    assert (sense_of("# A.", line).examples, warnings_of(noun("# A.", line))) == ([], {code: 1})


@pytest.mark.parametrize(
    ("markup", "text", "etymons"),
    [
        (
            "{{root|en|ine-pro|*a}}\nFrom {{inh|en|enm|hous}}, {{m|enm|hus}}, from {{inh|en|gem-pro|*hūsą||house}}.",
            "From Middle English hous, hus, from Proto-Germanic *hūsą (“house”).",
            "inheritedFrom enm hous, inheritedFrom enm hus, inheritedFrom gem-x-pro *hūsą",
        ),
        (
            "{{bor+|en|LL.|fābula}}<ref>X</ref> . Compare {{cog|fr|fable}}, from {{m|fro|fable}}.",
            "Borrowed from Late Latin fābula. Compare French fable, from fable.",
            "borrowedFrom la fabula, cognateWith fr fable",
        ),
        ("{{suffix|en|kind|ness|t1=good}}", "kind (“good”) + -ness", "formedFrom en kind, formedFrom en -ness"),
        ("{{prefix|un|do|lang=en}}", "un- + do", "formedFrom en un-, formedFrom en do"),
        ("{{af|en|la:via|-ble}}", "Latin via + -ble", "formedFrom la via, formedFrom en -ble"),
        ("From {{etyl|la|en}} {{term|via|lang=la}}.", "From Latin via.", "derivedFromEtymon la via"),
        ("From {{der|en|fr|-}}.\n* Not from {{ncog|de|Haus}}.", "From French. Not from German Haus.", ""),
        ("{{clipping|en|telephone}}.", "Clipping of telephone.", "derivedFromEtymon en telephone"),
        ("{{ety|en|:bor|fr:chic|text=+}}", "From French chic.", "borrowedFrom fr chic"),
        ("{{unk|en}}. {{rfe|en}}", "Unknown.", ""),
    ],
)
def test_an_etymology_gives_its_text_and_the_words_that_it_names(markup, text, etymons):
    (entry,) = page("===Etymology===", markup, "===Noun===", "# A.").entries
    assert (entry.etymology, ", ".join(" ".join(astuple(etymon)) for etymon in entry.etymons)) == (text, etymons)


@pytest.mark.parametrize(("sense_id", "item"), [("Q144", "Q144"), ("Quebec", ""), ("Q0", "")])
def test_a_sense_id_can_name_a_wikidata_item(sense_id, item):
    assert sense_of("# {{senseid|en|" + sense_id + "}} A dog.").wikidata == item
