"""Entries and their parts, where a template at the start of a line serves as a heading too."""

import re
from dataclasses import dataclass, field

from lexweave.wiktionary.markup.blocks import Section, sections

TEMPLATE_LEVEL = 9  # the level of a heading that is only a template


@dataclass(slots=True)
class EntryOutline:
    """Where an entry stands: its heading with the text right below, and its further parts by name."""

    head: Section
    parts: list[tuple[str, Section]] = field(default_factory=list)


def sections_and_blocks(text: str, opening: re.Pattern[str]) -> list[Section]:
    """List the sections, cut further at each match of `opening`: a line break, and then the title as group 1."""
    found = sections(text)
    blocks = [
        Section(TEMPLATE_LEVEL, match[1], match.start(), match.end() - 1, len(text))
        for match in opening.finditer("\n" + text)
    ]
    if blocks:
        found = sorted(found + blocks, key=lambda section: section.start)
        for section, following in zip(found, found[1:], strict=False):
            section.end = following.start
    return found
