"""The shipped model: small neural networks, kept as plain numbers in `weights.json`."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from lexweave.graph.arrays import Floats
from lexweave.synonyms.features import Features

SHIPPED = Path(__file__).with_name("weights.json")
#: The kinds of evidence, which open the names of features. Other features only describe the two words.
KINDS = ("translations", "definition", "glosses", "synonyms", "derivation", "lexicons")
_MIN_EFFECT = 0.5  # in log-odds


@dataclass(frozen=True)
class Network:
    """One layer of rectified units, whose weighted sum is the log-odds that two words are synonyms."""

    names: list[str]
    typical: Floats  # each feature's median among unlikely pairs
    hidden: Floats  # features by units
    biases: Floats
    output: Floats
    intercept: float

    def table(self, features: Features) -> Floats:
        """Give a row for each pair."""
        return np.array([features[name] for name in self.names], dtype=np.float64).T

    def log_odds(self, table: Floats) -> Floats:
        """Score each row. Rounding hides the last bits, which depend on the rows beside it."""
        scores: Floats = np.maximum(table @ self.hidden + self.biases, 0) @ self.output + self.intercept
        return scores.round(4)

    def reasons(self, table: Floats) -> list[str]:
        """Name the kinds of evidence that raised each score: without which it would be lower. Strongest first."""
        odds, kinds = self.log_odds(table), np.array([name.partition("/")[0] for name in self.names])
        effects = np.column_stack(
            [odds - self.log_odds(np.where(kinds == kind, self.typical, table)) for kind in KINDS]
        )
        order = np.argsort(-effects, axis=1, kind="stable")
        counts = np.maximum((effects >= _MIN_EFFECT).sum(axis=1), effects.max(axis=1) > 0)
        return [
            " ".join(KINDS[kind] for kind in row[:count]) for row, count in zip(order.tolist(), counts, strict=True)
        ]

    def as_data(self) -> dict[str, Any]:
        """Give what `of_data` reads."""
        rows = np.column_stack([self.typical, self.hidden]).round(4).tolist()
        units = {"biases": self.biases.round(4).tolist(), "output": self.output.round(4).tolist()}
        return dict(zip(self.names, rows, strict=True)) | units | {"intercept": round(self.intercept, 4)}

    @classmethod
    def of_data(cls, data: dict[str, Any]) -> Self:
        """Read a network. Each feature has its typical value, and then its weight in each unit."""
        names = [name for name in data if "/" in name]
        rows = np.array([data[name] for name in names])
        return cls(
            names, rows[:, 0], rows[:, 1:], np.array(data["biases"]), np.array(data["output"]), data["intercept"]
        )


@dataclass(frozen=True)
class Model:
    """The first network sifts the proposals, and the second scores what is left."""

    glance: Network
    close: Network

    def as_json(self) -> str:
        """Give the text of a weights file, with a line for each feature."""

        def lines(network: Network) -> str:
            return ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in network.as_data().items())

        return f'{{"glance": {{\n{lines(self.glance)}\n}},\n"close": {{\n{lines(self.close)}\n}}}}\n'


@cache
def shipped_model() -> Model:
    """Read the weights that come with the package."""
    return Model(**{name: Network.of_data(data) for name, data in json.loads(SHIPPED.read_bytes()).items()})
