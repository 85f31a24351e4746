"""Bringing a draft's store into line with its dumps, in whichever way is cheapest for the size of the change."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from enum import Enum, auto

from lexweave.compressed import sha256
from lexweave.files import Piece, replacing
from lexweave.manifest import DumpFile, Manifest, SourceKind
from lexweave.pipeline.draft import Draft
from lexweave.pipeline.workers import Inline
from lexweave.rdf.description import void
from lexweave.rdf.parts import DBNARY_LINKS, EXTRACTED, INFERRED, LEXICON, TITLES, VOID_FILE, part_of
from lexweave.store import dumps, oxigraph
from lexweave.store.generations import Generation
from lexweave.store.members import Content, by_key, find_blocks, unpacked

_MOST_REMOVED = 1_000_000  # triples, which are held in memory and go one by one
_MOST_INSERTED = 150_000  # extracted triples, past which a bulk load is quicker
_LOOSE_SHARE = 0.1  # by which a store may grow before it is compacted


class _Way(Enum):
    RELOAD = auto()  # load everything into an empty store
    EXTEND = auto()  # copy the live store, take a little out, and load what is new
    PATCH = auto()  # copy it, and change single triples


@contextmanager
def loading(draft: Draft) -> Iterator[Callable[[], None]]:
    """Fill the store beside the block's work, which is a build's largest cost.

    The extracted parts are assembled by now. The block calls what it is given once the inferred ones are too.
    """
    stages, workers, path, (way, compact) = draft.stages, draft.stages.workers, draft.store_path, _way(draft)
    start = draft.old.store_path if draft.old and way is not _Way.RELOAD else None
    withdrawn = _changes(draft, draft.old, with_added=False) if draft.old and way is _Way.EXTEND else None
    extracted = _pieces(draft, way, EXTRACTED)

    def early(_: object) -> None:
        oxigraph.start(path, start)
        if withdrawn:
            oxigraph.change(path, *withdrawn)
        workers.run(oxigraph.load, path, extracted, compact)

    def late(_: object) -> int:
        if draft.old and way is _Way.PATCH:
            oxigraph.start(path, start)
            growth = oxigraph.change(path, *_changes(draft, draft.old, with_added=True))
            return draft.old.manifest.counts["triples"] + growth
        workers.run(oxigraph.load, path, _pieces(draft, way, INFERRED), False)
        if _sections_overlap(draft):
            return workers.run(oxigraph.count, path)
        return sum(content.triples for content in draft.contents.values())

    with ThreadPoolExecutor(1) if workers.in_parallel else Inline() as thread:
        loaded = thread.submit(stages.run, "load", early) if way is not _Way.PATCH else Inline().submit(int)
        completed: list[Future[int]] = []

        def finish() -> int:
            loaded.result()
            return stages.run("index", late)

        try:
            yield lambda: completed.append(thread.submit(finish))
            held = completed[0].result()
        except BaseException:
            workers.stop()
            raise
    draft.manifest = stages.run("describe", lambda _: describe(draft, held))


def _way(draft: Draft) -> tuple[_Way, bool]:
    """Choose the way, and whether to compact."""
    if not draft.old:
        return _Way.RELOAD, True
    if draft.patches:
        return _Way.PATCH, False
    old = dumps.contents_of(draft.old.dumps, draft.old.manifest)
    removed = sum(content.triples for place, content in old.items() if draft.is_stale(*place))
    kept = sum(content.triples for content in old.values()) - removed
    added = sum(content.triples for place, content in draft.contents.items() if draft.is_stale(*place))
    if removed > min(_MOST_REMOVED, kept / 4) or (_has_copies(draft.old) and removed):
        return _Way.RELOAD, True
    return _Way.EXTEND if added > _MOST_INSERTED else _Way.PATCH, added > _LOOSE_SHARE * kept


def _pieces(draft: Draft, way: _Way, parts: Collection[str]) -> list[Piece]:
    places = (place for place in sorted(draft.contents) if part_of(place[1]) in parts)
    wanted = (place for place in places if way is _Way.RELOAD or draft.is_stale(*place))
    return [piece for place in wanted for piece in draft.contents[place].pieces]


def _changes(draft: Draft, old: Generation, *, with_added: bool) -> tuple[bytes, bytes, bytes]:
    """Give the Turtle that goes, that which comes, and what the rest of the same editions says of the same pages."""
    was = dumps.contents_of(old.dumps, old.manifest)
    removed, added = [_description(old)], []
    keys: set[str] = set()
    for place in sorted(was.keys() | draft.contents.keys()):
        if draft.is_stale(*place):
            now = draft.contents.get(place, Content()) if with_added else Content()
            gone, come = draft.patches.get(place) or _difference(was.get(place, Content()), now)
            removed.append(gone)
            added.append(come)
            keys |= by_key(gone).keys() if place[1] in (LEXICON, DBNARY_LINKS) else set()
    shared = []
    for (name, section), content in draft.contents.items() if keys else ():
        own = draft.shelved(name)
        if section in (LEXICON, DBNARY_LINKS) and (with_added or name not in draft.changed):
            pages = {key for key in keys if key.startswith(own.iris.namespace)}
            shared.append(find_blocks(content, {*pages, own.iris.lexicon(own.language)}) if pages else b"")
    return b"".join(removed), b"".join(added), b"".join(shared)


def _difference(old: Content, new: Content) -> tuple[bytes, bytes]:
    """Give the blocks that only one of two contents has."""
    was, now = (b"".join(unpacked(content.pieces)) for content in (old, new))
    if not (was.startswith(b"\n") and now.startswith(b"\n")):
        return was, now
    before, after = ({b"\n# " + block for block in turtle.split(b"\n# ")[1:]} for turtle in (was, now))
    return b"".join(before - after), b"".join(after - before)


def _has_copies(generation: Generation) -> bool:
    """Tell whether it holds other people's files, whose triples are in no blocks and may repeat any others."""
    return any(reading.kind is SourceKind.ONTOLEX for reading in generation.manifest.readings.values())


def _sections_overlap(draft: Draft) -> bool:
    """The lexicons of one edition each state the pages and topics that they share."""
    namespaces = [draft.manifest.reading(name).namespace for name in draft.manifest.lexicons]
    return _has_copies(draft) or len(set(namespaces)) < len(namespaces)


def _description(generation: Generation, text: bytes | None = None) -> bytes:
    """Give void.ttl, or `text` in its place, and the front matter of every file."""
    fronts = unpacked(dumps.front_of(generation.dumps, generation.manifest, part) for part in TITLES)
    return b"".join([text or (generation.dumps / VOID_FILE).read_bytes(), *fronts])


def describe(draft: Draft, held: int) -> Manifest:
    """Write void.ttl, and add it and the front matter to a store that holds so many other triples."""
    draft.count()
    manifest = draft.manifest
    own = draft.stages.run(
        "total", lambda _: oxigraph.count_absent(draft.store_path, _description(draft, void(manifest, 0).encode()))
    )
    manifest.counts["triples"] = held + own
    turtle, path = void(manifest, held + own).encode(), draft.dumps / VOID_FILE
    with replacing(path) as out:
        out.write(turtle)
    manifest.dumps[VOID_FILE] = DumpFile(len(turtle), sha256(path), len(oxigraph.quads(turtle)))
    oxigraph.change(draft.store_path, b"", _description(draft))
    return manifest
