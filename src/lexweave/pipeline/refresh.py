"""The `refresh` job: a new generation from the live one and the feedback that came in since, without the dump."""

import shutil
from collections.abc import Collection, Mapping, Sequence, Set
from copy import replace
from pathlib import Path

import polars as pl
from threadpoolctl import threadpool_limits

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.files import AnyPath
from lexweave.manifest import SourceKind
from lexweave.pipeline.affected import affected_words, page_stubs, surroundings
from lexweave.pipeline.draft import Draft, continued
from lexweave.pipeline.extraction import table_counts
from lexweave.pipeline.inference import OFFERED, TABLES, Round
from lexweave.pipeline.release import complete
from lexweave.pipeline.stages import staged
from lexweave.pipeline.workers import Workers
from lexweave.rdf.dbnary import link_counts
from lexweave.rdf.guesses import GUESS_REFERENCES, GUESSES, as_stored, save_guesses
from lexweave.rdf.iris import title_of
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.ordering import merged, moved
from lexweave.rdf.parts import CANDIDATES, DBNARY_LINKS, EXTRACTED, LEXICON
from lexweave.rdf.rows import lexicons_of, waiting_rows
from lexweave.rdf.topics import lexicon_and_topics
from lexweave.sources import Output
from lexweave.store import history, oxigraph
from lexweave.store.generations import Generation, current
from lexweave.store.members import Content, by_key, find_blocks, without_blocks, write_shard
from lexweave.wiktionary.dump import Revision
from lexweave.wiktionary.source import EditedPages, newer_than_dump, revision_urls


def refresh(data: AnyPath = "build", *, progress: bool = False) -> Generation | None:
    """Publish the edits and rejections that the live generation lacks. Give the new one, or None if there are none."""
    folder = Path(data)
    if all(reading.kind is SourceKind.ONTOLEX for reading in current(folder).manifest.readings.values()):
        raise InputError(f"{folder} was made by `enrich`, which has no wiki to take edits from: run `enrich` again.")
    with staged(folder, Workers.of(None, None, []), [], None, progress=progress) as stages:
        old, feedback = current(folder), Feedback(folder)
        feedback.check()
        draft = Draft(folder, stages, old, continued(old))
        retired = history.retired_names(folder, expected=old.manifest.has_history)
        with threadpool_limits(1):
            pages, words = stages.run("refresh", lambda _: _revise_all(draft, old, feedback))
        if draft.manifest.readings == old.manifest.readings and not draft.changed:
            return None
        draft.carry_over()
        return complete(draft, retired, revised=(pages, words))


def _revise_all(draft: Draft, old: Generation, feedback: Feedback) -> tuple[set[str], set[str]]:
    """Revise each lexicon that has new feedback. Give the IRIs of the edited pages, and their words."""
    sources: dict[str, EditedPages] = {}
    for key, reading in draft.manifest.readings.items():
        if reading.kind is SourceKind.WIKITEXT:
            revisions, settled = feedback.of(reading.edition or "").revisions(), set(reading.edited_revisions)
            reading.edited_revisions = sorted(revision.id for revision in revisions)
            if pending := [revision for revision in revisions if revision.id not in settled]:
                old.verify(old.context_of(key))
                sources[key] = EditedPages(
                    reading, old.context_of(key), newer_than_dump(old.context_of(key), reading, pending)
                )
    old.verify(old.dumps)
    pages: set[str] = set()
    words: set[str] = set()
    with_feedback = feedback.lexicons()
    for name, record in draft.manifest.lexicons.items():
        rejected = feedback.of(name).rejected() if name in with_feedback else set()
        revoted, record.rejected = {word for word, _, _ in rejected ^ set(record.rejected)}, sorted(rejected)
        out, own = Output(draft.base_iri, draft.manifest.reading(name), EXTRACTED), old.shelved(name)
        source, edited = sources.get(record.reading), set[str]()
        if source:
            source.write(record.wiki_language, out)
            titles = {own.iris.page(edit.title) for edit in source.edits}
            held = by_key(find_blocks(draft.contents[name, LEXICON], titles))
            edited = {page for page, block in held.items() if block.count(b"\n") > 3}
            edited |= {own.iris.namespace + page for page in out.writer(record.language).pages}
        if edited or revoted:
            draft.changed.add(name)
            pages |= edited
            words |= _revise(draft, old, name, out, edited, revoted, source.edits if source else ())
    return pages, words


