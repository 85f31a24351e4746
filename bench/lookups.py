"""Look-ups of random words: over HTTP, from a cold command, and from Python."""

import random
import re
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import quote, urlencode

import lexweave
from bench.measure import LEXWEAVE, duration, quick, show, timed
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.queries import named_queries
from lexweave.store.generations import current

SAMPLES = 500
CLIENTS = 16
LONGEST = ("water", "head", "dog")
QUERIES = ("candidates", "sense-links", "definitions", "synonyms", "translations")


@contextmanager
def served(data):
    command = [LEXWEAVE, "serve", "--data", data, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"http://[\d.]+:(\d+)", process.stderr.readline())[1])
        finally:
            process.terminate()


def fetch_all(port, paths):
    """Time each request of one client. Any error ends the benchmark."""

    def fetch(path):
        connection.request("GET", path, headers={"Accept": "text/html" if "/eng/" in path else "*/*"})
        response = connection.getresponse()
        response.read()
        assert response.status in (200, 303), (path, response.status)

    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        return [timed(lambda path=path: fetch(path)) for path in paths]


def show_spread(name, times, baseline_name, baseline):
    slow = sorted(times)[len(times) * 99 // 100]
    show(name, statistics.median(times), baseline_name, baseline, f"99th percentile {duration(slow)}")


def over_http(data, words):
    dictionary, queries = Dictionary(current(data)), named_queries()

    def sparql(name, count):
        return ["/sparql?" + urlencode({"query": queries[name].bind(dictionary, {"word": w})}) for w in words(count)]

    kinds = {f"/sparql, {name}": sparql(name, SAMPLES) for name in QUERIES}
    kinds["/queries/candidates"] = [f"/queries/candidates?word={quote(word)}" for word in words(SAMPLES)]
    kinds["/api/candidates"] = [f"/api/candidates?title={quote(word)}" for word in words(SAMPLES)]
    kinds["/search"] = [f"/search?q={quote(word[: 1 + len(word) // 2])}" for word in words(SAMPLES)]
    iris, base = dictionary.generation.shelved("en").iris, dictionary.generation.base_iri
    kinds["word page"] = [quote("/" + iris.page(word).removeprefix(base), safe="/%") for word in words(SAMPLES)]
    misspelt = (word[: len(word) // 2] + "e" + word[len(word) // 2 + 1 :] + "k" for word in words(SAMPLES))
    kinds["/search, misspelt"] = [f"/search?q={quote(word)}" for word in misspelt]
    for word in LONGEST:  # once each, since the server keeps the pages that it has made
        kinds[f"the page of {word}"] = [f"/eng/{word}"]
    crowds = {name: [sparql(name, SAMPLES) for _ in range(CLIENTS)] for name in QUERIES[:2]}
    crowds["/api/candidates"] = [[f"/api/candidates?title={quote(w)}" for w in words(SAMPLES)] for _ in range(CLIENTS)]
    with served(data) as port, ThreadPoolExecutor(CLIENTS) as clients:
        empty = statistics.median(fetch_all(port, ["/sparql?query=ASK%7B%7D"] * SAMPLES))
        for name, paths in kinds.items():
            show_spread(name, fetch_all(port, paths), "ASK {}", empty)
        for name, crowd in crowds.items():
            each = timed(lambda crowd=crowd: list(clients.map(fetch_all, [port] * CLIENTS, crowd))) / (
                CLIENTS * SAMPLES
            )
            show(f"{CLIENTS} clients, {name}", each, "ASK {}", empty, f"{1 / each:,.0f} a second")


def lookups(data):
    headwords, chance = current(data).shelved("en").lexicon().entries["word"], random.Random(1)

    def words(count):
        return [headwords[chance.randrange(len(headwords))] for _ in range(count)]

    print(f"{data}: {current(data).manifest.counts['triples']:,} triples")
    for file in current(data).store_path.iterdir():  # into the page cache, as on a server that has run for a while
        file.read_bytes()
    over_http(data, words)
    python = quick(sys.executable, "-c", "import pyoxigraph")
    show("lexweave --help", quick(LEXWEAVE, "--help"), "importing pyoxigraph", python)
    for word in (*words(1), "water"):
        show(f"lexweave show {word}", quick(LEXWEAVE, "show", "--data", data, "--", word), "the same", python)
    seconds = quick(LEXWEAVE, "query", "candidates", "--word", "water", "--data", data)
    show("lexweave query candidates", seconds, "the same", python)
    with lexweave.Publication(data) as publication:
        empty = statistics.median(timed(lambda: publication.query("ASK {}")) for _ in range(SAMPLES))
        times = [timed(lambda word=word: publication.word(word)) for word in words(SAMPLES)]
        show_spread("Publication.word", times, "ASK {}", empty)
        times = [timed(lambda word=word: publication.query("candidates", word=word)) for word in words(SAMPLES)]
        show_spread("Publication.query", times, "ASK {}", empty)
