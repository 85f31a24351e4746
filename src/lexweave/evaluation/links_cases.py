"""Labelled relations, found in a lexicon and laid out as the pairs of senses that a method chooses among."""

from collections import defaultdict
from copy import replace
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from lexweave.errors import InputError
from lexweave.evaluation.links_gold import Label, Place
from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import SCHEMAS, Lexicon
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import Features, measure
from lexweave.senses.inventory import sense_ranges
from lexweave.senses.profiles import Profiles
from lexweave.senses.relations import KINDS, Pairs

_RELATION = ["entry", "kind", "target"]
_FOUND = {
    "entry": pl.Int32(),
    "sense": pl.Int32(),
    "kind": pl.String(),
    "target": pl.String(),
    "spelling": pl.Int32(),
    "right": pl.List(pl.Int32()),
    "senses": pl.Int32(),
}


def locate(labels: list[Label], lexicon: Lexicon) -> tuple[pl.DataFrame, list[Label]]:
    """Turn labels into ids, with the `right` target senses and the number of `senses`. Also give those left out.

    A label is left out if the lexicon lacks one of its senses or counts the target's differently: it was made on
    another dump, so its numbers cannot be trusted.
    """
    words = list({word for label in labels for word in (label.source, label.target)})
    senses: dict[tuple[str, str], dict[Place, tuple[int, int]]] = defaultdict(dict)
    ranges = sense_ranges(lexicon).filter(pl.col("word").is_in(words))
    ranges = ranges.with_columns(pl.col("pos").str.to_lowercase(), nth=pl.int_range(pl.len()).over("word", "pos") + 1)
    for word, pos, entry, _, first, count, nth in ranges.iter_rows():
        senses[word, pos] |= {(nth, place + 1): (entry, first + place) for place in range(count)}
    spellings = dict(ranges.select("word", "spelling").iter_rows())

    rows, stale = [], []
    for label in labels:
        source, targets = senses[label.source, label.pos].get(label.source_sense), senses[label.target, label.pos]
        right = [targets[place][1] for place in sorted(label.target_senses) if place in targets]
        counted = label.target_sense_count in (None, len(targets))
        if source and counted and len(right) == len(label.target_senses) and source[1] not in right:
            rows.append((*source, label.kind.value, label.target, spellings[label.target], right, len(targets)))
        else:
            stale.append(label)
    if not rows:
        raise InputError(
            f"None of the {len(labels)} labels fits this {lexicon.language} lexicon, starting with "
            f"{labels[0].source!r} to {labels[0].target!r}: build the dump that they were made on."
        )
    return pl.DataFrame(rows, schema=_FOUND, orient="row"), stale


@dataclass(frozen=True)
class Cases:
    """The pairs of each labelled relation, and which of them are right."""

    evidence: Evidence
    pairs: Pairs
    features: Features
    right_source: Bools
    right_target: Bools

    @classmethod
    def of(cls, found: pl.DataFrame, lexicon: Lexicon, space: GlossSpace, *, hide_sources: bool = False) -> Self:
        """Pose what `locate` found. A relation that the lexicon lacks under the labelled sense is added there.

        A target sense that an editor named is not given away. With `hide_sources`, the relations move to their
        entries instead, and lose their hints.
        """
        evidence = Evidence.gather(_posed(found, lexicon, hide_sources), space)
        table, options = evidence.relations.table, evidence.relations.options
        first: Ints = options.indices[options.indptr[table["sources"].to_numpy()]]
        keys = ["entry", "kind", "spelling", *(() if hide_sources else ("sense",))]
        table = table.with_columns(sense=pl.when("stated").then(pl.Series(first)))
        table = table.filter(~pl.col("named")).unique(keys, keep="first")
        codes = pl.col("kind").replace_strict([kind.value for kind in KINDS], range(len(KINDS)), return_dtype=pl.Int32)
        pairs = evidence.relations.pairs(found.with_columns(codes).join(table, on=keys, maintain_order="left"))
        right = pairs.relations["right"].gather(pairs.relation).list.contains(pl.Series(pairs.target))
        features = measure(evidence, Profiles(evidence), pairs)
        return cls(evidence, pairs, features, np.equal(pairs.source, pairs.column("sense")), right.to_numpy())


@dataclass(frozen=True)
class LabelledSet:
    """The labels of one lexicon, posed both ways."""

    language: str
    stated: Cases
    hidden: Cases  # the same relations in the same order, with their source senses to be found too
    left_out: list[Label]

    @classmethod
    def of(cls, labels: list[Label], lexicon: Lexicon, space: GlossSpace) -> Self:
        """Find the labels in a lexicon."""
        found, left_out = locate(labels, lexicon)
        stated, hidden = (Cases.of(found, lexicon, space, hide_sources=hide) for hide in (False, True))
        return cls(lexicon.language, stated, hidden, left_out)


def _posed(found: pl.DataFrame, lexicon: Lexicon, hide_sources: bool) -> Lexicon:
    relations, added = lexicon.relations, found.select(*_RELATION, "sense")
    if hide_sources:
        relations, added = relations.join(found, on=_RELATION, how="anti", maintain_order="left"), added.drop("sense")
    texts = [name for name, kind in SCHEMAS["relations"].items() if kind == pl.String]
    both = pl.concat([relations, added], how="diagonal").with_columns(pl.col(texts).fill_null(""))
    return replace(lexicon, relations=both.sort("entry", maintain_order=True))
