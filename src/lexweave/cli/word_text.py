"""A word view in the terminal. Text from the wiki is printed as text: never as markup, never as an escape."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict

from rich.console import Console
from rich.text import Text

from lexweave.lookup import wording
from lexweave.lookup.views import (
    CandidateView,
    EntryView,
    LinkView,
    RelationView,
    SenseView,
    TableView,
    WordView,
)

MAX_LINKS = 10  # under one heading; further words are listed without their senses
MAX_WORDS = 30
MAX_TRANSLATIONS = 8
MAX_WIDTH = 120

_STATED, _INFERRED = "green", "yellow"
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")  # beyond those that JSON itself escapes
_ANY_CONTROL = re.compile(rf"[\x00-\x1f]|{_CONTROLS.pattern}")

#: The start of a line, and the text that wraps beside it.
_Line = tuple[Text, Text]


def word_json(view: WordView) -> str:
    """Write a view as JSON that is also safe to print."""
    text = json.dumps(asdict(view), ensure_ascii=False, indent=1)
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def print_word(view: WordView, *, brief: bool = False) -> None:
    """Print a word. `brief` keeps to senses, their relations and candidates. Lines wrap only in a terminal."""
    console = Console(highlight=False, soft_wrap=True)
    rows = []
    for start, text in _word(view, brief):
        room = max(min(console.width, MAX_WIDTH) - start.cell_len, 20)
        first, *others = text.wrap(console, room) if console.is_terminal and text.cell_len > room else [text]
        rows += [start + first, *(Text(" " * start.cell_len) + other for other in others)]
    console.print(Text("\n").join(rows))


def _text(*parts: str | tuple[str, str]) -> Text:
    styled = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(*((_ANY_CONTROL.sub("\ufffd", words), style) for words, style in styled))


def _line(indent: int, *parts: str | tuple[str, str]) -> _Line:
    return Text(" " * indent), _text(*parts)


def _word(view: WordView, brief: bool) -> Iterator[_Line]:
    for place, entry in enumerate(view.entries):
        if place:
            yield _line(0)
        yield _line(0, (view.word, "bold underline"), "  ", (wording.spaced(entry.pos), "italic"))
        for position, sense in enumerate(entry.senses, 1):
            yield from _sense(sense, position)
        yield from _relations(entry.relations, indent=2)
        if not brief:
            yield from _translations(entry)
        if entry.candidates:
            yield _line(2, ("suggested synonyms", f"bold {_INFERRED}"), (" (inferred)", "dim"))
        for candidate in entry.candidates:
            yield from _candidate(candidate)
    if not brief:
        yield _line(0)
        yield from _relations(view.relations, indent=0)
        if view.other_spellings:
            yield _line(0, ("See also: ", "dim"), ", ".join(view.other_spellings))
        yield _line(0, (f"Source: {view.revision or view.iri}", "dim"))


def _sense(sense: SenseView, position: int) -> Iterator[_Line]:
    start = _text("  " * (sense.depth + 1), (f"{sense.number or position}. ", "bold"))
    labels = f"({', '.join(sense.labels)}) " if sense.labels else ""
    yield start, _text((labels, "italic"), sense.gloss or ("(no definition)", "dim"))
    yield from _relations(sense.relations, start.cell_len)


def _relations(relations: list[RelationView], indent: int) -> Iterator[_Line]:
    for heading, group in wording.by_kind(relations):
        start = _text(" " * indent, (f"{heading}: ", "dim"))
        linked = [relation for relation in group if relation.links][:MAX_LINKS]
        texts = [_link(relation, link) for relation in linked for link in relation.links]
        if others := [relation.word + _qualifiers(relation) for relation in group if relation not in linked]:
            texts.append(_text(wording.listing(others, MAX_WORDS)))
        for text in texts:
            yield start, text
            start = Text(" " * start.cell_len)


def _qualifiers(relation: RelationView) -> str:
    return f" ({', '.join(relation.qualifiers)})" if relation.qualifiers else ""


def _link(relation: RelationView, link: LinkView) -> Text:
    verdict = "stated" if link.stated else f"inferred {wording.percent(link.confidence)}"
    source = "; source sense inferred" if link.source_inferred else ""
    return _text(
        (relation.word, "bold cyan"),
        (_qualifiers(relation), "italic"),
        f" → {link.target.number}. " if link.target.number else " → ",
        f"{link.target.gloss}  ",
        (f"[{verdict}: {wording.grounds(link)}{source}]", _STATED if link.stated else _INFERRED),
    )


def _translations(entry: EntryView) -> Iterator[_Line]:
    if entry.translation_count:
        yield _line(2, ("translations: ", "dim"), f"{entry.translation_count:,}")
    for table in entry.translations:
        words = wording.listing(wording.tagged(table.translations), MAX_TRANSLATIONS)
        yield _line(4, (f"{table.gloss}: " if table.gloss else "", "italic"), words, _table_senses(table, entry))
    if suggested := entry.suggested_translations:
        guesses = [f"{guess.word} ({guess.language}, {wording.percent(guess.confidence)})" for guess in suggested]
        yield _line(2, ("suggested translations: ", _INFERRED), wording.listing(guesses, MAX_WORDS))


def _table_senses(table: TableView, entry: EntryView) -> tuple[str, str]:
    if not table.senses or len(entry.senses) == 1:
        return "", ""
    senses = f"sense {', '.join(table.senses)}"
    if table.confidence is None:
        return f"  [{senses}]", _STATED
    return f"  [{senses}, inferred {wording.percent(table.confidence)}]", _INFERRED


def _candidate(candidate: CandidateView) -> Iterator[_Line]:
    start = _text((f"{wording.percent(candidate.confidence):>7}  ", _INFERRED))
    sense = candidate.sense
    under = f"  under sense {sense.number}: {sense.gloss}" if sense else ""
    yield start, _text((candidate.word, "bold cyan"), under)
    for heading, text in wording.reasons(candidate.evidence) if candidate.evidence else ():
        yield _text(" " * start.cell_len, (f"{heading}: ", "dim")), _text(text)
