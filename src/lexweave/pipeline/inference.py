"""Running both methods over a draft's lexicon, as tasks that each take a block of entries."""

import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from lexweave.graph import stage as graph_stage
from lexweave.manifest import Run
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.stages import Stages
from lexweave.pipeline.workers import Workers
from lexweave.rdf import guesses
from lexweave.rdf.iris import Iris
from lexweave.rdf.lexicon import Lexicon, read_table
from lexweave.rdf.parts import INFERRED, SENSE_LINKS, file_name
from lexweave.rdf.provenance import Report, front_matter, new_runs, run_iri
from lexweave.rdf.shelf import Shelved
from lexweave.senses import stage as senses_stage
from lexweave.settings import Settings
from lexweave.store import dumps
from lexweave.store.generations import Layout
from lexweave.synonyms import stage as synonyms_stage

_BLOCK_ENTRIES = 20_000
#: The count in the report of each class of inferred resource.
_COUNTED = {
    "candidates": b"> a lw:SynonymCandidate ;\n",
    "translation_candidates": b"> a lw:TranslationCandidate ;\n",
    "sense_links": b"> a vartrans:SenseRelation ;\n",
    "table_links": b"> a lw:TableLink ;\n",
}


@dataclass(frozen=True)
class Inference:
    """The folders that inference shares. With `train` off, it uses the model that the draft already holds."""

    draft: Layout
    work: Path
    settings: Settings
    rejected: frozenset[tuple[str, str, str]]
    train: bool

    def job(self, iris: Iris = Iris("", "")) -> guesses.Inference:  # noqa: B008
        """Give the methods their task."""
        lexicon = Lexicon.load(self.draft.lexicon_path)
        languages, folders = (
            (lexicon.language, lexicon.gloss_language),
            (self.draft.lexicon_path, self.draft.model_path),
        )
        own = Shelved(lexicon.language, *languages, iris, len(lexicon.entries), *folders)
        return guesses.Inference(own, [], self.work, self.settings, self.rejected, self.train)

    def prepare_links(self, lexicon: Lexicon | None = None) -> None:
        """Learn or reuse the word vectors, and prepare the sense links. This comes first."""
        lexicon = lexicon or Lexicon.load(self.draft.lexicon_path)
        shutil.rmtree(self.work, ignore_errors=True)
        with threadpool_limits(1):  # sums must not depend on the number of cores
            graph_stage.prepare(self.job(), lexicon)
            senses_stage.prepare(self.job(), lexicon)

    def prepare_candidates(self, lexicon: Lexicon | None = None) -> None:
        """Make the graphs, and train or reuse the ranker."""
        with threadpool_limits(1):
            run = synonyms_stage.prepare(self.job(), lexicon or Lexicon.load(self.draft.lexicon_path))
        (self.work / "run.json").write_bytes(msgspec.json.encode(run))

    def with_new_runs(self, report: Report, revisions: list[str]) -> Report:
        """Add this round's runs to a report, once the methods are prepared."""
        run = msgspec.json.decode((self.work / "run.json").read_bytes(), type=Run)
        floor = run.display_floor
        report = report | {"display_floor": floor, "rejected": sorted(map(list, self.rejected))}
        runs = new_runs(report, self.settings, run.method, revisions)
        return report | {"runs": {part: [*report.get("runs", {}).get(part, []), run] for part, run in runs.items()}}

    def infer(self, part: str, entries: NDArray[np.int64], iris: Iris, run: Report) -> bytes:
        """Give the blocks of one part for some entries, which must include every entry of their words."""
        with threadpool_limits(1):
            stage = senses_stage if part == SENSE_LINKS else synonyms_stage
            return bytes(stage.infer(self.job(iris), entries, run_iri(iris, run)).turtle)

    def suggested_words(self, entries: NDArray[np.int64]) -> set[str]:
        """Give the words that are candidates for some entries."""
        targets = synonyms_stage.infer(self.job(), entries, "").tables["candidates"]["target"]
        return set(Lexicon.load(self.draft.lexicon_path).entries["word"].gather(targets))


def inferred_counts(turtle: bytes) -> dict[str, int]:
    """Count the guesses in some blocks."""
    return {name: turtle.count(mark) for name, mark in _COUNTED.items()}


def run_inference(inference: Inference, stages: Stages, workers: Workers, report: Report) -> Report:
    """Write the inferred parts into the draft, and give the report with their runs, files and counts."""
    stages.run("vectors", lambda _: workers.map(Inference.prepare_links, [(inference,)]))
    stages.run("train", lambda _: workers.map(Inference.prepare_candidates, [(inference,)]))
    shards = stages.work / "inferred"

    def infer(watch: Watch) -> Report:
        known = inference.with_new_runs(report, [])
        iris, spans = Iris(known["base_iri"], known["namespace"]), _spans(inference.draft)
        files = {part: [shards / part / f"{start}.gz" for start, _ in spans] for part in INFERRED}
        calls = [
            (inference, part, span, iris, known["runs"][part][-1], file)
            for part in INFERRED
            for span, file in zip(spans, files[part], strict=True)
        ]
        counts: Counter[str] = Counter()
        for found in workers.map(_infer_block, calls, watch.tick):
            counts.update(found)
        for part in INFERRED:
            name, front = file_name(part), front_matter(known, part)
            facts = dumps.assemble(inference.draft.dumps / name, front, files[part], counts.pop(name))
            known["dumps"] = known["dumps"] | {name: facts}
        return known | {"counts": known["counts"] | counts}

    return stages.run("infer", infer, scratch=[shards, inference.work])


def _spans(draft: Layout) -> list[tuple[int, int]]:
    """Cut the entries into blocks that keep a word's entries together."""
    words = read_table(draft.lexicon_path / "entries.arrow", "word")["word"]
    starts = sorted(set(words.search_sorted(words.gather_every(_BLOCK_ENTRIES), "left")))
    return list(zip(starts, [*starts[1:], len(words)], strict=True))


def _infer_block(
    inference: Inference, part: str, span: tuple[int, int], iris: Iris, run: Report, shard: Path
) -> dict[str, int]:
    turtle = inference.infer(part, np.arange(*span), iris, run)
    return {file_name(part): dumps.write_shard(shard, turtle), **inferred_counts(turtle)}
