"""Inflections and spelling variants, whether or not editors marked them as such."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.words import Words, dense_ids
from lexweave.languages.grammar import grammar_of
from lexweave.model import FormKind

#: Names and signs that are defined alike, or transcribed alike, are still not synonyms.
_NAMES = ("properNoun", "letter", "symbol", "punctuation")


@dataclass(frozen=True)
class Forms:
    """Which senses only point at a lemma, and which words are spelled alike."""

    lemmas: pl.Series  # by sense: the word that it points at, or ""
    defining: Bools  # by sense: it is no such pointer
    usable: Bools  # by word: it is no name, and not only a form of another word
    standard: Ints  # by word: the usable word that it is only a spelling variant of, or else itself
    plain: pl.Series  # by word: its letters and digits, in lower case and without accents
    spelling: Ints  # by word: a number that its regular variants share
    feminine: Bools  # by word: it is the feminine of another

    @classmethod
    def of(cls, words: Words) -> Self:
        """Read the senses and the spellings."""
        lexicon, grammar = words.lexicon, grammar_of(words.lexicon.language)
        gloss_grammar = grammar_of(lexicon.gloss_language)
        pointer = f"^(?i:{gloss_grammar.variant}|{gloss_grammar.inflection})"
        unmarked = lexicon.senses["gloss"].str.contains(pointer).arg_true()
        named = lexicon.senses["gloss"].gather(unmarked).str.extract(pointer + r"([^.;,(]*[^.;,( ])").fill_null("")
        marked = lexicon.senses["lemma"].gather(unmarked)
        lemmas = lexicon.senses["lemma"].clone().scatter(unmarked, marked.zip_with(marked != "", named))
        defining = ((lemmas == "") & (lexicon.senses["form"] == "")).to_numpy()
        only_forms = np.bincount(words.of_sense, minlength=len(words)) > 0
        only_forms[words.of_sense[defining]] = False

        written = words.table["word"]
        plain = written.str.to_lowercase().str.normalize("NFD").str.replace_all(r"[\u0300-\u036f\s'’.-]", "")
        respelled = plain
        for pattern, replacement in grammar.respellings:
            respelled = respelled.str.replace_all(pattern, replacement)
        spelling = dense_ids(pl.DataFrame({"spelling": respelled, "pos": words.pos}))
        ending = plain.str.contains(grammar.feminine).to_numpy()
        feminine = ending & np.isin(spelling, spelling[~ending])
        usable = ~only_forms & ~words.table["pos"].is_in(_NAMES).to_numpy()
        return cls(lemmas, defining, usable, _standards(words, lemmas, usable), plain, spelling, feminine)


def _standards(words: Words, lemmas: pl.Series, usable: Bools) -> Ints:
    senses = np.flatnonzero(~usable[words.of_sense] & (lemmas != "").to_numpy())
    pointers = words.lexicon.senses[senses]
    unmarked = pointers["gloss"].str.contains(f"^(?i:{grammar_of(words.lexicon.gloss_language).variant})")
    senses = senses[((pointers["form"] == FormKind.VARIANT) | unmarked).to_numpy()]
    variants = words.of_sense[senses]
    found = words.beside(variants, lemmas.gather(senses))
    known = (found >= 0) & usable[found]
    variants, firsts = np.unique(variants[known], return_index=True)
    standard = np.arange(len(words), dtype=np.int32)
    standard[variants] = found[known][firsts]
    return standard
