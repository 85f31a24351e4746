import pytest

from lexweave.model import Kind
from tests.support import noun, run_lexweave, select, store_of, write_dump
from tests.wiktionary.english_pages import entry_of, read, reader_of, sense_of, targets, warnings_of


def thesaurus(*senses, pos="Noun", language="English"):
    text = f"{{{{ws header}}}}\n=={language}==\n==={pos}===\n"
    for hint, lists in senses:
        text += f"===={{{{ws sense|en|{hint}}}}}====\n"
        for heading, words in lists.items():
            items = "".join(f"{{{{ws|en|{word}}}}}\n" for word in words)
            text += f"====={heading}=====\n{{{{ws beginlist}}}}\n{items}{{{{ws endlist}}}}\n"
    return text


def listed(*lines, heading="Synonyms"):
    return entry_of("# A.", "# B.", "# C.", f"===={heading}====", *lines)


@pytest.mark.parametrize("separator", [";", "~", "_", "<"])
def test_separators_and_prose_in_a_template_are_no_words(separator):
    line = "#: {{syn|en|sofa|" + separator + "|settee<qq:UK>|''see also'' [[Thesaurus:seat]]}}"
    support = {"Thesaurus:seat": thesaurus(("seat", {"Synonyms": ["bench"]}))}
    assert targets(sense_of("# A seat.", line, support=support), "qualifiers", "thesaurus") == [
        ("sofa", (), ""),
        ("settee", ("UK",), ""),
        ("bench", (), "Thesaurus:seat"),
    ]


def test_modifiers_and_numbered_arguments_go_to_their_own_term():
    sense = sense_of("# A vessel.", "#: {{syn|en|pail|;|bucket<q:informal><id:vessel>|tub|q3=dated|t1=a can}}")
    assert targets(sense, "qualifiers", "target_id", "target_gloss") == [
        ("pail", (), "", "a can"),
        ("bucket", ("informal",), "vessel", ""),
        ("tub", ("dated",), "", ""),
    ]


def test_a_long_template_keeps_every_term():
    words = [f"word{number}" for number in range(25)]
    assert targets(sense_of("# A.", "#: {{syn|en|" + "|".join(words) + "}}")) == words


def test_a_relation_stays_with_the_sense_it_stands_under():
    entry = entry_of("# A rodent.", "# A device.", "## A small one.", "#: {{hypo|en|trackball}}", "#* {{ant|en|pen}}")
    assert [targets(sense, "kind") for sense in entry.senses] == [
        [],
        [("trackball", Kind.HYPONYM), ("pen", Kind.ANTONYM)],
        [],
    ]


def test_near_synonyms_are_not_synonyms():
    assert targets(sense_of("# A.", "#: {{nearsyn|en|hut}}"), "kind") == [("hut", Kind.NEAR_SYNONYM)]


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("{{col|en|hut|* shack|* shanty}}", ["hut", "shack", "shanty"]),
        ("{{col3|en|title=Nouns|hut tax|hutlike}}\n[[Category:en:Huts]]", ["hut tax", "hutlike"]),
        ("{{der3|lang=en\n|cat\n|dog <!-- or|fox -->\n}}", ["cat", "dog"]),
        ("{{col|en|a,b|yes, please|10,000|c<q:x,y>~d|e//f}}", ["a", "b", "yes, please", "10,000", "c", "d", "e", "f"]),
        ("{{col|en|[[a]], [[b]]|[[give]] up|{{vern|c d}} ({{taxlink|E f|species}})}}", ["a", "b", "give up", "c d"]),
        ("{{rel-top|x}}\n* {{l|en|a}}\n{{rel-mid}}\n** [[b|B]]s or {{l/en|c}}\n{{rel-bottom}}", ["a", "b", "c"]),
        ("* [[big]] [[cat]], {{l|en|[[small]] [[dog]]}}", ["big cat", "small dog"]),
        ("* [[a]] (of a [[ship]]), [[b]] ([[c]]) – said of [[d]]", ["a", "b", "c"]),
        ("* ''[[Elephas maximus]]'', ''[[Loxodonta]]''", ["Elephas maximus", "Loxodonta"]),
        ("* [[Appendix:Huts]], [[:Category:Huts]], [[re:do]], [[#Verb|hut]]\n[[fr:word]]", ["re:do"]),
        ("* shack, lean-to", ["shack", "lean-to"]),
        ("* {{l|en|C#}}", ["Unsupported titles/C sharp"]),
    ],
)
def test_lists_give_their_words_and_nothing_else(markup, words):
    assert targets(listed(markup)) == words


def test_hints_and_qualifiers_cover_the_right_words():
    entry = listed(
        "* {{sense|seat}} {{q|rare}} {{l|en|sofa}}, [[settee]] {{q|UK}}; [[bench]]",
        "* (''bed''): [[cot]] (dated)",
        "{{col|en|title=lair|den}}",
        "{{col|en|title=Synonyms of ''word'' (noun)|term}}",
    )
    assert targets(entry, "hint", "qualifiers") == [
        ("sofa", "seat", ("rare",)),
        ("settee", "seat", ("rare", "UK")),
        ("bench", "seat", ()),
        ("cot", "bed", ("dated",)),
        ("den", "lair", ()),
        ("term", "", ()),
    ]


def test_sense_numbers_name_senses_only_if_they_exist():
    entry = listed("* {{sense|1, 3}} [[a]]", "* (2-3) [[b]]", "* {{sense|7}} [[c]]")
    assert [targets(sense) for sense in entry.senses] == [["a"], ["b"], ["a", "b"]]
    assert targets(entry, "hint", "hint_numbers") == [("c", "", "7")]


