"""A language's sections under their standard titles, with the headings that editors left out."""

import re
from collections.abc import Iterator

from lexweave.wiktionary.en.headings import KNOWN_HEADINGS, OTHER_HEADINGS, PARTS_OF_SPEECH
from lexweave.wiktionary.markup.blocks import Section, sections
from lexweave.wiktionary.markup.inline import plain_text

TABLE = "{{trans-"  # opens a translation table, or a pointer that stands for one

_HEAD_LINE = re.compile(r"\n(?:\{\{(?:head\|[a-z-]++\||[a-z]{2,3}-)([a-z -]++)[|}].*+|'''.*+)\s*?\n#")
_HEAD_WORDS = {"adj": "Adjective", "adv": "Adverb", "prop": "Proper noun", "interj": "Interjection"}
_OLD_HEADING_CALL = re.compile(r"\{\{(abbreviation|acronym|initialism)\b")


def titled_sections(text: str, stretches: list[tuple[int, int]]) -> Iterator[tuple[str, Section]]:
    """Give each title as written, and its section under the standard title. An entry with no heading gets one."""
    for start, end in stretches:
        found = sections(text, start, end)
        opening = Section(3, "", start, start, found[0].start if found else end)
        for section in (opening, *found):
            written = section.title
            title = section.title = written if written in KNOWN_HEADINGS or not written else standard_title(written)
            if written and title not in KNOWN_HEADINGS and text.find(TABLE, section.body, section.end) >= 0:
                section.title = "Translations"
            hidden = None
            if (section is opening or title in OTHER_HEADINGS) and has_definitions(text, section):
                alone = title in ("", "Etymology") and not any(
                    standard_title(s.title) in PARTS_OF_SPEECH for s in found[:50]
                )
                hidden = _without_heading(text, section, alone=alone)
            if section is not opening:
                yield written, section
            if hidden:
                yield "", hidden


def has_definitions(text: str, section: Section) -> bool:
    """Tell whether a section has a numbered line."""
    return text.find("\n#", section.body, section.end) >= 0


def _without_heading(text: str, section: Section, *, alone: bool) -> Section | None:
    """Cut from a section the definitions under a head line or, if the page has no others, any numbered lines."""
    head = _HEAD_LINE.search(text, section.body, section.end)
    word = (head[1] or "") if head else ""
    title = _HEAD_WORDS.get(word, word.removesuffix("s").capitalize())
    if title not in PARTS_OF_SPEECH:
        if not alone:
            return None
        title = "Definitions"
    start = head.start() if head else text.find("\n#", section.body, section.end)
    entry = Section(section.level, title, start, start, section.end)
    section.end = start
    return entry


def standard_title(title: str) -> str:
    """Give a heading in the standard spelling, with no number."""
    if call := _OLD_HEADING_CALL.match(title):
        return call[1].capitalize()
    return plain_text(title).rstrip("0123456789.:() ").capitalize()
