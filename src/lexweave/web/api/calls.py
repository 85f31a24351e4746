"""The calls of the JSON API, which docs/api.md describes."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from lexweave.feedback.contributors import network_of
from lexweave.feedback.database import LockedError
from lexweave.feedback.edits import Listing, PageState, Pair
from lexweave.feedback.folder import Feedback
from lexweave.lookup.candidates import Hidden
from lexweave.lookup.views import EntryCandidates
from lexweave.version import VERSION
from lexweave.web.api.editable import Lexicon, check_wikis, choose, lexicons
from lexweave.web.api.entries import Json, live_entries, published_entry
from lexweave.web.api.errors import ApiError, error_response
from lexweave.web.api.fields import PAGE_BODY, SMALL_BODY, Fields
from lexweave.web.api.markup import Change, listed_synonyms, pos_of
from lexweave.web.api.options import ApiOptions
from lexweave.web.api.rates import RateLimit
from lexweave.web.api.refresher import Refresher
from lexweave.web.api.wiki import Confirmed, Wikis
from lexweave.web.live import Live

type Call = Callable[[Request, Lexicon], Awaitable[Json]]
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_BYTES_A_CALL = 50_000
_OFFERS_REMEMBERED = 50_000


class Api:
    """The API of one output folder.

    Whatever reads the store or SQLite runs in a thread. What may wait for locked feedback takes one of asyncio's, and
    the rest one of Starlette's, so that a lock stalls nothing else.
    """

    def __init__(self, live: Live, options: ApiOptions) -> None:
        self._live = live
        self._options = options
        self._feedback = Feedback(live.data)
        self._feedback.check()
        self._threshold = self._feedback.votes.threshold()
        check_wikis(live.dictionary, options)
        self._wikis = Wikis(options.contact)
        self._refresher = Refresher(live, self._feedback, self._wikis, options)
        self._offered: OrderedDict[Listing, None] = OrderedDict()
        self._reading = asyncio.Semaphore(2)  # pages read at once, so that look-ups and votes keep their turn
        self._patching = asyncio.Semaphore(2)
        self._page_rate = RateLimit("pages", burst=600, per_hour=18_000)
        self._edit_rate = RateLimit("edits", burst=200, per_hour=5_400)  # Wikimedia allows 90 edits a minute
        self._vote_rate = RateLimit("votes", burst=60, per_hour=300)
        self.calls: dict[str, dict[str, Call]] = {
            "status": {"GET": self._status},
            "candidates": {"GET": self._candidates},
            "entries": {"POST": self._entries},
            "lists": {"POST": self._lists},
            "patch": {"POST": self._patch},
            "edits": {"POST": self._notify},
            "rejections": {"POST": self._vote, "DELETE": self._vote},
        }

    def store_settings(self) -> None:
        """Make a threshold that was given the folder's own. Call it only when the server is sure to start."""
        if self._options.reject_threshold is not None:
            self._feedback.votes.set_threshold(self._options.reject_threshold)
            self._threshold = self._options.reject_threshold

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
            await self._wikis.close()

    async def _answer(self, request: Request) -> Response:
        methods = self.calls.get(request.path_params["call"], {})
        try:
            if not methods:
                raise ApiError("not_found", f"There is no such call. The calls are: {', '.join(self.calls)}.")
            if not (call := methods.get("GET" if request.method == "HEAD" else request.method)):
                raise ApiError("method_not_allowed", f"This call takes {' or '.join(methods)}.")
            named = request.query_params.get("edition"), request.query_params.get("lexicon")
            lexicon = choose(self._live.dictionary, *named, or_first=request.method in ("GET", "HEAD"))
            response = JSONResponse(await call(request, lexicon))
        except Exception as error:
            response = error_response(error)
            response.headers["Allow"] = ", ".join(methods)
        response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
        return response

    async def _status(self, request: Request, lexicon: Lexicon) -> Json:
        if "edition" in request.query_params:  # as the add-on asks whether it can work here
            lexicon.check_editable()
        return {
            "software": f"Lexweave {VERSION}",
            **lexicon.describe(),
            "lexicons": {each.name: {"editable": each.is_editable} for each in lexicons(lexicon.dictionary)},
            "generation": lexicon.dictionary.generation.path.name,
            "reject_threshold": await run_in_threadpool(self._newest_threshold),
            "refresh_after": self._options.refresh_after,
        }

    def _newest_threshold(self) -> int:
        """The status is how a monitor tells that the server lives, so it waits for no lock."""
        with suppress(LockedError):
            self._threshold = Feedback(self._live.data, wait_seconds=0).votes.threshold()
        return self._threshold

    async def _candidates(self, request: Request, lexicon: Lexicon) -> Json:
        title = Fields(request.query_params).name("title")
        entries = await asyncio.to_thread(self._offer, lexicon, title, set())
        return {"title": title, **lexicon.describe(), "entries": list(map(published_entry, entries))}

    def _offer(self, lexicon: Lexicon, word: str, listed: Hidden) -> list[EntryCandidates]:
        """Give a word's candidates, and remember them for the votes that may come after the next refresh."""
        hidden = self._feedback.of(lexicon.name).hidden(word, lexicon.settled) | listed
        entries = lexicon.dictionary.candidates(word, hidden, lexicon.name)
        for candidate in (candidate for entry in entries for candidate in entry.candidates):
            self._offered[lexicon.name, word, candidate.pos, candidate.word] = None
            if len(self._offered) > _OFFERS_REMEMBERED:
                self._offered.popitem(last=False)
        return entries

    async def _entries(self, request: Request, lexicon: Lexicon) -> Json:
        fields = await self._read_page(request)
        title, text, near = fields.name("title"), fields.text("text"), lexicon.markup.has_near_synonyms

        def read() -> Json:
            others = [] if "lexicon" in request.query_params else lexicon.neighbours(title)
            first, *rest = (self._on_page(each, title, text) for each in (lexicon, *others))
            more = [each for each in rest if each["entries"]]
            return {"title": title, **first, "near_synonyms": near, "other_lexicons": more}

        async with self._reading:
            return await asyncio.to_thread(read)

    def _on_page(self, lexicon: Lexicon, title: str, text: str) -> Json:
        page, holding = lexicon.markup.read(title, text), lexicon.dictionary.holdings[lexicon.name]
        listed = {(pos_of(entry), synonym.word) for entry in page.entries for synonym in listed_synonyms(entry)}
        published = self._offer(lexicon, page.word, listed)
        shown = {(each.pos, each.word) for entry in published for each in entry.candidates}
        view = lexicon.dictionary.view(page.word, holding, shown, ()) if published and listed else None
        return {**lexicon.describe(), "entries": live_entries(page, published, view, holding.gloss_language)}

    async def _lists(self, request: Request, lexicon: Lexicon) -> Json:
        change = await self._read_change(request)
        async with self._patching:
            return {"lists": [asdict(each) for each in await run_in_threadpool(lexicon.markup.lists, *change)]}

    async def _patch(self, request: Request, lexicon: Lexicon) -> Json:
        change = await self._read_change(request)
        async with self._patching:
            return await run_in_threadpool(lexicon.markup.patch, *change)

    async def _read_change(self, request: Request) -> tuple[str, str, Change]:
        fields = await self._read_page(request)
        add = fields.choice("action", "add", "remove") == "add"
        change = Change(
            add=add,
            entry=fields.number("entry", 0),
            sense=fields.name("sense") if add or fields.has("sense") else None,
            gloss=fields.text("gloss") if fields.has("gloss") else None,
            word=fields.text("word"),
            near=fields.flag("near"),
            labels=fields.strings("labels") or [],
            lists=fields.strings("lists"),
        )
        return fields.name("title"), fields.text("text"), change

    async def _read_page(self, request: Request) -> Fields:
        """The work grows with a page's length, so a long one counts as several calls, before it is read."""
        length = min(int(request.headers.get("content-length", PAGE_BODY)), PAGE_BODY)
        self._page_rate.spend(_network(request), calls=1 + length // _BYTES_A_CALL)
        return await Fields.of_body(request, PAGE_BODY)

    async def _notify(self, request: Request, lexicon: Lexicon) -> Json:
        self._edit_rate.spend(_network(request))
        fields = await Fields.of_body(request, SMALL_BODY)
        title, revision, edits = fields.name("title"), fields.number("revision", 1), self._feedback.edits
        if not await asyncio.to_thread(edits.has, lexicon.markup.edition.code, title, revision):
            confirmed = await self._wikis.confirm(lexicon.wiki_api(self._options), title, revision)
            async with self._reading:
                states = await asyncio.to_thread(_states, lexicon, confirmed)
            await asyncio.to_thread(edits.record, lexicon.markup.edition.code, *states)
            self._refresher.notice_edit()
        changes = await asyncio.to_thread(edits.changes, lexicon.name, revision)
        return {
            "title": title,
            "revision": revision,
            "added": [{"pos": pos, "word": word} for (_, pos, word), added in changes if added],
            "removed": [{"pos": pos, "word": word} for (_, pos, word), added in changes if not added],
            "pending": await self._refresher.pending(),
        }

    async def _vote(self, request: Request, lexicon: Lexicon) -> Json:
        fields = await Fields.of_body(request, SMALL_BODY)
        pair, installation = (fields.name("word"), fields.name("pos"), fields.name("candidate")), fields.installation()
        self._vote_rate.spend(_network(request), installation)

        def store() -> Json:
            votes, casting = self._feedback.votes, request.method == "POST"
            if casting and not self._may_have_offered(lexicon, pair):
                raise ApiError("unknown_candidate", "{2!r} is not suggested for the {1} {0!r}.".format(*pair))
            contributor = self._feedback.contributor(installation, _address(request))
            return (votes.cast if casting else votes.withdraw)(lexicon.name, pair, contributor)._asdict()

        return await asyncio.to_thread(store)

    def _may_have_offered(self, lexicon: Lexicon, pair: Pair) -> bool:
        """A vote can wait in a browser for days, so any two words of one part of speech may have been a pair."""
        word, pos, candidate = pair
        if (lexicon.name, *pair) in self._offered or (pos, candidate) in self._feedback.of(lexicon.name).hidden(word):
            return True
        ours, theirs = (lexicon.dictionary.candidates(each, frozenset(), lexicon.name) for each in (word, candidate))
        if any(each.pos == pos and each.word == candidate for entry in ours for each in entry.candidates):
            return True
        return candidate != word and all(any(entry.pos == pos for entry in entries) for entries in (ours, theirs))


def _states(lexicon: Lexicon, confirmed: Confirmed) -> tuple[set[Listing], PageState, PageState]:
    before, edit, newest = confirmed
    states = {each: PageState(each, lexicon.listings(edit.title, each.text)) for each in {edit, newest}}
    return lexicon.listings(edit.title, before), states[edit], states[newest]


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _network(request: Request) -> str:
    return network_of(_address(request))
