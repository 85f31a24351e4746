"""Reading revisions from a wiki that the server trusts."""

import asyncio
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import batched
from typing import Any, NamedTuple

import httpx

from lexweave.user_agent import user_agent
from lexweave.web.api.errors import ApiError
from lexweave.wiktionary.dump import Revision
from lexweave.wiktionary.site import Site

_TIMEOUT_SECONDS = 10
_RETRY_SECONDS = 30
_LONGEST_PAUSE_SECONDS = 3600
_TITLES_A_REQUEST = 50  # MediaWiki's limit
_LOOK_BACK = 5  # revisions, for one that is not hidden
_TEXTS = {"rvprop": "ids|timestamp|content", "rvslots": "main"}


class Confirmed(NamedTuple):
    """An edit as the wiki tells it."""

    before: str  # empty where the edit made the page, or where the text before it is hidden
    edit: Revision
    newest: Revision


class _Found(NamedTuple):
    revision: Revision
    parent: int
    newest: int


def default_api(site: Site) -> str | None:
    """Give the address of the api.php beside a wiki's index.php."""
    return site.script.rpartition("/")[0] + "/api.php" if site.host and site.script.count("/") > 2 else None


class Wikis:
    """A client of MediaWiki's Action API: one request at a time, none during `Retry-After`, and no redirects.

    Each method takes the address of a wiki's api.php.
    """

    def __init__(self, contact: str) -> None:
        self._headers = {"User-Agent": user_agent(contact)}
        self._client: httpx.AsyncClient | None = None
        self._turns: dict[str, asyncio.Lock] = {}
        self._quiet_until: dict[str, float] = {}

    async def close(self) -> None:
        """Close the connections, if there ever were any."""
        if self._client:
            await self._client.aclose()

    async def confirm(self, api: str, title: str, revision: int) -> Confirmed:
        """Read a revision that is said to belong to a page, the text before it, and the page's newest revision.

        Anyone can report any revision. With the newest beside it, one that has been reverted is never published.
        """
        unknown = ApiError("unknown_revision", f"The wiki has no readable revision {revision} of the entry {title!r}.")
        with _distrusting(api):
            found = await self._revisions(api, revids=str(revision))
            if revision not in found or found[revision].revision[:2] != (title, 0):
                raise unknown
            edit, parent, newest = found[revision]
            if others := {parent, newest} - {0, revision}:
                found |= await self._revisions(api, revids="|".join(map(str, sorted(others))))
            before = found[parent].revision.text if parent in found else ""
            return Confirmed(before, edit, found[newest].revision)

    async def changed(self, api: str, stored: Mapping[str, int]) -> list[str]:
        """Give the titles of the pages that no longer show their stored revision, which is negative for none."""
        titles = []
        with _distrusting(api):
            for batch in batched(stored, _TITLES_A_REQUEST, strict=False):
                pages = await self._pages(api, titles="|".join(batch), rvprop="ids|sha1")
                shown = {page["title"]: _shown_id(page) for page in pages}
                titles += [title for title in batch if shown[title] != max(stored[title], 0)]
        return titles

    async def newest(self, api: str, title: str) -> Revision | None:
        """Give the newest revision of a page that anyone may read, if there is one."""
        with _distrusting(api):
            (page,) = await self._pages(api, titles=title, rvlimit=str(_LOOK_BACK), **_TEXTS)
            return next((found.revision for found in _readable([page])), None)

    async def _revisions(self, api: str, revids: str) -> dict[int, _Found]:
        return {found.revision.id: found for found in _readable(await self._pages(api, revids=revids, **_TEXTS))}

    async def _pages(self, api: str, **parameters: str) -> list[dict[str, Any]]:
        parameters |= {"action": "query", "prop": "revisions|info", "maxlag": "5"}
        parameters |= {"format": "json", "formatversion": "2"}
        self._client = self._client or httpx.AsyncClient(headers=self._headers, timeout=_TIMEOUT_SECONDS)
        async with self._turns.setdefault(api, asyncio.Lock()):
            if (wait := self._quiet_until.get(api, 0) - time.monotonic()) > 0:
                raise _unavailable(api, "it has asked for a pause", wait)
            response = await self._client.get(api, params=parameters, follow_redirects=False)
            asked = response.headers.get("Retry-After", "")
            wait = min(int(asked), _LONGEST_PAUSE_SECONDS) if asked.isdecimal() else 0
            self._quiet_until[api] = time.monotonic() + wait
        if response.status_code != httpx.codes.OK:
            raise _unavailable(api, f"HTTP {response.status_code}", wait)
        answer = response.json()
        if "error" in answer:
            raise _unavailable(api, answer["error"]["code"], wait)
        return list(answer["query"].get("pages", ()))


def _shown_id(page: dict[str, Any]) -> int | None:
    """Give 0 for a page that is gone, and None for one whose newest text is hidden."""
    if page.get("missing"):
        return 0
    newest = page["revisions"][0]
    return None if newest.get("sha1hidden") or newest.get("texthidden") else int(newest["revid"])


def _readable(pages: Iterable[dict[str, Any]]) -> Iterator[_Found]:
    for page in pages:
        for revision in page.get("revisions", ()):
            if (text := revision.get("slots", {}).get("main", {}).get("content")) is not None:
                read = Revision(page["title"], page["ns"], revision["revid"], revision["timestamp"], text)
                yield _Found(read, revision.get("parentid", 0), page.get("lastrevid", read.id))


@contextmanager
def _distrusting(api: str) -> Iterator[None]:
    try:
        yield
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise _unavailable(api, type(error).__name__) from error


def _unavailable(api: str, cause: str, wait: float = 0) -> ApiError:
    message = f"The wiki at {httpx.URL(api).host} could not confirm the edit ({cause}): try again later."
    return ApiError("wiki_unavailable", message, wait or _RETRY_SECONDS)
