"""Synonym candidates: the walks of Sajous et al. 2010, and a ranker that the dictionary itself trains."""

from lexweave.synonyms.suggester import Suggester, display_floor, method, prepare

__all__ = ["Suggester", "display_floor", "method", "prepare"]