def _revise(
    draft: Draft, old: Generation, name: str, out: Output, pages: Set[str], revoted: Set[str], edits: Sequence[Revision]
) -> set[str]:
    """Put the pages that `out` has written in the place of those with these IRIs. Give the words on either."""
    was, own, record = old.checked(name), draft.shelved(name), draft.manifest.lexicons[name]
    writer, before = out.writer(record.language), was.lexicon()
    (fresh,) = lexicons_of([waiting_rows(out.writers)], [record.language], record.gloss_language)
    stale = before.entries["page"].is_in(list(pages))
    after, moves = merged(before, ~stale, fresh)
    after.save(own.folder)
    for kept in (was.model, was.folder / OFFERED):
        if kept.exists():
            kept.copy_into(own.folder)
    record.counts |= table_counts(after)
    for part in EXTRACTED:
        keys, turtle = set(pages), b"".join(writer.blocks[part])
        if part == LEXICON and pages:
            with oxigraph.published(old.store_path) as store:
                unneeded, needed = page_stubs(store, draft.contents[name, part], pages, writer)
            used = map(title_of, after.senses["topics"].explode().drop_nulls().unique())
            keys |= unneeded | {own.iris.lexicon(own.language)}
            turtle += needed + lexicon_and_topics(writer.origin, writer.hierarchy, used)
        _patch(draft, name, part, keys, turtle)
    gone, come = (link_counts(turtle) for turtle in draft.patches[name, DBNARY_LINKS])
    record.counts |= {key: record.counts.get(key, 0) - gone[key] + come[key] for key in come}

    edited = {*before.entries.filter(stale)["word"], *fresh.entries["word"]}
    words = affected_words(was, before, after, edited) | revoted
    guesses = {table: _moved(table, was.guesses(table).collect(), moves) for table in GUESSES}
    # A migrated lexicon has no model yet, and learns one from all its entries.
    train = not was.model.exists()
    seen = pl.repeat(True, len(after.entries), eager=True) if train else surroundings(was, before, after, words)
    urls = revision_urls(draft.manifest.reading(name), edits)
    _infer(draft, name, after, seen, pages, edited, words, guesses, urls, train)
    for table, rows in guesses.items():
        save_guesses(own.folder, table, rows)
        record.counts |= {table: len(rows)} if table in record.counts else {}
    return edited


def _infer(
    draft: Draft,
    name: str,
    lexicon: Lexicon,
    seen: pl.Series,
    pages: Set[str],
    edited: Collection[str],
    words: set[str],
    guesses: dict[str, pl.DataFrame],
    urls: Sequence[str],
    train: bool,
) -> None:
    """Replace the `guesses` and the blocks of some words, by inference on the entries that `seen` marks."""
    record, work = draft.manifest.lexicons[name], draft.stages.work / "revising"
    near, moves = merged(lexicon, seen, Lexicon(lexicon.language, lexicon.gloss_language))
    back = {table: ids.is_not_null().arg_true().cast(pl.Int32) for table, ids in moves.items()}
    shutil.rmtree(work, ignore_errors=True)
    near.save(work / "tables")
    own = replace(draft.shelved(name), folder=work / "tables", entries=len(near.entries))
    shelf = [old for old in draft.old.shelf.values() if old.name != name] if draft.old else []
    one = Round(own, shelf, record, draft.manifest.reading(name), work / "inference", urls, train)
    runs = one.prepare()

    def entries_of(wanted: Collection[str]) -> pl.DataFrame:
        return near.entries.filter(pl.col("word").is_in(list(wanted)))

    # A word that an edited one now suggests may well suggest it in return.
    suggested = one.infer(CANDIDATES, entries_of(edited)["id"].to_numpy(), runs[CANDIDATES]).tables.get("candidates")
    entries = entries_of(words.union(() if suggested is None else near.entries["word"].gather(suggested["target"])))
    ids = {"entries": back["entries"].gather(entries["id"])}
    ids["senses"] = lexicon.senses.filter(pl.col("entry").is_in(ids["entries"].implode()))["id"]
    for part, run in runs.items():
        turtle, tables = one.infer(part, entries["id"].to_numpy(), run)
        record.runs[part] = [*record.runs.get(part, []), run]
        _patch(draft, name, part, {*pages, *entries["page"]}, turtle)
        for table in TABLES[part]:
            column, owner = next(iter(GUESS_REFERENCES[table].items()))
            rows = _moved(table, as_stored(table, tables.get(table, pl.DataFrame())), back)
            kept = guesses[table].filter(~pl.col(column).is_in(ids[owner].implode()))
            guesses[table] = pl.concat([kept, rows]).sort(column, maintain_order=True)


def _moved(table: str, rows: pl.DataFrame, moves: Mapping[str, pl.Series]) -> pl.DataFrame:
    """Renumber guesses, and drop those that have lost an end."""
    references = GUESS_REFERENCES.get(table, {})
    ends = list(references)[:2]
    return rows.with_columns(moved(column, moves[owner]) for column, owner in references.items()).drop_nulls(ends)


def _patch(draft: Draft, name: str, part: str, keys: Set[str], turtle: bytes) -> None:
    scratch = draft.stages.work / "patches" / draft.lexicon_folder(name).name
    kept, removed = without_blocks(draft.contents.get((name, part), Content()), keys, scratch / f"{part}-kept")
    added = write_shard(scratch / part, [(part, turtle)]).get(part, Content())
    draft.contents[name, part], draft.patches[name, part] = kept.plus(added), (removed, turtle)
