"""The routes that run queries: /sparql, and /queries/ for the named ones."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import IO
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from lexweave.errors import InputError
from lexweave.lookup.queries import named_queries
from lexweave.lookup.results import GRAPH_TYPES, SOLUTION_TYPES
from lexweave.web.cors import ANY_ORIGIN
from lexweave.web.live import Live
from lexweave.web.negotiation import negotiate
from lexweave.web.sparql.description import DESCRIPTION
from lexweave.web.sparql.evaluation import OVERLOADED, SPREADSHEET, Job, RefusedError
from lexweave.web.sparql.pool import CHUNK, Answer
from lexweave.web.sparql.protocol import job_for, only_value, parse_parameters, read_parameters
from lexweave.web.sparql.scheduler import Scheduler

_RETRY_SECONDS = 5
#: Large answers that may be on their way at once, and how long a client may leave one unread.
_MAX_DELIVERIES = 32
_STALLED_SECONDS = 60
_FORMATS = sorted({*SOLUTION_TYPES.values(), *GRAPH_TYPES.values(), SPREADSHEET})
# A query can put any text in its answer, so a browser must never take one for a page of this site.
_HEADERS = {"Vary": "Accept", "X-Content-Type-Options": "nosniff"}

type _Handler = Callable[[Request], Awaitable[Response]]


class Endpoint:
    """Turns requests into jobs for the scheduler, and its answers into responses."""

    def __init__(self, live: Live, scheduler: Scheduler) -> None:
        self._live = live
        self._scheduler = scheduler
        self._queries = named_queries()
        self._deliveries: set[Response] = set()

    def routes(self) -> list[Route]:
        """Give the routes, all open to any origin."""
        return [
            _route("/sparql", self._sparql, "GET", "POST"),
            _route("/sparql/", self._sparql, "GET", "POST"),
            _route("/queries/", self._catalogue, "GET"),
            _route("/queries/{name}", self._named, "GET"),
        ]

    async def _sparql(self, request: Request) -> Response:
        parameters = await read_parameters(request)
        if request.method == "POST" or parameters.keys() - {"format"}:
            return await self._respond(request, job_for(request, only_value(parameters, "query"), parameters))
        job = job_for(request, DESCRIPTION, parameters)
        if not job.format and negotiate(job.accept, [*GRAPH_TYPES, "text/html"]) == "text/html":
            return RedirectResponse(f"{quote(request.scope['root_path'])}/query", 303, _HEADERS)
        return await self._respond(request, job)

    async def _catalogue(self, request: Request) -> Response:
        fields = "name", "title", "description", "parameters", "text"
        return JSONResponse([{field: getattr(query, field) for field in fields} for query in self._queries.values()])

    async def _named(self, request: Request) -> Response:
        query = self._queries.get(request.path_params["name"])
        if query is None:
            raise RefusedError(404, f"No query has that name. There are: {', '.join(self._queries)}.")
        parameters = parse_parameters(request.scope["query_string"])
        arguments = {name: only_value(parameters, name) for name in parameters if name != "format"}
        job = job_for(request, await run_in_threadpool(query.bind, self._live.dictionary, arguments), parameters)
        if job.format and job.format not in _FORMATS:
            raise InputError(f"The format must be one of {', '.join(_FORMATS)}.")
        # A link that ends in format=csv is one that people click.
        return await self._respond(request, job._replace(format=SPREADSHEET) if job.format == "csv" else job)

    async def _respond(self, request: Request, job: Job) -> Response:
        answer = await self._scheduler.answer(job, request)
        headers = _HEADERS
        if job.format == SPREADSHEET and answer.status == 200:
            headers = headers | {"Content-Disposition": 'attachment; filename="results.csv"'}
        if isinstance(answer.body, bytes):
            return Response(answer.body, answer.status, headers, answer.media_type)
        if len(self._deliveries) >= _MAX_DELIVERIES:
            answer.body.close()
            raise RefusedError(503, OVERLOADED)
        return _Delivery(answer, answer.body, headers, self._deliveries)


class _Delivery(Response):
    """A large answer, sent from its temporary file at the client's pace."""

    def __init__(self, answer: Answer, file: IO[bytes], headers: dict[str, str], under_way: set[Response]) -> None:
        super().__init__(None, answer.status, headers | {"Content-Length": str(answer.size)}, answer.media_type)
        self._file = file
        self._under_way = under_way

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._under_way.add(self)
        try:
            await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
            while chunk := self._file.read(CHUNK):
                message = {"type": "http.response.body", "body": chunk, "more_body": True}
                await asyncio.wait_for(send(message), _STALLED_SECONDS)
            await send({"type": "http.response.body"})
        except TimeoutError:
            pass  # the server drops the connection, short of its Content-Length
        finally:
            self._under_way.remove(self)
            self._file.close()


def _route(path: str, handler: _Handler, *methods: str) -> Route:
    """Route every method to a handler, so that none falls through to the pages, and make its errors plain text."""
    allowed = {"Allow": ", ".join([*methods, "HEAD", "OPTIONS"])}

    async def respond(request: Request) -> Response:
        if request.method == "OPTIONS":
            return Response(None, 204, allowed)
        if request.method not in (*methods, "HEAD"):
            return PlainTextResponse("The data is read-only.\n", 405, allowed)
        try:
            return await handler(request)
        except ClientDisconnect:
            return Response(None, 400)
        except InputError as error:
            status = error.status if isinstance(error, RefusedError) else 400
            retry = {"Retry-After": str(_RETRY_SECONDS)} if status == 503 else {}
            return PlainTextResponse(f"{error}\n", status, _HEADERS | retry)

    every_method = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
    return Route(path, respond, methods=every_method, middleware=ANY_ORIGIN)
