import bz2
import gzip
import hashlib
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexweave.errors import NetworkError
from lexweave.fetching import connect
from lexweave.wiktextract.download import download_jsonl
from lexweave.wiktionary.download import download_dump
from tests.support import run_lexweave

WIKI = "/other/mediawiki_content_current/enwiktionary/"
DAY = "2025-02-01"
PARTS = {f"enwiktionary-{DAY}-p{n}p{n + 9}.xml.bz2": bz2.compress(bytes(range(n, 250))) for n in (1, 11)}
RAW = "raw-wiktextract-data.jsonl.gz"
RECORDS = gzip.compress(b'{"word": "kot", "lang_code": "pl", "pos": "noun", "senses": [{"glosses": ["ssak"]}]}\n')
FIRST = next(iter(PARTS))


class Mirror(BaseHTTPRequestHandler):
    """Serves `files`. `faults` says what goes wrong with each of the next requests for a part."""

    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        body = self.server.files.get(self.path)
        fault = self.server.faults.pop(0) if self.path.endswith((".bz2", ".gz")) and self.server.faults else None
        if body is None or isinstance(fault, int):
            return self.answer(fault or 404, b"", {"Retry-After": 7})
        start = int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-"))
        if start and fault != "no ranges":
            where = {"Content-Range": f"bytes {start}-{len(body) - 1}/{len(body)}"}
            return self.answer(206, body[start:], where, fault) if start < len(body) else self.answer(416, b"", {})
        return self.answer(200, body[::-1] if fault == "corrupt" else body, {}, fault)

    def answer(self, status, body, headers, fault=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "Last-Modified": self.server.modified, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:20] if fault == "cut" else body)

    def log_message(self, *_):
        pass


