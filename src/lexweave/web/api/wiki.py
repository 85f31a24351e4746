"""Reading revisions from the one wiki that the server trusts."""

import asyncio
import time
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

import httpx

from lexweave.version import VERSION
from lexweave.web.api.errors import ApiError
from lexweave.wiktionary.dump import Revision
from lexweave.wiktionary.site import Site

_TIMEOUT_SECONDS = 10
_RETRY_SECONDS = 30
_LONGEST_PAUSE_SECONDS = 3600


class Confirmed(NamedTuple):
    """An edit as the wiki tells it."""

    before: str  # empty where the edit made the page, or where the text before it is hidden
    edit: Revision
    newest: Revision


def default_api(site: Site) -> str | None:
    """Give the address of the api.php beside a wiki's index.php."""
    return site.script.rpartition("/")[0] + "/api.php" if site.host and site.script.count("/") > 2 else None


class Wiki:
    """A client of MediaWiki's Action API: one request at a time, none during `Retry-After`, and no redirects."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._quiet_until = 0.0

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(timeout=_TIMEOUT_SECONDS, follow_redirects=False)

    async def close(self) -> None:
        """Close the connection, if there ever was one."""
        if "_client" in vars(self):
            await self._client.aclose()

    async def confirm(self, api: str, operator: str, title: str, revision: int) -> Confirmed:
        """Read an edit, the text before it, and its page's newest revision.

        Anyone can report any revision. With the newest beside it, one that has been reverted is never published.

        Args:
            api: the address of the wiki's api.php.
            operator: an address at which the wiki's administrators can find whose server this is.
            title: the page that the revision is said to belong to.
            revision: its id.
        """
        unknown = ApiError("unknown_revision", f"The wiki has no readable revision {revision} of the entry {title!r}.")
        headers = {"User-Agent": f"Lexweave/{VERSION} ({httpx.URL(operator)}) httpx/{httpx.__version__}"}
        try:
            found = await self._read(api, headers, [revision])
            if revision not in found or found[revision].revision[:2] != (title, 0):
                raise unknown
            edit, parent, newest = found[revision]
            if others := {parent, newest} - {0, revision}:
                found |= await self._read(api, headers, others)
            before = found[parent].revision.text if parent in found else ""
            return Confirmed(before, edit, found[newest].revision)
        except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise _unavailable(api, type(error).__name__) from error

    async def _read(self, api: str, headers: dict[str, str], ids: Iterable[int]) -> dict[int, _Found]:
        parameters = {
            "action": "query",
            "prop": "revisions|info",
            "revids": "|".join(map(str, sorted(ids))),
            "rvprop": "ids|timestamp|content",
            "rvslots": "main",
            "maxlag": "5",
            "format": "json",
            "formatversion": "2",
        }
        async with self._turn:
            if (wait := self._quiet_until - time.monotonic()) > 0:
                raise _unavailable(api, "it has asked for a pause", wait)
            response = await self._client.get(api, params=parameters, headers=headers)
            asked = response.headers.get("Retry-After", "")
            wait = min(int(asked), _LONGEST_PAUSE_SECONDS) if asked.isdecimal() else 0
            self._quiet_until = time.monotonic() + wait
        if response.status_code != httpx.codes.OK:
            raise _unavailable(api, f"HTTP {response.status_code}", wait)
        answer = response.json()
        if "error" in answer:
            raise _unavailable(api, answer["error"]["code"], wait)
        return {
            revision["revid"]: _found(page, revision)
            for page in answer["query"].get("pages", ())
            for revision in page.get("revisions", ())
            if "content" in revision.get("slots", {}).get("main", ())
        }


class _Found(NamedTuple):
    revision: Revision
    parent: int
    newest: int


def _found(page: dict[str, Any], revision: dict[str, Any]) -> _Found:
    text = revision["slots"]["main"]["content"]
    read = Revision(page["title"], page["ns"], revision["revid"], revision["timestamp"], text)
    return _Found(read, revision.get("parentid", 0), page.get("lastrevid", read.id))


def _unavailable(api: str, cause: str, wait: float = 0) -> ApiError:
    message = f"The wiki at {httpx.URL(api).host} could not confirm the edit ({cause}): send it again later."
    return ApiError("wiki_unavailable", message, wait or _RETRY_SECONDS)
