"""Sense numbers in a hint or a table's heading, as older pages write them: "1", "2, 4-5", "(3) a boat"."""

import re
from collections.abc import Container

_NUMBER = r"[0-9]{1,2}(?:\.[0-9]{1,2})*+"
_LIST = rf"{_NUMBER}(?: ?(?:[,&–-]|and) ?{_NUMBER}){{0,20}}"
_NUMBERED = re.compile(rf"(?:[Ss]enses? )?({_LIST})(?:$|[.:] )|\(({_LIST})\) ?")
_RANGE = re.compile(rf"({_NUMBER})(?: ?[–-] ?({_NUMBER}))?")


def named_senses(hint: str, known: Container[str]) -> tuple[str, ...]:
    """Give the numbers that a hint opens with, if the entry has a sense for each of them."""
    match = _NUMBERED.match(hint)
    if not match:
        return ()
    numbers: list[str] = []
    for first, last in _RANGE.findall(match[1] or match[2]):
        whole = last and "." not in first + last
        numbers += map(str, range(int(first), int(last) + 1)) if whole else filter(None, (first, last))
    return tuple(dict.fromkeys(numbers)) if all(number in known for number in numbers) else ()


def is_only_numbers(hint: str) -> bool:
    """Tell whether a hint holds nothing but sense numbers."""
    return bool(_NUMBERED.fullmatch(hint))
