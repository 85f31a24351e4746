"""Tables of names that stand for the same thing."""

from typing import TypeVar

_Meaning = TypeVar("_Meaning")


def by_name[Meaning](table: dict[_Meaning, str]) -> dict[str, _Meaning]:
    """Turn `{meaning: "name, name"}` into `{name: meaning}`."""
    return {name: meaning for meaning, written in table.items() for name in names(written)}


def names(written: str) -> list[str]:
    """Cut a list of names at its commas."""
    return [name.strip() for name in written.split(",")]
