"""The first pass over a dump: set aside the pages that matter, and find the newest copy of each."""

import marshal
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

from lexweave.compressed import sha256
from lexweave.files import replacing
from lexweave.wiktionary.dump import RawRevision, newest_revisions, redirect_target, title_text, wikitext
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.saved_context import write_context

_SHARD_BYTES = 1 << 20
_BATCH = 200_000
_ENTRIES, _SUPPORT, _REDIRECT = "entries", "support", "redirect"

#: A page set aside: its title, timestamp, revision id, role, and its shard and place there or its text or target.
_Kept = tuple[bytes, bytes, int, str, Any]


@dataclass(frozen=True)
class Scan:
    """What to look for, and where to put it."""

    folder: Path
    edition: str
    language: str
    until: str | None


class Scanned(TypedDict):
    """What one file held."""

    name: str
    bytes: int
    sha256: str
    newest: str
    pages: dict[str, int]


class Selection(TypedDict):
    """The shards to read, each with the places in it of outdated copies, and the titles of unreadable support pages."""

    shards: dict[str, list[int]]
    broken: list[str]


def save(path: Path, value: Any) -> None:
    """Write a scratch file."""
    with replacing(path) as out:
        out.write(marshal.dumps(value, 2))


def restore(path: Path) -> Any:
    """Read a scratch file."""
    return marshal.loads(path.read_bytes())


class _Sorter:
    """Sorts the pages of one file into scratch files."""

    def __init__(self, scan: Scan, number: int) -> None:
        self._folder = scan.folder
        self._prefix = f"{number:04}"
        self._kept: list[_Kept] = []
        self._pages: list[tuple[str, int, bytes]] = []
        self._shards = self._size = self._batches = 0
        self._shard = f"{self._prefix}-{self._shards:06}"
        self.others: dict[bytes, tuple[bytes, int]] = {}

    def keep(self, revision: RawRevision, role: str, value: Any) -> None:
        self._kept.append((revision[0], revision[2], revision[3], role, value))

    def add_entries(self, revision: RawRevision) -> None:
        title, _, _, number, xml = revision
        self.keep(revision, _ENTRIES, (self._shard, len(self._pages)))
        self._pages.append((title_text(title), number, xml))
        self._size += len(xml)
        if self._size >= _SHARD_BYTES:
            self._close_shard()

    def close_batch(self) -> None:
        save(self._folder / f"{self._prefix}-{self._batches:06}.kept", self._kept)
        save(self._folder / f"{self._prefix}-{self._batches:06}.others", self.others)
        self._kept.clear()
        self.others.clear()
        self._batches += 1

    def close(self) -> None:
        self._close_shard()
        self.close_batch()

    def _close_shard(self) -> None:
        if self._pages:
            save(self._folder / f"{self._shard}.pages", self._pages)
        self._pages, self._size = [], 0
        self._shards += 1
        self._shard = f"{self._prefix}-{self._shards:06}"


def scan_file(scan: Scan, number: int, path: Path, threads: int) -> Scanned:
    """Read one file of a dump."""
    edition = EDITIONS[scan.edition]
    marked = edition.language_marker(scan.language).search
    sorter = _Sorter(scan, number)
    others, counts, newest, total = sorter.others, Counter[str](), b"", 0
    for total, revision in enumerate(newest_revisions(path, scan.until, threads), 1):
        title, namespace, timestamp, identifier, xml = revision
        if timestamp > newest:
            newest = timestamp
        if not total % _BATCH:
            sorter.close_batch()
        special = namespace in edition.support_namespaces if namespace else b"/" in title
        support = special and edition.is_support(title_text(title), namespace, scan.language)
        if namespace and not support:
            counts["other_namespaces"] += 1
        elif target := redirect_target(xml):
            counts["redirects"] += 1
            sorter.keep(revision, _REDIRECT, target)
        elif support:
            counts["support"] += 1
            sorter.keep(revision, _SUPPORT, wikitext(xml))
        elif marked(xml):
            counts["in_language"] += 1
            sorter.add_entries(revision)
        elif title not in others or others[title] < (timestamp, identifier):
            others[title] = timestamp, identifier  # it may outdate a copy that has entries
    sorter.close()
    pages = {"total": total, **counts, "other_languages": total - counts.total()}
    return Scanned(name=path.name, bytes=path.stat().st_size, sha256=sha256(path), newest=newest.decode(), pages=pages)


def select_newest(folder: Path, context: Path, with_revisions: bool) -> Selection:
    """Find the copy of each page that counts, and write the context. Of equally new copies the last counts."""
    shards: dict[str, list[int]] = {path.stem: [] for path in sorted(folder.glob("*.pages"))}
    winners: dict[bytes, _Kept] = {}
    for outdated in _contest(folder, winners):
        if outdated[3] == _ENTRIES:
            shards[outdated[4][0]].append(outdated[4][1])
    values: dict[str, dict[str, Any]] = {_SUPPORT: {}, _REDIRECT: {}}
    for title, _, _, role, value in winners.values():
        if role != _ENTRIES:
            values[role][title_text(title)] = value
    titles = sorted(winners) if with_revisions else []
    revisions = ((title_text(title), winners[title][1].decode(), winners[title][2]) for title in titles)
    support = ((title, text) for title, text in values[_SUPPORT].items() if text is not None)
    write_context(context, support, values[_REDIRECT], revisions)
    return Selection(shards=shards, broken=[title for title, text in values[_SUPPORT].items() if text is None])


def _contest(folder: Path, winners: dict[bytes, _Kept]) -> Iterator[_Kept]:
    """Fill `winners`, and yield the losers."""
    for path in sorted(folder.glob("*.kept")):
        for page in restore(path):
            if (rival := winners.setdefault(page[0], page)) is not page:
                loser, winners[page[0]] = sorted((rival, page), key=lambda copy: copy[1:3])
                yield loser
    for path in folder.glob("*.others"):
        others = restore(path)
        for title in others.keys() & winners.keys():
            if others[title] > winners[title][1:3]:
                yield winners.pop(title)
