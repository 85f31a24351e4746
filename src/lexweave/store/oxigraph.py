"""Filling the Oxigraph store of a draft. A store closes when its last reference goes, so none outlasts its use here."""

import shutil
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from itertools import chain
from pathlib import Path

from pyoxigraph import Quad, RdfFormat, Store, parse

from lexweave.files import ChunkReader, Piece
from lexweave.rdf.turtle import HEADER
from lexweave.store.generations import DamagedError
from lexweave.store.members import unpacked

_LOOSE_FILES = 12  # three for each index and for the strings: RocksDB begins to merge at four
_PAUSE_SECONDS = 1
_IDLE_SECONDS = 0.02


def start(path: Path, old: Path | None) -> None:
    """Begin with an empty store, or with a copy of a published one. The two share their files until one changes."""
    shutil.rmtree(path, ignore_errors=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    if old is None:
        Store(path)
        return
    with published(old) as store:
        store.backup(path)


@contextmanager
def published(path: Path) -> Iterator[Store]:
    """Read a published store, whose damage may show at any time."""
    try:
        yield Store.read_only(str(path))
    except (OSError, RuntimeError) as error:
        reason = " ".join(str(error).split())
        raise DamagedError(f"{path} cannot be used ({reason}): restore it, or build every lexicon again.") from error


def load(path: Path, pieces: Sequence[Piece], compact: bool) -> None:
    """Add many triples. Doing so twice does no harm. Look-ups are slow until a store that has grown is compacted."""
    for leftover in path.glob("bulk-*.sst"):
        leftover.unlink()
    store, before = Store(path), set(path.glob("*.sst"))
    turtle = BufferedReader(ChunkReader(chain([HEADER.encode()], unpacked(pieces))), 1 << 20)
    store.bulk_load(turtle, RdfFormat.TURTLE, lenient=True)  # we wrote it: it is valid
    if compact:
        store.optimize()
    else:
        _settle(set(path.glob("*.sst")) - before)


def _settle(loaded: Collection[Path]) -> None:
    """Wait while RocksDB merges the files of a load with each other, which it does by itself in an open store.

    A look-up then has two runs to search instead of one. A full compaction would rewrite all that was there before.
    """
    spent = -1.0
    while sum(file.exists() for file in loaded) > _LOOSE_FILES and time.process_time() - spent > _IDLE_SECONDS:
        spent = time.process_time()
        time.sleep(_PAUSE_SECONDS)


def change(path: Path, removed: bytes, added: bytes, shared: bytes = b"") -> int:
    """Take some triples out, unless others state them too in `shared`, and put some in. Give the growth."""
    old, new, store = quads(removed), quads(added), Store(path)
    gone = [quad for quad in old - new - quads(shared) if quad in store]
    come = [quad for quad in new - old if quad not in store]
    for quad in gone:
        store.remove(quad)
    store.extend(come)
    store.flush()
    return len(come) - len(gone)


def count(path: Path) -> int:
    """Count a store's triples, which reads them all."""
    return len(Store(path))


def count_absent(path: Path, turtle: bytes) -> int:
    """Count the triples of some Turtle that a store lacks."""
    store = Store(path)
    return sum(quad not in store for quad in quads(turtle))


def quads(turtle: bytes) -> set[Quad]:
    """Parse Turtle of our own."""
    return set(parse(HEADER.encode() + turtle, RdfFormat.TURTLE, lenient=True))
