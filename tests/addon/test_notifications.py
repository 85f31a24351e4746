"""The server believes only what its own wiki says about an edit."""

import json

import pytest

from lexweave.feedback.folder import Feedback
from lexweave.pipeline.build import build
from lexweave.store.generations import current
from tests.addon.server import recording
from tests.addon.waiting import eventually, reserved_port
from tests.support import run_lexweave, turtle_in

WITHOUT, WITH = "{{syn|en|large}}", "{{syn|en|large|great}}"


def code(response):
    return response.status_code, response.json()["error"]["code"]


def test_an_accepted_word_leaves_both_lists_at_once_and_counts_once(wiki, server):
    server.start()
    assert "huge" in server.suggested("big")
    assert "big" in server.suggested("huge")
    revision = wiki.edit("big", WITHOUT, "{{syn|en|large|huge}}")
    expected = {"added": [{"pos": "adjective", "word": "huge"}], "removed": [], "pending": 1}
    for _ in range(2):
        assert server.notify("big", revision).json() == {"title": "big", "revision": revision, **expected}
    assert "huge" not in server.suggested("big")
    assert "big" not in server.suggested("huge")


def test_nothing_in_a_notification_is_taken_on_trust(wiki, server):
    server.start()
    revision = wiki.edit("big", WITHOUT, WITH)
    category = wiki.newest("Category:en:Printing")["revid"]
    for title, claimed in [("big", revision + 1000), ("sofa", revision), ("Category:en:Printing", category)]:
        assert code(server.notify(title, claimed)) == (404, "unknown_revision")
    assert Feedback(server.data).of("en").revisions() == []

    with reserved_port() as port, recording(port) as elsewhere:
        other = f"http://127.0.0.1:{port}/api.php"
        assert server.notify("big", revision, text="forged", wiki=other, api=other).is_success
    assert elsewhere == []
    assert [each.text for each in Feedback(server.data).of("en").revisions()] == [wiki.newest("big")["content"]]


def test_a_reverted_edit_is_never_published(wiki, server):
    server.start()
    vandalised = wiki.edit("big", WITHOUT, "{{syn|en|large|rubbish}}")
    reverted = wiki.edit("big", "|rubbish", "")
    assert server.notify("big", vandalised).is_success
    server.refresh()
    assert server.stated("big") == [("1", "large")]
    assert server.revision("big").endswith(f"oldid={reverted}")


@pytest.mark.parametrize("published", [False, True], ids=["pending", "published"])
@pytest.mark.parametrize("fate", ["reverted", "deleted", "restored without it"])
def test_what_the_wiki_no_longer_shows_is_taken_back_by_the_next_refresh(wiki, server, fate, published):
    server.start("--refresh-after", "1" if published else "2")
    before = wiki.newest("big")
    server.notify("big", wiki.edit("big", WITHOUT, "{{syn|en|large|rubbish}}")).raise_for_status()
    if published:
        eventually(lambda: ("1", "rubbish") in server.stated("big"))
    if fate == "reverted":
        wiki.edit("big", "|rubbish", "")
    else:
        wiki.act("delete", title="big")
    if fate == "restored without it":  # so the page's newest revision has a lower id than the reported one
        wiki.restore_only("big", before["revid"])
    server.notify("sofa", wiki.edit("sofa", "{{syn|en|couch}}", "{{syn|en|couch|divan}}")).raise_for_status()
    eventually(lambda: ("1", "divan") in server.stated("sofa"))
    assert server.stated("big") == ([] if fate == "deleted" else [("1", "large")])
    assert not any(b"rubbish" in turtle for turtle in turtle_in(current(server.data).dumps))


