import csv
import io
import re
import shutil
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Literal, RdfFormat, Store
from rdflib.plugins.sparql import prepareQuery

from lexweave.errors import InputError
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.queries import NamedQuery, named_queries
from lexweave.lookup.results import write_solutions
from lexweave.lookup.sparql import run_query
from lexweave.pipeline.build import build, enrich
from lexweave.rdf.iris import DBNARY
from lexweave.rdf.turtle import HEADER
from lexweave.store.generations import current
from tests.support import noun, write_dump

QUERIES = named_queries()
LOOK_UPS = [name for name, query in QUERIES.items() if {"word", "iri"} & set(query.parameters)]
OURS = "http://localhost:8000/eng/"
LEXINFO = "http://www.lexinfo.net/ontology/2.0/lexinfo#"

#: For each query, part of a row that its example gives on the sample.
EXPECTED = {
    "bilingual-dictionary": {"word": "page", "translation": "Seite", "number": "2"},
    "candidates": {"synonym": "great", "partOfSpeech": f"{LEXINFO}adjective"},
    "definitions": {"number": "1", "definition": "A sheet of paper bound in a book."},
    "entries": {"entry": f"{OURS}page__Noun__2", "lexicon": f"{OURS}___en_lexicon"},
    "from-dbnary": {"targetWord": "great", "dbnaryTarget": f"{DBNARY}eng/great__Adjective__1"},
    "hypernym-chains": {"steps": "2", "hypernym": "furniture"},
    "hypernyms": {"hypernym": "seat"},
    "page-synonyms": {"synonym": f"{OURS}side"},
    "provenance": {"files": "sample.xml", "revision": "https://sample.lexweave.invalid/w/index.php?oldid=6"},
    "reverse-translations": {"word": "page", "heading": "one side of a leaf"},
    "same-pos-relations": {"word": "page", "targetWord": "side", "relation": "http://kaiko.getalp.org/dbnary#synonym"},
    "sense-synonyms": {"number": "2", "synonym": "side"},
    "forms": {"form": "pages", "features": "Plural"},
    "sense-links": {"targetWord": "side", "targetDefinition": "One surface of a leaf of paper; a page."},
    "synonyms": {"synonym": "leaf"},
    "thesaurus": {"word": "big", "synonym": "great", "origin": "suggested"},
    "translations": {"tag": "de", "translation": "Seite", "heading": "one side of a leaf"},
    "translations-per-language": {"language": "http://lexvo.org/id/iso639-3/deu"},
    "translations-per-page": {"page": f"{OURS}page"},
}


def table(solutions):
    out = io.BytesIO()
    write_solutions(solutions, "csv", out)
    return list(csv.DictReader(io.StringIO(out.getvalue().decode())))


def rows(dictionary, name, **arguments):
    return table(run_query(dictionary.store, QUERIES[name].bind(dictionary, arguments), dictionary.generation.base_iri))


def column(found, name):
    return sorted({row[name] for row in found})


@pytest.fixture(scope="module")
def sample(sample_data):
    return Dictionary(current(sample_data))


@pytest.mark.parametrize("name", QUERIES)
def test_each_query_is_standard_sparql_and_finds_its_example_as_it_stands(sample, name):
    query = QUERIES[name]
    assert f"| `{name}` |" in (Path(__file__).parents[2] / "docs/queries.md").read_text()
    assert query.title
    assert query.description
    prepareQuery(query.text)
    found = table(sample.store.query(query.text))
    if name in EXPECTED:  # the others need what the sample lacks
        assert any(EXPECTED[name].items() <= row.items() for row in found)
        assert sorted(map(str, rows(sample, name))) == sorted(map(str, found))


@pytest.fixture(scope="module")
def padded_store(sample_data, tmp_path_factory):
    """The sample, with thousands of unrelated triples for each property and class that a look-up mentions."""
    path = shutil.copytree(sample_data / "current/store", tmp_path_factory.mktemp("padded") / "store")
    text = "".join(QUERIES[name].text for name in LOOK_UPS).replace("lexinfo:hypernym", "")
    names = sorted(set(re.findall(r"\b[a-z]+:[a-z]\w+", text)))
    store = Store(path)
    padding = f"[] {' ; '.join(f'{name} []' for name in names)} ; a dbnary:Page ; vartrans:category lexinfo:hypernym ."
    store.bulk_load(HEADER + padding * 8000, RdfFormat.TURTLE)
    store.optimize()
    return path


@pytest.mark.skipif(not psutil.LINUX, reason="counts the bytes that the process reads")
@pytest.mark.parametrize("name", LOOK_UPS)
def test_a_look_up_for_an_absent_word_reads_less_than_any_scan(sample, padded_store, name):
    def bytes_read(query):
        store, process = Store.read_only(str(padded_store)), psutil.Process()
        before = process.io_counters().read_chars
        table(run_query(store, query, OURS))
        return process.io_counters().read_chars - before

    scan = bytes_read("SELECT (COUNT(*) AS ?n) { ?s vartrans:category lexinfo:hypernym }")
    absent = {"iri": f"{OURS}absent"} if "iri" in QUERIES[name].parameters else {"word": "absent"}
    assert bytes_read(QUERIES[name].bind(sample, absent)) < scan / 2


