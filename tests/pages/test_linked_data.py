from urllib.parse import quote, unquote

import pytest
import rdflib
from pyoxigraph import NamedNode, RdfFormat, parse
from starlette.testclient import TestClient

from lexweave.lookup.dictionary import look_up
from lexweave.pipeline.build import build
from lexweave.rdf.iris import DBNARY, Iris
from lexweave.rdf.vocabulary import expand
from lexweave.web.app import create_app
from lexweave.web.linked_data import description
from tests.pages.lexicons import AWKWARD_TITLES, BASE
from tests.support import noun, triples_in, write_dump

TURTLE = {"Accept": "text/turtle"}
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def triples(response):
    assert response.status_code == 200, response.text
    return set(parse(response.content, RdfFormat.from_media_type(response.headers["content-type"])))


def instances(found, name):
    return {quad.subject.value for quad in found if quad.object == NamedNode(expand(name))}


@pytest.mark.parametrize("name", ["sample", "awkward"])
def test_minted_iris_resolve_to_their_own_triples_and_to_a_page(request, name):
    client = request.getfixturevalue(name)
    generation = client.app.state.live.dictionary.generation
    published = triples_in(generation.dumps)
    terms = {term.value for quad in published for term in quad.triple if isinstance(term, NamedNode)}
    minted = sorted(iri for iri in terms if iri.startswith(generation.base_iri))
    for iri in minted[:: 1 + len(minted) // 150]:
        assert client.get(iri, headers=BROWSER).status_code == 200, iri
        if not iri.removeprefix(generation.base_iri).startswith(("dumps/", "sparql")):
            own = {quad for quad in published if quad.subject.value == iri}
            assert own <= triples(client.get(iri, headers=TURTLE)) <= published, iri


@pytest.mark.parametrize("title", AWKWARD_TITLES)
def test_a_page_resolves_however_a_proxy_passes_its_path_on(awkward, title):
    iri = Iris(BASE, "eng").page(title)
    name = iri.removeprefix(BASE)
    for address in (iri, f"http://backend/{name}", f"http://backend/{quote(name, safe='/%!')}"):
        assert iri in instances(triples(awkward.get(address, headers=TURTLE)), "dbnary:Page")
    if "%21" not in name:
        escaped_anew = awkward.get(f"http://backend/{quote(unquote(name), safe='/:')}", headers=TURTLE)
        assert iri in instances(triples(escaped_anew), "dbnary:Page")


def test_all_syntaxes_hold_the_same_graph_for_another_parser(sample):
    graphs = []
    for media_type in ("text/turtle", "application/ld+json", "application/n-triples", "application/rdf+xml"):
        response = sample.get("/eng/page", headers={"Accept": media_type, "Origin": "https://example.org"})
        assert response.headers["content-type"].startswith(media_type)
        assert "Accept" in response.headers["vary"]
        assert response.headers["access-control-allow-origin"] == "*"
        graphs.append(set(rdflib.Graph().parse(data=response.text, format=media_type)))
    assert graphs[0] == graphs[1] == graphs[2] == graphs[3] != set()


def test_a_format_overrides_the_accept_header_and_an_unknown_one_is_refused(sample):
    assert triples(sample.get("/eng/page?format=jsonld", headers=BROWSER))
    assert sample.get("/eng/page?format=pdf").status_code == 406
    assert sample.get("/eng/page", headers={"Accept": "image/png"}).status_code == 406
    assert sample.post("/eng/page").status_code == 405


def test_a_sense_leads_people_to_its_place_on_the_word_page(sample, sample_data):
    sense = look_up(sample_data, "side").entries[0].senses[4]
    response = sample.get(sense.iri, headers=BROWSER, follow_redirects=False)
    path, _, anchor = response.headers["location"].partition("#")
    assert (response.status_code, path) == (303, "/eng/side")
    assert sense.gloss in sample.get(path).text.partition(f'id="{anchor}"')[2].partition("</li>")[0]


def test_the_ontology_and_the_dataset_resolve(sample):
    assert expand("lw:SynonymCandidate") in instances(triples(sample.get("/ns", headers=TURTLE)), "owl:Class")
    assert 'id="SynonymCandidate"' in sample.get("/ns", headers=BROWSER).text
    assert instances(triples(sample.get("/", headers=TURTLE)), "void:Dataset")


@pytest.mark.parametrize("path", ["/eng/Sofa", "/eng/sofa__Noun__9", "/eng/sofaa"])
def test_an_unknown_iri_is_not_found_and_people_get_a_way_on(sample, path):
    assert sample.get(path, headers=TURTLE).status_code == 404
    page = sample.get(path, headers=BROWSER)
    assert page.status_code == 404
    assert 'href="/eng/sofa"' in page.text


@pytest.mark.parametrize("path", ["/%00", "/%ff%fe", "/eng/%", "/eng/%5B%20", "/%EF%BF%BD", "/eng/" + "a" * 9000])
def test_a_malformed_path_is_not_found(sample, path):
    assert sample.get(path).status_code == 404


def test_a_huge_resource_is_cut_short_and_says_so(sample, monkeypatch):
    monkeypatch.setattr(description, "MAX_STATEMENTS", 10)
    response = sample.get("/eng/___en_lexicon", headers=TURTLE)
    assert instances(triples(response), "lime:Lexicon")
    assert len(triples(response)) < 20
    assert "/dumps/" in response.headers["link"]
    assert "too many statements" in sample.get("/eng/___en_lexicon").text


@pytest.mark.parametrize("name", ["sofa", "sofa__Noun__1", "__ws_1_sofa__Noun__1"])
def test_a_dbnary_iri_gives_its_candidates_and_links(sample, name):
    found = triples(sample.get("/describe", params={"iri": f"{DBNARY}eng/{name}"}, headers=TURTLE))
    assert instances(found, "lw:SynonymCandidate")
    assert instances(found, "vartrans:SenseRelation")
    assert "<title>sofa " in sample.get("/search", params={"q": f"{DBNARY}eng/{name}"}).text


def test_an_enriched_lexicon_s_iris_can_be_pasted_from_an_address_bar(dbnary_data):
    client = TestClient(create_app(dbnary_data))
    pasted = {"iri": "https://kaiko.getalp.org/dbnary/fra/__ws_1_m%C3%BBre__nom__1"}
    found = triples(client.get("/describe", params=pasted, headers=TURTLE))
    [link] = instances(found, "vartrans:SenseRelation")
    assert triples(client.get(link, headers=TURTLE)) <= found
    assert "Petit fruit noir de la ronce." in {quad.object.value for quad in found}
    assert 'href="/word?w=baie#' in client.get("/describe", params=pasted).text
    assert client.get("/describe", params={"iri": f"{DBNARY}fra/absent"}).status_code == 404
    assert client.get("/describe", params={"iri": "mûre"}).status_code == 400


def test_a_retired_sense_redirects_to_its_successor_or_is_gone(tmp_path):
    def publish(*glosses):
        pages = {"café": noun(*(f"# {gloss}" for gloss in glosses))}
        build(write_dump(tmp_path / "dump.xml", pages), tmp_path / "data", base_iri=BASE, jobs=1)
        return [sense.iri for sense in look_up(tmp_path / "data", "café").entries[0].senses]

    reworded, removed = publish("A small shop that sells coffee and cakes.", "A shade of brown.")
    [successor] = publish("A small shop that sells coffee and little cakes.")
    client = TestClient(create_app(tmp_path / "data"))
    assert client.get(reworded, follow_redirects=False).status_code == 301
    assert successor in instances(triples(client.get(reworded, headers=TURTLE)), "ontolex:LexicalSense")
    for headers in (TURTLE, BROWSER):
        gone = client.get(removed, headers=headers)
        assert (gone.status_code, gone.headers["link"]) == (410, '</lexicon/v1/eng/caf%C3%A9>; rel="up"')
        assert f"{BASE}eng/café" in gone.text
