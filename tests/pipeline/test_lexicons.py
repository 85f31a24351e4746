"""Many lexicons in one folder: each is what it would be alone, and changing one leaves the others."""

import gzip
import json

import pytest
from pyoxigraph import RdfFormat, Store, parse

from lexweave import build, enrich, extract, remove
from lexweave.errors import DumpError, InputError
from lexweave.languages.codes import english_names
from lexweave.rdf.lexicon import SCHEMAS
from lexweave.rdf.parts import EXTRACTED, SENSE_LINKS, TITLES
from lexweave.store.dumps import lexicon_dump
from tests.support import noun, run_lexweave, select, store_of, triples_in, write_dump


def section(language, *lines):
    return f"\n\n=={language}==\n\n===Noun===\n" + "\n".join(lines)


TABLE = "====Translations====\n{{trans-top|building}}\n* French: {{t|fr|maison}}\n* Italian: {{t|it|casa}}"
ENGLISH = {
    "house": noun("# A building to live in.", "#: {{syn|en|home|abode}}", TABLE),
    "home": noun("# The place where one lives.", "# A goal in a game."),
    "casa": noun("# A Spanish house.")
    + section("Italian", "# house", "#: {{syn|it|abode|dimora}}")
    + section("Spanish", "# house"),
    "dimora": section("Italian", "# abode", "# delay"),
    **{f"filler{number}": noun(f"# Thing number {number}.") for number in range(40)},
}
FRENCH = {"maison": "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n# Bâtiment où l’on habite.\n# Lignée noble."}


@pytest.fixture(scope="module")
def dumps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dumps")
    return {"en": write_dump(folder / "en.xml", ENGLISH), "fr": write_dump(folder / "fr.xml", FRENCH, "fr")}


@pytest.fixture(scope="module")
def together(dumps, tmp_path_factory):
    return build(dumps.values(), tmp_path_factory.mktemp("together"), language="all")


def own_triples(generation, name, parts=TITLES):
    files = (b"".join(lexicon_dump(generation.dumps, generation.manifest, name, part).chunks()) for part in parts)
    quads = (quad for file in files for quad in parse(gzip.decompress(file), RdfFormat.TURTLE))
    return {quad for quad in quads if "/run/" not in quad.subject.value and "/software/" not in quad.subject.value}


def assert_whole(generation):
    stored = set(Store.read_only(str(generation.store_path)))
    assert stored == triples_in(generation.dumps)
    assert generation.manifest.counts["triples"] == len(stored)


@pytest.mark.parametrize(
    ("name", "edition", "language"), [("en", "en", "en"), ("en:it", "en", "it"), ("fr", "fr", "fr")]
)
def test_a_lexicon_has_the_triples_and_tables_of_a_build_of_it_alone(
    together, dumps, tmp_path, name, edition, language
):
    alone, parts = build(dumps[edition], tmp_path, language=language), (*EXTRACTED, SENSE_LINKS)
    assert own_triples(together, name, parts) == own_triples(alone, name, parts)
    for table in SCHEMAS:
        assert together.shelved(name).lexicon().table(table).equals(alone.shelved(name).lexicon().table(table))


def test_one_store_and_one_set_of_dumps_hold_them_all(together):
    assert list(together.manifest.lexicons) == ["en", "fr", "en:es", "en:it"]
    assert_whole(together)
    names = select(store_of(together.dumps), "SELECT ?name { ?all void:subset/dcterms:identifier ?name }")
    assert [name for (name,) in names] == sorted(together.manifest.lexicons)


@pytest.mark.parametrize("most_inserted", [0, 1_000_000], ids=["loaded", "inserted"])
def test_adding_replacing_and_removing_leave_the_others_alone(dumps, tmp_path, monkeypatch, most_inserted):
    monkeypatch.setattr("lexweave.pipeline.loading._MOST_INSERTED", most_inserted)
    first = build(dumps["en"], tmp_path)
    english, everything = own_triples(first, "en"), triples_in(first.dumps, "*.gz")
    tables = (first.lexicon_folder("en") / "sense_links.arrow").stat().st_ino
    links = "SELECT ?word { ?link a vartrans:Translation ; vartrans:target/^ontolex:sense/rdfs:label ?word }"

    assert_whole(build(dumps["en"], tmp_path, language="it"))
    assert_whole(added := build(dumps["fr"], tmp_path))
    assert select(store_of(added.dumps), links) == [("casa",), ("maison",)]
    assert own_triples(added, "en") > english

    changed = write_dump(
        tmp_path / "later.xml", ENGLISH | {"casa": section("Italian", "# home")}, timestamp="2026-02-01T00:00:00Z"
    )
    assert_whole(replaced := build(changed, tmp_path, language="it"))
    assert (replaced.lexicon_folder("en") / "sense_links.arrow").stat().st_ino == tables

    assert_whole(remove("EN:it", tmp_path))
    assert_whole(last := remove("fr", str(tmp_path)))
    assert triples_in(last.dumps, "*.gz") == everything
    with pytest.raises(InputError, match="only lexicon"):
        remove("en", tmp_path)
    with pytest.raises(InputError, match="no lexicon 'de': the publication has en"):
        remove("de", tmp_path)


def test_an_enriched_lexicon_can_stand_beside_a_built_one(dumps, tmp_path):
    extract(dumps["fr"], tmp_path / "files", base_iri="https://example.org/theirs/")
    build(dumps["en"], tmp_path)
    assert_whole(both := enrich(tmp_path / "files/lexicon.ttl.gz", tmp_path))
    assert list(both.manifest.lexicons) == ["en", "fr"]
    assert_whole(remove("fr", tmp_path))


def test_a_language_that_no_input_has_is_refused(dumps, tmp_path):
    with pytest.raises(DumpError, match="no entry in the language 'ca'"):
        build(dumps["en"], tmp_path, language=["it", "ca"])


def test_the_report_of_one_lexicon_has_its_facts_at_the_top(dumps, tmp_path):
    result = run_lexweave("build", dumps["en"], "--language", "it", "--out", tmp_path)
    report = json.loads((tmp_path / "current/report.json").read_text())
    assert result.returncode == 0, result.stderr
    assert (report["edition"], report["language"], report["counts"]["entries"]) == ("en", "it", 2)


def test_hundreds_of_tiny_lexicons_get_no_model(tmp_path):
    names = sorted({names[0] for code, names in english_names().items() if code.startswith("b") and names[0].isalpha()})
    pages = {f"word{number}": section(name, "# water") for number, name in enumerate(names[:200])}
    generation = build(
        write_dump(tmp_path / "d.xml", pages | {"x": section("Klingonese", "# y")}), tmp_path, language="all"
    )
    (reading,) = generation.manifest.readings.values()
    assert len(generation.manifest.lexicons) == 200
    assert reading.warnings["unknown-language"].titles == ["x"]
    assert not list(generation.path.rglob("*.npy"))
    assert_whole(generation)


def test_varieties_of_one_language_have_their_own_entries_and_go_with_their_last_page(tmp_path):
    varieties = "".join(section(name, "# house") for name in ("Low German", "German Low German", "Dutch Low Saxon"))
    first = build(write_dump(tmp_path / "d.xml", ENGLISH | {"Huus": varieties}), tmp_path, language="all")
    assert len(select(store_of(first.dumps), "SELECT DISTINCT ?e { ?e rdfs:label ?w FILTER (STR(?w) = 'Huus') }")) == 3
    assert_whole(later := build(write_dump(tmp_path / "d.xml", ENGLISH), tmp_path, language="all"))
    assert list(later.manifest.lexicons) == ["en", "en:es", "en:it"]
