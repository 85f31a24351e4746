"""A bounded queue for a few slots, fair between clients."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from lexweave.web.sparql.evaluation import OVERLOADED, RefusedError


class Turns:
    """Lets `slots` queries run, `share` of them from one client, and `capacity` more wait.

    A free slot goes to the client that holds the fewest, and to its newest query, which so never waits for a whole
    flood. When too many wait, the client with the most loses its oldest.
    """

    def __init__(self, slots: int, share: int, capacity: int) -> None:
        self._slots, self._share, self._capacity = slots, share, capacity
        self._running: Counter[str] = Counter()
        self._waiting: dict[asyncio.Future[bool], str] = {}

    @property
    def is_half_free(self) -> bool:
        """Whether at least half of the slots are free."""
        return 2 * self._running.total() <= self._slots

    def has_room(self, client: str) -> bool:
        """Whether this client's query would start at once."""
        return self._running.total() < self._slots and self._running[client] < self._share

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        """Wait for a slot and hold it."""
        admitted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[admitted] = client
        self._deal()
        try:
            if not await asyncio.shield(admitted):
                raise RefusedError(503, OVERLOADED)
            yield
        finally:
            if self._waiting.pop(admitted, None) is None and admitted.result():
                self._running -= Counter([client])
                self._deal()

    def _deal(self) -> None:
        waiting = self._waiting
        while ready := [each for each in reversed(waiting) if self.has_room(waiting[each])]:
            chosen = min(ready, key=lambda each: self._running[waiting[each]])
            self._running[waiting.pop(chosen)] += 1
            chosen.set_result(True)
        if len(waiting) > self._capacity:
            queued = Counter(waiting.values())
            shed = max(waiting, key=lambda each: queued[waiting[each]])
            del waiting[shed]
            shed.set_result(False)
