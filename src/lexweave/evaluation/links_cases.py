"""Labelled relations, found in a lexicon and laid out as the pairs of senses that a method chooses among."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from typing import Self

import polars as pl

from lexweave.errors import InputError
from lexweave.evaluation.links_gold import AnyLabel, Label, Place, RelationLabel
from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon, conformed
from lexweave.senses.evidence import Evidence
from lexweave.senses.features import Measures, measure
from lexweave.senses.inventory import sense_ranges
from lexweave.senses.profiles import Profiles
from lexweave.senses.relations import KINDS, Pairs

_RELATION = ["entry", "kind", "target"]
_FOUND = {
    "entry": pl.Int32(),
    "kind": pl.String(),
    "target": pl.String(),
    "right_sources": pl.List(pl.Int32()),
    "right_targets": pl.List(pl.Int32()),
}


@dataclass(frozen=True)
class Cases:
    """The pairs of each labelled relation, and which of them are right. A relation has the number of its `label`."""

    evidence: Evidence
    pairs: Pairs
    measures: Measures
    right_source: Bools
    right_target: Bools

    @classmethod
    def of(cls, found: pl.DataFrame, evidence: Evidence, lexicon: Lexicon, *, by_sense: bool = False) -> Self:
        """Take every relation from a label's entry to its target; `by_sense`, only that from its source sense."""
        table, options = evidence.relations.table, evidence.relations.options
        first: Ints = options.indices[options.indptr[table["sources"].to_numpy()]]
        table = table.with_columns(
            kind_name=pl.Series([kind.value for kind in KINDS]).gather(table["kind"]),
            target=lexicon.entries["word"].gather(table["spelling"]),
            sense=pl.when("stated").then(pl.Series(first)),
        )
        found = found.rename({"kind": "kind_name"}).with_columns(sense=pl.col("right_sources").list.first())
        keys = ["entry", "kind_name", "target", *(["sense"] if by_sense else [])]
        if by_sense:  # a target sense that an editor named is not given away
            table = table.filter(~pl.col("named")).unique(keys, keep="first")
        pairs = evidence.relations.pairs(found.join(table, on=keys, maintain_order="left_right"))
        right = (
            pairs.relations[name].gather(pairs.relation).list.contains(pl.Series(senses)).to_numpy()
            for name, senses in (("right_sources", pairs.source), ("right_targets", pairs.target))
        )
        return cls(evidence, pairs, measure(evidence, Profiles(evidence), pairs), *right)


@dataclass(frozen=True)
class LabelledSet:
    """The labelled relations of one file."""

    name: str
    labels: pl.DataFrame  # `label`, `headword`, and how many `answers` it has
    stated: Cases
    hidden: Cases | None  # where every label states its source: the same relations with that to be found too
    left_out: list[str]

    @classmethod
    def by_places(cls, labels: Sequence[Label], lexicon: Lexicon, space: GlossSpace) -> Self:
        """Pose each relation under its labelled sense, and again under its entry, without a hint."""
        found, left_out = _found(labels, _by_places(labels, lexicon), lexicon)
        stated, hidden = (
            Cases.of(found, Evidence.gather(_posed(found, lexicon, hide), space)[0], lexicon, by_sense=not hide)
            for hide in (False, True)
        )
        return cls(lexicon.language, _summary(found, lexicon), stated, hidden, left_out)

    @classmethod
    def as_written(cls, labels: Sequence[RelationLabel], lexicon: Lexicon, space: GlossSpace) -> Self:
        """Take the relations as editors wrote them."""
        found, left_out = _found(labels, _by_names(labels, lexicon), lexicon)
        cases = Cases.of(found, Evidence.gather(lexicon, space)[0], lexicon)
        return cls(f"{lexicon.language} as written", _summary(found, lexicon), cases, None, left_out)


def local_names(iris: pl.Series) -> pl.Series:
    """Give the last part of each IRI."""
    return iris.str.extract(r"[^/]*$", 0)


