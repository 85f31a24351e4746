"""The downloads of one lexicon: its part of each Turtle file, and its exports."""

import asyncio
import hashlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse

from lexweave.compressed import sha256
from lexweave.errors import InputError
from lexweave.exports.formats import Format
from lexweave.lookup.dictionary import Dictionary
from lexweave.rdf.parts import TITLES, file_name
from lexweave.store.dumps import LexiconDump, lexicon_dump
from lexweave.web.negotiation import negotiate
from lexweave.web.pages.rendering import html, render
from lexweave.web.sparql.evaluation import RefusedError

CHECKSUMS = "SHA256SUMS"
MAX_WAITING_EXPORTS = 8
# The same address names another file after each build.
REVALIDATE = {"Cache-Control": "no-cache"}
NEGOTIATED = REVALIDATE | {"Vary": "Accept"}

_CHECKSUM = ".sha256"
_EXPORT = """
import pathlib, sys
from lexweave.errors import InputError, LexweaveError
from lexweave.exports.cache import Format, cached_export
try:
    print(cached_export(pathlib.Path(sys.argv[1]), Format(sys.argv[2]), sys.argv[3]))
except (LexweaveError, OSError) as error:
    print(error, file=sys.stderr)
    sys.exit(2 if isinstance(error, InputError) else 1)
"""


def wants_json(request: Request) -> bool:
    """Tell whether a listing is asked for by a program."""
    return negotiate(request.headers.get("accept", ""), ["text/html", "application/json"]) == "application/json"


def checksums(files: Iterable[tuple[str, str]]) -> Response:
    """Send names with their SHA-256, as `sha256sum` reads them."""
    return PlainTextResponse("".join(f"{checksum}  {name}\n" for name, checksum in files), headers=REVALIDATE)


class LexiconFiles:
    """Serves `/dumps/LEXICON/`. An export is made when it is first asked for, by one other process at a time."""

    def __init__(self) -> None:
        self._exports: dict[tuple[Path, Format, str], asyncio.Task[Path]] = {}
        self._turn = asyncio.Lock()

    async def respond(self, request: Request) -> Response:
        """Send the file `name` of the `lexicon`, or list its files."""
        live, name = request.app.state.live, request.path_params.get("name", "")
        dictionary: Dictionary = live.dictionary
        try:
            lexicon = dictionary.generation.choose(request.path_params["lexicon"])
            exports = {format.download_name(lexicon): format for format in Format}
            if format := exports.get(name.removesuffix(_CHECKSUM)):
                path = await self._export(live.data, dictionary, format, lexicon)
                if name.endswith(_CHECKSUM):
                    return checksums([(path.name, await run_in_threadpool(sha256, path))])
                media_type = "text/plain" if path.suffix == ".txt" else "application/octet-stream"
                return FileResponse(path, headers=REVALIDATE, media_type=media_type, filename=path.name)
            return await run_in_threadpool(_turtle, request, dictionary, lexicon, name)
        except InputError as error:
            return PlainTextResponse(f"{error}\n", error.status if isinstance(error, RefusedError) else 404)

    async def _export(self, data: Path, dictionary: Dictionary, format: Format, lexicon: str) -> Path:
        key = dictionary.generation.path, format, lexicon
        if key not in self._exports:
            if sum(not task.done() for task in self._exports.values()) >= MAX_WAITING_EXPORTS:
                raise RefusedError(503, "Too many exports are being made. Try again in a few minutes.")
            self._exports = {other: task for other, task in self._exports.items() if other[0] == key[0]}
            self._exports[key] = asyncio.create_task(self._make(data, format, lexicon))
        task = self._exports[key]
        await asyncio.wait([task])  # which leaves it running if this client goes
        if task.exception() or not task.result().exists():
            self._exports.pop(key, None)
            raise task.exception() or RefusedError(503, "The export has just been removed. Try again.")
        return task.result()

    async def _make(self, data: Path, format: Format, lexicon: str) -> Path:
        async with self._turn:
            pipe, command = asyncio.subprocess.PIPE, [sys.executable, "-P", "-c", _EXPORT, str(data), format, lexicon]
            process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
            try:
                path, complaint = await process.communicate()
            finally:
                if process.returncode is None:
                    process.kill()
        if process.returncode:
            cause = complaint.decode().strip().rpartition("\n")[2]
            raise RefusedError(404 if process.returncode == 2 else 503, f"The export could not be made. {cause}")
        return Path(path.decode().removesuffix("\n"))


def _turtle(request: Request, dictionary: Dictionary, lexicon: str, name: str) -> Response:
    generation = dictionary.generation
    parts = {
        file_name(part): lexicon_dump(generation.dumps, generation.manifest, lexicon, part)
        for part in TITLES
        if file_name(part) in generation.manifest.dumps
    }
    if not name:
        files = {name: {"bytes": dump.size, "triples": dump.triples} for name, dump in parts.items()}
        if wants_json(request):
            return JSONResponse(files, headers=NEGOTIATED)
        return html(render("dumps", dictionary, files=files, only=dictionary.holdings[lexicon]), headers=NEGOTIATED)
    if name == CHECKSUMS:
        return checksums((name, _sha256(dump)) for name, dump in parts.items())
    if name not in parts:
        raise InputError(f"No such file. There are: {', '.join(parts)}.")
    headers = REVALIDATE | {"Content-Length": str(parts[name].size)}
    return StreamingResponse(_leased(dictionary, parts[name]), headers=headers, media_type="application/gzip")


def _leased(dictionary: Dictionary, dump: LexiconDump) -> Iterator[bytes]:
    """Yield a file. Referring to the dictionary keeps its generation from being pruned meanwhile."""
    yield from dump.chunks()


def _sha256(dump: LexiconDump) -> str:
    checksum = hashlib.sha256()
    for chunk in dump.chunks():
        checksum.update(chunk)
    return checksum.hexdigest()
