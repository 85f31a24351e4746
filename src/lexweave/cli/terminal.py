"""Lines of styled text on standard output. Text is printed as text: never as markup, never as an escape."""

import os
import re
import sys
from collections.abc import Iterable

MAX_WIDTH = 120

CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")  # beyond those that JSON itself escapes
_ANY_CONTROL = re.compile(rf"[\x00-\x1f]|{CONTROLS.pattern}")

#: Pieces of text, each plain or with a style of Rich's.
type Styled = list[str | tuple[str, str]]
#: The start of a line, and the text that wraps beside it.
type Line = tuple[Styled, Styled]


def plain(text: Styled) -> str:
    """Give text without its styles."""
    return "".join(words for words, _ in _safe(text))


def print_lines(lines: Iterable[Line]) -> None:
    """Print lines, which are coloured and wrapped only for a terminal."""
    if not sys.stdout.isatty() and not os.environ.get("FORCE_COLOR"):
        print("\n".join(plain(start + text) for start, text in lines))
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(highlight=False, soft_wrap=True)
    rows = []
    for line in lines:
        start, text = (Text.assemble(*_safe(part)) for part in line)
        room = max(min(console.width, MAX_WIDTH) - start.cell_len, 20)
        first, *others = text.wrap(console, room) if console.is_terminal and text.cell_len > room else [text]
        rows += [start + first, *(Text(" " * start.cell_len) + other for other in others)]
    console.print(Text("\n").join(rows))


def _safe(text: Styled) -> list[tuple[str, str]]:
    styled = ((part, "") if isinstance(part, str) else part for part in text)
    return [(_ANY_CONTROL.sub("\ufffd", words), style) for words, style in styled]
