"""Candidates and sense links for the new lexicons: a large one in blocks of entries, and small ones many to a task."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexweave.graph import stage as graph
from lexweave.graph.arrays import Ints
from lexweave.manifest import LexiconRecord, Reading, Run
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.workers import TASK_ENTRIES, Workers, grouped
from lexweave.rdf.guesses import Guesses, Inference, save_guesses, scan_guesses
from lexweave.rdf.parts import CANDIDATES, SENSE_LINKS
from lexweave.rdf.provenance import new_run, run_iri
from lexweave.rdf.shelf import Shelved
from lexweave.senses import stage as senses
from lexweave.store.dumps import Contents
from lexweave.store.members import Content, write_shard
from lexweave.synonyms import stage as synonyms

METHODS = {SENSE_LINKS: senses, CANDIDATES: synonyms}
TABLES = {SENSE_LINKS: ("sense_links", "table_links"), CANDIDATES: ("candidates", "translation_candidates")}
OFFERED = "offered"  # the folder in which a lexicon keeps the file of `--candidates`


@dataclass(frozen=True)
class Round:
    """One round of inference on one lexicon. `revisions` holds the addresses of the edits that it takes in."""

    own: Shelved
    shelf: Sequence[Shelved]
    record: LexiconRecord
    reading: Reading
    work: Path
    revisions: Sequence[str] = ()
    train: bool = True

    @property
    def job(self) -> Inference:
        """What the methods are told."""
        others = [other for other in self.shelf if other.name != self.own.name]
        offered = next((self.own.model.with_name(OFFERED)).glob("*"), None)
        rejected = frozenset(self.record.rejected)
        return Inference(self.own, others, self.work, self.record.settings, rejected, self.train, offered)

    def prepare(self, parts: Iterable[str] = METHODS) -> dict[str, Run]:
        """Do what needs the whole lexicon. The sense links come first, and with them the word vectors."""
        job, lexicon, runs = self.job, self.own.lexicon(), {}
        for part in parts:
            if part == SENSE_LINKS:
                shutil.rmtree(self.work, ignore_errors=True)
                self.work.mkdir(parents=True)
                graph.prepare(job, lexicon)
            runs[part] = new_run(part, METHODS[part].prepare(job, lexicon), self.record, self.reading, self.revisions)
        return runs

    def infer(self, part: str, entries: Ints, run: Run) -> Guesses:
        """Give the guesses of one part for some entries, which include every entry of their words."""
        guesses: Guesses = METHODS[part].infer(self.job, entries, run_iri(self.own.iris.base, run))
        return guesses


class Inferred(NamedTuple):
    """What a task found, by lexicon."""

    contents: Contents
    counts: dict[str, dict[str, int]]
    runs: dict[str, dict[str, Run]]


def run_inference(draft: Draft, shards: Path, revisions: Mapping[str, Sequence[str]]) -> None:
    """Infer within each new lexicon. `revisions` holds the addresses of each reading's edits."""
    stages, shelf, work = draft.stages, draft.shelf, draft.stages.work / "inference"
    everything, rounds = list(shelf.values()), {}
    for name in draft.built:
        record, folder = draft.manifest.lexicons[name], work / shelf[name].folder.name
        edits = revisions.get(record.reading, ())
        rounds[name] = Round(shelf[name], everything, record, draft.manifest.reading(name), folder, edits)
    large = [one for one in rounds.values() if one.own.entries > TASK_ENTRIES]
    runs: dict[str, dict[str, Run]] = {one.own.name: {} for one in large}
    for stage, part in (("vectors", SENSE_LINKS), ("train", CANDIDATES)) if large else ():
        prepared = stages.run(stage, lambda workers, part=part: workers.map(_prepare, [(one, part) for one in large]))  # type: ignore[misc]
        for one, run in zip(large, prepared, strict=True):
            runs[one.own.name] |= run

    def infer(workers: Workers) -> list[Inferred]:
        small = grouped(one.own for one in rounds.values() if one.own.name not in runs)
        tasks = [(_infer_whole, [rounds[own.name] for own in group]) for group in small]
        blocks = [(one, part, span) for one in large for span in _spans(one.own) for part in METHODS]
        calls = [*tasks, *((_infer_block, one, part, span, runs[one.own.name][part]) for one, part, span in blocks)]
        results = workers.map(_task, [(shards / str(number), *call) for number, call in enumerate(calls)])
        workers.map(_gather, [(one,) for one in large])
        return results

    take_in(draft, [*stages.run("infer", infer, [work]), Inferred({}, {}, runs)])
    for name in rounds:
        record = draft.manifest.lexicons[name]
        record.display_floor = record.runs[CANDIDATES][-1].display_floor or 0.0
        record.counts = record.counts | {
            table: record.counts.get(table, 0) for tables in TABLES.values() for table in tables
        }


def take_in(draft: Draft, results: Iterable[Inferred]) -> None:
    """Put what tasks found into the draft. Their counts replace any that were there."""
    totals: dict[str, Counter[str]] = {}
    for contents, counts, runs in results:
        for place, content in contents.items():
            draft.contents[place] = draft.contents.get(place, Content()).plus(content)
        for name, found in counts.items():
            totals.setdefault(name, Counter()).update(found)
        for name, own in runs.items():
            draft.manifest.lexicons[name].runs |= {part: [run] for part, run in own.items()}
    for name, total in totals.items():
        draft.manifest.lexicons[name].counts |= total


def _spans(own: Shelved) -> list[tuple[int, int]]:
    """Cut the entries into blocks that keep a word's entries together."""
    words = own.lexicon().scan("entries").select("word").collect()["word"]
    starts = sorted(set(words.search_sorted(words.gather_every(TASK_ENTRIES), "left")))
    return list(zip(starts, [*starts[1:], len(words)], strict=True))


def _prepare(one: Round, part: str) -> dict[str, Run]:
    with threadpool_limits(1):  # sums must not depend on the number of cores
        return one.prepare([part])


def _task(shard: Path, task: Callable[..., Inferred], *arguments: object) -> Inferred:
    with threadpool_limits(1):
        return task(shard, *arguments)


def _infer_block(shard: Path, one: Round, part: str, span: tuple[int, int], run: Run) -> Inferred:
    turtle, tables = one.infer(part, np.arange(*span), run)
    for name, table in tables.items():
        (folder := one.work / "blocks" / f"{span[0]:012}").mkdir(parents=True, exist_ok=True)
        save_guesses(folder, name, table)
    counts = {name: len(table) for name, table in tables.items()}
    return Inferred(write_shard(shard, [((one.own.name, part), turtle)]), {one.own.name: counts}, {})


def _gather(one: Round) -> None:
    folders = sorted((one.work / "blocks").iterdir())
    for name in {path.stem for folder in folders for path in folder.iterdir()}:
        save_guesses(one.own.folder, name, pl.concat(scan_guesses(folder, name) for folder in folders).collect())


def _infer_whole(shard: Path, rounds: Sequence[Round]) -> Inferred:
    result, turtles = Inferred({}, {}, {}), []
    for one in rounds:
        name = one.own.name
        result.runs[name], result.counts[name] = one.prepare(), {}
        for part, run in result.runs[name].items():
            turtle, tables = one.infer(part, np.arange(one.own.entries), run)
            turtles.append(((name, part), turtle))
            for table, rows in tables.items():
                save_guesses(one.own.folder, table, rows)
                result.counts[name][table] = len(rows)
        shutil.rmtree(one.work)
    return result._replace(contents=write_shard(shard, turtles))
