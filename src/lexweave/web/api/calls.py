"""The calls of the JSON API, which docs/api.md describes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from lexweave.feedback.contributors import network_of
from lexweave.feedback.edits import PageState, Pair
from lexweave.feedback.folder import Feedback
from lexweave.feedback.votes import Tally
from lexweave.lookup.dictionary import Dictionary
from lexweave.store.generations import Generation
from lexweave.version import VERSION
from lexweave.web.api.entries import Json, live_entries, published_entry
from lexweave.web.api.errors import ApiError, error_response
from lexweave.web.api.fields import PAGE_BODY, SMALL_BODY, Fields
from lexweave.web.api.markup import Change, Markup, listed_synonyms, pos_of
from lexweave.web.api.options import ApiOptions
from lexweave.web.api.rates import RateLimit
from lexweave.web.api.refresher import Refresher
from lexweave.web.api.wiki import Confirmed, Wiki, default_api
from lexweave.web.live import Live
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.site import Site

Call = Callable[[Request, Dictionary], Awaitable[Json]]
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_BYTES_A_CALL = 50_000


class Api:
    """The API of one output folder."""

    def __init__(self, live: Live, options: ApiOptions) -> None:
        self._live = live
        self._options = options
        self._feedback = Feedback(live.data)
        self._feedback.votes.set_threshold(options.reject_threshold)
        self._wiki = Wiki()
        self._refresher = Refresher(live, self._feedback, options.refresh_after)
        self._reading = asyncio.Semaphore(2)  # pages read at once, so that look-ups and votes keep their turn
        self._page_rate = RateLimit("pages", burst=600, per_hour=18_000)
        self._edit_rate = RateLimit("edits", burst=200, per_hour=5_400)  # Wikimedia allows 90 edits a minute
        self._vote_rate = RateLimit("votes", burst=60, per_hour=300)
        self.calls: dict[str, dict[str, Call]] = {
            "status": {"GET": self._status},
            "candidates": {"GET": self._candidates},
            "entries": {"POST": self._entries},
            "patch": {"POST": self._patch},
            "edits": {"POST": self._notify},
            "rejections": {"POST": self._reject, "DELETE": self._withdraw},
        }

    def routes(self) -> list[BaseRoute]:
        """Give the routes under /api/."""
        return [Route("/api/{call:path}", self._answer, methods=_METHODS)]

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        """Keep the publication fresh for as long as the server runs."""
        refreshing = asyncio.create_task(self._refresher.run())
        try:
            yield
        finally:
            refreshing.cancel()
            with suppress(asyncio.CancelledError):
                await refreshing
            await self._wiki.close()

    async def _answer(self, request: Request) -> Response:
        methods = self.calls.get(request.path_params["call"], {})
        try:
            if not methods:
                raise ApiError("not_found", f"There is no such call. The calls are: {', '.join(self.calls)}.")
            if not (call := methods.get("GET" if request.method == "HEAD" else request.method)):
                raise ApiError("method_not_allowed", f"This call takes {' or '.join(methods)}.")
            dictionary = self._live.dictionary
            _check_edition(request.query_params.get("edition"), dictionary.generation)
            response = JSONResponse(await call(request, dictionary))
        except Exception as error:
            response = error_response(error)
            response.headers["Allow"] = ", ".join(methods)
        response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
        return response

    async def _status(self, request: Request, dictionary: Dictionary) -> Json:
        return {
            "software": f"Lexweave {VERSION}",
            **_scope(dictionary.generation),
            "generation": dictionary.generation.path.name,
            "reject_threshold": self._options.reject_threshold,
            "refresh_after": self._options.refresh_after,
        }

    async def _candidates(self, request: Request, dictionary: Dictionary) -> Json:
        title = Fields(request.query_params).name("title")
        entries = dictionary.candidates(title, dictionary.hidden(self._feedback, title))
        return {"title": title, **_scope(dictionary.generation), "entries": list(map(published_entry, entries))}

    async def _entries(self, request: Request, dictionary: Dictionary) -> Json:
        fields = await self._read_page(request)
        title, markup = fields.name("title"), _markup(dictionary.generation)
        async with self._reading:
            page = await asyncio.to_thread(markup.read, title, fields.text("text"))
        listed = {(pos_of(entry), synonym.word) for entry in page.entries for synonym in listed_synonyms(entry)}
        published = dictionary.candidates(page.word, dictionary.hidden(self._feedback, page.word) | listed)
        return {
            "title": title,
            **_scope(dictionary.generation),
            "near_synonyms": markup.has_near_synonyms,
            "entries": live_entries(page, published),
        }

    async def _patch(self, request: Request, dictionary: Dictionary) -> Json:
        fields = await self._read_page(request)
        add = fields.choice("action", "add", "remove") == "add"
        sense = fields.name("sense") if add or fields.has("sense") else None
        change = Change(add, fields.number("entry", 0), sense, fields.text("word"), fields.flag("near"))
        markup = _markup(dictionary.generation)
        async with self._reading:
            return await asyncio.to_thread(markup.patch, fields.name("title"), fields.text("text"), change)

    async def _read_page(self, request: Request) -> Fields:
        """The work grows with a page's length, so a long one counts as several calls, before it is read."""
        length = min(int(request.headers.get("content-length", PAGE_BODY)), PAGE_BODY)
        self._page_rate.spend(_network(request), calls=1 + length // _BYTES_A_CALL)
        return await Fields.of_body(request, PAGE_BODY)

    async def _notify(self, request: Request, dictionary: Dictionary) -> Json:
        self._edit_rate.spend(_network(request))
        fields = await Fields.of_body(request, SMALL_BODY)
        title, revision = fields.name("title"), fields.number("revision", 1)
        generation, edits = dictionary.generation, self._feedback.edits
        markup = _markup(generation)
        if not edits.has(markup.edition.code, title, revision):
            confirmed = await self._wiki.confirm(self._wiki_api(generation), generation.base_iri, title, revision)
            async with self._reading:
                await asyncio.to_thread(self._record, markup, confirmed)
            self._refresher.notice_edit()
        changes = [
            ({"pos": pos, "word": word}, added)
            for (_, pos, word), added in edits.changes(markup.edition.code, revision)
        ]
        return {
            "title": title,
            "revision": revision,
            "added": [synonym for synonym, added in changes if added],
            "removed": [synonym for synonym, added in changes if not added],
            "pending": await self._refresher.pending(),
        }

    def _wiki_api(self, generation: Generation) -> str:
        if api := self._options.wiki_api or default_api(Site(**generation.report["wiki"])):
            return api
        raise ApiError("no_wiki", "This server's dump names no wiki: its operator must give one with --wiki-api.")

    def _record(self, markup: Markup, confirmed: Confirmed) -> None:
        before, edit, newest = confirmed
        states = {revision: PageState(revision, markup.pairs(edit.title, revision.text)) for revision in {edit, newest}}
        self._feedback.edits.record(markup.edition.code, markup.pairs(edit.title, before), states[edit], states[newest])

    async def _reject(self, request: Request, dictionary: Dictionary) -> Json:
        pair, installation = await self._read_vote(request)
        word, pos, candidate = pair
        hidden = dictionary.hidden(self._feedback, word)
        shown = {(each.pos, each.word) for entry in dictionary.candidates(word, hidden) for each in entry.candidates}
        if (pos, candidate) not in shown | hidden:
            raise ApiError("unknown_candidate", f"{candidate!r} is not suggested for the {pos} {word!r}.")
        return await self._vote(self._feedback.votes.cast, pair, installation, request)

    async def _withdraw(self, request: Request, dictionary: Dictionary) -> Json:
        return await self._vote(self._feedback.votes.withdraw, *await self._read_vote(request), request)

    async def _read_vote(self, request: Request) -> tuple[Pair, str]:
        fields = await Fields.of_body(request, SMALL_BODY)
        pair, installation = (fields.name("word"), fields.name("pos"), fields.name("candidate")), fields.installation()
        self._vote_rate.spend(_network(request), installation)
        return pair, installation

    async def _vote(self, store: Callable[..., Tally], pair: Pair, installation: str, request: Request) -> Json:
        contributor = await asyncio.to_thread(self._feedback.contributor, installation, _address(request))
        return (
            await asyncio.to_thread(store, self._live.dictionary.generation.report["edition"] or "", pair, contributor)
        )._asdict()


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _network(request: Request) -> str:
    return network_of(_address(request))


def _scope(generation: Generation) -> Json:
    return {"edition": generation.report["edition"], "language": generation.language}


def _check_edition(wanted: str | None, generation: Generation) -> None:
    if wanted is not None and wanted != (served := _markup(generation).edition.code):
        message = f"This server holds {served}.wiktionary, not {wanted[:20]}.wiktionary: choose another server."
        raise ApiError("wrong_edition", message)


def _markup(generation: Generation) -> Markup:
    if (code := generation.report["edition"]) is None:
        raise ApiError("no_wiki", "This server's lexicon was not built from a wiki, so there is none to edit.")
    return Markup(EDITIONS[code], generation.report["wiki_language"])
