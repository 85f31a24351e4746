import csv
import io
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import rdflib
from pyoxigraph import NamedNode, QueryResultsFormat, RdfFormat, Store, parse, parse_query_results
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from SPARQLWrapper import CSV, JSON, JSONLD, POST, RDFXML, TSV, TURTLE, XML, SPARQLWrapper

from lexweave.lookup.sparql import PREDECLARED
from tests.web.serving import serving

MF = rdflib.Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
HT = rdflib.Namespace("http://www.w3.org/2011/http#")
CNT = rdflib.Namespace("http://www.w3.org/2011/content#")
UT = rdflib.Namespace("http://www.w3.org/2009/sparql/tests/test-update#")
SD = rdflib.Namespace("http://www.w3.org/ns/sparql-service-description#")

DOCS = Path(__file__).parents[2] / "docs"
LABEL = "SELECT ?label { <eng/sofa__Noun__1> rdfs:label ?label }"
GRAPH = "CONSTRUCT { <eng/Mr.> rdfs:label 'Mr.' } {}"


@pytest.fixture(scope="module")
def server(sample_data):
    with serving(sample_data) as server:
        yield server


def send(server, manifest, request):
    headers = {
        str(manifest.value(header, HT.fieldName)): str(manifest.value(header, HT.fieldValue))
        for header in manifest.items(manifest.value(request, HT.headers))
    }
    body = manifest.value(request, HT.body)
    content = body and manifest.value(body, CNT.chars).encode(manifest.value(body, CNT.characterEncoding))
    path = manifest.value(request, HT.absolutePath).replace("/sparql/", "/sparql", 1)
    return server.client.request(str(manifest.value(request, HT.methodName)), path, content=content, headers=headers)


def check(manifest, case, expected, response):
    statuses = {status[-3] for status in manifest.objects(expected, MF.expectedStatus)}
    assert str(response.status_code)[0] in statuses, case
    kind, media_type = str(manifest.value(expected, MF.expectedFormat)), response.headers["content-type"]
    if kind == "RDF":
        list(parse(response.content, RdfFormat.from_media_type(media_type)))
    elif kind in ("boolean", "tabular"):
        results = parse_query_results(response.content, QueryResultsFormat.from_media_type(media_type))
        assert hasattr(results, "variables") == (kind == "tabular"), case
        if (answer := manifest.value(expected, MF.expectedBoolean)) is not None:
            assert bool(results) == answer.value, case


def test_the_w3c_protocol_cases_pass(shared, sample_data, tmp_path):
    folder = shared / "data/vocabularies/sparql11-protocol"
    manifest = rdflib.Graph().parse(folder / "manifest.ttl")
    data = shutil.copytree(sample_data, tmp_path / "data", symlinks=True)
    store = Store(data / "current/store")
    for graph in manifest.objects(None, UT.graphData):
        name = NamedNode(str(manifest.value(graph, rdflib.RDFS.label)))
        store.load(path=folder / manifest.value(graph, UT.graph).rpartition("/")[2], to_graph=name)
    store.flush()
    del store

    cases = [case for case in manifest.subjects(rdflib.RDF.type, MF.ProtocolTest) if "#update_" not in case]
    assert len(cases) == 27
    with serving(data) as server:
        for case in cases:
            (request,) = manifest.items(manifest.value(manifest.value(case, MF.action), HT.requests))
            check(manifest, case, manifest.value(request, HT.resp), send(server, manifest, request))


def test_get_and_both_posts_give_the_same_answer(server):
    answers = [
        server.client.get("/sparql", params={"query": LABEL}),
        server.client.post("/sparql", data={"query": LABEL, "default-graph-uri": ""}),
        server.sparql("\ufeff" + LABEL, headers={"Content-Type": 'Application/SPARQL-Query; charset="UTF-8"'}),
    ]
    assert [answer.json()["results"]["bindings"][0]["label"]["value"] for answer in answers] == ["sofa"] * 3


@pytest.mark.parametrize("parameter", ["default-graph-uri", "named-graph-uri"])
def test_a_dataset_parameter_replaces_the_whole_dataset(server, parameter):
    assert server.sparql("ASK { ?s ?p ?o }").json()["boolean"]
    assert not server.sparql("ASK { ?s ?p ?o }", **{parameter: "urn:x:none"}).json()["boolean"]
    assert server.sparql("ASK {}", **{parameter: "no IRI"}).status_code == 400


