"""From a dump to Turtle files of what editors wrote."""

import gc
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Self
from uuid import uuid4

from lexweave.diagnostics import Diagnostics
from lexweave.errors import DumpError, InputError
from lexweave.languages.codes import language_tag
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.stages import Stages
from lexweave.pipeline.workers import Workers
from lexweave.rdf.iris import Iris, checked_base, local_name
from lexweave.rdf.parts import DBNARY_LINKS, LEXICON, file_name
from lexweave.rdf.provenance import Report, front_matter, wiki_credit
from lexweave.rdf.topics import lexicon_and_topics
from lexweave.rdf.writer import Origin, Writer, missing_page
from lexweave.store import dumps
from lexweave.version import VERSION
from lexweave.wiktionary.dump import dump_files, read_site, wikitext
from lexweave.wiktionary.edition import Reader
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.saved_context import read_context
from lexweave.wiktionary.scan import Scan, Scanned, Selection, restore, save, scan_file, select_newest
from lexweave.wiktionary.site import Site, identify

_NAMED_DATE = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?!\d)")


@dataclass(frozen=True)
class Source:
    """The entries to take from a wiki, and the names to give them."""

    edition: str
    language: str  # as the wiki writes it
    site: Site
    base_iri: str

    @classmethod
    def of_dumps(cls, files: Sequence[Path], edition: str | None, language: str | None, base_iri: str) -> Self:
        """Look at the head of each file, and refuse at once whatever cannot be built."""
        code, site = identify({file: read_site(file) for file in files}, EDITIONS, edition and edition.strip().lower())
        language = (language or code).strip().lower()
        EDITIONS[code].language_marker(language)
        return cls(code, language, site, checked_base(base_iri))

    @classmethod
    def of_report(cls, report: Report) -> Self:
        """Recall the source of a generation."""
        return cls(report["edition"], report["wiki_language"], Site(**report["wiki"]), report["base_iri"])

    @property
    def origin(self) -> Origin:
        """What the writer needs to know."""
        iris = Iris(self.base_iri, EDITIONS[self.edition].iso3)
        return Origin(iris, self.site, language_tag(self.language) or "und", self.edition)

    def reader(self, context: Path) -> Reader:
        """Make a reader that consults a saved context."""
        return EDITIONS[self.edition].reader(self.language, read_context(context))


@dataclass(frozen=True)
class DumpJob:
    """The files to read, and the day whose last state counts."""

    files: list[Path]
    source: Source
    as_of: date | None

    @classmethod
    def checked(
        cls, paths: Iterable[Path], edition: str | None, language: str | None, base_iri: str, as_of: date | str | None
    ) -> Self:
        """Check a user's arguments."""
        try:
            day = date.fromisoformat(as_of.strip()) if isinstance(as_of, str) else as_of
        except ValueError:
            raise InputError(f"--as-of takes a date such as 2010-06-30, not {as_of!r}.") from None
        files = dump_files(paths)
        return cls(files, Source.of_dumps(files, edition, language, base_iri), day)


def write_pages(reader: Reader, writer: Writer, pages: Iterable[tuple[str, int, str | None]]) -> Counter[str]:
    """Read and write pages, given by title, revision id and text. One that fails costs a warning and nothing else."""
    counts: Counter[str] = Counter()
    for title, revision, text in pages:
        if text is None or not title:
            reader.diagnostics.warn("unreadable-xml", title)
            continue
        try:
            if page := reader.read(title, text):
                writer.page(page, revision)
                counts["pages"] += 1
                counts["entries"] += len(page.entries)
        except Exception:  # whatever a page holds, the others must not suffer
            reader.diagnostics.warn("page-failed", title)
    return counts


def link_counts(turtle: bytes) -> dict[str, int]:
    """Count the links to DBnary in some blocks."""
    return {"dbnary_same": turtle.count(b"> owl:sameAs <"), "dbnary_close": turtle.count(b"> skos:closeMatch <")}


@dataclass(frozen=True)
class _Task:
    """What the tasks of one extraction share. `attempt` keeps a process from reusing the reader of another."""

    source: Source
    work: Path
    context: Path
    parts: tuple[str, ...]
    attempt: str

    def shard(self, part: str, name: str) -> Path:
        return self.work / "shards" / part / f"{name}.gz"


@lru_cache(maxsize=1)
def _reader(task: _Task) -> Reader:
    return task.source.reader(task.context)


