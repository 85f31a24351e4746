"""The column reader of shards, against pyoxigraph's parser."""

from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, parse, serialize

from lexweave.rdf.lines import by_predicate
from lexweave.rdf.turtle import HEADER, block, describe, literal
from lexweave.rdf.vocabulary import PREFIXES

TEXTS = st.text(st.sampled_from('a "\\\n\r\t\x00\x7f\x85\u2028@^<>;.#é😀') | st.characters(exclude_categories=["Cs"]))
NODES = st.sampled_from([NamedNode("http://example.org/a,b#c"), NamedNode("urn:x:é"), BlankNode("b1")])
LITERALS = st.one_of(
    st.builds(Literal, TEXTS),
    st.builds(Literal, TEXTS, language=st.sampled_from(["en", "zh-Hant"])),
    st.builds(Literal, TEXTS, datatype=st.just(NamedNode("http://example.org/type"))),
)
PREDICATES = st.sampled_from([NamedNode("http://example.org/p"), NamedNode("http://example.org/q")])


def assert_read_alike(shard):
    def text(term):
        return str(term) if isinstance(term, BlankNode) else term.value

    triples = list(parse(HEADER.encode() + shard, RdfFormat.TURTLE))
    iris = {triple.predicate.value for triple in triples}
    names = {f"<{iri}>": iri for iri in iris} | {"a": PREFIXES["rdf"] + "type"}
    names |= {f"{key}:{iri[len(ns) :]}": iri for iri in iris for key, ns in PREFIXES.items() if iri.startswith(ns)}
    tables = by_predicate(shard, names)
    found = [(name, *row) for name, table in tables.items() for row in table.select("subject", "text").rows()]
    assert sorted(found) == sorted((t.predicate.value, text(t.subject), text(t.object)) for t in triples)
    tags = [tag for table in tables.values() for tag in table["tag"].drop_nulls() if tag]
    assert sorted(tags) == sorted(filter(None, (getattr(triple.object, "language", None) for triple in triples)))


@given(st.lists(st.builds(Triple, NODES, PREDICATES, NODES | LITERALS), max_size=6))
def test_n_triples(triples):
    assert_read_alike(serialize(triples, format=RdfFormat.N_TRIPLES))


@given(TEXTS, TEXTS)
def test_our_own_turtle(one, other):
    properties = ("a", "ontolex:Form"), ("rdf:value", literal(one) + "@en"), ("lw:label", literal(other))
    assert_read_alike(block("key", describe("http://example.org/a", *properties, ("dbnary:rank", "1"))))
