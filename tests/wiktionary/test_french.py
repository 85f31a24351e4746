import pytest

from lexweave.errors import InputError
from lexweave.model import FormKind, Kind, Topic
from lexweave.wiktionary.editions import EDITIONS
from tests.wiktionary.listed_pages import entry_of, french, placed, reader_of, tables, targets

SYNONYMS = "==== {{S|synonymes}} ===="
THREE_SENSES = ("# Siège.", "# Groupe de poissons.", "# Amas de sable.")


def read(*lines, heading="{{S|nom|fr}}", **context):
    return entry_of("fr", french(*lines, heading=heading), **context)


def test_a_second_link_is_a_word_and_the_note_after_a_colon_is_not():
    entry = read("# Outil.", SYNONYMS, "* [[clé]] (ou [[clef]])", "* [[passe]] : outil de [[serrurier]]")
    assert [(found.target, found.qualifiers) for found in entry.relations] == [("clé", ()), ("clef", ()), ("passe", ())]


def test_a_bold_line_or_a_box_gives_its_group_a_hint_and_a_number():
    lines = ("'''Siège'''", "* [[banquette]]", "{{(|Groupe de poissons|2}}", "* [[troupe]]", "{{)}}", "* [[tas]]")
    found = [(number, word.target, word.hint) for number, word in placed(read(*THREE_SENSES, SYNONYMS, *lines))]
    assert found == [("2", "troupe", "Groupe de poissons"), (None, "banquette", "Siège"), (None, "tas", "")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["; Siège (sens 1) :", "* [[a]]", "* [[b]]"], [("1", "a"), ("1", "b")]),
        (["* [[a]], [[b]] (2), [[c]] (3)"], [("2", "a"), ("2", "b"), ("3", "c")]),
        (["* (1 et 3) [[a]]"], [("1", "a"), ("3", "a")]),
        (["* 2 : [[a]]"], [("2", "a")]),
        (["{{(|Tout|1 à 3}}", "* [[a]]", "{{)}}"], [("1", "a"), ("2", "a"), ("3", "a")]),
        (["* Poissons (2) :", "** [[a]]", "* [[b]]", "* [[c]]"], [("2", "a"), (None, "b"), (None, "c")]),
        (["{{colonnes|nombre=2|", "* [[a]]", "* [[b]] (1)", "}}"], [("1", "b"), (None, "a")]),
        (["* {{cf|a|b}}", "* [[c]] {{cf|d}}"], [(None, "a"), (None, "b"), (None, "c")]),
        (["* [[a]]", "[[en:mot]]", "[[Catégorie:Meubles en français]]", "* [[w:Banc]]"], [(None, "a")]),
    ],
)
def test_words_go_to_the_senses_that_their_numbers_name(lines, expected):
    assert targets(read(*THREE_SENSES, SYNONYMS, *lines)) == expected


def test_a_number_that_names_no_sense_is_kept_as_written():
    (relation,) = read(*THREE_SENSES, SYNONYMS, "* [[a]] (7)").relations
    assert relation.hint_numbers == "7"


def test_qualifiers_glosses_and_anchors_stay_with_their_word():
    lines = ("* [[a]] {{fam|nocat=1}} ''(rare)'', {{lien|b|fr|sens=siège}}", "* [[c#fr-nom-2|c]], [[d#meuble|d]]")
    found = read("# Siège.", SYNONYMS, *lines, redirects={"c": "cé"}).relations
    assert [(word.target, word.qualifiers, word.target_gloss, word.target_id) for word in found] == [
        ("a", ("familier", "rare"), "", ""),
        ("b", (), "siège", ""),
        ("cé", (), "", ""),
        ("d", (), "", "meuble"),
    ]


def test_each_section_has_its_own_kind():
    names = [
        "quasi-synonymes",
        "antonymes",
        "hyperonymes",
        "hyponymes",
        "méronymes",
        "holonymes",
        "troponymes",
        "dérivés",
    ]
    entry = read("# Siège.", *(f"==== {{{{S|{name}}}}} ====\n* [[a]]" for name in [*names, "homophones"]))
    assert [found.kind.name for found in entry.relations] == [
        *("NEAR_SYNONYM", "ANTONYM", "HYPERNYM", "HYPONYM", "MERONYM", "HOLONYM", "TROPONYM", "DERIVED")
    ]


def test_subsenses_are_numbered_as_dbnary_does_and_keep_their_parent():
    entry = read("# Un.", "#* ''Exemple.''", "## Deux.", "### Trois.", "## Quatre.", "# {{ancre|fin}} Cinq.")
    assert [(sense.number, sense.parent, sense.ids) for sense in entry.senses] == [
        *(("1", "", ()), ("1.a", "1", ()), ("1.a.i", "1.a", ()), ("1.b", "1", ()), ("2", "", ("fin",)))
    ]


