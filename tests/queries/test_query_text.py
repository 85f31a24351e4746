"""What is said of a query that is too large, or not SPARQL."""

import pytest
from pyoxigraph import Store

from lexweave.errors import InputError
from lexweave.lookup.query_limits import MAX_TOKENS, check_size
from lexweave.lookup.sparql import run_query
from tests.support import run_lexweave

#: What comes before a chain, one link, and what comes after it.
CHAINS = [
    ("ASK{FILTER(", "1+", "1)}"),
    ("ASK{FILTER(1", "-1", ")}"),
    ("ASK{FILTER(", "!", "?a)}"),
    ("ASK{FILTER(1<", "1+", "1&&2>1)}"),  # no IRI
    ("ASK{FILTER(1<'a>'+", "1+", "'')}"),
    ("ASK{FILTER(?a IN (1, ", "1*", "1))}"),
    ("ASK{VALUES ?a {1} ", "MINUS{}", "}"),
    ("ASK{?s rdf:a.values ?o {", "{}UNION", "{}}}"),
    ("ASK{?a ", "a/", "a ?c}"),
    ("ASK{?a ?b (", "true", ")}"),
    ("ASK{", "<<", "}"),
    ("ASK{FILTER(1<", "(", "1>"),
    ("DESCRIBE ", "<a:b>", ""),
]


def run(query):
    return run_query(Store(), query, "http://localhost/")


@pytest.mark.parametrize(("start", "link", "end"), CHAINS)
def test_no_shape_of_chain_reaches_the_engine(start, link, end):
    with pytest.raises(InputError, match=r"more than (3,000|100)"):
        check_size(start + link * 200_000 + end)


@pytest.mark.parametrize(("chain", "weight"), [(CHAINS[0], 2), (CHAINS[6], 3)])
def test_the_command_refuses_a_chain_and_runs_the_longest_that_is_allowed(sample_data, tmp_path, chain, weight):
    start, link, end = chain
    for links, status in [(200_000, 1), (MAX_TOKENS // weight - 8, 0)]:
        (tmp_path / "chain.rq").write_text(start + link * links + end)
        result = run_lexweave("query", tmp_path / "chain.rq", "--data", sample_data)
        assert (result.returncode, "3,000 words and signs" in result.stderr) == (status, bool(status))


def test_data_does_not_count():
    words = [f'"word {number} ((("@en' for number in range(20_000)]
    assert run(f"ASK {{ VALUES ?word {{ {' '.join(words)} }} }}")
    assert run(f"ASK {{ VALUES (?word ?iri) {{ {' '.join(f'({word} <a#b>)' for word in words)} }} }}")
    assert run(f"ASK {{ FILTER({words[-1]} IN ({', '.join(words)})) }} # {'(' * 20_000}")


@pytest.mark.parametrize(
    ("query", "place", "words"),
    [
        ("PREFIX a: <a:>\nSELECT * { ?s a:p ?o . ?o nowhere:p 'x:y' }", "2:27", "PREFIX nowhere: <"),
        ("SELECT * {\n ?s ?p ?o", "1:10", "this { is not closed"),
        ("SELECT * { ?s ?p ?o FILTER(?o = 1 }", "1:27", "this ( is not closed"),
        ("SELECT * {\n?s ?p ?o }}\nLIMIT 1", "2:11", "this } closes nothing"),
        ('SELECT * { ?s ?p "é }', "1:18", "string is not closed"),
        ("SELECT * { ?s ?p “dog” }", "1:18", "quotation mark"),
        ("SELECT ?s, ?p { ?s ?p ?o }", "1:10", "no commas"),
        ("SELECT COUNT(*) { ?s ?p ?o }", "1:8", "(COUNT(?x) AS ?name)"),
        ("SELECT ?s (COUNT(*) AS ?n) { ?s ?p ?o }", "1:1", "GROUP BY"),
        ("SELECT * { ?s ?p <a b> }", "1:18", "not a valid IRI"),
        ("SELECT * { ?s ?p http://example.org/ }", "1:18", "between < and >"),
        ("SELECT * { ?s ?p ?o ?a ?b ?c } LIMIT 10", "1:21", "'?a' is not expected"),
        ("SELEC * { ?s ?p ?o }", "1:1", "'SELEC' is not expected"),
        ("SELECT * {\n?s }", "2:4", "'}' is not expected"),
        ("ASK { ?s ?p ?o } LIMIT", "1:23", "ends too early"),
        ("", "1:1", "ends too early"),
    ],
)
def test_a_syntax_error_is_named_at_its_place(query, place, words):
    with pytest.raises(InputError) as error:
        run(query)
    assert f"at {place} (line:column)" in str(error.value)
    assert words in str(error.value)
