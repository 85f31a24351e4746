"""The query page. Its queries run where those of /sparql do, within the same limits."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from pyoxigraph import QueryResultsFormat, RdfFormat, parse, parse_query_results
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from lexweave.errors import InputError
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.queries import named_queries
from lexweave.lookup.results import Term, tabulate
from lexweave.web.pages.rendering import html, render
from lexweave.web.sparql.evaluation import SPREADSHEET, Job, RefusedError
from lexweave.web.sparql.pool import Answer
from lexweave.web.sparql.protocol import Parameters, only_value, read_parameters
from lexweave.web.sparql.scheduler import Scheduler

MAX_ROWS = 500
MAX_CELLS = 10_000

_FIRST_EXAMPLE = "candidates"
_GRAPH, _SOLUTIONS = RdfFormat.N_TRIPLES, QueryResultsFormat.JSON
# The label, `format` and file name ending of each download.
_SOLUTION_DOWNLOADS = ("CSV", SPREADSHEET, "csv"), ("JSON", "json", "json"), ("XML", "xml", "xml")
_GRAPH_DOWNLOADS = ("Turtle", "ttl", "ttl"), ("JSON-LD", "jsonld", "jsonld"), ("N-Triples", "nt", "nt")


@dataclass(frozen=True)
class Table:
    """The first rows of a result, and the ways to download all of it."""

    columns: list[str]
    rows: list[list[Term | None]]
    complete: bool
    downloads: tuple[tuple[str, str, str], ...]


class QueryPage:
    """Shows the example `name`, with its parameters filled in, or runs `query`."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._examples = named_queries()

    async def respond(self, request: Request) -> Response:
        """Answer a request. An error keeps the query on the page, and has the status that /sparql would give."""
        dictionary: Dictionary = request.app.state.live.dictionary
        name, query, table, error, status = "", "", None, "", 200
        try:
            parameters = await read_parameters(request)
            if "query" in parameters:
                query = only_value(parameters, "query")
                table = await self._run(request, query)
            else:
                name = parameters.get("name", [_FIRST_EXAMPLE])[0]
                query = self._example(dictionary, name, parameters)
        except InputError as refusal:
            error, status = str(refusal), refusal.status if isinstance(refusal, RefusedError) else 400
        context = {"examples": self._examples, "name": name, "query": query, "table": table, "error": error}
        page = await run_in_threadpool(render, "query", dictionary, **context)
        return html(page, status, {"Retry-After": "5"} if status == 503 else None)

    def _example(self, dictionary: Dictionary, name: str, parameters: Parameters) -> str:
        if name not in self._examples:
            raise RefusedError(404, "No example has that name. Choose one from the list.")
        example = self._examples[name]
        arguments = {key: only_value(parameters, key) for key in example.parameters if key in parameters}
        return example.bind(dictionary, arguments)

    async def _run(self, request: Request, query: str) -> Table:
        job = Job(query, accept=f"{_SOLUTIONS.media_type}, {_GRAPH.media_type}")
        return await run_in_threadpool(_table, await self._scheduler.answer(job, request))


def _table(answer: Answer) -> Table:
    with io.BytesIO(answer.body) if isinstance(answer.body, bytes) else answer.body as body:
        if answer.status != 200:
            raise RefusedError(answer.status, body.read().decode().strip())
        rows: Iterator[Iterable[Term | None]]
        if is_graph := answer.media_type == _GRAPH.media_type:
            columns, rows = ["subject", "predicate", "object"], (quad.triple for quad in parse(body, _GRAPH))
        else:
            columns, rows = tabulate(parse_query_results(body, _SOLUTIONS))
        limit = min(MAX_ROWS, MAX_CELLS // max(len(columns), 1))
        first = [list(row) for row in islice(rows, limit + 1)]
    return Table(columns, first[:limit], len(first) <= limit, _GRAPH_DOWNLOADS if is_graph else _SOLUTION_DOWNLOADS)
