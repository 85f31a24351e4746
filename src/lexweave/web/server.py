"""Running the application on a port."""

import asyncio
import gc
import logging
import resource
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from lexweave.errors import InputError

_BACKLOG = 2048
_MOST_FILES = 10_240  # macOS allows no more
_PAUSE_SECONDS = 0.1
_SHUTDOWN_SECONDS = 2
#: Longer than the idle time of a proxy's or client's pooled connections, so none is closed just as it is reused.
_KEEP_ALIVE_SECONDS = 75


def run(app: Starlette, host: str, port: int, trusted_proxies: list[str], announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the address as soon as it takes connections; port 0 picks a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port} ({error}): choose another --port or --host.") from None
    config = uvicorn.Config(
        app,
        lifespan="on",
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=trusted_proxies,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
    with listener, suppress(KeyboardInterrupt):
        app.state.store_settings()
        gc.freeze()  # or requests would pay for searching the modules for cycles
        announce(f"http://{f'[{host}]' if family == socket.AF_INET6 else host}:{listener.getsockname()[1]}/")
        _Server(config, listener).run(sockets=[])


def allow_more_files() -> None:
    """Raise the limit on open files, which each connection and each file of the store counts against."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _Server(uvicorn.Server):
    """Accepts connections itself. Out of file descriptors, the event loops' own ways drop them, or spin."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self._listener = listener

    async def main_loop(self) -> None:
        accepting = asyncio.create_task(self._accept())
        try:
            await super().main_loop()
        finally:
            accepting.cancel()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        state = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        self._listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(self._listener)
            except OSError:
                await asyncio.sleep(_PAUSE_SECONDS)  # it waits in the backlog
                continue
            with suppress(OSError):  # the client has gone
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                await loop.connect_accepted_socket(lambda: self.config.http_protocol_class(**state), connection)


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """A request that is cut short because the server stops deserves no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
