import csv
import io
import json
import subprocess
import sys

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Literal, QueryResultsFormat, Store, parse_query_results

from lexweave.lookup.queries import named_queries
from lexweave.lookup.results import write_guarded_csv, write_guarded_tsv
from tests.support import run_lexweave

LABEL = "SELECT ?label (1 AS ?é) { <eng/sofa__Noun__1> rdfs:label ?label }"


@pytest.fixture
def query(sample_data):
    return lambda *arguments, **options: run_lexweave("query", *arguments, "--data", sample_data, **options)


def test_a_name_takes_a_word_and_says_when_it_looked_up_another_or_none(query):
    found, absent = (query("synonyms", "--word", word, "--format", "csv") for word in ("Page", "pgae"))
    assert [row["synonym"] for row in csv.DictReader(io.StringIO(found.stdout))] == ["leaf", "side"]
    assert "'page'" in found.stderr
    assert (absent.stdout, "Did you mean 'page'" in absent.stderr) == ("synonym,page\n", True)


def test_no_argument_lists_the_names(query):
    assert [line.split()[0] for line in query().stdout.splitlines()] == list(named_queries())


def test_a_file_saved_on_windows_equals_standard_input(query, tmp_path):
    (tmp_path / "q.rq").write_text(f"# a comment\n{LABEL}\n", encoding="utf-8-sig", newline="\r\n")
    assert query(tmp_path / "q.rq").stdout == query("-", input=LABEL).stdout == "label  é\n─────  ─\nsofa   1\n"


def test_each_format_can_be_read_back(query):
    assert json.loads(query("-", "--format", "json", input="ASK {}").stdout)["boolean"]
    assert query("-", "--format", "tsv", input=LABEL).stdout == '?label\t?é\n"sofa"@en\t1\n'
    graph = "CONSTRUCT { <eng/Mr.> rdfs:label 'Mr.' } {}"
    assert len(rdflib.Graph().parse(data=query("-", input=graph).stdout, format="turtle")) == 1
    assert query("-", "--format", "csv", input=graph).stdout.startswith("subject,predicate,object\n")


def test_a_table_cannot_drive_the_terminal(query):
    assert query("-", input='SELECT ("\\u001b[2J\\n" AS ?text) {}').stdout.splitlines()[2] == "\\x1b[2J\\n"


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        (["no-such-query"], "", "candidates"),
        (["ASK {}"], "", "standard input"),
        (["-"], "", "empty"),
        (["-"], "SELECT * {\n?s }", "syntax error at "),
        (["-"], "CLEAR ALL", "read-only"),
        (["-"], "ASK { 'é' }", "UTF-8"),
        (["-", "--word", "page"], "ASK {}", "no parameter"),
        (["synonyms", "--format", "ttl"], "", "CONSTRUCT"),
    ],
)
def test_a_mistake_gets_one_line(query, arguments, text, words):
    result = query(*arguments, input=text, encoding="latin-1")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert words in result.stderr


def test_rows_stream_without_limit_and_stop_quietly_with_their_reader(sample_data):
    command = [sys.executable, "-m", "lexweave", "query", "-", "--data", sample_data, "--format", "csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"SELECT ?a { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }")
        process.stdin.close()
        assert all(process.stdout.readline() for _ in range(20_000))
        process.stdout.close()
        assert process.stderr.read() == b""


@given(st.text("=+-@ \t\r\n\"',;\\a1", max_size=6), st.sampled_from([None, "en"]))
def test_no_cell_is_a_formula_and_tsv_loses_nothing(text, language):
    literal = Literal(text, language=language)

    def written(write):
        out = io.BytesIO()
        write(Store().query(f"SELECT ({literal} AS ?text) (-1.5 AS ?number) {{}}"), out)
        return out.getvalue().decode()

    as_csv, as_tsv = written(write_guarded_csv), written(write_guarded_tsv)
    for output, delimiter in ((as_csv, ","), (as_tsv, "\t")):
        _, cells = (next(csv.reader([line], delimiter=delimiter)) for line in output.split("\n", 1))
        assert not cells[0].lstrip().startswith(("=", "+", "-", "@")) or cells[0].lstrip() == "@en"
    assert list(csv.reader(io.StringIO(as_csv, newline="")))[1] in ([text, "-1.5"], [f"'{text}", "-1.5"])
    assert next(parse_query_results(as_tsv, QueryResultsFormat.TSV))["text"] == literal
