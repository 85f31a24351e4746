"""A bounded queue for a few slots, fair between clients."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from lexweave.web.sparql.evaluation import RefusedError

OVERLOADED = "The server is overloaded. Try again shortly."


@dataclass(eq=False)
class Ticket:
    """One query on its way through the lanes."""

    client: str
    shape: int
    arrival: float
    #: Seconds spent in queues so far.
    waited: float = 0


class Lane:
    """Lets `slots` queries run, `share` of them from one client, and `capacity` more wait.

    A free slot goes to the client that holds the fewest, and among its queries to the lowest `rank`. When too many
    wait, the client with the most loses its last in rank, so a flood never takes the place of another's query.
    """

    def __init__(self, slots: int, share: int, capacity: int, rank: Callable[[Ticket], tuple[bool, float]]) -> None:
        self._slots = slots
        self._share = share
        self._capacity = capacity
        self._rank = rank
        self._running: list[str] = []
        self._waiting: dict[Ticket, asyncio.Future[bool]] = {}

    def has_room(self, client: str) -> bool:
        """Whether this client's query would start at once."""
        return len(self._running) < self._slots and self._running.count(client) < self._share

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        """Wait for a slot and hold it."""
        if self.has_room(ticket.client):
            self._running.append(ticket.client)
        else:
            await self._wait(ticket)
        try:
            yield
        finally:
            self._release(ticket.client)

    async def _wait(self, ticket: Ticket) -> None:
        admitted = self._waiting[ticket] = asyncio.get_running_loop().create_future()
        if len(self._waiting) > self._capacity:
            self._shed()
        start = time.monotonic()
        try:
            if not await asyncio.shield(admitted):
                raise RefusedError(503, OVERLOADED)
        except asyncio.CancelledError:
            if self._waiting.pop(ticket, None) is None and admitted.result():
                self._release(ticket.client)
            raise
        finally:
            ticket.waited += time.monotonic() - start

    def _shed(self) -> None:
        waiting = Counter(ticket.client for ticket in self._waiting)
        last = max(self._waiting, key=lambda ticket: (waiting[ticket.client], self._rank(ticket)))
        self._waiting.pop(last).set_result(False)

    def _release(self, client: str) -> None:
        self._running.remove(client)
        first = min(
            self._waiting, key=lambda ticket: (self._running.count(ticket.client), self._rank(ticket)), default=None
        )
        if first is not None and self.has_room(first.client):
            self._running.append(first.client)
            self._waiting.pop(first).set_result(True)
