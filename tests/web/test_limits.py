import asyncio
import http.client
import select
import time
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlencode

import psutil
import pytest

from lexweave.web.sparql.evaluation import RefusedError
from lexweave.web.sparql.turns import Turns
from tests.support import run_lexweave
from tests.web.serving import eventually, is_alive, serving

ENDLESS = "SELECT (COUNT(*) AS ?count) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
LOOK_UP = 'ASK { ?entry rdfs:label "sofa"@en }'


def start(server, query):
    """Send a query and leave its answer unread."""
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"))
    connection.request("GET", f"/sparql?{urlencode({'query': query})}")
    return closing(connection)


def long_runners(server):
    with suppress(psutil.NoSuchProcess):
        return [child for child in server.descendants() if child.nice() >= min(server.process.nice() + 10, 19)]
    return []


@pytest.fixture(scope="module")
def server(sample_data):
    with serving(sample_data, "--timeout", "600", "--max-memory", "60", "--max-result", "2", "--queue", "32") as server:
        yield server


def test_a_query_past_the_time_limit_is_killed(sample_data):
    with serving(sample_data, "--timeout", "1.5") as server:
        response = server.sparql(ENDLESS)
        assert (response.status_code, "time limit of 1.5 s" in response.text) == (504, True)
        eventually(lambda: not long_runners(server))


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("SELECT * { ?a ?b ?c . ?d ?e ?f } ORDER BY ?c", "memory limit of 60 MB"),
        ("SELECT * { ?a ?b ?c . ?d ?e ?f }", "size limit of 2 MB"),
        ("CONSTRUCT { [] ?b ?f } { ?a ?b ?c . ?d ?e ?f }", "size limit of 2 MB"),
        ("ASK { FILTER(" + "1+" * 200_000 + "1) }", "chain of operators"),
    ],
    ids=["memory", "rows", "triples", "stack"],
)
def test_a_query_past_another_limit_gets_an_error_and_harms_no_other(server, query, words):
    response = server.sparql(query)
    assert response.status_code == 422
    assert words in response.text
    assert server.sparql(LOOK_UP).json()["boolean"]
    eventually(lambda: not long_runners(server))


def test_a_query_is_killed_when_its_client_hangs_up(server):
    with start(server, ENDLESS):
        (runner,) = eventually(lambda: long_runners(server))
    eventually(lambda: not is_alive(runner))


def test_look_ups_pass_a_flood_from_the_same_address_and_the_excess_is_turned_away(server):
    with ExitStack() as stack:
        flood = [stack.enter_context(start(server, ENDLESS.replace("}", "{}" * size + "}"))) for size in range(1, 25)]
        assert all(server.sparql(LOOK_UP.replace("}", "{}" * size + "}")).json()["boolean"] for size in range(1, 6))

        answered, _, _ = select.select([connection.sock for connection in flood], [], [], 60)
        refusal = next(connection for connection in flood if connection.sock in answered).getresponse()
        assert (refusal.status, refusal.getheader("Retry-After")) == (503, "5")

        slow = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d a ontolex:LexicalSense . ?e a prov:Activity }"
        assert server.sparql(slow, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200
    eventually(lambda: not long_runners(server))


def test_the_server_outlives_its_workers(server):
    assert server.sparql(LOOK_UP).status_code == 200
    workers = server.descendants()
    for worker in workers:
        worker.kill()
    eventually(lambda: not any(map(is_alive, workers)))
    assert server.sparql(LOOK_UP).status_code == 200


def test_the_process_that_forks_has_no_threads(server):
    assert server.sparql(LOOK_UP).status_code == 200
    assert [parent.num_threads() for parent in server.process.children()] == [1]


def test_out_of_file_descriptors_the_server_waits_and_recovers(sample_data):
    with serving(sample_data) as server:
        assert server.sparql(LOOK_UP).status_code == 200
        limits = server.process.rlimit(psutil.RLIMIT_NOFILE)
        server.process.rlimit(psutil.RLIMIT_NOFILE, (3, limits[1]))
        with start(server, LOOK_UP) as waiting:
            before = sum(server.process.cpu_times()[:2])
            time.sleep(2)
            assert sum(server.process.cpu_times()[:2]) - before < 0.3  # processor time, which load does not change
            server.process.rlimit(psutil.RLIMIT_NOFILE, limits)
            assert waiting.getresponse().status == 200
        assert server.client.get("/api/status").status_code == 200


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_no_process_outlives_the_server(sample_data, ending):
    with serving(sample_data) as server, start(server, ENDLESS):
        eventually(lambda: long_runners(server))
        assert server.sparql(LOOK_UP).status_code == 200
        processes = server.descendants()
        getattr(server.process, ending)()
        eventually(lambda: not any(map(is_alive, processes)))


@pytest.mark.parametrize("limit", ["0", "-1", "nan"])
def test_a_limit_must_be_above_zero(sample_data, limit):
    result = run_lexweave("serve", "--data", sample_data, "--timeout", limit)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)


def test_the_quiet_client_goes_first_and_the_loud_ones_oldest_query_is_shed():
    turns, events = Turns(2, 2, 3), []

    async def ask(client, number):
        try:
            async with turns.turn(client):
                events.append(f"{client} {number}")
                await asyncio.sleep(0)
        except RefusedError:
            events.append(f"shed {number}")

    async def crowd():
        await asyncio.gather(*(ask("loud", number) for number in range(5)), ask("quiet", 5))

    asyncio.run(crowd())
    assert [event for event in events if "shed" not in event] == ["loud 0", "loud 1", "quiet 5", "loud 4", "loud 3"]
    assert "shed 2" in events


def test_a_slot_given_to_a_query_that_is_just_being_cancelled_is_not_lost():
    turns = Turns(1, 1, 3)

    async def wait():
        async with turns.turn("a"):
            pytest.fail("it was cancelled")

    async def race():
        async with turns.turn("a"):
            waiting = asyncio.create_task(wait())
            await asyncio.sleep(0)
            waiting.cancel()
        await asyncio.wait([waiting])

    asyncio.run(race())
    assert turns.has_room("a")
