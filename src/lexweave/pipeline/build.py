"""The `build` job: from a dump to a live generation."""

import shutil
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from lexweave.files import AnyPath, as_paths
from lexweave.pipeline.completion import check_folder, finish_store, infer, loading
from lexweave.pipeline.extraction import DumpJob, run_extraction
from lexweave.pipeline.refresh import revised
from lexweave.pipeline.release import release
from lexweave.pipeline.stages import staged
from lexweave.pipeline.tabulation import run_tabulation
from lexweave.pipeline.workers import Workers, is_small
from lexweave.rdf.parts import EXTRACTED
from lexweave.settings import DEFAULT_BASE_IRI, Settings
from lexweave.store.generations import Generation


def build(
    dumps: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str = DEFAULT_BASE_IRI,
    language: str | None = None,
    edition: str | None = None,
    as_of: date | str | None = None,
    settings: Settings | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Generation:
    """Build a dump into a new generation of the folder `out`. Until it is whole, the previous one stays live.

    Args:
        dumps: the files of one edition, or folders of them.
        out: the output folder. Edits and votes that it holds are applied to the new generation.
        base_iri: where the result will be served; every IRI starts with it.
        language: the language of the entries, if it is not the edition's own.
        edition: whose markup the files use, if they do not say.
        as_of: the day whose last revisions count, for a dump with history.
        settings: the methods of inference.
        jobs: how many processes to use; by default one for each core.
        scheduler: the address of a Dask scheduler whose workers see the same files.
        progress: whether to show long stages on stderr.

    Raises:
        LexweaveError: with a one-line message, for every expected failure.
    """
    job = DumpJob.checked(as_paths(dumps), edition, language, base_iri, as_of)
    data, settings = Path(out), settings or Settings()
    workers = Workers(jobs, scheduler, inline=is_small(job.files))
    with staged(data, job.files, ("build", job, settings), progress=progress) as stages:
        check_folder(data, job.source.edition, job.source.origin.language)
        report = run_extraction(job, stages, workers, EXTRACTED)
        with loading(stages, workers):
            report["counts"] |= run_tabulation(stages, workers, report["language"])["counts"]
            shutil.rmtree(stages.work / "shards", ignore_errors=True)
            report = infer(data, stages, workers, settings, report)
        built = Generation(stages.draft.path, finish_store(stages, workers, report))
        final = revised(data, built, stages) or built
        return release(data, stages, final, final.report)
