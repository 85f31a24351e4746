"""Whole entries in DBnary's shape, and tables that equal what the triples say."""

import pytest

from lexweave import build, enrich
from lexweave.rdf.lexicon import SCHEMAS
from lexweave.rdf.parts import WRITTEN, file_name
from tests.support import select, store_of, write_dump

MOUSE = """==English==
===Etymology===
From {{inh|en|enm|mous}}. Compare {{cog|de|Maus}}.
===Pronunciation===
* {{IPA|en|/maʊs/|a=UK}}
===Noun===
{{en-noun|mice}}
# {{senseid|en|Q2751034}} A small rodent.
#: {{ux|en|The cat caught a '''mouse'''.}}
====Derived terms====
* {{l|en|mousetrap}}
"""
QUERIES = {
    "?e a ontolex:Word, lexinfo:Noun ; ontolex:otherForm [olia:hasNumber olia:Plural ; ontolex:writtenRep ?x]": "mice",
    "?e ontolex:canonicalForm/ontolex:phoneticRep ?x FILTER (LANG(?x) = 'en-fonipa')": "/maʊs/",
    "?e lw:pronunciation/lw:accent ?x": "UK",
    "?e ontolex:sense/skos:example/rdf:value ?x": "The cat caught a mouse.",
    "?e ontolex:sense/ontolex:reference ?x": "http://www.wikidata.org/entity/Q2751034",
    "?ee dbnary:describes ?e ; dbetym:etymologicallyRelatedTo/rdfs:label ?x": "mous",
    "?ee lw:cognateWith/rdfs:label ?x": "Maus",
    "?x dbnary:derivedFrom [ a ontolex:LexicalEntry ]": "http://localhost:8000/eng/mousetrap",
}


def test_each_fact_has_its_shape(tmp_path):
    store = store_of(build(write_dump(tmp_path / "d.xml", {"mouse": MOUSE}), tmp_path).dumps)
    assert {pattern: select(store, f"SELECT ?x {{ {pattern} }}") for pattern in QUERIES} == {
        pattern: [(value,)] for pattern, value in QUERIES.items()
    }


@pytest.mark.parametrize("name", ["frwiktionary-modern", "dewiktionary-old", "excerpts/enwiktionary-20080613"])
def test_the_tables_equal_what_enrich_reads_from_the_triples(shared, tmp_path, name):
    built = build(next((shared / "data/real").glob(f"{name}.xml*")), tmp_path / "built")
    enriched = enrich([built.dumps / file_name(part) for part in WRITTEN], tmp_path / "enriched")
    ours, theirs = (generation.shelved(generation.choose(None)).lexicon() for generation in (built, enriched))
    for table in SCHEMAS:
        order = repr if table in ("forms", "pronunciations", "etymons") else lambda _: 0  # triples give those none
        assert sorted(ours.table(table).rows(), key=order) == sorted(theirs.table(table).rows(), key=order), table
