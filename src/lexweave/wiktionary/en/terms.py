"""One related word: from a link, a link template or an argument, to a relation."""

import re

from lexweave.model import Kind, Relation
from lexweave.wiktionary.en.arguments import split_anchor, split_modifiers
from lexweave.wiktionary.en.headings import OTHER_HEADINGS, PARTS_OF_SPEECH
from lexweave.wiktionary.en.language_names import code_of
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.titles import title_of
from lexweave.wiktionary.markup.links import LINK, is_entry_title
from lexweave.wiktionary.markup.list_style import is_thesaurus, qualify
from lexweave.wiktionary.markup.list_tokens import PLAIN_LINK

MAX_TITLE = 255

_MARKUP = re.compile(r"[\[\]{}<>&#:_|\n\t\xa0\u200e\u200f→]|''|  ")
_PLAIN_LINK = re.compile(PLAIN_LINK)
_SENSE_ANCHOR = re.compile(r"[A-Z][^:]*:[ _](.+)|[A-Z][a-z]+-(.+)")
_QUALIFIER_KEYS = frozenset({"q", "qq", "l", "ll", "lb", "tag"})
MODIFIERS = _QUALIFIER_KEYS | {"id", "t", "gloss"}
_PLACEHOLDERS = frozenset({"", "-", "—", "–", "?", "…", "..."})
_NOT_IN_TITLES = "\u200e\u200f→ "


def relation_to(reading: Reading, kind: Kind, term: str) -> Relation | None:
    """Read a term, with its anchor and modifiers. Give None if it names no dictionary page.

    A pointer to a Thesaurus page comes back with that page as its target, for `Thesaurus.follow` to replace.
    """
    anchor = ""
    modifiers: list[tuple[str, str]] = []
    if plain := _PLAIN_LINK.fullmatch(term) if term[:1] == "[" else None:
        term = plain[0][2:-2]
    if _MARKUP.search(term):
        term, modifiers = split_modifiers(term)
        term, anchor = _title_and_anchor(reading, term)
    elif reading.language != "en" and not term.isascii():
        term = title_of(term, reading.language)
    if term in _PLACEHOLDERS or len(term) > MAX_TITLE:
        return None
    relation = Relation(kind, reading.redirects.get(term, term))
    if anchor:
        relation.target_id = anchor if is_thesaurus(term) else _sense_id(anchor)
    for key, value in modifiers:
        modify(reading, relation, key, value)
    return relation


def relations_to(reading: Reading, kind: Kind, terms: list[str]) -> list[Relation]:
    """Read many terms, nearly all of which are their own titles."""
    joined = "!".join(terms)
    if not _MARKUP.search(joined) and (reading.language == "en" or joined.isascii()):
        redirect = reading.redirects.get
        titles = [title for term in terms if (title := term.strip()) not in _PLACEHOLDERS and len(title) <= MAX_TITLE]
        return [Relation(kind, redirect(title, title)) for title in titles]
    return [relation for term in terms if (relation := relation_to(reading, kind, term.strip()))]


def modify(reading: Reading, relation: Relation, key: str, value: str) -> None:
    """Apply a modifier, or the named argument of the same name. Genders and transliterations are not kept."""
    if key in _QUALIFIER_KEYS:
        qualify(relation, reading.texts([value]) if key[0] == "q" else reading.labels(value.split(",")))
    elif key == "id":
        relation.target_id = reading.text(value)[:MAX_NOTE]
    elif key in ("t", "gloss"):
        relation.target_gloss = reading.text(value)[:MAX_NOTE]


def _title_and_anchor(reading: Reading, term: str) -> tuple[str, str]:
    if link := LINK.fullmatch(term):
        term = link[2] if link[2] and link[1].startswith("w:") else link[1].replace("_", " ").strip()
        if term.startswith("#"):
            return "", ""
    prefix, colon, rest = term.partition(":")
    if colon and link and rest == reading.title and prefix.islower():
        return "", ""  # the same page in another edition
    if colon and (
        prefix == "w" or (prefix in (reading.language, "mul") and not link) or (not prefix and is_thesaurus(rest))
    ):
        term = rest
    term, anchor = split_anchor(term)
    term = reading.text(term).strip(_NOT_IN_TITLES)
    if is_thesaurus(term):
        reading.points_at_thesaurus = True
        return term, anchor
    return title_of(term, reading.language) if is_entry_title(term) else "", anchor


def _sense_id(anchor: str) -> str:
    """Give the sense id in an anchor such as `English: vessel`, or "" for one that names a heading."""
    if match := _SENSE_ANCHOR.fullmatch(anchor):
        return match[1] or match[2]
    heading = anchor.rstrip("0123456789 ").capitalize()
    if heading in PARTS_OF_SPEECH or heading in OTHER_HEADINGS or anchor == "English":
        return ""
    return "" if anchor[0].isupper() and (heading.endswith("s") or code_of(anchor)) else anchor
