"""How to take one word out of a line such as `[1] ''label:'' [[a]] (rare), [[b]] (or [[c]]); [[d]]`."""

import re
from collections.abc import Iterator

from lexweave.model import Relation
from lexweave.wiktionary.markup.list_lines import Item
from lexweave.wiktionary.markup.list_wording import Wording
from lexweave.wiktionary.patching.typed_words import folded

#: A stretch of `Source.text` to delete.
type Cut = tuple[int, int]

_QUOTES = re.compile('["“”„«»]')
_OPENING_TAG = re.compile(r"<(?!br|\w+:)\w[^<>]*+(?<!/)>")
_OPENING = re.compile(r"\(\s*(?:'*(\w+)\b'*\s*)?")


def word_cuts(text: str, items: list[Item], word: str, wording: Wording) -> Iterator[list[Cut]]:
    """Give the ways to delete one mention of a word with what is its own. An empty list stands for all the items."""
    for cuts in _cuts(text, items, word, wording):
        if _is_whole(" ".join(text[start:end] for start, end in cuts)):
            yield cuts


def _is_whole(markup: str) -> bool:
    """Tell whether markup closes all the brackets, quotation marks, tags, italics and bold type that it opens."""
    marks = [len(run) for run in re.findall("'{2,}", markup)]
    odd = (sum(mark >= 3 for mark in marks), sum(mark in (2, 5) for mark in marks), len(_QUOTES.findall(markup)))
    balanced = all(markup.count(opening) == markup.count(closing) for opening, closing in ("()", "[]", "{}"))
    return balanced and not any(count % 2 for count in odd) and len(_OPENING_TAG.findall(markup)) == markup.count("</")


def _cuts(text: str, items: list[Item], word: str, wording: Wording) -> Iterator[list[Cut]]:
    for place, item in enumerate(items):
        if not _holds(item.words, word):
            continue
        nested = [other for _, _, inner in item.inner for part in inner for other in part.words]
        own = [other for other in item.words if not any(other is variant for variant in nested)]
        if len(item.words) == 1:
            yield from _item_cuts(text, items, place)
            continue
        for start, end, inner in item.inner:
            for cuts in _cuts(text, inner, word, wording):
                yield cuts or [(len(text[:start].rstrip()), end)]
        if len(own) == 1 and own[0].target == word and len(item.inner) == 1:
            yield from _cuts_leaving_variant(text, item, wording)


def _holds(words: list[Relation], word: str) -> bool:
    return any(relation.target == word for relation in words)


def _item_cuts(text: str, items: list[Item], place: int) -> Iterator[list[Cut]]:
    """Delete an item with one separator. What opens or ends it stays where its neighbours share that."""
    item = items[place]
    before = items[place - 1] if place else None
    after = items[place + 1] if place + 1 < len(items) else None
    if not any(other.words or other.unlinked for other in items if other is not item):
        yield []
    elif after and not (after.words or after.unlinked):  # a note that ends the line
        yield from ([(before.end, after.end)],) if before and item.separator == ";" else ()
    elif after:
        start = item.start
        if item.lead >= 0 and after.lead < 0:
            start = item.lead
        if item.body >= 0 and after.body < 0 and after.lead < 0 and after.separator != ";" and item.separator != "/":
            start = item.body
        if after.separator == ";" and before and item.separator != ";" and start == item.start:
            yield from _cuts_backward(before, item)
        elif start > item.start:
            yield [(_past_space(text, start), after.start)]
        elif before and item.separator != ";" and after.separator == ",":
            yield from _cuts_backward(before, item)
        else:
            yield [(start, after.start)]
    elif before:
        yield from _cuts_backward(before, item)


def _cuts_backward(before: Item, item: Item) -> Iterator[list[Cut]]:
    """After a comma, an explanation may be meant for the words before too, so that it can neither go nor stay."""
    if item.tail < 0 or before.tail >= 0 or item.separator == ";":
        yield [(before.end, item.end)]
    elif item.separator != "," or item.words[0].hint_numbers:
        yield [(before.end, item.tail)]


def _cuts_leaving_variant(text: str, item: Item, wording: Wording) -> Iterator[list[Cut]]:
    """Turn `[[a]] (or [[b]])` into `[[b]]`. Without the "or" or a likeness, the parenthesis may be a mere remark."""
    start, end, _ = item.inner[0]
    word, *variants = (folded(relation.target) for relation in item.words)
    opening = _OPENING.match(text, start)
    if opening and text[start] == "(" and item.tail < 0:
        named = opening[1] in wording.conjunctions | wording.fillers
        alike = all(other[:1] == word[:1] or word in other for other in variants) and not opening[1]
        if named or alike:
            yield [(_past_space(text, item.own), opening.end()), (end - 1, end)]


def _past_space(text: str, position: int) -> int:
    while text[position].isspace():
        position += 1
    return position
