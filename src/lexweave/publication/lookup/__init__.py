"""A typed view of a word, read from the store alone, so that it serves any OntoLex lexicon."""

from lexweave.publication.lookup.dictionary import Dictionary, UnknownWordError, look_up
from lexweave.publication.lookup.views import WordView

__all__ = ["Dictionary", "UnknownWordError", "WordView", "look_up"]
