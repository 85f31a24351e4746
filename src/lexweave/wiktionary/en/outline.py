"""Where a language's entries, senses and lists stand on a page. Reading and editing share this one view."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from lexweave.model import Kind
from lexweave.wiktionary.en.headings import (
    DBNARY_PARTS_OF_SPEECH,
    KNOWN_HEADINGS,
    OTHER_HEADINGS,
    PARTS_OF_SPEECH,
    RELATION_HEADINGS,
    RELATION_TEMPLATES,
    TRANSLATIONS,
)
from lexweave.wiktionary.en.language_names import heading_names
from lexweave.wiktionary.en.titled_sections import has_definitions, standard_title, titled_sections
from lexweave.wiktionary.markup.blocks import Line, Section, lines

MAX_SENSE_DEPTH = 10  # deeper subsenses are read as if they stood at this depth
_MAX_SPOKEN = 100  # Pronunciation sections of one language

_LANGUAGE = re.compile(r"\n==([^=\n][^\n]*)==[ \t\r]*+(?![^\n])")
_FIRST_LANGUAGE = re.compile("\ufeff?" + _LANGUAGE.pattern.removeprefix(r"\n"))
_RELATION_CALL = rf"\{{\{{ *+(?:{'|'.join(RELATION_TEMPLATES)})\s*+\|"
_RELATION_LINE = re.compile(rf"#++(?::++(?:.*?{_RELATION_CALL}|[ ']*+\w+nyms?'*+:)|[:*]++ *+{_RELATION_CALL})")
_SENSE_LINE = re.compile(r"\n(#++[:*]*+|(?=.*\{\{))(.*)")  # and any other line that may open a call with lines in it
_LOOSE_KINDS = (Kind.DERIVED, Kind.RELATED, Kind.ALTERNATIVE_FORM)


@dataclass(slots=True)
class SenseOutline:
    """A definition line, and the lines under it."""

    number: str
    parent: str
    line: Line
    relation_lines: list[Line]
    other_lines: list[Line]  # examples and quotations


@dataclass(slots=True)
class EntryOutline:
    """A part-of-speech section, and the relation and translation sections that belong to it."""

    section: Section
    in_dbnary: bool
    etymology: int  # counted from 1, or 0 on a page that does not number them
    sections: list[Section] = field(default_factory=list)
    origin: Section | None = None  # its Etymology section


@dataclass(slots=True)
class Outline:
    """One language's part of a page. Each `Section.title` in it is in the standard spelling, with no number."""

    start: int
    end: int
    entries: list[EntryOutline] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)  # the relation and translation sections of no one entry
    pronunciations: list[tuple[Section, range]] = field(default_factory=list)  # with the places of their entries
    unknown: list[Section] = field(default_factory=list)  # those whose headings mean nothing to us


class Outliner:
    """Outlines pages for one language. Give it `Source.text`."""

    def __init__(self, language: str) -> None:
        self.headings = heading_names(language)

    def stretches(self, text: str) -> list[tuple[int, int]]:
        """Give the start and end of what stands under each heading of the language. Nearly always there is one."""
        found = language_stretches(text)
        return sorted({stretch for heading in self.headings for stretch in found.get(heading, ())})

    def outline(self, text: str) -> Outline | None:
        """Outline the language's part of a page, if it has one."""
        stretches = self.stretches(text)
        return outline_of(text, stretches) if stretches else None


@lru_cache(maxsize=1)  # the readers of a page's languages come one after the other
def language_stretches(text: str) -> dict[str, list[tuple[int, int]]]:
    """Give the start and end of what stands under each language's heading, by the language's name."""
    first = _FIRST_LANGUAGE.match(text)
    found: dict[str, list[tuple[int, int]]] = {}
    latest: list[tuple[int, int]] = []
    for heading in ([first] if first else []) + list(_LANGUAGE.finditer(text, 1 if first else 0)):
        if name := language_name(heading[1]):
            if latest:
                latest[-1] = latest[-1][0], heading.start() + 1
            latest = found.setdefault(name, [])
            latest.append((heading.end(), len(text)))
    return found


@lru_cache(maxsize=10_000)
def language_name(heading: str) -> str:
    """Give the name in a heading of the second level, or "" for a heading such as Noun that stands too high."""
    name = heading.strip("= \t[]")
    return "" if standard_title(name) in KNOWN_HEADINGS else name or "?"


