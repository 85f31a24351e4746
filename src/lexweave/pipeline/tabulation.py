"""From Turtle shards to the lexicon's tables. This is the only way by which inference learns anything."""

from pathlib import Path
from typing import TypedDict

from lexweave.errors import InputError
from lexweave.lookup.search import INDEX_FILE, write_index
from lexweave.ontolex.facts import SavedFacts, gather, save_facts
from lexweave.ontolex.reader import tabulate
from lexweave.pipeline.monitor import Watch
from lexweave.pipeline.stages import Stages
from lexweave.pipeline.workers import Workers
from lexweave.rdf.iris import Iris
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.parts import LEXICON, TRANSLATIONS
from lexweave.rdf.provenance import Credit, lexicon_credit
from lexweave.rdf.shelf import Shelved
from lexweave.store.dumps import read_shard
from lexweave.store.generations import Layout

_TASK_BYTES = 4 << 20  # packed


class Tabulated(TypedDict):
    """What the tables turned out to hold."""

    language: str
    gloss_language: str
    credit: Credit
    counts: dict[str, int]


def lexicon_of(turtle: bytes, language: str | None) -> Lexicon:
    """Read a few blocks."""
    return tabulate(gather(turtle), language)


def save_lexicon(lexicon: Lexicon, draft: Layout) -> dict[str, int]:
    """Put the tables and the search index in a draft, and count what they hold."""
    lexicon.save(draft.lexicon_path)
    iris = Iris(lexicon.entries["iri"][0].rpartition("/")[0].rpartition("/")[0] + "/", "")
    shelved = Shelved(lexicon.language, lexicon.language, "", iris, 0, draft.lexicon_path, draft.model_path)
    write_index(draft.path / INDEX_FILE, None, [shelved], ())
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
        folders = [facts / str(number) for number in range(len(batches))]
        workers.map(_gather, list(zip(batches, folders, strict=True)), watch.tick)
        return workers.run(_tabulate, folders, language, stages.draft)

    return stages.run("read", read, scratch=[facts])


def _gather(shards: list[Path], out: Path) -> None:
    save_facts([gather(b""), *(gather(read_shard(shard)) for shard in shards)], out)


def _tabulate(folders: list[Path], language: str | None, draft: Layout) -> Tabulated:
    facts = SavedFacts(folders)
    licenses, rights = (facts[name]["text"].unique().sort().to_list() for name in ("dcterms:license", "dcterms:rights"))
    lexicon = tabulate(facts, language)
    if lexicon.entries.is_empty():
        raise InputError(f"The files hold no OntoLex entry{f' in the language {language!r}' if language else ''}.")
    return Tabulated(
        language=lexicon.language,
        gloss_language=lexicon.gloss_language,
        credit=lexicon_credit(lexicon.entries["iri"][0], licenses, rights),
        counts=save_lexicon(lexicon, draft),
    )
