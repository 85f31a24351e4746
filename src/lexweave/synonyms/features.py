"""What the ranker knows of a pair of words. A name starts with the kind of evidence that the feature draws on."""

import numpy as np
from rapidfuzz import distance, process
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows, with_values
from lexweave.graph.products import cells_at, degrees, incidence, pair_products, row_sums
from lexweave.graph.words import Words
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.packed_vectors import cosines
from lexweave.synonyms.proposals import kindred
from lexweave.synonyms.sense_pairs import sense_pairs
from lexweave.synonyms.word_shapes import agreement

Features = dict[str, Floats]

_MAX_LETTERS = 64
_MAX_SENSES = 16, 10  # of a word, and of its candidate


def describe(sources: Ints, targets: Ints, words: Words, evidence: Evidence) -> Features:
    """Compute every feature of each pair."""
    features = {
        **_translations(sources, targets, evidence),
        **_paths(sources, targets, evidence),
        **_glosses(sources, targets, evidence),
        **_derived(sources, targets, evidence),
        **_spellings(sources, targets, words),
    }
    mentioned = np.maximum(features["gloss/source mentions"], features["gloss/target mentions"])
    for end in ("prefix", "suffix"):
        features[f"spelling/whole {end}"] = np.floor(features[f"spelling/share of {end}"])
        features[f"spelling/mentioned {end}"] = mentioned * features[f"spelling/share of {end}"] ** 2
    return {name: values.astype(np.float32) for name, values in features.items()}


def _translations(sources: Ints, targets: Ints, evidence: Evidence) -> Features:
    shared = csr_array(evidence.translations[sources].multiply(evidence.translations[targets]))
    cosine = row_sums(shared)
    agreeing = degrees(incidence(cell_rows(shared), evidence.foreign_language[shared.indices], shared.shape))
    compared = pair_products(evidence.languages, evidence.languages, sources, targets)
    flow = row_sums(with_values(shared, 2 / evidence.foreign_degree[shared.indices]))
    return {
        "translation/cosine": np.sqrt(cosine),
        "translation/languages": np.log1p(agreeing),
        "translation/compared": np.log1p(compared),
        "translation/agreement": np.sqrt(agreeing / (compared + 1)),
        "translation/flow": np.log1p(flow),
        "translation/walk": np.log1p(100 * flow / np.maximum(evidence.translation_counts[sources], 1)),
        "translation/of the source's best": np.sqrt(cosine / (evidence.closest_translation[sources] + 0.02)),
        "translation/of the target's best": np.sqrt(cosine / (evidence.closest_translation[targets] + 0.02)),
        "translation/context": cosines(evidence.translation_contexts, evidence.translation_contexts, sources, targets),
    }


def _paths(sources: Ints, targets: Ints, evidence: Evidence) -> Features:
    """Count the paths through a third word. None uses a link between the two, so that link can serve as a label."""
    synonyms, definers, cotranslated = evidence.synonyms, evidence.definers, evidence.cotranslated

    def paths(left: csr_array, right: csr_array) -> Floats:
        found = pair_products(left, right, sources, targets)
        return found if left is right else found + pair_products(right, left, sources, targets)

    def others(links: csr_array) -> tuple[Floats, Floats]:
        direct = cells_at(links, sources, targets) > 0
        return 1.0 + degrees(links)[sources] - direct, 1.0 + degrees(links)[targets] - direct

    (source_synonyms, target_synonyms), (source_definers, target_definers) = others(synonyms), others(definers)
    many_synonyms, many_definers = source_synonyms + target_synonyms, source_definers + target_definers
    distinct, rows = np.unique(sources, return_inverse=True)
    return {
        "synonym/shared": np.sqrt(paths(synonyms, synonyms) / np.sqrt(source_synonyms * target_synonyms)),
        "synonym/of a definer": np.sqrt(paths(definers, synonyms) / np.sqrt(many_synonyms * many_definers)),
        "synonym/of a head": np.sqrt(paths(evidence.heads, synonyms) / np.sqrt(many_synonyms)),
        "synonym/shared antonyms": np.log1p(paths(evidence.antonyms, evidence.antonyms)),
        "synonym/of an antonym": np.log1p(paths(evidence.antonyms, synonyms)),
        "synonym/elsewhere": cells_at(evidence.elsewhere, sources, targets),
        "translation/shared neighbours": np.sqrt(paths(cotranslated, cotranslated)),
        "translation/of a definer": np.sqrt(paths(cotranslated, definers) / np.sqrt(many_definers)),
        "gloss/shared definers": np.sqrt(paths(definers, definers) / np.sqrt(source_definers * target_definers)),
        "gloss/shared heads": np.sqrt(np.log1p(paths(evidence.heads, evidence.heads))),
        "family/shared": np.sqrt(paths(evidence.family, evidence.family)),
        "family/linked": np.sqrt(pair_products(kindred(distinct, evidence), evidence.family, rows, targets)),
        "count/source synonyms": np.log(source_synonyms),
        "count/target synonyms": np.log(target_synonyms),
        "count/source definers": np.log(source_definers),
        "count/target definers": np.log(target_definers),
    }


