"""Deciding which query runs when, so that look-ups never wait for runaway queries.

Nobody can tell a runaway from a look-up by its text. So every query first gets a short trial. One that needs more is
killed, waits for one of a few slots, and starts again at a lower priority.
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.requests import Request

from lexweave.feedback.contributors import network_of
from lexweave.web.live import Live
from lexweave.web.options import Limits
from lexweave.web.sparql.evaluation import OVERLOADED, Job, RefusedError
from lexweave.web.sparql.pool import Answer, Pool
from lexweave.web.sparql.turns import Turns

#: Processor seconds. A query that could not go on at once gets the longer trial, if look-ups can spare the room.
_TRIAL, _LONGER_TRIAL = 0.05, 1.0
_NICENESS = 10


class Scheduler:
    """Runs queries on the live generation, within the limits."""

    def __init__(self, live: Live, limits: Limits) -> None:
        self._live = live
        self._limits = limits
        self._pool: Pool | None = None
        trials = 2 * min(max(os.process_cpu_count() or 1, 2), 8)
        self._trials = Turns(trials, trials, limits.queue)
        self._long = Turns(limits.long_queries, max(limits.long_queries // 2, 1), limits.queue // 4)

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        """Keep workers ready on the live generation, and let go of an old one even if no query comes."""

        async def follow() -> None:
            while True:
                with suppress(RefusedError):
                    await self._live_pool().keep_spare()
                await asyncio.sleep(1)

        follower = asyncio.create_task(follow())
        try:
            yield
        finally:
            follower.cancel()
            if self._pool is not None:
                self._pool.retire()
                self._pool = None

    async def answer(self, job: Job, request: Request) -> Answer:
        """Run a job. It is stopped when its time is up, waiting included, or when the client hangs up."""
        client, clock = network_of(request.client.host if request.client else ""), asyncio.get_running_loop().time
        seconds, arrival, long_start = self._limits.seconds, clock(), float("inf")
        try:
            async with asyncio.timeout(seconds) as deadline:
                watcher = asyncio.create_task(_give_up_with_client(request, deadline))
                async with self._trials.turn(client):
                    longer = self._trials.is_half_free and not self._long.has_room(client)
                    answer = await self._attempt(job, _LONGER_TRIAL if longer else _TRIAL)
                if answer is None:
                    async with self._long.turn(client):
                        long_start = clock()
                        answer = await self._attempt(job, seconds + 1, _NICENESS)
        except TimeoutError:
            stopped = f"The query was stopped at the time limit of {seconds:g} s"
            if long_start - arrival > max(seconds / 4, _LONGER_TRIAL) and clock() - arrival > _LONGER_TRIAL:
                raise RefusedError(503, f"{stopped}, much of it spent waiting. {OVERLOADED}") from None
            raise RefusedError(504, f"{stopped}. Narrow it, or run it on a download from /dumps/.") from None
        finally:
            watcher.cancel()
        if answer is None:
            limit = f"the memory limit of {self._limits.memory_mb} MB"
            raise RefusedError(422, f"The query needs more than {limit}. Sort, group and join fewer rows.")
        return answer

    async def _attempt(self, job: Job, cpu_seconds: float, niceness: int = 0) -> Answer | None:
        pool = self._live_pool()
        try:
            return await pool.run(job, cpu_seconds, niceness)
        except RefusedError:
            if not pool.broken:
                raise
        return await self._live_pool().run(job, cpu_seconds, niceness)

    def _live_pool(self) -> Pool:
        dictionary = self._live.dictionary
        if self._pool is None or self._pool.dictionary is not dictionary or self._pool.broken:
            previous, self._pool = self._pool, Pool(dictionary, self._limits)
            if previous is not None:
                previous.retire()
        return self._pool


async def _give_up_with_client(request: Request, deadline: asyncio.Timeout) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    if not deadline.expired():
        deadline.reschedule(0)
