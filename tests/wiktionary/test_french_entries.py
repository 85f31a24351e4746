"""Whole French entries, and text that templates and translation lines must not lose."""

import pytest

from lexweave.model import Example, FormKind, Pronunciation
from tests.wiktionary.listed_pages import entry_of, etymons, french, reader_of, words


def page(title, *lines, language="fr"):
    return reader_of("fr", language).read(title, f"== {{{{langue|{language}}}}} ==\n" + "\n".join(lines)).entries


def forms(title, table, heading="{{S|adjectif|fr}}"):
    (entry,) = page(title, f"=== {heading} ===", table, f"'''{title}'''", "# Sens.")
    return entry.forms


@pytest.mark.parametrize(
    ("title", "table", "expected"),
    [
        ("table", "{{fr-rég|tabl}}", "tables"),
        ("bijou", "{{fr-rég-x|bi.ʒu}}", "bijoux"),
        ("journal", "{{fr-rég-al|journ|ʒuʁ.n}}", "journaux"),
        ("vitrail", "{{fr-accord-mf-ail|vitr|vi.tʁ}}", "vitraux"),
        ("ciel", "{{fr-rég|sjɛl|p=cieux|p2=ciels}}", "cieux, ciels"),
        ("sac à dos", "{{fr-rég|sak|s=sac|inv=à dos}}", "sacs à dos"),
        ("chou-fleur", "{{fr-accord-comp-mf|chou|fleur|p1=choux}}", "choux-fleurs"),
        ("souris", "{{fr-inv|su.ʁi|sp=1}}", "souris"),
        ("vite", "{{fr-inv|vit}}", ""),
        ("joli", "{{fr-accord-rég|ʒɔ.li}}", "jolis, jolie, jolies"),
        ("gris", "{{fr-accord-s|ɡʁi}}", "gris, grise, grises"),
        ("gros", "{{fr-accord-cons|ɡʁo|s|s}}", "gros, grosse, grosses"),
        ("loyal", "{{fr-accord-al|loy|lwa.j}}", "loyaux, loyale, loyales"),
        ("léger", "{{fr-accord-er|le.ʒ}}", "légers, légère, légères"),
        ("paysan", "{{fr-accord-an|pe.i.z|deux_n=1}}", "paysans, paysanne, paysannes"),
        ("discret", "{{fr-accord-et|dis.kʁ|è=1}}", "discrets, discrète, discrètes"),
        ("moteur", "{{fr-accord-eur|mot|mɔ.t|rice=oui}}", "moteurs, motrice, motrices"),
        ("roux", "{{fr-accord-oux|r|ʁ|suff=ss}}", "roux, rousse, rousses"),
        ("blanc", "{{fr-accord-mixte|fs=blanche}}", "blancs, blanche, blanches"),
    ],
)
def test_a_table_gives_the_forms_that_the_wiki_shows(title, table, expected):
    assert ", ".join(form.word for form in forms(title, table)) == expected


@pytest.mark.parametrize(
    ("title", "table", "expected"),
    [
        ("doux", "{{fr-accord-oux|d|d}}", ["doux"]),
        ("bon", "{{fr-accord-on|b|inconnu=1}}", ["bons"]),
        ("bleu", "{{fr-accord-al|b}}", []),
        ("chat", "{{fr-rég|ʃjɛ̃|s=chien}}", []),
        ("tel", "{{fr-accord-inconnu}}", []),
    ],
)
def test_no_form_is_guessed(title, table, expected):
    assert [form.word for form in forms(title, table)] == expected


def test_forms_have_their_features_and_a_forms_page_adds_none():
    found = forms("vif", "{{fr-accord-f|vi|vi}}")
    assert [form.features for form in found] == [
        ("masculine", "plural"),
        ("feminine", "singular"),
        ("feminine", "plural"),
    ]
    assert forms("vives", "{{fr-accord-f|vi|vi|ms=vif}}", "{{S|adjectif|fr|flexion}}") == []


def test_the_head_line_gives_gender_and_sounds_but_not_those_of_other_words():
    head = "'''œil''' {{pron|œj|fr}} {{FR|nocat=1}} {{mf}} (pluriel : [[yeux]] {{pron|jø|fr}} {{n}}) {{pron||fr}}"
    (entry,) = page("œil", "=== {{S|nom|fr}} ===", head, "# Organe.")
    assert (entry.genders, entry.pronunciations) == (("masculine", "feminine"), [Pronunciation("œj", ("France",))])


