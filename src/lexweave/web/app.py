"""The ASGI application that publishes one output folder."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lexweave.errors import PublicationError
from lexweave.web import dumps, linked_data, pages
from lexweave.web.api.calls import Api
from lexweave.web.live import Live
from lexweave.web.options import ServerOptions
from lexweave.web.pages.cache import PageCache
from lexweave.web.sparql.endpoint import Endpoint
from lexweave.web.sparql.scheduler import Scheduler

_log = logging.getLogger(__name__)


def create_app(data: Path, options: ServerOptions | None = None) -> Starlette:
    """Make the application. Handlers find the `Live` in `app.state.live`."""
    options = options or ServerOptions()
    live = Live(data)
    scheduler = Scheduler(live, options.limits)
    api = Api(live, options.api)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with scheduler.lifespan(), api.lifespan():
            yield

    routes = [
        *Endpoint(live, scheduler).routes(),
        *dumps.routes(),
        *api.routes(),
        *pages.routes(scheduler),
        *linked_data.routes(),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(_UnderBasePath, live)], lifespan=lifespan)
    for failure in (PublicationError, OSError):
        app.add_exception_handler(failure, _unavailable)
    app.state.live = live
    app.state.store_settings = api.store_settings
    app.state.word_pages = PageCache()
    return app


async def _unavailable(request: Request, error: Exception) -> Response:
    """What is wrong with the server's own files is for its log, not for the client."""
    _log.error("A request failed: %s", error)
    return PlainTextResponse("The server cannot do this just now. Its log says why.\n", 503, {"Retry-After": "60"})


class _UnderBasePath:
    """Mounts the application at the path of the base IRI, whether or not a proxy has taken that path off."""

    def __init__(self, app: ASGIApp, live: Live) -> None:
        self._app = app
        self._live = live

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            root = unquote(urlsplit(self._live.dictionary.generation.base_iri).path).rstrip("/")
            if not f"{scope['path']}/".startswith(f"{root}/"):
                scope["path"] = root + scope["path"]
                scope["raw_path"] = quote(root).encode() + scope["raw_path"]
            scope["root_path"] = root
        await self._app(scope, receive, send)
