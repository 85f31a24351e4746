import re
from html import unescape

import pytest
from starlette.testclient import TestClient

from lexweave.feedback.folder import Feedback
from lexweave.lookup import translations
from lexweave.lookup.dictionary import look_up
from lexweave.lookup.queries import named_queries
from lexweave.pipeline.build import build
from lexweave.web.app import create_app
from lexweave.web.pages import query
from lexweave.web.pages.cache import PageCache
from tests.pages.lexicons import AWKWARD_TITLES
from tests.support import noun, write_dump


def text(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def addresses(response):
    return {unescape(address) for address in re.findall(r'(?:href|src)="([^"#][^"]*)"', response.text)}


def test_the_home_page_describes_the_dataset(sample):
    counts = sample.app.state.live.dictionary.generation.manifest.counts
    home = text(sample.get("/"))
    assert "Lexweave sample dictionary" in home
    assert f"sense links{counts['sense_links']}" in home
    assert f"{counts['triples']:,}" in home


@pytest.mark.parametrize("path", ["", "eng/victim", "eng/snare", "query", "search?q=caf", "ns", "dataset", "absent"])
def test_a_page_loads_nothing_from_other_hosts_and_its_links_work_under_the_base_path(awkward, path):
    page = awkward.get(path)
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert not re.search(r'(src|<link[^>]*href)="(?!/lexicon/v1/)', page.text)
    for address in addresses(page):
        if not address.startswith(("http://", "https://")):
            assert address.startswith("/lexicon/v1/")
            assert awkward.get(f"https://words.example.org{address}").status_code == 200, address


@pytest.mark.parametrize("title", AWKWARD_TITLES)
def test_searching_leads_to_the_word(awkward, title):
    assert text(awkward.get("search", params={"q": title})).startswith(f"{title} · Lexweave")


def test_searching_for_no_word_lists_completions_and_corrections(awkward):
    assert "Did you mean café Words that start so cafeteria" in text(awkward.get("search?q=CAF"))
    assert "Did you mean victim" in text(awkward.get("search?q=vcitim"))
    assert awkward.get("suggest?q=vcitim").json() == [{"word": "victim", "url": "/lexicon/v1/eng/victim"}]


@pytest.mark.parametrize("path", ["search?q=", "suggest?q=", "word?w="])
def test_an_endless_word_is_refused(awkward, path):
    assert awkward.get(path + "a" * 501).status_code == 400


def test_a_word_that_cannot_be_a_title_has_a_page(tmp_path):
    titles = {"C#": "C sharp", "_": "Low line", "a_b": "a`lowbar`b"}
    pages = {f"Unsupported titles/{title}": noun(f"# Meaning of {word}.") for word, title in titles.items()}
    build(write_dump(tmp_path / "dump.xml", pages | {"a b": noun("# Another word.")}), tmp_path, jobs=1)
    client = TestClient(create_app(tmp_path))
    [match] = client.get("/suggest?q=c").json()
    assert "Meaning of C#." in client.get(match["url"]).text
    for word in titles:
        assert f"Meaning of {word}." in client.get("/search", params={"q": word}).text
    entry = client.get("/eng/Unsupported_titles!slash!Low_line__Noun__1")
    assert "Meaning of _." in entry.text


def test_a_word_page_follows_the_live_generation(tmp_path):
    def publish(gloss):
        build(write_dump(tmp_path / "dump.xml", {"cat": noun(f"# {gloss}")}), tmp_path / "data", jobs=1)

    publish("A pet.")
    client = TestClient(create_app(tmp_path / "data"))
    assert "A pet." in client.get("/eng/cat").text
    publish("A feline.")
    assert "A feline." in client.get("/eng/cat").text


def test_many_translations_are_one_click_away(awkward, monkeypatch):
    monkeypatch.setattr(translations, "LISTED_TRANSLATIONS", 2)
    monkeypatch.setattr(awkward.app.state, "word_pages", PageCache())
    page = awkward.get("eng/snare")
    [address] = [address for address in addresses(page) if "translations=all" in address]
    assert "show 3 translations" in text(page)
    assert "German Falle" in text(awkward.get(f"https://words.example.org{address}"))


def test_the_cache_drops_the_page_that_was_used_longest_ago():
    cache = PageCache(max_characters=8)
    for key in "abac":
        cache.page(key, lambda: "kept")
    assert [cache.page(key, lambda: "anew") for key in "acb"] == ["kept", "kept", "anew"]


def test_every_example_runs_on_the_query_page(sample):
    for name in named_queries():
        example = re.search(r"<textarea[^>]*>(.*)</textarea>", sample.get("/query", params={"name": name}).text, re.S)
        assert "<table>" in sample.post("/query", data={"query": unescape(example[1])}).text, name


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("ASK { ?s ?p ?o }", "answer true"),
        ("SELECT ?a ?b { VALUES (?a ?b) { (UNDEF 'x'@de) } }", "ab x@de"),
        ("CONSTRUCT WHERE { <eng/sofa> a ?class }", "eng/sofardf:typedbnary:Page"),
        ("SELECT ?none { ?none a ?none }", "0 rows"),
    ],
)
def test_every_kind_of_result_is_a_table(sample, asked, shown):
    assert shown in text(sample.get("/query", params={"query": asked}))


