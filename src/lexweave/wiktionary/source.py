"""Wikitext as a source: a wiki's dump, and the pages that have been edited since."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import replace
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path

from lexweave.compressed import input_file, spans
from lexweave.manifest import Reading, SourceKind
from lexweave.rdf.iris import legal, local_name
from lexweave.rdf.writer import Writer
from lexweave.scratch import restore, save
from lexweave.sources import Output, Survey, Tasks, wiki_credit
from lexweave.wiktionary.dump import Revision, is_utf8, read_site, wikitext
from lexweave.wiktionary.edition import Context, Edition
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.parts import check_checksums, listed_checksums, named_date
from lexweave.wiktionary.saved_context import dumped_revisions, read_context
from lexweave.wiktionary.scan import CONTEXT, Batch, Scan, scan_span, select_newest
from lexweave.wiktionary.site import by_edition, one_wiki

_EDITS = "edits"
_SPANS_FOR_EACH_JOB = 4


@dataclass(frozen=True)
class Dump:
    """The files of one edition. `codes` names the wanted languages as the wiki does; without them, all are."""

    files: Sequence[Path]
    reading: Reading
    codes: tuple[str, ...] | None

    @property
    def languages(self) -> list[str] | None:
        """The tags of the wanted languages."""
        return None if self.codes is None else [self._edition.language_tag(code) or "und" for code in self.codes]

    @property
    def _edition(self) -> Edition:
        return EDITIONS[self.reading.edition or ""]

    def survey(self, work: Path, tasks: Tasks) -> Survey:
        """Set the pages aside, so that redirects, subpages and Thesaurus pages are known before any entry is read."""
        files, as_of = [file.resolve() for file in self.files], self.reading.as_of
        inputs = [
            replace(found, name=file.name)
            for file, found in zip(self.files, tasks.map(input_file, [(file,) for file in files]), strict=True)
        ]
        check_checksums(self.files, inputs)
        scan = Scan(work, self._edition.code, self.codes, as_of and f"{as_of}T23:59:59Z")
        most = tasks.jobs * _SPANS_FOR_EACH_JOB if tasks.jobs > 1 else 1
        cut = {file: spans(file, most) if is_utf8(file) else [] for file in files}
        places = [(file, span) for file in files for span in (cut[file] if len(cut[file]) > 1 else [None])]
        scanned = tasks.map(scan_span, [(scan, number, *place) for number, place in enumerate(places)])
        outdated, diagnostics = tasks.run(select_newest, work, True)
        pages = Counter(outdated_copies=outdated)
        for part in scanned:
            pages.update(part.pages)
            diagnostics.merge(part.diagnostics)
        newest = max(part.newest for part in scanned)
        day = self.reading.date or _valid_day(newest[:10])
        reading = replace(self.reading, inputs=inputs, date=day, newest_revision=newest, dump_pages=dict(pages))
        return Survey(reading, sorted(path.name for path in work.glob("*.pages")), diagnostics)

    def with_edits(self, work: Path, survey: Survey, edits: Sequence[Revision]) -> tuple[Survey, list[Revision]]:
        """Put edited pages in the place of the dump's, and give those that count."""
        newer = newer_than_dump(work / CONTEXT, survey.reading, edits)
        save(work / _EDITS, [tuple(edit) for edit in newer])
        reading = replace(survey.reading, edited_revisions=sorted(edit.id for edit in edits))
        return survey._replace(reading=reading, batches=[*survey.batches, _EDITS]), newer

    def write(self, work: Path, batch: str, out: Output) -> None:
        """Read the pages of a batch."""
        context, outdated, edited = _surroundings(work, (work / "outdated").stat().st_mtime_ns)
        if batch == _EDITS:
            source = EditedPages(self.reading, work / CONTEXT, [Revision(*edit) for edit in restore(work / _EDITS)])
            for code in self.codes or source.codes:
                source.write(code, out)
            return
        languages: Batch = restore(work / batch)
        for code, pages in languages.items():
            current = (page for page in pages if page[0] not in outdated and page[1] not in edited)
            read_pages(self._edition, code, context, ((title, n, wikitext(xml)) for _, title, n, xml in current), out)

    def finish(self, work: Path, out: Output) -> None:
        """Write the words that have only a thesaurus page, and give each lexicon its topics."""
        context = read_context(work / CONTEXT)
        for tag, writer in out.writers.items():
            reader = self._edition.reader(out.codes[tag], context)
            alone = sorted(title for title in set(reader.thesaurus_titles()) if local_name(title) not in writer.pages)
            read_pages(self._edition, out.codes[tag], context, ((title, 0, "") for title in alone), out)
            writer.hierarchy = reader.topics()
        _surroundings.cache_clear()


