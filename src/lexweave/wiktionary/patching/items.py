"""The ways to take one item out of a line such as `''label:'' [[a]] (rare), [[b]]; [[c]]`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lexweave.wiktionary.listed.words import CALL, PARENTHESES

#: A stretch of `Source.text` to delete.
Cut = tuple[int, int]

_TOKEN = re.compile(
    r"(?P<separator>\s*+(?:[,;/~]|(?:'')?(?<![\w-])(?:or|and|ou|et|oder|und)(?![\w-])(?:'')?)[\s,;]*+)"
    rf"|\s++|(?P<token>{CALL}|\[\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]\]\w*+|\[[^\[\]]*+\]|{PARENTHESES}"
    r"|''(?:[^']++|'(?!'))*+''+|<(?:[^<>]++|<[^<>]*+>)*+>|&\w++;|[\w’-]++|.)",
    re.DOTALL,
)
_SENSE_MARK = re.compile(r"\[(?!\[)|\{\{(?:s|sense)\||\(\d")
_NOTE = re.compile(r"[:.–—-]$")
_OPENING_WORD = re.compile(r"\(\s*(?:[→=]|'*(?:ou|or|oder|auch|also|aussi)\b'*)?\s*")
_MAX_TOKENS = 8  # of an item, at whose edges a cut is tried
_MAX_DEPTH = 3


@dataclass(slots=True)
class Item:
    """What stands between two separators."""

    tokens: list[Cut]
    separator: str  # the one before it

    @property
    def start(self) -> int:
        return self.tokens[0][0]

    @property
    def end(self) -> int:
        return self.tokens[-1][1]


def split_items(text: str, start: int, end: int) -> list[Item]:
    """Cut a stretch at the separators that stand outside all brackets."""
    items: list[Item] = []
    separator: str | None = ""
    for match in _TOKEN.finditer(text, start, end):
        if match.lastgroup == "separator":
            separator = match[0]
        elif match.lastgroup and separator is None:
            items[-1].tokens.append(match.span())
        elif match.lastgroup:
            items.append(Item([match.span()], separator or ""))
            separator = None
    return items


def item_cuts(text: str, start: int, end: int, holds: Callable[[str], bool], depth: int = 0) -> Iterator[list[Cut]]:
    """Give the ways to delete an item that `holds` the word, the cleanest first. `[(start, end)]` is all of it."""
    items = split_items(text, start, end)
    for place, item in enumerate(items):
        if not holds(text[item.start : item.end]):
            continue
        for token in item.tokens[:_MAX_TOKENS] if depth < _MAX_DEPTH else ():
            if text[token[0]] == "(" and holds(text[token[0] : token[1]]):
                yield from _cuts_in_parentheses(text, item, token, holds, depth)
        if len(items) == 1 or (place == 0 and _ends_in_note(text, item, holds)):
            yield [(start, end)]
        yield from _cuts_beside_neighbours(text, items, place)
        yield from _cuts_leaving_variant(text, item)


def _ends_in_note(text: str, item: Item, holds: Callable[[str], bool]) -> bool:
    """Tell whether a colon or dash follows the word, so that the rest of the line explains it."""
    return any(_NOTE.match(text[a:b]) and holds(text[item.start : a]) for a, b in item.tokens[1:_MAX_TOKENS])


def _cuts_beside_neighbours(text: str, items: list[Item], place: int) -> Iterator[list[Cut]]:
    """Delete the item with a separator. What opens or ends it stays if the neighbours turn out to share it."""
    item = items[place]
    following = items[place + 1] if place + 1 < len(items) else None
    tokens = item.tokens[:_MAX_TOKENS]
    marks = [index for index, (first, _) in enumerate(tokens[:-1]) if _SENSE_MARK.match(text, first)]
    kept = marks[-1] + 1 if marks and not place else 0
    forward = [[(first, following.start)] for first, _ in tokens[kept:]] if following else []
    backward = [[(items[place - 1].end, last)] for _, last in reversed(item.tokens[-_MAX_TOKENS:])] if place else []
    keeps_semicolon = ";" in item.separator and following is not None and ";" not in following.separator
    yield from (forward[:1] + backward[:1]) if keeps_semicolon else (backward[:1] + forward[:1])
    yield from forward[1:] + backward[1:]


def _cuts_in_parentheses(
    text: str, item: Item, token: Cut, holds: Callable[[str], bool], depth: int
) -> Iterator[list[Cut]]:
    opening = _OPENING_WORD.match(text, token[0])
    inner = (opening.end() if opening else token[0] + 1, token[1] - 1)
    index = item.tokens.index(token)
    for cuts in item_cuts(text, *inner, holds, depth + 1):
        if cuts != [inner]:
            yield cuts
        elif index:
            yield [(item.tokens[index - 1][1], token[1])]


def _cuts_leaving_variant(text: str, item: Item) -> Iterator[list[Cut]]:
    """Turn `[[a]] (or [[b]])` into `[[b]]`, or delete one of two words that no separator parts."""
    tokens = item.tokens[:_MAX_TOKENS]
    for (first, last), (following, end) in pairwise(tokens):
        if opening := _OPENING_WORD.match(text, following):
            yield [(first, opening.end()), (end - 1, end)]
        elif text.startswith(("[[", "{{"), first) and text.startswith(("[[", "{{"), following):
            yield [(first, following)]
            yield [(last, end)]
