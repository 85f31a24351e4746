import pytest

from lexweave.errors import InputError
from lexweave.model import FormKind, Kind, Topic
from lexweave.wiktionary.editions import EDITIONS
from tests.support import noun
from tests.wiktionary.english_pages import entry_of, read, reader_of, sense_of, targets, warnings_of

MODULES = {
    "Module:labels/data/topical": """
        labels["zoology"] = {aliases = {"zoo"}, topical_categories = true} -- labels["x"] = {}
        labels["soccer"] = {topical_categories = {"Football (soccer)"}}
        labels["slang"] = {pos_categories = true}
        os.execute("rm " .. name)
    """,
    "Module:category tree/topic cat/data/Sciences": """
        labels["zoology"] = {description = "{{{langname}}}", parents = {"biology", {name = "animals", sort = " "}}}
    """,
    "Category:en:Biology": "[[Category:en:Sciences|B]] <!-- [[Category:en:Arts]] -->",
    "Category:fr:Biology": "[[Category:fr:Life]]",
}


def test_subsenses_know_their_parent():
    entry = entry_of("# A container.", "## A box.", "##: {{syn|en|case}}", "##* A quotation.", "## A jar.", "# A cell.")
    assert [(sense.number, sense.parent, sense.gloss, targets(sense)) for sense in entry.senses] == [
        ("1", "", "A container.", []),
        ("1.1", "1", "A box.", ["case"]),
        ("1.2", "1", "A jar.", []),
        ("2", "", "A cell.", []),
    ]


def test_a_sense_id_moves_with_its_line():
    lines = ["# {{senseid|en|river}} A shore.", "# A lender."]
    for order in (lines, lines[::-1]):
        assert {sense.gloss: sense.ids for sense in entry_of(*order).senses} == {
            "A shore.": ("river",),
            "A lender.": (),
        }


@pytest.mark.parametrize(
    ("markup", "form_of"),
    [
        ("A form of dance.", None),
        ("The [[plural]] of [[majesty]], used by kings.", None),
        ("A valve; {{abbreviation of|en|tap}}", None),
        ("{{diminutive of|en|tap}}", None),
        ("{{plural of|en|tap}}", (FormKind.INFLECTION, "tap")),
        ("{{plural of|cat|lang=en}}", (FormKind.INFLECTION, "cat")),
        ("{{plural of|[[cat]]}}", (FormKind.INFLECTION, "cat")),
        ("Plural of [[tap]].", (FormKind.INFLECTION, "tap")),
        ("{{infl of|en|tap#Verb||ing-form}}", (FormKind.INFLECTION, "tap")),
        ("{{en-past of|tap}}", (FormKind.INFLECTION, "tap")),
        ("{{es-verb form of|piar<í>}}", (FormKind.INFLECTION, "piar")),
        ("{{form of|en|Vocative|tap}}", (FormKind.INFLECTION, "tap")),
        ("{{lb|en|US}} {{alt sp|en|colour<id:hue>}}.", (FormKind.VARIANT, "colour")),
        ("{{obsolete typography of|en|tap}}", (FormKind.VARIANT, "tap")),
    ],
)
def test_only_a_pointer_to_a_lemma_is_a_form(markup, form_of):
    assert sense_of(f"# {markup}").form_of == form_of


def test_synonym_of_is_a_synonym_and_no_form():
    sense = sense_of("# {{syn of|en|sofa|t=a seat}}")
    assert (sense.form_of, targets(sense, "kind", "target_gloss")) == (None, [("sofa", Kind.SYNONYM, "a seat")])


@pytest.mark.parametrize(
    ("lines", "labels"),
    [
        (["{{tlb|en|Ruritania}}", "# {{lb|en|chiefly|_|UK|slang}} A coin."], ("Ruritania", "chiefly UK", "slang")),
        (["# {{label|en|of a [[king]]|or|rare}}: A coin."], ("of a king", "rare")),
        (["# {{context|law|US|lang=en}} A coin."], ("law", "US")),
        (["# {{nautical|dated}} {{countable}} A coin."], ("nautical", "dated", "countable")),
        (["# (''slang, rare'') A coin."], ("slang", "rare")),
        (["# {{q|informal}} A coin."], ("informal",)),
    ],
)
def test_labels_are_kept_as_written_and_out_of_the_gloss(lines, labels):
    sense = sense_of(*lines)
    assert (sense.labels, sense.gloss) == (labels, "A coin.")