@pytest.mark.parametrize(
    "media_type", ["text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json"]
)
def test_graphs_come_in_each_syntax(server, media_type):
    response = server.sparql(GRAPH, media_type)
    assert response.headers["content-type"].startswith(media_type)
    graph = rdflib.Graph().parse(data=response.content, format=media_type)
    assert [str(subject) for subject in graph.subjects()] == ["http://localhost:8000/eng/Mr."]


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("", "application/sparql-results+json"),
        ("application/sparql-results+xml", "application/sparql-results+xml"),
        ("text/csv;q=0.2, TEXT/tab-separated-values; q=0.9", "text/tab-separated-values"),
        ("*/*, text/csv", "text/csv"),
        ("text/*, text/csv;q=0", "text/tab-separated-values"),
        ("text/turtle, application/json;q=0.1", "application/json"),
    ],
)
def test_the_best_liked_format_is_chosen(server, accept, chosen):
    response = server.sparql(LABEL, accept)
    assert response.headers["content-type"].partition(";")[0] == chosen
    assert "Accept" in response.headers["vary"]


def test_csv_quotes_a_comma_in_any_term(server):
    query = "SELECT * { VALUES (?a ?b ?c) { (<http://example.org/well,_well> 'a \"b\", c'@en UNDEF) } }"
    assert server.sparql(query, "text/csv").text == 'a,b,c\r\n"http://example.org/well,_well","a ""b"", c",\r\n'


def test_only_csv_meant_for_spreadsheets_is_altered(server):
    query = "SELECT ('=1+1' AS ?text) (-2 AS ?number) {}"
    assert server.sparql(query, "text/csv").text == "text,number\r\n=1+1,-2\r\n"
    assert server.sparql(query, format="spreadsheet").text == "\ufefftext,number\r\n'=1+1,-2\r\n"


