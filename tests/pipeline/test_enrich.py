"""Candidates and links for lexicons that are already RDF."""

import bz2

import pytest
from pyoxigraph import RdfFormat, Store, parse, serialize

from lexweave import Publication, enrich
from lexweave.errors import InputError
from lexweave.rdf.turtle import HEADER
from lexweave.store.generations import current
from tests.support import select, store_of, triples_in

FRA = "http://kaiko.getalp.org/dbnary/fra/"
GUESSES = """SELECT ?s ?t ?kind ?c ?rank ?why { ?g vartrans:source|lw:table ?s ; vartrans:target|lw:sense ?t ;
    lexinfo:confidence ?c OPTIONAL { ?g vartrans:category ?kind } OPTIONAL { ?g lw:rank ?rank }
    OPTIONAL { ?g lw:decidedBy ?why } }"""
CANDIDATES = "SELECT ?s ?t { ?g a lw:SynonymCandidate ; vartrans:source ?s ; vartrans:target ?t }"
LINKS = (
    "SELECT ?s ?t { ?g a vartrans:SenseRelation ; vartrans:source ?s ; vartrans:target ?t ; prov:wasGeneratedBy [] }"
)


def dbnary_entry(word, glosses, german=()):
    entry = f"{word}__nom__1"
    text = f"""<{FRA}{word}> a dbnary:Page ; dbnary:describes <{FRA}{entry}> .
        <{FRA}{entry}> a ontolex:Word, ontolex:LexicalEntry ; rdfs:label "{word}"@fr ; dbnary:partOfSpeech "-nom-" ;
            lexinfo:partOfSpeech lexinfo:noun ; ontolex:canonicalForm <{FRA}__cf_{entry}> ;
            vartrans:lexicalRel [ a ontolex:LexicalEntry ; ontolex:canonicalForm [ ontolex:writtenRep "x"@fr ] ] .
        <{FRA}__cf_{entry}> ontolex:writtenRep "{word}"@fr .\n"""
    for number, gloss in enumerate(glosses, 1):
        text += f"""<{FRA}{entry}> ontolex:sense <{FRA}__ws_{number}_{entry}> .
            <{FRA}__ws_{number}_{entry}> dbnary:senseNumber "{number}" ;
                skos:definition [ rdf:value "{gloss}"@fr ] .\n"""
    for number, form in enumerate(german, 1):
        text += f"""<{FRA}__tr_deu_{number}_{entry}> a dbnary:Translation ; dbnary:isTranslationOf <{FRA}{entry}> ;
            dbnary:targetLanguage lexvo:deu ; dbnary:writtenForm "{form}"@de ; dbnary:gloss <{FRA}__fr_gloss_{entry}> .
            <{FRA}__fr_gloss_{entry}> a dbnary:Gloss ; dbnary:senseNumber "1" .\n"""
    return text


DBNARY = (
    HEADER
    + dbnary_entry("vélo", ["Véhicule à deux roues."], ["Fahrrad", "Rad"])
    + dbnary_entry("bécane", ["Machine à pédales.", "Ordinateur de bureau."], ["Fahrrad", "Rad"])
    + dbnary_entry("poste", ["Service du courrier.", "Ordinateur installé sur un bureau."])
    + dbnary_entry("葛\U000e0100", ["Caractère rare."])
    + f"""<{FRA}bécane__nom__1> dbnary:synonym <{FRA}poste>, <{FRA}pas_de_page> .
    <{FRA}__syn_1_bécane__nom__1> a rdf:Statement ; rdf:subject <{FRA}bécane__nom__1> ; rdf:predicate dbnary:synonym ;
        rdf:object <{FRA}poste> ; dbnary:gloss [ a dbnary:Gloss ; dbnary:senseNumber "2" ] .
    <{FRA}x> rdfs:label "bad tag"@zh-classical ."""
)


def test_our_own_dumps_give_what_the_build_gave(sample_data, tmp_path):
    built = current(sample_data)
    enriched = enrich([built.dumps / "translations.ttl.gz", built.dumps / "lexicon.ttl.gz"], tmp_path)
    guesses = select(store_of(built.dumps), GUESSES)
    assert select(store_of(enriched.dumps), GUESSES) == guesses
    assert len(guesses) > 50


