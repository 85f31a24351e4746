"""Thesaurus pages that collect a theme's vocabulary under free headings."""

import re
from collections.abc import Mapping
from dataclasses import replace

from lexweave.model import Kind, Relation
from lexweave.wiktionary.listed.link_style import redirected
from lexweave.wiktionary.markup.blocks import headings_with, lines, sections
from lexweave.wiktionary.markup.list_style import ListStyle, Scope, is_thesaurus
from lexweave.wiktionary.markup.word_lists import read_words

_HEADINGS = headings_with(r"(\{\{[A-Z][\w ]++\}\})(?![^\n])")
_HEADING_NAME = re.compile(r"(?:\{\{S\|)?([^\W\d][\w -]*+)")
_OTHER_MATTER = ("voir", "référence", "bibliographie", "source", "siehe", "referenzen", "quellen", "weblinks")


def read_thesaurus(
    title: str, text: str, kinds: Mapping[str, Kind], style: ListStyle, redirects: Mapping[str, str]
) -> list[Relation]:
    """Read a page's words. Only a heading in `kinds` states a relation; all other words are merely related."""
    found: list[Relation] = []
    open_kinds: list[tuple[int, Kind | None]] = []
    for section in sections(text, headings=_HEADINGS):
        name = match[1].strip().lower() if (match := _HEADING_NAME.search(section.title)) else ""
        while open_kinds and open_kinds[-1][0] >= section.level:
            open_kinds.pop()
        inherited = open_kinds[-1][1] if open_kinds else Kind.RELATED
        kind = None if name.startswith(_OTHER_MATTER) else kinds.get(name, inherited)
        open_kinds.append((section.level, kind))
        for line in lines(text, section.body, section.end):
            if kind and line.marker:
                found += read_words(line.marker, line.text, kind, style, Scope(), len)[0]
    return [
        replace(relation, hint_numbers="", target_id="", thesaurus=title)
        for relation in redirected(found, redirects)
        if not is_thesaurus(relation.target)
    ]
