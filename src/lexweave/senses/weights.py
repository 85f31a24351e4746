"""The numbers that are fitted on labelled links."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from lexweave.senses.ranking import Ranker

TARGETS, SOURCES, TABLES = "relation targets", "relation sources", "tables"


@dataclass(frozen=True)
class Weights:
    """A ranker for each kind of choice: the three above, and each route between lexicons."""

    rankers: dict[str, Ranker]
    baselines: dict[str, dict[str, float]]  # how often each baseline is right, by what decides

    @staticmethod
    @cache
    def shipped() -> Weights:
        """Read the weights that come with the package."""
        return msgspec.json.decode(files("lexweave.senses").joinpath("weights.json").read_bytes(), type=Weights)

    def as_json(self) -> str:
        """Write the weights as `shipped` reads them."""
        return msgspec.json.format(msgspec.json.encode(self).decode()) + "\n"
