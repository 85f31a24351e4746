"""Reading a request of the SPARQL 1.1 Protocol's query operation."""

from email.message import Message
from urllib.parse import parse_qs

from starlette.requests import Request

from lexweave.errors import InputError
from lexweave.lookup.syntax_errors import READ_ONLY
from lexweave.web.sparql.evaluation import MEGABYTE, Job, RefusedError

MAX_BODY = MEGABYTE
MAX_PARAMETERS = 1000
_FORM = "application/x-www-form-urlencoded"
_DIRECT = "application/sparql-query"

type Parameters = dict[str, list[str]]


def parse_parameters(encoded: bytes) -> Parameters:
    """Read a query string or a form."""
    try:
        return parse_qs(encoded.decode(), keep_blank_values=True, errors="strict", max_num_fields=MAX_PARAMETERS)
    except ValueError:
        raise InputError(f"Send at most {MAX_PARAMETERS} parameters, percent-encoded as UTF-8.") from None


async def read_parameters(request: Request) -> Parameters:
    """Give the parameters of the URL and of a POST's body, where a directly posted query counts as `query`."""
    parameters = parse_parameters(request.scope["query_string"])
    if request.method == "POST":
        for name, values in (await _posted(request)).items():
            parameters.setdefault(name, []).extend(values)
    if "update" in parameters:
        raise RefusedError(403, READ_ONLY)
    return parameters


def job_for(request: Request, query: str, parameters: Parameters) -> Job:
    """Put a query together with the format and dataset that the request asks for."""
    return Job(
        query.removeprefix("\ufeff"),
        ",".join(request.headers.getlist("accept")),
        parameters.get("format", [""])[0],
        # Forms send a field that was left blank as an empty value.
        tuple(filter(None, parameters.get("default-graph-uri", ()))),
        tuple(filter(None, parameters.get("named-graph-uri", ()))),
    )


def only_value(parameters: Parameters, name: str) -> str:
    """Give a parameter that must stand exactly once."""
    values = parameters.get(name, [])
    if len(values) != 1:
        raise InputError(f"Send exactly one {name!r} parameter, not {len(values)}.")
    return values[0]


async def _posted(request: Request) -> Parameters:
    header = Message()
    header["content-type"] = request.headers.get("content-type", "")
    media_type = header.get_content_type()
    if media_type == "application/sparql-update":
        raise RefusedError(403, READ_ONLY)
    if media_type not in (_FORM, _DIRECT) or header.get_content_charset("utf-8") not in ("utf-8", "utf8"):
        raise RefusedError(415, f"Post a query as {_DIRECT} or {_FORM}, in UTF-8.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise RefusedError(413, f"A request may hold at most {MAX_BODY // MEGABYTE} MB. Split the query.")
    if media_type == _FORM:
        return parse_parameters(bytes(body))
    try:
        return {"query": [body.decode()]}
    except UnicodeDecodeError:
        raise InputError("The query is not UTF-8 text.") from None