@pytest.mark.parametrize("typed", ["page", " Page ", "PAGE", "pagé"])
def test_a_word_may_be_typed_loosely(sample, typed):
    assert column(rows(sample, "synonyms", word=typed), "synonym") == ["leaf", "side"]


@pytest.mark.parametrize("language", ["de", "DE", "deu"])
def test_a_language_may_have_either_code(sample, language):
    assert column(rows(sample, "translations", word="page", language=language), "tag") == ["de"]
    assert "Seite" in column(rows(sample, "bilingual-dictionary", language=language), "translation")
    assert "page" in column(rows(sample, "reverse-translations", word="Seite", language=language), "word")


ECHO = NamedQuery.parse("echo", 'SELECT * { VALUES ?foreignWord { "a"@de } VALUES ?iri { <urn:a> } }')
HOSTILE = st.lists(st.sampled_from([*"\"'\\<>{}#é😀", "\\u0022", "\\1", "a b", "} UNION {", "\0"]), min_size=1).map(
    "".join
)


@given(HOSTILE)
def test_an_argument_never_becomes_syntax(sample, text):
    (row,) = Store().query(ECHO.bind(sample, {"word": text}))
    assert row["foreignWord"] == Literal(text, language="de")
    with suppress(InputError):
        (row,) = Store().query(ECHO.bind(sample, {"iri": f"urn:{text}"}))
        assert row["iri"].value.startswith("urn:")


@pytest.mark.parametrize(
    "arguments", [{"word": " "}, {"word": "\udce9"}, {"language": "x y"}, {"iri": "page"}, {"other": "a"}]
)
def test_an_unusable_argument_is_refused(sample, arguments):
    with pytest.raises(InputError):
        ECHO.bind(sample, arguments)


def test_a_dbnary_page_entry_or_sense_leads_to_its_own_guesses(sample):
    def targets(name):
        return set(column(rows(sample, "from-dbnary", iri=f"https://kaiko.getalp.org/dbnary/eng/{name}"), "targetWord"))

    assert targets("p%61ge") >= targets("page__Noun__1") >= {"side", "leaf"}
    assert "side" in targets("__ws_2_page__Noun__1") - targets("__ws_1_page__Noun__1")
    assert "huge" in targets("__ws_1_big__Adjective__1") - targets("__ws_2_big__Adjective__1")


def test_provenance_takes_a_link_or_a_candidate(sample):
    for name, variable in (("sense-links", "link"), ("candidates", "candidate")):
        guess = rows(sample, name)[0][variable]
        (row,) = rows(sample, "provenance", iri=guess)
        assert (row["guess"], "oldid=" in row["revision"], row["software"][:8]) == (guess, True, "Lexweave")


def test_hypernyms_include_reversed_hyponyms_and_words_with_no_entry(tmp_path):
    pages = {"oak": noun("# A tree.", "#: {{hyper|en|plant}}"), "tree": noun("# A plant.", "#: {{hypo|en|oak}}")}
    dictionary = Dictionary(build(write_dump(tmp_path / "en.xml", pages), tmp_path / "data", jobs=1))
    assert [tuple(row.values()) for row in rows(dictionary, "hypernyms", word="oak")] == [
        ("", f"{OURS}plant"),
        ("tree", f"{OURS}tree"),
    ]


def test_queries_work_on_another_language_and_on_an_enriched_lexicon(tmp_path):
    def french(*lines):
        return "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n" + "\n".join(lines)

    pages = {
        "été": french("# Saison chaude.", "==== {{S|synonymes}} ====", "* [[estive]]"),
        "estive": french("# Saison."),
    }
    built = build(write_dump(tmp_path / "fr.xml", pages, "fr"), tmp_path / "built", base_iri=DBNARY, jobs=1)
    enriched = enrich(built.dumps / "lexicon.ttl.gz", tmp_path / "enriched", jobs=1)
    for dictionary in map(Dictionary, (built, enriched)):
        assert column(rows(dictionary, "definitions", word="e\u0301te\u0301"), "definition") == ["Saison chaude."]
        assert column(rows(dictionary, "sense-links", word="été"), "targetDefinition") == ["Saison."]
        assert column(rows(dictionary, "from-dbnary", iri=f"{DBNARY}fra/%C3%A9t%C3%A9"), "targetWord") == ["estive"]


def test_a_word_is_found_under_the_tag_that_its_own_lexicon_gives_it(tmp_path):
    words = {"lorry": "en-GB", "van": "en", "bus": "en"}
    entries = (
        f'<urn:{word}> ontolex:canonicalForm [ ontolex:writtenRep "{word}"@{tag} ] ; ontolex:sense <urn:{word}:1> .'
        f' <urn:{word}:1> skos:definition "A {word}."@en .'
        for word, tag in words.items()
    )
    (tmp_path / "vehicles.ttl").write_text(HEADER + "\n".join(entries))
    dictionary = Dictionary(enrich(tmp_path / "vehicles.ttl", tmp_path / "data", jobs=1))
    assert column(rows(dictionary, "definitions", word="lorry"), "definition") == ["A lorry."]
