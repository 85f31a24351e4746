"""Running `lexweave refresh` once enough edits have come in, with only what the wikis still show."""

import asyncio
import logging
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from lexweave.errors import LexweaveError, PublicationError
from lexweave.feedback.edits import PageState
from lexweave.feedback.folder import Feedback
from lexweave.web.api.editable import Lexicon, editions
from lexweave.web.api.options import ApiOptions
from lexweave.web.api.wiki import Wikis
from lexweave.web.live import Live
from lexweave.wiktionary.dump import Revision

_FIRST_PAUSE_SECONDS = 5
_LONGEST_PAUSE_SECONDS = 3600
#: How often the edited pages are looked at again while no refresh is due.
_RECHECK_SECONDS = 3600

_log = logging.getLogger(__name__)


class Refresher:
    """Refreshes in another process, one at a time, so that the server keeps answering and survives a failure.

    It keeps no count of its own. What is pending follows from the feedback and the live generation, so a restart, or a
    refresh or build that the operator runs, needs no care.
    """

    def __init__(self, live: Live, feedback: Feedback, wikis: Wikis, options: ApiOptions) -> None:
        self._live = live
        self._edits = feedback.edits
        self._wikis = wikis
        self._options = options
        self._edited = asyncio.Event()

    async def pending(self) -> int:
        """Count the edits that the live generation lacks."""

        def count() -> int:
            return sum(
                max(self._edits.pending(edition, settled) for settled in {tuple(each.settled) for each in lexicons})
                for edition, lexicons in editions(self._live.dictionary).items()
            )

        return await asyncio.to_thread(count)

    def notice_edit(self) -> None:
        """Have `run` look again at what is pending."""
        self._edited.set()

    async def run(self) -> None:
        """Refresh whenever it is due, until cancelled. After a failure, wait longer each time."""
        clock = asyncio.get_running_loop().time
        pause, recheck, outdated = _FIRST_PAUSE_SECONDS, clock() + _RECHECK_SECONDS, False
        while self._options.refresh_after:
            self._edited.clear()
            try:
                due = await self.pending() >= self._options.refresh_after
                if due or clock() >= recheck:
                    for lexicons in editions(self._live.dictionary).values():
                        outdated |= await self._follow_wiki(lexicons[0])
                    if due or outdated:
                        await self._refresh()
                    recheck, outdated = clock() + _RECHECK_SECONDS, False
            except (LexweaveError, OSError) as error:
                _log.warning("The refresh is held back, and will be tried again in %d s: %s", pause, error)
                await asyncio.sleep(pause)
                pause, recheck = min(2 * pause, _LONGEST_PAUSE_SECONDS), 0
            else:
                pause = _FIRST_PAUSE_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(recheck):
                        await self._edited.wait()

    async def _follow_wiki(self, lexicon: Lexicon) -> bool:
        """Bring an edition's stored pages up to what its wiki shows now. Tell whether any had to change."""
        edition = lexicon.markup.edition.code
        if not (stored := await asyncio.to_thread(self._edits.pages, edition)):
            return False

        def correct(title: str, newest: Revision | None) -> None:
            state = newest and PageState(newest, lexicon.listings(title, newest.text))
            self._edits.correct(edition, title, stored[title], state)

        api, corrected = lexicon.wiki_api(self._options), False
        for title in await self._wikis.changed(api, stored):
            newest = await self._wikis.newest(api, title)
            if (newest.id if newest else 0) != max(stored[title], 0):
                await asyncio.to_thread(correct, title, newest)
                corrected = True
        return corrected

    async def _refresh(self) -> None:
        command = ("-P", "-m", "lexweave", "refresh", f"--data={self._live.data}")
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE
        )
        try:
            _, progress = await process.communicate()
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()
            raise
        if process.returncode:
            last_line = progress.decode(errors="replace").strip().rpartition("\n")[2]
            raise PublicationError(f"it ended with status {process.returncode} ({last_line})")
