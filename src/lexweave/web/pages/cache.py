"""The word pages that were rendered last: the commonest words are both the most visited and the slowest to read."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

MAX_CHARACTERS = 16_000_000


class PageCache:
    """Pages by a key that holds all that they depend on. The least recently used make room."""

    def __init__(self, max_characters: int = MAX_CHARACTERS) -> None:
        self._room = max_characters
        self._pages: OrderedDict[Hashable, str] = OrderedDict()
        self._lock = threading.Lock()

    def page(self, key: Hashable, render: Callable[[], str]) -> str:
        """Give the kept page, or render it."""
        with self._lock:
            if key in self._pages:
                self._pages.move_to_end(key)
                return self._pages[key]
        page = render()
        with self._lock:
            if key not in self._pages:
                self._pages[key] = page
                self._room -= len(page)
            while self._room < 0:
                self._room += len(self._pages.popitem(last=False)[1])
        return page
