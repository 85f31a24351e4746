"""The files that hold feedback: lost, damaged, or written by an earlier version."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lexweave.errors import InputError, PublicationError
from lexweave.feedback import database
from lexweave.feedback.edits import PageState
from lexweave.feedback.folder import Feedback
from lexweave.wiktionary.dump import Revision

PAIR = ("big", "adjective", "great")
DAMAGE = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "halved": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "a byte short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "junk": lambda path: path.write_bytes(b"j" * path.stat().st_size),
}


def vote(feedback, lexicon="en", voters=3):
    for number in range(voters):
        feedback.votes.cast(lexicon, PAIR, feedback.contributor(f"installation-{number}", f"192.0.2.{number}"))


def state(number, *synonyms, lexicon="en"):
    revision = Revision("big", 0, number, "2026-01-01T00:00:00Z", f"text {number}")
    return PageState(revision, {(lexicon, "big", "adjective", synonym) for synonym in synonyms})


@pytest.fixture
def format_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "feedback.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    (tmp_path / "feedback.key").write_bytes(bytes(range(32)))
    return tmp_path


def test_votes_belong_to_a_lexicon_and_pages_to_its_edition(tmp_path):
    feedback, edit = Feedback(tmp_path), state(7, "grande", lexicon="en:it")
    assert feedback.lexicons() == set()
    vote(feedback, "fr")
    feedback.edits.record("en", set(), edit, edit)
    names = ("en", "en:it", "fr")
    assert feedback.lexicons() == set(names)
    assert [feedback.of(name).rejected() for name in names] == [set(), set(), {PAIR}]
    assert [feedback.of(name).revisions() for name in names] == [[edit.revision], [edit.revision], []]
    assert [feedback.of(name).hidden("grande") for name in names] == [set(), {("adjective", "big")}, set()]
    assert feedback.of("en:it").hidden("big", settled=[7]) == set()


def test_a_word_that_an_editor_removed_is_not_suggested_until_someone_puts_it_back(tmp_path):
    feedback = Feedback(tmp_path)
    feedback.edits.record("en", state(1, "great").synonyms, state(2), state(2))
    assert feedback.of("en").hidden("big", settled=[2]) == {("adjective", "great")}
    assert feedback.of("en").rejected() == {PAIR}
    feedback.edits.correct("en", "big", 2, state(3, "great"))
    assert feedback.of("en").rejected() == set()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["feedback.sqlite", "feedback.key"])
def test_a_lost_file_is_an_error_until_the_operator_starts_afresh(tmp_path, name, damage):
    feedback = Feedback(tmp_path)
    vote(feedback)
    with pytest.raises(InputError, match="is whole"):
        feedback.reset()
    DAMAGE[damage](tmp_path / name)
    left = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for use in (feedback.check, feedback.lexicons, feedback.of("en").rejected, lambda: vote(feedback)):
        with pytest.raises(PublicationError, match=f"{name} is .* `lexweave feedback reset"):
            use()
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == left
    assert all(path.read_bytes() == left[path.with_suffix("")] for path in feedback.reset())
    assert len(feedback.votes.find()) == (3 if name == "feedback.key" else 0)
    vote(feedback)
    assert feedback.of("en").rejected() == {PAIR}


def test_losing_both_files_is_noticed(tmp_path):
    vote(Feedback(tmp_path))
    for path in tmp_path.glob("feedback.*"):
        path.unlink()
    with pytest.raises(PublicationError, match="missing"):
        Feedback(tmp_path).check()


def test_a_file_of_format_1_is_migrated_whole_and_so_is_its_backup(format_1):
    feedback, path = Feedback(format_1), format_1 / "feedback.sqlite"
    backup = shutil.copy(path, format_1 / "backup")
    feedback.migrate("en:it")
    feedback.migrate("fr")
    for _ in range(2):
        assert feedback.of("en:it").rejected() == {PAIR}
        assert feedback.of("en:it").hidden("big") == {("adjective", "great"), ("adjective", "huge")}
        assert [(page.title, page.id) for page in feedback.of("en:it").revisions()] == [("big", 7)]
        assert (feedback.votes.threshold(), feedback.edits.pending("en", []), feedback.edits.pending("en", [7])) == (
            1,
            1,
            0,
        )
        vote(feedback, "en:it", voters=2)  # the first has voted before, and the vote 2 was undone
        assert [(each.id, each.contributors) for each in feedback.votes.find()] == [(1, 2), (4, 2)]
        shutil.copy(backup, path)


def test_an_interrupted_migration_changes_nothing(format_1, monkeypatch):
    before = (format_1 / "feedback.sqlite").read_bytes()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(database, "_digest", lambda _: 1 / 0)  # the last step
        Feedback(format_1).migrate("en")
    assert (format_1 / "feedback.sqlite").read_bytes() == before
    Feedback(format_1).migrate("en")
    assert Feedback(format_1).of("en").rejected() == {PAIR}


def test_a_key_that_was_lost_before_the_migration_is_noticed(format_1):
    (format_1 / "feedback.key").unlink()
    Feedback(format_1).migrate("en")
    with pytest.raises(PublicationError, match=r"feedback\.key is missing"):
        Feedback(format_1).check()
