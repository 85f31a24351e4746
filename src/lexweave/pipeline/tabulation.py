"""From Turtle shards to the lexicon's tables. This is the only way by which inference learns anything."""

from pathlib import Path
from typing import TypedDict

import polars as pl
from pyoxigraph import RdfFormat, parse

from lexweave.errors import InputError
from lexweave.files import replacing
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.stages import Stages
from lexweave.pipeline.workers import Workers
from lexweave.publication.dumps import read_shard
from lexweave.publication.generations import Layout
from lexweave.publication.search import write_index
from lexweave.rdf.facts import by_property, gather
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.parts import LEXICON, TRANSLATIONS
from lexweave.rdf.provenance import Credit, lexicon_credit
from lexweave.rdf.reader import tabulate
from lexweave.rdf.turtle import HEADER

_TASK_BYTES = 4 << 20  # packed


class Tabulated(TypedDict):
    """What the tables turned out to hold."""

    language: str
    gloss_language: str
    credit: Credit
    counts: dict[str, int]


def lexicon_of(turtle: bytes, language: str | None) -> Lexicon:
    """Read a few blocks."""
    return tabulate(by_property([gather(parse(HEADER.encode() + turtle, RdfFormat.TURTLE))]), language)


def save_lexicon(lexicon: Lexicon, draft: Layout) -> dict[str, int]:
    """Put the tables and the search index in a draft, and count what they hold."""
    lexicon.save(draft.lexicon_path)
    write_index(draft.path, lexicon)
    counts = {name: len(getattr(lexicon, name)) for name in ("entries", "senses", "relations", "translations")}
    return {"pages": lexicon.entries["page"].n_unique(), **counts}


def run_tabulation(stages: Stages, workers: Workers, language: str | None) -> Tabulated:
    """Read the shards in the work folder into the draft's tables."""
    shards, facts = stages.work / "shards", stages.work / "facts"

    def read(watch: Watch) -> Tabulated:
        batches: list[list[Path]] = [[]]
        size = 0
        for shard in sorted(path for part in (LEXICON, TRANSLATIONS) for path in (shards / part).glob("[!.]*.gz")):
            if size >= _TASK_BYTES:
                batches.append([])
                size = 0
            batches[-1].append(shard)
            size += shard.stat().st_size
        files = [facts / f"{number}.arrow" for number in range(len(batches))]
        workers.map(_gather, list(zip(batches, files, strict=True)), watch.tick)
        return workers.run(_tabulate, files, language, stages.draft)

    return stages.run("read", read, scratch=[facts])


def _gather(shards: list[Path], out: Path) -> None:
    frames = [gather(parse(read_shard(shard), RdfFormat.TURTLE, lenient=True)) for shard in shards]
    with replacing(out) as file:
        pl.concat([gather([]), *frames]).write_ipc(file, compression="lz4")


def _tabulate(files: list[Path], language: str | None, draft: Layout) -> Tabulated:
    facts = by_property(pl.read_ipc(file) for file in files)
    licenses, rights = (facts[name]["text"].unique().sort().to_list() for name in ("dcterms:license", "dcterms:rights"))
    lexicon = tabulate(facts, language)
    del facts
    if lexicon.entries.is_empty():
        raise InputError(f"The files hold no OntoLex entry{f' in the language {language!r}' if language else ''}.")
    return Tabulated(
        language=lexicon.language,
        gloss_language=lexicon.gloss_language,
        credit=lexicon_credit(lexicon.entries["iri"][0], licenses, rights),
        counts=save_lexicon(lexicon, draft),
    )
