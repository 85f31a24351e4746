"""The kinds of thesaurus file. The command line reads this, so it imports nothing heavy."""

from enum import StrEnum


class GoldFormat(StrEnum):
    """The format of a gold, or of another resource's suggestions."""

    WORDNET = "wordnet"
    MYTHES = "mythes"
    OPENTHESAURUS = "openthesaurus"
    PAIRS = "pairs"
