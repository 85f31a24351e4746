"""From the rows that writers leave to the tables of lexicons. Small lexicons are sorted as one, and then parted."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import polars as pl
from polars import col

from lexweave.files import replacing
from lexweave.rdf.iris import title_of
from lexweave.rdf.lexicon import SCHEMAS, Lexicon
from lexweave.rdf.ordering import REFERENCES, numbered, page_relations
from lexweave.rdf.pen import SEPARATOR, Pen, Rows

#: Rows as they wait: lists as text, wide ids, and the language of their lexicon.
_WAITING = {
    name: {column: {pl.Int32: pl.Int64, pl.List: pl.String}.get(type(kind), kind) for column, kind in schema.items()}
    for name, schema in SCHEMAS.items()
}


def waiting_rows(pens: Mapping[str, Pen]) -> dict[str, pl.DataFrame]:
    """Give the rows of some lexicons, by their language, as one frame for each table that has any."""
    rows: Rows = defaultdict(list)
    owners = defaultdict[str, list[str]](list)
    for language, pen in pens.items():
        for name, found in pen.rows.items():
            rows[name] += found
            owners[name] += [language] * len(found)
    return {
        name: pl.DataFrame(
            [
                pl.Series(column, cells, kind)
                for (column, kind), cells in zip(_WAITING[name].items(), zip(*found, strict=True), strict=True)
            ]
        ).with_columns(lexicon=pl.Series(owners[name], dtype=pl.String))
        for name, found in rows.items()
        if found
    }


def save_rows(frames: Mapping[str, pl.DataFrame], folder: Path) -> None:
    """Keep what `waiting_rows` gave."""
    for name, frame in frames.items():
        with replacing(folder / name) as file:
            frame.write_ipc(file, compression="lz4")


class _Frames(Mapping[str, pl.DataFrame]):
    """Reads a table only when it is asked for, because all together would fill the memory."""

    def __init__(self, sources: Sequence[Path | Mapping[str, pl.DataFrame]], languages: Collection[str]) -> None:
        self._sources, self._languages = sources, list(languages)
        self._entries = self._read("entries")
        # An entry's word is its page's title, unless the word could not be one.
        odd = self._entries.filter(~col("page").str.ends_with("/" + col("word").str.replace_all(" ", "_")))
        self._words = {
            title: word for page, word in odd["page", "word"].iter_rows() if (title := title_of(page)) != word
        }

    def __getitem__(self, name: str) -> pl.DataFrame:
        frame = self._entries if name == "entries" else self._read(name)
        if self._words and name in ("relations", "senses"):
            frame = frame.with_columns(col("target" if name == "relations" else "lemma").replace(self._words))
        if name == "relations" and len(shared := frame.filter(col("sense") == -1)):
            frame = pl.concat([frame.filter(col("sense").ne_missing(-1)), page_relations(shared, self._entries)])
        return frame

    def _read(self, name: str) -> pl.DataFrame:
        frames = [pl.LazyFrame(schema={**_WAITING[name], "lexicon": pl.String})]
        for source in self._sources:
            if isinstance(source, Path) and (source / name).exists():
                frames.append(pl.scan_ipc(source / name, glob=False))
            elif not isinstance(source, Path) and name in source:
                frames.append(source[name].lazy())
        lists = [column for column, kind in SCHEMAS[name].items() if kind == pl.List]
        split = (pl.when(col(column) != "").then(col(column).str.split(SEPARATOR)) for column in lists)
        return pl.concat(frames).filter(col("lexicon").is_in(self._languages)).with_columns(split).collect()

    def __iter__(self) -> Iterator[str]:
        return iter(SCHEMAS)

    def __len__(self) -> int:
        return len(SCHEMAS)


def lexicons_of(
    sources: Sequence[Path | Mapping[str, pl.DataFrame]], languages: Collection[str], gloss_language: str
) -> Iterator[Lexicon]:
    """Give the lexicons of some languages, from rows in memory or in folders."""
    frames = _Frames(sources, languages)
    tables = numbered(frames, first_by=["lexicon"])
    topics = frames["topics"].sort("topic", "parent").partition_by("lexicon", as_dict=True, include_key=False)
    owners = {"entries": tables["entries"]["lexicon"]}
    parts: dict[str, dict[str, pl.DataFrame]] = {language: {} for language in languages}
    for name, schema in SCHEMAS.items():
        if name == "topics" or not len(table := tables.pop(name)):
            continue
        references = {column: REFERENCES[column] for column in schema if column in REFERENCES}
        if name != "entries":
            column = next(iter(references))
            owners[name] = owners[references[column]].gather(table[column])
        if len(languages) > 1:
            references |= {"id": name} if "id" in schema else {}
            starts = {
                column: owners[owner].search_sorted(owners[name])
                for column, owner in references.items()
                if owner in owners
            }
            table = table.with_columns(col(column) - start for column, start in starts.items())
        table, offset = table.select(col(column).cast(kind) for column, kind in schema.items()), 0
        for size, language in owners[name].rle().struct.unnest().iter_rows():
            parts[language][name] = table.slice(offset, size)
            offset += size
    for language, own in parts.items():
        steps = {"topics": topics[language,]} if (language,) in topics else {}
        yield Lexicon(language, gloss_language, None, **own, **steps)
