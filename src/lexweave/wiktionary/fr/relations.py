"""French word lists, in groups under `{{(|hint|number}}`, `; hint (number)` or a bold line."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from lexweave.model import Kind, Relation
from lexweave.wiktionary.fr.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.fr.templates import LINKS, note_text
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.numbers import NUMBERS
from lexweave.wiktionary.listed.words import PLAIN_LINK, ListStyle, read_words
from lexweave.wiktionary.markup.blocks import Line, lines
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import Template, find_templates

_BOX_OPENING = re.compile(r"\{\{\s*(?:\(|boîte début|colonnes)\s*[|}]")
_BOX_CLOSING = ("{{)}}", "{{boîte fin}}")
_NUMBERED_HINT = re.compile(
    rf"(?:\(?(?:[Ss]ens )?({NUMBERS})(?:\)|\.| ?:| -|$) ?)?(.*?)(?: ?\((?:[Ss]ens )?({NUMBERS})\))?[ :]*", re.DOTALL
)
_PLAIN_LINES = re.compile(rf"\n\* {PLAIN_LINK}(?:\n\* {PLAIN_LINK}(?=\n))+")
_CROSS_REFERENCE = re.compile(r"\{\{cf\|[^{}]*+\}\}")
_MAX_HINT = 500
_OPENS_WITH_WORD = re.compile(r"\[\[|\{\{(?:lien|l|cf)\|")
_ANCHOR = re.compile(r"(?:([a-z]{2,3}|conv)(?:-|$))?(?:flex-)?(.*?)(?:-\d+)?", re.DOTALL)


def _links(call: Template) -> list[tuple[str, str]]:
    if call.name in LINKS:
        return [(plain_text(call.arg(0)), note_text(call.get("sens")))]
    if call.name in ("lang", "Lang", "lang/span", "trad", "trad+", "trad-", "trad--"):
        return [(plain_text(call.arg(1)), "")]
    return [(plain_text(arg), "") for arg in call.args] if call.name == "cf" else []


STYLE = ListStyle(
    _links,
    note_text,
    conjunctions=frozenset(names("ou, et, aussi, voir, voire")),
    function_words=frozenset(names("se, s’, le, la, les, l’, un, une, de, du, des, à, en, quelqu’un, quelque chose")),
    labels_lead=False,
)


@dataclass(slots=True)
class Group:
    """The lines under one hint."""

    hint: str = ""
    numbers: str = ""
    items: list[Line] = field(default_factory=list)


def split_hint(markup: str, numbers: str = "") -> tuple[str, str]:
    """Give the plain text of a heading such as "Siège (2) :", and the sense numbers in it or given with it."""
    text = note_text(markup)
    match = _NUMBERED_HINT.fullmatch(text) if len(text) <= _MAX_HINT and not numbers else None
    return (match[2], match[1] or match[3] or "") if match else (text, numbers.strip("() "))


def groups(text: str, start: int, end: int) -> list[Group]:
    """Cut a section's body into its groups. The first has no heading."""
    found = [Group()]
    for line in _unwrapped_lines(text, start, end):
        markup = line.text
        if line.marker[-1:] in ("*", "#") or (";" not in line.marker and _OPENS_WITH_WORD.match(markup)):
            if line.marker[-2:] != "*:":
                found[-1].items.append(line)
        elif _BOX_OPENING.match(markup):
            call = next(iter(find_templates(markup)), Template("(", [], {}))
            hint, numbers = split_hint(call.get("titre") or call.arg(0), call.arg(1))
            found.append(Group(hint, numbers) if hint or numbers else Group(found[-1].hint, found[-1].numbers))
        elif markup.startswith(_BOX_CLOSING):
            found.append(Group())
        elif line.marker == ";" or (line.marker != "*:" and (markup.startswith("''") or markup.endswith(":"))):
            found.append(Group(*split_hint(markup)))
    return found


def _unwrapped_lines(text: str, start: int, end: int) -> list[Line]:
    """List the lines, with those inside a call that only lays them out in columns."""
    found = []
    for line in lines(text, start, end):
        inner = text.find("\n", line.start, line.end) if line.text.startswith("{{colonnes") else -1
        found += lines(text, inner, line.end - 2) if inner >= 0 else [line]
    return found


def read_relations(body: str, kind: Kind, redirects: Mapping[str, str], warn: Callable[[str], None]) -> list[Relation]:
    """Read a section's words, each with the hint and the numbers of its group unless it has its own."""
    found: list[Relation] = []
    body = _PLAIN_LINES.sub(lambda run: "\n* " + run[0][3:].replace("\n* ", ", "), body)  # one line reads faster
    for group in groups(body, 0, len(body)):
        above, depth = (group.hint, group.numbers), 0  # a line such as "* Au jeu :" heads the deeper ones
        for line in group.items:
            hint, numbers = above if len(line.marker) > depth else (group.hint, group.numbers)
            relations = read_words(_without_cross_references(line.text), kind, STYLE, redirects, numbers)
            if not relations and line.text.rstrip("'").endswith(":"):
                own_hint, own_numbers = split_hint(line.text)
                above, depth = (own_hint, own_numbers or group.numbers), len(line.marker)
            elif not relations and line.text[:1].isalpha():
                warn("unlinked-term")
            elif len(line.marker) <= depth:
                above, depth = (group.hint, group.numbers), 0
            for relation in relations:
                relation.hint = relation.hint or hint
                if relation.target_id:
                    _read_anchor(relation)
            found += relations
    return found


def _without_cross_references(markup: str) -> str:
    """`{{cf}}` lists words where it opens a line. After a word, it says where that word is explained."""
    return markup[:1] + _CROSS_REFERENCE.sub("", markup[1:]) if "{{cf|" in markup else markup


def _read_anchor(relation: Relation) -> None:
    """Keep an anchor only if it names a sense. `#fr-nom-1` names an entry, and `#fr-chimie` a subject field."""
    match = _ANCHOR.fullmatch(relation.target_id)
    if match is None or not match[2] or match[2] in PARTS_OF_SPEECH or match[2][0].isupper():
        relation.target_id = ""
    elif match[1]:
        relation.target_id, relation.target_gloss = "", relation.target_gloss or match[2]