@pytest.mark.parametrize(
    ("line", "labels", "gloss"),
    [
        ("Sorte d'''outil'' ancien.", (), "Sorte d'outil ancien."),
        ("{{lexique|marine|pêche|fr}} {{par ext|fr}} [[filet|Filet]].", ("marine", "pêche", "par extension"), "Filet."),
        ("{{Ruritanie|fr}} & {{term|Vieux}} Sou.{{réf|1}}<ref>X</ref>", ("Ruritanie", "Vieux"), "Sou."),
        ("''(Marine, Vieilli)'' Cordage.", ("Marine", "Vieilli"), "Cordage."),
        ("{{w|Paris (ville)|Paris}} au {{siècle2|XIX}} siècle.", (), "Paris au XIXe siècle."),
        ("{{formatnum:1000}} ans.", (), "1000 ans."),
        ("{{fam|fr}} {{apocope|fr|de=vélocipède|m=1}}.", ("familier",), "Apocope de vélocipède."),
        ("Gaz {{fchim|CO|2}}, à {{unité|5|°C}}. {{cf|air|eau}}", (), "Gaz CO₂, à 5 °C. → voir air et eau"),
        ("Vaut 10{{e|6}} ou 10{{exp|&minus;18}}, le 9{{e|e}} et 2{{e}}.", (), "Vaut 10⁶ ou 10⁻¹⁸, le 9e et 2e."),
        ("Soit {{unité|3|e=8|m|2|s|-1}}, ou 3{{x10|8}} O{{in|2}}.", (), "Soit 3×10⁸ m² s⁻¹, ou 3×10⁸ O₂."),
        ("Voûte&lt;ref&gt;Littré&lt;/ref&gt;.", (), "Voûte."),
        ("{{ébauche-déf|fr}}", (), ""),
    ],
)
def test_a_gloss_is_plain_text_without_its_labels(line, labels, gloss):
    (sense,) = read(f"# {line}").senses
    assert (sense.labels, sense.gloss) == (labels, gloss)


@pytest.mark.parametrize(
    ("heading", "line", "form"),
    [
        ("{{S|nom|fr|flexion}}", "''Pluriel de'' [[chat#fr|chat]].", (FormKind.INFLECTION, "chat")),
        ("{{S|verbe|fr|flexion}}", "''Participe [[passé]] de'' {{lien|lire|fr}}.", (FormKind.INFLECTION, "lire")),
        ("{{S|nom|fr}}", "{{vieilli|fr}} {{variante ortho de|clé|fr}}.", (FormKind.VARIANT, "clé")),
        ("{{S|nom|fr}}", "''Ancienne orthographe de'' [[roi]].", (FormKind.VARIANT, "roi")),
        ("{{S|nom|fr}}", "Variante de [[poker]] jouée à deux.", None),
        ("{{S|nom|fr}}", "Forme de [[danse]].", None),
    ],
)
def test_only_a_pointer_to_a_lemma_is_a_form(heading, line, form):
    assert read(f"# {line}", heading=heading).senses[0].form_of == form


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("{{S|substantif|fr|num=2}}", ("-nom-", "noun", True)),
        ("{{S|nom propre|fr}}", ("-nom-pr-", "properNoun", True)),
        ("{{S|pronom personnel|fr}}", ("pronom personnel", "personalPronoun", True)),
        ("{{S|adjectif|fr|flexion}}", ("-adj-", "adjective", False)),
        ("{{S|suffixe|fr}}", ("suffixe", "", False)),
        ("{{S|néotype|fr}}", ("néotype", "", False)),
    ],
)
def test_parts_of_speech_have_dbnarys_labels(heading, expected):
    entry = read("# Chose.", heading=heading)
    assert (entry.pos_label, entry.pos, entry.in_dbnary) == expected


def test_translations_keep_their_tables_gloss_and_number():
    entry = read(
        *THREE_SENSES,
        "==== {{S|traductions}} ====",
        "{{trad-début|[[siège|Siège]] long|1}}",
        "* {{T|de}} : {{trad+|de|Bank|f}} {{vieilli|nocat=1}}, {{trad-|de|}}",
        "* {{T|ru}} : {{trad+|ru|скамья|tr=skamia|f}} (skamia)",
        "* {{T|solrésol}} : {{trad--|solrésol|dosi}}",
        "{{trad-fin}}",
        "{{trad-début|Sable}}\n{{cf|haut-fond}}\n{{trad-fin}}",
        "===== {{S|traductions à trier}} =====",
        "* {{T|en}} : {{trad|en|shoal}} (2)",
        "* {{T|it}} : [[banco]] {{m}}",
    )
    assert tables(entry) == [
        ("Siège long", ("1",), [("de", "Bank", "f, vieilli"), ("ru", "скамья", "f"), ("mis-x-solresol", "dosi", "")]),
        ("", (), [("it", "banco", "m")]),
        ("", ("2",), [("en", "shoal", "")]),
    ]
    assert [(found.kind, found.target, found.hint) for found in entry.relations] == [
        (Kind.TRANSLATIONS_AT, "haut-fond", "Sable")
    ]


