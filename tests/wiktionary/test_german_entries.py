"""Whole German entries, and text that labels, notices and translation lines must not lose."""

import pytest

from lexweave.model import Example, Pronunciation
from tests.wiktionary.listed_pages import entry_of, etymons, german, reader_of, words

SENSES = ("{{Bedeutungen}}", ":[1] eins", ":[2] zwei", "")


def cells(*lines):
    return [
        (form.word, " ".join(form.features), *form.labels) for form in entry_of("de", german(*lines, *SENSES)).forms
    ]


def test_a_noun_has_every_spelled_out_form_with_case_and_number_only():
    table = ["{{Deutsch Substantiv Übersicht", "|Genus=n", "|Dativ Singular=Haus", "|Dativ Singular*=Hause"]
    assert cells(*table, "|Genitiv Plural=—", "|Dativ Plural 1=Häusern", "|Bild=Haus.jpg|mini|1|ein Haus", "}}") == [
        ("Haus", "dative singular"),
        ("Hause", "dative singular"),
        ("Häusern", "dative plural"),
    ]


def test_an_old_table_loses_its_articles_and_spells_out_its_options():
    assert cells("{{Substantiv-Tabelle|", "Wessen? (Einzahl)=des Tag(e)s<br />''selten:'' des Tagen", "}}") == [
        ("Tags", "genitive singular"),
        ("Tages", "genitive singular"),
        ("Tagen", "genitive singular", "selten"),
    ]


def test_a_noun_that_is_declined_as_an_adjective_has_three_declensions():
    (entry,) = (
        reader_of("de")
        .read("Beamter", german("{{Deutsch adjektivisch Übersicht|Genus=m|Stamm=Beamte}}", *SENSES))
        .entries
    )
    dative = [form.word for form in entry.forms if form.features[:2] == ("dative", "singular")]
    assert (len(entry.forms), dative) == (24, ["Beamtem", "Beamten", "Beamten"])


def test_a_verb_has_person_tense_and_mood():
    assert cells("{{Deutsch Verb Übersicht|Präsens_er, sie, es=geht|Partizip II=gegangen|Hilfsverb=sein}}") == [
        ("geht", "present indicative active third-person singular"),
        ("gegangen", "participle past"),
    ]
    assert "third-person" in cells("{{Deutsch Verb Übersicht|Präteritum_ich=regnete|unpersönlich=ja}}")[0][1]


def test_gender_comes_from_the_heading_or_else_from_the_table():
    heading = "{{Wortart|Substantiv|Deutsch}}, {{mn}}"
    assert entry_of("de", german(*SENSES, heading=heading)).genders == ("masculine", "neuter")
    assert entry_of("de", german("{{Deutsch Substantiv Übersicht|Genus=f}}", *SENSES)).genders == ("feminine",)


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["Toponym"], {"properNoun", "noun"}),
        (["Partizip II"], {"verb", "participle"}),
        (["Abkürzung"], {"abbreviation"}),
    ],
)
def test_an_entry_also_has_dbnarys_terms(labels, expected):
    entry = entry_of("de", german(*SENSES, heading=", ".join(f"{{{{Wortart|{label}|Deutsch}}}}" for label in labels)))
    assert {entry.pos, *entry.more_pos} - {""} == expected


def test_the_sound_of_another_form_is_not_the_headwords():
    entry = entry_of(
        "de",
        german(
            "{{Deutsch Substantiv Übersicht|Nominativ Plural=Könige}}",
            "{{Aussprache}}",
            ":{{IPA}} {{Lautschrift|ˈkøːnɪç}}, ''süddeutsch:'' {{Lautschrift|ˈkøːnɪk}}, "
            "{{Pl.}} {{Lautschrift|ˈkøːnɪɡə}}",
            ":{{IPA}} {{Lautschrift|…}}",
            *SENSES,
        ),
    )
    assert entry.pronunciations == [Pronunciation("ˈkøːnɪç"), Pronunciation("ˈkøːnɪk", ("süddeutsch",))]
    assert entry.forms[0].ipa == "ˈkøːnɪɡə"


def test_examples_go_to_the_senses_that_they_name_with_their_footnotes():
    reader = reader_of("de")
    (entry,) = reader.read(
        "Wort",
        german(
            *SENSES,
            "{{Beispiele}}",
            ":[1] „Ein ''Wort''.“<ref name=\"a\">{{Literatur|Autor=[[A. Mann]]|Titel=Buch|Jahr=1900|Seiten=3}}.</ref>",
            ':[1, 2] Beides.<ref name="a"/>',
            ":[2] {{Beispiele fehlen|spr=de}}",
            ":[7] [Berlin 1:] Keines.",
        ),
    ).entries
    both = Example("Beides.", source="A. Mann, Buch, 1900, Seite 3")
    assert [sense.examples for sense in entry.senses] == [[Example("„Ein Wort.“", source=both.source), both], [both]]
    assert reader.diagnostics.counts == {"example-without-sense": 1}


