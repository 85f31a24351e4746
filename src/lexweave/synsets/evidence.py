"""What a lexicon and its guesses say about which senses mean the same."""

from functools import cached_property

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from lexweave.graph.arrays import Bools, Ints
from lexweave.graph.words import Words
from lexweave.languages.grammar import grammar_of
from lexweave.model import Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.synsets.glosses import as_matrix, defines, items_of

#: Weaker candidates are left out, so that concepts do not depend on how many of them are published.
CANDIDATE_FLOOR = 0.5
_TABLE_FLOOR = 0.5
_NAMES = ("properNoun", "letter", "symbol", "punctuation")


class Evidence:
    """Arrays by sense, and tables of senses. Each is made when it is first used."""

    def __init__(self, own: Shelved) -> None:
        self._own = own
        saved = own.lexicon()
        self.senses = saved.scan("senses").select("id", "entry", "gloss", "form").collect()
        self.lexicon = Lexicon(
            own.language,
            own.gloss_language,
            entries=saved.scan("entries").select("id", "word", "pos").collect(),
            relations=saved.scan("relations").select("entry", "kind", "target").collect(),
        )
        self.words = Words.of(self.lexicon)
        self.grammar, self.own_grammar = grammar_of(own.gloss_language), grammar_of(own.language)
        self.word: Ints = self.words.of_entry[self.senses["entry"].to_numpy()]
        self.links = own.guesses("sense_links").select("source", "target", "kind", "confidence").collect()

    @cached_property
    def defining(self) -> Bools:
        """Whether a sense has a gloss of its own."""
        return np.asarray(self.senses.select(defines(self.grammar)).to_series())

    @cached_property
    def common(self) -> Bools:
        """Whether a sense is a defining one of a word that is no name. Names that are defined alike still differ."""
        is_name: Bools = self.words.table["pos"].is_in(_NAMES).to_numpy()[self.word]
        return self.defining & ~is_name

    @cached_property
    def first_sense(self) -> Ints:
        """Where the senses of each word start, and then their number in all."""
        return np.searchsorted(self.word, np.arange(len(self.words) + 1))

    @cached_property
    def synonyms(self) -> pl.DataFrame:
        """The links of what editors listed as synonyms."""
        return self.links.filter(kind=Kind.SYNONYM.value)

    @cached_property
    def candidates(self) -> pl.DataFrame:
        """The `source` and `target` word of each likely candidate, with its `confidence` and senses."""
        found = self._own.guesses("candidates").filter(pl.col("confidence") >= CANDIDATE_FLOOR).collect()
        words = pl.Series(self.words.of_entry)
        only = pl.Series(np.searchsorted(self.senses["entry"].to_numpy(), found["source"].to_numpy()), dtype=pl.Int32)
        return found.select(
            "confidence",
            pl.col("sense").fill_null(only),
            source=words.gather(found["source"]),
            target=words.gather(found["target"]),
        ).filter(pl.col("sense") < len(self.senses))

    @cached_property
    def items(self) -> pl.DataFrame:
        """The short items of glosses, with the `word` that each is, or -1. A `listed` one stands among words only."""
        items = items_of(self.senses.filter(self.common), self.grammar)
        owners, text = self.word[items["sense"].to_numpy()], items["text"]
        found = np.full(len(items), -1)
        if self._own.language == self._own.gloss_language:
            found = self.words.beside(owners, text.str.to_lowercase()).copy()  # a capital may only open a sentence
            capitals = np.flatnonzero((found < 0) & text.str.contains(r"^\p{Lu}").to_numpy())
            found[capitals] = self.words.beside(owners[capitals], text.gather(capitals))
            known = found >= 0
        else:
            known = (text.str.count_matches(" ", literal=True) < 2).to_numpy()
        parts = items["part"].to_numpy()
        listed = np.bincount(parts, known)[parts] == items["size"].to_numpy()
        return items.with_columns(text.str.to_lowercase(), word=found, listed=listed).filter(known, found != owners)

    @cached_property
    def wording(self) -> Ints:
        """A number for each gloss, which equal glosses share."""
        return self.senses["gloss"].str.strip_chars_end(".").str.to_lowercase().hash().to_numpy()

    @cached_property
    def translations(self) -> tuple[csr_array, csr_array]:
        """Senses by their translations, and by the languages of those."""
        saved = self._own.lexicon()
        linked = self._own.guesses("table_links").filter(pl.col("confidence") >= _TABLE_FLOOR).select("table", "sense")
        only = self.senses.lazy().filter(pl.col("entry").is_unique()).select("entry", sense="id")
        plain = saved.scan("tables").filter(iri="").join(only, on="entry").select("sense", table="id")
        language = pl.col("language").hash()
        rows = saved.scan("translations").select("table", language, word=pl.col("word").hash() ^ language)
        found = rows.join(pl.concat([linked, plain], how="diagonal"), on="table", maintain_order="left").collect()
        words, languages = (as_matrix(found["sense"], found[key], len(self.senses)) for key in ("word", "language"))
        return words, languages
