"""The features of the weighted method."""

from dataclasses import dataclass

import numpy as np

from lexweave.graph.arrays import Floats, Ints
from lexweave.graph.products import pair_products
from lexweave.model import Kind
from lexweave.senses.decisions import Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.groups import starts
from lexweave.senses.profiles import Profiles
from lexweave.senses.relations import KINDS, Pairs


@dataclass(frozen=True)
class Prior:
    """What a weight should be before any label is seen, and by how much labels may be expected to move it.

    Labelled sets hold few reciprocal relations or inflected forms, so those weights stay near their `mean`.
    """

    mean: float
    spread: float


#: The features of a target sense, given the source sense.
TARGET_FEATURES = {
    "profile cosine": (Decision.GLOSS_SIMILARITY, Prior(5, 5)),
    "gloss overlap": (Decision.GLOSS_SIMILARITY, Prior(1, 1)),
    "associated terms": (Decision.GLOSS_SIMILARITY, Prior(2, 2)),
    "mentions the source word": (Decision.HEADWORD_MENTION, Prior(0.5, 0.3)),
    "shared translations": (Decision.SHARED_TRANSLATION, Prior(2, 1)),
    "shared labels": (Decision.SHARED_LABEL, Prior(2, 1)),
    "shared relations": (Decision.SHARED_RELATION, Prior(2, 1)),
    "lists the source word": (Decision.RECIPROCAL_RELATION, Prior(3.5, 0.3)),
    "place": (Decision.FIRST_SENSE, Prior(-0.5, 0.5)),
    "place of a hypernym": (Decision.FIRST_SENSE, Prior(0, 0.7)),
    "translations": (Decision.FIRST_SENSE, Prior(0, 0.3)),
    "disused": (Decision.FIRST_SENSE, Prior(-0.5, 0.5)),
    "form of another word": (Decision.FIRST_SENSE, Prior(-1.5, 0.5)),
}

#: The features of a source sense. The first is the soft maximum of its targets' scores, which ties the two ends.
SOURCE_FEATURES = {
    "best targets": Prior(1, 0.5),
    "cosine with the target word": Prior(0, 3),
    "mentions the target word": Prior(1, 1),
    "place": Prior(-0.5, 0.5),
    "translations": Prior(0, 0.3),
    "disused": Prior(-0.5, 0.5),
    "form of another word": Prior(-1.5, 0.5),
}


@dataclass(frozen=True)
class Features:
    """The values of the features, by name."""

    targets: dict[str, Floats]  # for each pair
    sources: dict[str, Floats]  # for each side, all but "best targets"


def measure(evidence: Evidence, profiles: Profiles, pairs: Pairs) -> Features:
    """Work out every feature of some pairs."""
    ties, source, target, first = evidence.ties, pairs.source, pairs.target, pairs.side_starts
    likeness = profiles.compare(pairs)
    standing = _standing(evidence, target, pairs.side)
    targets = {
        "profile cosine": likeness.cosine,
        "gloss overlap": likeness.overlap,
        "associated terms": evidence.associations.between(source, target),
        "mentions the source word": profiles.mentions(target, source),
        "shared translations": np.sqrt(pair_products(ties.translations, ties.translations, source, target)),
        "shared labels": np.sqrt(pair_products(ties.labels, ties.labels, source, target)),
        "shared relations": np.sqrt(pair_products(ties.related, ties.related, source, target)),
        "lists the source word": evidence.reciprocal(pairs),
        "place of a hypernym": standing["place"] * (pairs.column("kind") == KINDS.index(Kind.HYPERNYM)),
    }
    sources = {
        "cosine with the target word": likeness.source_fit,
        "mentions the target word": profiles.mentions(source[first], target[first]),
    }
    return Features(targets | standing, sources | _standing(evidence, source[first], pairs.relation[first]))


def _standing(evidence: Evidence, senses: Ints, groups: Ints) -> dict[str, Floats]:
    """How prominent each sense is among its rivals, whatever the other end of the link."""
    return {
        "place": np.log1p(np.arange(len(senses)) - starts(groups)[groups]),
        "translations": np.log1p(evidence.ties.translation_count[senses]),
        "disused": evidence.inventory.is_disused[senses].astype(np.float32),
        "form of another word": evidence.inventory.is_form[senses].astype(np.float32),
    }
