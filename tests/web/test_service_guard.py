import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import Store

from lexweave.errors import InputError
from lexweave.lookup.sparql import run_query
from lexweave.web.sparql.evaluation import Job, evaluate
from tests.web.serving import serving

BASE = "http://localhost:8000/"
CALLS = [
    "ASK { SERVICE <URL> {} }",
    "ASK { sErViCeSILENT<URL>{} }",
    "ASK { OPTIONAL { ?s ?p 1SERVICE<URL>{} } SERVICE<URL>{} }",
    "PREFIX m: <URL> ASK { servicem:2 {} }",
    "PREFIX : <URL> PREFIX service: <urn:x> ASK { service:2 {} }",
    "PREFIX : <URL> PREFIX trueservice: <urn:x> ASK { { ?s ?p trueSERVICE:a {} } UNION { SERVICE:a {} } }",
    "ASK { FILTER(1<2)SERVICE#>\n<URL>{} }",
    "ASK { BIND('''\"''' AS ?a) #'\rSERVICE <URL> {} }",
    "ASK { FILTER EXISTS { SERVICE <URL> {} } }",
    "BASE <URL> ASK { VALUES ?at { <a> } LATERAL { SERVICE ?at {} } }",
]


class Listener(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls += 1
        self.send_error(404)

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def listener():
    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as listener:
        listener.calls, listener.url = 0, f"http://127.0.0.1:{listener.server_port}/"
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield listener
        listener.shutdown()


@pytest.fixture(scope="module")
def server(sample_data):
    with serving(sample_data) as server:
        yield server


@pytest.mark.parametrize("template", CALLS)
def test_a_call_that_the_engine_would_make_is_refused(server, listener, template):
    query, before = template.replace("URL", listener.url), listener.calls
    with suppress(OSError, RuntimeError, InputError):
        run_query(Store(), query, BASE)
    unguarded = listener.calls
    assert unguarded > before

    response = server.sparql(query)
    assert (response.status_code, listener.calls) == (400, unguarded)


@pytest.mark.parametrize(
    "template",
    [
        "ASK { \\u0053ERVICE <URL> {} }",
        "ASK { SER\\U00000056ICE <URL> {} }",
        "ASK FROM <URL> {}",
        "LOAD <URL>",
        "DESCRIBE <URL>",
    ],
)
def test_nothing_else_opens_a_connection(server, listener, template):
    before = listener.calls
    assert server.sparql(template.replace("URL", listener.url)).status_code < 500
    assert listener.calls == before


def test_the_refusal_names_its_reason(server, listener):
    assert "SERVICE is not allowed" in server.sparql(CALLS[0].replace("URL", listener.url)).text
    assert "SERVICE is not allowed" not in server.sparql("ASK { ?service 'service' }").text


def test_the_word_service_is_harmless_everywhere_else(server):
    query = """PREFIX service: <urn:service:> # SERVICE <urn:x> {}
        SELECT ?service ?Service { VALUES (?service ?Service) { ("SERVICE <a> {}"@en-service service:SERVICE) } }"""
    assert server.sparql(query, "text/csv").text == "service,Service\r\nSERVICE <a> {},urn:service:SERVICE\r\n"


NOISE = st.lists(
    st.sampled_from(
        ["?s ?p 1", "?s ?p true", "?s ?p 'a'", "?s ?p m:", ".", " ", "#", "\n", '"', "{}", "FILTER(1<2)", "#>\n"]
    ),
    max_size=3,
).map("".join)


@settings(max_examples=300)
@given(NOISE, st.sampled_from(["SERVICE", "service", "SerViceSILENT"]), NOISE, st.sampled_from(["<a>", "m:a", ":"]))
def test_no_spelling_gets_through(listener, before, keyword, after, target):
    prefixes = "".join(f"PREFIX {name}: <>" for name in ("", "m", "service", "servicem", "trueservice"))
    query = f"BASE <{listener.url}> {prefixes} ASK {{ {before}{keyword}{after}{target}{{}} }}"
    calls = listener.calls
    status, _, _ = evaluate(Store(), BASE, Job(query), 1)
    assert status in (200, 400)
    assert listener.calls == calls
