import hashlib
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import rdflib

from lexweave.pipeline.build import build
from lexweave.store.generations import prune
from tests.support import noun, run_lexweave, write_dump
from tests.web.serving import eventually, serving

WORDS = "SELECT ?word { ?entry ontolex:canonicalForm/ontolex:writtenRep ?word }"


@pytest.fixture(scope="module")
def server(sample_data):
    with serving(sample_data) as server:
        yield server


def publish(tmp_path, word, **options):
    build(write_dump(tmp_path / f"{word}.xml", {word: noun("# A thing.")}), tmp_path / "data", jobs=1, **options)
    return tmp_path / "data"


def test_every_dump_has_its_size_and_checksum(server, sample_data):
    listed = server.client.get("/dumps/", headers={"Accept": "application/json"}).json()
    page, checksums = server.client.get("/dumps/").text, server.client.get("/dumps/SHA256SUMS").text
    assert set(listed) == {file.name for file in (sample_data / "current/dumps").iterdir()}
    for name, facts in listed.items():
        response = server.client.get(f"/dumps/{name}")
        checksum = hashlib.sha256(response.content).hexdigest()
        assert response.content == (sample_data / "current/dumps" / name).read_bytes()
        assert (facts["bytes"], facts["sha256"], response.headers["etag"]) == (
            len(response.content),
            checksum,
            f'"{checksum}"',
        )
        assert f"{checksum}  {name}\n" in checksums
        assert checksum in page


def test_a_download_resumes_only_while_the_file_is_the_same(server):
    def get(headers):
        return server.client.get("/dumps/lexicon.ttl.gz", headers=headers)

    whole = get({})
    tag = whole.headers["etag"]
    rest = get({"Range": "bytes=100-", "If-Range": tag})
    assert (rest.status_code, rest.content) == (206, whole.content[100:])
    assert get({"Range": "bytes=100-", "If-Range": '"older"'}).content == whole.content
    assert get({"Range": "bytes=100-", "If-Match": '"older"'}).status_code == 412
    assert get({"Range": "bytes=99999999-"}).status_code == 416
    assert get({"If-None-Match": f'"older", W/{tag}'}).status_code == 304
    assert server.client.head("/dumps/lexicon.ttl.gz").headers["content-length"] == str(len(whole.content))


@pytest.mark.parametrize("name", ["report.json", "..%2Freport.json", "%2E%2E", "..%2F..%2F..%2Ffeedback.sqlite", "%00"])
def test_only_dumps_can_be_downloaded(server, name):
    assert server.client.get(f"/dumps/{name}").status_code == 404


@pytest.mark.parametrize("syntax", ["text/turtle", "application/ld+json", "application/rdf+xml"])
def test_void_is_at_its_well_known_address(server, sample_data, syntax):
    response = server.client.get("/.well-known/void", headers={"Accept": syntax})
    served = rdflib.Graph().parse(data=response.content, format=syntax)
    assert set(served) == set(rdflib.Graph().parse(sample_data / "current/dumps/void.ttl"))


def test_a_base_iri_with_a_path_is_served_whether_or_not_a_proxy_strips_it(tmp_path):
    with serving(publish(tmp_path, "cat", base_iri="https://example.org/open/wörter/")) as server:
        for root in ("", "/open/wörter"):
            answer = server.client.get(f"{root}/sparql", params={"query": "ASK { <eng/cat> a dbnary:Page }"})
            assert answer.json()["boolean"]
            assert "<https://example.org/open/wörter/sparql>" in server.client.get(f"{root}/sparql").text
            assert server.client.get(f"{root}/eng/cat").status_code == 200
            assert server.client.get(f"{root}/dumps").headers["location"] == "/open/w%C3%B6rter/dumps/"


def test_a_new_generation_is_served_without_a_failed_request_and_the_old_one_is_let_go(tmp_path):
    data, published = publish(tmp_path, "cat"), threading.Event()
    with serving(data) as server, ThreadPoolExecutor() as clients:

        def keep_asking():
            seen = set()
            while not published.wait(0.005):
                seen.add(server.sparql(WORDS, "text/csv").raise_for_status().text.split()[1])
                server.client.get("/dumps/void.ttl").raise_for_status()
            return seen

        asking = [clients.submit(keep_asking) for _ in range(3)]
        try:
            for word in ("dog", "owl"):
                publish(tmp_path, word)
                assert server.sparql(WORDS, "text/csv").text.split() == ["word", word]
        finally:
            published.set()
        assert {"cat", "dog"} <= set().union(*(client.result() for client in asking))
        eventually(lambda: prune(data) or len(list((data / "generations").iterdir())) == 1)
        eventually(lambda: len(server.process.children()) == 1)


def test_a_damaged_generation_does_not_replace_a_good_one(sample_data, tmp_path):
    data = shutil.copytree(sample_data, tmp_path / "data", symlinks=True)
    with serving(data) as server:
        shutil.copytree(data / "current", data / "damaged", ignore=shutil.ignore_patterns("store"))
        (data / "current").unlink()
        assert "sofa" in server.sparql(WORDS).text
        (data / "current").symlink_to("damaged")
        assert "sofa" in server.sparql(WORDS).text


def test_serve_says_in_one_line_why_it_cannot_start(server, sample_data, tmp_path):
    taken = run_lexweave("serve", "--data", sample_data, "--port", server.url.rpartition(":")[2])
    empty = run_lexweave("serve", "--data", tmp_path)
    assert [(result.returncode, result.stderr.count("\n")) for result in (taken, empty)] == [(1, 1), (1, 1)]
    assert "--port" in taken.stderr
    assert "lexweave build" in empty.stderr
