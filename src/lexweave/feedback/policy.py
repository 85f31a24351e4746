"""What the command line needs to know of feedback without opening it."""

from lexweave.errors import InputError

DEFAULT_THRESHOLD = 3
MAX_THRESHOLD = 100


def check_threshold(threshold: int) -> None:
    """Refuse a number of contributors that no tally can reach, or that all do."""
    if not 1 <= threshold <= MAX_THRESHOLD:
        raise InputError(f"A rejection takes from 1 to {MAX_THRESHOLD} contributors, not {threshold}.")


def edition_of(lexicon: str) -> str:
    """Give the edition in a lexicon's name: "en" for "en:it"."""
    return lexicon.partition(":")[0]