@pytest.mark.parametrize("pack", [bz2.compress, lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")])
def test_dbnarys_dump_gets_guesses_on_its_own_iris(tmp_path, pack):
    (tmp_path / "fr_dbnary_ontolex.ttl.bz2").write_bytes(pack(DBNARY.encode()))
    generation = enrich(tmp_path / "fr_dbnary_ontolex.ttl.bz2", tmp_path / "out")
    store = store_of(generation.dumps)
    assert (f"{FRA}vélo__nom__1", f"{FRA}bécane__nom__1") in select(store, CANDIDATES)
    assert select(store, LINKS) == [(f"{FRA}__ws_2_bécane__nom__1", f"{FRA}__ws_2_poste__nom__1")]
    assert generation.report["counts"]["entries"] == 4
    assert generation.report["warnings"].keys() == {"illegal-iri-encoded", "invalid-triple"}
    assert "Wiktionary's contributors" in "".join(map(str, triples_in(generation.dumps, "candidates*")))
    assert len(Store.read_only(str(generation.store_path))) == len(store)
    assert Publication(tmp_path / "out").word("velo").word == "vélo"


def plain_entry(word, language, *senses):
    text = f""":{word} lexinfo3:partOfSpeech lexinfo3:noun ;
        ontolex:canonicalForm [ ontolex:writtenRep "{word}"@{language} ] .\n"""
    return text + "".join(f":{word}{n} ontolex:isSenseOf :{word} ; {sense} .\n" for n, sense in enumerate(senses, 1))


@pytest.mark.parametrize("syntax", [RdfFormat.TURTLE, RdfFormat.N_TRIPLES, RdfFormat.RDF_XML, RdfFormat.JSON_LD])
def test_another_ontolex_lexicon_is_read_in_its_commonest_language(tmp_path, syntax):
    turtle = (
        HEADER
        + "@prefix : <http://example.org/> . @prefix lexinfo3: <http://www.lexinfo.net/ontology/3.0/lexinfo#> .\n"
        + plain_entry("fiets", "nl", 'skos:definition "tweewieler"@nl ; vartrans:translation :bike1')
        + plain_entry("rijwiel", "nl-NL", "vartrans:translation :bike1 ; lexinfo3:hypernym :voertuig2")
        + plain_entry("voertuig", "nl", 'skos:definition "drager"@nl', "ontolex:isLexicalizedSenseOf :concept")
        + plain_entry("bike", "en", 'skos:definition "a cycle"@en')
        + ':concept skos:definition "middel van vervoer"@nl .'
    )
    path = tmp_path / f"lexicon.{syntax.file_extension}"
    path.write_bytes(serialize(parse(turtle, RdfFormat.TURTLE), format=syntax))
    generation = enrich(path, tmp_path / "out")
    store = store_of(generation.dumps)
    assert (generation.report["language"], generation.report["counts"]["entries"]) == ("nl", 3)
    assert ("http://example.org/fiets", "http://example.org/rijwiel") in select(store, CANDIDATES)
    assert select(store, LINKS) == [("http://example.org/rijwiel1", "http://example.org/voertuig2")]


def test_a_real_fragment_of_dbnary_is_read(shared, tmp_path):
    fragment = (shared / "data/dbnary/fr-mure-fragment.ttl").read_text(encoding="utf-8")
    (tmp_path / "mure.ttl").write_text(fragment, encoding="utf-8")
    counts = enrich(tmp_path / "mure.ttl", tmp_path / "out").report["counts"]
    assert (counts["entries"], counts["senses"]) == (1, 3)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ttl", DBNARY[:1500].encode(), "cut off"),
        ("a.ttl", DBNARY.encode("utf-16"), "UTF-8"),
        ("a.ttl.bz2", bz2.compress(DBNARY.encode())[:-30], "cut off"),
        ("a.ttl", b"<a:a> <a:b> <a:c> .", "no OntoLex entry"),
        ("a.csv", b"a,b", "syntax"),
    ],
    ids=["cut", "utf-16", "cut bzip2", "no entries", "not rdf"],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        enrich(tmp_path / name, tmp_path / "out")
