"""The `extract` job: the Turtle files of what editors wrote, and nothing inferred."""

import gzip
import json
from collections.abc import Iterable
from contextlib import suppress
from copy import replace
from datetime import date
from pathlib import Path
from typing import Any

from lexweave.errors import InputError
from lexweave.files import AnyPath, replacing
from lexweave.manifest import Manifest
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.extraction import Extraction, check_languages, extract_source, survey_source
from lexweave.pipeline.inputs import sources_of
from lexweave.pipeline.stages import staged
from lexweave.pipeline.workers import Workers
from lexweave.rdf.iris import checked_base
from lexweave.rdf.parts import WRITTEN, file_name
from lexweave.rdf.vocabulary import PREFIXES
from lexweave.settings import DEFAULT_BASE_IRI
from lexweave.store.generations import REPORT, report_bytes


def extract(
    dumps: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str | None = None,
    language: str | Iterable[str] | None = None,
    edition: str | None = None,
    as_of: date | str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Write lexicon.ttl.gz, translations.ttl.gz, forms.ttl.gz and report.json into `out`, and give the report.

    The arguments are those of `build`.
    """
    sources, folder = sources_of(dumps, edition, language, as_of), Path(out)
    held = _earlier_base(folder)
    base, files = checked_base(held if base_iri is None else base_iri), [file for one in sources for file in one.files]
    workers = Workers.of(jobs, scheduler, files)
    with staged(
        folder,
        replace(workers, inline=workers.inline or jobs == 1),
        files,
        ("extract", sources, base),
        progress=progress,
    ) as stages:
        draft = Draft(folder, stages, None, Manifest(base_iri=base))
        work, shards = [stages.work / "sources" / str(n) for n in range(len(sources))], stages.work / "extracted"
        surveys = stages.run(
            "scan", lambda workers: [survey_source(one, w, workers) for one, w in zip(sources, work, strict=True)]
        )
        calls = [
            (Extraction(source, survey.reading, base, WRITTEN, path, shards / path.name, None), survey)
            for source, survey, path in zip(sources, surveys, work, strict=True)
        ]
        results = stages.run("extract", lambda workers: [extract_source(*call, workers) for call in calls], work)
        check_languages(sources, [own for _, lexicons in results for own in lexicons.values()])
        for reading, lexicons in results:
            for name, own in lexicons.items():
                draft.manifest.readings[own.record.reading], draft.manifest.lexicons[name] = reading, own.record
                draft.contents |= {(name, part): content for part, content in own.contents.items()}
        draft.assemble("assemble", WRITTEN, shards)
        draft.count()
        draft.manifest.stages = stages.figures
        stages.forget()
        for name in draft.manifest.dumps:
            (draft.dumps / name).replace(folder / name)
        with replacing(folder / REPORT) as file:
            file.write(report_bytes(draft.manifest))
    return draft.report


def _earlier_base(folder: Path) -> str:
    """Give the base IRI of the folder's last extraction. Refuse to overwrite a file that none has written."""
    base = DEFAULT_BASE_IRI
    for path in (folder / name for name in (REPORT, *map(file_name, WRITTEN))):
        ours = not path.exists(follow_symlinks=False)
        with suppress(OSError, ValueError, KeyError, TypeError, EOFError):
            if path.name == REPORT:
                report = json.loads(path.read_bytes())
                base, ours = report["base_iri"], "format_version" in report and "triples" not in report["counts"]
            else:
                with gzip.open(path) as file:
                    ours = f"@prefix lw: <{PREFIXES['lw']}>".encode() in file.read(2000)
        if not ours:
            raise InputError(f"{path} was not written by `lexweave extract`: move it, or name another --out.")
    return base