def test_a_foreign_example_has_its_translation_below():
    text = german(*SENSES, "{{Beispiele}}", ":[2] A dog.", "::Ein Hund.").replace("Deutsch", "Englisch")
    assert entry_of("de", text, language="en").senses[1].examples == [Example("A dog.", "Ein Hund.")]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "[[Determinativkompositum]] aus den [[Substantiv]]en ''[[Haus]]'' und ''[[Tür]]''",
            "part de:Haus, part de:Tür",
        ),
        ("von französisch {{Ü|fr|place}} entlehnt, dieses von {{Ü|la|platea}}", "borrowed fr:place, derived la:platea"),
        ("[[mittelhochdeutsch]] ''hūs'' „[[Bau]]“; verwandt mit {{Ü|en|house}}", "derived gmh:hūs, cognate en:house"),
        ("nicht von {{Ü|la|mus}}", ""),
    ],
)
def test_an_etymology_names_sources_parts_and_cognates(line, expected):
    assert etymons(entry_of("de", german(*SENSES, "{{Herkunft}}", f":{line}<ref>Kluge</ref>"))) == expected


def test_a_reference_names_the_wikidata_item_of_a_sense():
    entry = entry_of("de", german(*SENSES, "{{Referenzen}}", ":[2] {{Wikidata|Q144}}"))
    assert [sense.wikidata for sense in entry.senses] == ["", "Q144"]


@pytest.mark.parametrize(
    ("line", "gloss", "labels"),
    [
        ("''sehr'' schnell", "sehr schnell", ()),
        ("''veraltet'' Kutsche", "Kutsche", ("veraltet",)),
        ("{{K|Bayern|oder|Tirol}} Treppe", "Treppe", ("Bayern", "Tirol")),
        ("Treppe, {{K|ugs.|oder|scherzh.}} Leiter", "Treppe, umgangssprachlich oder scherzhaft: Leiter", ()),
        ("{{bes.}} {{österr.|:}} Treppe", "Treppe", ("besonders österreichisch",)),
        ("der {{Arab|كتاب|d=kitāb|b=Buch}}", "der كتاب (kitāb) ‚Buch‘", ()),
    ],
)
def test_a_definition_keeps_its_words_and_only_labels_are_taken_off(line, gloss, labels):
    (sense,) = entry_of("de", german("{{Bedeutungen}}", f":[1] {line}")).senses
    assert (sense.gloss, sense.labels) == (gloss, labels)


@pytest.mark.parametrize(
    "notice", ["{{Anker|x}}", "{{Hinweis|Text}}", "{{Überarbeiten}}", "\n{{Clear}}", "\n{{Siehe auch|a}}"]
)
def test_a_notice_does_not_end_a_block(notice):
    entry = entry_of(
        "de", german("{{Bedeutungen}}", ":[1] eins", notice, ":[2] zwei", "", "{{Neuer Block}}", ":[3] drei")
    )
    assert [(sense.gloss, sense.labels) for sense in entry.senses] == [("eins", ()), ("zwei", ())]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{{fr}}: {{Ü|fr|salle}} {{f}} à {{Ü|fr|manger}}, se {{Ü|fr|laver}}", ["salle à manger", "se laver"]),
        ("{{en}}: [1] {{Ü|en|look}} after; [2] [[mind]], tend", ["look after", "mind", "tend"]),
        ("{{rm}}: [[Surselvisch]]: {{Ü|rm|truffel}}, ''[[adv.]]'' {{Ü|rm|bein}}", ["truffel", "bein"]),
        ("{{en}}: {{Ü|en|get}} (nicht: {{Ü|en|become}}); {{Ü|en|receive}}, nicht {{Ü|en|come}}", ["get", "receive"]),
        ("{{cop}}: {{Koptisch|{{Üt|cop|ⲏⲓ|ēi}}}} {{m}}", ["ⲏⲓ"]),
    ],
)
def test_a_line_gives_its_translations_as_a_reader_sees_them(line, expected):
    entry = entry_of("de", german(*SENSES, "==== {{Übersetzungen}} ====", "{{Ü-Tabelle|Ü-Liste=", f"*{line}", "}}"))
    assert words(entry) == expected