@dataclass(frozen=True)
class EditedPages:
    """Pages as they are now, read with what the dump said of the others. Each language is a batch."""

    reading: Reading
    context: Path
    edits: Sequence[Revision]

    @property
    def codes(self) -> list[str]:
        """The languages of the pages, as the wiki writes them."""
        return sorted({code for edit in self.edits for code in self._edition.languages_in(edit.text.encode())} - {""})

    @cached_property
    def _context(self) -> Context:
        return read_context(self.context)

    @property
    def _edition(self) -> Edition:
        return EDITIONS[self.reading.edition or ""]

    def write(self, code: str, out: Output) -> None:
        """Write the pages' entries in one language, and tell its writer the topics."""
        if self.edits:
            pages = ((edit.title, max(edit.id, 0), edit.text) for edit in self.edits)
            writer = read_pages(self._edition, code, self._context, pages, out)
            writer.hierarchy = self._edition.reader(code, self._context).topics()


def dumps_of(
    files: Sequence[Path], edition: str | None, languages: Sequence[str] | None, as_of: date | None
) -> list[Dump]:
    """Look at the head of each file, and make a source of each edition. No `languages` means each edition's own."""
    sites = {file: read_site(file) for file in files}
    sources = []
    for code, parts in by_edition(sites, EDITIONS, edition).items():
        codes = None if languages is None else tuple(languages or [code])
        for language in codes or ():
            EDITIONS[code].language_marker(language)
        listed_checksums(parts)
        wiki, day = one_wiki([sites[part] for part in parts]), named_date(parts)
        reading = Reading(
            kind=SourceKind.WIKITEXT,
            edition=code,
            namespace=EDITIONS[code].iso3,
            wiki=wiki,
            credit=wiki_credit(wiki),
            inputs=[],
            every_language=codes is None,
            date=str(as_of or day),
            as_of=str(as_of) if as_of else None,
        )
        sources.append(Dump(parts, reading, codes))
    return sources


def newer_than_dump(context: Path, reading: Reading, edits: Sequence[Revision]) -> list[Revision]:
    """Keep the edits that count. A page that the dump lacks may be deleted: its edit must be newer than all."""
    if reading.as_of:
        return []
    dumped = dumped_revisions(context, [edit.title for edit in edits])
    return [edit for edit in edits if (edit.timestamp, edit.id) > dumped.get(edit.title, (reading.newest_revision, 0))]


def read_pages(
    edition: Edition, code: str, context: Context, pages: Iterable[tuple[str, int, str | None]], out: Output
) -> Writer:
    """Read and write one language of some pages, given by title, revision id and text."""
    writer, reader = out.writer(edition.language_tag(code) or "und", code), edition.reader(code, context)
    reader.diagnostics = out.diagnostics
    for title, revision, text in pages:
        if text is None or not title:
            out.diagnostics.warn("unreadable-xml", title)
        else:
            out.add(writer, title, revision, reader.read, title, text)
    return writer


@lru_cache(maxsize=1)
def _surroundings(work: Path, stamp: int) -> tuple[Context, set[int], set[str]]:
    """Give what every batch needs. The `stamp` keeps a process from reusing that of an earlier job."""
    edits = restore(work / _EDITS) if (work / _EDITS).exists() else []
    return read_context(work / CONTEXT), restore(work / "outdated"), {title for title, *_ in edits}


def _valid_day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return ""


def revision_urls(reading: Reading, edits: Iterable[Revision]) -> list[str]:
    """Give the addresses of edits. A page that was deleted has none."""
    wiki = reading.wiki
    return [legal(wiki.revision_url(edit.id)) for edit in edits if wiki and wiki.host and edit.id > 0]
