"""Which senses give offence. Such a sense is never offered for one that gives less."""

from collections.abc import Callable

import numpy as np
import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.words import Words
from lexweave.languages.facts import facts_of
from lexweave.languages.grammar import grammar_of
from lexweave.languages.registers import HURTFUL, Register, is_hedged, label_fragments, registers_of
from lexweave.synonyms.forms import Forms

_RUDE, _SLUR = 1, 2
_NOTE = r"^[^:;.()]+:|\([^()]+\)"  # a label that was typed into the gloss
_MAX_NOTE = 50  # characters
_FEW_SENSES = 2
_MAX_DEPTH = 4  # of subsenses, and of forms of forms


def offence_given(words: Words, forms: Forms) -> tuple[Ints, Ints]:
    """Grade each sense by its labels, gloss, parent and lemma, and each word by its first sense or most of them."""
    senses, language = words.lexicon.senses, words.lexicon.gloss_language
    suspect = pl.element().str.to_lowercase().str.contains_any(label_fragments(HURTFUL, language))
    suspect &= pl.element().str.len_chars() <= _MAX_NOTE
    notes = senses["gloss"].str.extract_all(_NOTE).list.filter(suspect)
    insults = senses["gloss"].str.contains(f"(?i){grammar_of(language).insult}").to_numpy()
    labelled = (highest(labels, lambda label: _grade(label, language)) for labels in (senses["labels"], notes))
    grades = _inherited(np.maximum.reduce([*labelled, _SLUR * insults.astype(np.int8)]), words)
    grades = np.maximum(grades, _by_repute(_of_words(grades, words), words)[words.of_sense])
    pointers = np.flatnonzero((forms.lemmas != "").to_numpy())
    lemmas = words.beside(words.of_sense[pointers], forms.lemmas.gather(pointers))
    pointers, lemmas = pointers[lemmas >= 0], lemmas[lemmas >= 0]
    for _ in range(_MAX_DEPTH):
        grades[pointers] = np.maximum(grades[pointers], _of_words(grades, words)[lemmas])
    return grades, _of_words(grades, words)


def offence_taken(words: Words) -> Ints:
    """Grade each sense by what it is labelled outright: "sometimes offensive" invites no slur."""
    labels, language = words.lexicon.senses["labels"], words.lexicon.gloss_language
    hedged = highest(labels, lambda label: is_hedged(label, language)) > 0
    return _inherited(highest(labels, lambda label: _grade(label, language)) * ~hedged, words)


def highest(labels: pl.Series, grade: Callable[[str], int]) -> Ints:
    """Give the highest grade in each list of labels, or 0."""
    rows = labels.to_frame("label").with_row_index().explode("label").drop_nulls()
    grades = {label: int(grade(label)) for label in rows["label"].unique()}
    found = np.zeros(len(labels), dtype=np.int8)
    if grades:
        np.maximum.at(found, rows["index"].to_numpy(), rows["label"].replace_strict(grades).to_numpy())
    return found


def _grade(label: str, language: str) -> int:
    registers = registers_of([label], language)
    return _SLUR if Register.OFFENSIVE in registers else _RUDE if registers & HURTFUL else 0


def _by_repute(own: Ints, words: Words) -> Ints:
    """Grade the words that are well known to give offence, whatever their pages say.

    One with few senses is also as bad as other pages say where they list it, and a slur if it is one in another part
    of speech.
    """
    lexicon, spelled = words.lexicon, words.table["word"]
    facts, few = facts_of(lexicon.language), np.bincount(words.of_sense, minlength=len(words)) <= _FEW_SENSES
    rude, slurs = (spelled.is_in(facts.get(key, "").split()).to_numpy() for key in ("vulgarities", "slurs"))
    slurs = slurs | (few & spelled.is_in(spelled.filter(own == _SLUR).implode()).to_numpy())
    grades = np.maximum(_RUDE * rude, _SLUR * slurs).astype(np.int8)
    listed = lexicon.relations.filter(pl.col("qualifiers").list.len() > 0)
    said = highest(listed["qualifiers"], lambda label: _grade(label, lexicon.gloss_language))
    targets = words.beside(words.of_entry[listed["entry"].to_numpy()], listed["target"])
    np.maximum.at(grades, targets, said * ((targets >= 0) & few[targets]))
    return grades


def _inherited(grades: Ints, words: Words) -> Ints:
    parents = words.lexicon.senses["parent"].fill_null(-1).to_numpy()
    children = np.flatnonzero(parents >= 0)
    for _ in range(_MAX_DEPTH):
        grades[children] = np.maximum(grades[children], grades[parents[children]])
    return grades


def _of_words(grades: Ints, words: Words) -> Ints:
    marked, found = np.flatnonzero(grades), np.zeros(len(words), dtype=np.int8)
    owners = words.of_sense[marked]
    mostly = 2 * np.bincount(owners, minlength=len(words)) >= np.bincount(words.of_sense, minlength=len(words))
    telling = mostly[owners] | (np.searchsorted(words.of_sense, owners) == marked)
    np.maximum.at(found, owners[telling], grades[marked[telling]])
    return found
