"""The first pass over a file: set aside the lines of the wanted languages, and the redirects."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from lexweave.compressed import input_file
from lexweave.diagnostics import Diagnostics
from lexweave.errors import InputError
from lexweave.manifest import InputFile
from lexweave.scratch import restore, save
from lexweave.wiktextract.lines import chunks
from lexweave.wiktextract.pages import language_of
from lexweave.wiktextract.records import BROKEN, Key, Record, read_key
from lexweave.wiktextract.spool import Segment, Spool, spool_path

_NAMED = 8  # languages in a message


@dataclass(frozen=True)
class Wanted:
    """Which languages to read, by their tags. With none, a file gives the edition's own language or its only one."""

    own: str
    tags: frozenset[str] = frozenset()
    every: bool = False


@dataclass
class Surveyed:
    """What one file held."""

    file: InputFile
    counts: Counter[str] = field(default_factory=Counter)
    diagnostics: Diagnostics = field(default_factory=Diagnostics)


@dataclass
class Findings:
    """What the later steps need of one file."""

    segments: list[Segment]
    redirects: dict[str, str]
    passed_over: str  # a language whose first lines were set aside before the edition's own turned up


def page_title(record: Key | Record) -> str:
    """Give the title of a record's page, as the wiki spells it."""
    title = normalize("NFC", record.original_title or record.word or "")
    return title if title.isalpha() else " ".join(title.replace("_", " ").split())


def survey_file(work: Path, number: int, path: Path, wanted: Wanted) -> Surveyed:
    """Read a file once."""
    with spool_path(work, number).open("wb") as file:
        sorter = _Sorter(Spool(file), wanted, path.name)
        for lines in chunks(path):
            sorter.sort(lines)
        sorter.spool.flush()
    languages, kept = sorter.languages, sorter.kept
    passed_over = sorter.first if wanted.own in languages else ""
    if sorter.first and not passed_over and len(languages) > 1:
        commonest = ", ".join(tag for tag, _ in languages.most_common(_NAMED))
        raise InputError(
            f"{path} has no entry in the edition's own language: choose with --language, among {commonest}."
        )
    in_language = sum(count for tag, count in languages.items() if kept[tag] and tag != passed_over)
    counts = Counter(in_language=in_language, other_languages=languages.total() - in_language) + sorter.others
    counts["total"] = counts.total()
    save(work / f"{number}.found", (sorter.spool.segments, sorter.redirects, passed_over))
    return Surveyed(input_file(path), counts, sorter.diagnostics)


def findings(work: Path, number: int) -> Findings:
    """Give what `survey_file` saved."""
    return Findings(*restore(work / f"{number}.found"))


class _Sorter:
    def __init__(self, spool: Spool, wanted: Wanted, name: str) -> None:
        self.spool, self.diagnostics = spool, Diagnostics()
        self.languages, self.others = Counter[str](), Counter[str]()
        self.kept: dict[str, bool] = {}
        self.redirects: dict[str, str] = {}
        self.first = ""  # the language that opens a file, kept in case it is the only one
        self._wanted, self._name, self._line = wanted, name, 0

    def sort(self, lines: list[bytes]) -> None:
        for place, line in enumerate(lines, self._line + 1):
            try:
                key = read_key(line)
            except BROKEN as error:
                if line.strip():
                    self.diagnostics.warn("broken-line", f"{self._name}, line {place}", str(error))
                continue
            if not (title := page_title(key)) or not key.lang_code:
                self._sort_other(key, place)
            elif (tag := language_of(key.lang_code)) is None:
                self.others["unknown_languages"] += 1
            elif title.startswith("Reconstruction:"):
                self.others["other_namespaces"] += 1
            else:
                self.languages[tag] += 1
                if self.kept[tag] if tag in self.kept else self._decide(tag):
                    self.spool.add(title, line)
        self._line += len(lines)

    def _sort_other(self, key: Key, place: int) -> None:
        if key.title and key.redirect:
            self.redirects[key.title] = key.redirect.partition("#")[0]
            self.others["redirects"] += 1
        else:
            self.diagnostics.warn("broken-line", f"{self._name}, line {place}", "no `word` with its `lang_code`")

    def _decide(self, tag: str) -> bool:
        wanted = self._wanted
        if wanted.every or wanted.tags:
            keep = wanted.every or tag in wanted.tags
        else:
            keep = tag == wanted.own or not self.kept
            self.first = self.first or (tag if keep and tag != wanted.own else "")
        self.kept[tag] = keep
        return keep
