"""Whichever file of a folder is lost, before the server starts or while it runs, nobody gets a traceback."""

import shutil
from contextlib import suppress

import pytest
from starlette.testclient import TestClient

from lexweave.errors import LexweaveError
from lexweave.feedback.folder import Feedback
from lexweave.web.app import create_app
from tests.feedback.test_files import DAMAGE, vote

PATHS = ["/", "/word/big", "/search?q=bi", "/eng/big", "/eng/gone", "/dumps/", "/.well-known/void", "/api/status"]
PATHS += ["/dumps/lexicon.ttl.gz", "/api/candidates?title=big"]


@pytest.fixture
def data(sample_data, tmp_path):
    data = shutil.copytree(sample_data, tmp_path / "data", symlinks=True)
    vote(Feedback(data))
    return data


def one_of_each_kind(data):
    files = (path for path in sorted(data.rglob("*")) if path.is_file() and "lexicons" not in path.parts)
    return {
        (path.parent, path.suffix if path.suffix in (".sst", ".gz") else path.name): path for path in files
    }.values()


@pytest.mark.parametrize("damage", ["missing", "empty", "halved", "junk"])
def test_the_server_refuses_to_start_or_answers_every_request(data, damage, caplog):
    for file in one_of_each_kind(data):
        whole = file.read_bytes()
        DAMAGE[damage](file)
        with suppress(LexweaveError):
            app = create_app(data)
            for path in PATHS:
                try:
                    TestClient(app).get(path)
                except Exception as error:
                    pytest.fail(f"{path} with {file.name} {damage}: {error!r}")
        file.write_bytes(whole)
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("name", ["feedback.sqlite", "feedback.key"])
def test_feedback_that_is_lost_stops_a_start_and_shows_no_rejected_word(data, name):
    client = TestClient(create_app(data))
    (data / name).write_bytes(b"")
    assert [client.get(path).status_code for path in ("/word/big", "/api/candidates?title=big")] == [503, 503]
    with pytest.raises(LexweaveError, match="feedback reset"):
        create_app(data)
