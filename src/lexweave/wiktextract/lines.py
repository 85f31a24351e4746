"""The lines of a file, and what tells wiktextract's files from others."""

import codecs
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from lexweave.compressed import unpack
from lexweave.errors import InputError
from lexweave.wiktextract.records import BROKEN, Record, read_key, read_record

MAX_LINE = 64 << 20  # bytes
_CHUNK = 1 << 20
_SAMPLE = 2000  # lines
_UTF_16 = (codecs.BOM_UTF16_LE + b"{\0", codecs.BOM_UTF16_BE + b"\0{")


def is_json(path: Path) -> bool:
    """Tell whether a file, plain or packed, opens as JSON does, or is named as such."""
    with unpack(path) as stream:
        start = stream.read(4096).removeprefix(codecs.BOM_UTF8).lstrip()
    return start.startswith((b"{", b"[{", b"[\n", b"[\r", *_UTF_16)) or ".json" in path.name.lower()


def chunks(path: Path) -> Iterator[list[bytes]]:
    """Give the lines in runs, blank ones too.

    Raises:
        InputError: if a line is too long, or if the last one stops in the middle of a record.
    """
    with unpack(path) as stream:
        open_line = [b""]
        data = stream.read(_CHUNK).removeprefix(codecs.BOM_UTF8)
        while data:
            first, *lines = data.split(b"\n")
            open_line.append(first)
            if lines:
                whole, open_line = b"".join(open_line), [lines.pop()]
                yield [whole, *lines]
            elif len(open_line) * _CHUNK > MAX_LINE:
                raise InputError(f"{path} has a line of over {MAX_LINE >> 20} MB: it should hold one record a line.")
            data = stream.read(_CHUNK)
    if last := b"".join(open_line).strip():
        try:
            read_key(last)
        except BROKEN:
            raise InputError(f"{path} is cut off in the middle of a record: download it again.") from None
        yield [last]


def sample(path: Path) -> list[Record]:
    """Give the entries among the first lines.

    Raises:
        InputError: if the file is not wiktextract's.
    """
    with unpack(path) as stream:
        start = stream.read(4096).removeprefix(codecs.BOM_UTF8).lstrip()
    if start.startswith(_UTF_16):
        raise InputError(f"{path} is saved as UTF-16: save it as UTF-8.")
    if start.startswith(b"[") or start[1:].lstrip(b" \t").startswith((b"\n", b"\r")):
        raise InputError(f"{path} is one JSON document, not a record on each line as wiktextract writes it.")
    found: list[Record] = []
    redirects = 0
    lines = chain.from_iterable(chunks(path))
    while not found and (run := list(islice(lines, _SAMPLE))):
        for line in run:
            try:
                record = read_record(line)
                redirects += bool(not record.word and read_key(line).redirect)
            except BROKEN:
                continue
            found += [record] if record.word and record.lang_code and (record.pos or record.senses) else []
        if not redirects:  # a file may open with any number of those
            break
    if not found:
        raise InputError(f"{path} is not a wiktextract file: no line has a `word` with its `lang_code` and `pos`.")
    return found