def _write_shards(task: _Task, name: str, writer: Writer) -> Counter[str]:
    counts: Counter[str] = Counter()
    for part in task.parts:
        turtle = b"".join(writer.blocks[part])
        counts[file_name(part)] = dumps.write_shard(task.shard(part, name), turtle, len(writer.blocks[part]))
        if part == DBNARY_LINKS:
            counts.update(link_counts(turtle))
    return counts


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """Reading makes millions of objects and hardly a cycle, so looking for cycles meanwhile is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_cycle_collection()
def _extract_shard(task: _Task, name: str, outdated: list[int]) -> tuple[Counter[str], Diagnostics]:
    reader, writer = _reader(task), Writer(task.source.origin, dbnary_links=DBNARY_LINKS in task.parts)
    reader.diagnostics = Diagnostics()
    skipped = set(outdated)
    pages = enumerate(restore(task.work / "scan" / f"{name}.pages"))
    counts = write_pages(
        reader, writer, ((t, n, wikitext(xml)) for place, (t, n, xml) in pages if place not in skipped)
    )
    save(task.work / "scan" / f"{name}.names", (writer.pages, writer.targets - writer.pages, writer.topics))
    return counts + _write_shards(task, name, writer), reader.diagnostics


def _extract_rest(task: _Task, names: list[str]) -> tuple[Counter[str], Diagnostics]:
    """Write what only the whole dump decides: words with just a thesaurus page, missing pages, and the topics."""
    origin = task.source.origin
    reader, writer = _reader(task), Writer(origin, dbnary_links=DBNARY_LINKS in task.parts)
    reader.diagnostics = Diagnostics()
    for name in names:
        pages, targets, topics = restore(task.work / "scan" / f"{name}.names")
        writer.pages |= pages
        writer.targets |= targets
        writer.topics |= topics
    alone = sorted(title for title in set(reader.thesaurus_titles()) if local_name(title) not in writer.pages)
    counts = write_pages(reader, writer, ((title, 0, "") for title in alone))
    writer.blocks[LEXICON] += [
        missing_page(origin.iris.namespace + name) for name in sorted(writer.targets - writer.pages)
    ]
    writer.blocks[LEXICON].append(lexicon_and_topics(origin, reader.topics(), writer.topics))
    _reader.cache_clear()
    return counts + _write_shards(task, "rest", writer), reader.diagnostics


def run_extraction(job: DumpJob, stages: Stages, workers: Workers, parts: tuple[str, ...]) -> Report:
    """Write the files of `parts` into the draft, leave their shards in the work folder, and begin the report."""
    until = f"{job.as_of}T23:59:59Z" if job.as_of else None
    scan = Scan(stages.work / "scan", job.source.edition, job.source.language, until)
    task = _Task(job.source, stages.work, stages.draft.context_path, parts, uuid4().hex)

    def scan_files(watch: Watch) -> tuple[list[Scanned], Selection]:
        threads = max(1, workers.jobs // len(job.files))
        calls = [(scan, number, file.resolve(), threads) for number, file in enumerate(job.files)]
        scanned = workers.map(scan_file, calls, watch.tick)
        return scanned, workers.run(select_newest, scan.folder, task.context, DBNARY_LINKS in parts)

    scanned, selection = stages.run("scan", scan_files)

    def extract_pages(watch: Watch) -> Report:
        results = workers.map(_extract_shard, [(task, *shard) for shard in selection["shards"].items()], watch.tick)
        results.append(workers.run(_extract_rest, task, list(selection["shards"])))
        counts, diagnostics = sum((counts for counts, _ in results), Counter[str]()), Diagnostics()
        for title in selection["broken"]:
            diagnostics.warn("unreadable-xml", title)
        for _, found in results:
            diagnostics.merge(found)
        if not counts["entries"]:
            when = f" as of {job.as_of}" if job.as_of else ""
            raise DumpError(f"{job.files[0]} holds no entry in the language {job.source.language!r}{when}.")
        report: Report = _report(job, scanned, selection) | {"dumps": {}} | diagnostics.as_report()
        for part in parts:
            name, shards = file_name(part), [task.shard(part, name) for name in (*selection["shards"], "rest")]
            front = front_matter(report, part)
            report["dumps"][name] = dumps.assemble(stages.draft.dumps / name, front, shards, counts.pop(name, 0))
        return report | {"counts": counts}

    return stages.run("extract", extract_pages, scratch=[scan.folder])


def _report(job: DumpJob, scanned: list[Scanned], selection: Selection) -> Report:
    source, origin = job.source, job.source.origin
    newest = max(file["newest"] for file in scanned)
    pages = sum((Counter(file["pages"]) for file in scanned), Counter[str]())
    named = ["-".join(match.groups()) for file in job.files if (match := _NAMED_DATE.search(file.name))]
    return {
        "software": VERSION,
        "base_iri": source.base_iri,
        "namespace": origin.iris.edition,
        "edition": source.edition,
        "language": origin.language,
        "wiki_language": source.language,
        "gloss_language": origin.gloss_language,
        "wiki": {"name": source.site.name, "dbname": source.site.dbname, "base": source.site.base},
        "credit": wiki_credit(source.site),
        "date": _first_date([str(job.as_of), *named, newest[:10]]),
        "as_of": job.as_of and str(job.as_of),
        "newest_revision": newest,
        "inputs": [{"name": file["name"], "bytes": file["bytes"], "sha256": file["sha256"]} for file in scanned],
        "dump_pages": {**pages, "outdated_copies": sum(map(len, selection["shards"].values()))},
    }


def _first_date(texts: Iterable[str]) -> str:
    for text in texts:
        with suppress(ValueError):
            return date.fromisoformat(text).isoformat()
    return ""
