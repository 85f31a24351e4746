"""The `refresh` job: a new generation from the live one and the feedback that came in since, without the dump."""

import shutil
from collections import Counter
from collections.abc import Iterable, Set
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.files import AnyPath
from lexweave.pipeline.affected import affected_words, page_stubs
from lexweave.pipeline.extraction import Source, link_counts, write_pages
from lexweave.pipeline.inference import Inference, inferred_counts
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.release import release
from lexweave.pipeline.stages import Stages, staged
from lexweave.pipeline.tabulation import lexicon_of, save_lexicon
from lexweave.rdf.iris import legal, title_of
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.ordering import with_pages_replaced
from lexweave.rdf.parts import DBNARY_LINKS, EXTRACTED, INFERRED, LEXICON, TITLES, TRANSLATIONS, VOID_FILE, file_name
from lexweave.rdf.provenance import Report, front_matter
from lexweave.rdf.topics import lexicon_and_topics
from lexweave.rdf.writer import Writer
from lexweave.settings import Settings
from lexweave.store import dumps
from lexweave.store import oxigraph as store
from lexweave.store.generations import Generation, Layout, current
from lexweave.wiktionary.dump import Revision
from lexweave.wiktionary.saved_context import dumped_revisions

#: For each part, the keys of the blocks that go and the Turtle that comes.
_Changes = dict[str, tuple[Set[str], bytes]]


def refresh(data: AnyPath = "build", *, progress: bool = False) -> Generation | None:
    """Publish the edits and rejections that the live generation lacks. Give the new one, or None if there are none."""
    folder = Path(data)
    if not current(folder).report["edition"]:
        raise InputError(f"{folder} was made by `enrich`, which has no wiki to take edits from: run `enrich` again.")
    with staged(folder, [], None, progress=progress, folder=".lexweave-refresh") as stages:
        draft = revised(folder, current(folder), stages)
        return draft and release(folder, stages, draft, draft.report)


def revised(data: Path, old: Generation, stages: Stages) -> Generation | None:
    """Draft the generation that `old` becomes with the folder's feedback, unless it already has it all."""
    feedback = Feedback(data)
    revisions, rejected = feedback.revisions(), frozenset(feedback.rejected())
    settled = set(old.report["edited_revisions"])
    pending = [revision for revision in revisions if revision.id not in settled]
    revoted = rejected ^ {(word, pos, candidate) for word, pos, candidate in old.report["rejected"]}
    if not pending and not revoted:
        return None
    draft, edits = Layout(stages.work / "revised"), _newer_than_dump(old, pending)
    inference = Inference(draft, stages.work / "revising", Settings(**old.report["settings"]), rejected, train=False)

    def revise(_: Watch) -> Report:
        _start_draft(old, draft)
        report = old.report | {"edited_revisions": sorted(settled | {revision.id for revision in revisions})}
        return _revise(old, inference, report, edits, {word for word, _, _ in revoted})

    return Generation(draft.path, stages.run("refresh", revise, again=True))


def _newer_than_dump(old: Generation, revisions: list[Revision]) -> list[Revision]:
    """A page that the dump lacks may have been deleted, so its edit must be newer than all of the dump."""
    if old.report["as_of"]:
        return []
    dumped = dumped_revisions(old.context_path, [revision.title for revision in revisions])
    absent = (old.report["newest_revision"], 0)
    return [edit for edit in revisions if (edit.timestamp, edit.id) > dumped.get(edit.title, absent)]


def _start_draft(old: Generation, draft: Layout) -> None:
    shutil.rmtree(draft.path, ignore_errors=True)
    draft.path.mkdir()
    shutil.copytree(old.model_path, draft.model_path)
    shutil.copyfile(old.context_path, draft.context_path)
    store.copy(old.store_path, draft.store_path)


def _remodel(old: Generation, before: Lexicon, edits: list[Revision]) -> tuple[Lexicon, _Changes]:
    """Read the edited pages. Give the lexicon with them, and the changes to the extracted parts."""
    source, pages = Source.of_report(old.report), {old.iris.page(edit.title) for edit in edits}
    reader, writer = source.reader(old.context_path), Writer(source.origin, dbnary_links=True)
    write_pages(reader, writer, ((edit.title, edit.id, edit.text) for edit in edits))
    turtle = {part: b"".join(writer.blocks[part]) for part in EXTRACTED}
    fresh = lexicon_of(turtle[LEXICON] + turtle[TRANSLATIONS], old.language)
    after = with_pages_replaced(before, pages, fresh)
    unneeded, needed = page_stubs(old, pages, writer)
    used = map(title_of, after.senses["topics"].explode().drop_nulls().unique())
    rest = needed + lexicon_and_topics(source.origin, reader.topics(), used)
    changes: _Changes = {part: (pages, turtle[part]) for part in EXTRACTED}
    return after, changes | {LEXICON: (pages | unneeded | {old.iris.lexicon(old.language)}, turtle[LEXICON] + rest)}


def _revise(old: Generation, inference: Inference, report: Report, edits: list[Revision], revoted: Set[str]) -> Report:
    site, pages = Source.of_report(report).site, {old.iris.page(edit.title) for edit in edits}
    before = Lexicon.load(old.lexicon_path)
    after, changes = _remodel(old, before, edits)
    report["counts"] = report["counts"] | save_lexicon(after, inference.draft)

    inference.prepare_links(after)
    inference.prepare_candidates(after)
    # A word that an edited one now suggests may well suggest it in return.
    words = inference.suggested_words(_ids(after.entries.filter(pl.col("page").is_in(list(pages)))))
    words |= affected_words(old, before, after, pages) | revoted
    entries = after.entries.filter(pl.col("word").is_in(list(words)))
    urls = [legal(site.revision_url(edit.id)) for edit in edits if site.host]
    report = inference.with_new_runs(report, urls)
    for part in INFERRED:
        fresh = inference.infer(part, _ids(entries), old.iris, report["runs"][part][-1])
        changes[part] = (pages | set(entries["page"]), fresh)
    return _apply(old, inference.draft, report, changes)


def _ids(entries: pl.DataFrame) -> NDArray[np.int64]:
    return entries["id"].cast(pl.Int64).to_numpy()


def _apply(old: Generation, draft: Layout, report: Report, changes: _Changes) -> Report:
    """Make the same changes to the files and to the store."""

    def patch(part: str) -> tuple[dumps.FileFacts, bytes]:
        name = file_name(part)
        return dumps.patch(old.dumps / name, draft.dumps / name, front_matter(report, part), *changes[part])

    with ThreadPoolExecutor() as threads:
        patched = dict(zip(TITLES, threads.map(patch, TITLES), strict=True))
    removed = {part: turtle for part, (_, turtle) in patched.items()}
    added = {part: front_matter(report, part) + changes[part][1] for part in TITLES}
    counts: Counter[str] = Counter(report["counts"])
    counts.update(_counts(added))
    counts.subtract(_counts(removed))
    files = {file_name(part): facts for part, (facts, _) in patched.items()}
    report = dumps.write_void(draft.dumps, report | {"dumps": files, "counts": dict(counts)})
    store.change(draft.store_path, _with_void(old, removed.values()), _with_void(draft, added.values()))
    return report


def _counts(turtle: dict[str, bytes]) -> dict[str, int]:
    return link_counts(turtle[DBNARY_LINKS]) | inferred_counts(b"".join(turtle[part] for part in INFERRED))


def _with_void(layout: Layout, turtle: Iterable[bytes]) -> bytes:
    return b"".join([(layout.dumps / VOID_FILE).read_bytes(), *turtle])
