"""The processes that run queries. The engine cannot be interrupted, so a query is stopped by ending its process.

One parent for each generation only ever forks, which spares a new worker the start of Python. It must have no threads,
so it never opens the store: each worker does. The server sends it a socket for each worker that it wants. When the
server goes, however it goes, the parent's own socket closes, and it kills its process group.
"""

import os
import pickle
import resource
import signal
import socket
import struct
import sys

import psutil
from pyoxigraph import Store

from lexweave.web.sparql.evaluation import MEGABYTE, evaluate

#: A worker's first words: its process id.
GREETING = struct.Struct("!I")
#: What precedes a body: status, media type and size.
HEADER = struct.Struct("!H64pQ")


def _fork_on_request(control: socket.socket, store_path: str, base_iri: str, memory_mb: int, result_mb: int) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        with socket.socket(fileno=descriptors[0]) as channel:
            if os.fork() == 0:
                try:
                    control.close()
                    channel.sendall(GREETING.pack(os.getpid()))
                    _answer_jobs(channel, store_path, base_iri, memory_mb, result_mb)
                finally:
                    os._exit(0)


def _answer_jobs(channel: socket.socket, store_path: str, base_iri: str, memory_mb: int, result_mb: int) -> None:
    def send(status: int, media_type: str, body: bytes) -> None:
        channel.sendall(HEADER.pack(status, media_type.encode(), len(body)) + body)

    with channel.makefile("rb") as jobs:
        try:
            store = Store.read_only(store_path)
        except (OSError, RuntimeError) as error:
            pickle.load(jobs)
            print(f"lexweave: {store_path} cannot be opened: {error}", file=sys.stderr, flush=True)
            send(503, "text/plain", b"The store cannot be opened just now. The server's log says why.\n")
            return
        _limit_memory(psutil.Process().memory_info().vms + memory_mb * MEGABYTE)
        while jobs.peek(1):
            job, cpu_seconds, niceness = pickle.load(jobs)
            os.nice(niceness)
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)  # when it runs out, the kernel ends this process
            answer = evaluate(store, base_iri, job, result_mb)
            signal.setitimer(signal.ITIMER_PROF, 0)
            send(*answer)


def _limit_memory(address_space: int) -> None:
    _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    if ceiling == resource.RLIM_INFINITY or address_space < ceiling:
        resource.setrlimit(resource.RLIMIT_AS, (address_space, ceiling))


if __name__ == "__main__":
    _store_path, _base_iri, _memory_mb, _result_mb = sys.argv[1:]
    try:
        _fork_on_request(socket.socket(fileno=0), _store_path, _base_iri, int(_memory_mb), int(_result_mb))
    except OSError as error:
        print(f"lexweave: the query workers stopped: {error}", file=sys.stderr, flush=True)
    finally:
        os.killpg(os.getpid(), signal.SIGKILL)
