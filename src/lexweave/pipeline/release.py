"""The last stages of every job that publishes: concepts and links, the store, the search index, and going live."""

from collections.abc import Callable, Collection, Mapping, Set
from pathlib import Path

from lexweave.lookup.search import INDEX_FILE, write_index
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.loading import loading
from lexweave.pipeline.weaving import run_weaving
from lexweave.pipeline.workers import Workers
from lexweave.rdf.parts import EXTRACTED, INFERRED
from lexweave.rdf.shelf import Shelved
from lexweave.store import checksums, history
from lexweave.store.generations import Generation, publish
from lexweave.store.succession import retirements, revived

type _Retirements = tuple[list[tuple[str, str, str, str]], list[str]]


def complete(
    draft: Draft,
    retired: Mapping[str, Set[str]],
    infer: Callable[[Path], None] | None = None,
    revised: tuple[Collection[str], Collection[str]] | None = None,
) -> Generation:
    """Take a draft whose extracted sections are known to the live generation.

    Args:
        draft: the draft.
        retired: the names that each lexicon has retired.
        infer: fills the tables of new lexicons and infers within them, with a folder for its shards.
        revised: after a refresh, the IRIs of the pages and the words that have changed.
    """
    stages, before = draft.stages, _replaced(draft)
    pages, words = revised or (None, None)
    draft.assemble("assemble", EXTRACTED, stages.work / "extracted")
    with loading(draft) as load_the_rest:
        shards = stages.work / "inferred"
        if infer:
            infer(shards)
        run_weaving(draft, shards, before, retired, train=revised is None)
        draft.assemble("gather", INFERRED, shards)
        load_the_rest()

        def search(workers: Workers) -> _Retirements:
            built, removed = [draft.shelved(name) for name in draft.built], draft.changed.difference(draft.built)
            is_whole = draft.old is None or not (revised or draft.manifest.lexicons.keys() - draft.changed)
            if draft.old and not is_whole:
                draft.old.verify(draft.old.path / INDEX_FILE)
            old = None if is_whole or not draft.old else draft.old.path / INDEX_FILE
            workers.run(write_index, draft.path / INDEX_FILE, old, built, removed, words)
            return workers.run(_retirements, before, built, retired, pages) if before or retired else ([], [])

        gone, back = stages.run("search", search)
    if gone or back:
        history.record(draft.data, gone, back)
    draft.manifest.has_history = (draft.data / history.FILE).exists()
    draft.manifest.stages = stages.figures
    stages.forget()
    return publish(draft.data, draft)


def _replaced(draft: Draft) -> dict[str, Shelved]:
    """Give the live lexicons that are replaced. Building a damaged one again mends it, but cannot tell what it had."""
    if not (old := draft.old):
        return {}
    shelf = [old.shelved(name) for name in draft.built if name in old.manifest.lexicons]
    damaged = set(checksums.damaged(old.path, [own.folder for own in shelf]))
    unreadable = {path.parent for path in damaged if path.suffix == ".arrow"}
    return {own.name: own for own in shelf if own.folder not in unreadable and old.manifest.reading(own.name).edition}


def _retirements(
    before: Mapping[str, Shelved], built: list[Shelved], retired: Mapping[str, Set[str]], pages: Collection[str] | None
) -> _Retirements:
    gone = [
        (*row, own.name) for own in built if own.name in before for row in retirements(before[own.name], own, pages)
    ]
    return gone, [name for own in built if own.name in retired for name in revived(own, retired[own.name])]
