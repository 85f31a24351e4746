"""Where a language, its entries and their parts stand on a page."""

import re
from collections.abc import Container
from dataclasses import dataclass

from lexweave.wiktionary.markup.blocks import Section


@dataclass(slots=True)
class EntryOutline:
    """Where an entry stands: its heading with the text right below, and its further parts by name."""

    head: Section
    parts: list[tuple[str, Section]]


def language_stretch(text: str, mention: re.Pattern[str], names: Container[str]) -> tuple[int, int]:
    """Narrow a page to the lines from a language's first heading to the end of its last, or else give it whole.

    `mention` finds the call that names a language in a heading, and captures the name.
    """
    start, end = None, None
    at = 0
    while match := mention.search(text, at):
        line = text.rfind("\n", 0, match.start()) + 1
        at = text.find("\n", match.end()) + 1 or len(text)
        if text[line] != "=":
            continue
        if match[1].strip() in names:
            start, end = line if start is None else start, None
        elif start is not None and end is None:
            end = line
    return start or 0, end or len(text)
