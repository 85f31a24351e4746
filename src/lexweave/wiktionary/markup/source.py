"""A page without what the wiki does not read as markup, and the way back to the text as it was saved."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property

# A tag's content stops at the next tag of its name, so an unclosed one swallows nothing and is scanned once.
_INERT = re.compile(
    r"<(?:!--.*?(?:-->|\Z)"
    r"|(?i:ref|nowiki)\b[^<>]*/>"
    r"|((?i:ref|gallery|nowiki|math|chem|hiero|score))\b[^<>]*+>((?:[^<]++|<(?!/?(?i:\1)\b))*+)</(?i:\1)\s*>)",
    re.DOTALL,
)
_LITERAL_TAGS = frozenset({"nowiki", "math", "chem"})
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in "[]{}|<>='*#:;\n"}


def _replacement(match: re.Match[str]) -> str:
    return match[2].translate(_ENTITIES) if match[1] and match[1].lower() in _LITERAL_TAGS else ""


class Source:
    """A page's wikitext.

    `text` has no comments, footnotes or galleries, and what stood in `<nowiki>` or `<math>` is escaped. All positions
    in this package are positions in `text`; `before` and `after` turn them into positions in `original`.
    """

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = _INERT.sub(_replacement, original) if "<" in original else original

    def before(self, position: int) -> int:
        """Give the original position, ahead of anything that was removed just there."""
        ends, shifts = self._changes
        index = bisect_left(ends, position)
        if index < len(ends) and ends[index] == position and shifts[index + 1][1]:
            index += 1
        return position + shifts[index][0]

    def after(self, position: int) -> int:
        """Give the original position, past anything that was removed just there."""
        ends, shifts = self._changes
        return position + shifts[bisect_right(ends, position)][0]

    @cached_property
    def _changes(self) -> tuple[list[int], list[tuple[int, bool]]]:
        """Where each replacement ends in `text`; the total shift from there on, and whether it left any text."""
        ends, shifts = [], [(0, False)]
        for match in _INERT.finditer(self.original):
            kept = len(_replacement(match))
            shift = shifts[-1][0] + len(match[0]) - kept
            ends.append(match.end() - shift)
            shifts.append((shift, kept > 0))
        return ends, shifts
