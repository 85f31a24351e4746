"""The three methods that Bawakid 2016 compares. Each gives what every kind of evidence adds to a pair's score."""

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from lexweave.graph.arrays import Floats, row_dots, unit_rows, with_values
from lexweave.senses.decisions import Decision
from lexweave.senses.evidence import Evidence
from lexweave.senses.relations import Pairs

SOURCE_WORD_WEIGHT = 2


def first_sense(evidence: Evidence, pairs: Pairs) -> dict[Decision, Floats]:
    """MCS: the first of the target's senses."""
    first = evidence.relations.options.indices[evidence.relations.options.indptr[pairs.column("targets")]]
    return {Decision.FIRST_SENSE: (pairs.target == first).astype(np.float64)}


def wikmss(evidence: Evidence, pairs: Pairs) -> dict[Decision, Floats]:
    """GetMSS of Bawakid 2016, Figure 4: 10 TxtSim + 100 ShrdLbls + 1000 SemRel + MCS."""
    labels = evidence.inventory.labels
    return {
        Decision.RECIPROCAL_RELATION: 1000.0 * (evidence.reciprocal(pairs) > 0),
        Decision.SHARED_LABEL: 100.0 * row_dots(labels[pairs.source], labels[pairs.target]),
        Decision.GLOSS_SIMILARITY: 10.0 * _text_similarity(evidence, pairs),
        **first_sense(evidence, pairs),
    }


def levenshtein(evidence: Evidence, pairs: Pairs) -> dict[Decision, Floats]:
    """A gloss that contains the source's or is contained in it, else the one at the least edit distance."""
    glosses = evidence.glosses.collect()["gloss"]
    sources, targets = (
        glosses.gather(senses).str.to_lowercase().str.strip_chars(" .").to_list()
        for senses in (pairs.source, pairs.target)
    )
    distances = cpdist(sources, targets, scorer=Levenshtein.distance).reshape(-1)
    matches = np.array([bool(a and b) and (a in b or b in a) for a, b in zip(sources, targets, strict=True)])
    return {Decision.EDIT_DISTANCE: matches + 1 / (2.0 + distances)}


def _text_similarity(evidence: Evidence, pairs: Pairs) -> Floats:
    """The cosine of stem frequencies, with the source word added to its own gloss at double weight."""
    space = evidence.space
    word = with_values(space.headwords[evidence.inventory.entry[pairs.source]], SOURCE_WORD_WEIGHT)
    return row_dots(unit_rows(csr_array(space.counts[pairs.source] + word)), unit_rows(space.counts[pairs.target]))
