"""From the paths and options that a user gives to the sources that they stand for."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from lexweave.errors import DumpError, InputError
from lexweave.files import AnyPath, as_paths
from lexweave.sources import ALL_LANGUAGES, Source
from lexweave.wiktextract.lines import is_json
from lexweave.wiktionary.source import dumps_of

_PART = re.compile(r"[^.].*\.(xml(-p\d+p\d+)?|jsonl)(\.bz2|\.gz|\.zst)?", re.IGNORECASE)


def sources_of(
    inputs: AnyPath | Iterable[AnyPath],
    edition: str | None,
    language: str | Iterable[str] | None,
    as_of: date | str | None,
) -> list[Source]:
    """Make a source of each edition among some dumps and wiktextract files, and refuse what cannot be built."""
    try:
        day = date.fromisoformat(as_of.strip()) if isinstance(as_of, str) else as_of
    except ValueError:
        raise InputError(f"--as-of takes a date such as 2010-06-30, not {as_of!r}.") from None
    given = [language] if isinstance(language, str) else language or ()
    languages = list(dict.fromkeys(code for text in given for code in text.lower().replace(",", " ").split()))
    files, edition = _files(as_paths(inputs)), edition and edition.strip().lower()
    lines = [file for file in files if is_json(file)]
    dumps = [file for file in files if file not in lines]
    sources: list[Source] = []
    if dumps:
        sources += dumps_of(dumps, edition, None if ALL_LANGUAGES in languages else languages, day)
    if lines:
        from lexweave.wiktextract.source import jsonl_sources

        if day:
            raise InputError(f"{lines[0]} is wiktextract's, which has no history: leave out --as-of.")
        sources += jsonl_sources(lines, languages, edition)
    editions = [source.reading.edition for source in sources]
    if twice := next((code for code in editions if editions.count(code) > 1), None):
        raise InputError(f"The edition {twice} is given both as a dump and as wiktextract's file: choose one.")
    return sources


def _files(paths: Iterable[Path]) -> list[Path]:
    """List the given files, and the parts in the given folders, each once and in order of name."""
    files: dict[Path, Path] = {}
    for path in paths:
        parts = [part for part in path.iterdir() if _PART.fullmatch(part.name)] if path.is_dir() else [path]
        if not parts:
            raise DumpError(f"{path} holds no dump (.xml or .jsonl, plain or as .bz2, .gz or .zst).")
        files |= {part.resolve(): part for part in parts}
    if not files:
        raise DumpError("Name at least one dump.")
    return sorted(files.values(), key=lambda file: (file.name, file))
