"""The features of the weighted method for relations."""

from dataclasses import dataclass

import numpy as np

from lexweave.graph.arrays import Floats, Ints
from lexweave.graph.products import cells_at, pair_products
from lexweave.model import Kind
from lexweave.senses.decisions import Decision
from lexweave.senses.descriptions import DESCRIPTION_FEATURES
from lexweave.senses.evidence import Evidence
from lexweave.senses.groups import starts
from lexweave.senses.inventory import Marks
from lexweave.senses.profiles import Profiles
from lexweave.senses.ranking import UNSEEN, Feature, Values, vector_doubt
from lexweave.senses.relations import KINDS, Pairs

_PROMINENCE = Decision.FIRST_SENSE
_STANDING = {
    "place": Feature(-0.5, 0.5, _PROMINENCE),
    "place in its entry": Feature(0, 0.4, _PROMINENCE),
    "translations": Feature(0, 0.3, _PROMINENCE),
    "disused": Feature(-0.5, 0.5, _PROMINENCE),
    "form of another word": Feature(-1.5, 0.5, _PROMINENCE),
}

#: The features of a target sense, given the source sense. What labels seldom show has a small spread.
TARGET_FEATURES = (
    _STANDING
    | UNSEEN
    | {
        "place of a hypernym": Feature(0, 0.7, _PROMINENCE),
        "both first": Feature(0, 0.5, _PROMINENCE),
        "profile cosine": Feature(8, 5),
        "like the source's other senses": Feature(0, 3),
        "gloss overlap": Feature(1.5, 1),
        "associated terms": Feature(2, 2),
        "editor's description": Feature(1, 0.1),
        "mentions the source word": Feature(0.7, 0.4, Decision.HEADWORD_MENTION),
        "the source mentions the word": Feature(
            2, 0.1, Decision.HEADWORD_MENTION
        ),  # alike for rivals: it adds to the fit
        "comes from the source word": Feature(1, 0.5, Decision.HEADWORD_MENTION),
        "shared translations": Feature(2, 1, Decision.SHARED_TRANSLATION),
        "shared labels": Feature(2, 1, Decision.SHARED_LABEL),
        "both informal": Feature(0.5, 0.7, Decision.SHARED_LABEL),
        "other transitivity": Feature(-0.5, 0.7, Decision.SHARED_LABEL),
        "shared relations": Feature(2, 1.5, Decision.SHARED_RELATION),
        "mentions the words beside it": Feature(1, 1, Decision.SHARED_RELATION),
        "lists the source word": Feature(3.5, 0.5, Decision.RECIPROCAL_RELATION),
        "its entry lists the source word": Feature(1, 0.5, Decision.RECIPROCAL_RELATION),
    }
)

#: The features of a source sense. "best targets" is the soft maximum of its targets' scores, which ties the two ends.
SOURCE_FEATURES = (
    _STANDING
    | DESCRIPTION_FEATURES
    | {
        "subsense": Feature(0, 1, _PROMINENCE),
        "best targets": Feature(1, 0.5),
        "associated with all targets": Feature(0, 2),
        "cosine with the target word": Feature(0, 3),
        "mentions the target word": Feature(-0.5, 1),
        "mentions its own word": Feature(0, 1),
        "mentions the words beside it": Feature(1, 1),
    }
)


@dataclass(frozen=True)
class Measures:
    """The values of the features, by name."""

    targets: Values  # for each pair
    sources: Values  # for each side, all but "best targets"


def measure(evidence: Evidence, profiles: Profiles, pairs: Pairs) -> Measures:
    """Work out every feature of some pairs."""
    ties, inventory, first = evidence.ties, evidence.inventory, pairs.side_starts
    source, target, lists = pairs.source, pairs.target, pairs.column("list")
    likeness, associated = profiles.compare(pairs), evidence.associations.between(source, target)
    standing = _standing(evidence, target, pairs.side)
    ours, theirs = inventory.marks[source] | pairs.column("marks"), inventory.marks[target]
    targets = (
        standing
        | _of_offers(evidence, profiles, pairs)
        | {
            "place of a hypernym": standing["place"] * (pairs.column("kind") == KINDS.index(Kind.HYPERNYM)),
            "both first": (standing["place"] == 0) & (inventory.place[source] == 0),
            "profile cosine": likeness.cosine,
            "like the source's other senses": likeness.rival_cosine,
            "likeness that no vectors show": vector_doubt(evidence.space.vectors, len(target)),
            "lists the source word": evidence.reciprocal(pairs),
            "gloss overlap": likeness.overlap,
            "associated terms": associated,
            "editor's description": np.log(pairs.target_prior * np.bincount(pairs.side)[pairs.side]),
            "the source mentions the word": profiles.mentions(source[first], target[first])[pairs.side],
            "shared translations": np.sqrt(pair_products(ties.translations, ties.translations, source, target)),
            "shared labels": np.sqrt(pair_products(ties.labels, ties.labels, source, target)),
            "both informal": ours & theirs & Marks.INFORMAL > 0,
            "other transitivity": (inventory.marks[source] ^ theirs) & Marks.VALENCY == Marks.VALENCY,
            "shared relations": np.sqrt(pair_products(ties.related, ties.related, source, target)),
        }
    )
    source, hints = source[first], evidence.relations.hint_fits[pairs.source_cell[first]]
    sources = {
        **_standing(evidence, source, pairs.relation[first]),
        **dict(zip(DESCRIPTION_FEATURES, hints.T, strict=True)),
        "subsense": inventory.parent[source] >= 0,
        "associated with all targets": np.bincount(pairs.side, associated) / np.bincount(pairs.side),
        "cosine with the target word": likeness.source_fit,
        "mentions the target word": targets["the source mentions the word"][first],
        "mentions its own word": profiles.mentions(source, source),
        "mentions the words beside it": profiles.mentions_list(source, lists[first]),
    }
    return Measures(targets, sources)


def _of_offers(evidence: Evidence, profiles: Profiles, pairs: Pairs) -> dict[str, Floats]:
    """What ties a target sense to the source word, whichever of its senses is meant."""
    ties, (offers, offer) = evidence.ties, pairs.offers
    source, target = pairs.source[offers], pairs.target[offers]
    entry, word = evidence.inventory.entry[target], evidence.inventory.word[source]
    values = {
        "mentions the source word": profiles.mentions(target, source),
        "comes from the source word": cells_at(ties.etymons, entry, word),
        "mentions the words beside it": profiles.mentions_list(target, pairs.column("list")[offers]),
        "its entry lists the source word": cells_at(ties.companions, entry, word),
    }
    return {name: column[offer] for name, column in values.items()}


def _standing(evidence: Evidence, senses: Ints, groups: Ints) -> dict[str, Floats]:
    """How prominent each sense is among its rivals, whatever the other end of the link."""
    inventory = evidence.inventory
    return {
        "place": np.log1p(senses - senses[starts(groups)][groups]),
        "place in its entry": np.log1p(inventory.place[senses]),
        "translations": np.log1p(evidence.ties.translation_count[senses]),
        "disused": inventory.is_disused(senses).astype(np.float32),
        "form of another word": inventory.is_form[senses].astype(np.float32),
    }