def test_anchors_name_a_target_sense_unless_they_name_a_heading():
    entry = listed("* [[a#English:_river|a]], {{l|en|b|id=tree}}, [[c#Noun]], [[d#Etymology 2]], [[e#English-old]]")
    assert targets(entry, "target_id") == [("a", "river"), ("b", "tree"), ("c", ""), ("d", ""), ("e", "old")]


def test_redirects_are_followed():
    sense = sense_of("# {{plural of|en|a}}", "#: {{syn|en|a}}", redirects={"a": "b"})
    assert (targets(sense), sense.form_of[1]) == (["b"], "b")


def test_an_unclosed_italic_hides_no_heading():
    entry = entry_of("# A ''small boat.", "====Synonyms====", "* {{l|en|skiff}} ''rare''")
    assert (entry.senses[0].gloss, targets(entry, "qualifiers")) == ("A small boat.", [("skiff", ("rare",))])


def test_a_section_for_several_entries_belongs_to_none():
    page = read("==English==\n===Alternative forms===\n* {{alt|en|a||dated}}\n===Noun===\n# A.\n===Verb===\n# B.")
    assert targets(page, "kind", "qualifiers") == [("a", Kind.ALTERNATIVE_FORM, ("dated",))]
    assert not any(entry.relations for entry in page.entries)


def test_homographs_keep_their_own_sections():
    part = "===Etymology {}===\n====Noun====\n# A.\n====Synonyms====\n* [[{}]]\n"
    page = read("==English==\n" + part.format(1, "a") + part.format(2, "b"))
    assert [targets(entry) for entry in page.entries] == [["a"], ["b"]]


def test_a_thesaurus_page_of_another_word_is_followed():
    support = {"Thesaurus:house": thesaurus(("home", {"Synonyms": ["dwelling", "abode"], "Hyponyms": ["hut"]}))}
    sense = sense_of("# A home.", "#: {{syn|en|Thesaurus:house}}", title="abode", support=support)
    assert targets(sense, "kind", "thesaurus") == [("dwelling", Kind.SYNONYM, "Thesaurus:house")]


def test_an_antonym_pointer_takes_the_synonyms_of_the_opposite():
    support = {"Thesaurus:cold": thesaurus(("low", {"Synonyms": ["chilly"], "Antonyms": ["warm"]}))}
    sense = sense_of("# Heat.", "#: {{ant|en|Thesaurus:cold}}", title="hot", support=support)
    assert targets(sense, "kind") == [("chilly", Kind.ANTONYM)]


def test_a_pointer_takes_only_the_sense_it_means():
    support = {"Thesaurus:bank": thesaurus(("river edge", {"Synonyms": ["shore"]}), ("lender", {"Synonyms": ["fund"]}))}
    assert targets(sense_of("# The edge of a river.", "#: {{syn|en|Thesaurus:bank}}", support=support)) == ["shore"]


def test_a_words_own_thesaurus_page_goes_to_its_part_of_speech_and_language():
    page = thesaurus(("tidy", {"Synonyms": ["neat", "trim"]}), pos="Adjective")
    page += thesaurus(("soigné", {"Synonyms": ["net"]}), pos="Adjective", language="French")
    text = "==English==\n===Noun===\n# A.\n===Adjective===\n# B."
    noun_entry, adjective = read(text, "trim", support={"Thesaurus:trim": page}).entries
    assert (targets(noun_entry), targets(adjective, "hint")) == ([], [("neat", "tidy")])


def test_subheadings_of_a_thesaurus_list_belong_to_it():
    page = thesaurus(("home", {"Synonyms": ["abode"]})) + (
        "======Slang======\n{{ws|en|crib}}\n======See also======\n{{ws|en|city}}\n"
        "=====Various=====\n{{ws|en|rent}}\n======Money======\n{{ws|en|mortgage}}\n"
        "===={{ws topic|en|building}}====\n=====Near-antonyms=====\n{{ws|en|street}}"
    )
    entry = entry_of("# A.", "# B.", title="house", support={"Thesaurus:house": page})
    assert targets(entry, "kind", "hint") == [
        ("abode", Kind.SYNONYM, "home"),
        ("crib", Kind.SYNONYM, "home"),
        ("street", Kind.ANTONYM, "building"),
    ]


def test_a_thesaurus_page_needs_no_entry():
    reader = reader_of({"Thesaurus:fat person": "===Noun===\n====Synonyms====\n* {{ws|tubby|a gloss}}"})
    assert list(reader.thesaurus_titles()) == ["fat person"]
    assert targets(reader.read("fat person", ""), "target_gloss") == [("tubby", "a gloss")]


def test_a_pointer_that_leads_nowhere_is_a_warning():
    text = noun("# A.", "====Synonyms====", "* See also [[Thesaurus:gone]]")
    assert (targets(read(text).entries[0]), warnings_of(text)) == ([], {"thesaurus-missing": 1})


def test_a_redirected_thesaurus_page_reaches_the_triples(tmp_path):
    pages = {
        "abode": noun("# A home.", "#: {{syn|en|Thesaurus:home}}"),
        "Thesaurus:home": "#REDIRECT [[Thesaurus:house]]",
        "Thesaurus:house": thesaurus(("home", {"Synonyms": ["dwelling"]})),
    }
    run_lexweave("extract", write_dump(tmp_path / "dump.xml", pages), "--out", tmp_path / "out", "--jobs", 1)
    rows = select(store_of(tmp_path / "out"), "SELECT ?o { ?e ontolex:sense/dbnary:synonym ?o }")
    assert rows == [("http://localhost:8000/eng/dwelling",)]


def test_labels_in_running_text_lose_their_marks():
    entry = listed("* {{alt|en|thay||possibly <<archaic>>}}", heading="Alternative forms")
    assert targets(entry, "qualifiers") == [("thay", ("possibly archaic",))]
