"""Joining senses into groups, the surest pair first, for as long as every member is like the rest."""

from math import prod

import polars as pl

from lexweave.synsets.evidence import Evidence
from lexweave.synsets.features import Features
from lexweave.synsets.judge import Judge
from lexweave.synsets.proposals import fit_pairs, proposed

MAX_MEMBERS = 40
#: The chance that a pair needs to join two groups, by its number of witnesses. Near-synonyms seldom have three.
_MIN_CHANCES = {3: 0.86, 4: 0.72, 5: 0.62}
_MIN_MEAN_CHANCE = 0.62  # of all the pairs between the groups
_MIN_MEAN_SUPPORT = 2.25
_NEIGHBOURS = 10  # of a sense, which are compared with each other
_MAX_CONFIDENCE = 0.99

_JOINS = pl.any_horizontal(
    (pl.col("support") >= support) & (pl.col("chance") >= chance) for support, chance in _MIN_CHANCES.items()
)


def find_groups(evidence: Evidence) -> pl.DataFrame:
    """List each `sense` with its `group` and the group's `confidence`. The sense that defines a group comes first."""
    pairs, likeness = proposed(evidence)
    judge = Judge(evidence, Features(evidence, likeness))
    weighed = judge.weigh(pairs)
    joins = weighed.filter(_JOINS)
    around = fit_pairs(evidence, _through_a_third(joins))
    known = weighed.join(around, on=["one", "other"], how="semi")
    further = judge.weigh(around.join(pairs, on=["one", "other"], how="anti", maintain_order="left"))
    groups = agglomerate(pl.concat([joins, known.filter(~_JOINS), further]))
    senses = groups["sense"].to_numpy()
    translated = pl.Series(evidence.translations[1].indptr).diff().drop_nulls().gather(senses)
    describes = pl.Series(likeness.length[senses].clip(max=3))
    return groups.sort("group", -describes.cast(pl.Int32), -translated, "sense")


def agglomerate(pairs: pl.DataFrame) -> pl.DataFrame:
    """Group senses, given pairs with their `chance` and `support`. Two senses that are no pair never share a group."""
    weights = {(one, other): (chance, support) for one, other, chance, support in pairs.iter_rows()}
    joins = pairs.filter(_JOINS).sort(-pl.col("chance") * pl.col("support").sqrt(), "one", "other")
    groups: dict[int, tuple[list[int], list[float]]] = {}
    for one, other, chance, _ in joins.iter_rows():
        (left, left_steps), (right, right_steps) = (groups.get(end) or ([end], []) for end in (one, other))
        if left is right or len(left) + len(right) > MAX_MEMBERS:
            continue
        between = [weight for a in left for b in right if (weight := weights.get((a, b) if a < b else (b, a)))]
        if len(between) < len(left) * len(right):
            continue
        mean_chance, mean_support = (sum(values) / len(between) for values in zip(*between, strict=True))
        if mean_chance >= _MIN_MEAN_CHANCE and mean_support >= _MIN_MEAN_SUPPORT:
            merged = left + right, [*left_steps, *right_steps, max(chance, mean_chance)]
            groups.update(dict.fromkeys(merged[0], merged))
    rows = [
        (sense, min(members), round(min(prod(steps), _MAX_CONFIDENCE), 3)) for sense, (members, steps) in groups.items()
    ]
    return pl.DataFrame(rows, schema={"sense": pl.Int32, "group": pl.Int32, "confidence": pl.Float64}, orient="row")


def _through_a_third(joins: pl.DataFrame) -> pl.DataFrame:
    both = pl.concat([joins.select("chance", hub=a, one=b) for a, b in (("one", "other"), ("other", "one"))])
    best = both.sort("hub", -pl.col("chance"), "one").group_by("hub").head(_NEIGHBOURS).drop("chance")
    return best.join(best.rename({"one": "other"}), on="hub").filter(pl.col("one") < pl.col("other"))
