"""German translations: `{{Ü|en|word}}` in a `{{Ü-Tabelle|number|G=gloss}}`, or after a number such as `[1]`."""

import re
from collections.abc import Callable

from lexweave.model import Entry, Kind, Relation, Translation
from lexweave.wiktionary.de.templates import note_text
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.listed.numbers import Numbering
from lexweave.wiktionary.listed.translations import PLAIN_WORD, Table
from lexweave.wiktionary.listed.words import ARGUMENTS
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import parse_template

_TABLE = re.compile(r"\{\{(Ü-Tabelle\b(?:[^\n{}*]++|(?<!\n)\*|\n(?=\|(?:G|1) ?=)|\{\{[^{}]*+\}\})*+|Dialektausdrücke)")
_PLAIN_OPENING = re.compile(r"(?:Ü-Tabelle\|(?:(\w*+)\|)?(?:G=([^|{\[]*+)\|)?Ü-\w++=)?")
_CALL = (
    rf"Ü(?<=\{{\{{Ü)(?:(?:t?+|xx4)\??+\|([^|{{}}=]++)\|({PLAIN_WORD}|(?=\}}))(?:\|[^{{}}]*+)?\}}\}}"
    rf"|((?:t|xx\d?)?\?? *+\|{ARGUMENTS})\}}\}})(?: \{{\{{([mfnu]{{1,3}})\.?\}}\}})?"
)
_SKIP = r"[^\n\[Ü]*+"
_NUMBERS = r"\[(?<!\[\[)(\d[^\[\]\n]{0,40}+|[a-z?])\]"
# One match takes a line break, a number and a translation, as far as they follow each other.
_TRANSLATION = re.compile(rf"{_SKIP}(\n?+){_SKIP}(?:{_NUMBERS}{_SKIP})?(?:{_CALL}|\[\[|)")
_ELSEWHERE = re.compile(r"\{\{(Übersetzungen umleiten\|[^{}]*+)\}\}")
_PLACE_OF_WORD = {"Üxx": 2, "Üxx3": 2, "Üxx5": 2}  # all others have the word right after the language


def read_translations(text: str, entry: Entry, numbering: Numbering, warn: Callable[[str], None]) -> None:
    """Give an entry the tables and the pointers in a stretch of text."""
    pieces = _TABLE.split(text)
    for opening, body in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if "{{" in body:
            table = Table(entry, numbering, *_read_opening(opening))
            _read_calls(body, table, warn)
            if "[[" in body:
                table.add_links(body)
            table.close()
    if "umleiten" in text:
        numbering.attach(_pointers(text))


def _read_opening(opening: str) -> tuple[str, str]:
    """Give a table's gloss and sense numbers."""
    if plain := _PLAIN_OPENING.fullmatch(opening):
        return plain_text(plain[2] or ""), plain[1] or ""
    call = parse_template(opening)
    return note_text(call.get("G")), call.arg(0)


def _read_calls(body: str, table: Table, warn: Callable[[str], None]) -> None:
    """A number holds to the end of its line, or to the next number."""
    unnumbered = found = table.numbered("")
    lists = {"": unnumbered}
    for line_break, numbers, code, word, inner, gender in _TRANSLATION.findall(body):
        if numbers:
            found = lists.get(numbers) or lists.setdefault(numbers, table.numbered(numbers))
        elif line_break:
            found = unnumbered
        if inner:
            code, word = _read_call(inner)
        if not word:
            continue
        if tag := wiki_language_tag(code):
            found.append(Translation(tag, word, gender))
        else:
            warn("unknown-language")


def _read_call(inner: str) -> tuple[str, str]:
    call = parse_template("Ü" + inner)
    place = _PLACE_OF_WORD.get(call.name.rstrip("?"), 1)
    word = note_text(call.arg(place)).partition("#")[0].strip()
    return call.arg(0), word or (note_text(call.arg(2)) if call.name == "Ü" else call.get("v"))


def _pointers(text: str) -> list[Relation]:
    """Read `{{Übersetzungen umleiten|own number|word|its number}}`. One with no number continues the last."""
    found = []
    numbers = ""
    for inner in _ELSEWHERE.findall(text):
        call = parse_template(inner)
        numbers = call.arg(0) or numbers
        if word := call.arg(1).partition("#")[0]:
            found.append(Relation(Kind.TRANSLATIONS_AT, word, "", numbers, target_id=call.arg(2)))
    return found