def test_a_long_result_is_cut_short_but_downloads_whole(sample):
    page = sample.get("/query", params={"query": "SELECT * { ?s ?p ?o } LIMIT 2000"})
    assert f"The first {query.MAX_ROWS} rows" in text(page)
    [download] = [address for address in addresses(page) if address.endswith("format=json")]
    assert len(sample.get(download).json()["results"]["bindings"]) == 2000


@pytest.mark.parametrize("asked", ["SELECT ?x {", "INSERT DATA { <a> <b> <c> }", "ASK { SERVICE <urn:example:s> {} }"])
def test_a_refused_query_stays_on_the_page_with_the_endpoint_s_reason(sample, asked):
    page, endpoint = (sample.get(path, params={"query": asked}) for path in ("/query", "/sparql"))
    assert page.status_code == endpoint.status_code >= 400
    assert asked in text(page)
    assert endpoint.text.partition(".")[0] in text(page)


def test_a_candidate_that_contributors_reject_leaves_the_page_and_show_at_once(sample_data, tmp_path):
    (tmp_path / "current").symlink_to(sample_data / "current")
    client, feedback = TestClient(create_app(tmp_path)), Feedback(tmp_path)
    assert "Add settee on Wiktionary" in text(client.get("/eng/sofa"))
    for number in range(3):
        feedback.votes.cast(
            "en", ("sofa", "noun", "settee"), feedback.contributor(f"{number}" * 32, f"192.0.2.{number}")
        )
    assert "Add settee on Wiktionary" not in text(client.get("/eng/sofa"))
    assert "settee" not in [candidate.word for candidate in look_up(tmp_path, "sofa").entries[0].candidates]


@pytest.mark.parametrize("lexicon", ["en", "fr", "de"])
@pytest.mark.parametrize(
    "name",
    ["definitions", "forms", "examples", "synonyms", "page-synonyms", "reverse-translations", "bilingual-dictionary"],
)
def test_an_example_has_rows_in_the_publication_at_hand(real, name, lexicon):
    page = real.get("/query", params={"name": name, "lexicon": lexicon, "run": ""})
    assert int(re.search(r"(\d+) rows?</strong>", page.text)[1]) > 0


def test_a_blank_search_a_cut_address_and_an_unknown_language_get_a_message(sample):
    assert "was blank" in text(sample.get("/search?q=+"))
    assert "Copy all of it" in text(sample.get("/query?packed=eNpzDPZW"))
    assert "not a language" in text(sample.post("/languages", data={"language": "Elvish", "w": "sofa"}))
