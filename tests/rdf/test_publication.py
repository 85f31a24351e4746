"""What a build publishes: the same valid triples in the files and the store, in the documented shape."""

import pyshacl
import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode, RdfFormat, Store, parse

from lexweave import Settings, build
from lexweave.bundled import ONTOLOGIES, SAMPLE
from lexweave.rdf.features import LEXINFO
from lexweave.rdf.turtle import literal
from lexweave.rdf.vocabulary import PREFIXES, expand
from lexweave.store.generations import current
from tests.support import noun, select, store_of, triples_in, turtle_in, write_dump

AWKWARD = ["Mr.", "and/or", "o'clock", "-ism", 'say "cheese"', "😀", "what?", "m²", "m2", "a\\b", "100%", "x\U000e0100"]
TABLE = '====Translations====\n{{trans-top|a "thing"}}\n* German: {{t|de|Ding|n}}\n* Chinese: {{t|zh-Hant|物}}\n'


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    pages = {
        title: noun('# A "thing" \\ .', f"#: {{{{syn|en|{other}<q:rare>|missing}}}}", "# Another.", TABLE)
        for title, other in zip([*AWKWARD, "Unsupported titles/C sharp"], ["m2", *AWKWARD], strict=True)
    }
    return build(write_dump(folder / "dump.xml", pages), folder, settings=Settings(suggest_translations=True))


@pytest.fixture(params=["awkward", "sample"])
def generation(request, awkward, sample_data):
    return awkward if request.param == "awkward" else current(sample_data)


def rdflib_graph(generation):
    graph = rdflib.Graph()
    for turtle in turtle_in(generation.dumps):
        graph.parse(data=turtle, format="turtle")
    return graph


def test_both_parsers_read_the_dumps_as_what_the_store_holds(generation):
    stored = set(Store.read_only(str(generation.store_path)))
    assert triples_in(generation.dumps) == stored
    assert set(parse(rdflib_graph(generation).serialize(format="nt"), RdfFormat.N_TRIPLES)) == stored


def test_the_counts_are_those_of_the_files(generation):
    store = store_of(generation.dumps)
    assert select(store, "SELECT ?n { ?d void:sparqlEndpoint [] ; void:triples ?n }") == [(str(len(store)),)]
    for name, facts in generation.report["dumps"].items():
        assert facts["triples"] == len(triples_in(generation.dumps, name))
    for kind, count in select(store, "SELECT ?c ?n { [] void:class ?c ; void:entities ?n }"):
        assert len(select(store, f"SELECT ?s {{ ?s a <{kind}> }}")) == int(count) > 0


def test_the_dumps_pass_our_shapes(generation):
    shapes = rdflib.Graph().parse(ONTOLOGIES / "shapes.ttl")
    conforms, _, text = pyshacl.validate(rdflib_graph(generation), shacl_graph=shapes)
    assert conforms, text


def test_the_shapes_notice_a_link_without_confidence(awkward):
    graph = rdflib_graph(awkward)
    graph.remove((None, rdflib.URIRef(expand("lexinfo:confidence")), None))
    assert not pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(ONTOLOGIES / "shapes.ttl"))[0]


def test_every_term_is_defined(shared, generation):
    defined = set()
    vocabularies = [path for path in (shared / "data/vocabularies").glob("*/*") if "sparql11" not in str(path)]
    for path in [ONTOLOGIES / "lexweave.ttl", *vocabularies]:
        syntax = RdfFormat.TURTLE if path.suffix == ".ttl" else RdfFormat.RDF_XML
        defined |= {quad.subject.value for quad in parse(path=path, format=syntax, base_iri="a:/", lenient=True)}
    ours = [quad for path in ONTOLOGIES.glob("*.ttl") for quad in parse(path=path)]
    used = {term.value for quad in [*triples_in(generation.dumps), *ours] for term in quad if type(term) is NamedNode}
    used |= {expand(name) for pair in LEXINFO.values() for name in pair.split()}
    absent = ("dbetym", "dcterms", "lexvo", "olia", "owl", "rdf", "rdfs", "xsd")
    checked = tuple(iri for name, iri in PREFIXES.items() if name not in absent)
    assert {iri for iri in used if iri.startswith(checked) and iri not in checked} <= defined


