"""The first pass over a dump: set aside the pages that matter, and find the newest copy of each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lexweave.compressed import Span
from lexweave.diagnostics import Diagnostics
from lexweave.scratch import restore, save
from lexweave.wiktionary.dump import RawRevision, newest_revisions, redirect_target, title_text, wikitext
from lexweave.wiktionary.edition import Edition
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.saved_context import write_context

CONTEXT = "context.sqlite"

_BATCH_BYTES = 2 << 20
_PAGES_AT_ONCE = 200_000
_ENTRIES, _SUPPORT, _REDIRECT = "entries", "support", "redirect"

#: A page set aside: its title, timestamp, revision id, role, and its serial number, text or target.
type _Kept = tuple[bytes, bytes, int, str, Any]
#: The serial number, title, revision id and XML of each page of a batch, by language.
type Batch = dict[str, list[tuple[int, str, int, bytes]]]


@dataclass(frozen=True)
class Scan:
    """What to look for, and where to put it. Without `languages`, every language is wanted."""

    folder: Path
    edition: str
    languages: tuple[str, ...] | None
    until: str | None


class Scanned(NamedTuple):
    """What one span of a file held."""

    newest: str
    pages: Counter[str]
    diagnostics: Diagnostics


class _Sorter:
    """Sorts the pages of one span into scratch files. A batch holds one language, or the last few pages of many."""

    def __init__(self, folder: Path, number: int) -> None:
        self._folder, self._number, self._files = folder, number, 0
        self._kept: list[_Kept] = []
        self._pages: Batch = defaultdict(list)
        self._sizes: Counter[str] = Counter()
        self.diagnostics = Diagnostics()
        self.others: dict[bytes, tuple[bytes, int]] = {}

    def keep(self, revision: RawRevision, role: str, value: Any) -> None:
        self._kept.append((revision[0], revision[2], revision[3], role, value))

    def add_entries(self, revision: RawRevision, place: int, languages: Sequence[str]) -> None:
        title, _, _, number, xml = revision
        page = self._number << 32 | place, title_text(title), number, xml
        self.keep(revision, _ENTRIES, page[0])
        if "" in languages:
            self.diagnostics.warn("unknown-language", page[1])
        for language in filter(None, dict.fromkeys(languages)):
            self._pages[language].append(page)
            self._sizes[language] += len(xml)
            if self._sizes[language] >= _BATCH_BYTES:
                self._close_batch([language])

    def close_titles(self) -> None:
        self._save("kept", self._kept)
        self._save("others", self.others)
        self._kept.clear()
        self.others.clear()

    def close(self) -> None:
        self.close_titles()
        waiting, size = [], 0
        for language in sorted(self._pages):
            waiting.append(language)
            if (size := size + self._sizes[language]) >= _BATCH_BYTES or len(waiting) == len(self._pages):
                self._close_batch(waiting)
                waiting, size = [], 0

    def _close_batch(self, languages: list[str]) -> None:
        self._save("pages", {language: self._pages.pop(language) for language in languages})
        for language in languages:
            del self._sizes[language]

    def _save(self, kind: str, value: Any) -> None:
        save(self._folder / f"{self._number:04}-{self._files:06}.{kind}", value)
        self._files += 1


def scan_span(scan: Scan, number: int, path: Path, span: Span | None) -> Scanned:
    """Read one file of a dump, or a span of it."""
    edition = EDITIONS[scan.edition]
    languages_in, sorter = _language_finder(edition, scan.languages), _Sorter(scan.folder, number)
    only = scan.languages[0] if scan.languages and len(scan.languages) == 1 else None
    others, counts, newest, total = sorter.others, Counter[str](), b"", 0
    for total, revision in enumerate(newest_revisions(path, scan.until, span), 1):
        title, namespace, timestamp, identifier, xml = revision
        if timestamp > newest:
            newest = timestamp
        if not total % _PAGES_AT_ONCE:
            sorter.close_titles()
        special = namespace in edition.support_namespaces if namespace else b"/" in title
        support = special and edition.is_support(title_text(title), namespace, only)
        if namespace and not support:
            counts["other_namespaces"] += 1
        elif target := redirect_target(xml):
            counts["redirects"] += 1
            sorter.keep(revision, _REDIRECT, target)
        elif support:
            counts["support"] += 1
            sorter.keep(revision, _SUPPORT, wikitext(xml))
        else:
            if excerpt := edition.excerpt(xml):
                sorter.keep((title + b"#", *revision[1:]), _SUPPORT, excerpt)
            if languages := languages_in(xml):
                counts["in_language"] += 1
                sorter.add_entries(revision, total, languages)
            elif title not in others or others[title] < (timestamp, identifier):
                others[title] = timestamp, identifier  # it may outdate a copy that has entries
    sorter.close()
    counts.update(total=total, other_languages=total - counts.total())
    return Scanned(newest.decode(), counts, sorter.diagnostics)


def _language_finder(edition: Edition, languages: tuple[str, ...] | None) -> Callable[[bytes], Sequence[str]]:
    if languages is None:
        return edition.languages_in
    markers = {language: edition.language_marker(language).search for language in languages}
    if len(markers) == 1:
        marked = markers[languages[0]]
        return lambda xml: languages if marked(xml) else ()
    return lambda xml: [language for language, marked in markers.items() if marked(xml)]


def select_newest(folder: Path, with_revisions: bool) -> tuple[int, Diagnostics]:
    """Find the copy of each page that counts, write the context, and count the outdated copies of pages with entries.

    Of equally new copies the last counts. The serial numbers of the others go into the scratch file "outdated".
    """
    winners: dict[bytes, _Kept] = {}
    outdated = {loser[4] for loser in _contest(folder, winners) if loser[3] == _ENTRIES}
    save(folder / "outdated", outdated)
    values: dict[str, dict[str, Any]] = {_SUPPORT: {}, _REDIRECT: {}}
    for title, _, _, role, value in winners.values():
        if role != _ENTRIES:
            values[role][title_text(title)] = value
    titles = sorted(winners) if with_revisions else []
    revisions = ((title_text(title), winners[title][1].decode(), winners[title][2]) for title in titles)
    support = ((title, text) for title, text in values[_SUPPORT].items() if text is not None)
    write_context(folder / CONTEXT, support, values[_REDIRECT], revisions)
    diagnostics = Diagnostics()
    for name, text in values[_SUPPORT].items():
        if text is None:
            diagnostics.warn("unreadable-xml", name)
    return len(outdated), diagnostics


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
