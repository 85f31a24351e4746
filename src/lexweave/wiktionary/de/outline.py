"""Where a language's entries, and the blocks of each, stand on a German page."""

import re
from collections.abc import Container
from functools import lru_cache

from lexweave.wiktionary.de.forms import is_table
from lexweave.wiktionary.de.headings import BLOCKS, DEFINITIONS, PARTS_OF_SPEECH, POINTERS
from lexweave.wiktionary.listed.outline import EntryOutline, language_stretch
from lexweave.wiktionary.markup.blocks import TEMPLATE_LEVEL, Section, headings_with, sections

# A template at the start of a line, but for labels, notices and those of translation tables.
_HEADINGS = headings_with(
    r"\{\{ ?(?!Ü[-|tx?]|Übersetzungen um|K\||Kontext\||QS.Bed|Absatz|Cle?a?r\b)([A-ZÄÖÜ][^|{}\n]*+)(?:\}\})?"
)
_LANGUAGE = re.compile(r"Sprache *\|([^|{}]*+)")
_PART_OF_SPEECH = re.compile(r"\{\{\s*Wortart\s*\|([^|{}]*+)")


def outline(text: str, language_names: Container[str]) -> list[EntryOutline]:
    """Outline a language. Where no part of speech is given, as for old spellings, the language heads the entry."""
    entries: list[EntryOutline] = []
    parts: list[tuple[str, Section]] | None = None  # of the entry, while inside the language
    for section in sections(text, *language_stretch(text, _LANGUAGE, language_names), headings=_HEADINGS):
        title = section.title
        if section.level == TEMPLATE_LEVEL:
            if parts is not None:
                _add_block(parts, text, section)
        elif (name := _LANGUAGE.search(title)) or (section.level <= 2 and "Wortart" not in title):
            parts = [] if name and name[1].strip() in language_names else None
            if parts is not None:
                entries.append(EntryOutline(section, parts))
        elif parts is not None and parts_of_speech(title):
            entries.append(EntryOutline(section, parts := []))
        elif parts is not None:
            parts.append((title.strip("{}' "), section))
    return [entry for entry in entries if "Sprache" not in entry.head.title or _defines(entry)]


def _add_block(parts: list[tuple[str, Section]], text: str, section: Section) -> None:
    """An unknown template opens a block if it stands alone after a blank line. Else the block above goes on."""
    name = section.title.rstrip().replace("_", " ")
    alone = text.endswith("\n\n", 0, section.start) and text.endswith("}}", 0, section.body)
    if name in BLOCKS or alone or not parts or is_table(name):
        parts.append((name, section))
    else:
        parts[-1][1].end = section.end


@lru_cache(maxsize=4096)
def parts_of_speech(title: str) -> tuple[str, ...]:
    """Give the parts of speech that a heading names."""
    if "Wortart" in title:
        return tuple(name.strip() for name in _PART_OF_SPEECH.findall(title))
    first = title.partition(",")[0].strip()
    return (first,) if first in PARTS_OF_SPEECH else ()


def _defines(entry: EntryOutline) -> bool:
    return any(name in DEFINITIONS or name in POINTERS for name, _ in entry.parts)
