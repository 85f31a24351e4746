import ipaddress
import itertools
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexweave.bundled import SAMPLE
from lexweave.errors import PublicationError
from lexweave.feedback.contributors import count_distinct, network_of
from lexweave.feedback.folder import Feedback
from lexweave.pipeline.build import build
from lexweave.settings import Settings
from tests.addon.server import Server
from tests.addon.waiting import eventually
from tests.support import run_lexweave

PAIR = ("big", "adjective", "great")


@pytest.fixture
def server(sample_data, tmp_path):
    with Server.on_copy(sample_data, tmp_path) as server:
        yield server.start()


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("wxyz")), max_size=8))
def test_contributors_are_the_largest_group_that_shares_no_installation_and_no_network(votes):
    groups = (group for size in range(5) for group in itertools.combinations(votes, size))
    distinct = (group for group in groups if all(len(set(column)) == len(group) for column in zip(*group, strict=True)))
    assert count_distinct(votes) == max(map(len, distinct))


def test_an_ipv6_subscriber_is_one_network():
    assert network_of("2001:db8::1") == network_of("2001:DB8:0:ffff::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("::ffff:192.0.2.2")


def test_three_distinct_contributors_reject_a_candidate_until_the_operator_undoes_a_vote(server):
    for installation, network in [(1, 1), (1, 1), (1, 4), (1, 5), (2, 2), (4, 2), (5, 2)]:
        tally = server.vote(*PAIR, installation, network).json()
    assert tally == {"contributors": 2, "rejected": False}
    assert "great" in server.suggested("big")
    assert server.vote(*PAIR, 3).json() == {"contributors": 3, "rejected": True}
    assert "great" not in server.suggested("big")
    server.refresh()
    assert "great" not in server.ranked("big")

    votes = json.loads(run_lexweave("feedback", "votes", "--data", server.data, "--json").stdout)
    assert [vote["rejected"] for vote in votes] == [True] * 7
    for wrong in [(), (votes[0]["id"], 999), ("--word", "sofa")]:
        assert run_lexweave("feedback", "undo", *wrong, "--data", server.data).returncode == 1
    undone = run_lexweave("feedback", "undo", "--contributor", votes[0]["installation"], "--data", server.data)
    assert undone.stdout.count("great") == 3
    assert len(server.votes()) == 4
    server.refresh()
    assert "great" in server.suggested("big")


def test_only_a_suggestion_can_be_voted_on_and_only_ones_own_vote_withdrawn(server):
    assert server.vote("big", "adjective", "sofa", 1).json()["error"]["code"] == "unknown_candidate"
    server.vote(*PAIR, 1)
    assert server.vote(*PAIR, 2, network=1, method="DELETE").json()["contributors"] == 1
    assert server.vote(*PAIR, 1, network=9, method="DELETE").json()["contributors"] == 0


def test_a_vote_on_a_candidate_that_a_rebuild_has_taken_away_is_kept(server):
    assert "great" in server.suggested("big")
    server.kill()
    build(SAMPLE, server.data, settings=Settings(min_confidence=1), jobs=1)
    assert "great" not in server.start().suggested("big")
    assert server.vote(*PAIR, 1).json() == {"contributors": 1, "rejected": False}


def test_the_threshold_changes_only_on_purpose(server):
    def threshold(*number):
        return run_lexweave("feedback", "threshold", *number, "--data", server.data).stdout

    busy = server.client.base_url.port
    assert run_lexweave("serve", "--data", server.data, "--port", busy, "--reject-threshold", "1").returncode == 1
    assert server.client.get("/api/status").json()["reject_threshold"] == 3
    assert threshold(5) == "5\n"
    server.kill()
    assert server.start().client.get("/api/status").json()["reject_threshold"] == 5


def test_a_locked_database_stalls_only_what_needs_it(server):
    server.vote(*PAIR, 1).raise_for_status()
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(server.data / "feedback.sqlite")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        waiting = threads.submit(server.suggested, "big")
        eventually(lambda: any(file.path.endswith("feedback.sqlite") for file in server.running.process.open_files()))
        assert server.running.sparql("ASK {}").json()["boolean"]
        assert server.client.get("/api/status").json()["reject_threshold"] == 3
        assert not waiting.done()
    assert "great" in waiting.result()


def test_votes_are_limited_for_each_network_and_each_installation(server):
    def refusal(votes):
        return next(answer for answer in votes if not answer.is_success)

    from_one_network = refusal(server.vote(*PAIR, number, network=1) for number in range(1000, 1200))
    from_one_installation = refusal(server.vote(*PAIR, 1, network=number) for number in range(2, 200))
    for answer in (from_one_network, from_one_installation):
        assert (answer.status_code, answer.json()["error"]["code"]) == (429, "rate_limited")
        assert int(answer.headers["Retry-After"]) > 0
    assert server.vote(*PAIR, 250).is_success


def test_no_address_or_installation_id_is_stored_or_printed(server, tmp_path):
    server.vote(*PAIR, 77).raise_for_status()
    listing = run_lexweave("feedback", "votes", "--data", server.data).stdout
    kept = (server.data / "feedback.sqlite").read_bytes() + listing.encode()
    assert "great" in listing
    assert not any(secret in kept for secret in (b"192.0.2", ipaddress.ip_address("192.0.2.77").packed, b"tion-77"))
    assert (server.data / "feedback.key").stat().st_mode & 0o077 == 0
    assert Feedback(tmp_path).contributor("installation-77", "192.0.2.77").network != server.votes()[0].network


def test_killing_the_server_during_votes_loses_none_that_it_acknowledged(server):
    acknowledged, killed = [], threading.Event()

    def vote(number):
        with suppress(httpx.TransportError, RuntimeError):  # the server is gone, or its client closed
            if not killed.is_set() and server.vote(*PAIR, number).is_success:
                acknowledged.append(number)

    with ThreadPoolExecutor(8) as voters:
        outcomes = voters.map(vote, range(1, 250))
        eventually(lambda: len(acknowledged) >= 20)
        killed.set()
        server.kill()
        list(outcomes)
    assert "great" not in server.start().suggested("big")
    feedback = Feedback(server.data)
    expected = {feedback.contributor(f"installation-{number}", f"192.0.2.{number}") for number in acknowledged}
    assert expected <= {(vote.installation, vote.network) for vote in server.votes()}


def test_reading_creates_nothing_and_a_threshold_holds_for_past_votes(tmp_path):
    feedback = Feedback(tmp_path)
    english = feedback.of("en")
    feedback.votes.set_threshold(3)
    assert (english.revisions(), english.rejected(), english.hidden("big")) == ([], set(), set())
    assert not any(tmp_path.iterdir())
    feedback.votes.cast("en", PAIR, feedback.contributor("one", "192.0.2.1"))
    assert feedback.of("en").rejected() == set()
    feedback.votes.set_threshold(1)
    assert Feedback(tmp_path).of("en").rejected() == {PAIR}


def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    path, feedback = tmp_path / "feedback.sqlite", Feedback(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    for content, message in [(path.read_bytes(), "format version 99"), (b"not a database" * 99, "damaged")]:
        path.write_bytes(content)
        with pytest.raises(PublicationError, match=message):
            feedback.of("en").rejected()
        with pytest.raises(PublicationError, match=message):
            feedback.votes.cast("en", PAIR, feedback.contributor("one", "192.0.2.1"))
        assert path.read_bytes() == content
