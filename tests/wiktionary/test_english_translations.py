import pytest

from lexweave.model import Kind
from tests.support import noun
from tests.wiktionary.english_pages import entry_of, read, tables, targets, warnings_of

MOUND = "{{trans-top|mound}}\n* French: {{t+|fr|colline}}\n{{trans-bottom}}"


def translated(*lines, **options):
    return entry_of("# {{senseid|en|first}} A.", "# B.", "====Translations====", *lines, **options)


@pytest.mark.parametrize("pointer", ["{{see translation subpage}}", "{{see translation subpage|Noun}}", ""])
@pytest.mark.parametrize("opening", ["", "====Translations====\n", "==English==\n===Noun===\n====Translations====\n"])
def test_a_subpage_is_read_with_or_without_headings(pointer, opening):
    entry = translated(pointer, title="hill", support={"hill/translations": opening + MOUND})
    assert tables(entry) == [("mound", ["colline"])]


def test_a_subpage_is_no_entry():
    assert read(noun("====Translations====", MOUND), "hill/translations") is None


def test_each_etymology_of_a_subpage_goes_to_its_own_entry():
    part = "===Etymology {}===\n====Noun====\n# A.\n=====Translations=====\n{}\n"
    text = "==English==\n" + "".join(part.format(number, "{{see translation subpage|Noun}}") for number in (1, 2, 3))
    subpage = "==English==\n" + part.format(1, "* French: {{t|fr|arc}}") + part.format(3, "* French: {{t|fr|proue}}")
    page = read(text, "bow", support={"bow/translations": subpage})
    assert [tables(entry) for entry in page.entries] == [[("", ["arc"])], [], [("", ["proue"])]]


def test_a_missing_subpage_is_a_warning():
    text = noun("# A.", "====Translations====", "{{see translation subpage}}")
    assert warnings_of(text) == {"translation-subpage-missing": 1}


def test_multitrans_changes_nothing():
    table = "{{trans-top|liquid}}\n* German: {{tt+|de|Saft|m}}\n{{trans-bottom}}"
    assert translated("{{multitrans|data=", table, "}}") == translated(table.replace("tt+", "t+"))
    assert tables(translated(table)) == [("liquid", ["Saft"])]


def test_a_see_pointer_copies_nothing():
    entry = translated("{{trans-see|motor vehicle|car}}", "{{trans-see|lorry}}")
    assert entry.tables == []
    assert targets(entry, "kind", "hint") == [
        ("car", Kind.TRANSLATIONS_AT, "motor vehicle"),
        ("lorry", Kind.TRANSLATIONS_AT, "lorry"),
    ]


@pytest.mark.parametrize(
    ("top", "gloss", "numbers"),
    [
        ("{{trans-top-also|ruler|monarch}}", "ruler", ()),
        ("{{trans-top|id=first|a ''[[ruler]]'' {{q|male}}}}", "a ruler (male)", ("1",)),
        ("{{trans-top|(2) ruler}}", "(2) ruler", ("2",)),
        ("{{trans-top|2 rulers}}", "2 rulers", ()),
        ("{{checktrans-top}}", "", ()),
    ],
)
def test_a_table_keeps_its_gloss_and_the_senses_it_names(top, gloss, numbers):
    (table,) = translated(top, "* French: {{t|fr|roi}}", "{{trans-bottom}}").tables
    assert (table.gloss, table.numbers) == (gloss, numbers)


def test_a_table_with_a_pointer_in_its_heading_keeps_both():
    entry = translated("{{trans-top-see|ruler|monarch}}", "* French: {{t|fr|roi}}", "{{trans-bottom}}")
    assert (tables(entry), targets(entry)) == ([("ruler", ["roi"])], ["monarch"])


def test_a_stray_line_is_a_warning_and_no_translation():
    lines = ["{{trans-top|feast}}", "* 1701, A. Writer, London: a feast, and more", "* Dutch: {{t|nl|feest}}"]
    lines += ["* Welsh: {{t-needed|cy}}", "* Irish: {{t|ga|}}", "{{trans-bottom}}"]
    assert tables(translated(*lines)) == [("feast", ["feest"])]
    assert warnings_of(noun("# A.", "====Translations====", *lines)) == {"translation-line-unread": 1}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("* Russian: {{t+|ru|дом|m|tr=dom}} {{q|formal}}", [("ru", "дом", "m, formal")]),
        ("* French: {{q|slang}} {{t|fr|[[la]] [[piaule]]|tr=x|f}}", [("fr", "la piaule", "f, slang")]),
        ("* French: {{t-check|fr|l'an#Noun}}, [[toit]] {{m}}", [("fr", "l'an", ""), ("fr", "toit", "m")]),
        ("* Cantonese: {{t|yue|雞//鸡}}", [("yue", "雞", ""), ("yue", "鸡", "")]),
        ("* Old Portuguese: {{t-simple|roa-opt|casa|langname=x}}", [("roa-x-opt", "casa", "")]),
        ("* [[Catalan]]: [[casa]] {{f}} (''a [[note]]''), [[llar]]", [("ca", "casa", "f"), ("ca", "llar", "")]),
        ("* Serbian:\n*: Roman: [[kuća]]", [("sr", "kuća", "")]),
        ("* Egyptian: {{t-egy|sn|m|h=sn-n:A1}}, {{t-egy|rwt|h=r-w-t}}", [("egy", "sn", "m"), ("egy", "rwt", "")]),
        ("* {{ttbc|id}}: [[rumah]]", [("id", "rumah", "")]),
    ],
)
def test_translations_are_read_in_every_style(line, expected):
    (table,) = translated(line).tables
    assert [(item.language, item.word, item.usage) for item in table.translations] == expected


def test_an_unknown_language_is_a_warning():
    text = noun("# A.", "====Translations====", "* Nonsense: {{t|no such|x}}")
    assert warnings_of(text) == {"translation-language-unknown": 1}


@pytest.mark.parametrize("heading", ["", "====Tranlsations====", "===translations==="])
def test_a_table_is_found_under_a_wrong_heading(heading):
    assert tables(entry_of("# A.", heading, MOUND)) == [("mound", ["colline"])]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("* French: {{t|fr|avoir}} {{t|fr|faim|f}}, {{t|fr|jeûner}}", ["avoir faim", "jeûner"]),
        ("* French: {{t|fr|siège|m}} {{t|fr|chaise|f}}", ["siège", "chaise"]),
        ("* Czech: {{t|cs|ve}} {{t|cs|hra|alt=hře}}", ["ve hře"]),
        ("* Swedish: {{t|sv|rygga}} tillbaka or [[dra]] [[sig]] ur", ["rygga tillbaka", "dra sig ur"]),
        ("* Dutch: [[kat]]; {{t|nl|poes}}, {{l|nl|kater}}, katje", ["kat", "poes", "kater", "katje"]),
        ("* Interlingua: Bolivia", ["Bolivia"]),
        ("* Maltese: il-{{t|mt|Kuba}}", ["Kuba"]),
        ("* Greek: {{t|el|αγελάδα}} (ageláda)", ["αγελάδα"]),
        ("* German: {{t|de|Geschenk}} (not {{t|de|Gift}})", ["Geschenk"]),
        ("* German: {{t|de|von}}, usually expressed with the genitive", ["von"]),
        ("* Hungarian: {{t|hu|nevez}} {{q|used with {{m|hu|után}}}}", ["nevez"]),
    ],
)
def test_a_line_gives_the_words_that_a_reader_sees(line, words):
    assert tables(translated(line)) == [("", words)]
