"""Sections and lines, with their positions. An unclosed italic, tag or call never hides a later heading."""

import re
from dataclasses import dataclass

from lexweave.wiktionary.markup.templates import template_spans

TEMPLATE_LEVEL = 9  # the level of a heading that is only a template

_ANY_LINE = re.compile(r"(?=.)([#*:;]*+)(.*)")


@dataclass(slots=True)
class Section:
    """A heading and the text up to the next heading of any level."""

    level: int
    title: str  # wikitext, without surrounding space
    start: int  # of the heading's line
    body: int  # the end of the heading's line: its line break, if it has one
    end: int  # the start of the next heading's line, or the end of the stretch


@dataclass(slots=True)
class Line:
    """A line that is not blank, with the further lines that its template calls run over."""

    marker: str  # the list signs that open it: "#", "##:", "*", ":" or ""
    text: str  # the rest, without surrounding space
    start: int  # of the marker
    end: int  # before the line break


def headings_with(template: str) -> re.Pattern[str]:
    """Make a pattern of headings. `template` matches a call that serves as one, and captures its title."""
    return re.compile(rf"\n(?:(={{1,6}})(.+)\1[ \t\r]*+(?![^\n])|{template})")


_HEADINGS = headings_with("(?!)()")


def sections(text: str, start: int = 0, end: int | None = None, headings: re.Pattern[str] = _HEADINGS) -> list[Section]:
    """List the sections of a stretch that starts at a line's start or end. Text before the first is in none."""
    end = len(text) if end is None else end
    found: list[Section] = []
    previous = Section(0, "", start, start, end)
    for match in headings.finditer("\n" + text[start:end]):
        signs, title, template = match.groups()
        first, last = match.span()
        previous.end = first = first + start
        if signs:
            previous = Section(len(signs), title.strip("=").strip(), first, last + start - 1, end)
        else:
            previous = Section(TEMPLATE_LEVEL, template, first, last + start - 1, end)
        found.append(previous)
    return found


def lines(text: str, start: int = 0, end: int | None = None, wanted: re.Pattern[str] = _ANY_LINE) -> list[Line]:
    """List the lines of a stretch, such as a section's body.

    `wanted` picks some lines only, which is far quicker: its two groups are a line's marker and all the rest of it.
    """
    end = len(text) if end is None else end
    found: list[Line] = []
    call_ends: dict[int, int] | None = None
    while match := wanted.search(text, start, end):
        marker, rest = match.groups()
        start = match.end()
        if "{{" in rest and rest.count("{{") > rest.count("}}"):
            if call_ends is None:
                call_ends = _line_breaks_in_calls(text, match.start(), end)
            while start in call_ends:
                start = text.find("\n", call_ends[start], end)
                start = end if start < 0 else start
            rest = text[match.start(2) : start]
        if (rest := rest.strip()) or marker:
            found.append(Line(marker, rest, match.start(1), start))
    return found


def _line_breaks_in_calls(text: str, start: int, end: int) -> dict[int, int]:
    """Map the first line break inside each call that has one to the end of that call."""
    return {at: last for first, last in template_spans(text, start, end) if (at := text.find("\n", first, last)) >= 0}
