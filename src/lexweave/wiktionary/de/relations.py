"""German word lists: `:[1, 3–4] [[Wort]], ''label:'' [[Wort]]`."""

import re
from collections.abc import Callable, Mapping

from lexweave.model import Kind, Relation
from lexweave.wiktionary.de.templates import CONJUNCTIONS, note_text
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.words import ListStyle, read_words
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import Template

#: A line of a block: its list signs, the sense numbers in brackets that open it, and the rest.
LINE = re.compile(r"\n(?=[ :*#\[])([:*#]*+) *+(\[[^\[\]\n]{0,60}+\])? *+(.*)")


def _links(call: Template) -> list[tuple[str, str]]:
    if call.name in ("Ü", "Üt"):
        return [(plain_text(call.arg(1)), "")]
    return [(plain_text(call.arg(0)), "")] if call.name == "L" else []


STYLE = ListStyle(
    _links,
    note_text,
    conjunctions=CONJUNCTIONS | frozenset(names("auch, bzw, bzw.")),
    function_words=frozenset(names("sich, etwas, jemand, jemanden, jemandem, der, die, das, ein, eine, zu")),
    labels_lead=True,
)


def read_relations(block: str, kind: Kind, redirects: Mapping[str, str], warn: Callable[[str], None]) -> list[Relation]:
    """Read a block's words. A deeper line continues the one above it, with its numbers."""
    found: list[Relation] = []
    above = ""
    for marker, brackets, markup in LINE.findall(block):
        numbers = brackets.strip("[]?* ")
        if len(marker) <= 1:
            above = numbers
        elif not brackets:
            numbers = above
        elif numbers[:1].isalpha() and above.isdecimal():
            numbers = above + numbers
        relations = read_words(markup.rstrip(), kind, STYLE, redirects, numbers)
        if not relations and markup[:1].isalpha():
            warn("unlinked-term")
        if "#" in markup:
            _drop_section_anchors(relations)
        found += relations
    return found


def _drop_section_anchors(relations: list[Relation]) -> None:
    """`#Substantiv, m` and `#gehen (Deutsch)` name a section, not a sense."""
    for relation in relations:
        if relation.target_id[:1].isupper() or any(sign in relation.target_id for sign in ("(", ".28")):
            relation.target_id = ""
