"""Features of the two senses that match best. What their glosses do not share tells sister terms from synonyms."""

import numpy as np
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, Ints, cell_rows, row_dots, with_values
from lexweave.graph.products import cells_at, degrees, keep_cells, pair_products, row_sums
from lexweave.synonyms.features import Features, agreeing_languages, either_end
from lexweave.synonyms.knowledge import Knowledge
from lexweave.synonyms.packed_vectors import cosines
from lexweave.synonyms.sense_pairs import Match


def sense_by_sense(sources: Ints, targets: Ints, match: Match, known: Knowledge) -> Features:
    """Compute the features of each pair's matching senses."""
    facts, own, other = known.senses, match.own, match.other
    ends, naming = (own, other), ((own, targets), (other, sources))
    agreeing = agreeing_languages(facts.translations, facts.foreign_language, *ends)
    compared = pair_products(facts.languages, facts.languages, *ends)
    shares = facts.phrases[own], facts.phrases[other]
    return {
        "glosses/sense vectors": cosines(facts.vectors, facts.vectors, *ends),
        **either_end(
            "glosses/shared parts",
            *(np.sqrt(row_dots(one, with_values(two, 1))) for one, two in (shares, shares[::-1])),
        ),
        "translations/of the senses": np.sqrt(pair_products(facts.translations, facts.translations, *ends)),
        "translations/senses agree": np.sqrt(agreeing / (compared + 1)),
        "sense/languages compared": np.log1p(compared),
        "sense/labels": pair_products(facts.labels, facts.labels, *ends),
        "sense/one female": (facts.female[own] != facts.female[other]).astype(np.float32),
        "sense/negation": (facts.negated[own] != facts.negated[other]).astype(np.float32),
        **either_end("definition/whole", *(cells_at(facts.whole, *pair) for pair in naming)),
        **either_end("definition/listed", *(cells_at(facts.listed, *pair) for pair in naming)),
        **either_end("definition/sense's head", *(cells_at(facts.heads, *pair) for pair in naming)),
        **either_end(
            "definition/sense's mention", *(pair_products(facts.stems, facts.headwords, *pair) for pair in naming)
        ),
        **either_end(
            "glosses/suggests", *(cosines(facts.vectors, known.evidence.word_vectors, *pair) for pair in naming)
        ),
        **either_end("sense/seldom", *(facts.seldom[end] for end in ends)),
        **either_end("sense/place", *(np.log1p(end - facts.starts[facts.owners[end]]) for end in ends)),
        **either_end("sense/stems", *(np.log1p(degrees(facts.stems)[end]) for end in ends)),
        **_differences(
            "glosses/", facts.stems[own], facts.stems[other], facts.headwords[sources] + facts.headwords[targets], known
        ),
        **_differences("derivation/", facts.headwords[sources], facts.headwords[targets], None, known),
    }


def _differences(kind: str, left: csr_array, right: csr_array, given: csr_array | None, known: Knowledge) -> Features:
    """Compare rows of stems by what they share, and by what is left of each once that and the `given` stems go."""
    evidence, rarity = known.evidence, known.senses.rarity
    common = csr_array(left.multiply(right))
    features = {
        f"{kind}shared stems": np.sqrt(row_sums(common)),
        f"{kind}shared rarity": np.log1p(row_sums(with_values(common, rarity[common.indices]))),
    }
    rests = [_without(one, two if given is None else two + given) for one, two in ((left, right), (right, left))]
    marks = [with_values(rest, 1) for rest in rests]
    lone = [_without(rest, mark @ evidence.similar_stems) for rest, mark in zip(rests, marks[::-1], strict=True)]
    shares = [row_sums(rest.power(2)) for rest in rests]
    unmatched = [row_sums(rest.power(2)) for rest in lone]
    return features | {
        **either_end(f"{kind}rest", *shares),
        **either_end(
            f"{kind}rest, matched",
            *((all_ - left) / (all_ + 0.01) for all_, left in zip(shares, unmatched, strict=True)),
        ),
        **either_end(f"{kind}rarest unmatched", *(_highest(rest, rarity) for rest in lone)),
        **either_end(f"{kind}other name", *(_highest(rest, evidence.naming.astype(np.float32)) for rest in rests)),
        f"{kind}opposite": np.log1p(row_dots(marks[0] @ evidence.opposite_stems, marks[1])),
    }


def _without(rows: csr_array, others: csr_array) -> csr_array:
    return keep_cells(rows, cells_at(others, cell_rows(rows), rows.indices) == 0)


def _highest(rows: csr_array, by_column: Floats) -> Floats:
    highest = np.zeros(rows.shape[0], dtype=np.float32)
    np.maximum.at(highest, cell_rows(rows), by_column[rows.indices])
    return highest
