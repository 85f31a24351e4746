"""Every file of a folder, missing, empty, cut or filled with junk: a command gives its right answer or one line."""

import random

import pytest
from typer.testing import CliRunner

from lexweave import build
from lexweave.bundled import SAMPLE
from lexweave.cli import app
from lexweave.errors import LexweaveError
from lexweave.feedback.edits import PageState
from lexweave.feedback.folder import Feedback
from lexweave.store.generations import current
from lexweave.wiktionary.dump import Revision
from tests.support import noun, write_dump

HARMS = {
    "missing": lambda path, data: None,
    "empty": lambda path, data: path.write_bytes(b""),
    "cut": lambda path, data: path.write_bytes(data[: len(data) // 2]),
    "junk": lambda path, data: path.write_bytes(random.Random(0).randbytes(len(data))),
}
FILES = [
    "history.sqlite",
    "feedback.sqlite",
    *(f"current/{name}" for name in ("report.json", "checksums.json", "search.sqlite", "contexts/*")),
    *(f"current/dumps/{name}" for name in ("void.ttl", "lexicon.ttl.gz")),
    *(f"current/lexicons/en/{name}" for name in ("senses.arrow", "sense_links.arrow")),
    *(f"current/store/{name}" for name in ("CURRENT", "MANIFEST-*", "*.sst")),
]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    (folder / "older.xml").write_text(SAMPLE.read_text().replace("Of great size", "Of very great size"))
    build(folder / "older.xml", folder / "data")
    build(SAMPLE, folder / "data")
    state = PageState(Revision("hut", 0, 9000, "2030-01-01T00:00:00Z", noun("# A shed.")), set())
    Feedback(folder / "data").edits.record("en", set(), state, state)
    write_dump(folder / "fr.xml", {"sofa": "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n# Siège."}, "fr")
    return folder


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    if result.exception and not isinstance(result.exception, LexweaveError | OSError):
        raise result.exception
    assert "\n" not in str(result.exception).strip()
    return None if result.exception else result.stdout


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("pattern", FILES)
def test_no_command_gives_a_traceback_or_a_wrong_answer(whole, tmp_path, pattern, harm):
    data = (whole / "data").copy(tmp_path / "data", follow_symlinks=False)
    reads = ["show", "sofa"], ["query", "candidates", "--word", "sofa"], ["feedback", "votes"]
    expected = [run(*command, "--data", data) for command in reads]
    path = max(data.glob(pattern), key=lambda path: path.stat().st_size)
    held = path.read_bytes()
    path.unlink()
    HARMS[harm](path, held)

    for command, answer in zip(reads, expected, strict=True):
        assert run(*command, "--data", data) in (answer, None)
    run("export", "jsonl", "--out", tmp_path / "words.jsonl", "--data", data)
    for command in (["refresh", "--data", data], ["build", whole / "fr.xml", "--out", data]):
        if run(*command) is not None and "store" not in pattern:
            live = current(data)
            assert live.shelved("en").lexicon().senses.height == live.manifest.lexicons["en"].counts["senses"]


@pytest.mark.parametrize("name", ["report.json", "dumps/lexicon.ttl.gz", "lexicons/en/senses.arrow", "store/CURRENT"])
def test_building_every_lexicon_again_mends_a_generation(whole, tmp_path, name):
    data = (whole / "data").copy(tmp_path / "data", follow_symlinks=False)
    (data / "current" / name).write_bytes(b"junk")
    build(SAMPLE, data, replace=name == "report.json")
    assert "A shed" in run("show", "hut", "--data", data)


def test_a_lost_link_loses_no_lexicon(whole, tmp_path):
    data = (whole / "data").copy(tmp_path / "data", follow_symlinks=False)
    (data / "current").unlink()
    with pytest.raises(LexweaveError, match="link is lost"):
        current(data)
    assert list(build(whole / "fr.xml", data).manifest.lexicons) == ["en", "fr"]
