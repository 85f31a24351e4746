import shlex
import subprocess
import sys

import pytest

from lexweave.cli.plain_call import plain_call


@pytest.mark.parametrize(
    "line",
    [
        "show --data DATA sofa",
        "show SOFA --json --data=DATA --lexicon en",
        "show --language de --language=French --data DATA -- sofa",
        "query --data DATA",
        "query synonyms --word sofa --format=csv --data DATA",
    ],
)
def test_a_plain_call_prints_what_typer_would(line, sample_data):
    arguments = [argument.replace("DATA", str(sample_data)) for argument in line.split()]
    code = "import sys, lexweave.cli; lexweave.cli.main(); assert 'typer' not in sys.modules"
    plain = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True)
    code = "from lexweave.cli import app; app()"
    typed = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True)
    assert plain.stdout
    assert (plain.stdout, plain.stderr) == (typed.stdout, typed.stderr)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "build dump.xml",
        "show",
        "show -ism",
        "show sofa --help",
        "show sofa --data",
        "show sofa --word sofa",
        "show sofa --lexicon en --lexicon fr",
        "query one two",
        "query synonyms --format xml",
        "query synonyms --word ''",
    ],
)
def test_anything_else_is_left_to_typer(line):
    assert plain_call(shlex.split(line)) is None
