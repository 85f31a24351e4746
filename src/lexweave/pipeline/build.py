"""The jobs that add lexicons to a folder, replace them or take them out: one pipeline, whatever the source."""

import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import replace as copied
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from lexweave.errors import InputError
from lexweave.feedback.folder import Feedback
from lexweave.files import AnyPath, as_paths
from lexweave.manifest import Manifest, Reading
from lexweave.pipeline.draft import Draft, continued
from lexweave.pipeline.extraction import Extracted
from lexweave.pipeline.inference import OFFERED, run_inference
from lexweave.pipeline.inputs import sources_of
from lexweave.pipeline.intake import Intake, check_base, foreseen
from lexweave.pipeline.release import complete
from lexweave.pipeline.stages import staged
from lexweave.pipeline.tabulation import run_tabulation
from lexweave.pipeline.workers import TASK_ENTRIES, Workers, grouped
from lexweave.rdf.iris import checked_base
from lexweave.settings import DEFAULT_BASE_IRI, Settings
from lexweave.sources import Source
from lexweave.store import history
from lexweave.store.generations import DamagedError, Generation, current, previous, salvaged_base, share
from lexweave.store.replacement import superseded
from lexweave.synonyms.thesauri import read_gold

NO_CANDIDATES = "none"


@dataclass(frozen=True)
class _Choices:
    """What a user asks of a build. What is None stays as the folder has it."""

    base_iri: str | None
    settings: Settings | Mapping[str, Any] | None
    candidates: AnyPath | None

    def settings_after(self, held: Settings) -> Settings:
        return self.settings if isinstance(self.settings, Settings) else copied(held, **self.settings or {})


