import gzip
import hashlib
import json
import re
import shutil
from urllib.parse import quote

import pytest
from pyoxigraph import RdfFormat, parse
from rdflib import RDFS, Literal, URIRef

from lexweave import LexweaveError, Publication
from lexweave.lookup.queries import named_queries
from lexweave.rdf.iris import DBNARY
from tests.support import run_lexweave, triples_in

BASE = "http://localhost:8000/"


@pytest.fixture(scope="module")
def words(mixed_data):
    with Publication(mixed_data) as publication:
        yield publication


def lexicons(page):
    return re.findall(r'data-lexicon="(.*?)"', page.text)


def values(rows, name):
    return sorted({row[name].value for row in rows if row[name]})


def test_a_word_holds_every_lexicon_that_has_its_spelling(words):
    view = words.word("chat")
    views = {each.lexicon: each for each in (view, *view.other_lexicons)}
    assert {name: each.entries[-1].senses[0].gloss for name, each in views.items()} == {
        "en": "Idle talk.",
        "en:fr": "cat, the pet",
        "fr": "Petit félin qui ronronne.",
    }
    assert [views[name].entries[0].senses[0].relations[0].has_entry for name in ("en:fr", "fr")] == [False, True]
    assert (words.word("chat", lexicon="en:fr").lexicon, words.word("chat", "fr").other_lexicons) == ("en:fr", [])


@pytest.mark.parametrize(
    ("path", "languages", "order"),
    [
        ("/eng/chat", "fr-CH, en;q=0.5", ["fr", "en:fr", "en"]),
        ("/fra/chat", "en-GB", ["en", "en:fr", "fr"]),
        ("/fra/chat", "ja", ["fr", "en", "en:fr"]),
        ("/word?w=chat&lexicon=en:fr", "en", ["en:fr"]),
    ],
)
def test_the_reader_s_language_comes_first(mixed, path, languages, order):
    assert lexicons(mixed.get(path, headers={"Accept-Language": languages})) == order


def test_entries_stand_in_the_wiki_s_order_with_hints_and_registers(words, mixed):
    verb, noun = words.word("chat", "en").entries
    assert (verb.pos, noun.pos, noun.senses[0].relations[0].register) == ("verb", "noun", ("slang",))
    assert re.search(r"natter</a> <i[^>]*>\(slang\).*sermon</bdi> <q[^>]*>solemn", mixed.get("/eng/chat").text, re.S)


def test_a_candidate_shows_its_own_sense_and_where_to_add_it(words, mixed):
    [settee] = words.word("sofa").entries[0].candidates
    assert (settee.word, settee.register, settee.target_sense.gloss) == ("settee", ("dated",), "A long soft seat.")
    assert "translations" in settee.evidence.kinds
    assert 'href="https://en.wiktionary.org/w/index.php?title=sofa&amp;action=edit' in mixed.get("/eng/sofa").text
    [row] = words.query("candidates", word="sofa")
    assert (row["targetDefinition"].value, row["labels"].value) == ("A long soft seat.", "dated")


def test_an_entry_is_whole(words):
    [entry] = words.word("cat").entries
    [sense] = entry.senses
    assert [(sound.ipa, sound.accents) for sound in entry.pronunciations] == [("/kæt/", ("UK",))]
    assert [(form.word, form.features) for form in entry.forms] == [("cats", ("plural",))]
    assert [(etymon.descent, etymon.language, etymon.word) for etymon in entry.etymons] == [
        ("inheritedFrom", "ang", "catt")
    ]
    assert (sense.examples[0].text, sense.wikidata) == ("The cat sleeps.", "http://www.wikidata.org/entity/Q146")
    assert words.word("chat", "fr").entries[0].genders == ["masculine"]


def test_translations_and_concepts_lead_to_senses(words):
    [table] = words.word("cat").entries[0].translations
    links = {link.lexicon: link.target.gloss for found in table.translations for link in found.links}
    assert links["fr"] == "Petit félin qui ronronne."
    concept = words.word("matou").entries[0].senses[0].concept
    assert [(member.word, member.register) for member in concept.members] == [("chat", ()), ("matou", ("familier",))]


