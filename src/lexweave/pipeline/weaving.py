"""What comes after the sense links: links between lexicons, concepts, and links between those."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from functools import partial
from pathlib import Path

import polars as pl
from threadpoolctl import threadpool_limits

from lexweave.manifest import Run
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.inference import Inferred, take_in
from lexweave.pipeline.workers import grouped
from lexweave.rdf.guesses import Guesses, as_stored, save_guesses
from lexweave.rdf.parts import SYNSETS, TRANSLATION_LINKS, part_of
from lexweave.rdf.provenance import new_run, run_iri
from lexweave.rdf.shelf import Shelved
from lexweave.senses import stage as senses
from lexweave.store.members import write_shard
from lexweave.synsets import stage as synsets

type _Linker = Callable[[Shelved, Sequence[Shelved], str], Mapping[str, Guesses]]
_CONCEPT_TABLES = ("concepts", "concept_members", "concept_relations")


def run_weaving(
    draft: Draft, shards: Path, before: Mapping[str, Shelved], retired: Mapping[str, Set[str]], *, train: bool
) -> None:
    """Work out all that is of a changed lexicon or leads to one. `before` has the lexicons that those replace."""
    draft.contents = {
        place: content
        for place, content in draft.contents.items()
        if part_of(place[1]) not in (TRANSLATION_LINKS, SYNSETS) or not draft.is_stale(*place)
    }
    linker = partial(senses.link_translations, train=train)
    _link(draft, "link", shards, linker, TRANSLATION_LINKS, senses.TRANSLATION_RUN, "translations", "translation_links")
    calls = [
        (
            shards / f"concepts-{number}",
            [
                (own, before.get(own.name), retired.get(own.name, set()), _run(draft, own, SYNSETS, synsets.RUN))
                for own in group
            ],
        )
        for number, group in enumerate(grouped(map(draft.shelved, draft.built)))
    ]
    take_in(draft, draft.stages.run("cluster", lambda workers: workers.map(_cluster, calls)))
    _link(draft, "join", shards, synsets.join, SYNSETS, synsets.RUN, "translation_links", "concept_links")


def _run(draft: Draft, own: Shelved, part: str, method: Run) -> str:
    """Give the IRI of a lexicon's run for a part. It lasts until the lexicon is built again."""
    record = draft.manifest.lexicons[own.name]
    if part not in record.runs:
        record.runs[part] = [new_run(part, method, record, draft.manifest.reading(own.name), ())]
    return run_iri(draft.base_iri, record.runs[part][-1])


def _link(draft: Draft, stage: str, shards: Path, linker: _Linker, part: str, run: Run, needs: str, table: str) -> None:
    shelf, calls = draft.shelf, list[tuple[object, ...]]()
    for name, source in shelf.items():
        counts = draft.manifest.lexicons[name].counts
        if counts.get(needs) or counts.get(table):
            stale = shelf.keys() | draft.changed if name in draft.changed else draft.changed
            targets = [own for own in shelf.values() if own.name in stale and own.language != source.language]
            if targets or counts.get(table):
                iri = _run(draft, source, part, run)
                calls.append((shards / f"{stage}-{len(calls)}", linker, part, table, source, targets, stale, iri))
    if calls:
        take_in(draft, draft.stages.run(stage, lambda workers: workers.map(_link_one, calls)))


def _link_one(
    shard: Path,
    linker: _Linker,
    part: str,
    table: str,
    source: Shelved,
    targets: Sequence[Shelved],
    stale: Collection[str],
    run: str,
) -> Inferred:
    with threadpool_limits(1):
        found = linker(source, targets, run) if targets else {}
    kept = source.guesses(table).filter(~pl.col("lexicon").is_in(list(stale))).collect()
    rows = pl.concat([kept, *(as_stored(table, guesses.tables[table]) for guesses in found.values())])
    save_guesses(source.folder, table, rows.sort("lexicon", maintain_order=True))
    contents = write_shard(shard, (((source.name, f"{part}/{name}"), turtle) for name, (turtle, _) in found.items()))
    return Inferred(contents, {source.name: {table: len(rows)}}, {})


def _cluster(shard: Path, group: Sequence[tuple[Shelved, Shelved | None, Set[str], str]]) -> Inferred:
    turtles, counts = [], {}
    with threadpool_limits(1):
        for own, before, retired, run in group:
            turtle, tables = synsets.cluster(own, before, {own.iris.base + name for name in retired}, run)
            turtles.append(((own.name, SYNSETS), turtle))
            for name in _CONCEPT_TABLES:
                save_guesses(own.folder, name, tables.get(name, pl.DataFrame()))
            counts[own.name] = {name: len(tables.get(name, ())) for name in ("concepts", "concept_relations")}
    return Inferred(write_shard(shard, turtles), counts, {})
