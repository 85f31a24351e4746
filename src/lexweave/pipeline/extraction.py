"""From surveyed sources to the sections and rows of what editors wrote."""

import gc
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import replace
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from lexweave.diagnostics import Diagnostics
from lexweave.errors import DumpError
from lexweave.manifest import LexiconRecord, Reading, lexicon_name
from lexweave.pipeline.workers import Workers
from lexweave.rdf.dbnary import link_counts
from lexweave.rdf.parts import DBNARY_LINKS
from lexweave.rdf.sense_keys import digest
from lexweave.scratch import restore, save
from lexweave.sources import Output, Source, Survey
from lexweave.store.members import Content, write_shard

if TYPE_CHECKING:
    from lexweave.rdf.lexicon import Lexicon

COUNTED = ("entries", "senses", "relations", "translations", "forms")


@dataclass(frozen=True)
class Extraction:
    """What the tasks of one source share. They leave sections in `shards`, and rows in `rows` if it is given."""

    source: Source
    reading: Reading
    base_iri: str
    parts: tuple[str, ...]
    work: Path
    shards: Path
    rows: Path | None


@dataclass
class Extracted:
    """One lexicon, as far as some batches go."""

    record: LexiconRecord
    contents: dict[str, Content] = field(default_factory=dict)
    rows: list[Path] = field(default_factory=list)
    tables: Path | None = None  # instead of rows, from a source that has no pages

    def add(self, other: Extracted) -> None:
        """Take in a further batch."""
        counts = Counter(self.record.counts)
        counts.update(other.record.counts)
        self.record.counts, self.tables = dict(counts), self.tables or other.tables
        self.rows += other.rows
        for part, content in other.contents.items():
            self.contents[part] = self.contents.get(part, Content()).plus(content)


type _Result = tuple[dict[str, Extracted], Diagnostics]


def survey_source(source: Source, folder: Path, workers: Workers) -> Survey:
    """Make a source's first pass, in a folder that holds nothing of an interrupted one."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return source.survey(folder, workers)


def extract_source(job: Extraction, survey: Survey, workers: Workers) -> tuple[Reading, dict[str, Extracted]]:
    """Write a source's batches. Give its reading with what was skipped, and each lexicon that has entries, by name."""
    results = workers.map(_write_batch, [(job, number, batch) for number, batch in enumerate(survey.batches)])
    results.append(workers.run(_finish, job, len(survey.batches)))
    found: dict[str, Extracted] = {}
    for written, diagnostics in results:
        survey.diagnostics.merge(diagnostics)
        for language, extracted in written.items():
            if found.setdefault(language, extracted) is not extracted:
                found[language].add(extracted)
    reading = msgspec.convert(msgspec.to_builtins(job.reading) | survey.diagnostics.as_report(), Reading)
    lexicons = {
        lexicon_name(reading.edition or own.record.gloss_language, language): own
        for language, own in sorted(found.items())
        if own.record.counts["entries"]
    }
    if not lexicons:
        wanted = f" in the language {' or '.join(map(repr, job.source.languages))}" if job.source.languages else ""
        raise DumpError(
            f"{job.source.files[0]} holds no entry{wanted}{f' as of {reading.as_of}' * bool(reading.as_of)}."
        )
    key = digest(repr((reading.kind.value, reading.inputs, reading.as_of, list(lexicons))))
    for own in lexicons.values():
        own.record = replace(own.record, reading=f"{reading.namespace}-{key}")
    return reading, lexicons


def check_languages(sources: Sequence[Source], found: Sequence[Extracted]) -> None:
    """Refuse a build in which a language that was asked for has no entry in any source."""
    wanted = {language for source in sources for language in source.languages or ()}
    if missing := wanted - {own.record.language for own in found}:
        raise DumpError(f"The input holds no entry in the language {min(missing)!r}.")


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
def _write_batch(job: Extraction, number: int, batch: str) -> _Result:
    out = Output(job.base_iri, job.reading, job.parts, number)
    job.source.write(job.work, batch, out)
    names = {
        language: (out.codes[language], writer.gloss_tag, writer.pages, writer.targets - writer.pages, writer.topics)
        for language, writer in out.writers.items()
    }
    save(job.work / f"{number}.names", names)
    return _kept(job, number, out, {language: len(writer.pages) for language, writer in out.writers.items()})


@_without_cycle_collection()
def _finish(job: Extraction, batches: int) -> _Result:
    """Write what only all batches together decide."""
    out = Output(job.base_iri, job.reading, job.parts, batches)
    for number in range(batches):
        for language, (code, glosses, pages, targets, topics) in restore(job.work / f"{number}.names").items():
            writer = out.writer(language, code, glosses)
            writer.pages |= pages
            writer.targets |= targets
            writer.topics |= topics
    before = {language: len(writer.pages) for language, writer in out.writers.items()}
    job.source.finish(job.work, out)
    for language in out.writers.keys() - out.tables.keys():
        out.writers[language].close()
    return _kept(
        job, batches, out, {tag: len(writer.pages) - before.get(tag, 0) for tag, writer in out.writers.items()}
    )


def _kept(job: Extraction, number: int, out: Output, pages: dict[str, int]) -> _Result:
    turtles = {(tag, part): b"".join(writer.blocks[part]) for tag, writer in out.writers.items() for part in job.parts}
    contents, rows = write_shard(job.shards / str(number), turtles.items()), []
    if job.rows:
        from lexweave.rdf.rows import save_rows, waiting_rows  # `extract` starts without Polars

        save_rows(waiting_rows(out.writers), job.rows / str(number))
        rows = [job.rows / str(number)]
    written = {}
    for tag, writer in out.writers.items():
        counts = {"pages": pages[tag]} | {name: len(writer.rows[name]) for name in COUNTED}
        if DBNARY_LINKS in job.parts:
            counts |= link_counts(turtles[tag, DBNARY_LINKS])
        if tag in out.tables:
            from lexweave.rdf.lexicon import Lexicon

            counts |= table_counts(Lexicon.load(out.tables[tag]))
        record = LexiconRecord(
            reading="", language=tag, wiki_language=out.codes[tag], gloss_language=writer.gloss_tag, counts=counts
        )
        own = {part: contents[tag, part] for part in job.parts if (tag, part) in contents}
        written[tag] = Extracted(record, own, [*rows], out.tables.get(tag))
    return written, out.diagnostics


def table_counts(lexicon: Lexicon) -> dict[str, int]:
    """Count what a lexicon's tables hold."""
    return {"pages": lexicon.entries["page"].n_unique(), **{name: len(lexicon.table(name)) for name in COUNTED}}
