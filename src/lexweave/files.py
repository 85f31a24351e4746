"""Paths as callers give them, and writing a file so that nobody ever sees half of it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lexweave.errors import InputError

AnyPath = str | os.PathLike[str]


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write under another name, and take the name `path` only once the writing has succeeded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with partial.open("wb") as out:
            yield out
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def as_paths(given: AnyPath | Iterable[AnyPath]) -> list[Path]:
    """Take one path or several."""
    return [Path(given)] if isinstance(given, str | os.PathLike) else [Path(path) for path in given]


def check_name(path: Path) -> None:
    """Refuse a path that is not text: reports, Oxigraph and polars all take only UTF-8."""
    try:
        os.path.realpath(path).encode()
    except UnicodeEncodeError as error:
        raise InputError(f"The path {error.object!a} is not UTF-8 text: rename it, or use a UTF-8 locale.") from None