def test_old_markup_reads_like_todays():
    old = "== {{=fr=}} ==\n{{-nom-|fr}}\n# Siège.\n{{-syn-}}\n* [[a]]\n{{-trad-}}\n* {{en}} : {{trad|en|bench}}"
    old += "\n{{=en=}}\n{{-nom-|en}}\n# Autre."
    new = french("# Siège.", SYNONYMS, "* [[a]]", "==== {{S|traductions}} ====", "* {{T|en}} : {{trad+|en|bench}}")
    assert entry_of("fr", old) == entry_of("fr", new)


def test_only_the_wanted_language_and_homograph_gets_a_section():
    italian = "== {{langue|it}} ==\n=== {{S|nom|it}} ===\n# {{lexique|musique|it}} Note."
    text = french("# Un.", "=== {{S|nom|fr|num=2}} ===", "# Deux.", SYNONYMS, "* [[a]]", italian)
    assert [targets(entry) for entry in reader_of("fr").read("la", text).entries] == [[], [(None, "a")]]
    assert entry_of("fr", text, language="it").senses[0].labels == ("musique",)
    assert reader_of("fr", "es").read("la", text) is None
    assert EDITIONS["fr"].language_marker("it").search(text.encode())
    assert not EDITIONS["fr"].language_marker("es").search(text.encode())
    with pytest.raises(InputError, match="italien"):
        EDITIONS["fr"].language_marker("italien")


def test_an_unclosed_italic_does_not_hide_the_next_section():
    assert targets(read("# Un ''petit bateau.", SYNONYMS, "* [[esquif]] ''rare")) == [(None, "esquif")]


def test_a_word_that_cannot_be_a_title_comes_from_the_headword():
    text = french("# Langage.").replace("'''mot'''", "'''C#'''")
    page = reader_of("fr").read("Titres non pris en charge/C dièse", text)
    assert (page.title, page.word) == ("Titres non pris en charge/C dièse", "C#")


def test_topics_come_from_the_data_module_and_the_categories():
    support = {
        "Module:lexique/data": 'local t = {["pêche"] = {super_categories = {"marine"}}}\nreturn t',
        "Catégorie:Poissons en français": "[[Catégorie:Animaux en français]]\n[[Catégorie:Poissons|français]]",
    }
    edition = EDITIONS["fr"]
    assert all(edition.is_support(title, 0, "fr") for title in support)
    assert not edition.is_support("Catégorie:Poissons en italien", 14, "fr")
    assert not edition.is_support("Catégorie:Noms communs en français", 14, "fr")
    assert reader_of("fr", support=support).topics() == [
        *(Topic("Animaux"), Topic("Marine"), Topic("Poissons", ("Animaux",)), Topic("Pêche", ("Marine",)))
    ]
    lines = ("# {{lexique|pêche|fr}} {{poissons|fr}} {{rare|fr}} Colin.", "[[Catégorie:Aliments en français]]")
    assert read(*lines, support=support).senses[0].topics == ("Pêche", "Poissons", "Aliments")


def test_a_thesaurus_page_states_a_relation_only_under_its_heading():
    title = "Thésaurus:froid/français"
    support = {title: "== Synonymes ==\n* [[frais]]\n== Antonymes ==\n* [[tiède]]\n== Temps ==\n* [[neige]]"}
    reader = reader_of("fr", support=support)
    assert list(reader.thesaurus_titles()) == ["froid"]
    assert [(found.kind, found.target, found.thesaurus) for found in reader.read("froid", "").relations] == [
        *((Kind.SYNONYM, "frais", title), (Kind.ANTONYM, "tiède", title), (Kind.RELATED, "neige", title))
    ]
    pointing = read("# Chaud.", "==== {{S|antonymes}} ====", f"* [[{title}]]", support=support)
    assert [(found.kind, found.target) for found in pointing.relations] == [(Kind.ANTONYM, "frais")]


def test_what_is_skipped_is_counted():
    reader = reader_of("fr")
    lines = (
        "# Un {{bidule|Texte}}.",
        "==== {{S|machins}} ====",
        SYNONYMS,
        "* sans lien",
        "==== {{S|traductions}} ====",
    )
    reader.read("mot", french(*lines, "* {{trad|?|x}}"))
    report = reader.diagnostics.as_report()
    assert list(report["warnings"]) == ["unknown-language", "unknown-section", "unlinked-term"]
    assert report["unhandled_templates"] == {"bidule": 1}