def sense_names(lexicon: Lexicon, senses: Ints) -> pl.Series:
    """Name senses as gold does."""
    rows = lexicon.senses.select("entry", "number")[senses]
    return local_names(lexicon.entries["iri"].gather(rows["entry"])) + "#" + rows["number"]


def refuse_misfits(labels: Sequence[AnyLabel], found: pl.DataFrame, where: str) -> None:
    """Stop if no label was found."""
    if found.is_empty():
        raise InputError(
            f"None of the {len(labels)} labels fits {where}, starting with {str(labels[0])!r}: "
            "build the dump that they were made on."
        )


type _Found = tuple[int, str, str, list[int], list[int]] | None


def _by_places(labels: Sequence[Label], lexicon: Lexicon) -> Iterator[_Found]:
    """A label does not fit if the lexicon lacks one of its senses or counts the target's differently."""
    words = list({word for label in labels for word in (label.source, label.target)})
    senses: dict[tuple[str, str], dict[Place, tuple[int, int]]] = defaultdict(dict)
    ranges = sense_ranges(lexicon).filter(pl.col("word").is_in(words))
    ranges = ranges.with_columns(pl.col("pos").str.to_lowercase(), nth=pl.int_range(pl.len()).over("word", "pos") + 1)
    for word, pos, entry, _, first, count, nth in ranges.iter_rows():
        senses[word, pos] |= {(nth, place + 1): (entry, first + place) for place in range(count)}
    for label in labels:
        source, targets = senses[label.source, label.pos].get(label.source_sense), senses[label.target, label.pos]
        right = [targets[place][1] for place in sorted(label.target_senses) if place in targets]
        fits = label.target_sense_count in (None, len(targets)) and len(right) == len(label.target_senses)
        usable = source is not None and fits and source[1] not in right
        yield (source[0], label.kind.value, label.target, [source[1]], right) if source and usable else None


def _by_names(labels: Sequence[RelationLabel], lexicon: Lexicon) -> Iterator[_Found]:
    """A label does not fit if the lexicon lacks one of its senses."""
    named = {name.rpartition("#")[0] for label in labels for name in label.source_senses | label.target_senses}
    entries = lexicon.entries.select("id", name=local_names(lexicon.entries["iri"]))
    entries = entries.filter(pl.col("name").is_in(list(named | {label.entry for label in labels})))
    ids = lexicon.senses.filter(pl.col("entry").is_in(entries["id"].implode()))["id"]
    senses = dict(zip(sense_names(lexicon, ids.to_numpy()), ids, strict=True))
    owners = dict(zip(entries["name"], entries["id"], strict=True))
    for label in labels:
        if label.entry in owners and label.source_senses | label.target_senses <= senses.keys():
            sources, targets = (
                sorted(senses[name] for name in end) for end in (label.source_senses, label.target_senses)
            )
            yield owners[label.entry], label.kind.value, label.target, sources, targets
        else:
            yield None


def _found(labels: Sequence[AnyLabel], located: Iterable[_Found], lexicon: Lexicon) -> tuple[pl.DataFrame, list[str]]:
    rows = list(located)
    found = pl.DataFrame([row for row in rows if row], schema=_FOUND, orient="row").with_row_index("label")
    refuse_misfits(labels, found, f"this {lexicon.language} lexicon")
    return found, [str(label) for label, row in zip(labels, rows, strict=True) if not row]


def _summary(found: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    headwords = lexicon.entries["word"].gather(found["entry"])
    return found.select("label", headword=headwords, answers=pl.col("right_targets").list.len())


def _posed(found: pl.DataFrame, lexicon: Lexicon, hide_sources: bool) -> Lexicon:
    relations, added = lexicon.relations, found.select(*_RELATION, sense=pl.col("right_sources").list.first())
    if hide_sources:
        relations, added = relations.join(found, on=_RELATION, how="anti", maintain_order="left"), added.drop("sense")
    both = pl.concat([relations, conformed("relations", added)])
    return replace(lexicon, relations=both.sort("entry", maintain_order=True))
