"""Each format, read by a client that others wrote."""

import gzip
import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import duckdb
import pytest
import wn
from wn import lmf
from wn.validate import validate

import lexweave
from lexweave.store.generations import current

HERE = Path(__file__).parent
LICENSE = "https://creativecommons.org/licenses/by-sa/4.0/"


def output(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", check=True, **options).stdout


def test_a_json_line_holds_a_whole_entry_with_the_guesses_apart(published, tmp_path):
    (path,) = lexweave.export("jsonl", tmp_path / "entries.jsonl.gz", published)
    entries = {entry["word"]: entry for entry in map(json.loads, gzip.decompress(path.read_bytes()).splitlines())}
    assert len(entries) == current(published).report["counts"]["entries"]
    sofa = entries["sofa"]
    assert (sofa["lexicon"], sofa["license"], entries["divan"]["lexicon"]) == ("en", LICENSE, "fr")
    assert "sofas" in [form["word"] for form in sofa["forms"]]
    assert sofa["pronunciations"][0]["ipa"] == "/ˈsoʊfə/"
    assert (sofa["etymons"][0]["language"], sofa["translations"][0]["word"]) == ("fr", "canapé")
    (sense,) = sofa["senses"]
    assert sense["examples"][0]["text"] == "We sat on the sofa & talked."
    assert ("hypernym", "furniture") in [(relation["kind"], relation["target"]) for relation in sense["relations"]]
    inferred = sofa.pop("inferred")
    assert "confidence" not in json.dumps(sofa)
    assert entries["couch"]["senses"][0]["iri"] in [link["target"] for link in inferred["sense_links"]]
    (concept,) = inferred["concepts"]
    assert {"couch", "settee", "sofa"} <= set(concept["words"])
    assert concept["matches"][0]["target"] == entries["divan"]["inferred"]["concepts"][0]["concept"]


def test_duckdb_joins_the_tables(published, tmp_path):
    files = lexweave.export("parquet", tmp_path, published)
    db, counts = duckdb.connect(), current(published).report["counts"]
    for path in files[:-1]:
        db.read_parquet(str(path)).create_view(path.stem)
    for name in ("entries", "senses", "sense_links", "concepts"):
        assert db.sql(f"SELECT count(*) FROM {name}").fetchall() == [(counts[name],)]
    translated = "SELECT l.headword, s.gloss FROM translation_links l JOIN senses s ON s.sense = l.target"
    assert db.sql(translated).fetchall() == [("sofa", "Long siège à dossier.")]
    assert db.sql("SELECT lexicon, license FROM lexicons ORDER BY 1").fetchall() == [("en", LICENSE), ("fr", LICENSE)]
    assert LICENSE in files[-1].read_text(encoding="utf-8")


def test_a_floor_drops_guesses_and_no_facts(published, tmp_path):
    lexweave.export("parquet", tmp_path / "all", published, lexicon="en")
    lexweave.export("parquet", tmp_path / "sure", published, lexicon="en", min_confidence=1)

    def count(folder, name):
        return len(duckdb.read_parquet(str(tmp_path / folder / f"{name}.parquet")).fetchall())

    assert count("all", "relations") == count("sure", "relations") > 0
    for name in ("concepts", "concept_members", "concept_relations", "concept_links", "candidates"):
        assert count("sure", name) == 0
    assert count("all", "concept_members") > 0


@pytest.mark.parametrize("floor", [0, 1])
def test_wn_validates_the_wordnet(published, tmp_path, floor):
    (path,) = lexweave.export("wn-lmf", tmp_path / "wordnet.xml", published, min_confidence=floor)
    lexicons = lmf.load(path, progress_handler=None)["lexicons"]
    assert [(lexicon["language"], lexicon["license"]) for lexicon in lexicons] == [("en", LICENSE), ("fr", LICENSE)]
    for lexicon in lexicons:
        faults = {code for code, check in validate(lexicon, progress_handler=None).items() if check["items"]}
        assert faults <= {"W307"}  # Wiktionary repeats glosses


def test_wn_walks_the_wordnet(published, tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "data_directory", tmp_path)
    wn.add(*lexweave.export("wn-lmf", tmp_path / "wordnet.xml.gz", published), progress_handler=None)
    english = wn.Wordnet("lexweave-en")
    (seat,) = english.synsets("sofas")
    assert {"couch", "settee", "sofa"} <= set(seat.lemmas())
    (furniture,) = seat.hypernyms()
    assert (furniture.lemmas(), furniture.hyponyms()) == (["furniture"], [seat])
    assert 0 < seat.confidence() < furniture.confidence() == 1
    assert [sense.word().lemma() for sense in english.senses("day")[0].get_related("antonym")] == ["night"]
    assert english.senses("sofa")[0].examples() == ["We sat on the sofa & talked."]
    assert 'The sign for "and", as in 1 < 2 & 3 | 4.' in english.synsets("&")[0].definitions()
    assert seat.metadata()["relation"] == wn.Wordnet("lexweave-fr").synsets("divan")[0].metadata()["identifier"]


def test_lucene_expands_only_main_current_neutral_senses(published, tmp_path):
    (path,) = lexweave.export("solr", tmp_path / "synonyms.txt", published, lexicon="en")
    jars = [max(Path("/usr/share/java").glob(f"lucene-{name}-8*.jar")) for name in ("core", "analyzers-common")]
    expected = {
        "Sofa": "couch settee sofa",
        "davenport": "davenport",
        "primer": "primer",
        "light of day": "day daytime light of",
        "ampersand": "ampersand",
    }
    lines = output("java", "-cp", ":".join(map(str, jars)), HERE / "Synonyms.java", path, *expected).splitlines()
    assert dict(zip(expected, lines, strict=True)) == expected
    assert f"# Licence: {LICENSE}" in path.read_text(encoding="utf-8")


def test_mythes_finds_every_word(published, tmp_path):
    data, index, extension, _ = lexweave.export("mythes", tmp_path, published, lexicon="en")
    output("g++", HERE / "look_up.cpp", "-lmythes-1.2", "-o", tmp_path / "look_up")
    words = [line.partition("|")[0] for line in index.read_text(encoding="utf-8").splitlines()[2:]]
    lines = output(tmp_path / "look_up", index, data, input="\n".join(words)).splitlines()
    found = {word: line.split("\t") for word, line in zip(words, lines, strict=True)}
    assert {"day", "day bed", "daytime", "&"} <= set(found)
    assert all(lines)
    assert found["sofa"][0] == "(noun) couch|settee|davenport (dated)"
    assert sorted(found["éclair"]) == ["(noun) bolt", "(noun) cream puff"]
    assert "(noun, suggested: A preliminary coat of paint) primer" in found["couch"]

    with ZipFile(extension) as archive:
        values = [value.text for value in ElementTree.fromstring(archive.read("dictionaries.xcu")).iter("value")]
        assert [archive.read(name.removeprefix("%origin%/")) for name in values[0].split()] == [
            data.read_bytes(),
            index.read_bytes(),
        ]
        assert {"en-US", "en-GB"} <= set(values[2].split())
        assert LICENSE.encode() in archive.read("NOTICE.txt")
