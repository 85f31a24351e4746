"""Lifting links between senses to the concepts of those senses."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

import polars as pl

from lexweave.model import Kind

_MIN_CONFIDENCE = 0.4
#: Each kind is stated in one direction only.
_REVERSED = {Kind.HYPONYM: Kind.HYPERNYM, Kind.TROPONYM: Kind.HYPERNYM, Kind.HOLONYM: Kind.MERONYM}
_ORDERED = Kind.HYPERNYM, Kind.MERONYM


def lifted(links: pl.DataFrame, sources: pl.DataFrame, targets: pl.DataFrame, *keys: str) -> pl.DataFrame:
    """Put concepts for the `source` and `target` senses, given each `sense` with its `concept` and `confidence`.

    Where a concept is wrong, the linked member is the odd one about half of the time: hence the square root.
    """
    for end, members in (("source", sources), ("target", targets)):
        found = members.select(pl.col("sense").alias(end), "concept", sure=pl.col("confidence").sqrt())
        links = links.join(found, on=end).with_columns(
            pl.col("concept").alias(end), pl.col("confidence") * pl.col("sure")
        )
        links = links.drop("concept", "sure")
    return links.group_by("source", "target", *keys).agg(pl.col("confidence").max().cast(pl.Float64).round(3))


def one_way(links: pl.DataFrame) -> pl.DataFrame:
    """Keep the hypernyms, meronyms and antonyms among links, and turn their inverses round."""
    kind, ends = pl.col("kind"), ("source", "target")
    turned = kind.is_in([inverse.value for inverse in _REVERSED])
    return links.with_columns(
        *(pl.when(turned).then(other).otherwise(end).alias(end) for end, other in (ends, ends[::-1])),
        kind.replace({inverse.value: stated.value for inverse, stated in _REVERSED.items()}),
    ).filter(kind.is_in([stated.value for stated in (*_ORDERED, Kind.ANTONYM)]))


def consistent(links: pl.DataFrame) -> pl.DataFrame:
    """State each antonym once, and drop loops and the least sure link of each cycle of hypernyms or of parts."""
    ends, opposed = ("source", "target"), pl.col("kind") == Kind.ANTONYM.value
    links = links.with_columns(
        source=pl.when(opposed).then(pl.min_horizontal(ends)).otherwise("source"),
        target=pl.when(opposed).then(pl.max_horizontal(ends)).otherwise("target"),
    )
    links = links.filter(pl.col("source") != pl.col("target")).sort(-pl.col("confidence"), *ends, "kind")
    links = links.unique([*ends, "kind"], keep="first", maintain_order=True)
    ordered = [links.filter(kind=kind.value) for kind in _ORDERED]
    kept = [part.filter(pl.Series(_acyclic(part.select(ends).iter_rows()), dtype=pl.Boolean)) for part in ordered]
    return pl.concat([*kept, links.filter(opposed)]).sort("source", "kind", "target")


def relate(links: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
    """Give the `source`, `target`, `kind` and `confidence` of the relations between one lexicon's concepts."""
    return consistent(lifted(one_way(links), members, members, "kind").filter(pl.col("confidence") >= _MIN_CONFIDENCE))


def match(links: pl.DataFrame, sources: pl.DataFrame, targets: pl.DataFrame) -> pl.DataFrame:
    """Give each concept the one of another lexicon that its members' translations most surely lead to."""
    found = lifted(links, sources, targets).filter(pl.col("confidence") >= _MIN_CONFIDENCE)
    return found.sort("source", -pl.col("confidence"), "target").unique("source", keep="first", maintain_order=True)


def _acyclic(edges: Iterable[tuple[Hashable, ...]]) -> list[bool]:
    """Mark the edges that close no cycle with those that were kept before them."""
    above: defaultdict[Hashable, list[Hashable]] = defaultdict(list)
    kept = []
    for source, target in edges:
        seen, waiting = {target}, [target]
        while waiting and source not in seen:
            found = [node for node in above.get(waiting.pop(), ()) if node not in seen]
            seen.update(found)
            waiting += found
        kept.append(source not in seen)
        if kept[-1]:
            above[source].append(target)
    return kept
