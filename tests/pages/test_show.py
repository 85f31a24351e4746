import json
import os
import re

from lexweave import build
from tests.pages.lexicons import HOSTILE_GLOSS, HOSTILE_TITLE, MARKUP_WORD
from tests.support import noun, run_lexweave, write_dump

TERMINAL = os.environ | {"FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "60"}


def show(data, *arguments, **options):
    return run_lexweave("show", *arguments, "--data", data, **options)


def test_show_prints_senses_links_and_explained_candidates(sample_data):
    assert re.search(
        r"3\. \(medicine\) Of a body, .*\n +antonyms: reject → 3\. Of a body, to attack .*\[inferred \d+%: ",
        show(sample_data, "accept").stdout,
    )
    assert re.search(r"\d+% +settee \(UK\) +under sense 1: .*\n +meaning: .*seat", show(sample_data, "sofa").stdout)


def test_a_translation_table_names_its_sense(tmp_path):
    tables = [
        f"{{{{trans-top|{heading}}}}}\n* French: {{{{t|fr|{word}}}}}\n{{{{trans-bottom}}}}"
        for heading, word in (("(1) person", "Maltais"), ("language", "maltais"))
    ]
    page = noun("# A native of Malta.", "# The language of Malta.", "====Translations====", *tables)
    build(write_dump(tmp_path / "dump.xml", {"Maltese": page}), tmp_path, jobs=1)
    assert re.search(
        r"Maltais \(fr\)  \[sense 1\]\n +language: maltais \(fr\)  \[sense 2, inferred \d+%\]\n",
        show(tmp_path, "Maltese").stdout,
    )


def test_words_are_printed_in_utf8_whatever_the_locale(sample_data):
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "reject → 3." in show(sample_data, "accept", env=plain).stdout


def test_naming_the_live_generation_points_at_its_folder(sample_data):
    assert show(sample_data / "current", "accept").stderr.endswith(f": give --data {sample_data}.\n")


def test_json_is_alone_on_stdout_when_the_word_was_typed_loosely(awkward_data):
    result = show(awkward_data, "Ice", "Cream", "--json")
    assert json.loads(result.stdout)["word"] == "ice cream"
    assert result.stderr == "Showing 'ice cream' for 'Ice Cream'.\n"


def test_a_suffix_is_not_taken_for_an_option(awkward_data):
    assert show(awkward_data, "-ism").stdout.startswith("-ism  noun")


def test_an_unknown_word_or_folder_is_a_one_line_error(sample_data, tmp_path):
    unknown, unbuilt = show(sample_data, "acept"), show(tmp_path, "accept")
    assert (unknown.returncode, unknown.stdout, unbuilt.returncode) == (1, "", 1)
    assert unknown.stderr == "lexweave: There is no entry for 'acept'. Did you mean 'accept'?\n"
    assert re.fullmatch(r"lexweave: Nothing is published in .*\n", unbuilt.stderr)


def test_markup_in_a_gloss_is_printed_as_it_is(awkward_data):
    assert HOSTILE_GLOSS in show(awkward_data, HOSTILE_TITLE).stdout


def test_no_control_character_reaches_the_terminal(ontolex_data):
    coloured = show(ontolex_data, "lorry", env=TERMINAL).stdout
    text = re.sub(r"\x1b\[[0-9;]*m", "", coloured)
    assert text != coloured
    assert "\ufffd[31m" in text
    assert "[red]markup[/red]" in text
    assert ":smile:" in text
    assert max(map(len, text.splitlines())) <= 60
    as_json = show(ontolex_data, MARKUP_WORD, "--json").stdout
    assert json.loads(as_json)["word"] == MARKUP_WORD
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", text + as_json)


def test_show_imports_none_of_the_heavy_libraries(sample_data):
    imports = show(sample_data, "sofa", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "pyoxigraph" in imports
    assert not re.search(r"\| +(pydantic|numpy|polars|scipy|rdflib|starlette|httpx)$", imports, re.MULTILINE)
