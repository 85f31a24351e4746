import pytest

from lexweave.errors import InputError
from lexweave.model import FormKind, Kind, Topic
from lexweave.wiktionary.editions import EDITIONS
from tests.wiktionary.listed_pages import entry_of, german, placed, reader_of, tables, targets

SENSES = ("{{Bedeutungen}}", ":[1] eins", "::[a] eins a", "::[b] eins b", ":[2] zwei", ":[3] drei", ":[4] vier")


def read(*lines, heading="{{Wortart|Substantiv|Deutsch}}", **context):
    return entry_of("de", german(*lines, heading=heading), **context)


def test_a_line_names_several_senses_and_a_label_only_the_words_after_it():
    entry = read(*SENSES, "{{Synonyme}}", ":[1, 3–4] [[Wagen]], ''salopp:'' [[Karre]]")
    assert [(number, word.target, word.qualifiers) for number, word in placed(entry)] == [
        (number, *word) for number in "134" for word in [("Wagen", ()), ("Karre", ("salopp",))]
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{{ugs.|:}} [[A]], [[B]]; [[C]]", {"A": ("umgangssprachlich",), "B": ("umgangssprachlich",), "C": ()}),
        ("''[[salopp]]'' {{abw.|:}} [[A]]/[[B]]", {"A": ("salopp", "abwertend"), "B": ("salopp", "abwertend")}),
        ("[[A]] (''veraltet''), [[B]] (→ [[C]])", {"A": ("veraltet",), "B": (), "C": ()}),
        ("[[Biologie]]: [[A]], meist regional: [[B]]", {"A": ("Biologie",), "B": ("meist regional",)}),
        ("[[A]], ganz ohne Link, in der Schweiz [[B]], [[C]]", {"A": (), "B": (), "C": ()}),
        ("[[A]] steht meist für eine [[Art]], ein [[Tier]]; [[B]]", {"A": (), "B": ()}),
        ("[[A]] – ein Tier aus dem [[Wald]]", {"A": ()}),
        ("[[sich]] [[freuen]], [[geistig]]e [[Nahrung]]", {"freuen": (), "geistige Nahrung": ()}),
    ],
)
def test_labels_and_explanations_are_not_words(line, expected):
    entry = read(*SENSES, "{{Synonyme}}", f":[2] {line}")
    assert {word.target: word.qualifiers for _, word in placed(entry)} == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([":[1a, b] [[A]]"], [("1a", "A"), ("1b", "A")]),
        ([":[1b–2] [[A]]"], [("1b", "A"), ("2", "A")]),
        ([":[1–2] [[A]]"], [("1", "A"), ("2", "A")]),
        ([":[1] [[A]]", "::[b] [[B]]", "::[[C]]"], [("1", "A"), ("1", "C"), ("1b", "B")]),
        ([":[2] [[A]]; [3] [[B]]"], [("2", "A"), ("3", "B")]),
        ([":[?] [[A]]", ":[9] [[B]]", ":[[C]]"], [(None, "A"), (None, "B"), (None, "C")]),
    ],
)
def test_words_go_to_the_senses_that_their_numbers_name(lines, expected):
    assert targets(read(*SENSES, "{{Synonyme}}", *lines)) == expected


def test_a_number_after_a_word_names_the_targets_sense():
    entry = read(*SENSES, "{{Oberbegriffe}}", ":[2] [[Zug]]<sup>[3]</sup>, [[Bahn]] [1], [[Weg#Substantiv, m|Weg]]")
    assert [(number, word.target_id) for number, word in placed(entry)] == [("2", "3"), ("2", "1"), ("2", "")]


def test_near_synonyms_stay_apart_from_synonyms():
    blocks = ("Synonyme", "Sinnverwandte Wörter", "Gegenworte", "Unterbegriffe", "Beispiele")
    entry = read(*SENSES, *(f"{{{{{block}}}}}\n:[2] [[A]]" for block in blocks))
    assert [word.kind for _, word in placed(entry)] == [Kind.SYNONYM, Kind.NEAR_SYNONYM, Kind.ANTONYM, Kind.HYPONYM]


