"""Everything that the ranker may know of a lexicon, in a folder that many processes map."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.rdf.shelf import Shelved
from lexweave.synonyms.evidence import Evidence
from lexweave.synonyms.forms import Forms
from lexweave.synonyms.other_lexicons import Abroad
from lexweave.synonyms.sense_facts import SenseFacts


@dataclass(frozen=True)
class Knowledge:
    """By word, by sense, and from other lexicons."""

    words: Words
    senses: SenseFacts
    evidence: Evidence
    abroad: Abroad

    @classmethod
    def gather(cls, words: Words, space: GlossSpace, forms: Forms, others: Sequence[Shelved], folder: Path) -> Self:
        """Work it out and write it, part by part."""
        senses = SenseFacts.gather(words, space, forms).save(folder)
        evidence = Evidence.gather(words, space, forms, senses).save(folder)
        return cls(words, senses, evidence, Abroad.gather(words, others).save(folder))

    @classmethod
    def load(cls, words: Words, folder: Path) -> Self:
        """Map what `gather` wrote."""
        return cls(words, SenseFacts.load(folder), Evidence.load(folder), Abroad.load(folder))