@pytest.mark.parametrize(
    ("name", "word", "column", "expected"),
    [
        ("forms", "mice", "features", ["Plural"]),
        ("genders", "matou", "gender", ["http://www.lexinfo.net/ontology/2.0/lexinfo#masculine"]),
        ("pronunciations", "cat", "accent", ["UK"]),
        ("examples", "cat", "example", ["The cat sleeps."]),
        ("etymology", "cat", "etymon", ["catt"]),
        ("concepts", "matou", "member", ["chat"]),
        ("translation-links", "cat", "translation", ["chat"]),
        ("sense-synonyms", "chat", "labels", ["", "familier", "slang"]),
    ],
)
def test_named_queries_give_whole_entries(words, name, word, column, expected):
    assert values(words.query(name, word=word), column) == expected


@pytest.mark.parametrize("name", named_queries())
def test_a_lexicon_narrows_every_named_query(words, name):
    arguments = {"word": "chat", "iri": f"{BASE}eng/chat", "language": "fr"}
    arguments = {key: arguments[key] for key in named_queries()[name].parameters}
    every, french = ({tuple(row) for row in words.query(name, lexicon, **arguments)} for lexicon in (None, "fr"))
    assert french <= every
    assert not [term for row in french for term in row if term and f"{BASE}eng/" in term.value]


def test_the_commands_take_a_lexicon(mixed_data):
    def run(*arguments, **options):
        return run_lexweave(*arguments, "--data", mixed_data, **options)

    assert json.loads(run("show", "chat", "--lexicon", "en:fr", "--json").stdout)["language"] == "fr"
    rows = run("query", "definitions", "--word", "chat", "--lexicon", "en:fr", "--format", "csv").stdout.splitlines()
    assert ["the pet" in row for row in rows] == [False, True]
    assert "There is no lexicon 'it'" in run("show", "chat", "--lexicon", "it").stderr
    assert "but there is in fr" in run("show", "été", "--lexicon", "en").stderr
    assert "no place for a lexicon" in run("query", "-", "--lexicon", "fr", input="ASK {}").stderr


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("elefant", "elephant"), ("fotograph", "photograph"), ("acomodate", "accommodate"), ("fotog", "photograph")],
)
def test_the_word_that_was_meant_comes_first(mixed, typed, meant):
    assert mixed.get("/suggest", params={"q": typed}).json()[0]["word"] == meant
    if len(typed) > 5:
        assert re.search(r"Did you mean</h2>.*?<bdi>(.*?)<", mixed.get(f"/search?q={typed}").text, re.S)[1] == meant


def test_a_misspelling_that_has_an_entry_comes_after_its_lemma(mixed):
    assert [found["word"] for found in mixed.get("/suggest?q=accomodate").json()] == ["accommodate", "accomodate"]


def test_a_form_without_a_page_finds_its_lemma(mixed, words):
    assert words.word("Mice").word == "mouse"
    assert re.search("mice</bdi> is a form of .*mouse", mixed.get("/search?q=mice").text)


@pytest.mark.parametrize("iri", [f"{BASE}fra/été", f"{DBNARY}fra/été", f"{DBNARY}fra/été__nom__1"])
@pytest.mark.parametrize(
    "copied",
    [
        lambda iri: f" <{iri}> .",
        lambda iri: f'"{iri.replace("http:", "https:")}"',
        lambda iri: quote(iri, safe=":/").replace("http:", "HTTPS:"),
        lambda iri: quote(iri, safe=""),
        lambda iri: quote(quote(iri, safe=":/"), safe=""),
        lambda iri: iri.removeprefix("http://"),
        lambda iri: f"{iri}?format=ttl#r1",
        lambda iri: iri.replace("é", "\\u00e9"),
        lambda iri: iri.replace("é", "e\u0301"),
        lambda iri: iri.replace(f"{DBNARY}fra/", "dbnary-fra:").replace("localhost", "127.0.0.1"),
        lambda iri: f"https://kaiko.getalp.org/describe/?url={quote(iri, safe='')}&sid=1",
        lambda iri: f"https://kaiko.getalp.org/about/html/{iri.replace('://', '/')}",
    ],
)
def test_a_pasted_iri_leads_to_its_word(mixed, iri, copied):
    assert "Saison chaude." in mixed.get("/search", params={"q": copied(iri)}).text


