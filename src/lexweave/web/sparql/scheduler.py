"""Deciding which query runs when, so that look-ups never wait for runaway queries.

Nobody can tell a runaway from a look-up by its text, or one client from another behind the same address. So every
query first gets a short slice of processor time. One that needs more is killed and starts again in a slower lane, at a
lower priority. Queries shaped like one that fitted its slice have a lane of their own.
"""

import asyncio
import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

from lexweave.lookup.sparql import skeleton
from lexweave.web.live import Live
from lexweave.web.options import Limits
from lexweave.web.sparql.evaluation import Job, RefusedError
from lexweave.web.sparql.lane import OVERLOADED, Lane, Ticket
from lexweave.web.sparql.pool import Answer, Pool

_SHORT_SLICE = 0.05
_MEDIUM_SLICE = 1.0
_NICENESS = 10
_SHAPES_REMEMBERED = 10_000
_SHAPE_LENGTH = 4096
_INCIDENTAL = re.compile(r"\?\w+|[0-9]+")
#: How many overruns in a row a shape may be forgiven, and how many fits it may owe.
_CREDIT = 3


def _shape(query: str) -> int:
    """Give a number that queries share if they differ only in words, IRIs, numbers, variable names and spacing."""
    return hash("".join(_INCIDENTAL.sub("", skeleton(query[:_SHAPE_LENGTH])).split()))


class Scheduler:
    """Runs queries on the live generation, within the limits."""

    def __init__(self, live: Live, limits: Limits) -> None:
        self._live = live
        self._limits = limits
        self._pool: Pool | None = None
        self._credit: dict[int, int] = {}
        cores = min(max(os.cpu_count() or 1, 2), 8)
        self._familiar = Lane(2 * cores, 2 * cores, limits.queue, self._oldest_first)
        self._unfamiliar = Lane(cores, cores, limits.queue, self._newest_first)
        self._medium = Lane(2, 1, limits.queue // 4, self._newest_first)
        self._long = Lane(limits.long_queries, max(limits.long_queries // 2, 1), limits.queue // 16, self._oldest_first)

    @asynccontextmanager
    async def lifespan(self) -> AsyncIterator[None]:
        """Keep workers ready on the live generation, and let go of an old one even if no query comes."""

        async def follow() -> None:
            while True:
                self._live_pool()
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
        ticket = Ticket(request.client.host if request.client else "", _shape(job.query), time.monotonic())

        async def give_up_with_client(deadline: asyncio.Timeout) -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            if not deadline.expired():
                deadline.reschedule(0)

        try:
            async with asyncio.timeout(self._limits.seconds) as deadline:
                watcher = asyncio.create_task(give_up_with_client(deadline))
                try:
                    return await self._run(job, ticket)
                finally:
                    watcher.cancel()
        except TimeoutError:
            raise self._out_of_time(ticket) from None

    async def _run(self, job: Job, ticket: Ticket) -> Answer:
        lane = self._familiar if self._credit.get(ticket.shape, 0) > 0 else self._unfamiliar
        async with lane.turn(ticket):
            answer = await self._attempt(job, _SHORT_SLICE)
            self._remember(ticket.shape, fitted=answer is not None)
        if answer is None and not self._long.has_room(ticket.client):
            async with self._medium.turn(ticket):
                answer = await self._attempt(job, _MEDIUM_SLICE, _NICENESS // 2)
        if answer is None:
            async with self._long.turn(ticket):
                answer = await self._attempt(job, self._limits.seconds + 1, _NICENESS)
        if answer is None:
            raise RefusedError(
                422,
                f"The query was stopped: it needs more than the memory limit of {self._limits.memory_mb} MB, "
                "or has too long a chain of operators. Sort, group and join fewer rows.",
            )
        return answer

    async def _attempt(self, job: Job, cpu_seconds: float, niceness: int = 0) -> Answer | None:
        pool = self._live_pool()
        try:
            return await pool.run(job, cpu_seconds, niceness)
        except RefusedError:
            if not pool.broken:
                raise
        return await self._live_pool().run(job, cpu_seconds, niceness)

    def _out_of_time(self, ticket: Ticket) -> RefusedError:
        message = f"The query was stopped at the time limit of {self._limits.seconds:g} s"
        if ticket.waited > self._limits.seconds / 4:
            return RefusedError(503, f"{message}, of which it waited {ticket.waited:.1f} s. {OVERLOADED}")
        return RefusedError(504, f"{message}. Narrow it, or run it on a download from /dumps/.")

    def _live_pool(self) -> Pool:
        dictionary = self._live.dictionary
        if self._pool is None or self._pool.dictionary is not dictionary or self._pool.broken:
            previous, self._pool = self._pool, Pool(dictionary, self._limits)
            if previous is not None:
                previous.retire()
        return self._pool

    def _remember(self, shape: int, *, fitted: bool) -> None:
        credit = self._credit.pop(shape, 0) + (1 if fitted else -1)
        self._credit[shape] = min(max(credit, -_CREDIT), _CREDIT)
        if len(self._credit) > _SHAPES_REMEMBERED:
            del self._credit[next(iter(self._credit))]

    def _oldest_first(self, ticket: Ticket) -> tuple[bool, float]:
        return self._credit.get(ticket.shape, 0) < 0, ticket.arrival

    def _newest_first(self, ticket: Ticket) -> tuple[bool, float]:
        """Where any query may be a runaway, one that comes after a flood must not wait for all of it."""
        return self._credit.get(ticket.shape, 0) < 0, -ticket.arrival
