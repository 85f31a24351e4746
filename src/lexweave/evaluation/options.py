"""The choices of an evaluation. The command line reads this, so it imports nothing heavy."""

from enum import StrEnum

#: How much of what editors wrote is hidden, where there is no gold.
DEFAULT_SHARE = 0.2


class Half(StrEnum):
    """A fixed half of the headwords: gold may guide choices on the first, and the second is reported."""

    TUNING = "tuning"
    HELD_OUT = "held-out"
