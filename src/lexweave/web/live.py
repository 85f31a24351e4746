"""The generation that a server answers from, which follows `current` without a restart."""

import logging
import threading
import weakref
from contextlib import ExitStack
from pathlib import Path

from lexweave.errors import LexweaveError
from lexweave.lookup.dictionary import Dictionary
from lexweave.rdf.parts import VOID_FILE
from lexweave.store.generations import REPORT, Generation, current

_log = logging.getLogger(__name__)


class Live:
    """Hands out the dictionary of the live generation.

    A generation stays leased for as long as anything refers to its dictionary. So a request reads `dictionary` once,
    and may then outlast any number of builds.
    """

    def __init__(self, data: Path) -> None:
        self.data = data
        self._report = data / "current" / REPORT
        self._switching = threading.Lock()
        self._seen = self._stamp()
        self._dictionary = _open(data)

    @property
    def dictionary(self) -> Dictionary:
        """The dictionary of the newest generation that could be opened."""
        if self._stamp() != self._seen:
            self._switch()
        return self._dictionary

    def _stamp(self) -> tuple[int, int] | None:
        try:
            report = self._report.stat()
        except OSError:
            return None
        return report.st_ino, report.st_mtime_ns

    def _switch(self) -> None:
        with self._switching:
            stamp = self._stamp()
            if stamp == self._seen:
                return
            try:
                self._dictionary = _open(self.data)
            except (LexweaveError, OSError) as error:
                _log.warning("Still serving the previous generation: %s", error)
            self._seen = stamp


def _open(data: Path) -> Dictionary:
    generation = current(data)
    with ExitStack() as lease:
        lease.enter_context(generation.lease())
        dictionary = Dictionary(generation)
        _check_dumps(generation)
        weakref.finalize(dictionary, lease.pop_all().close)
    return dictionary


def _check_dumps(generation: Generation) -> None:
    """Reading all dumps would take minutes, so of those only the sizes are compared."""
    sizes = {generation.dumps / name: file.bytes for name, file in generation.manifest.dumps.items()}
    odd = [path for path, size in sizes.items() if not path.is_file() or path.stat().st_size != size]
    generation.verify(generation.dumps / VOID_FILE, *odd)