def test_each_homograph_gets_its_own_sounds_and_etymology():
    noun, verb, form = page(
        "couvent",
        "=== {{S|étymologie}} ===",
        ": {{laé|fr|nom}} {{date|lang=fr}} Du {{étyl|la|fr|mot=conventus|sens=assemblée}}.",
        ": Origine obscure.",
        *("=== {{S|nom|fr}} ===", "'''couvent''' {{pron|ku.vɑ̃|fr}}", "# Maison."),
        *("=== {{S|verbe|fr}} ===", "'''couvent''' {{pron|kuv|fr}}", "# Agir."),
        *("=== {{S|verbe|fr|flexion}} ===", "# ''Pluriel de'' [[couver]]."),
        "=== {{S|prononciation}} ===",
        "* Canada : {{pron|ku.vã|fr}}",
        "* {{écouter|Lyon|kuv|lang=fr|audio=a.ogg}}",
        "* {{écouter|Lyon|lə ku.vɑ̃|titre=le couvent|lang=fr|audio=b.ogg}}",
    )
    assert noun.pronunciations[1:] == [Pronunciation("ku.vã", ("Canada",))]
    assert verb.pronunciations[1:] == [Pronunciation("kuv", ("Lyon",))]
    assert [entry.etymology for entry in (noun, verb, form)] == [
        "Du latin conventus (« assemblée »).",
        "Origine obscure.",
        "",
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Emprunté à l’{{étyl|it|fr|mot=banca}}, du {{étyl|lng|fr|bank}}.", "borrowed it:banca, derived lng:bank"),
        ("{{composé de|m=1|lent|-ment|lang=fr}}.", "part fr:lent, part fr:-ment"),
        (
            "De ''[[lune]]'' (« ''[[astre]]'' »), apparenté à ''[[moon]]'' en anglais.",
            "derived fr:lune, cognate en:moon",
        ),
        ("Du latin ''[[sedes]]'', et non de l’{{étyl|en|fr|seat}}.", "derived la:sedes"),
        ("Du {{étyl|la|fr|via}}. Le mot a concurrencé ''[[chemin]]''.", "derived la:via"),
    ],
)
def test_an_etymology_names_sources_parts_and_cognates(line, expected):
    (entry,) = page("mot", "=== {{S|étymologie}} ===", f": {line}", "=== {{S|nom|fr}} ===", "# Sens.")
    assert etymons(entry) == expected


def test_examples_keep_their_source_and_a_line_inside_one_is_no_sense():
    entry = entry_of(
        "fr",
        french(
            "# Un.",
            "#* ''Un '''mot''' de<br\n/>trop.'' {{source|{{ouvrage|auteur=A. Sand|titre=Livre|année=1900|page=3}}}}",
            "#* {{exemple|lang=fr}}",
            "# Deux.",
            "#* {{exemple|lang=fr\n|Ainsi :\n# lire\n|source={{Citation/Zola/Nana/1880|12}}}}",
        ),
    )
    assert [sense.examples for sense in entry.senses] == [
        [Example("Un mot de trop.", source="A. Sand, Livre, 1900, page 3")],
        [Example("Ainsi : # lire", source="Zola, Nana, 1880, page 12")],
    ]


def test_a_foreign_example_has_its_translation():
    lines = [
        "#* ''A '''dog'''.''",
        "#*: Un chien.",
        "#* ''Hot dog'' — Saucisse.",
        "#* {{exemple|Dogs.|sens=Chiens.|lang=en}}",
    ]
    (entry,) = page("dog", "=== {{S|nom|en}} ===", "# Chien.", *lines, language="en")
    assert entry.senses[0].examples == [
        Example("A dog.", "Un chien."),
        Example("Hot dog", "Saucisse."),
        Example("Dogs.", "Chiens."),
    ]


def test_a_wikidata_item_goes_to_an_only_sense():
    see = ["=== {{S|voir aussi}} ===", "* {{Wikidata|Q144}}"]
    assert entry_of("fr", french("# Un.", *see)).senses[0].wikidata == "Q144"
    assert not any(sense.wikidata for sense in entry_of("fr", french("# Un.", "# Deux.", *see)).senses)


@pytest.mark.parametrize(
    ("line", "gloss", "labels"),
    [
        ("{{univerbation|fr|de=gens|de2=armes|m=1}}.", "Univerbation de gens et de armes.", ()),
        ("{{ellipse|fr|de=voiture automobile}}.", "Ellipse de voiture automobile.", ()),
        ("{{ellipse|fr|de=ville capitale}} Chef-lieu.", "Chef-lieu.", ("par ellipse de ville capitale",)),
        ("Dit {{lang|la|texte=ad hoc|sens=pour cela}}.", "Dit ad hoc (« pour cela »).", ()),
        ("Le {{lien|道|zh|tr=dào|sens=voie}}.", "Le 道, dào (« voie »).", ()),
        ("Robe longue. {{réf|1}}.", "Robe longue.", ()),
        ("{{term|Surtout}} {{Québec|fr}} {{argot|fr|militaire}} Char.", "Char.", ("Surtout Québec", "argot militaire")),
    ],
)
def test_a_definition_keeps_all_that_its_templates_show(line, gloss, labels):
    (sense,) = entry_of("fr", french(f"# {line}")).senses
    assert (sense.gloss, sense.labels) == (gloss, labels)


def test_a_variant_of_several_words_names_them_all():
    (sense,) = entry_of("fr", french("# ''Variante de'' [[clé]] ''ou de'' [[clef]].")).senses
    assert (sense.form_of, sense.more_lemmas) == ((FormKind.VARIANT, "clé"), ("clef",))


def test_text_that_no_rule_shows_is_counted():
    reader = reader_of("fr")
    reader.read("mot", french("# Un {{pc|nom|perdu ici}}."))
    assert reader.diagnostics.unused_text == {"pc": 1}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{{T|en}} : {{trad+|en|take}} {{trad+|en|off}}, to {{trad+|en|leave}}", ["take off", "leave"]),
        (
            "{{T|es}} : {{trad|es|carro|m}} {{trad|es|auto|m}} ou {{trad|es|coche}} de línea",
            ["carro", "auto", "coche de línea"],
        ),
        ("{{T|it}} : {{lien|casa|it}}, [[dimora]] ''([[rare]])'', abitazione", ["casa", "dimora", "abitazione"]),
        ("{{T|ru}} : {{trad|ru|дом}}, dom", ["дом"]),
        ("{{T|en}} : {{trad|en|current}} (et non {{trad|en|actual}})", ["current"]),
    ],
)
def test_a_line_gives_its_translations_as_a_reader_sees_them(line, expected):
    assert words(entry_of("fr", french("# Un.", "==== {{S|traductions}} ====", f"* {line}"))) == expected