@pytest.mark.parametrize(
    ("request_", "status", "words"),
    [
        ({"data": {"query": "SELECT * {\n?s ?p }"}}, 400, "at 2:"),
        ({"data": {"query": "ASK { ?s nowhere:p ?o }"}}, 400, "prefix is not declared"),
        ({"data": {"query": "ASK { FILTER <urn:f>(1) }"}}, 400, "urn:f"),
        ({"data": {"query": "ASK " + "{" * 5000 + "}" * 5000}}, 400, "100 deep"),
        ({"data": {"query": "DROP ALL"}}, 400, "read-only"),
        ({"data": {"update": "DROP ALL"}}, 403, "read-only"),
        ({"content": "DROP ALL", "headers": {"Content-Type": "application/sparql-update"}}, 403, "read-only"),
        ({"data": {"query": ["ASK {}", "ASK {}"]}}, 400, "exactly one"),
        ({"data": {"other": "1"}}, 400, "exactly one"),
        ({"content": b"ASK { '\xe9' }", "headers": {"Content-Type": "application/sparql-query"}}, 400, "UTF-8"),
        ({"content": "query=%E9", "headers": {"Content-Type": "application/x-www-form-urlencoded"}}, 400, "UTF-8"),
        ({"content": "ASK {}", "headers": {"Content-Type": "text/plain"}}, 415, "application/sparql-query"),
        ({"data": {"query": "#" * 400_000}}, 413, "1 MB"),
        ({"data": {"query": "ASK {}"}, "headers": {"Accept": "image/png"}}, 406, "text/csv"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(server, request_, status, words):
    response = server.client.post("/sparql", **request_)
    assert (response.status_code, response.headers["content-type"]) == (status, "text/plain; charset=utf-8")
    assert words in response.text


def test_any_origin_may_query_and_read_errors(server):
    origin = {"Origin": "https://example.org"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    responses = [server.client.options("/sparql", headers=origin | asking)]
    responses += [server.sparql(query, headers=origin) for query in ("ASK {}", "ASK {")]
    assert [response.status_code for response in responses] == [200, 200, 400]
    assert {response.headers["access-control-allow-origin"] for response in responses} == {"*"}


def test_no_query_gives_programs_the_service_description_and_people_the_query_page(server):
    graph = rdflib.Graph().parse(f"{server.url}/sparql")
    assert [str(endpoint) for endpoint in graph.objects(None, SD.endpoint)] == ["http://localhost:8000/sparql"]
    assert set(graph.objects(None, SD.supportedLanguage)) == {SD.SPARQL11Query}
    assert server.client.get("/sparql", headers={"Accept": "text/html,*/*;q=0.8"}).headers["location"] == "/query"


def test_a_large_answer_arrives_whole(server):
    response = server.sparql("SELECT * { ?s ?p ?o }")
    count = server.sparql("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }", "text/csv").text.split()[1]
    assert int(response.headers["content-length"]) == len(response.content) > 500_000
    assert len(response.json()["results"]["bindings"]) == int(count)


def test_a_named_query_takes_its_word_from_the_address(server):
    rows = csv.DictReader(
        io.StringIO(server.client.get("/queries/synonyms?word=Page&format=csv").content.decode("utf-8-sig"))
    )
    assert [row["synonym"] for row in rows] == ["leaf", "side"]
    assert server.client.get("/queries/synonyms", params={"word": '" } #'}).json()["results"]["bindings"] == []
    assert {"name": "synonyms", "parameters": ["word"]}.items() <= next(
        query for query in server.client.get("/queries/").json() if query["name"] == "synonyms"
    ).items()


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("nothing", 404),
        ("synonyms?wrod=a", 400),
        ("synonyms?word=", 400),
        ("synonyms?format=pdf", 400),
        ("provenance?iri=a", 400),
    ],
)
def test_a_named_query_refuses_what_it_cannot_use(server, path, status):
    assert server.client.get(f"/queries/{path}").status_code == status


@pytest.mark.filterwarnings("error::RuntimeWarning", "ignore::DeprecationWarning")
def test_sparqlwrapper_works(server):
    def convert(query, result_format, method="GET"):
        wrapper = SPARQLWrapper(f"{server.url}/sparql", returnFormat=result_format)
        wrapper.setQuery(query)
        wrapper.setMethod(method)
        return wrapper.queryAndConvert()

    assert convert(LABEL, JSON) == convert(LABEL, JSON, POST) == server.sparql(LABEL).json()
    assert convert(LABEL, XML).getElementsByTagName("literal")[0].firstChild.data == "sofa"
    assert (convert(LABEL, CSV), convert(LABEL, TSV)) == (b"label\r\nsofa\r\n", b'?label\n"sofa"@en\n')
    assert [len(convert(GRAPH, syntax)) for syntax in (XML, RDFXML, JSONLD)] == [1, 1, 1]
    assert b"Mr." in convert(GRAPH, TURTLE)


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflibs_sparql_store_works(server, method):
    store = SPARQLStore(f"{server.url}/sparql", method=method)
    graph = rdflib.Graph(store, identifier=rdflib.graph.DATASET_DEFAULT_GRAPH_ID)
    sofa = rdflib.Literal("sofa", lang="en")
    assert [row.label for row in graph.query(LABEL)] == [sofa]
    assert list(graph.subjects(rdflib.RDFS.label, sofa)) == [rdflib.URIRef("http://localhost:8000/eng/sofa__Noun__1")]
    assert len(graph.query(GRAPH).graph) == 1
    assert list(
        rdflib.Graph(store).objects(rdflib.URIRef("http://localhost:8000/eng/sofa__Noun__1"), rdflib.RDFS.label)
    ) == [sofa]


def test_the_examples_in_the_docs_work(server, capsys):
    page = (DOCS / "server.md").read_text().replace("http://127.0.0.1:8000", server.url)
    (curl,) = re.findall(r"```sh\n(curl.*?)```", page, re.DOTALL)
    print(subprocess.check_output(curl, shell=True, text=True, env=os.environ | {"no_proxy": "127.0.0.1"}))
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, {})
    assert capsys.readouterr().out.count("http://localhost:8000/eng/page__Noun__1\n") == 3
    assert all(f"`{prefix}`" in page for prefix in PREDECLARED)
