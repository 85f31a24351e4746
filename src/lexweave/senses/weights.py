"""The few numbers that are fitted on labelled links, and how they turn features into chances."""

import json
from dataclasses import asdict, dataclass, field
from importlib.resources import files
from typing import Self

import msgspec
import numpy as np
from scipy.special import expit, logit

from lexweave.graph.arrays import Floats
from lexweave.senses.decisions import Decision
from lexweave.senses.features import TARGET_FEATURES, Features
from lexweave.senses.ranking import Ranker

#: Shares of the odds are cut off this near to 0 and 1: the labels are too few to tell more extreme ones apart.
EXTREME = 0.002


@dataclass(frozen=True)
class Weights:
    """The weights of the features by name, in log-odds, and what confidence rests on."""

    targets: dict[str, float]
    sources: dict[str, float]
    calibration: dict[str, float]  # `slope` and `intercept`, from the best target's log-odds to those of being right
    baselines: dict[str, dict[str, float]]  # how often each baseline is right, by what decides
    rankers: dict[str, Ranker] = field(default_factory=dict)

    @classmethod
    def shipped(cls) -> Self:
        """Read the weights that come with the package."""
        return msgspec.json.decode(files("lexweave.senses").joinpath("weights.json").read_bytes(), type=cls)

    def as_json(self) -> str:
        """Write the weights as `shipped` reads them."""
        return json.dumps(asdict(self), indent=2) + "\n"

    def target_parts(self, features: Features) -> dict[Decision, Floats]:
        """Give what each kind of evidence adds to the score of each pair."""
        parts: dict[Decision, Floats] = {}
        for name, (decision, _) in TARGET_FEATURES.items():
            parts[decision] = parts.get(decision, 0) + self.targets[name] * features.targets[name].astype(np.float64)
        return parts

    def source_scores(self, features: Features, best_targets: Floats) -> Floats:
        """Score each side, given the soft maximum of its targets' scores."""
        values = features.sources | {"best targets": best_targets}
        scores: Floats = np.sum([weight * values[name] for name, weight in self.sources.items()], axis=0)
        return scores

    def calibrate(self, shares: Floats) -> Floats:
        """Turn a target's share of the odds into its chance of being right, which is higher: several may be."""
        chances: Floats = expit(self.calibration["slope"] * log_odds(shares) + self.calibration["intercept"])
        return chances


def log_odds(shares: Floats) -> Floats:
    """Give the log-odds of shares, within `EXTREME`."""
    odds: Floats = logit(shares.clip(EXTREME, 1 - EXTREME))
    return odds
