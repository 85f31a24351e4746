"""The `extract` job: the lexicon's Turtle files, and nothing inferred."""

import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from lexweave.files import AnyPath, as_paths, replacing
from lexweave.pipeline.extraction import DumpJob, run_extraction
from lexweave.pipeline.stages import staged
from lexweave.pipeline.workers import Workers, is_small
from lexweave.rdf.parts import LEXICON, TRANSLATIONS
from lexweave.rdf.provenance import Report
from lexweave.settings import DEFAULT_BASE_IRI
from lexweave.store.generations import FORMAT_VERSION, REPORT


def extract(
    dumps: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str = DEFAULT_BASE_IRI,
    language: str | None = None,
    edition: str | None = None,
    as_of: date | str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Report:
    """Write lexicon.ttl.gz, translations.ttl.gz and report.json into `out`, and give the report.

    The arguments are those of `build`.
    """
    job = DumpJob.checked(as_paths(dumps), edition, language, base_iri, as_of)
    workers = Workers(jobs, scheduler, inline=jobs == 1 or is_small(job.files))
    with staged(Path(out), job.files, ("extract", job), progress=progress) as stages:
        report = run_extraction(job, stages, workers, (LEXICON, TRANSLATIONS))
        report = {"format_version": FORMAT_VERSION, **report, "stages": stages.figures}
        stages.forget()
        for name in report["dumps"]:
            (stages.draft.dumps / name).replace(Path(out, name))
        with replacing(Path(out, REPORT)) as file:
            file.write(json.dumps(report, ensure_ascii=False, indent=1).encode() + b"\n")
    return report
