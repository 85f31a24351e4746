"""What `build` and `enrich` share: from the lexicon's Turtle files to a live generation."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.pipeline.inference import Inference, run_inference
from lexweave.pipeline.stages import Stages
from lexweave.pipeline.workers import Workers
from lexweave.rdf.parts import LEXICON, TITLES, TRANSLATIONS, VOID_FILE, file_name
from lexweave.rdf.provenance import Report
from lexweave.settings import Settings
from lexweave.store import oxigraph as store
from lexweave.store.dumps import write_void
from lexweave.store.generations import previous

#: Oxigraph holds a load uncompressed for a while, so the two halves are about equal to keep the peak on disk low.
_LOADED_EARLY = (LEXICON, TRANSLATIONS)


def check_folder(out: Path, edition: str | None, language: str | None) -> None:
    """Refuse to put another wiki or language under feedback that was given on the present one."""
    feedback, old = Feedback(out), previous(out)
    has_feedback = feedback.rejected() or feedback.revisions()
    if old and has_feedback and (old.report["edition"], old.language) != (edition, language or old.language):
        raise InputError(
            f"{out} holds feedback on {old.report['credit']['title']} ({old.language}): use another --out."
        )


@contextmanager
def loading(stages: Stages, workers: Workers) -> Iterator[None]:
    """Load the lexicon and translations into the draft's store while the block runs. That is a build's largest cost."""
    path, files = stages.draft.store_path, [stages.draft.dumps / file_name(part) for part in _LOADED_EARLY]
    if not workers.in_parallel:
        stages.run("load", lambda _: workers.run(store.create, path, files))
        yield
        return
    with ThreadPoolExecutor(1) as thread, workers.local(1) as loader:
        loaded = thread.submit(stages.run, "load", lambda _: loader.submit(store.create, path, files).result())
        yield
        loaded.result()


def infer(out: Path, stages: Stages, workers: Workers, settings: Settings, report: Report) -> Report:
    """Run both methods. Contributors' rejections are read once, so that a resumed build agrees with itself."""
    rejected = stages.run("feedback", lambda _: sorted(Feedback(out).rejected()))
    pairs = frozenset((word, pos, candidate) for word, pos, candidate in rejected)
    inference = Inference(stages.draft, stages.work / "inference", settings, pairs, train=True)
    return run_inference(inference, stages, workers, report | {"settings": asdict(settings), "edited_revisions": []})


def finish_store(stages: Stages, workers: Workers, report: Report) -> Report:
    """Write void.ttl, load it and the remaining files, and compact the store."""
    draft = stages.draft
    report = write_void(draft.dumps, report)
    files = [draft.dumps / file_name(part) for part in TITLES if part not in _LOADED_EARLY]
    stages.run("index", lambda _: workers.run(store.complete, draft.store_path, files, draft.dumps / VOID_FILE))
    return report