def test_awkward_words_stay_apart_and_whole(awkward):
    words = select(store_of(awkward.dumps), "SELECT ?w { ?p dbnary:describes/rdfs:label ?w }")
    assert words == sorted((word,) for word in [*AWKWARD, "C#"])


def test_only_stable_names_are_the_same_as_dbnarys(awkward):
    links = {(q.subject.value[26:], q.predicate.value.partition("#")[2], q.object.value[35:])
             for q in triples_in(awkward.dumps, "dbnary-links*")}  # fmt: skip
    assert links >= {
        ("and!slash!or", "sameAs", "and!slash!or"),
        ("what%3F", "sameAs", "what?"),
        ("m%C2%B2", "closeMatch", "m2"),
        ("Mr.__Noun__1", "closeMatch", "Mr.__Noun__1"),
    }
    assert {kind for _, kind, theirs in links if theirs == "__ws_2_Mr.__Noun__1"} == {"closeMatch"}


def test_every_file_carries_the_licence_and_the_credit(awkward):
    for name in awkward.report["dumps"]:
        text = "".join(map(str, triples_in(awkward.dumps, name)))
        assert "creativecommons.org/licenses/by-sa" in text
        assert "Wiktionary's contributors" in text


def test_the_sample_credits_nobody_else(sample_data):
    text = b"".join(turtle_in(current(sample_data).dumps))
    assert b"wiktionary.org" not in text
    assert b"creativecommons" not in text


def test_guesses_are_never_plain_triples(sample_data):
    dumps = current(sample_data).dumps
    predicates = {quad.predicate.value for name in ("candidates*", "sense-links*") for quad in triples_in(dumps, name)}
    assert expand("lexinfo:confidence") in predicates
    assert not predicates & set(map(expand, ["dbnary:synonym", "lexinfo:synonym", "dbnary:isTranslationOf"]))


def test_the_papers_methods_can_be_chosen_and_are_named_in_the_provenance(tmp_path):
    settings = Settings(synonyms="walk", graph="glosses", measure="zkl", steps=4, top=2, links="wikmss")
    store = store_of(build(SAMPLE, tmp_path, settings=settings).dumps)
    assert {("walk",), ("wikmss",)} <= set(select(store, "SELECT ?m { ?run lw:method ?m }"))
    assert {("measure=zkl",), ("steps=4",)} <= set(select(store, "SELECT ?s { ?run lw:setting ?s }"))
    assert select(store, "SELECT (MAX(?rank) AS ?k) { ?c lw:rank ?rank }") == [("2",)]
    side = """SELECT ?n { ?l vartrans:source/^ontolex:sense/rdfs:label "page"@en ; vartrans:target ?t .
        ?t ^ontolex:sense/rdfs:label "side"@en ; dbnary:senseNumber ?n }"""
    assert select(store, side) == [("5",)]


def test_a_section_that_dbnary_skips_does_not_shift_its_numbers(tmp_path):
    sections = ("=== {{S|nom|fr|flexion}} ===\n# ''Pluriel de'' [[fil]].", "=== {{S|nom|fr}} ===\n# Enfant mâle.")
    dump = write_dump(tmp_path / "d.xml", {"fils": "\n".join(["== {{langue|fr}} ==", *sections])}, "fr")
    query = "SELECT ?e ?twin { ?e a ontolex:LexicalEntry OPTIONAL { ?e skos:closeMatch ?twin } }"
    assert select(store_of(build(dump, tmp_path).dumps), query) == [
        ("http://localhost:8000/fra/fils__nom__1", "http://kaiko.getalp.org/dbnary/fra/fils__nom__1"),
        ("http://localhost:8000/fra/fils__nom__x1", ""),
    ]


@given(st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from('"\\\n\r\t')))
def test_any_text_stays_text(text):
    (quad,) = parse(f"<a:s> <a:p> {literal(text)} .", RdfFormat.TURTLE)
    assert quad.object.value == text
