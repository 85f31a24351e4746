"""Running `lexweave refresh` once enough edits have come in."""

import asyncio
import logging
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from lexweave.errors import LexweaveError, PublicationError
from lexweave.feedback.folder import Feedback
from lexweave.web.live import Live

_FIRST_PAUSE_SECONDS = 5
_LONGEST_PAUSE_SECONDS = 3600

_log = logging.getLogger(__name__)


class Refresher:
    """Refreshes in another process, one at a time, so that the server keeps answering and survives a failure.

    It keeps no count of its own. What is pending follows from the feedback and the live generation, so a restart, or a
    refresh or build that the operator runs, needs no care.
    """

    def __init__(self, live: Live, feedback: Feedback, after: int) -> None:
        self._live = live
        self._feedback = feedback
        self._after = after
        self._edited = asyncio.Event()

    async def pending(self) -> int:
        """Count the edits that the live generation lacks."""
        settled = self._live.dictionary.generation.report["edited_revisions"]
        return await asyncio.to_thread(
            self._feedback.edits.pending, self._live.dictionary.generation.report["edition"], settled
        )

    def notice_edit(self) -> None:
        """Have `run` look again at what is pending."""
        self._edited.set()

    async def run(self) -> None:
        """Refresh whenever it is due, until cancelled. After a failure, wait longer each time."""
        pause = _FIRST_PAUSE_SECONDS
        while self._after:
            self._edited.clear()
            try:
                if await self.pending() >= self._after:
                    await self._refresh()
            except (LexweaveError, OSError) as error:
                _log.warning("The refresh will be tried again in %d s: %s", pause, error)
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            else:
                pause = _FIRST_PAUSE_SECONDS
                await self._edited.wait()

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
