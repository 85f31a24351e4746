"""Scratch files, through which tasks hand each other plain values."""

import marshal
from compression import zstd
from pathlib import Path
from typing import Any

from lexweave.files import replacing


def save(path: Path, value: Any) -> None:
    """Write a scratch file."""
    with replacing(path) as out:
        out.write(zstd.compress(marshal.dumps(value, 2), level=-1))


def restore(path: Path) -> Any:
    """Read a scratch file."""
    return marshal.loads(zstd.decompress(path.read_bytes()))
