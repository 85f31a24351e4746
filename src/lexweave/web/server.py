"""Running the application on a port."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from lexweave.errors import InputError

_BACKLOG = 2048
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
        announce(f"http://{f'[{host}]' if family == socket.AF_INET6 else host}:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """A request that is cut short because the server stops deserves no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))