def _glosses(sources: Ints, targets: Ints, evidence: Evidence) -> Features:
    glosses, headwords = evidence.glosses, evidence.headwords
    features = {
        "gloss/cosine": np.sqrt(pair_products(glosses, glosses, sources, targets)),
        "gloss/vectors": cosines(evidence.gloss_vectors, evidence.gloss_vectors, sources, targets),
        "gloss/word vectors": cosines(evidence.word_vectors, evidence.word_vectors, sources, targets),
        "gloss/closest senses": _closest_senses(sources, targets, evidence),
        "gloss/negation": np.abs(evidence.negated[sources] - evidence.negated[targets]),
        "gloss/synonym context": cosines(evidence.synonym_contexts, evidence.synonym_contexts, sources, targets),
        "spelling/stem": pair_products(headwords, headwords, sources, targets),
    }
    for end, rows, columns in (("source", sources, targets), ("target", targets, sources)):
        features |= {
            f"gloss/{end} defined as": np.sqrt(cells_at(evidence.defined_as, rows, columns)),
            f"gloss/{end} lists": np.sqrt(cells_at(evidence.listed, rows, columns)),
            f"gloss/{end} has as head": np.sqrt(cells_at(evidence.heads, rows, columns)),
            f"gloss/{end} mentions": np.sqrt(pair_products(glosses, headwords, rows, columns)),
            f"gloss/{end} suggests": cosines(evidence.gloss_vectors, evidence.word_vectors, rows, columns),
        }
    return features


def _closest_senses(sources: Ints, targets: Ints, evidence: Evidence) -> Floats:
    closest, vectors = np.zeros(len(sources), dtype=np.float32), evidence.sense_vectors
    for grid in sense_pairs(sources, targets, evidence.sense_starts, _MAX_SENSES):
        likeness = cosines(vectors, vectors, grid.left, grid.right) - grid.penalty
        closest[grid.pairs[grid.firsts]] = np.maximum.reduceat(likeness, grid.firsts)
    return closest


def _derived(sources: Ints, targets: Ints, evidence: Evidence) -> Features:
    """Derived words are alike if they are of one kind, and their bases are the same or alike."""
    bases, near = evidence.bases, evidence.near_bases
    agreeing = agreement(sources, targets, evidence.kinds, evidence.affinity)
    same, rhyming = (
        pair_products(bases, bases, sources, targets) > 0,
        evidence.ending[sources] == evidence.ending[targets],
    )
    linked = ~same * np.sqrt(
        pair_products(near, bases, sources, targets) + pair_products(bases, near, sources, targets)
    )
    return {
        "kind/agreement": agreeing,
        "base/same": same.astype(np.float32),
        "base/same, and kind": same * agreeing,
        "base/shared neighbours": ~same * np.sqrt(pair_products(near, near, sources, targets)),
        "base/linked": linked,
        "base/linked, and same ending": linked * rhyming,
    }


def _spellings(sources: Ints, targets: Ints, words: Words) -> Features:
    distinct, places = np.unique(np.concatenate([sources, targets]), return_inverse=True)
    spellings = words.table["word"].gather(distinct).str.to_lowercase().str.head(_MAX_LETTERS)
    left, right = np.split(spellings.to_numpy()[places], 2)
    shorter = spellings.str.len_chars().to_numpy()[places].reshape(2, -1).min(axis=0).clip(min=1)
    features: Features = {}
    for name, measure in (("prefix", distance.Prefix), ("suffix", distance.Postfix), ("letters", distance.LCSseq)):
        common = process.cpdist(left, right, scorer=measure.similarity, dtype=np.float32)
        features |= {f"spelling/common {name}": np.log1p(common), f"spelling/share of {name}": common / shorter}
    features["spelling/edits"] = np.log1p(process.cpdist(left, right, scorer=distance.OSA.distance, dtype=np.float32))
    return features
