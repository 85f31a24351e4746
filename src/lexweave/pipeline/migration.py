"""The job that takes a folder from format 1 to format 2. Every step can be repeated, and the last one goes live."""

from pathlib import Path

import polars as pl

from lexweave.errors import PublicationError
from lexweave.feedback.folder import Feedback
from lexweave.lookup.search import INDEX_FILE, write_index
from lexweave.ontolex.facts import SavedFacts, gather, save_facts
from lexweave.ontolex.reader import tabulate
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.extraction import table_counts
from lexweave.pipeline.loading import describe
from lexweave.pipeline.stages import Stages, staged
from lexweave.pipeline.workers import Workers
from lexweave.rdf.guesses import GUESSES, as_stored, save_guesses
from lexweave.rdf.parts import INFERRED, TITLES, VOID_FILE, WRITTEN, file_name
from lexweave.store import format_one, history, oxigraph
from lexweave.store.generations import REPORT, DamagedError, format_version, publish, share
from lexweave.store.members import Content, write_shard


def migrate(data: Path) -> None:
    """Publish the live generation again in the present format, with the same triples and IRIs."""
    try:
        with staged(data, Workers.of(None, None, []), [], None, progress=True, wait=True) as stages:
            if format_version(old := (data / "current").resolve()) == 1:  # or another process has just done it
                _migrate(data, old, stages)
    except PermissionError as error:
        raise PublicationError(f"{data} has format 1, and must be writable once to be migrated ({error}).") from error


def _migrate(data: Path, old: Path, stages: Stages) -> None:
    try:
        draft = Draft(data, stages, None, format_one.manifest_of(old / REPORT))
        description = stages.run("migrate", lambda _: _convert(old, draft))
    except PermissionError:
        raise
    except (FileNotFoundError, *format_one.DAMAGE) as error:
        raise DamagedError(f"{old} is damaged ({error}): restore it, or build it again with --replace.") from error
    ((name, record),) = draft.manifest.lexicons.items()
    draft.assemble("assemble", TITLES, stages.work / "shards")
    if (old / "context.sqlite").exists():
        share(old / "context.sqlite", draft.context_of(record.reading))
    write_index(draft.path / INDEX_FILE, None, [draft.shelved(name)], [])
    oxigraph.start(draft.store_path, old / "store")
    held = draft.manifest.counts["triples"] + oxigraph.change(draft.store_path, description, b"")
    draft.manifest = describe(draft, held if draft.manifest.reading(name).edition else oxigraph.count(draft.store_path))
    Feedback(data).migrate(name)
    draft.manifest.has_history = history.migrate(data, name)
    draft.manifest.stages = stages.figures
    publish(data, draft)


def _convert(old: Path, draft: Draft) -> bytes:
    """Pack the dumps' blocks anew, and read them into tables. Give the old description of the dataset."""
    ((name, record),), work = draft.manifest.lexicons.items(), draft.stages.work
    description, facts, folder = [(old / "dumps" / VOID_FILE).read_bytes()], list[Path](), draft.lexicon_folder(name)
    for part in format_one.PARTS:
        front, runs = format_one.read_dump(old / "dumps" / file_name(part))
        description.append(front)
        for number, turtle in enumerate(runs):
            content = write_shard(work / "shards" / f"{part}-{number}", [(part, turtle)]).get(part, Content())
            draft.contents[name, part] = draft.contents.get((name, part), Content()).plus(content)
            if part in WRITTEN:
                facts.append(work / "facts" / f"{part}-{number}")
                save_facts([gather(turtle)], facts[-1])
    lexicon = tabulate(SavedFacts(facts), record.language)
    lexicon.save(folder)
    record.counts |= table_counts(lexicon)
    parts = (format_one.read_dump(old / "dumps" / file_name(part))[1] for part in format_one.PARTS if part in INFERRED)
    found = [
        {table: as_stored(table, rows) for table, rows in format_one.guesses_in(turtle, lexicon).items()}
        for runs in parts
        for turtle in runs
    ]
    for table in GUESSES:
        if frames := [tables[table] for tables in found if table in tables]:
            save_guesses(folder, table, pl.concat(frames))
    return b"".join(description)
