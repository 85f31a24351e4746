"""The measures of a pair of senses, which are the same whichever comes first."""

from collections.abc import Callable

import numpy as np
import polars as pl
from rapidfuzz.distance import Indel, Postfix, Prefix
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Floats, Ints, with_values
from lexweave.graph.products import cells_at, incidence, pair_products
from lexweave.model import SENSE_KINDS, Kind
from lexweave.synsets.evidence import Evidence
from lexweave.synsets.glosses import as_matrix
from lexweave.synsets.likeness import Likeness

type Measures = dict[str, Floats]

_ALIKE = 0.7  # glosses this close may differ only in a "not", which is no term


class Features:
    """Measures any pairs among the senses of a `Likeness`."""

    def __init__(self, evidence: Evidence, likeness: Likeness) -> None:
        self._evidence, self._likeness = evidence, likeness
        senses, words, items = len(evidence.senses), len(evidence.words), evidence.items
        self._links = _strongest(evidence.synonyms, (senses, senses))
        self._candidates = _strongest(evidence.candidates, (words, words))
        self._listed = evidence.words.related([Kind.SYNONYM])
        self._otherwise = evidence.words.related(SENSE_KINDS - {Kind.SYNONYM})
        self._list_size = np.bincount(evidence.synonyms["source"].to_numpy(), minlength=senses)
        self._items = as_matrix(items["sense"], items["text"], senses)
        named = items.filter("listed", pl.col("word") >= 0)
        alone = named.filter("opens", "closes", size=1)
        self._named, self._alone = (incidence(part["sense"], part["word"], (senses, words)) for part in (named, alone))
        owned = incidence(evidence.word, np.arange(senses), (words, senses))
        self._by_word = with_values(owned @ evidence.translations[0], 1)
        self._by_word.sort_indices()
        source, target = (evidence.synonyms[end].to_numpy() for end in ("source", "target"))
        linked = incidence(np.append(source, target), evidence.word[np.append(target, source)], (senses, words))
        self._neighbours = with_values(linked + self._named, 1)

    def of(self, pairs: pl.DataFrame) -> Measures:
        """Measure pairs, which are given as `one` and `other`."""
        one, other = (pairs[end].to_numpy().copy() for end in ("one", "other"))
        found = self._stated(one, other) | self._glosses(one, other) | self._senses(one, other)
        found |= self._translations(one, other) | self._spellings(one, other)
        found["named_doubt"] = found["named"] * found["most_senses"]
        found["link_doubt"] = found["link"] * found["most_senses"]
        # With nothing to show which sense of a word is meant, the first one is the likeliest.
        adrift = (1 - found["cosine"]) * (1 - found["agreement"]) * (1 - found["link_back"])
        found["adrift"] = adrift * (found["most_senses"] > 0)
        found["adrift_late"] = adrift * found["late_senses"]
        found["cosine_doubt"] = found["cosine"] * found["most_senses"]
        return found

    def _stated(self, one: Ints, other: Ints) -> Measures:
        left, right = self._evidence.word[one], self._evidence.word[other]
        links = _both(lambda a, b: cells_at(self._links, a, b), one, other)
        candidates = _both(lambda a, b: cells_at(self._candidates, a, b), left, right)
        longest = np.maximum(self._list_size[one], self._list_size[other])
        return {
            "link": links.max(0),
            "link_back": links.min(0),
            "short_list": (links.max(0) > 0) / np.maximum(longest, 1),
            "neighbours": np.log1p(pair_products(self._neighbours, self._neighbours, one, other)),
            "listed": cells_at(self._listed, left, right),
            "related_otherwise": cells_at(self._otherwise, left, right),
            "candidate": candidates.max(0),
            "candidate_back": candidates.min(0),
        }

    def _glosses(self, one: Ints, other: Ints) -> Measures:
        evidence, likeness = self._evidence, self._likeness
        named = _both(lambda a, b: cells_at(self._named, a, evidence.word[b]), one, other)
        alone = _both(lambda a, b: cells_at(self._alone, a, evidence.word[b]), one, other).max(0)
        lengths, shared = np.stack([likeness.length[one], likeness.length[other]]), likeness.shared(one, other)
        equal, cosine = evidence.wording[one] == evidence.wording[other], likeness.cosine(one, other)
        negated, alike = np.zeros(len(one)), np.flatnonzero(cosine > _ALIKE)
        negated[alike] = self._negated(one[alike]) != self._negated(other[alike])
        return {
            "cosine": np.sqrt(cosine),
            "equal_gloss": equal * 1.0,
            "equal_length": equal * np.log1p(lengths[0]),
            "one_term_apart": ((lengths - shared == 1).all(0) & (shared > 0)) * 1.0,
            "narrowed": ((lengths.min(0) == shared) & (lengths.max(0) > shared) & (shared > 0)) * 1.0,
            "shared_items": np.sqrt(pair_products(self._items, self._items, one, other)),
            "named": named.max(0),
            "named_back": named.min(0),
            "named_alone": alone,
            "mentioned": (_both(likeness.mention, one, other) * (1 - named) >= 1).max(0) * 1.0,
            "one_negated": negated,
            "shorter_gloss": np.log1p(lengths.min(0)),
        }

    def _senses(self, one: Ints, other: Ints) -> Measures:
        senses, starts = np.stack([one, other]), self._evidence.first_sense
        words = self._evidence.word[senses]
        counts = np.log(starts[words + 1] - starts[words])
        return {
            "most_senses": counts.max(0),
            "fewest_senses": counts.min(0),
            "late_senses": np.log1p(senses - starts[words]).sum(0),
            "noun": (self._evidence.words.table["pos"] == "noun").to_numpy()[words[0]] * 1.0,
        }

    def _translations(self, one: Ints, other: Ints) -> Measures:
        word = self._evidence.word
        agreed, compared = (pair_products(matrix, matrix, one, other) for matrix in self._evidence.translations)
        return {
            "agreement": np.sqrt(np.minimum(agreed / (compared + 1), 1)),
            "words_agreed": np.log1p(pair_products(self._by_word, self._by_word, word[one], word[other])),
            "agreed": np.log1p(agreed),
            "differed": np.log1p(np.maximum(compared - agreed, 0)),
        }

    def _spellings(self, one: Ints, other: Ints) -> Measures:
        words = self._evidence.words.table["word"]
        left, right = (words.gather(self._evidence.word[senses]).str.to_lowercase() for senses in (one, other))
        shorter = np.minimum(left.str.len_chars().to_numpy(), right.str.len_chars().to_numpy())
        lists = left.to_list(), right.to_list()
        start, end = (cpdist(*lists, scorer=metric.similarity) for metric in (Prefix, Postfix))
        feminine = self._evidence.own_grammar.feminine
        return {
            "spelled_alike": (cpdist(*lists, scorer=Indel.normalized_similarity) - 0.6).clip(0) * 2.5,
            "same_start": np.minimum(start, 6) / 6,
            "same_end": ((end >= 4) & (end < shorter)) * 1.0,
            "ends_with_other": (end == shorter) * 1.0,
            "one_feminine": (left.str.contains(feminine) != right.str.contains(feminine)).to_numpy()
            * (start >= 3)
            * 1.0,
        }

    def _negated(self, senses: Ints) -> Bools:
        pattern = rf"(?:^|[ (])(?:{self._evidence.grammar.negation})[ -]"
        return self._evidence.senses["gloss"].gather(senses).str.to_lowercase().str.contains(pattern).to_numpy()


def _both(measure: Callable[[Ints, Ints], Floats], one: Ints, other: Ints) -> Floats:
    return np.stack([measure(one, other), measure(other, one)])


def _strongest(found: pl.DataFrame, shape: tuple[int, int]) -> csr_array:
    cells = found.group_by("source", "target").agg(pl.col("confidence").max())
    return csr_array((cells["confidence"].to_numpy(), (cells["source"].to_numpy(), cells["target"].to_numpy())), shape)
