"""A word list of several lines: its groups under headings, its sub-items, and the lines that are only remarks."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from lexweave.model import Kind, Relation
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.list_lines import ListLine
from lexweave.wiktionary.markup.list_style import ListStyle, Scope
from lexweave.wiktionary.markup.list_tokens import ANY_LINK, CALL, PARENTHESES

#: Is told of each item that gives no word: the name of its template, or "" for text.
type Unread = Callable[[str], object]

_BARE_TEXT = re.compile(r"[^\[{:]++")
_HEADING = re.compile(rf"{CALL}|.{{1,60}}:'*")
_CELL_STYLE = re.compile(r"\|[^|\[{=]++=[^|\[{]++(?=\|)")
_TABLE_FRAME = ("{|", "|-", "|}", "|+", "!")
_NOT_PROSE = re.compile(rf"{ANY_LINK}\w*+|{CALL}|{PARENTHESES}")
_SENTENCE = re.compile(r"[^:;,–—=]*?\w [^:;–—=]*\w[^:;–—=]*[.!?]['”“»]*")
_MAX_SENTENCE = 300  # characters


@dataclass(slots=True)
class Group:
    """The lines under one heading."""

    scope: Scope
    lines: list[Line] = field(default_factory=list)


def groups(lines: Iterable[Line], heading: Callable[[Line, Scope], Scope | None]) -> list[Group]:
    """Cut a list at each line for which `heading`, given the scope so far, gives a new one."""
    found = [Group(Scope())]
    for line in lines:
        if (scope := heading(line, found[-1].scope)) is None:
            found[-1].lines.append(line)
        else:
            found.append(Group(scope))
    return found


def read_group(group: Group, kind: Kind, style: ListStyle, unread: Unread) -> list[Relation]:
    """Read a group's words. A line's hint and numbers hold for its sub-items, or for its like if it has neither."""
    found: list[Relation] = []
    above: list[tuple[float, Scope]] = [(-1, group.scope)]
    for place, line in enumerate(group.lines, 1):
        depth: float = len(line.marker)
        while above[-1][0] >= depth:
            above.pop()
        has_sub_items = place < len(group.lines) and len(group.lines[place].marker) > depth
        text = f"{line.text}:" if has_sub_items and depth and _BARE_TEXT.fullmatch(line.text) else line.text
        words, scope = read_words(line.marker, text, kind, style, above[-1][1], unread)
        found += words
        if depth and has_sub_items:
            above.append((depth, scope))
        elif scope != above[-1][1] and _HEADING.fullmatch(line.text):
            above.append((depth - 0.5, scope))
    return found


def read_words(
    marker: str, text: str, kind: Kind, style: ListStyle, scope: Scope, unread: Unread
) -> tuple[list[Relation], Scope]:
    """Read one line. Give its words, and what it says of its sub-items."""
    if quick := style.common_line(kind, text, scope) if text else ([], scope):
        return quick
    line = read_line(marker, text, 0, len(text), kind, style, scope)
    for template in line.unread:
        unread(template)
    return line.found, Scope(line.hint, line.numbers, scope.labels if line.found else line.labels)


def read_line(
    marker: str, text: str, start: int, end: int, kind: Kind, style: ListStyle, scope: Scope, *, spans: bool = False
) -> ListLine:
    """Read what follows a line's marker. A sentence, such as an example or a note, lists no words."""
    line = ListLine(style, kind, text, scope, spans=spans)
    if not marker and text.startswith(_TABLE_FRAME, start):
        return line
    if not marker and (cell := _CELL_STYLE.match(text, start, end)):
        start = cell.end()
    indented = not marker or (marker[-1] == ":" and not style.labels_lead)
    if text[end - 1 : end] in ".!?'”“»" and end - start < _MAX_SENTENCE:
        opens = text[start : start + 1].isupper() or (marker and indented)
        if opens and _SENTENCE.fullmatch(_NOT_PROSE.sub("", text[start:end])):
            line.state = "remark"
    if indented:
        line.sentence = 1
    return line.read(start, end, unlinked=not indented)
