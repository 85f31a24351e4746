"""Entries and their parts, where a template at the start of a line serves as a heading too."""

import re
from collections.abc import Container
from dataclasses import dataclass

from lexweave.wiktionary.markup.blocks import Section

TEMPLATE_LEVEL = 9  # the level of a heading that is only a template


@dataclass(slots=True)
class EntryOutline:
    """Where an entry stands: its heading with the text right below, and its further parts by name."""

    head: Section
    parts: list[tuple[str, Section]]


class Headings:
    """Finds an edition's headings. `template` matches one that is a template, and captures its title."""

    def __init__(self, template: str) -> None:
        self._pattern = re.compile(rf"\n(?:(=++)(.*)=[ \t\r]*+(?![^\n])|{template})")

    def sections(self, text: str, start: int = 0, end: int | None = None) -> list[Section]:
        """List the sections of a stretch of whole lines."""
        end = len(text) if end is None else end
        found: list[Section] = []
        previous = Section(0, "", start, start, end)
        for match in self._pattern.finditer("\n" + text[start:end]):
            signs, title, template = match.groups()
            first, last = match.span()
            previous.end = first = first + start
            if template:
                previous = Section(TEMPLATE_LEVEL, template, first, last + start - 1, end)
            else:
                previous = Section(len(signs), title.strip("= \t"), first, last + start - 1, end)
            found.append(previous)
        return found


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
