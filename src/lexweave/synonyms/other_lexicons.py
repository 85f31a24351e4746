"""What the other lexicons of a publication say about the words of this one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Mapped, unit_rows
from lexweave.graph.products import incidence, strongest
from lexweave.graph.words import Words, dense_ids
from lexweave.languages.grammar import grammar_of
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.defining_words import phrases_of
from lexweave.synonyms.sense_facts import by_rarity

#: Only so many of the largest are read, and none that is this many times the size: a tiny lexicon must stay cheap.
MAX_OTHERS = 20
MAX_RATIO = 100
_MAX_LINKS = 60
_MAX_GLOSS = 80  # characters; a longer gloss describes, and does not translate
_CELLS = {"source": pl.Int32, "foreign": pl.UInt64, "meaning": pl.UInt64}


@dataclass(frozen=True)
class Abroad(Mapped):
    """A row for each word, at length 1."""

    meanings: csr_array  # the tables and senses there that give it as a translation
    words: csr_array  # the words there that it translates, whichever side says so
    synonyms: csr_array  # the synonyms of those

    @classmethod
    def gather(cls, words: Words, others: Sequence[Shelved]) -> Self:
        """Read the lexicons that can name words of this language."""
        own = words.lexicon
        links, pairs = [pl.DataFrame(schema=_CELLS)], [pl.DataFrame(schema={"foreign": pl.UInt64, "to": pl.UInt64})]
        for shelved in informants(own, others):
            other = shelved.lexicon()
            foreign = pl.struct("word", "pos", language=pl.lit(other.language)).hash()
            entries = other.scan("entries").select("word", "pos", entry="id", foreign=foreign).collect().lazy()
            for named in _named(own, other, entries):
                meaning = pl.when(pl.col("place").is_not_null()).then(pl.struct("foreign", "place").hash())
                found = named.join(words.table.lazy().select("pos", source="id", text="word"), on=["text", "pos"])
                links.append(found.select("source", "foreign", meaning=meaning).collect())
            stated = (
                other.scan("relations").filter(kind=Kind.SYNONYM).select("entry", "target").join(entries, on="entry")
            )
            listed = stated.with_columns(word="target").select("foreign", to=foreign).collect()
            pairs += [listed, listed.select(foreign="to", to="foreign")]
        cells = pl.concat(links).unique().sort(pl.all())
        meant, known = cells.drop_nulls(), cells.select("foreign").unique(maintain_order=True).with_row_index("column")
        cells = cells.join(known, on="foreign")
        related = pl.concat(pairs).join(known, on="foreign").join(known, left_on="to", right_on="foreign")
        size, columns = len(known) + 1, dense_ids(meant.select("meaning"))
        linked = by_rarity(incidence(cells["source"].to_numpy(), cells["column"].to_numpy(), (len(words), size)))
        synonyms = incidence(related["column"].to_numpy(), related["column_right"].to_numpy(), (size, size))
        return cls(
            by_rarity(incidence(meant["source"].to_numpy(), columns, (len(words), np.max(columns, initial=0) + 1))),
            linked,
            unit_rows(strongest(linked @ unit_rows(strongest(synonyms, _MAX_LINKS)), _MAX_LINKS)),
        )


def informants(own: Lexicon, others: Sequence[Shelved]) -> list[Shelved]:
    """Choose among the lexicons that have translations, are glossed in our language, or are of it."""
    limit = MAX_RATIO * len(own.entries)
    able = (one for one in others if one.gloss_language in (one.language, own.language) or one.language == own.language)
    return sorted((one for one in able if one.entries <= limit), key=lambda one: (-one.entries, one.name))[:MAX_OTHERS]


def _named(own: Lexicon, other: Lexicon, entries: pl.LazyFrame) -> Iterator[pl.LazyFrame]:
    """Give the other's entries with a `text` in our language, and the `place` of a table or sense that has it."""
    nowhere = pl.lit(None, pl.Int32)
    if other.language == own.language:
        yield entries.with_columns(text="word", place=nowhere)
        return
    theirs = other.scan("translations").filter(language=own.language).select("entry", text="word", place="table")
    yield theirs.join(entries, on="entry")
    ours = own.scan("translations").filter(language=other.language).select("word", id="entry")
    ours = ours.join(own.entries.lazy().select("id", "pos", text="word"), on="id")
    yield ours.join(entries, on=["word", "pos"]).with_columns(place=nowhere)
    if other.gloss_language == own.language:
        senses = other.scan("senses").filter(pl.col("form") == "", pl.col("gloss").str.len_chars() <= _MAX_GLOSS)
        phrases = phrases_of(
            senses.select("entry", "gloss", place=-1 - pl.col("id")).collect(), grammar_of(own.language)
        )
        yield phrases.lazy().join(entries, on="entry")
