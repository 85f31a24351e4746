"""A folder of format 1 opens whole.

format-1.tar.xz was written by Lexweave 0.1.0 (be88a2e), less the store's log files. It built the bundled sample twice,
the first time with the gloss "Of very great size", took three votes against divan for sofa and an edit that made the
page "hut", was refreshed, and then took an edit of "sofa".
"""

import sqlite3
import tarfile
from pathlib import Path

import pytest
from pyoxigraph import Store

from lexweave import Publication, build, refresh
from lexweave.bundled import SAMPLE
from lexweave.errors import PublicationError
from lexweave.feedback.folder import Feedback
from lexweave.store.generations import current, format_version
from lexweave.store.history import successor
from tests.support import run_lexweave, triples_in


@pytest.fixture
def data(tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        archive.extractall(tmp_path / "data")
    return tmp_path / "data"


def lexical(quads):
    return {quad for quad in quads if "/dataset" not in quad.subject.value}


def assert_whole(data, before):
    generation = current(data)
    stored = set(Store.read_only(str(generation.store_path)))
    assert stored == triples_in(generation.dumps)
    assert generation.report["counts"]["triples"] == len(stored)
    assert lexical(stored) == lexical(before)
    assert Feedback(data).of("en").rejected() == {("sofa", "noun", "divan")}
    assert [revision.title for revision in Feedback(data).of("en").revisions()] == ["hut", "sofa"]
    ((name,),) = sqlite3.connect(data / "history.sqlite").execute("SELECT sense FROM retired")
    assert "_big__Adjective" in successor(data, generation.base_iri + name).successor


def test_every_triple_vote_edit_and_retired_iri_is_kept(data):
    before, key = triples_in(data / "current/dumps"), (data / "feedback.key").read_bytes()
    assert "A shed" in run_lexweave("show", "hut", "--data", data).stdout
    assert_whole(data, before)
    assert (data / "feedback.key").read_bytes() == key
    generation = current(data)
    assert generation.report["base_iri"] == "https://example.org/words/"
    for table in ("candidates", "sense_links", "table_links"):
        rows = generation.shelved("en").guesses(table).collect()
        assert len(rows) == generation.report["counts"][table] > 0
        assert rows["table" if table == "table_links" else "target"].null_count() == 0


def test_it_can_be_refreshed_and_built_again(data):
    for job in (lambda: refresh(data), lambda: build(SAMPLE, data)):
        generation = job()
        assert generation.base_iri == "https://example.org/words/"
        assert set(Store.read_only(str(generation.store_path))) == triples_in(generation.dumps)
        with Publication(data) as publication:
            assert publication.word("sofa").entries[0].senses[0].gloss == "A long seat."


@pytest.mark.parametrize("step", ["write_index", "history.migrate", "publish"])
def test_a_migration_that_is_cut_short_is_run_again(data, monkeypatch, step):
    def die(*arguments):
        raise KeyboardInterrupt

    before = triples_in(data / "current/dumps")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(f"lexweave.pipeline.migration.{step}", die)
        current(data)
    assert format_version(data / "current") == 1
    assert_whole(data, before)


def test_a_backup_of_the_three_files_is_enough(data):
    (data / "current").unlink()
    (data / "generations").move(data.parent / "lost")
    build(SAMPLE, data)
    assert Feedback(data).of("en").rejected() == {("sofa", "noun", "divan")}
    assert "A shed" in run_lexweave("show", "hut", "--data", data).stdout


@pytest.mark.parametrize("name", ["dumps/lexicon.ttl.gz", "store/CURRENT", "report.json"])
def test_a_damaged_one_is_built_again_under_its_base_iri(data, name):
    (data / "current" / name).write_bytes(b"junk")
    with pytest.raises(PublicationError, match="restore it"):
        build(SAMPLE, data)
    assert build(SAMPLE, data, replace=True).base_iri == "https://example.org/words/"
    assert Feedback(data).of("en").rejected() == {("sofa", "noun", "divan")}
