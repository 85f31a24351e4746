"""Which entry each part of a `/translations` subpage belongs to."""

from collections import Counter
from collections.abc import Iterator

from lexweave.wiktionary.en.headings import TRANSLATIONS
from lexweave.wiktionary.en.outline import EntryOutline, Outline, Outliner, outline_of
from lexweave.wiktionary.markup.source import Source

POINTER = "{{see translation subpage"


def subpage_sections(outliner: Outliner, subpage: str, text: str, page: Outline) -> Iterator[tuple[int, str]]:
    """Give the body of each translation section of a subpage, after the index of its entry on the main page."""
    subpage = Source(subpage).text
    outline = outliner.outline(subpage) or outline_of(subpage, [(0, len(subpage))])
    pointing = [index for index, entry in enumerate(page.entries) if _points(text, entry)]
    fallback = pointing[0] if pointing else 0
    places = _places(page, set(pointing))
    used: Counter[tuple[str, int]] = Counter()
    for entry in outline.entries:
        key = entry.section.title, entry.etymology
        key = key if key in places else (entry.section.title, 0)
        indexes = places.get(key, [fallback])
        for section in (entry.section, *(part for part in entry.sections if part.title in TRANSLATIONS)):
            yield indexes[min(used[key], len(indexes) - 1)], subpage[section.body : section.end]
        used[key] += 1
    loose = [section for section in outline.sections if section.title in TRANSLATIONS]
    for section in loose:
        yield fallback, subpage[section.body : section.end]
    if not outline.entries and not loose:
        yield fallback, subpage


def _points(text: str, entry: EntryOutline) -> bool:
    bodies = (text[section.body : section.end] for section in entry.sections if section.title in TRANSLATIONS)
    return any(POINTER in body or "/translations" in body for body in bodies)


def _places(page: Outline, pointing: set[int]) -> dict[tuple[str, int], list[int]]:
    """List the entries, those with a pointer first, by heading and etymology, and under 0 by heading alone."""
    places: dict[tuple[str, int], list[int]] = {}
    for index in sorted(range(len(page.entries)), key=lambda index: index not in pointing):
        entry = page.entries[index]
        for etymology in {entry.etymology, 0}:
            places.setdefault((entry.section.title, etymology), []).append(index)
    return places
