"""The relations to link, each with the senses that it could start from and the senses that it could point at."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, cell_rows, spans, with_values
from lexweave.graph.products import keep_cells
from lexweave.graph.words import dense_ids
from lexweave.model import SENSE_KINDS, Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.descriptions import Matcher
from lexweave.senses.groups import maxima, runs, softmax, starts
from lexweave.senses.inventory import label_marks, listed, numbered_senses

#: A kind's code is its place here.
KINDS = tuple(kind for kind in Kind if kind in SENSE_KINDS)
#: A source sense that fits the hint this much worse than the best one, is not considered, unless it is the first.
HINT_MARGIN = 8.0

_RANGE = ["first", "count"]


@dataclass(frozen=True)
class Pairs:
    """The possible links of some relations, in order of relation, source sense and target sense."""

    relations: pl.DataFrame
    relation: Ints  # a row of `relations`
    source: Ints
    target: Ints
    source_cell: Ints  # of `Relations.options`
    source_prior: Floats  # the chance of the source sense, going by the hint alone
    target_prior: Floats  # likewise for the editor's description of the target sense

    @cached_property
    def side(self) -> Ints:
        """Number the sides: the runs of pairs that have one relation and one source sense."""
        return runs(self.relation, self.source)

    @cached_property
    def side_starts(self) -> Ints:
        """Give the first pair of each side."""
        return starts(self.side)

    @cached_property
    def offers(self) -> tuple[Ints, Ints]:
        """Give one pair for each target of each relation, and the place of every pair among those.

        What does not depend on the source sense is worked out for these alone.
        """
        begins = starts(self.relation)
        lowest = np.minimum.reduceat(self.target, begins)
        widths = np.maximum.reduceat(self.target, begins) - lowest + 1
        slots = (np.cumsum(widths) - widths - lowest)[self.relation] + self.target
        chosen = np.full(widths.sum(), -1)
        chosen[slots] = np.arange(len(slots))
        return chosen[chosen >= 0], (np.cumsum(chosen >= 0) - 1)[slots]

    def column(self, name: str) -> Ints:
        """Repeat a column of the relations for each of their pairs."""
        values: Ints = self.relations[name].to_numpy()[self.relation]
        return values


@dataclass(frozen=True)
class Relations:
    """Every relation between senses whose target has a sense.

    `table` is in order of `entry`, and has the code of the `kind`, the target's `spelling` id, the rows of `options`
    that hold its `sources` and `targets`, and whether the source is `stated`, the target sense `named`, and the
    target of an `other_pos`. Words of one kind under one sense or hint share a `list`; qualifiers give `marks`.
    """

    table: pl.DataFrame
    options: csr_array  # sets of rival senses by sense: the chance of each, going by what editors wrote
    hint_fits: Floats  # for each cell of `options`: the values of `DESCRIPTION_FEATURES`

    @classmethod
    def of(cls, lexicon: Lexicon, ranges: pl.DataFrame, matcher: Matcher) -> Self:
        """Resolve what editors wrote: places, sense numbers, sense ids and hints."""
        ranges = ranges.filter(pl.col("count") > 0)
        relations = _with_targets(_with_sources(lexicon, ranges), lexicon, ranges)
        sources = relations.select(first="source_first", count="source_count", text="hint")
        descriptions = pl.concat([sources, relations.select(*_RANGE, text="target_gloss")])
        distinct, rows = descriptions.unique(maintain_order=True), dense_ids(descriptions)
        table = relations.select(
            "entry", "kind", "spelling", "stated", "named", "other_pos",
            sources=rows[: relations.height],
            targets=rows[relations.height :],
            marks=label_marks(relations["qualifiers"], lexicon.gloss_language),
        )  # fmt: skip
        table = table.unique(pl.exclude("marks"), keep="first", maintain_order=True)
        fits = matcher.fits(distinct.with_columns(text=pl.when(pl.col("count") > 1).then("text").otherwise(pl.lit(""))))
        options, kept = _options(fits.rough, rows[: relations.height])
        hint_fits = np.column_stack([values[kept].astype(np.float16) for values in fits.values.values()])
        return cls(table.with_columns(list=dense_ids(table.select("sources", "kind"))), options, hint_fits)

    def sizes(self, relations: pl.DataFrame) -> Ints:
        """Count the pairs of each of some rows of `table`."""
        return self._counts(relations["sources"]) * self._counts(relations["targets"])

    def pairs(self, relations: pl.DataFrame) -> Pairs:
        """Pair each possible source with each possible target but itself, for some rows of `table`."""
        indptr, senses, chances = self.options.indptr, self.options.indices, self.options.data
        relation, source = spans(indptr[relations["sources"].to_numpy()], self._counts(relations["sources"]))
        targets = relations["targets"].gather(relation)
        side, target = spans(indptr[targets.to_numpy()], self._counts(targets))
        relation, source = relation[side], source[side]
        distinct = senses[source] != senses[target]
        linkable, relation = np.unique(relation[distinct], return_inverse=True)
        source, target = source[distinct], target[distinct]
        ends = senses[source], senses[target]
        return Pairs(relations[linkable], relation, *ends, source, chances[source], chances[target])

    def _counts(self, rows: pl.Series) -> Ints:
        counts: Ints = self.options.indptr[rows.to_numpy() + 1] - self.options.indptr[rows.to_numpy()]
        return counts


def _with_sources(lexicon: Lexicon, ranges: pl.DataFrame) -> pl.DataFrame:
    """Give each relation the range of senses that it could start from."""
    codes = {kind.value: code for code, kind in enumerate(KINDS)}
    relations = lexicon.relations.filter(pl.col("kind").is_in(list(codes))).with_row_index("id")
    unplaced = relations.filter(pl.col("sense").is_null(), pl.col("hint_numbers") != "")
    numbered = numbered_senses(unplaced.rename({"hint_numbers": "numbers"}), lexicon)
    relations = (
        relations.join(numbered.rename({"sense": "numbered"}), on="id", how="left", maintain_order="left_right")
        .join(ranges.select("entry", "pos", *_RANGE), on="entry", maintain_order="left")
        .with_columns(sense=pl.coalesce("sense", "numbered", pl.when(pl.col("count") == 1).then("first")))
    )
    stated = pl.col("sense").is_not_null()
    detailed = stated | (pl.col("hint") != "") | (pl.col("target_id") != "") | (pl.col("target_gloss") != "")
    # A bare mention adds nothing to one that says more about the same relation.
    return (
        relations.filter(detailed | ~detailed.any().over("entry", "kind", "target"))
        .with_columns(
            pl.col("kind").replace_strict(codes, return_dtype=pl.Int32),
            stated=stated,
            hint=pl.when(stated).then(pl.lit("")).otherwise("hint"),
            source_first=pl.coalesce("sense", "first"),
            source_count=pl.when(stated).then(1).otherwise("count"),
        )
        .drop("id", *_RANGE)
    )


def _with_targets(relations: pl.DataFrame, lexicon: Lexicon, ranges: pl.DataFrame) -> pl.DataFrame:
    """Give each relation the range of senses that it could point at: those of its own part of speech, if any."""
    ranges = ranges.rename({"word": "target"}).join(relations.select("target").unique(), on="target", how="semi")
    span = pl.col("first").min(), pl.col("count").sum()
    words = ranges.group_by("target").agg(*span, pl.col("spelling").min())
    relations = (
        relations.join(words, on="target", maintain_order="left")
        .join(ranges.group_by("target", "pos").agg(*span), on=["target", "pos"], how="left", maintain_order="left")
        .with_row_index("id")
    )
    relations = relations.update(_answering_entries(relations, lexicon, ranges), on="id")
    relations = relations.join(_named_senses(relations, lexicon, ranges), on="id", how="left", maintain_order="left")
    named = pl.col("named").is_not_null()
    return relations.with_columns(
        first=pl.coalesce("named", "first_right", "first"),
        count=pl.when(named).then(1).otherwise(pl.coalesce("count_right", "count")),
        other_pos=pl.col("first_right").is_null() & ~named,
        named=named,
    )


def _answering_entries(relations: pl.DataFrame, lexicon: Lexicon, ranges: pl.DataFrame) -> pl.DataFrame:
    """Find the targets that list the source word only in a part of speech that the source word lacks.

    "CE" is a proper noun, and the "AD" that lists it is the adverb, not the proper noun for Abu Dhabi.
    """
    words = lexicon.entries.select("word", "pos", entry="id").join(relations, on="entry", how="semi")
    forth = relations.select("id", "entry", "kind", "target").join(words, on="entry")
    back = forth.select("kind", "entry", word="target", target="word", back_pos="pos").unique()
    answers = forth.drop("entry").join(back, on=["kind", "word", "target"])
    answers = answers.filter((pl.col("pos") != pl.col("back_pos")).all().over("id"))
    answers = answers.join(lexicon.entries.select("word", back_pos="pos"), on=["word", "back_pos"], how="anti")
    found = answers.join(ranges.select("entry", *_RANGE), on="entry").sort("id", "entry").unique("id", keep="first")
    return found.select("id", first_right="first", count_right=pl.col("count").cast(relations["count_right"].dtype))


def _named_senses(relations: pl.DataFrame, lexicon: Lexicon, ranges: pl.DataFrame) -> pl.DataFrame:
    """Find the sense that each `target_id` names. A number counts only in the relation's own part of speech."""
    wanted = relations.filter(pl.col("target_id") != "").select("id", "target", "pos", name="target_id")
    entries = ranges.join(wanted, on="target", how="semi").select("entry", "target", sense_pos="pos")
    senses = lexicon.senses.join(entries, on="entry").select("target", "sense_pos", "iri", "number", named="id")
    ids = senses.join(listed(lexicon, "ids"), left_on="named", right_on="id")
    names = [ids, senses.with_columns(name="iri"), senses.with_columns(name="number")]
    spelling = pl.col("name").str.replace_all("_", " ")  # an anchor writes spaces as underscores
    found = wanted.with_columns(spelling).join(pl.concat(names).with_columns(spelling), on=["target", "name"])
    other_pos = pl.col("pos") != pl.col("sense_pos")
    found = found.filter(~other_pos | (pl.col("name") != pl.col("number")))
    return found.sort(other_pos, "named").unique("id", keep="first").select("id", "named")


def _options(scores: csr_array, sources: Ints) -> tuple[csr_array, Bools]:
    """Turn scores into chances, and prune the rows that hold sources. Also tell which cells are kept."""
    rows = cell_rows(scores)
    kept = (scores.data > maxima(scores.data, rows)[rows] - HINT_MARGIN) | ~np.isin(rows, sources)
    kept[scores.indptr[:-1]] = True
    return keep_cells(with_values(scores, softmax(scores.data, rows)), kept), kept