def build(
    dumps: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str | None = None,
    language: str | Iterable[str] | None = None,
    edition: str | None = None,
    as_of: date | str | None = None,
    settings: Settings | Mapping[str, Any] | None = None,
    candidates: AnyPath | None = None,
    replace: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Generation:
    """Add or replace lexicons in a new generation of the folder `out`. Until it is whole, the previous one stays live.

    Args:
        dumps: wiki dumps and wiktextract files of any editions, or folders of them.
        out: the output folder. Edits and votes that it holds are applied to the new lexicons.
        base_iri: where the result will be served; every IRI starts with it. By default, the folder's.
        language: the languages of the entries, or "all". By default, each edition's own.
        edition: whose markup the files use, if they do not say.
        as_of: the day whose last revisions count, for a dump with history.
        settings: the methods of inference, or a mapping of those that change. By default, the folder's.
        candidates: another resource's suggestions, which the lexicon keeps until it is given others, or "none".
        replace: whether to go ahead although the input is older, or much smaller, than what is published.
        jobs: how many processes to use; by default one for each core.
        scheduler: the address of a Dask scheduler whose workers see the same files.
        progress: whether to show long stages on stderr.

    Raises:
        LexweaveError: with a one-line message, for every expected failure.
    """
    sources, choices = sources_of(dumps, edition, language, as_of), _Choices(base_iri, settings or None, candidates)
    return _publish(Path(out), lambda _: sources, choices, replace, jobs, scheduler, progress)


def enrich(
    files: AnyPath | Iterable[AnyPath],
    out: AnyPath = "build",
    *,
    base_iri: str | None = None,
    language: str | None = None,
    settings: Settings | Mapping[str, Any] | None = None,
    candidates: AnyPath | None = None,
    replace: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
) -> Generation:
    """Add a lexicon from DBnary's or other OntoLex files. Only what is inferred gets IRIs of ours.

    `language` picks the entries to work on; by default, those of the commonest language. The other arguments are
    those of `build`.
    """
    from lexweave.ontolex.source import OntolexFiles

    paths, choices = as_paths(files), _Choices(base_iri, settings or None, candidates)
    return _publish(
        Path(out), lambda base: [OntolexFiles.of(paths, base, language)], choices, replace, jobs, scheduler, progress
    )


def remove(lexicon: str, data: AnyPath = "build", *, progress: bool = False) -> Generation:
    """Take a lexicon, and all links to it, out of a publication. Its feedback and retired IRIs stay in the folder."""
    folder = Path(data)
    current(folder)
    with staged(folder, Workers.of(None, None, []), [], None, progress=progress) as stages:
        old = current(folder)
        name, draft = old.choose(lexicon), Draft(folder, stages, old, continued(old))
        if len(old.manifest.lexicons) == 1:
            raise InputError(f"{name} is the only lexicon in {folder}: add another first, or delete the folder.")
        draft.drop([name])
        draft.carry_over()
        return complete(draft, history.retired_names(folder, expected=old.manifest.has_history))


def _publish(
    data: Path,
    open_sources: Callable[[str], Sequence[Source]],
    choices: _Choices,
    replace: bool,
    jobs: int | None,
    scheduler: str | None,
    progress: bool,
) -> Generation:
    try:
        old, damaged = previous(data), False
    except DamagedError:
        if not replace:
            raise
        old, damaged = None, True
    if choices.base_iri is None:
        base = old.base_iri if old else salvaged_base(data) if damaged else DEFAULT_BASE_IRI
    else:
        base = checked_base(choices.base_iri)
    sources, offered = open_sources(base), _offered(choices.candidates)
    choices.settings_after(Settings())
    files = [file for source in sources for file in source.files]
    workers = Workers.of(jobs, scheduler, files)
    with staged(data, workers, [*files, *offered], (sources, base, choices, replace), progress=progress) as stages:
        old, feedback = None if damaged else previous(data), Feedback(data)  # another build may have ended since
        _adopt_backups(data, old, sources)
        feedback.check()
        retired = history.retired_names(data, expected=bool(old and old.manifest.has_history and not replace))
        draft = Draft(data, stages, old, continued(old) if old else Manifest(base_iri=base))
        draft.manifest.base_iri = base
        readings, extracted, edits = Intake(draft, sources, None if replace or not old else old.manifest).run()
        if offered and len(extracted) > 1:
            raise InputError(f"--candidates is for one lexicon, and this build has {len(extracted)}: build it alone.")
        _take_in(draft, readings, extracted, choices)
        stages.is_brief = len(grouped(map(draft.shelved, extracted))) == 1 and all(
            own.record.counts["entries"] <= TASK_ENTRIES for own in extracted.values()
        )

        def infer(shards: Path) -> None:
            run_tabulation(draft, extracted, stages.work / "rows")
            for name in extracted:
                _keep_offered(draft, name, offered, inherit=choices.candidates is None)
            run_inference(draft, shards, edits)

        return complete(draft, retired, infer)


def _adopt_backups(data: Path, old: Generation | None, sources: Sequence[Source]) -> None:
    """Migrate feedback and history of format 1 that were restored without their generation, if it is plain whose."""
    names = {*(old.manifest.lexicons if old else ()), *(name for source in sources for name in foreseen(source))}
    if len(names) == 1:
        Feedback(data).migrate(min(names))
        history.migrate(data, min(names))


def _take_in(
    draft: Draft, readings: Mapping[str, Reading], extracted: Mapping[str, Extracted], choices: _Choices
) -> None:
    """Put new lexicons in the place of their namesakes, whose settings they keep unless they are given others."""
    gone = {*extracted, *(name for reading in readings.values() for name in superseded(draft.manifest, reading))}
    check_base(draft, gone)
    manifest, held = draft.manifest, dict(draft.manifest.lexicons)
    manifest.settings = choices.settings_after(manifest.settings)
    draft.drop(gone)
    manifest.readings |= readings
    for name, own in extracted.items():
        own.record.settings = choices.settings_after(held[name].settings) if name in held else manifest.settings
        manifest.lexicons[name] = own.record
        draft.contents |= {(name, part): content for part, content in own.contents.items()}
    draft.carry_over()


def _offered(candidates: AnyPath | None) -> list[Path]:
    if candidates is None or str(candidates) == NO_CANDIDATES:
        return []
    read_gold(Path(candidates))  # to refuse it before the long work
    return [Path(candidates)]


def _keep_offered(draft: Draft, name: str, offered: Sequence[Path], *, inherit: bool) -> None:
    """Keep another resource's suggestions beside the lexicon's tables, for refreshes and later builds."""
    folder = draft.lexicon_folder(name) / OFFERED
    if inherit and draft.old and (held := draft.old.lexicon_folder(name) / OFFERED).exists():
        share(held, folder)
    for path in offered:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        path.copy(folder / path.resolve().name)
