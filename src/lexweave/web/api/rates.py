"""Limits on how often one client may call."""

import time
from collections import OrderedDict
from collections.abc import Callable

from lexweave.web.api.errors import ApiError

MAX_CLIENTS = 100_000


class RateLimit:
    """A token bucket for each client: `burst` calls at once, then `per_hour`. It is kept in memory only."""

    def __init__(self, what: str, burst: int, per_hour: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._what = what
        self._interval = 3600 / per_hour
        self._slack = (burst - 1) * self._interval
        self._clock = clock
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, *clients: str, calls: int = 1) -> None:
        """Count calls against each of its client's names, or refuse them if one of them has no call left."""
        now = self._clock()
        debts = {client: max(self._full_at.get(client, now) - now, 0) for client in clients}
        if (wait := max(debts.values()) - self._slack) > 0:
            raise ApiError("rate_limited", f"Too many {self._what}: wait a little, then try again.", wait)
        for client, debt in debts.items():
            self._full_at[client] = now + debt + calls * self._interval
            self._full_at.move_to_end(client)
        while len(self._full_at) > MAX_CLIENTS:
            self._full_at.popitem(last=False)