def test_the_totals_agree(mixed, mixed_data, words):
    def count(pattern):
        return int(next(iter(words.query(f"SELECT (COUNT(*) AS ?n) {{ {pattern} }}")))["n"].value)

    home = {
        name: int(n.replace(",", "")) for name, n in re.findall(r"<dt>(.*?)</dt><dd>([\d,]+)<", mixed.get("/").text)
    }
    classes = {
        "entries": "ontolex:LexicalEntry",
        "senses": "ontolex:LexicalSense",
        "translations": "dbnary:Translation",
        "sense links": "vartrans:SenseRelation",
        "synonym candidates": "lw:SynonymCandidate",
        "concepts": "ontolex:LexicalConcept",
        "translation links": "vartrans:Translation",
    }
    assert {name: home[name] for name in classes} == {name: count(f"?s a {kind}") for name, kind in classes.items()}
    assert home["relations"] == count("?s dbnary:synonym|dbnary:antonym ?o")
    assert home["Triples"] == count("?s ?p ?o") == len(triples_in(mixed_data / "current/dumps"))
    assert values(words.query("SELECT ?n { <dataset> void:triples ?n }"), "n") == [str(home["Triples"])]


def test_a_lexicon_s_part_of_the_dumps_is_a_file_of_its_own(mixed):
    files = mixed.get("/dumps/en:fr/", headers={"Accept": "application/json"}).json()
    for line in mixed.get("/dumps/en:fr/SHA256SUMS").text.splitlines():
        checksum, name = line.split()
        packed = mixed.get(f"/dumps/en:fr/{name}").content
        assert (hashlib.sha256(packed).hexdigest(), len(packed)) == (checksum, files[name]["bytes"])
        assert len(set(parse(gzip.decompress(packed), RdfFormat.TURTLE))) == files[name]["triples"]
    turtle = gzip.decompress(mixed.get("/dumps/en:fr/lexicon.ttl.gz").content).decode()
    assert ("the pet" in turtle, "Idle talk" in turtle) == (True, False)
    assert [mixed.get(path).status_code for path in ("/dumps/it/", "/dumps/fr/x", "/dumps/fr/")] == [404, 404, 200]


def test_the_downloads_page_offers_exports_that_can_be_verified(mixed):
    address = re.search(r'href="(/dumps/fr/[^"]*jsonl\.gz)"', mixed.get("/dumps/").text)[1]
    packed = mixed.get(address).content
    assert "Saison chaude." in gzip.decompress(packed).decode()
    assert mixed.get(f"{address}.sha256").text == f"{hashlib.sha256(packed).hexdigest()}  lexweave-fr.jsonl.gz\n"


def test_the_store_is_a_read_only_rdflib_graph(words, mixed_data):
    graph, entry = words.graph(), URIRef(f"{BASE}fra/été__nom__1")
    assert len(graph) == len(set(graph)) == len(triples_in(mixed_data / "current/dumps"))
    assert graph.value(entry, RDFS.label) == Literal("été", "fr")
    assert list(graph.subjects(RDFS.label, Literal("été", "fr"))) == [entry]
    query = "SELECT ?word { ?entry rdfs:label ?word ; lime:language 'fr' FILTER (STR(?word) = 'été') }"
    assert [row.word for row in graph.query(query)] == [Literal("été", "fr")]
    assert [row.word for row in graph.query(query, initBindings={"entry": entry})] == [Literal("été", "fr")]
    assert graph.query("ASK { ?s a ontolex:LexicalSense }")
    assert len(graph.query("CONSTRUCT WHERE { ?s rdfs:label 'été'@fr }").graph) == 1
    for change in (graph.add, graph.remove):
        with pytest.raises(LexweaveError, match="read-only"):
            change((entry, RDFS.label, Literal("x")))


@pytest.mark.parametrize("part", ["search.sqlite", "store/CURRENT", "store/*.sst", "store/MANIFEST-*"])
@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "junk"])
def test_a_damaged_index_or_store_is_a_one_line_error(mixed_data, tmp_path, part, damage):
    data = shutil.copytree(mixed_data, tmp_path / "data", symlinks=True)
    for path in (data / "current").glob(part):
        whole = path.read_bytes()
        path.unlink()
        if damage != "missing":
            path.write_bytes({"empty": b"", "cut": whole[: len(whole) // 2], "junk": b"\xa5" * len(whole)}[damage])
    with pytest.raises(LexweaveError, match=r"\ACannot read .*\Z"), Publication(data) as publication:
        publication.word("chat")
