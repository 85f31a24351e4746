"""The pairs of words that are never suggested."""

from collections.abc import Set

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.bipartite import synonymy_graph
from lexweave.graph.products import incidence, summed, transposed, without_hubs
from lexweave.graph.words import Words
from lexweave.languages.grammar import grammar_of
from lexweave.model import SENSE_KINDS, Kind
from lexweave.synonyms.forms import Forms

#: A word, its part of speech, and a candidate that contributors turned down for it.
type Rejection = tuple[str, str, str]

_MAX_FORMS = 50  # of one lemma, for them to be told from each other


def known_pairs(words: Words, rejected: Set[Rejection]) -> csr_array:
    """Mark what the paper leaves out (equation 7), the word itself and its known synonyms, and what was rejected."""
    votes = pl.DataFrame(list(rejected), schema=dict.fromkeys(("word", "pos", "candidate"), pl.String), orient="row")
    sources, targets = words.find(votes["word"], votes["pos"]), words.find(votes["candidate"], votes["pos"])
    found = (sources >= 0) & (targets >= 0)
    return summed(synonymy_graph(words), incidence(sources[found], targets[found], (len(words), len(words))))


def barred_pairs(words: Words, forms: Forms, rejected: Set[Rejection]) -> csr_array:
    """Mark all that the ranker leaves out."""
    return _with_variants(known_pairs(words, rejected) + _unfit_pairs(words, forms), forms)


def _unfit_pairs(words: Words, forms: Forms) -> csr_array:
    """Mark the words that are related otherwise than as synonyms: by editors, as forms, as opposites or by sex."""
    stated = words.related((SENSE_KINDS - {Kind.SYNONYM}) | {Kind.ALTERNATIVE_FORM})
    return summed(stated, _forms_of_one_lemma(words, forms), _negated(words), _converses(words), _sexed(words))


def _with_variants(pairs: csr_array, forms: Forms) -> csr_array:
    """Mark also each regular variant of a marked target."""
    spelled = incidence(np.arange(len(forms.spelling)), forms.spelling, pairs.shape)
    return summed(pairs, pairs @ spelled @ without_hubs(transposed(spelled), _MAX_FORMS))


def _forms_of_one_lemma(words: Words, forms: Forms) -> csr_array:
    """Link forms in every part of speech: the noun "opening" is still a form of "open"."""
    pointers = (forms.lemmas != "").arg_true()
    spelled = words.table["word"].gather(words.of_sense[pointers.to_numpy()])
    pairs = (
        pl.DataFrame({"word": spelled, "lemma": forms.lemmas.gather(pointers)}).unique().join(words.table, on="word")
    )
    sources, lemmas = pairs["id"].to_numpy(), words.find(pairs["lemma"], pairs["pos"])
    pointing = incidence(sources[lemmas >= 0], lemmas[lemmas >= 0], (len(words), len(words)))
    return summed(words.links(sources, lemmas), pointing @ without_hubs(transposed(pointing), _MAX_FORMS))


def _negated(words: Words) -> csr_array:
    prefix = "^(?:{})-?".format("|".join(sorted(grammar_of(words.lexicon.language).opposites, key=len, reverse=True)))
    prefixed = words.table.with_columns(base=pl.col("word").str.replace(f"(?i){prefix}", ""))
    prefixed = prefixed.filter(pl.col("base") != pl.col("word"))
    bases = pl.concat([prefixed["base"], prefixed["base"].str.to_titlecase()])
    sources = np.tile(prefixed["id"].to_numpy(), 2)
    return words.links(sources, words.beside(sources, bases))


def _converses(words: Words) -> csr_array:
    """Link "tired" to "tiring"."""
    links = [incidence([], [], (len(words), len(words)))]
    for one, other in grammar_of(words.lexicon.language).converses:
        ending = words.table.filter(pl.col("word").str.ends_with(one))
        sources = ending["id"].to_numpy()
        links.append(words.links(sources, words.beside(sources, ending["word"].str.strip_suffix(one) + other)))
    return summed(*links)


def _sexed(words: Words) -> csr_array:
    """Link "bitch" to "dog"."""
    pattern, glosses = f"^(?i:{grammar_of(words.lexicon.gloss_language).sexed})", words.lexicon.senses["gloss"]
    senses = glosses.str.contains(pattern).arg_true()
    named = glosses.gather(senses).str.replace(pattern + ".*", "${1}${2}")
    sources = np.tile(words.of_sense[senses.to_numpy()], 2)
    return words.links(sources, words.beside(sources, pl.concat([named, named.str.to_lowercase()])))
