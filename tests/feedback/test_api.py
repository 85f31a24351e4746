"""The calls that store nothing, and the one shape of errors."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.bundled import SAMPLE
from lexweave.errors import InputError
from lexweave.lookup.views import CandidateView, EntryCandidates, SenseSummary
from lexweave.web.api.entries import live_entries
from lexweave.web.api.errors import STATUSES, ApiError
from lexweave.web.api.markup import Markup, diff
from lexweave.web.api.options import ApiOptions
from lexweave.web.api.rates import RateLimit
from lexweave.web.api.wiki import default_api
from lexweave.wiktionary import dump
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.site import Site
from tests.addon.waiting import reserved_port
from tests.web.serving import serving

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
TEXTS = {dump.title_text(title): dump.wikitext(xml) for title, *_, xml in dump.newest_revisions(SAMPLE)}
PATCH = {"title": "big", "text": TEXTS["big"], "action": "add", "entry": 0, "sense": "1", "word": "huge"}
VOTE = {"word": "big", "pos": "adjective", "candidate": "great", "installation": "12345678"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client(sample_data):
    with reserved_port() as port, serving(sample_data, "--wiki-api", f"http://127.0.0.1:{port}/api.php") as server:
        yield server.client


def test_candidates_come_with_their_entrys_senses(client):
    answer = client.get("/api/candidates", params={"title": "_begin ", "edition": "en"}).json()
    [entry] = answer["entries"]
    assert (answer["title"], entry["pos"], [sense["number"] for sense in entry["senses"]]) == (
        "begin",
        "verb",
        ["1", "2"],
    )
    assert ("commence", "1") in [(candidate["word"], candidate["sense"]) for candidate in entry["candidates"]]
    assert client.get("/api/candidates", params={"title": '"> }'}).json()["entries"] == []


def test_candidates_follow_their_sense_on_a_page_that_has_changed(client):
    text = TEXTS["begin"].replace("# To do the first", "# To found.\n# To do the first").replace("|start", "|initiate")
    text = text.replace("===Verb===", "===Verb===\n# To beg for gin.\n\n===Verb===")
    new, old = client.post("/api/entries", json={"title": "begin", "text": text}).json()["entries"]
    assert (new["candidates"], old["synonyms"]) == ([], [{"word": "initiate", "sense": "2", "near": False}])
    senses = {candidate["word"]: candidate["sense"] for candidate in old["candidates"]}
    assert senses["commence"] == "2"
    assert "initiate" not in senses


def test_a_patch_can_be_repeated_and_taken_back(client):
    added = client.post("/api/patch", json=PATCH).json()
    assert (added["changed"], added["summary"]) == (True, "Add synonym [[huge]] (Lexweave)")
    again = client.post("/api/patch", json=PATCH | {"text": added["text"]}).json()
    assert (again["changed"], again["diff"]) == (False, [])
    removed = client.post("/api/patch", json=PATCH | {"text": added["text"], "action": "remove"}).json()
    assert removed["text"] == TEXTS["big"]


def test_a_patch_follows_the_gloss_and_carries_labels_and_lists_of_words(client):
    [entry, *_] = client.post("/api/entries", json=PATCH).json()["entries"]
    text = TEXTS["big"].replace("\n# ", "\n# A new first sense.\n# ", 1)
    patch = PATCH | {"text": text, "gloss": entry["senses"][0]["gloss"], "word": "huge, vast", "labels": ["dated"]}
    added = client.post("/api/patch", json=patch).json()
    assert added["summary"] == "Add synonym [[huge]], [[vast]] (Lexweave)"
    [entry, *_] = client.post("/api/entries", json=PATCH | {"text": added["text"]}).json()["entries"]
    listed = [(each["word"], each["sense"], each.get("labels")) for each in entry["synonyms"]]
    assert listed == [("large", "2", None), ("huge", "2", ["dated"]), ("vast", "2", ["dated"])]
    assert entry["synonyms"][0]["gloss"]
    assert all(each["gloss"] for each in entry["candidates"])
    assert client.post("/api/patch", json=patch | {"gloss": "Reworded."}).status_code == 422


@pytest.mark.parametrize(
    ("published", "live", "places"),
    [
        ([["b", "c"], ["a"]], [["a"], ["b", "c"]], [1, 0]),  # in another order
        ([["a", "b"], ["a"]], [["a"], ["a", "b"]], [1, 0]),  # sharing a gloss
        ([["b", "c"], ["a"]], [["a"], ["reworded"]], [1, 0]),
        ([["a"], ["b"]], [["b"]], [None, 0]),
    ],
)
def test_a_candidate_stays_with_its_homograph(published, live, places):
    def source(place, glosses):
        candidate = CandidateView("", "", "noun", f"word {place}", "", 1, 0.9, None)
        return EntryCandidates("", "swop", "noun", "Noun", [SenseSummary("", "1", g) for g in glosses], [candidate])

    sections = ("\n===Noun===\n" + "".join(f"# {gloss}\n" for gloss in glosses) for glosses in live)
    page = Markup(EDITIONS["en"], "en").read("swop", "==English==" + "".join(sections))
    entries = live_entries(page, [source(*each) for each in enumerate(published)], None, "en")
    found = {candidate["word"]: entry["index"] for entry in entries for candidate in entry["candidates"]}
    assert [found.get(f"word {place}") for place in range(len(published))] == places


@given(*[st.lists(st.sampled_from(["a", "b", "", "--- c", "@@"]), min_size=1, max_size=12)] * 2)
def test_a_diff_accounts_for_every_changed_line(old, new):
    lines = list(diff("\n".join(old), "\n".join(new)))
    added, removed = ([text for kind, text in lines if kind == wanted] for wanted in ("added", "removed"))
    assert sorted(old + added) == sorted(new + removed)
    assert bool(lines) == (old != new)


@pytest.mark.parametrize(
    ("method", "path", "request_", "code"),
    [
        ("GET", "nothing", {}, "not_found"),
        ("GET", "edits", {}, "method_not_allowed"),
        ("OPTIONS", "rejections", {"headers": {"Origin": "https://example.org"}}, "method_not_allowed"),
        ("GET", "candidates", {}, "bad_request"),
        ("GET", "candidates?title=" + "x" * 256, {}, "too_large"),
        ("GET", "status?edition=fr", {}, "wrong_edition"),
        ("POST", "rejections", {"json": VOTE, "headers": {"Origin": "https://example.org"}}, "cross_origin"),
        ("POST", "rejections", {"json": VOTE, "headers": {"Origin": "null"}}, "cross_origin"),
        ("POST", "rejections", {"data": VOTE}, "not_json"),
        ("POST", "rejections", {"json": VOTE | {"installation": "a b"}}, "bad_request"),
        ("POST", "rejections", {"json": VOTE | {"padding": "x" * 20_000}}, "too_large"),
        ("POST", "entries", {"content": b"[" * 100_000, "headers": JSON}, "bad_request"),
        ("POST", "entries", {"content": b"\xff\xfe\xfd", "headers": JSON}, "bad_request"),
        ("POST", "entries", {"content": rb'{"title": "\ud800", "text": ""}', "headers": JSON}, "bad_request"),
        ("POST", "entries", {"json": {"title": "big", "text": "é" * 1_100_000}}, "too_large"),
        ("POST", "patch", {"json": PATCH | {"entry": -1}}, "bad_request"),
        ("POST", "patch", {"json": PATCH | {"action": ["add"]}}, "bad_request"),
        ("POST", "patch", {"json": PATCH | {"sense": "9"}}, "edit_refused"),
        ("POST", "patch", {"json": PATCH | {"word": "a}}{{delete"}}, "edit_refused"),
        ("POST", "edits", {"json": {"title": "big", "revision": True}}, "bad_request"),
        ("POST", "edits", {"json": {"title": "big", "revision": 1 << 63}}, "bad_request"),
        ("POST", "edits", {"json": {"title": "big", "revision": 99}}, "wiki_unavailable"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_every_error_has_one_shape(client, method, path, request_, code):
    answer = client.request(method, f"/api/{path}", **request_)
    assert answer.json() == {"error": {"code": code, "message": answer.json()["error"]["message"]}}
    assert answer.status_code == STATUSES[code]
    assert "Access-Control-Allow-Origin" not in answer.headers


def test_every_call_and_error_is_in_the_manual(client):
    calls = client.get("/api/").json()["error"]["message"].partition(": ")[2].rstrip(".").split(", ")
    assert set(calls) == set(re.findall(r"^## \w+ /api/(\w+)", MANUAL, re.MULTILINE))
    assert {code: int(status) for status, code in re.findall(r"^\| (\d{3}) \| `(\w+)`", MANUAL, re.M)} == STATUSES


def test_a_rate_limit_allows_a_burst_and_then_a_steady_pace():
    now = 0
    limit = RateLimit("calls", burst=2, per_hour=60, clock=lambda: now)
    for now in (0, 0, 60, 1000, 1000):  # noqa: B007
        limit.spend("one")
    with pytest.raises(ApiError) as refusal:
        limit.spend("other", "one")
    assert refusal.value.retry_seconds == 60
    limit.spend("other")
    limit.spend("other")


@pytest.mark.parametrize(
    ("base", "api"),
    [
        ("https://wiki.example/wiki/Wiktionary:Main_Page", "https://wiki.example/w/api.php"),
        ("http://wiki.example:8080/dict/index.php?title=Main_Page", "http://wiki.example:8080/dict/api.php"),
        ("", None),
    ],
)
def test_the_default_wiki_is_the_one_that_the_dump_names(base, api):
    assert default_api(Site(base=base)) == api


@pytest.mark.parametrize("option", [{"wiki_api": ["wiki.example"]}, {"reject_threshold": 0}, {"refresh_after": -1}])
def test_unusable_options_are_refused(option):
    with pytest.raises(InputError):
        ApiOptions(**option)