def export(day):
    checksums = "".join(f"{hashlib.sha256(body).hexdigest()}  {name}\n" for name, body in PARTS.items())
    return {
        f"{WIKI}{day}/xml/bzip2/{name}": body for name, body in (PARTS | {"SHA256SUMS": checksums.encode()}).items()
    }


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        listing = "".join(f'<a href="{day}/">{day}/</a>\n' for day in ("2025-01-01", DAY, "2025-03-01"))
        server.files = {WIKI: listing.encode(), **export("2025-01-01"), **export(DAY)}
        server.faults, server.requests, server.pauses = [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.modified = "Sat, 01 Feb 2025 10:00:00 GMT"

        def download(fetch=download_dump, edition="en"):
            with connect(sleep=server.pauses.append) as fetcher:
                return fetch(fetcher, edition, tmp_path, server.url)

        server.download = download
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.bz2")}


def ranges(mirror):
    return [headers["Range"] for path, headers in mirror.requests if path.endswith(FIRST)]


def test_the_command_fetches_the_newest_complete_export_and_names_its_operator(mirror, tmp_path):
    result = run_lexweave(
        "download", "en", "--mirror", f"{mirror.url}/", "--out", tmp_path, "--contact", "me@example.org"
    )
    assert result.stdout == f"{tmp_path / f'enwiktionary-{DAY}'}\n"
    assert contents(tmp_path / f"enwiktionary-{DAY}") == PARTS
    assert all(
        "Lexweave/" in sent["User-Agent"] and "(me@example.org)" in sent["User-Agent"] for _, sent in mirror.requests
    )


def test_a_mirror_need_not_list_its_folders(mirror):
    mirror.files = export(date.today().replace(day=1))
    assert contents(mirror.download()) == PARTS


def test_dropped_connections_resume_for_as_long_as_they_gain(mirror):
    mirror.faults = ["cut"] * 8
    assert contents(mirror.download()) == PARTS
    assert ranges(mirror) == [None, *(f"bytes={20 * n}-" for n in range(1, 9))]


@pytest.mark.parametrize("faults", [["cut", "no ranges"], ["corrupt"], [429, 503]])
def test_passing_faults_are_overcome(mirror, faults):
    mirror.faults = list(faults)
    assert contents(mirror.download()) == PARTS
    assert mirror.pauses.count(7) == sum(isinstance(fault, int) for fault in faults)


def test_an_unfinished_download_cannot_be_built_and_the_next_run_resumes_it(mirror, tmp_path):
    mirror.faults = ["cut", *[503] * 5]
    with pytest.raises(NetworkError, match="will resume"):
        mirror.download()
    assert not (tmp_path / f"enwiktionary-{DAY}").exists()
    assert contents(mirror.download()) == PARTS
    assert ranges(mirror)[-1] == "bytes=20-"


def test_a_second_run_fetches_only_what_is_damaged(mirror):
    folder = mirror.download()
    mirror.requests.clear()
    mirror.download()
    assert ranges(mirror) == []
    (folder / FIRST).write_bytes(bytes(len(PARTS[FIRST])))
    assert contents(mirror.download()) == PARTS
    assert {path.rpartition("/")[2] for path, _ in mirror.requests if path.endswith(".bz2")} == {FIRST}


@pytest.mark.parametrize(("faults", "words"), [(["corrupt"] * 2, "SHA-256"), ([403], "HTTP 403")])
def test_a_lasting_fault_leaves_no_part(mirror, tmp_path, faults, words):
    mirror.faults = list(faults)
    with pytest.raises(NetworkError, match=words):
        mirror.download()
    assert not list(tmp_path.rglob("*.bz2"))


@pytest.mark.parametrize("line", ["<html>Sign in</html>", f"{'0' * 64}  ../out.xml.bz2", f"{'0' * 64}  /out.xml.bz2"])
def test_a_list_of_checksums_must_hold_plain_names(mirror, line):
    mirror.files[f"{WIKI}{DAY}/xml/bzip2/SHA256SUMS"] += line.encode()
    with pytest.raises(NetworkError, match="not a list"):
        mirror.download()


def test_a_mirror_without_exports_is_named(mirror):
    mirror.files = {}
    with pytest.raises(NetworkError, match="no complete export"):
        mirror.download()


def test_the_folder_keeps_the_checksums_of_its_parts(mirror):
    assert (mirror.download() / "SHA256SUMS").read_bytes() == mirror.files[f"{WIKI}{DAY}/xml/bzip2/SHA256SUMS"]


@pytest.mark.parametrize(
    ("arguments", "place"),
    [(["pl"], "plwiktionary"), (["fr", "--jsonl"], "frwiktionary"), (["en", "--jsonl"], "dictionary")],
)
def test_the_command_fetches_wiktextracts_file_into_a_folder_named_for_it(mirror, tmp_path, arguments, place):
    mirror.files = {f"/{place}/{RAW}": RECORDS}
    result = run_lexweave("download", *arguments, "--mirror", mirror.url, "--out", tmp_path)
    folder = tmp_path / f"{arguments[0]}wiktionary-{DAY}-wiktextract"
    assert result.stdout == f"{folder}\n"
    assert (folder / RAW).read_bytes() == RECORDS


def test_wiktextracts_file_resumes_but_never_joins_two_versions(mirror):
    mirror.files = {f"/plwiktionary/{RAW}": RECORDS}
    mirror.faults = [None, "cut", *[503] * 5]
    with pytest.raises(NetworkError, match="will resume"):
        mirror.download(download_jsonl, "pl")
    mirror.modified = "Sat, 08 Feb 2025 10:00:00 GMT"
    assert (mirror.download(download_jsonl, "pl") / RAW).read_bytes() == RECORDS
    assert mirror.requests[-1][1]["Range"] is None


@pytest.mark.parametrize("body", [RECORDS[:-9], b"<html>Sign in</html>", gzip.compress(b'{"name": "other"}\n')])
def test_what_is_not_a_whole_wiktextract_file_is_not_kept(mirror, tmp_path, body):
    mirror.files = {f"/plwiktionary/{RAW}": body}
    with pytest.raises(NetworkError, match="damaged"):
        mirror.download(download_jsonl, "pl")
    assert not list(tmp_path.rglob("*.gz"))


def test_bad_options_are_refused_before_any_request(mirror, tmp_path):
    for edition, url, contact in (("xx", mirror.url, "a"), ("en", "127.0.0.1", "a"), ("en", mirror.url, "a\r\nB: c")):
        result = run_lexweave("download", edition, "--out", tmp_path, "--mirror", url, "--contact", contact)
        assert (result.returncode != 0, result.stderr.count("\n")) == (True, 1), result.stderr
    assert mirror.requests == []
