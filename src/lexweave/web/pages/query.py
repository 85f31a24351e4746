"""The query page. Its queries run where those of /sparql do, within the same limits."""

import io
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from urllib.parse import quote_plus

from pyoxigraph import QueryResultsFormat, RdfFormat, parse, parse_query_results
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from lexweave.errors import InputError
from lexweave.lookup.dictionary import Dictionary, UnknownWordError
from lexweave.lookup.queries import LEXICON, NamedQuery, named_queries
from lexweave.lookup.results import Term, tabulate
from lexweave.lookup.sparql import PREDECLARED
from lexweave.web.pages.addresses import Addresses
from lexweave.web.pages.rendering import html, render
from lexweave.web.sparql.evaluation import SPREADSHEET, Job, RefusedError
from lexweave.web.sparql.pool import Answer
from lexweave.web.sparql.protocol import MAX_BODY, Parameters, only_value, read_parameters
from lexweave.web.sparql.scheduler import Scheduler

MAX_ROWS = 500
MAX_CELLS = 10_000
LONGEST_ADDRESS = 4000  # proxies commonly refuse a request line of 8 kB

_FIRST_EXAMPLE = "candidates"
_GRAPH, _SOLUTIONS = RdfFormat.N_TRIPLES, QueryResultsFormat.JSON
_PLACE = re.compile(r"\bat (\d+):(\d+)")
# The label, `format` and file name ending of each download.
_SOLUTION_DOWNLOADS = ("Spreadsheet (CSV)", SPREADSHEET, "csv"), ("JSON", "json", "json"), ("XML", "xml", "xml")
_GRAPH_DOWNLOADS = ("Turtle", "ttl", "ttl"), ("JSON-LD", "jsonld", "jsonld"), ("N-Triples", "nt", "nt")


@dataclass(frozen=True)
class Table:
    """The first rows of a result, and the ways to download all of it."""

    columns: list[str]
    rows: list[list[Term | None]]
    complete: bool
    downloads: tuple[tuple[str, str, str], ...]


@dataclass(frozen=True)
class Fault:
    """The place of a syntax error, and its line cut in three around what stands there."""

    line: int
    column: int
    before: str
    marked: str
    after: str


@dataclass
class Workbench:
    """What the page shows."""

    named: NamedQuery | None = None
    arguments: dict[str, str] = field(default_factory=dict)
    query: str = ""
    table: Table | None = None
    error: str = ""
    note: str = ""

    @property
    def is_long(self) -> bool:
        """Whether the query is too long for an address as it stands."""
        return len(quote_plus(self.query)) > LONGEST_ADDRESS

    @property
    def fault(self) -> Fault | None:
        """Where the error is, if it says."""
        if not (place := _PLACE.search(self.error)):
            return None
        line, column = map(int, place.groups())
        text = "".join(self.query.split("\n")[line - 1 : line]).rstrip()
        marked = re.match(r"\s*\S{0,40}", text[column - 1 :])[0]  # type: ignore[index]
        return Fault(line, column, text[: column - 1][-80:], marked, text[column - 1 + len(marked) :][:80])

    def address(self, at: Addresses) -> str:
        """Give the address that shows the same."""
        if self.named:
            return at.path(
                "/query", name=self.named.name, **self.arguments, **({} if self.named.is_look_up else {"run": ""})
            )
        packed = urlsafe_b64encode(zlib.compress(self.query.encode(), 9)).decode() if self.is_long else ""
        return at.path("/query", packed=packed) if packed else at.path("/query", query=self.query)


class QueryPage:
    """Runs `query`, or the named query `name` with its parameters. A slow named query waits for `run`."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._examples = named_queries()

    async def respond(self, request: Request) -> Response:
        """Answer a request. An error keeps the query on the page, and has the status that /sparql would give."""
        dictionary: Dictionary = request.app.state.live.dictionary
        bench, status = Workbench(), 200
        try:
            parameters = await read_parameters(request)
            if "query" in parameters:
                bench.query = only_value(parameters, "query")
            elif "packed" in parameters:
                bench.query = _unpacked(only_value(parameters, "packed"))
            else:
                await run_in_threadpool(self._fill, bench, dictionary, parameters)
            if not bench.query.strip():
                raise InputError("The query is blank: write one, or choose one from the list.")
            if not bench.named or bench.named.is_look_up or "run" in parameters:
                job = Job(bench.query, accept=f"{_SOLUTIONS.media_type}, {_GRAPH.media_type}")
                bench.table = await run_in_threadpool(_table, await self._scheduler.answer(job, request))
        except InputError as refusal:
            bench.error, status = str(refusal), refusal.status if isinstance(refusal, RefusedError) else 400
        context = {"examples": self._examples, "bench": bench, "prefixes": PREDECLARED, "longest": LONGEST_ADDRESS}
        page = await run_in_threadpool(render, "query", dictionary, **context)
        return html(page, status, {"Retry-After": "5"} if status == 503 else None)

    def _fill(self, bench: Workbench, dictionary: Dictionary, parameters: Parameters) -> None:
        bench.named = named = self._examples.get(parameters.get("name", [_FIRST_EXAMPLE])[0])
        if named is None:
            raise RefusedError(404, "No example has that name. Choose one from the list.")
        bench.query = named.text
        bench.arguments = {
            key: only_value(parameters, key) for key in (*named.parameters, LEXICON) if key in parameters
        }
        for key in (LEXICON, "language" if "language" in named.variables else LEXICON):
            if not bench.arguments.get(key, "").strip():  # these may be left blank, for all
                bench.arguments.pop(key, None)
        bench.arguments = named.completed(dictionary, bench.arguments)
        bench.query = named.bind(dictionary, bench.arguments)
        if "word" in named.variables:
            try:
                found = dictionary.find(bench.arguments["word"], dictionary.choose(bench.arguments.get(LEXICON)))
                bench.note = f"Looking up “{found}”." if found != bench.arguments["word"] else ""
            except UnknownWordError as unknown:
                bench.note = str(unknown)


def _unpacked(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        query = unpacker.decompress(urlsafe_b64decode(packed), MAX_BODY).decode()
    except ValueError, zlib.error:
        query = ""
    if not query or not unpacker.eof:
        raise InputError("This address does not hold a whole query. Copy all of it again.")
    return query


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