def test_no_refresh_runs_until_the_wiki_answers_and_it_is_told_the_contact(wiki, server):
    server.start("--refresh-after", "0")
    server.notify("big", wiki.edit("big", WITHOUT, WITH)).raise_for_status()
    server.kill()
    with reserved_port() as port, recording(port) as requests:
        api = f"en=http://127.0.0.1:{port}/api.php"
        server.start("--refresh-after", "1", "--wiki-api", api, "--contact", "operator@example.org")
        assert "held back" in server.running.process.stderr.readline()
    assert "(operator@example.org)" in requests[0][0]["User-Agent"]
    assert server.stated("big") == [("1", "large")]


@pytest.mark.parametrize(
    ("status", "body"),
    [(302, b""), (429, b""), (200, b"<html>"), (200, b"[]"), (200, b'{"error": {"code": "maxlag"}}')],
)
def test_a_wiki_that_does_not_confirm_is_not_followed_elsewhere(wiki, server, status, body):
    revision = wiki.edit("big", WITHOUT, WITH)
    headers = {"Location": f"{wiki.api}?action=query", "Retry-After": "600"}
    with reserved_port() as port, recording(port, status, headers, body) as requests:
        answer = server.start("--wiki-api", f"http://127.0.0.1:{port}/api.php").notify("big", revision)
        too_soon = server.notify("big", revision)
    assert code(answer) == code(too_soon) == (502, "wiki_unavailable")
    assert 400 < int(too_soon.headers["Retry-After"]) <= 600
    assert [headers["User-Agent"].partition("/")[0] for headers, _ in requests] == ["Lexweave"]
    assert Feedback(server.data).of("en").revisions() == []


def test_feedback_survives_a_rebuild_but_an_edit_older_than_the_dump_does_not_return(wiki, server, tmp_path):
    server.start("--reject-threshold", "1")
    server.notify("big", wiki.edit("big", WITHOUT, WITH)).raise_for_status()
    wiki.edit("big", WITH, WITHOUT)  # a revert that nobody reports
    newer_dump = wiki.dump(tmp_path / "newer.xml")
    server.notify("sofa", wiki.edit("sofa", "{{syn|en|couch}}", "{{syn|en|couch|divan}}")).raise_for_status()
    assert server.vote("big", "adjective", "huge", 1).json()["rejected"]

    build(newer_dump, server.data, jobs=1)
    assert server.stated("big") == [("1", "large")]
    assert "great" in server.suggested("big")
    assert "huge" not in server.ranked("big")
    assert server.stated("sofa") == [("1", "couch"), ("1", "divan")]


def test_the_operator_sees_links_that_are_added_and_removed_repeatedly(wiki, server):
    server.start()
    revisions = [wiki.edit("big", *change) for change in [(WITHOUT, WITH), (WITH, WITHOUT), (WITHOUT, WITH)]]
    server.notify("sofa", wiki.edit("sofa", "{{syn|en|couch}}", "{{syn|en|divan}}")).raise_for_status()
    for revision in reversed(revisions):
        server.notify("big", revision).raise_for_status()
    listing = run_lexweave("feedback", "disputes", "--data", server.data, "--json")
    link = {"lexicon": "en", "word": "big", "pos": "adjective", "synonym": "great"}
    assert json.loads(listing.stdout) == [
        {**link, "added": 2, "removed": 1, "last_change": "added", "revisions": revisions}
    ]


def test_a_server_killed_during_its_refresh_publishes_the_edits_when_it_is_back(wiki, server):
    server.start("--refresh-after", "2")
    first = current(server.data).path
    assert server.notify("big", wiki.edit("big", WITHOUT, WITH)).json()["pending"] == 1
    server.notify("sofa", wiki.edit("sofa", "{{syn|en|couch}}", "{{syn|en|couch|divan}}")).raise_for_status()
    eventually(lambda: any(server.data.glob(".*/revised")) or current(server.data).path != first)
    server.kill()

    server.start("--refresh-after", "2")
    assert "great" not in server.suggested("big")
    eventually(lambda: ("1", "great") in server.stated("big"))
    assert ("1", "divan") in server.stated("sofa")