def test_a_homograph_keeps_its_own_relations():
    second = (
        "=== {{Wortart|Substantiv|Deutsch}}, {{n}} ===",
        "{{Bedeutungen}}",
        ":[1] Tür",
        "{{Synonyme}}",
        ":[1] [[Pforte]]",
    )
    page = reader_of("de").read("Tor", german("{{Bedeutungen}}", ":[1] Narr", *second))
    assert [targets(entry) for entry in page.entries] == [[], [("1", "Pforte")]]


def test_an_empty_sense_keeps_its_relation():
    entry = read("{{Bedeutungen}}", ":[1]", "{{Synonyme}}", ":[1] [[rasch]]")
    assert (entry.senses[0].gloss, targets(entry)) == ("", [("1", "rasch")])


def test_senses_have_the_editors_numbers_and_never_the_same_one():
    entry = read(
        "{{Bedeutungen}}", "*{{trans.}}", ":[1] x", "::[a] x", ":[3] x", "::— x", ":[3] x", ":''siehe auch:'' y"
    )
    assert [(sense.number, sense.parent) for sense in entry.senses] == [
        *(("1", ""), ("1a", "1"), ("3", ""), ("3.1", "3"), ("3.2", ""))
    ]
    assert {sense.labels for sense in entry.senses} == {("transitiv",)}


@pytest.mark.parametrize(
    ("line", "labels", "gloss"),
    [
        (
            "{{K|Musik|meist|ugs.|ft=von Geigen}} [[Ton]]<ref>X</ref>",
            ("Musik", "meist umgangssprachlich", "von Geigen"),
            "Ton",
        ),
        ("{{trans.|,}} ''[[Textil]]:'' scheren", ("transitiv", "Textil"), "scheren"),
        ("''{{refl.}}, [[poetisch]]'': lieben", ("reflexiv", "poetisch"), "lieben"),
        ("{{K|Biologie}} wachsen; ''auch:'' da sein", ("Biologie",), "wachsen; auch: da sein"),
        ("{{K|Sport}} Kreis von 6 [[w:Fuß (Maß)|Fuß]]", ("Sport",), "Kreis von 6 Fuß"),
        ("Medizin, fachsprachlich: Geschwulst", ("Medizin", "fachsprachlich"), "Geschwulst"),
        ("''Demodex'' ist eine Milbe", (), "Demodex ist eine Milbe"),
        ("eine der drei Gruppen: die erste", (), "eine der drei Gruppen: die erste"),
    ],
)
def test_a_gloss_is_plain_text_without_its_labels(line, labels, gloss):
    (sense,) = read("{{Bedeutungen}}", f":[1] {line}").senses
    assert (sense.labels, sense.gloss) == (labels, gloss)


def test_an_inflected_form_points_at_its_lemma_and_is_not_in_dbnary():
    lines = (
        "{{Grammatische Merkmale}}",
        "*Dativ Plural des Substantivs '''[[Haus]]'''",
        "{{Grundformverweis Dekl|Haus}}",
    )
    entry = read(*lines, heading="{{Wortart|Deklinierte Form|Deutsch}}")
    assert not entry.in_dbnary
    assert [(sense.gloss, sense.form_of) for sense in entry.senses] == [
        ("Dativ Plural des Substantivs Haus", (FormKind.INFLECTION, "Haus"))
    ]


def test_an_old_spelling_needs_no_part_of_speech():
    entry = entry_of("de", "== daß ({{Sprache|Deutsch}}) ==\n{{Alte Schreibweise|dass|Reform 1996}}")
    assert (entry.in_dbnary, entry.senses[0].form_of) == (False, (FormKind.VARIANT, "dass"))


