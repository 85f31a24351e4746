"""Where an export goes, what it refuses, and the guide's examples."""

import doctest
import re
import shlex
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
import wn
from typer.testing import CliRunner

import lexweave
from lexweave.cli import app
from lexweave.exports import jsonl, source
from lexweave.exports.cache import cached_export
from lexweave.exports.formats import Format
from tests.support import noun, run_lexweave, write_dump

GUIDE = Path(__file__).parents[2] / "docs/exports.md"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("format", Format)
def test_an_export_replaces_its_own_files_and_no_others(published, tmp_path, format):
    first = lexweave.export(format, str(tmp_path / "out"), str(published), lexicon="en")
    before = contents(tmp_path)
    assert lexweave.export(format, tmp_path / "out", published, lexicon="en") == first
    assert contents(tmp_path) == before

    first[0].write_text("My own notes")
    before = contents(tmp_path)
    with pytest.raises(lexweave.LexweaveError, match="not an earlier export"):
        lexweave.export(format, tmp_path / "out", published, lexicon="en")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("format", [Format.JSONL, Format.WN_LMF])
def test_the_size_of_a_block_changes_nothing(published, tmp_path, format, monkeypatch):
    (whole,) = lexweave.export(format, tmp_path / "whole", published)
    monkeypatch.setattr(source, "_BLOCK_ENTRIES", 7)
    assert lexweave.export(format, tmp_path / "cut", published)[0].read_bytes() == whole.read_bytes()


def test_an_interrupted_export_leaves_the_earlier_one(published, tmp_path, monkeypatch):
    lexweave.export("jsonl", tmp_path, published)
    before, entries = contents(tmp_path), jsonl._entries

    def english_only(source, *rest):
        if source.own.name == "fr":
            raise KeyboardInterrupt
        return entries(source, *rest)

    monkeypatch.setattr(jsonl, "_entries", english_only)
    with pytest.raises(KeyboardInterrupt):
        lexweave.export("jsonl", tmp_path, published)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("format", "options", "message"),
    [
        ("csv", {}, "choose jsonl"),
        ("solr", {}, "--lexicon"),
        ("jsonl", {"lexicon": "it"}, "en, fr"),
        ("jsonl", {"min_confidence": 90}, "from 0 to 1"),
        ("jsonl", {"min_confidence": float("nan")}, "from 0 to 1"),
    ],
)
def test_bad_options_are_named(published, tmp_path, format, options, message):
    with pytest.raises(lexweave.LexweaveError, match=message):
        lexweave.export(format, tmp_path / "out", published, **options)
    assert not list(tmp_path.iterdir())


def test_nothing_is_written_into_the_publication(published):
    result = run_lexweave("export", "parquet", "--data", published, "--out", published / "current/tables")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "inside the publication" in result.stderr


def test_lexicons_with_next_to_nothing_in_them(tmp_path):
    pages = {
        "hut": noun("# A shed.", "#: {{syn|en|shed}}"),
        "case": "==Italian==\n===Noun===\n{{head|it|noun form}}\n# {{plural of|it|casa}}",
        "chat": "==French==\n===Noun===\n{{fr-noun|m}}\n====Synonyms====\n* {{l|fr|matou}}",
    }
    data = tmp_path / "data"
    assert (
        run_lexweave("build", write_dump(tmp_path / "d.xml", pages), "--out", data, "--language", "all").returncode == 0
    )
    refused = set()
    for format in Format:
        for lexicon in ("en", "en:it", "en:fr", *([] if format.has_one_lexicon else [None])):
            try:
                assert lexweave.export(format, tmp_path / format, data, lexicon=lexicon)[0].stat().st_size
            except lexweave.LexweaveError:
                refused.add((format, lexicon))
    assert refused == {("wn-lmf", "en:it"), ("wn-lmf", "en:fr"), ("mythes", "en:it")}


def test_a_download_is_made_once(published, tmp_path):
    data = shutil.copytree(published, tmp_path / "data", symlinks=True)
    stale = data / "exports/20200101T000000Z-000000"
    stale.mkdir(parents=True)
    paths = [cached_export(data, format, "fr") for format in Format]
    assert sorted(paths[0].parent.iterdir()) == sorted(paths)
    assert not stale.exists()
    made = paths[1].stat().st_ino
    assert cached_export(data, Format.PARQUET, "fr").stat().st_ino == made
    with ZipFile(paths[1]) as archive:
        assert "lexweave-fr-parquet/senses.parquet" in archive.namelist()


def test_the_guide_runs(sample_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(wn.config, "data_directory", tmp_path)
    (tmp_path / "build").symlink_to(sample_data)
    commands = re.findall(r"^lexweave (export [a-z].*)", GUIDE.read_text(encoding="utf-8"), re.MULTILINE)
    assert {shlex.split(command)[1] for command in commands} == set(Format)
    for command in commands:
        assert CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).exit_code == 0
    assert doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8").failed == 0
