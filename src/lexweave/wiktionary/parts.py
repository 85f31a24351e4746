"""Checking that the files of a dump are all of one export, and that none is missing."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from lexweave.errors import DumpError
from lexweave.manifest import InputFile

CHECKSUMS = "SHA256SUMS"

_NAMED_DATE = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?!\d)")
_EXPORT = re.compile(rf"[a-z_]+wiktionary-({_NAMED_DATE.pattern})")
_CHECKSUM_LINE = re.compile(r"^([0-9a-fA-F]{64}) [ *]?(?:\./)?(\S*\.xml\S*)", re.MULTILINE)


def named_date(files: Sequence[Path]) -> str:
    """Give the date in the names of a dump's files, or "". Refuse the parts of several exports."""
    exports = {_day(found.groups()[1:]): file for file in files if (found := _EXPORT.match(file.name))}
    if len(exports) > 1:
        listed = " and ".join(f"{file} is of {day}" for day, file in sorted(exports.items()))
        raise DumpError(
            f"The files mix exports ({listed}), which would bring deleted pages back: give only the newest."
        )
    days = (_day(found.groups()) for file in files if (found := _NAMED_DATE.search(file.name)))
    return next(filter(None, days), "")


def listed_checksums(files: Sequence[Path]) -> dict[Path, str]:
    """Give the checksums that lie beside some files. Refuse a folder that lacks a part of their export."""
    listed: dict[Path, str] = {}
    for folder in {file.parent for file in files if (file.parent / CHECKSUMS).is_file()}:
        text = (folder / CHECKSUMS).read_text(encoding="utf-8-sig", errors="replace")
        parts = {folder / name: checksum.lower() for checksum, name in _CHECKSUM_LINE.findall(text)}
        missing = sorted(part.name for part in parts if not part.exists())
        if missing and parts.keys() & set(files):
            raise DumpError(
                f"{folder} lacks {len(missing)} of the {len(parts)} parts in its {CHECKSUMS}, such as {missing[0]}: "
                "run `lexweave download` again."
            )
        listed |= parts
    return listed


def check_checksums(files: Sequence[Path], inputs: Iterable[InputFile]) -> None:
    """Refuse a file that is not what the list beside it says."""
    listed = listed_checksums(files)
    for file, found in zip(files, inputs, strict=True):
        if listed.get(file, found.sha256) != found.sha256:
            raise DumpError(f"{file} does not match its checksum in {CHECKSUMS}: run `lexweave download` again.")


def _day(numbers: Sequence[str]) -> str:
    with suppress(ValueError):
        return date(*map(int, numbers)).isoformat()
    return ""
