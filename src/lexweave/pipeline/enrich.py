"""The `enrich` job: candidates and links for an existing OntoLex lexicon, on that lexicon's own IRIs."""

from collections.abc import Iterable
from pathlib import Path

from lexweave.compressed import sha256
from lexweave.diagnostics import Diagnostics
from lexweave.files import AnyPath, as_paths
from lexweave.languages.codes import iso3
from lexweave.ontolex.foreign import rdf_files, valid_triples
from lexweave.pipeline.completion import check_folder, finish_store, infer, loading
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.release import release
from lexweave.pipeline.stages import Stages, staged
from lexweave.pipeline.tabulation import run_tabulation
from lexweave.pipeline.workers import Workers, is_small
from lexweave.rdf.iris import checked_base, local_name
from lexweave.rdf.parts import EXTRACTED, LEXICON, file_name
from lexweave.rdf.provenance import Report, front_matter
from lexweave.settings import DEFAULT_BASE_IRI, Settings
from lexweave.store import dumps
from lexweave.store.generations import Generation
from lexweave.version import VERSION


def enrich(
    files: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str = DEFAULT_BASE_IRI,
    language: str | None = None,
    settings: Settings | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Generation:
    """Build a generation from DBnary's or other OntoLex files. Only the candidates and links get IRIs of ours.

    `language` picks the entries to work on; by default, those of the commonest language. The other arguments are
    those of `build`.
    """
    paths, base = rdf_files(as_paths(files)), checked_base(base_iri)
    data, settings, language = Path(out), settings or Settings(), language and language.strip().lower()
    workers = Workers(jobs, scheduler, inline=is_small(paths))
    with staged(data, paths, ("enrich", base, language, settings), progress=progress) as stages:
        check_folder(data, None, language)
        copied = stages.run("copy", lambda watch: _copy(paths, base, stages, workers, watch))
        report: Report = {
            "software": VERSION,
            "base_iri": base,
            "edition": None,
            "wiki": None,
            "date": "",
            "as_of": None,
        }
        report |= copied["report"] | run_tabulation(stages, workers, language)
        report["namespace"] = iso3(report["language"]) or local_name(report["language"])
        report["dumps"] = stages.run(
            "join", lambda _: _join(stages, report, copied["triples"]), scratch=[stages.work / "shards"]
        )
        with loading(stages, workers):
            report = infer(data, stages, workers, settings, report)
        return release(data, stages, stages.draft, finish_store(stages, workers, report))


def _copy(paths: list[Path], base: str, stages: Stages, workers: Workers, watch: Watch) -> Report:
    calls = [(path.resolve(), base, stages.work / "shards" / LEXICON, number) for number, path in enumerate(paths)]
    results = workers.map(_copy_file, calls, watch.tick)
    diagnostics = Diagnostics()
    for _, _, found in results:
        diagnostics.merge(found)
    report = {"inputs": [file for file, _, _ in results], **diagnostics.as_report()}
    return {"report": report, "triples": sum(triples for _, triples, _ in results)}


def _copy_file(path: Path, base: str, folder: Path, number: int) -> tuple[Report, int, Diagnostics]:
    diagnostics = Diagnostics()
    batches = enumerate(valid_triples(path, base, diagnostics))
    triples = sum(dumps.write_shard(folder / f"{number:04}-{place:06}.gz", batch) for place, batch in batches)
    return {"name": path.name, "bytes": path.stat().st_size, "sha256": sha256(path)}, triples, diagnostics


def _join(stages: Stages, report: Report, triples: int) -> Report:
    """Put all the given triples in the lexicon's file. The other extracted parts hold only their front matter."""
    shards = sorted((stages.work / "shards" / LEXICON).glob("[!.]*.gz"))
    return {
        file_name(part): dumps.assemble(
            stages.draft.dumps / file_name(part),
            front_matter(report, part),
            *((shards, triples) if part == LEXICON else ([], 0)),
        )
        for part in EXTRACTED
    }
