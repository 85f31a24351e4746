"""Parquet: a folder with one table for each kind of thing. A table of guesses has a `confidence`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexweave.exports.destination import many_files
from lexweave.exports.source import Source, notice
from lexweave.exports.tables import FACTS, INFERRED, Tables

_WRITTEN = (*FACTS, "topics")
_GUESSED = (*INFERRED, "concepts", "concept_relations", "concept_links")
_NAMES = ("lexicons", *_WRITTEN, *_GUESSED)


def write(sources: Sequence[Source], out: Path) -> list[Path]:
    """Write the tables into the folder `out`, by way of one part for each block."""
    credit = notice(sources)
    text = f"{credit}\nWritten by editors: {', '.join(_WRITTEN)}.\nInferred: {', '.join(_GUESSED)}.\n"
    files = [f"{name}.parquet" for name in _NAMES]
    with many_files(out / "NOTICE.txt", text, files) as scratch:
        parts: dict[str, list[Path]] = {name: [] for name in _NAMES}
        for source in sources:
            for name, rows in _tables(source):
                if len(rows) or not parts[name]:
                    parts[name].append(scratch / f"{name}-{len(parts[name])}.arrow")
                    named = rows.rename({"lexicon": "target_lexicon"}, strict=False)
                    named = named.with_columns(lexicon=pl.lit(source.own.name))
                    named.select("lexicon", pl.exclude("lexicon")).write_ipc(parts[name][-1], compression="lz4")
        for name, paths in parts.items():
            metadata = {"notice": credit, "origin": "inferred" if name in _GUESSED else "editors"}
            with (scratch / f"{name}.parquet").open("wb") as file:
                pl.scan_ipc(paths, glob=False).sink_parquet(file, metadata=metadata)
    return [out / name for name in (*files, "NOTICE.txt")]


def _tables(source: Source) -> Iterator[tuple[str, pl.DataFrame]]:
    own, credit, tables = source.own, source.credit, Tables(source)
    about = {"language": own.language, "gloss_language": own.gloss_language, "version": source.version}
    yield (
        "lexicons",
        pl.DataFrame([about | {"license": credit.license, "credit": credit.rights, "source": credit.source}]),
    )
    for block in list(tables.blocks) or [range(0)]:
        yield "entries", tables.facts("entries", block).drop("at").rename({"iri": "entry"})
        for name in (*FACTS[1:], *INFERRED):
            rows = tables.facts(name, block) if name in FACTS else tables.inferred(name, block)
            owners = {"entry": tables.iris["entries"].gather(rows["at"]), "headword": tables.words.gather(rows["at"])}
            yield name, pl.DataFrame(owners).hstack(rows.drop("at").rename({"iri": "sense"}, strict=False))
    yield "topics", own.lexicon().topics
    yield "concepts", tables.concepts
    for name in ("concept_relations", "concept_links"):
        yield name, source.guesses(name)
