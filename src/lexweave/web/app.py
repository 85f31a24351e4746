"""The ASGI application that publishes one output folder."""

from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from lexweave.web.live import Live
from lexweave.web.options import ServerOptions


def create_app(data: Path, options: ServerOptions | None = None) -> Starlette:
    """Make the application. Handlers find the `Live` in `app.state.live`, and the options in `app.state.options`."""
    options = options or ServerOptions()
    live = Live(data)
    routes: list[BaseRoute] = []
    app = Starlette(routes=routes, middleware=[Middleware(_UnderBasePath, live)])
    app.state.live = live
    app.state.options = options
    return app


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
