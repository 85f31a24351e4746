"""Concepts, as the pipeline asks for them."""

from collections.abc import Sequence, Set

import polars as pl

from lexweave.manifest import Run
from lexweave.model import Kind
from lexweave.rdf.concepts import ConceptWriter
from lexweave.rdf.guesses import Guesses, blocks
from lexweave.rdf.shelf import Shelved
from lexweave.synsets.clusters import find_groups
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.names import described, name_groups
from lexweave.synsets.relations import match, relate

RUN = Run(method="average-link", settings=[])
_NOTHING = Guesses(b"", {})
_FEW_ENTRIES = 100


def cluster(own: Shelved, previous: Shelved | None, retired: Set[str], run: str) -> Guesses:
    """Group a lexicon's senses into concepts, which keep the IRIs of `previous` where they can, and relate them."""
    if own.entries < _FEW_ENTRIES and not _has_synonyms(own):
        return _NOTHING
    groups, links = _groups_and_links(own)
    if groups.is_empty():
        return _NOTHING
    members = described(own, groups)
    members = members.join(name_groups(own, members, previous, retired), on="group", maintain_order="left")
    concepts = members.unique("group", keep="first", maintain_order=True)
    relations, writer = relate(links, members), ConceptWriter(own.iris, run)
    turtle = blocks(writer.concepts(members, own.gloss_language), writer.relations(relations))
    return Guesses(turtle, {"concepts": concepts, "concept_members": members, "concept_relations": relations})


def join(source: Shelved, targets: Sequence[Shelved], run: str) -> dict[str, Guesses]:
    """Link a lexicon's concepts to those of others, by the name of each that gets a link."""
    if (members := _members(source)).is_empty():
        return {}
    links = source.guesses("translation_links").select("source", "lexicon", "target", "confidence").collect()
    by_lexicon, writer = links.partition_by("lexicon", as_dict=True), ConceptWriter(source.iris, run)
    joined = {}
    for target in targets:
        if (target.name,) in by_lexicon and len(theirs := _members(target)):
            named = theirs.with_columns(sense=described(target, theirs)["iri"])
            if len(found := match(by_lexicon[target.name,], members, named)):
                stored = found.with_columns(lexicon=pl.lit(target.name))
                joined[target.name] = Guesses(blocks(writer.matches(found)), {"concept_links": stored})
    return joined


def _groups_and_links(own: Shelved) -> tuple[pl.DataFrame, pl.DataFrame]:
    evidence = Evidence(own)
    return find_groups(evidence), evidence.links


def _has_synonyms(own: Shelved) -> bool:
    """An edition has thousands of tiny lexicons, and one in which nothing was linked or suggested has no concept."""
    found = own.guesses("sense_links").filter(kind=Kind.SYNONYM.value), own.guesses("candidates")
    return any(len(table.head(1).collect()) for table in found)


def _members(own: Shelved) -> pl.DataFrame:
    return own.guesses("concept_members").join(own.guesses("concepts").drop("founders"), on="concept").collect()
