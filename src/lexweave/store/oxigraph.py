"""Filling the Oxigraph store of a draft. A store closes when its last reference goes, so none leaves this module."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import IO, cast

from isal import igzip
from pyoxigraph import RdfFormat, Store, parse

from lexweave.rdf.turtle import HEADER


def create(path: Path, files: Sequence[Path]) -> None:
    """Make a store from gzipped Turtle files. Compacting it already now lowers the peak on disk by a fifth."""
    shutil.rmtree(path, ignore_errors=True)
    store = Store(path)
    _load(store, files)
    store.optimize()


def complete(path: Path, files: Sequence[Path], description: Path) -> None:
    """Add the last files, and compact the store, without which look-ups are slow. Doing so twice does no harm."""
    for leftover in path.glob("bulk-*.sst"):
        leftover.unlink()
    store = Store(path)
    _load(store, files)
    store.load(path=description, format=RdfFormat.TURTLE)
    store.flush()
    store.optimize()


def copy(old: Path, new: Path) -> None:
    """Copy a published store. The two share their files on disk until one changes."""
    Store.read_only(str(old)).backup(new)


def change(path: Path, removed: bytes, added: bytes) -> None:
    """Take some Turtle out of a store, and put some in."""
    old, new = (set(parse(HEADER.encode() + turtle, RdfFormat.TURTLE)) for turtle in (removed, added))
    store = Store(path)
    for quad in old - new:
        store.remove(quad)
    store.extend(new - old)
    store.flush()


def _load(store: Store, files: Sequence[Path]) -> None:
    for file in files:
        with igzip.IGzipFile(file) as stream:
            store.bulk_load(cast("IO[bytes]", stream), RdfFormat.TURTLE, lenient=True)  # we wrote it: it is valid
