"""Tables of names that stand for the same thing."""


def by_name[Meaning](table: dict[Meaning, str]) -> dict[str, Meaning]:
    """Turn `{meaning: "name, name"}` into `{name: meaning}`."""
    return {name: meaning for meaning, written in table.items() for name in names(written)}


def names(written: str) -> list[str]:
    """Cut a list of names at its commas."""
    return [name.strip() for name in written.split(",")]
