"""What a sense's labels say about who may use the word, and where."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from lexweave.languages.facts import facts_of


class Register(StrEnum):
    """A kind of label."""

    OFFENSIVE = "offensive"  # slurs too
    DEROGATORY = "derogatory"
    VULGAR = "vulgar"
    SLANG = "slang"
    INFORMAL = "informal"
    HUMOROUS = "humorous"
    EUPHEMISTIC = "euphemistic"
    CHILDISH = "childish"
    FORMAL = "formal"  # literary and poetic too
    DATED = "dated"  # archaic and obsolete too
    RARE = "rare"
    REGIONAL = "regional"
    NONSTANDARD = "nonstandard"  # misspellings too


#: A word in one of these is never offered for a sense that is in none.
HURTFUL = frozenset({Register.OFFENSIVE, Register.DEROGATORY, Register.VULGAR})


def registers_of(labels: Iterable[str], gloss_language: str) -> set[Register]:
    """Read labels in the language of an edition, or wiktextract's English tags.

    >>> sorted(map(str, registers_of(["often offensive", "zoology", "chiefly US"], "en")))
    ['offensive', 'regional']
    """
    return {register for label in labels for register in _registers(label, gloss_language)}


def register_labels(labels: Iterable[str], gloss_language: str) -> list[str]:
    """Give the labels that name a register, as written and in order."""
    return [label for label in dict.fromkeys(labels) if _registers(label, gloss_language)]


def is_hedged(label: str, gloss_language: str) -> bool:
    """Tell whether a label holds only at times, as "sometimes offensive" does."""
    return bool(_pattern("hedges", gloss_language).search(label))


def label_fragments(registers: Iterable[Register], gloss_language: str) -> list[str]:
    """Give pieces of text, one of which is in every label of these registers. They sift many labels quickly."""
    words = (word for register in registers for word in _listed(register, gloss_language))
    return [max(re.split("[*_]", word), key=len) for word in words]


def _listed(key: str, language: str) -> list[str]:
    return list(
        dict.fromkeys(" ".join(facts_of(code).get("labels", {}).get(key, "") for code in (language, "en")).split())
    )


@lru_cache(maxsize=50_000)
def _registers(label: str, language: str) -> frozenset[Register]:
    stated = _pattern("exceptions", language).sub(" ", label)
    return frozenset(register for register in Register if _pattern(register, language).search(stated))


@lru_cache(maxsize=1_000)
def _pattern(key: str, language: str) -> re.Pattern[str]:
    """Join the lists of whole words in `[labels]`. A star stands for any letters, and "_" for a space or a hyphen."""
    choices = (re.escape(word).replace(r"\*", r"\w*").replace("_", "[ _-]?") for word in _listed(key, language))
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)", re.IGNORECASE)
