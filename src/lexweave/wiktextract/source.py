"""wiktextract's files as a source of the pipeline."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from msgspec.structs import replace

from lexweave.diagnostics import Diagnostics
from lexweave.errors import InputError
from lexweave.languages.codes import iso3
from lexweave.manifest import Reading, SourceKind
from lexweave.scratch import restore, save
from lexweave.sources import ALL_LANGUAGES, Output, Survey, Tasks, wiki_credit
from lexweave.wiki import Wiki
from lexweave.wiktextract.editions import checked_edition, edition_of, own_language
from lexweave.wiktextract.lines import sample
from lexweave.wiktextract.pages import PageReader, language_of
from lexweave.wiktextract.records import BROKEN, Record, read_key, read_record
from lexweave.wiktextract.spool import batch_lines, plan_batches
from lexweave.wiktextract.survey import Wanted, findings, page_title, survey_file
from lexweave.wiktionary.parts import named_date
from lexweave.wiktionary.saved_context import followed

_PLAN = "plan"


def jsonl_sources(
    paths: Sequence[Path], languages: Sequence[str] = (), edition: str | None = None
) -> list[JsonlSource]:
    """Make a source of each edition's files. `edition` overrides what their names and records say."""
    by_edition: dict[str, list[Path]] = {}
    for path in paths:
        records = sample(path)
        by_edition.setdefault(checked_edition(edition) if edition else edition_of(path, records), []).append(path)
    every = ALL_LANGUAGES in languages
    tags = frozenset(() if every else map(_tag, languages))
    return [
        JsonlSource(tuple(files), code, Wanted(own_language(code), tags, every)) for code, files in by_edition.items()
    ]


def _tag(code: str) -> str:
    if (tag := language_of(code)) is None:
        raise InputError(f"{code!r} is not a language code; give one such as 'it' or 'en'.")
    return tag


@dataclass(frozen=True)
class JsonlSource:
    """The files of one edition."""

    files: tuple[Path, ...]
    edition: str
    wanted: Wanted

    @property
    def languages(self) -> list[str] | None:
        return sorted(self.wanted.tags) or None

    @property
    def reading(self) -> Reading:
        """A file does not say which dump it was made of. It has a date only if its name or its folder's has one."""
        wiki = Wiki("Wiktionary", f"{self.edition}wiktionary", f"https://{self.edition}.wiktionary.org/wiki/")
        credit = wiki_credit(wiki)
        dates = (named_date([path]) or named_date([path.resolve().parent]) for path in self.files)
        return Reading(
            kind=SourceKind.WIKTEXTRACT,
            edition=self.edition,
            namespace=iso3(self.edition) or self.edition,
            wiki=wiki,
            credit=replace(credit, rights=f"{credit.rights} Extracted with wiktextract."),
            inputs=[],
            every_language=self.wanted.every,
            date=max(dates),
        )

    def survey(self, work: Path, tasks: Tasks) -> Survey:
        calls = [(work, number, path.resolve(), self.wanted) for number, path in enumerate(self.files)]
        surveyed = tasks.map(survey_file, calls)
        inputs = [replace(found.file, name=path.name) for found, path in zip(surveyed, self.files, strict=True)]
        diagnostics = Diagnostics()
        for file in surveyed:
            diagnostics.merge(file.diagnostics)
        counts = dict(sum((file.counts for file in surveyed), Counter[str]()))
        reading = replace(self.reading, inputs=inputs, dump_pages=counts)
        return Survey(reading, tasks.run(_plan, work, len(self.files)), diagnostics)

    def write(self, work: Path, batch: str, out: Output) -> None:
        redirects, passed_over = _planned(work / _PLAN, (work / _PLAN).stat().st_mtime_ns)
        pages: dict[tuple[str, str], dict[bytes, Record]] = {}
        for number, lines in batch_lines(work, batch):
            for line in lines:
                try:
                    record = read_record(normalize("NFC", line.decode()).encode())  # as the wiki stores its text
                except BROKEN as error:
                    out.diagnostics.warn("broken-line", page_title(read_key(line)), str(error))
                    continue
                if (tag := language_of(record.lang_code)) and tag != passed_over[number]:
                    pages.setdefault((page_title(record), tag), {})[line.strip()] = (
                        record  # a repeated line counts once
                    )
        reader = PageReader(self.edition, redirects, out.diagnostics)
        for (title, tag), by_line in sorted(pages.items()):
            records = list(by_line.values())
            writer = out.writer(tag, records[0].lang_code, self.wanted.own)
            out.add(writer, title, 0, reader.read, title, records)

    def finish(self, work: Path, out: Output) -> None:
        """The files have no hierarchy of topics, so nothing is left."""


def _plan(work: Path, files: int) -> list[str]:
    found = [findings(work, number) for number in range(files)]
    redirects = dict(followed({title: target for file in found for title, target in file.redirects.items()}))
    save(work / _PLAN, (redirects, [file.passed_over for file in found]))
    return plan_batches(work, (file.segments for file in found))


@lru_cache(maxsize=1)
def _planned(path: Path, written: int) -> tuple[dict[str, str], list[str]]:
    """Give the redirects, and each file's language to pass over. A process reads them once for all its batches."""
    redirects, passed_over = restore(path)
    return redirects, passed_over
