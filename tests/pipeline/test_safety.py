"""Long builds: the same triples however they are run, and no harm however they end."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
from distributed import Client, LocalCluster

from lexweave import Publication, build
from lexweave.bundled import SAMPLE
from lexweave.errors import PublicationError
from lexweave.store.generations import current
from tests.support import noun, run_lexweave, turtle_in, write_dump


@pytest.fixture(scope="module")
def dump(shared):
    return shared / "data/real/enwiktionary-old.xml.bz2"


@pytest.fixture(scope="module")
def expected(dump, tmp_path_factory):
    return turtle_in(build(dump, tmp_path_factory.mktemp("local"), jobs=1).dumps)


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def building(dump, out, *options):
    """Start a build, and hand it over once it has finished extracting."""
    command = [sys.executable, "-m", "lexweave", "build", dump, "--out", out, "--jobs", "2", *options]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            wait_until((out / ".lexweave-work/extract.stage").exists)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def workers_of(process):
    with suppress(psutil.Error):
        return [child for child in process.children() if "LokyProcess" in " ".join(child.cmdline())]
    return []


def page_in(data):
    with Publication(data) as publication:
        return publication.word("page").word


ENDINGS = {
    "ctrl-c": lambda process, _: os.killpg(process.pid, signal.SIGINT),
    "kill": lambda process, _: process.kill(),
    "dead worker": lambda _, workers: [worker.kill() for worker in workers],
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_interrupted_build_leaves_the_live_generation_and_is_resumed(dump, expected, tmp_path, ending):
    live = build(SAMPLE, tmp_path)
    with building(dump, tmp_path) as process:
        workers = wait_until(lambda: workers_of(process))
        family = process.children(recursive=True)
        ENDINGS[ending](process, workers)
        errors = process.communicate(timeout=120)[1]
        wait_until(lambda: not any(map(is_alive, family)))
    assert process.returncode != 0
    assert ending == "kill" or "Traceback" not in errors
    assert current(tmp_path).path == live.path
    assert page_in(tmp_path) == "page"

    resumed = build(dump, tmp_path, jobs=2)
    assert resumed.report["stages"]["extract"]["reused"]
    assert turtle_in(resumed.dumps) == expected
    assert sorted(path.name for path in tmp_path.iterdir()) == ["current", "generations", "history.sqlite"]


@pytest.mark.parametrize("limit", [50_000, 2_000_000])
def test_a_full_disk_is_reported_in_one_line(dump, tmp_path, limit):
    live = build(SAMPLE, tmp_path)
    result = run_lexweave(
        "build", dump, "--out", tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    )
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "too large" in result.stderr.splitlines()[-1]
    assert current(tmp_path).path == live.path


def test_a_second_build_into_the_same_folder_is_refused(dump, expected, tmp_path):
    with building(dump, tmp_path) as process:
        with pytest.raises(PublicationError, match="Another build"):
            build(SAMPLE, tmp_path)
        process.communicate(timeout=600)
    assert turtle_in(current(tmp_path).dumps) == expected


def test_a_cluster_that_loses_a_worker_gives_the_same_triples(dump, expected, tmp_path):
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        pids = client.run(os.getpid)
        with building(dump, tmp_path, "--scheduler", cluster.scheduler_address) as process:
            busy = wait_until(lambda: [address for address, tasks in client.processing().items() if tasks])
            os.kill(pids[busy[0]], signal.SIGKILL)
            errors = process.communicate(timeout=600)[1]
    assert process.returncode == 0, errors
    assert turtle_in(current(tmp_path).dumps) == expected


def test_old_generations_are_pruned_unless_leased(tmp_path):
    dump = write_dump(tmp_path / "d.xml", {"hut": noun("# A shed.")})
    with build(dump, tmp_path).lease() as served:
        unserved, newest = build(dump, tmp_path), build(dump, tmp_path)
        assert {path.name for path in (tmp_path / "generations").iterdir()} == {served.path.name, newest.path.name}
        assert not unserved.path.exists()
    build(dump, tmp_path)
    assert not served.path.exists()


def test_a_generation_of_a_later_format_is_refused_by_name(tmp_path):
    report = build(write_dump(tmp_path / "d.xml", {"hut": noun("# A shed.")}), tmp_path).path / "report.json"
    report.write_text(report.read_text().replace('"format_version": 2', '"format_version": 99'))
    with pytest.raises(PublicationError, match="format version 99"):
        current(tmp_path)
