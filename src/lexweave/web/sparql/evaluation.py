"""Answering one query, inside a worker process."""

import io
from typing import TYPE_CHECKING, NamedTuple

from pyoxigraph import QueryTriples, Store

from lexweave.errors import InputError
from lexweave.lookup.query_limits import QueryTooLongError
from lexweave.lookup.results import (
    GRAPH_TYPES,
    SOLUTION_TYPES,
    write_solutions,
    write_spreadsheet_csv,
    write_triples,
)
from lexweave.lookup.sparql import Results, run_query
from lexweave.web.negotiation import negotiate
from lexweave.web.sparql.guard import refuse_service

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MEGABYTE = 1 << 20
SPREADSHEET = "spreadsheet"
OVERLOADED = "The server is overloaded. Try again shortly."


class Job(NamedTuple):
    """A query as the protocol delivered it. `format` names a format to use whatever `accept` says."""

    query: str
    accept: str = ""
    format: str = ""
    default_graphs: tuple[str, ...] = ()
    named_graphs: tuple[str, ...] = ()


class RefusedError(InputError):
    """A request that gets an HTTP status other than 400."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class _BoundedBuffer(io.BytesIO):
    def __init__(self, megabytes: int) -> None:
        super().__init__()
        self._megabytes = megabytes

    def write(self, data: ReadableBuffer, /) -> int:
        written = super().write(data)
        if self.tell() > self._megabytes * MEGABYTE:
            advice = "Add a LIMIT, or download the data from /dumps/."
            raise RefusedError(422, f"The result is larger than the size limit of {self._megabytes} MB. {advice}")
        return written


def evaluate(store: Store, base_iri: str, job: Job, result_mb: int) -> tuple[int, str, bytes]:
    """Give the status, media type and whole body of the answer. Nothing is sent before the last row is known."""
    out = _BoundedBuffer(result_mb)
    try:
        refuse_service(job.query, base_iri)
        results = run_query(store, job.query, base_iri, job.default_graphs, job.named_graphs)
        return 200, _write(results, job, out), out.getvalue()
    except QueryTooLongError as error:
        return 422, "text/plain", f"{error}\n".encode()
    except InputError as error:
        return error.status if isinstance(error, RefusedError) else 400, "text/plain", f"{error}\n".encode()
    except (OSError, RuntimeError) as error:
        return 500, "text/plain", f"The query failed: {error}\n".encode()


def _write(results: Results, job: Job, out: io.BytesIO) -> str:
    if job.format == SPREADSHEET:
        write_spreadsheet_csv(results, out)
        return "text/csv"
    if isinstance(results, QueryTriples):
        media_type = choose_type(job, GRAPH_TYPES)
        write_triples(results, GRAPH_TYPES[media_type], out)
    else:
        media_type = choose_type(job, SOLUTION_TYPES)
        write_solutions(results, SOLUTION_TYPES[media_type], out)
    return media_type


def choose_type(job: Job, offers: dict[str, str]) -> str:
    """Give the media type that a job asks for, of those that suit its kind of result."""
    named = next((media_type for media_type, name in offers.items() if job.format in (name, media_type)), None)
    chosen = named or negotiate(job.accept, offers)
    if chosen is None:
        raise RefusedError(406, f"This result is available as {', '.join(offers)}.")
    return chosen
