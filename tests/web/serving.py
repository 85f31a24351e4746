"""A real `lexweave serve` process on a free loopback port."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import psutil


@dataclass
class Server:
    url: str  # with no closing slash
    process: psutil.Process
    client: httpx.Client

    def sparql(self, query, accept="*/*", headers=None, **parameters):
        headers = {"Accept": accept, "Content-Type": "application/sparql-query", **(headers or {})}
        return self.client.post("/sparql", content=query, params=parameters, headers=headers)

    def descendants(self):
        return [child for child in self.process.children(recursive=True) if is_alive(child)]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def eventually(condition):
    """Wait for something that happens in another process, and give what `condition` gave."""
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@contextmanager
def serving(data, *options, port=0):
    command = [sys.executable, "-m", "lexweave", "serve", "--data", data, "--port", port, *options]
    with psutil.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as process:
        try:
            announcement = process.stderr.readline()
            address = re.search(r"http://[\d.:]+", announcement)
            assert address, announcement + process.stderr.read()
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client:
                yield Server(address[0], process, client)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        log = process.stderr.read()
    assert "Traceback" not in log, log
