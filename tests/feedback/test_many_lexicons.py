"""One server answers the add-on for all its editions and lexicons."""

import json

import pytest

from tests.addon.pages import PAGES
from tests.support import noun, run_lexweave, write_dump
from tests.web.serving import serving

ITALIAN = "==Italian==\n\n===Noun===\n# [[sofa]]\n#: {{syn|it|divano}}"
ENGLISH = {"sofa": f"{noun('# A seat.')}\n\n{ITALIAN}", "divan": f"{noun('# A low seat.')}\n\n{ITALIAN}"}
GERMAN = {"word": "Sofa", "lang": "Deutsch", "lang_code": "de", "pos": "noun", "senses": [{"glosses": ["Sitzmöbel"]}]}
PAGE = {"title": "sofa", "text": ENGLISH["sofa"]}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    (folder / "de.jsonl").write_text(json.dumps(GERMAN) + "\n", encoding="utf-8")
    dumps = write_dump(folder / "en.xml", ENGLISH), write_dump(folder / "fr.xml", PAGES["fr"], "fr")
    for inputs in [(*dumps, "--language", "all"), (folder / "de.jsonl", "--edition", "de")]:
        built = run_lexweave("build", *inputs, "--out", folder / "data", "--jobs", "1")
        assert built.returncode == 0, built.stderr
    return folder / "data"


@pytest.fixture(scope="module")
def client(data):
    with serving(data) as server:
        yield server.client


def test_each_call_is_about_the_lexicon_that_it_names(client):
    assert client.get("/api/status").json()["lexicons"] == {
        **{name: {"editable": True} for name in ("en", "fr", "en:it")},
        "de": {"editable": False},
    }
    for scope, gloss in [("edition=en", "A seat."), ("edition=fr", "Long siège rembourré."), ("lexicon=en:it", "sofa")]:
        [entry] = client.get(f"/api/candidates?title=sofa&{scope}").json()["entries"]
        assert entry["senses"][0]["gloss"] == gloss
    assert client.get("/api/status?edition=fr&lexicon=en:it").json()["error"]["code"] == "wrong_edition"
    assert "several editions" in client.post("/api/entries", json=PAGE).json()["error"]["message"]


def test_a_pages_other_languages_can_be_edited(client):
    [italian] = client.post("/api/entries?edition=en", json=PAGE).json()["other_lexicons"]
    assert (italian["lexicon"], italian["entries"][0]["synonyms"][0]["word"]) == ("en:it", "divano")
    patch = PAGE | {"action": "add", "entry": 0, "sense": "1", "word": "canapè"}
    patched = client.post("/api/patch?edition=en&lexicon=en:it", json=patch).json()["text"]
    assert patched == PAGE["text"].replace("divano", "divano|canapè")


def test_a_lexicon_from_jsonl_says_that_it_cannot_be_edited(client):
    for answer in (client.get("/api/status?edition=de"), client.post("/api/entries?edition=de", json=PAGE)):
        assert (answer.status_code, "JSONL" in answer.json()["error"]["message"]) == (409, True)


def test_votes_are_kept_and_listed_by_lexicon(client, data):
    vote = {"word": "sofa", "pos": "noun", "candidate": "divan", "installation": "12345678"}
    for name in ("en", "fr", "en:it"):
        assert client.post(f"/api/rejections?lexicon={name}", json=vote).json()["contributors"] == 1
    assert run_lexweave("feedback", "undo", "--word", "sofa", "--lexicon", "fr", "--data", data).returncode == 0
    listed = json.loads(run_lexweave("feedback", "votes", "--json", "--data", data).stdout)
    assert [each["lexicon"] for each in listed] == ["en", "en:it"]
    assert run_lexweave("feedback", "votes", "--lexicon", "xx", "--data", data).returncode == 1


def test_one_wiki_cannot_stand_for_several_editions(data):
    refusal = run_lexweave(
        "serve", "--data", data, "--port", "0", "--wiki-api", "http://127.0.0.1:1/api.php", timeout=120
    )
    assert "--wiki-api en=URL" in refusal.stderr
