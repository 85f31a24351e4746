"""Waiting for other processes, however slow the machine is."""

import os
import socket
from contextlib import contextmanager, suppress

import pytest

from tests.web import serving

PATIENCE = 180  # seconds; only a failing test waits this long


def eventually(check, ignoring=()):
    """Give the first true result of `check`, which may raise `ignoring` until then."""

    def attempt():
        with suppress(ignoring):
            return check()

    return serving.eventually(attempt)


def need(found, what):
    """Skip a test for want of a program, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


@contextmanager
def reserved_port():
    """Keep a loopback port ours while servers come and go on it. In between, connections to it are refused."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
