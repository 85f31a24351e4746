"""What the ranker knows of a pair of words. A name starts with the kind of evidence that the feature draws on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import distance, process
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows
from lexweave.graph.products import cells_at, degrees, incidence, pair_products, top_product
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.packed_vectors import cosines

type Features = dict[str, Floats]

_MAX_LETTERS = 64


def either_end(name: str, one: NDArray[Any], other: NDArray[Any]) -> Features:
    """Give the higher and the lower of a measure of each end, since synonymy has no direction."""
    return {f"{name}, high": np.maximum(one, other), f"{name}, low": np.minimum(one, other)}


def agreeing_languages(translations: csr_array, language_of: Ints, left: Ints, right: Ints) -> Ints:
    """Count the languages in which two rows share a word."""
    shared = csr_array(translations[left].multiply(translations[right]))
    return degrees(incidence(cell_rows(shared), language_of[shared.indices], shared.shape))


def at_a_glance(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    """Compute the few features that are cheap enough for every proposal."""
    evidence, ends = known.evidence, (sources, targets)

    def cosine(rows: csr_array) -> Floats:
        return np.sqrt(pair_products(rows, rows, *ends))

    return {
        "translations/cosine": cosine(evidence.translations),
        "glosses/cosine": cosine(evidence.glosses),
        "glosses/phrases": cosine(evidence.phrases),
        "glosses/context": cosines(evidence.contexts, evidence.contexts, *ends),
        "definition/link": np.sqrt(np.maximum(*(cells_at(evidence.definers, *one) for one in (ends, ends[::-1])))),
        "synonyms/neighbours": cosine(evidence.neighbours),
        "derivation/neighbours": cosine(evidence.near_bases),
        "derivation/affixes": cosine(evidence.affixes),
        "lexicons/words": cosine(known.abroad.words),
        "word/same ending": (evidence.ending[sources] == evidence.ending[targets]).astype(np.float32),
        **_each(ends, prominence=evidence.prominence),
        **either_end("word/languages", *(np.log1p(degrees(evidence.languages)[end]) for end in ends)),
        **{f"word/{pos}": (known.words.table["pos"] == pos).to_numpy()[sources] for pos in ("noun", "verb", "adverb")},
    }


def word_by_word(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    """Compute the other features of two words as wholes."""
    evidence, ends = known.evidence, (sources, targets)
    counts = {
        "senses": np.diff(known.senses.starts),
        "uses": evidence.uses,
        "defines": evidence.defines,
        "headed": evidence.headed,
        "synonyms": degrees(evidence.synonyms),
        "definers": degrees(evidence.definers),
        "abroad": degrees(known.abroad.words),
    }
    return {
        **_translations(sources, targets, known),
        **_paths(sources, targets, known),
        **_derived(sources, targets, known),
        **_spellings(sources, targets, known),
        "glosses/word vectors": cosines(evidence.word_vectors, evidence.word_vectors, *ends),
        "word/has vectors": np.full(len(sources), evidence.contexts.shape[1] > 0, dtype=np.float32),
        **{name: np.log1p(values.astype(np.float32)) for name, values in _each(ends, **counts).items()},
    }


def _each(ends: tuple[Ints, Ints], **measures: NDArray[Any]) -> Features:
    pairs = (either_end(f"word/{name}", values[ends[0]], values[ends[1]]) for name, values in measures.items())
    return {name: values for pair in pairs for name, values in pair.items()}


def _translations(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    evidence, abroad = known.evidence, known.abroad
    cosine = pair_products(evidence.translations, evidence.translations, sources, targets)
    agreeing = agreeing_languages(evidence.translations, known.senses.foreign_language, sources, targets)
    compared = pair_products(evidence.languages, evidence.languages, sources, targets)
    best = (np.sqrt(cosine / (evidence.closest_translation[end] + 0.02)) for end in (sources, targets))
    carried = sum(
        pair_products(abroad.synonyms, abroad.words, *ends) for ends in ((sources, targets), (targets, sources))
    )
    return {
        "translations/languages": np.log1p(agreeing),
        "translations/agreement": np.sqrt(agreeing / (compared + 1)),
        **either_end("translations/of the best", *best),
        "word/languages compared": np.log1p(compared),
        "lexicons/meanings": np.sqrt(pair_products(abroad.meanings, abroad.meanings, sources, targets)),
        "lexicons/synonyms": np.sqrt(carried),
    }


def _paths(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    """Count the paths through a third word."""
    evidence, both = known.evidence, ((sources, targets), (targets, sources))
    synonyms, definers = evidence.synonyms, evidence.definers

    def paths(left: csr_array, right: csr_array) -> Floats:
        found = sum(pair_products(left, right, *ends) for ends in both[: 1 if left is right else 2])
        logged: Floats = np.log1p(np.asarray(found))
        return logged

    return {
        "synonyms/shared": paths(synonyms, synonyms),
        "synonyms/of a definer": paths(definers, synonyms),
        "synonyms/shared antonyms": paths(evidence.antonyms, evidence.antonyms),
        "synonyms/elsewhere": cells_at(evidence.elsewhere, sources, targets),
        "synonyms/of an antonym": paths(evidence.antonyms, evidence.neighbours),
        "word/one hierarchy": paths(evidence.hierarchy, evidence.hierarchy),
        "glosses/shared definers": paths(definers, definers),
        "glosses/shared heads": paths(evidence.heads, evidence.heads),
        **either_end("definition/in any sense", *(np.sqrt(cells_at(evidence.defined_as, *ends)) for ends in both)),
        **either_end("definition/head", *(np.sqrt(cells_at(evidence.heads, *ends)) for ends in both)),
        **either_end(
            "definition/mention",
            *(np.sqrt(pair_products(evidence.glosses, known.senses.headwords, *ends)) for ends in both),
        ),
    }


def _derived(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    """Derived words are alike if they are of one kind, and their bases are the same or alike."""
    evidence = known.evidence
    bases, near, family = evidence.bases, evidence.near_bases, evidence.family
    same = pair_products(bases, bases, sources, targets) > 0
    linked = pair_products(near, bases, sources, targets) + pair_products(bases, near, sources, targets)
    distinct, rows = np.unique(sources, return_inverse=True)
    kindred = top_product(family[distinct], evidence.neighbours, 30)  # "weird" for "bizarreness", by way of "bizarre"
    return {
        "derivation/same base": same.astype(np.float32),
        "derivation/linked bases": ~same * np.sqrt(linked),
        "derivation/same family": np.sqrt(pair_products(family, family, sources, targets)),
        "derivation/linked families": np.sqrt(pair_products(kindred, family, rows, targets)),
    }


def _spellings(sources: Ints, targets: Ints, known: Knowledge) -> Features:
    distinct, places = np.unique(np.concatenate([sources, targets]), return_inverse=True)
    written = known.words.table["word"].gather(distinct).str.head(_MAX_LETTERS)
    left, right = np.split(written.str.to_lowercase().to_numpy()[places], 2)
    lengths = written.str.len_chars().to_numpy()[places].reshape(2, -1).clip(min=1)
    spaced = written.str.contains("[ -]").to_numpy()[places].reshape(2, -1)
    capital = written.str.contains(r"^\p{Lu}").to_numpy()[places].reshape(2, -1)
    features: Features = {}
    for name, measure in (("prefix", distance.Prefix), ("suffix", distance.Postfix), ("letters", distance.LCSseq)):
        share = process.cpdist(left, right, scorer=measure.similarity, dtype=np.float32) / lengths.min(axis=0)
        features |= {f"derivation/share of {name}": share, f"derivation/whole {name}": np.floor(share)}
    return features | {
        "word/edits": np.log1p(process.cpdist(left, right, scorer=distance.OSA.distance, dtype=np.float32)),
        "word/one capital": (capital[0] != capital[1]).astype(np.float32),
        **either_end("word/letters", *np.log(lengths)),
        **either_end("word/spaced", *spaced),
    }