def test_the_first_part_of_speech_is_the_label():
    entry = read(*SENSES, heading="{{Wortart|Substantiv|Deutsch}}, {{n}}, {{Wortart|Toponym|Deutsch}}")
    assert (entry.pos_label, entry.pos, entry.in_dbnary) == ("Substantiv", "properNoun", True)


def test_translations_take_the_number_of_their_table_or_their_line():
    entry = read(
        *SENSES,
        "{{Herkunft}}\n:von {{Ü|la|carrus}}",
        "==== {{Übersetzungen}} ====",
        "{{Ü-Tabelle|2|G=ein [[Fahrzeug]]|Ü-Liste=\n*{{fr}}: {{Ü|fr|voiture}} {{f}}, {{Ü|fr|}}",
        "*{{ru}}: {{Üt|ru|воз|voz}}\n}}",
        "{{Ü-Tabelle|Ü-links=\n*{{en}}: [1a] {{Ü|en|cart}}, {{Ü|en|#wagon (Englisch)|wagon}}; [3, 4] {{Ü|en|van}}",
        "*{{ja}}: {{Üxx|ja|kuruma|車}}\n}}",
        "{{Übersetzungen umleiten|4|Auto|1}}",
    )
    assert tables(entry) == [
        ("ein Fahrzeug", ("2",), [("fr", "voiture", "f"), ("ru", "воз", "")]),
        ("", (), [("ja", "車", "")]),
        ("", ("1a",), [("en", "cart", ""), ("en", "wagon", "")]),
        ("", ("3", "4"), [("en", "van", "")]),
    ]
    assert [(number, word.kind, word.target, word.target_id) for number, word in placed(entry)] == [
        ("4", Kind.TRANSLATIONS_AT, "Auto", "1")
    ]


def test_another_language_is_found_by_its_german_name():
    text = german(
        *SENSES, "== Wort ({{Sprache|Latein}}) ==", "=== {{Wortart|Verb|Latein}} ===", "{{Bedeutungen}}", ":[1] tun"
    )
    assert [sense.gloss for sense in entry_of("de", text, language="la").senses] == ["tun"]
    assert len(entry_of("de", text).senses) == 6
    assert EDITIONS["de"].language_marker("la").search(text.encode())
    assert not EDITIONS["de"].language_marker("it").search(text.encode())
    with pytest.raises(InputError, match="zzz"):
        EDITIONS["de"].language_marker("zzz")


def test_a_label_is_a_topic_where_the_dump_has_its_category():
    support = {"Kategorie:Anatomie (Deutsch)": "[[Kategorie:Medizin (Deutsch)]] [[Kategorie:Anatomie]]"}
    assert reader_of("de", support=support).topics() == [Topic("Anatomie", ("Medizin",)), Topic("Medizin")]
    assert read("{{Bedeutungen}}", ":[1] {{K|Anatomie|ugs.}} Leib", support=support).senses[0].topics == ("Anatomie",)


def test_a_pointer_to_a_thesaurus_page_is_followed_and_is_no_word():
    support = {"Thesaurus:essen": "{{Synonyme}}\n:[[speisen]], {{ugs.|:}} [[futtern]]\n== Geräte ==\n*[[Gabel]]"}
    lines = (*SENSES, "{{Sinnverwandte Wörter}}", ":[2] ''siehe auch:'' [[WikiSaurus:essen]], [[Thesaurus:fehlt]]")
    assert [
        (number, word.kind, word.target, word.thesaurus) for number, word in placed(read(*lines, support=support))
    ] == [("2", Kind.NEAR_SYNONYM, word, "Thesaurus:essen") for word in ("speisen", "futtern")]


def test_label_templates_with_no_comma_between_them_stay_apart():
    (sense,) = read("{{Bedeutungen}}", ":[1] {{ugs.}} {{scherzh.|:}} Mensch").senses
    assert (sense.labels, sense.gloss) == (("umgangssprachlich", "scherzhaft"), "Mensch")
