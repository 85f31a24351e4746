"""Word lists are read alike in every edition. A case gives `sense:word(qualifiers)` for each word."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexweave.errors import EditRefusedError
from lexweave.model import Kind
from lexweave.wiktionary.de.relations import STYLE
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.edits import remove_synonym
from lexweave.wiktionary.markup.list_lines import ListLine
from lexweave.wiktionary.markup.list_style import Scope
from tests.support import noun
from tests.wiktionary.listed_pages import entry_of, french, german, placed, reader_of

MARKERS = {"en": "* ", "fr": "* ", "de": ":"}


def page(edition, markup):
    if edition == "de":
        return german("{{Bedeutungen}}\n:[1] a\n:[2] b\n:[3] c\n\n{{Synonyme}}", markup)
    heading = "====Synonyms====" if edition == "en" else "==== {{S|synonymes}} ===="
    return {"en": noun, "fr": french}[edition]("# A.", "# B.", "# C.", heading, markup)


def words(edition, markup, **context):
    return " | ".join(
        f"{f'{sense}:' if sense else ''}{found.target}{f'({", ".join(found.qualifiers)})' if found.qualifiers else ''}"
        for sense, found in placed(entry_of(edition, page(edition, markup), **context))
    )


@pytest.mark.parametrize("edition", MARKERS)
@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("[[fear]] - [[dread]] – [[awe]]", "fear | dread | awe"),
        ("[[fear]] &ndash; [[dread]] (x) &ndash; [[awe]]", "fear | dread(x) | awe"),
        ("[[fear]] – a [[feeling]], a [[mood]]", "fear"),
        ("[[fear]]<br>[[dread]] • [[awe]] & [[panic]] = [[fright]]", "fear | dread | awe | panic | fright"),
        ("[[up]]-and-[[coming]], [[va]]-et-[[vient]], [[self]]-made", "up-and-coming | va-et-vient | self-made"),
        ("[[big]] [[cat]]s, [[take]] [[it]] [[easy]]", "big cats | take it easy"),
        ("''[[Canis lupus]], [[Canis dingo]]''", "Canis lupus | Canis dingo"),
        ("''[[Canis lupus]]'' / ''[[Canis dingo]]''; [[wolf]]", "Canis lupus | Canis dingo | wolf"),
        ("[[cop]] ([[slang]]), [[bobby]] (''[[dated]]'')", "cop(slang) | bobby(dated)"),
        ("[[slang]]: [[hooch]], [[grog]]", "hooch(slang) | grog(slang)"),
        ("(1) [[a]], [[b]]; (2) [[c]]", "1:a | 1:b | 2:c"),
        ("(1) [[a]] (2) [[b]]", "1:a | 2:b"),
        ("(1), (3) [[a]]", "1:a | 3:a"),
        ("[1][2] [[a]]", "1:a | 2:a"),
        ("[1]–[3] [[a]]", "1:a | 2:a | 3:a"),
        ("(2) tar, bitumen", "2:tar | 2:bitumen"),
        ("1) [[a]], 2) [[b]] 3. [[c]]", "1:a | 2:b | 3:c"),
        ("(2) tar; bitumen.", "2:tar | 2:bitumen"),
        ("[[cop]] – [[slang]]", "cop"),
        ("''slang: [[cop]], [[bobby]]''", "cop(slang) | bobby(slang)"),
        ("'''[[slang]]''' : [[cop]]", "cop(slang)"),
        ("(2) tar, [[pitch]]", "2:tar | 2:pitch"),
        ("[[a]]/''slang:'' [[b]], [[c]], [[d]]", "a | b(slang) | c | d"),
        ("These words are mostly heard around [[Glasgow]], [[Perth]].", ""),
    ],
)
def test_a_line_reads_alike_in_every_edition(edition, markup, expected):
    assert words(edition, MARKERS[edition] + markup) == expected


@pytest.mark.parametrize("edition", MARKERS)
def test_the_cells_of_a_table_are_words(edition):
    table = '{| class="wikitable"\n|+ [[title]]\n! [[head]]\n|-\n| [[a]] || [[b]]\n|-\n| style="x" | [[c]]\n|}'
    assert words(edition, table) == "a | b | c"


@pytest.mark.parametrize(
    ("edition", "markup", "expected"),
    [
        ("en", "* {{l|en|fire}} [[engine]], [[ice]] {{l|en|cream}}", "fire engine | ice cream"),
        ("en", "* [[jack]] of all [[trade]]s, {{l|en|man}} of {{l|en|war}}", "jack of all trades | man of war"),
        ("en", "* [[a]] ''and'' [[b]] ''or'' {{l|en|c}}", "a | b | c"),
        ("en", "* [[wean]] chiefly in [[Ulster]] and [[Fife]], [[kid]]", "wean(Ulster, Fife) | kid"),
        ("en", "* [[lift]] in the [[UK]], [[tuque]] ([[Manitoba]])", "lift(UK) | tuque(Manitoba)"),
        ("en", "* [[leprosy]] ([[HD]]), [[tumour]] ([[medicine]])", "leprosy | HD | tumour(medicine)"),
        ("en", "Used in [[Wales]]:\n* [[cwm]]\nUnlike [[dale]], it is small.", "cwm(Used in Wales)"),
        ("en", "* [[a]] {{q|or}} [[b]] rare [[c]]\n* {{s|2}} tar or pitch", "2:tar | 2:pitch | a | b | c(rare)"),
        ("en", "* [[wean]], in [[Scotland]], [[kid]], in [[Wales]] [[bach]]", "wean(Scotland) | kid | bach(Wales)"),
        ("en", "* [[Orkney]]: {{l|en|peedie}}\n; [[size]]\n* [[wee]]: [[Scotland]]", "peedie | wee"),
        ("fr", "* '''[[siège]]''' : [[banquette]], [[gradin]]", "banquette | gradin"),
        ("de", ":[1] [[Bemme]] ([[sächsisch]]), [[Stulle]]", "1:Bemme(sächsisch) | 1:Stulle"),
        ("en", "* [[loch]]\n*: The [[boat]] sank.\n*: ''A deep [[pool]].''\n* Note: [[mere]] is rare", "loch"),
        ("en", "* [[British]], [[informal]]: [[quid]]", "quid(British, informal)"),
        ("en", "{{col-top|3|syn}}\n* [[a]]\n{{col-bottom}}\n{{top2}}\n* [[b]]\n{{bottom}}", "a | b"),
        ("en", "{{col-top|3|sense 2}}\n* [[a]]\n{{col-bottom}}\n* [[b]]", "2:a | b"),
        ("en", "* {{sense|2}}\n** [[a]]\n*: [[b]]\n* [[c]]", "2:a | 2:b | c"),
        ("en", "* {{sense|1}} [[a]]\n** {{q|rare}} [[b]]\n* {{s|2}}:\n* [[c]]", "1:a | 1:b(rare) | 2:c"),
        (
            "en",
            "* {{q|informal}} booze, the hard stuff\n* [[a]] (2)",
            "2:a | booze(informal) | the hard stuff(informal)",
        ),
        ("en", "{{col|en|1\\,a-diol|[[x,y]]|b,[[c]]<q:x,y>}}", "1,a-diol | x,y | b | c(x,y)"),
        ("en", "{{syn|en|a|b|qq=rare}} {{syn|en|N,N-d|ll=chiefly,UK}}", "a(rare) | b | N,N-d(chiefly UK)"),
        (
            "fr",
            "* [[chemin]] de [[fer]], {{lien|arc|fr}}-en-[[ciel]], [[à]] [[pied]]",
            "chemin de fer | arc-en-ciel | à pied",
        ),
        ("fr", "* [[gosse]] au [[Canada]], [[drache]] dans le [[Nord]]", "gosse(Canada) | drache(Nord)"),
        ("fr", "* [[mise]] en [[scène]] ''ou'' [[régie]] ([[vieilli]])", "mise en scène | régie(vieilli)"),
        ("fr", "* sens 1 : [[a]], [[b]] ; Sens 2 et 3 : [[c]]", "1:a | 1:b | 2:c | 3:c"),
        ("fr", "* Sens 1 : [[a]], sens 2 : [[b]]\n* 3. [[c]]", "1:a | 2:b | 3:c"),
        ("fr", "* Pour un [[navire]] : [[proue]]\n* En parlant d’un [[cheval]] :\n** [[robe]]", "proue | robe"),
        ("fr", "* {{term|2}} :\n** [[a]]\n* {{familier|nocat=1}} bagnole, caisse", "2:a | bagnole(familier) | caisse"),
        ("fr", "* [[orge]] ([[Hordeum vulgare]])", "orge | Hordeum vulgare"),
        ("fr", "* [[planche]] contenant les [[bande]]s", "planche"),
        (
            "de",
            ":[1] [[Angst]] [[machen]], [[zu]] [[Fuß]], [[Hand]] in [[Hand]]",
            "1:Angst machen | 1:zu Fuß | 1:Hand in Hand",
        ),
        (
            "de",
            ":[1] [[Hund]] [[Köter]], [[Paradeiser]] in [[Österreich]]",
            "1:Hund | 1:Köter | 1:Paradeiser(Österreich)",
        ),
        (
            "de",
            ":[1] [[Velo]] ([[Schweiz]]), [[Karre]] ([[umgangssprachlich]])",
            "1:Velo(Schweiz) | 1:Karre(umgangssprachlich)",
        ),
        (
            "de",
            ":[1] und [3] [[A]]\n:[2], [3] {{ugs.|:}}\n::[[B]]",
            "1:A | 2:B(umgangssprachlich) | 3:A | 3:B(umgangssprachlich)",
        ),
        ("de", ":[1] ''alt:'' [[A]] / {{österr.|:}} [[B]], [[C]]", "1:A(alt) | 1:B(österreichisch) | 1:C(alt)"),
        ("de", ":[1] [[A]] (''südlich:'' [[B]]), [[C]]", "1:A | 1:B(südlich) | 1:C"),
    ],
)
def test_an_editions_own_markup(edition, markup, expected):
    assert words(edition, markup) == expected


@pytest.mark.parametrize(
    "body",
    [
        "===Noun===\n===={{ws sense|en|head}}====\n{{ws beginlist}}\n{{ws|en|bonce}}\n{{ws endlist}}",
        "===Noun===\n{{ws sense|en|head}}\n* {{l|en|bonce}}",
        "===Noun===\n====Sense: head====\n{{col4|en|bonce}}\n=====See also=====\n{{ws|en|hat}}",
    ],
)
@pytest.mark.parametrize("pointer", ["{{syn|en|Thesaurus:head}}", "{{synsee|en|head}}"])
def test_a_thesaurus_list_with_no_heading_is_one_of_synonyms(body, pointer):
    support = {"Thesaurus:head": f"{{{{ws header}}}}\n==English==\n{body}"}
    entry = entry_of("en", noun("# A.", f"#: {pointer}"), support=support)
    assert [(found.kind, found.target) for _, found in placed(entry)] == [(Kind.SYNONYM, "bonce")]


@pytest.mark.parametrize("edition", MARKERS)
def test_items_that_give_no_word_are_counted_by_template(edition):
    reader = reader_of(edition)
    lines = ("{{Unknown list|x y z}}", "this says nothing that could be listed", "[[word]]")
    reader.read("mot", page(edition, "\n".join(MARKERS[edition] + line for line in lines)))
    counts = reader.diagnostics.empty_items
    assert (counts["Unknown list"], counts.total()) == (1, 2)


@pytest.mark.parametrize(
    ("edition", "sense", "marked"),
    [
        ("de", "1", ":[2] [[A]]«\n:[1] {{geh.}} ''oder'' {{ugs.}} {{scherzh.|:}} [[old]]»"),
        ("de", "1", ":[1] [[A]]«, die Katze [[old]] in der [[Fabel]]»"),
        ("de", "1", ":[1] ''«[[old]], »[[Felis catus]]''"),
        ("de", "1", ":[1] [[A]]«/''österreichisch:'' [[old]]», [[B]]"),
        ("de", "1", ":[1] «[[old]], »ganz ohne jeden Link"),
        ("fr", "1", "* «(1) [[old]] ; »(2) [[b]]"),
        ("fr", None, "* [[a]]« ou [[old]]» : deux formes"),
        ("en", None, "* [[a]]« - [[old]]» - [[b]]"),
        ("en", None, "* {{q|rare}} «[[old]] ([[slang]]), »[[b]]"),
        ("en", None, "{{syn|en|«old|»toilet«|q=vulgar»}}"),
        ("en", None, "* ''See'' «'''[[old]]''', »'''[[b]]'''"),
        ("en", "2", "* [[a]]«\n* {{sense|2}}:\n** [[old]]»\n* [[b]]"),
        ("en", "2", "* {{sense|2}}:\n«** [[old]]\n»** [[b]]"),
        ("en", None, "* [[a]]«\n{{rel-top|x}}\n* [[old]]\n{{rel-bottom}}»"),
        ("en", None, "{{col|en|«old,»b|c}}"),
    ],
)
def test_a_removal_cuts_a_line_where_the_reader_does(edition, sense, marked):
    parts = marked.replace("»", "«").split("«")
    text = remove_synonym(EDITIONS[edition], edition, "mot", page(edition, "".join(parts)), 0, sense, "old")
    assert text == page(edition, "".join(parts[::2]))


def test_a_split_keeps_labels_and_footnotes_as_they_are_written():
    line = ":[1, 2] ''[[salopp]]'' {{abw.|:}} [[A]]<ref name=\"K\">X</ref>"
    text = remove_synonym(EDITIONS["de"], "de", "mot", page("de", line + ', [[old]]<ref name="K"/>'), 0, "1", "old")
    assert text == page("de", line + "\n:[2] ''[[salopp]]'' {{abw.|:}} [[old]]<ref name=\"K\"/>")


@pytest.mark.parametrize(
    "markup",
    [
        "{|\n| [[a]] || [[old]]\n|}",
        "* [[old]]\n** [[b]]",
        "* <small>[[old]], [[b]]</small>",
        "* [[old]] ([[remark]])",
        "* [[a]], [[old]] – said of dogs",
    ],
)
def test_a_removal_that_would_change_what_the_rest_says_is_refused(markup):
    with pytest.raises(EditRefusedError, match="by hand"):
        remove_synonym(EDITIONS["en"], "en", "mot", page("en", markup), 0, None, "old")


PIECES = [
    "[[a]]",
    "[[Bc]]",
    ", [[d]]",
    ", [[e]]",
    ", ",
    "; ",
    "/",
    " – ",
    ":",
    "(",
    ")",
    "''",
    "[1]",
    "{{ugs.|:}}",
    " wo ",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_editing_sees_the_words_that_extraction_sees(markup):
    quick, whole = (
        ListLine(STYLE, Kind.SYNONYM, markup, Scope(), spans=spans).read(0, len(markup), unlinked=True)
        for spans in (False, True)
    )
    assert quick.found == whole.found == [word for item in whole.items for word in item.words]
    if common := STYLE.common_line(Kind.SYNONYM, markup, Scope()):
        assert common[0] == whole.found
    assert all(0 <= item.start <= item.end <= len(markup) for item in whole.items if item.words)
