"""Where a language's entries, and the blocks of each, stand on a German page."""

import re
from collections.abc import Container

from lexweave.wiktionary.de.headings import DEFINITIONS, PARTS_OF_SPEECH, POINTERS
from lexweave.wiktionary.listed.outline import TEMPLATE_LEVEL, EntryOutline, sections_and_blocks

# Any template that opens a line opens a block, but for labels, notices and those of translation tables.
_BLOCK = re.compile(r"\n\{\{ ?(?!Ü[-|tx?]|Übersetzungen um|K\||Kontext\||QS.Bed|Absatz)([A-ZÄÖÜ][^|{}\n]*+)(?:\}\})?")
_LANGUAGE = re.compile(r"\{\{\s*Sprache\s*\|([^|{}]*+)")
_PART_OF_SPEECH = re.compile(r"\{\{\s*Wortart\s*\|([^|{}]*+)")


def outline(text: str, language_names: Container[str]) -> list[EntryOutline]:
    """Outline a language. Where no part of speech is given, as for old spellings, the language heads the entry."""
    entries: list[EntryOutline] = []
    current: EntryOutline | None = None
    for section in sections_and_blocks(text, _BLOCK):
        if section.level == TEMPLATE_LEVEL:
            if current:
                current.parts.append((section.title.strip().replace("_", " "), section))
        elif (name := _LANGUAGE.search(section.title)) or (section.level <= 2 and "Wortart" not in section.title):
            current = EntryOutline(section) if name and name[1].strip() in language_names else None
            entries += [current] if current else []
        elif current and parts_of_speech(section.title):
            if _LANGUAGE.search(current.head.title) and not _defines(current):
                entries.pop()
                current = EntryOutline(section, current.parts)
            else:
                current = EntryOutline(section)
            entries.append(current)
        elif current:
            current.parts.append((section.title.strip("{}' "), section))
    return [entry for entry in entries if parts_of_speech(entry.head.title) or _defines(entry)]


def parts_of_speech(title: str) -> list[str]:
    """Give the parts of speech that a heading names."""
    if "Wortart" in title:
        return [name.strip() for name in _PART_OF_SPEECH.findall(title)]
    first = title.partition(",")[0].strip()
    return [first] if first in PARTS_OF_SPEECH else []


def _defines(entry: EntryOutline) -> bool:
    return any(name in DEFINITIONS or name in POINTERS for name, _ in entry.parts)
