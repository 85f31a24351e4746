"""Wiki links."""

import re
from dataclasses import dataclass

#: A link with no other link inside it: its target and, after the bar, its text.
LINK = re.compile(r"\[\[([^\[\]|\n]*+)(?:\|((?:[^\[\]]++|\[(?!\[)[^\[\]]*+\])*+))?\]\]")

_HIDDEN = "category|cat|file|image|catégorie|fichier|kategorie|datei|bild"
_ELSEWHERE = (
    "appendix|citations|concordance|help|index|media|module|reconstruction|rhymes|special|talk|template|thesaurus|user|"
    "wikisaurus|wiktionary|ws|wt|aide|annexe|modèle|thésaurus|wiktionnaire|hilfe|flexion|reim|verzeichnis|vorlage|"
    "b|c|commons|d|doi|m|meta|n|q|s|species|v|voy|w|wikibooks|wikidata|wikipedia|wikiquote|wikisource|wikispecies|wp"
)
#: The start of a link target that shows no text where it stands: a category or a picture.
HIDDEN_TARGET = re.compile(rf" {{0,3}}+(?:{_HIDDEN})\s*:", re.IGNORECASE)
_NO_ENTRY = re.compile(rf":?\s*(?:{_HIDDEN}|{_ELSEWHERE})\s*:.|:[a-z-]{{2,12}}:", re.IGNORECASE)


@dataclass(slots=True)
class Link:
    """One link. `target` is a title without its `anchor`, and `text` is the wikitext that it shows."""

    target: str
    anchor: str
    text: str
    start: int
    end: int


def is_entry_title(target: str) -> bool:
    """Tell a dictionary page from one in another namespace or on another wiki. A colon alone decides nothing."""
    return bool(target) and (":" not in target or not _NO_ENTRY.match(target))


def read_link(match: re.Match[str]) -> Link:
    """Read a match of `LINK`."""
    title, _, anchor = match[1].partition("#")
    return Link(title.replace("_", " ").strip(), anchor.strip(), match[2] or match[1], match.start(), match.end())


def find_links(text: str, start: int = 0, end: int | None = None) -> list[Link]:
    """Read the links in a stretch of text, with their positions. Those inside template calls count too."""
    return [read_link(match) for match in LINK.finditer(text, start, len(text) if end is None else end)]
