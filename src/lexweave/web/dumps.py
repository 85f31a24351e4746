"""The downloads: the live generation's Turtle files, their list and checksums, and its VoID description."""

import io
from base64 import b64encode
from collections.abc import Callable
from urllib.parse import quote

import msgspec
from pyoxigraph import RdfFormat, parse
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.results import GRAPH_TYPES, write_triples
from lexweave.web.cors import ANY_ORIGIN
from lexweave.web.lexicon_files import NEGOTIATED, REVALIDATE, LexiconFiles, checksums, wants_json
from lexweave.web.negotiation import negotiate
from lexweave.web.pages.rendering import html, render

_VOID = "void.ttl"


def routes() -> list[Route]:
    """Give the routes, all open to any origin."""
    lexicons = LexiconFiles()
    handlers: dict[str, Callable[[Request], object]] = {
        "/dumps": _to_listing,
        "/dumps/": _listing,
        "/dumps/SHA256SUMS": _checksums,
        "/dumps/{name}": _file,
        "/dumps/{lexicon}/": lexicons.respond,
        "/dumps/{lexicon}/{name}": lexicons.respond,
        "/.well-known/void": _void,
    }
    return [
        Route(path, handler, methods=["GET", "OPTIONS"], middleware=ANY_ORIGIN) for path, handler in handlers.items()
    ]


def _to_listing(request: Request) -> Response:
    return RedirectResponse(f"{quote(request.scope['root_path'])}/dumps/", 301)


def _listing(request: Request) -> Response:
    dictionary: Dictionary = request.app.state.live.dictionary
    files = dictionary.generation.manifest.dumps
    if wants_json(request):
        return JSONResponse(msgspec.to_builtins(files), headers=NEGOTIATED)
    return html(render("dumps", dictionary, files=files, only=None), headers=NEGOTIATED)


def _checksums(request: Request) -> Response:
    files = request.app.state.live.dictionary.generation.manifest.dumps
    return checksums((name, file.sha256) for name, file in files.items())


def _file(request: Request) -> Response:
    dictionary: Dictionary = request.app.state.live.dictionary
    name, files = request.path_params["name"], dictionary.generation.manifest.dumps
    if name not in files:
        return PlainTextResponse(f"No such file. There are: {', '.join(files)}.\n", 404)
    checksum = files[name].sha256
    headers = REVALIDATE | {"ETag": f'"{checksum}"'}
    if not {headers["ETag"], "*"}.isdisjoint(tag.removeprefix("W/") for tag in _tags(request, "if-none-match")):
        return Response(None, 304, headers)
    if "if-match" in request.headers and {headers["ETag"], "*"}.isdisjoint(_tags(request, "if-match")):
        return PlainTextResponse("The file has changed. Download it from the start.\n", 412, headers)
    return FileResponse(
        dictionary.generation.dumps / name,
        headers=headers | {"Repr-Digest": f"sha-256=:{b64encode(bytes.fromhex(checksum)).decode()}:"},
        media_type="application/gzip" if name.endswith(".gz") else "text/turtle",
        background=BackgroundTask(_release, dictionary),
    )


def _release(dictionary: Dictionary) -> None:
    """Do nothing: being scheduled with a dictionary keeps its generation leased until a file has been sent."""


def _tags(request: Request, header: str) -> list[str]:
    return [tag.strip() for value in request.headers.getlist(header) for tag in value.split(",")]


def _void(request: Request) -> Response:
    dictionary: Dictionary = request.app.state.live.dictionary
    media_type = negotiate(request.headers.get("accept", ""), GRAPH_TYPES) or "text/turtle"
    out = io.BytesIO()
    quads = parse(path=dictionary.generation.dumps / _VOID, format=RdfFormat.TURTLE)
    write_triples((quad.triple for quad in quads), GRAPH_TYPES[media_type], out)
    return Response(out.getvalue(), headers=NEGOTIATED, media_type=media_type)
