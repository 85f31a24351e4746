"""Where a language's entries stand on a French page, in today's markup and in that from before 2014."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from lexweave.wiktionary.fr.headings import PARTS_OF_SPEECH, RELATIONS, TRANSLATIONS, UNLISTED
from lexweave.wiktionary.listed.outline import EntryOutline, language_stretch
from lexweave.wiktionary.markup.blocks import Section, headings_with, sections
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import find_templates

_LANGUAGE_CALL = re.compile(r"angue *\|([^|{}]*+)")
_HEADINGS = headings_with(r"(\{\{[-=][^|{}\n]+[-=](?:\|[^{}\n]*+)?\}\})")
_LANGUAGE = re.compile(r"\{\{\s*(?:[Ll]angue\s*\|([^|{}]*)|=([^|{}=]*)=)")


@dataclass(frozen=True, slots=True)
class Heading:
    """What a heading says."""

    name: str
    opens_entry: bool = False
    inflected: bool = False
    language: str | None = None  # the code, if it is the heading of a language
    number: str = ""  # which of the homographs it opens


@dataclass(slots=True)
class Outline:
    """The sections of one language."""

    entries: list[EntryOutline] = field(default_factory=list)
    preamble: list[tuple[str, Section]] = field(default_factory=list)  # the sections ahead of the first entry
    stretches: list[Section] = field(default_factory=list)  # all of them


def outline(text: str, language: str) -> Outline:
    """Outline a language. A section belongs to the entry above it, whatever its level."""
    found = Outline()
    inside = False
    for section in sections(text, *language_stretch(text, _LANGUAGE_CALL, (language,)), headings=_HEADINGS):
        heading = read_heading(section.title)
        if heading.language is not None:
            inside = heading.language == language
        elif section.level <= 2 and not section.title.startswith("{{S"):
            inside = False
        elif inside:
            if heading.opens_entry:
                found.entries.append(EntryOutline(section, []))
            else:
                (found.entries[-1].parts if found.entries else found.preamble).append((heading.name, section))
        if inside:
            found.stretches.append(section)
    return found


@lru_cache(maxsize=4096)
def read_heading(title: str) -> Heading:
    """Read `{{S|nom|fr|flexion}}`, `{{-flex-nom-|fr}}` or a heading in plain words."""
    if code := _LANGUAGE.search(title):
        return Heading("", language=(code[1] or code[2] or "").strip())
    calls = find_templates(title)
    if not calls:
        name = plain_text(title).lower().rstrip(" 0123456789")
        return Heading(name, name in PARTS_OF_SPEECH)
    call = calls[0]
    if call.name in ("S", "s"):
        name, inflected, has_language = call.arg(0).lower(), "flexion" in call.args[1:], bool(call.arg(1))
    else:
        name, inflected = call.name.strip("-").removeprefix("flex-"), call.name.startswith("-flex-")
        has_language = bool(call.arg(0))
    other = name in RELATIONS or name in TRANSLATIONS or name in UNLISTED
    return Heading(name, name in PARTS_OF_SPEECH or (has_language and not other), inflected, None, call.get("num"))
