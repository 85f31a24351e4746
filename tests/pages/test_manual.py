"""The manual's examples: each `$` line is run, and each line under it must be in the output. "..." is any text."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.web.serving import serving

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    example.splitlines()
    for name in ("pages.md", "queries.md")
    for block in re.findall(r"```console\n(.*?)```", (DOCS / name).read_text(encoding="utf-8"), re.DOTALL)
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


@pytest.fixture(scope="module")
def server(sample_data):
    with serving(sample_data) as running:
        yield running


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0])
def test_an_example_of_the_manual_gives_what_it_says(example, sample_data, server, tmp_path):
    command, *expected = example
    (tmp_path / "build").symlink_to(sample_data)
    script = f'lexweave() {{ {shlex.quote(sys.executable)} -m lexweave "$@"; }}\n'
    script += command.replace("http://localhost:8000", server.url)
    environment = os.environ | {"no_proxy": "*"}
    result = subprocess.run(
        script, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
    )
    for line in expected:
        assert re.search(".*".join(re.escape(part.strip()) for part in line.split("...")), result.stdout), result.stdout
