"""Dumps as Wikimedia publishes them, and as people save them again."""

import bz2
import gzip
import re
import unicodedata
from xml.dom import minidom

import pytest

from lexweave import Publication, Settings, build
from lexweave.bundled import SAMPLE
from lexweave.errors import InputError
from lexweave.pipeline.extract import extract
from tests.support import dump_xml, noun, page_xml, revision_xml, run_lexweave, select, store_of, triples_in, write_dump

GLOSSES = """SELECT ?word ?gloss { ?entry rdfs:label ?word ; ontolex:sense/skos:definition/rdf:value ?gloss }"""
CLEAN = dump_xml(
    page_xml("café", revision_xml(noun("# A place & its <b>coffee</b>.", "#: {{syn|en|bistro}}"), 1)),
    page_xml("R&D", revision_xml(noun("# Research."), 2)),
    page_xml("bistro", revision_xml("#REDIRECT [[R&D]]", 3)),
)


def glosses(tmp_path, *dumps, **options):
    extract(dumps, tmp_path / "out", **options)
    return select(store_of(tmp_path / "out"), GLOSSES)


def saved(tmp_path, content, name="dump.xml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def what_editors_wrote(tmp_path, content):
    extract(saved(tmp_path, content), tmp_path / "out")
    return {quad for quad in triples_in(tmp_path / "out") if "/eng/" in quad.subject.value}


VARIANTS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "declared utf-16": ('<?xml version="1.0" encoding="UTF-16"?>\n' + CLEAN).encode("utf-16"),
    "declared latin-1": ("<?xml version='1.0' encoding='ISO-8859-1'?>\n" + CLEAN).encode("latin-1"),
    "declared windows-1252": ('<?xml version="1.0" encoding="windows-1252"?>' + CLEAN).encode("cp1252"),
    "character references": CLEAN.encode("ascii", "xmlcharrefreplace"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no indentation": re.sub(r">\s+<", "><", CLEAN),
    "re-indented": minidom.parseString(CLEAN).toprettyxml(),
    "cdata": CLEAN.replace("#REDIRECT [[R&amp;D]]", "<![CDATA[#REDIRECT [[R&D]]]]>").replace(
        "<title>R&amp;D", "<title><![CDATA[R&D]]>"
    ),
    "comments": "<!-- saved -->\n" + CLEAN + "<!-- end -->\n\n",
    "export 0.10": CLEAN.replace("0.11", "0.10"),
    "export 0.3": re.sub(r"<ns>\d+</ns>|<dbname>\w+</dbname>", "", CLEAN.replace("0.11", "0.3")),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "multistream": bz2.compress(CLEAN[:500].encode()) + bz2.compress(CLEAN[500:].encode()),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_dump_saved_another_way_gives_the_same_triples(tmp_path, variant):
    assert what_editors_wrote(tmp_path, VARIANTS[variant]) == what_editors_wrote(tmp_path, CLEAN)
    assert select(store_of(tmp_path / "out"), GLOSSES) == [("R&D", "Research."), ("café", "A place & its coffee.")]


BAD = {
    "empty": (b"", "is empty"),
    "text": (b"word\tsynonym\n", "not a MediaWiki XML dump"),
    "html": (b"<!DOCTYPE html><html>Not found</html>", "not a MediaWiki XML dump"),
    "binary": (bytes(range(256)) * 9, "not a MediaWiki XML dump"),
    "zip": (b"PK\x03\x04 and so on", "zip archive"),
    "cut in the head": (CLEAN[:150], "cut off"),
    "cut in a page": (CLEAN[:700], "cut off"),
    "cut after a page": (CLEAN.removesuffix("</mediawiki>\n"), "cut off"),
    "cut bzip2": (VARIANTS["bzip2"][:-40], "cut off"),
    "cut between streams": (bz2.compress(CLEAN[:700].encode()), "cut off"),
    "cut gzip": (VARIANTS["gzip"][:-40], "cut off"),
    "entities": ('<!DOCTYPE mediawiki [<!ENTITY a "aaaa">]>' + CLEAN.replace("Research", "&a;"), "DTD"),
    "unknown encoding": ('<?xml version="1.0" encoding="rot-99"?>' + CLEAN, "rot-99"),
    "wikipedia": (dump_xml(dbname="enwiki", base="https://en.wikipedia.org/wiki/X"), "Wikipedia (enwiki)"),
    "another edition": (dump_xml(edition="ru"), "ruwiktionary"),
    "private wiki": (dump_xml(dbname="ourwiki", base="http://wiki.test/wiki/X"), "--edition"),
    "no entries": (dump_xml(), "no entry"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_gets_a_one_line_error(tmp_path, case):
    content, message = BAD[case]
    result = run_lexweave("extract", saved(tmp_path, content), "--out", tmp_path / "out")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert message in result.stderr
    assert "dump.xml" in result.stderr
    assert not list(tmp_path.glob("out/*"))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"nowhere\.xml does not exist"):
        extract(tmp_path / "nowhere.xml", tmp_path / "out")


def test_a_private_wiki_is_read_with_a_given_edition_and_credited_alone(tmp_path):
    base = "http://wiki.test/index.php/Main_Page"
    dump = write_dump(tmp_path / "d.xml", {"hut": noun("# A shed.")}, dbname="ourwiki", base=base)
    assert glosses(tmp_path, dump, edition="en") == [("hut", "A shed.")]
    text = "".join(map(str, triples_in(tmp_path / "out")))
    assert "<http://wiki.test/index.php?oldid=1>" in text
    assert "iktionary" not in text


def test_only_the_namespace_decides_what_is_an_entry(tmp_path):
    pages = page_xml("re:do", revision_xml(noun("# A."))), page_xml("Talk:x", revision_xml(noun("# B.")), namespace=1)
    assert glosses(tmp_path, saved(tmp_path, dump_xml(*pages))) == [("re:do", "A.")]


def state(gloss, year):
    return revision_xml(noun(f"# {gloss}") if gloss else "==Latin==", year, f"{year}-06-30T12:00:00Z")


@pytest.mark.parametrize(
    ("as_of", "expected"),
    [
        (None, [("hut", "Newest.")]),
        ("2015-06-30", [("gone", "Was English."), ("hut", "Middle.")]),
        ("2015-06-29", [("gone", "Was English."), ("hut", "Oldest.")]),
    ],
)
def test_the_newest_revision_or_copy_counts(tmp_path, as_of, expected):
    (tmp_path / "parts").mkdir()
    history = page_xml("hut", state("Middle.", 2015), state("Newest.", 2020), state("Oldest.", 2010))
    saved(tmp_path, dump_xml(history, page_xml("gone", state("", 2020))), "parts/a.xml")
    copies = page_xml("hut", state("Oldest.", 2010)), page_xml("gone", state("Was English.", 2010))
    saved(tmp_path, bz2.compress(dump_xml(*copies).encode()), "parts/b.xml-p1p2.bz2")
    saved(tmp_path, "not a part", "parts/SHA256SUMS")
    assert glosses(tmp_path, tmp_path / "parts", as_of=as_of) == expected


def test_subpages_and_redirects_may_come_in_another_part(tmp_path):
    hill = noun("# A mound.", "#: {{syn|en|the knoll}}", "====Translations====", "{{see translation subpage}}")
    table = "====Translations====\n{{trans-top|mound}}\n* French: {{t+|fr|colline}}\n{{trans-bottom}}"
    others = {"hill/translations": table, "the knoll": "#REDIRECT [[a knoll]]", "a knoll": "#redirect [[knoll]]"}
    extract([write_dump(tmp_path / "a.xml", {"hill": hill}), write_dump(tmp_path / "b.xml", others)], tmp_path / "out")
    found = select(store_of(tmp_path / "out"), "SELECT ?o { ?s dbnary:writtenForm|dbnary:synonym ?o }")
    assert found == [("colline",), ("http://localhost:8000/eng/knoll",)]


@pytest.mark.parametrize(
    "damage", [(b"Broken", b"a < b & c"), (b"Broken", b"\xff\x00"), (b"Broken.</text>\n    </revision>", b"")]
)
def test_a_broken_page_costs_a_warning_and_spares_its_neighbours(tmp_path, damage):
    pages = {"before": noun("# A."), "middle": noun("# Broken."), "after": noun("# B.")}
    dump = write_dump(tmp_path / "d.xml", pages)
    dump.write_bytes(dump.read_bytes().replace(*damage))
    report = extract(dump, tmp_path / "out")
    assert select(store_of(tmp_path / "out"), GLOSSES) == [("after", "B."), ("before", "A.")]
    assert report["warnings"] == {"unreadable-xml": {"count": 1, "titles": ["middle"]}}


def test_the_date_comes_from_the_name_or_else_the_newest_revision(tmp_path):
    assert extract(saved(tmp_path, CLEAN, "enwiktionary-20181001.xml"), tmp_path / "out")["date"] == "2018-10-01"
    assert extract(saved(tmp_path, CLEAN), tmp_path / "out")["date"] == "2026-01-01"


def test_every_export_version_that_wikimedia_made_is_read(shared, tmp_path):
    for dump in sorted((shared / "data/real/excerpts").iterdir()):
        report = extract(dump, tmp_path)
        assert report["edition"] == dump.name[:2]
        assert report["counts"]["entries"] > 0
        assert not {"unreadable-xml", "page-failed"} & report["warnings"].keys()


def test_a_path_that_is_not_utf8_is_refused_in_one_line(tmp_path):
    odd = tmp_path / "caf\udce9.xml"
    dump = write_dump(tmp_path / "dump.xml", {"cat": noun("# A pet.")})
    odd.write_bytes(dump.read_bytes())
    for arguments in (("extract", odd, "--out", tmp_path / "out"), ("build", dump, "--out", odd.with_suffix(""))):
        result = run_lexweave(*arguments)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert "is not UTF-8 text: rename it" in result.stderr


def test_the_output_folder_may_have_any_name(tmp_path):
    out = tmp_path / "wörter [2] #1 *?"
    assert build(SAMPLE, out, settings=Settings(suggest_translations=True)).report["counts"]["sense_links"] > 0
    with Publication(out) as publication:
        assert publication.word("page").word == "page"
