"""The first two stages of a build: surveying and extracting its sources, unless they would make things worse."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.manifest import Manifest, Reading, lexicon_name
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.extraction import Extracted, Extraction, check_languages, extract_source, survey_source
from lexweave.pipeline.workers import Workers
from lexweave.rdf.parts import EXTRACTED
from lexweave.sources import Source, Survey
from lexweave.store import replacement
from lexweave.store.generations import share
from lexweave.wiktionary.scan import CONTEXT
from lexweave.wiktionary.source import Dump, revision_urls


class Taken(NamedTuple):
    """What the sources gave."""

    readings: dict[str, Reading]
    lexicons: dict[str, Extracted]
    edits: dict[str, list[str]]  # for each reading, the addresses of the edits that took the place of its pages


class Intake:
    """Reads sources for a draft. No lexicon of `guarded` may be replaced with a worse one."""

    def __init__(self, draft: Draft, sources: Sequence[Source], guarded: Manifest | None) -> None:
        self._draft, self._guarded, self._work = draft, guarded, draft.stages.work
        self._sources = {self._work / "sources" / str(number): source for number, source in enumerate(sources)}
        self._feedback = Feedback(draft.data)
        self._with_feedback = self._feedback.lexicons()

    def run(self) -> Taken:
        """Run the stages `scan` and `extract`."""
        stages, sources = self._draft.stages, self._sources.values()
        if all(map(foreseen, sources)):
            check_base(self._draft, [name for source in sources for name in foreseen(source)])
        for source in sources:
            self._check(source, source.reading)
        surveys = stages.run("scan", self._survey)
        return stages.run("extract", lambda workers: self._extract(surveys, workers), [self._work / "sources"])

    def _check(self, source: Source, reading: Reading) -> None:
        if (old := self._draft.old) and reading.edition in self._with_feedback:
            replacement.check_wiki(old.manifest, reading, foreseen(source))
        if self._guarded and reading.edition:
            names = foreseen(source) or [
                reading.edition
            ]  # where any language may come, the edition's own stands for all
            replacement.check_reading(self._guarded, reading, names, self._with_feedback)
            replacement.check_pages(self._guarded, reading, foreseen(source))

    def _survey(self, workers: Workers) -> list[tuple[Survey, list[str]]]:
        surveys = []
        for folder, source in self._sources.items():
            found, urls = survey_source(source, folder, workers), list[str]()
            self._check(source, found.reading)
            if isinstance(source, Dump):
                edits = self._feedback.of(found.reading.edition or "").revisions()
                found, newer = source.with_edits(folder, found, edits)
                urls = revision_urls(found.reading, newer)
            surveys.append((found, urls))
        return surveys

    def _extract(self, surveys: Sequence[tuple[Survey, list[str]]], workers: Workers) -> Taken:
        taken = Taken({}, {}, {})
        for (folder, source), (found, urls) in zip(self._sources.items(), surveys, strict=True):
            shards, rows = (self._work / name / folder.name for name in ("extracted", "rows"))
            job = Extraction(source, found.reading, self._draft.base_iri, EXTRACTED, folder, shards, rows)
            reading, lexicons = extract_source(job, found, workers)
            if self._guarded:
                replacement.check_reading(self._guarded, reading, lexicons, self._with_feedback)
                emptied = {name: dict[str, int]() for name in replacement.superseded(self._guarded, reading)}
                counts = emptied | {name: own.record.counts for name, own in lexicons.items()}
                replacement.check_counts(self._guarded, counts)
            key = next(iter(lexicons.values())).record.reading
            taken.readings[key], taken.edits[key] = reading, urls
            taken.lexicons.update(lexicons)
            if isinstance(source, Dump):
                share(folder / CONTEXT, self._draft.context_of(key))
            for name, own in lexicons.items():
                if name in self._with_feedback:
                    own.record.rejected = sorted(self._feedback.of(name).rejected())
                if own.tables:  # they must outlast the source's folder
                    share(own.tables, rows)
                    own.tables = rows
        check_languages(list(self._sources.values()), list(taken.lexicons.values()))
        return taken


def foreseen(source: Source) -> list[str]:
    """Name the lexicons that a source is known to give before it is read."""
    return [lexicon_name(source.reading.edition or "", tag) for tag in source.languages or ()]


def check_base(draft: Draft, built: Iterable[str]) -> None:
    """Refuse a new base IRI unless every lexicon is built again."""
    if (old := draft.old) and old.base_iri != draft.base_iri and (left := sorted(old.manifest.lexicons.keys() - built)):
        raise InputError(
            f"The lexicon {left[0]} would stay under {old.base_iri}: to move to {draft.base_iri}, "
            "build every lexicon in one command, or remove the others first."
        )