def outline_of(text: str, stretches: list[tuple[int, int]]) -> Outline:
    """Sort the sections of some stretches of text into entries."""
    outline = Outline(stretches[0][0], stretches[-1][1])
    entries = outline.entries
    loose: list[tuple[Section, int, int]] = []  # with its etymology, and the number of entries before it
    spoken: list[tuple[Section, int, int]] = []  # likewise
    origin: Section | None = None
    etymology = etymology_level = 0
    for written, section in titled_sections(text, stretches):
        title = section.title
        if title in TRANSLATIONS or title in RELATION_HEADINGS:
            if entries and entries[-1].etymology == etymology and section.level > entries[-1].section.level:
                entries[-1].sections.append(section)
            else:
                loose.append((section, etymology if section.level > etymology_level else 0, len(entries)))
        elif title in PARTS_OF_SPEECH or (title not in OTHER_HEADINGS and has_definitions(text, section)):
            entries.append(EntryOutline(section, written in DBNARY_PARTS_OF_SPEECH, etymology, [], origin))
            section.title = written if written in PARTS_OF_SPEECH else title
        elif title == "Etymology":
            if written != title:
                etymology, etymology_level = _number(written, etymology + 1), section.level
            elif entries and (section.level > entries[-1].section.level or not entries[-1].origin):
                entries[-1].origin = section  # it stands after its entry
            origin = section
        elif title == "Pronunciation":
            spoken.append((section, etymology if section.level >= etymology_level else 0, len(entries)))
        elif title not in OTHER_HEADINGS:
            outline.unknown.append(section)
    if loose:
        _place_loose_sections(outline, loose)
    if spoken:
        outline.pronunciations = list(_pronounced(entries, spoken))
    return outline


def sense_outlines(text: str, section: Section) -> list[SenseOutline]:
    """List the senses of a part-of-speech section in page order, numbered by position: 1, 1.1, 1.2, 2."""
    found: list[SenseOutline] = []
    path: list[SenseOutline] = []  # the latest sense, after its ancestors
    counts = [0]  # of the senses so far at each depth of the path, and one below
    for line in lines(text, section.body, section.end, _SENSE_LINE):
        marker = line.marker
        if not marker:
            continue
        if marker[-1] == "#":
            depth = 0 if marker == "#" else min(len(marker) - 1, len(path), MAX_SENSE_DEPTH - 1)
            count = counts[depth] + 1
            parent = path[depth - 1].number if depth else ""
            sense = SenseOutline(f"{parent}.{count}" if depth else str(count), parent, line, [], [])
            counts[depth:] = count, 0
            path[depth:] = (sense,)
            found.append(sense)
        elif path:
            sense = path[min(marker.count("#"), len(path)) - 1]
            lists = marker[-1] == ":" or not line.text.startswith(("{{quote", "{{RQ"))
            (sense.relation_lines if lists and _RELATION_LINE.match(text, line.start) else sense.other_lines).append(
                line
            )
    return found


def _pronounced(entries: list[EntryOutline], spoken: list[tuple[Section, int, int]]) -> Iterator[tuple[Section, range]]:
    """Find the entries of each Pronunciation section.

    One under a part of speech is that entry's. Any other holds up to the next that is no deeper, within its etymology.
    """
    for place, (section, etymology, before) in enumerate(spoken[:_MAX_SPOKEN]):
        previous = entries[before - 1] if before else None
        if previous and section.level > previous.section.level and etymology in (0, previous.etymology):
            yield section, range(before - 1, before)
            continue
        rivals = spoken[place + 1 : _MAX_SPOKEN]
        end = next((at for other, _, at in rivals if other.level <= section.level and at > before), len(entries))
        if etymology and before < end and entries[before].etymology == etymology:
            end = next((at for at in range(before, end) if entries[at].etymology != etymology), end)
        yield section, range(before, end) or range(max(before - 1, 0) if etymology else 0, before)


def _number(title: str, default: int) -> int:
    digits = title.rpartition(" ")[2]
    return int(digits) if digits.isdecimal() and len(digits) < 4 else default


def _place_loose_sections(outline: Outline, loose: list[tuple[Section, int, int]]) -> None:
    """Find an owner for sections that are not nested under a part of speech.

    One goes to the only entry in its reach. Else it goes to the entry before it, unless it is of a kind that editors
    write once for all entries and no further entry follows.
    """
    entries = outline.entries
    by_etymology: dict[int, list[EntryOutline]] = {}
    for entry in entries:
        by_etymology.setdefault(entry.etymology, []).append(entry)
    for section, etymology, before in loose:
        reach = by_etymology.get(etymology, []) if etymology else entries
        previous = entries[before - 1] if before and etymology in (0, entries[before - 1].etymology) else None
        for_all = RELATION_HEADINGS.get(section.title) in _LOOSE_KINDS
        if len(reach) == 1:
            reach[0].sections.append(section)
        elif previous and not (for_all and previous is reach[-1]):
            previous.sections.append(section)
        else:
            outline.sections.append(section)
    for entry in entries:
        entry.sections.sort(key=lambda section: section.start)
