"""The IRIs of concepts. One passes to the next concept that is clearly the same, and is never used for another."""

from collections.abc import Set
from itertools import count

import polars as pl
from rapidfuzz import fuzz

from lexweave.rdf.iris import local_name
from lexweave.rdf.sense_keys import digest
from lexweave.rdf.shelf import Shelved

_REWORDED = 60  # percent of two glosses that must be alike


def described(own: Shelved, members: pl.DataFrame) -> pl.DataFrame:
    """Add the `iri`, `gloss`, `word` and `pos` of each `sense`."""
    lexicon = own.lexicon()
    senses = lexicon.scan("senses").select(pl.col("entry", "iri", "gloss").gather(members["sense"])).collect()
    entries = lexicon.scan("entries").select(pl.col("word", "pos").gather(senses["entry"])).collect()
    return members.hstack(senses.drop("entry")).hstack(entries)


def name_groups(own: Shelved, members: pl.DataFrame, previous: Shelved | None, retired: Set[str]) -> pl.DataFrame:
    """Give each `group` of described members its `concept` and `founders`."""
    namespace = own.iris.namespace
    members = members.with_columns(pl.col("iri").str.strip_prefix(namespace))
    before = _members_before(previous) if previous else None
    heirs = _heirs(members, before) if before is not None and len(before) else {}
    taken = set() if before is None else {namespace + name for name in before["concept"].unique()}
    rows = []
    for group, words, iris in members.group_by("group", maintain_order=True).agg("word", "iri").iter_rows():
        if group in heirs:
            name, founders = heirs[group]
            rows.append((group, namespace + name, founders))
            continue
        key, word = " ".join(sorted(iris)), local_name(words[0])
        names = (f"{namespace}__concept_{digest(f'{key} {attempt}')}_{word}" for attempt in count())
        taken.add(iri := next(iri for iri in names if iri not in taken and iri not in retired))
        rows.append((group, iri, words))
    return pl.DataFrame(rows, {"group": pl.Int32, "concept": pl.String, "founders": pl.List(pl.String)}, orient="row")


def _members_before(previous: Shelved) -> pl.DataFrame:
    members = previous.guesses("concept_members").join(previous.guesses("concepts"), on="concept").collect()
    return described(previous, members).with_columns(pl.col("concept", "iri").str.strip_prefix(previous.iris.namespace))


def _heirs(members: pl.DataFrame, before: pl.DataFrame) -> dict[int, tuple[str, list[str]]]:
    """Match groups to earlier concepts, one to one.

    A member has stayed if its sense is the same or reworded. Two must stay, and they must be half of the old members
    and a third of the new. So that many small changes never add up to another meaning, founders must be left too.
    """
    same = pl.col("iri") == pl.col("iri_new")
    pairs = before.with_columns(old_size=pl.len().over("concept"), gone=~pl.col("iri").is_in(members["iri"].implode()))
    new = members.with_columns(size=pl.len().over("group"), fresh=~pl.col("iri").is_in(before["iri"].implode()))
    pairs = pairs.join(new, on=["word", "pos"], suffix="_new").filter(same | (pl.col("gone") & pl.col("fresh")))
    glosses = pairs.select("gloss", "gloss_new").iter_rows()
    alike = [old == now or fuzz.token_set_ratio(old.lower(), now.lower()) >= _REWORDED for old, now in glosses]
    matches = (
        pairs.with_columns(firm=same | pl.Series(alike, dtype=pl.Boolean), same=same)
        .group_by("concept", "group")
        .agg(pl.col("firm", "same").sum(), pl.col("old_size", "size", "founders").first(), stayed=pl.len())
        .filter(pl.col("firm") >= 1, pl.col("stayed") >= 2)
        .filter(2 * pl.col("stayed") >= pl.col("old_size"), 3 * pl.col("stayed") >= pl.col("size"))
        .sort("same", "firm", "stayed", "concept", "group", descending=[True, True, True, False, False])
        .join(members.group_by("group").agg("word"), on="group", maintain_order="left")
    )
    heirs: dict[int, tuple[str, list[str]]] = {}
    passed = set()
    for concept, group, founders, words in matches.select("concept", "group", "founders", "word").iter_rows():
        if group not in heirs and concept not in passed and len({*founders} & {*words}) >= min(len(founders) - 1, 2):
            heirs[group] = concept, founders
            passed.add(concept)
    return heirs