@pytest.mark.parametrize(
    ("markup", "gloss"),
    [
        ("A [[cliff]] edge. {{defdate|from 18th c.}}<ref>X</ref>", "A cliff edge."),
        ("A [[leaf|leave]]s pile {{rfv-sense|en}}. [[File:A.jpg|thumb|A [[b]]]]", "A leaves pile."),
        ("{{n-g|Used with {{m|en|not||no}}}} {{gloss|in\nspeech}}", "Used with not (“no”) (in speech)"),
        ("A {{w|Red fox|fox}}, {{taxfmt|Vulpes|genus}}{{,}} or {{vern|kit fox}}.", "A fox, Vulpes, or kit fox."),
        ("{{inflection of|en|go||3|s|pres|;|p}}", "third-person singular present; plural of go"),
        ("{{alt form|en|color,colour|t=hue}}", "Alternative form of color or colour (“hue”)"),
        ("{{place|en|town|co/Kent|c/UK}}.", "A town in Kent, UK."),
        ("{{place|en|mountain range|c/Chile}}", "A mountain range in Chile"),
        ("{{place|en|state|in the|c/United States}}", "A state in the United States"),
        ("{{abbr of|en|grin|addl=; used in chat}}", "Abbreviation of grin; used in chat"),
        ("Dover, {{place|en|a <<town>> of the <<co:pref/Kent>>}}.", "Dover, a town of the county of Kent."),
        ("{{abbr of|en|Kent|dot=,}} {{place|en|county|c/UK|a=a}}.", "Abbreviation of Kent, a county of the UK."),
        (
            "{{place|en|city/capital|c/USA|;|named for a king}}",
            "A city, the capital of the USA; named for a king",
        ),
        ("{{place|en|One of 5 <<counties>> in <<s/Hawaii>>|seat=Hilo}}", "One of 5 counties in Hawaii; seat: Hilo"),
        ("{{place|en|cdp|in northern|p:suf/Gansu}}", "A census-designated place in northern Gansu province"),
        ("{{given name|en|female|from=Hebrew|dim=Ann}}", "A diminutive of the female given name Ann from Hebrew"),
        ("{{surname|en|English|from=occupations}}.", "An English surname originating as an occupation."),
        ("From {{der|en|la|via}}.", "From Latin via."),
        ("{{&lit|en|red|tape}}", "Used other than figuratively or idiomatically: see red, tape."),
        ("A {{brand new|en|shiny}} thing.", "A shiny thing."),
        ("{{rfdef|en}}", ""),
    ],
)
def test_a_gloss_is_the_text_that_the_wiki_shows(markup, gloss):
    assert sense_of(f"# {markup}").gloss == gloss


def test_a_template_without_a_rule_is_counted():
    reader = reader_of()
    reader.read("word", noun("# A {{brand new|shiny}} {{l|en|thing}}."))
    assert reader.diagnostics.as_report()["unhandled_templates"] == {"brand new": 1}


def test_entries_carry_dbnarys_labels_and_its_omissions():
    headings = ["Proper noun", "Letter", "Definitions", "Noun 2", "{{initialism}}", "Gismu", "Usage notes"]
    text = (
        "== [[English]] ==\n"
        + "".join(f"==={heading}===\n# A.\n" for heading in headings)
        + "==Dutch==\n===Noun===\n# B."
    )
    assert [(entry.pos_label, entry.pos, entry.in_dbnary) for entry in read(text).entries] == [
        ("Proper noun", "properNoun", True),
        ("Letter", "letter", False),
        ("", "", True),
        ("Noun", "noun", False),
        ("Initialism", "", False),
        ("Gismu", "", False),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("==English==\n{{no entry|en}}", "no-part-of-speech"),
        (noun(), "no-definition"),
        ("==English==\n===Gismu===\n# A.", "unknown-part-of-speech"),
        (noun("# A.", "====Synonims====", "* [[b]]"), "unknown-section"),
        (noun("# A.", "====Synonyms====", "* There are none that anyone knows of."), "relation-line-unread"),
    ],
)
def test_what_is_skipped_is_counted(text, code):
    assert warnings_of(text) == {code: 1}


@pytest.mark.parametrize(("name", "word"), [("C sharp", "C#"), ("`num`MeToo", "#MeToo"), ("f`num``num`k", "f##k")])
def test_an_unsupported_title_keeps_both_its_word_and_its_title(name, word):
    page = read(noun("# A."), f"Unsupported titles/{name}")
    assert (page.title, page.word) == (f"Unsupported titles/{name}", word)


def test_another_language_is_read_from_its_own_section():
    text = (
        noun("# A.") + "\n----\n==Russian==\n===Noun===\n# {{place|ru|city|c/Russia|t=Omsk}}\n#: {{syn|ru|го́род|чай}}"
    )
    ((sense,),) = (entry.senses for entry in read(text, language="ru").entries)
    assert (sense.gloss, targets(sense)) == ("Omsk (a city in Russia)", ["город", "чай"])
    assert read(text, language="it") is None


@pytest.mark.parametrize(("code", "name"), [("el", "Greek"), ("nb", "Norwegian Bokmål"), ("mul", "Translingual")])
def test_a_language_is_found_by_the_wikis_name_for_it(code, name):
    assert EDITIONS["en"].language_marker(code).search(f"<text>=={name}==\n".encode())


@pytest.mark.parametrize(("code", "advice"), [("Italian", "such as 'it'"), ("ita", "use 'it'"), ("IT", "use 'it'")])
def test_an_unknown_language_is_refused_with_advice(code, advice):
    with pytest.raises(InputError, match=advice):
        EDITIONS["en"].language_marker(code)


def test_labels_and_categories_give_topics():
    entry = entry_of("# {{lb|en|zoo|slang|soccer}} A. {{C|en|Dogs}}", "# B. [[Category:en:Cats]]", support=MODULES)
    assert [set(sense.topics) for sense in entry.senses] == [{"Zoology", "Football (soccer)", "Dogs"}, {"Cats"}]


def test_a_pages_category_is_not_guessed_onto_one_of_several_senses():
    assert sense_of("# A.", "", "{{C|en|Dogs}}").topics == ("Dogs",)
    assert sense_of("# A.", "# B.", "", "{{C|en|Dogs}}").topics == ()


def test_the_hierarchy_comes_from_modules_and_category_pages():
    assert [topic for topic in reader_of(MODULES).topics() if topic.parents] == [
        Topic("Biology", ("Sciences",)),
        Topic("Zoology", ("Animals", "Biology")),
    ]


def test_only_the_governed_words_of_a_grammar_note_are_labels():
    sense = sense_of("# To plead. {{+preo|en|for|on behalf of}} {{+obj|en|dat|or|acc}}")
    assert (sense.gloss, sense.labels) == ("To plead.", ("followed by for", "followed by dat", "followed by acc"))
