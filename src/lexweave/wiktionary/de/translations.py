"""German translations: `{{Ü|en|word}}` in a `{{Ü-Tabelle|number|G=gloss}}`, or after a number such as `[1]`."""

import re
from collections.abc import Callable

from lexweave.model import Entry, Kind, Relation
from lexweave.wiktionary.de.templates import ABBREVIATIONS, GENDERS, note_text
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.translations import PLAIN_WORD, Table, TableStyle
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.markup.templates import Template, parse_template
from lexweave.wiktionary.markup.translation_lines import LineStyle, Word

_TABLE = re.compile(r"\{\{(Ü-Tabelle\b(?:[^\n{}*]++|(?<!\n)\*|\n(?=\|(?:G|1) ?=)|\{\{[^{}]*+\}\})*+|Dialektausdrücke)")
_PLAIN_OPENING = re.compile(r"(?:Ü-Tabelle\|(?:(\w*+)\|)?(?:G=([^|{\[]*+)\|)?Ü-\w++=)?")
_PLAIN = rf"\{{\{{Üt?\|([^|{{}}=]++)\|({PLAIN_WORD})(?:\|[^{{}}]*+)?\}}\}}(?: \{{\{{([mfnu]{{1,3}})\}}\}})?()"
_NUMBERS = r"\[(\d[^\[\]]{0,40}+|\?)\] "
_TRANSLATION = re.compile(r"Ü(?:t|xx\d?)?\??")
_ELSEWHERE = re.compile(r"\{\{(Übersetzungen umleiten\|[^{}]*+)\}\}")
_PLACE_OF_WORD = {"Üxx": 2, "Üxx3": 2, "Üxx5": 2}  # all others have the word right after the language


def _word(call: Template) -> Word | None:
    if not _TRANSLATION.fullmatch(call.name):
        return Word("", note_text(call.arg(0))) if call.name == "L" else None
    place = _PLACE_OF_WORD.get(call.name.rstrip("?"), 1)
    word = note_text(call.arg(place)).partition("#")[0].strip()
    return Word(call.arg(0), word or (note_text(call.arg(2)) if call.name == "Ü" else call.get("v")))


_STYLE = TableStyle(
    LineStyle(
        _word,
        note_text,
        genders=GENDERS,
        conjunctions=frozenset(names("oder, bzw., beziehungsweise, auch, sowie")),
        remarks=re.compile(
            r"\b(?:[Nn]icht|[Kk]eine?|Anmerkung|Achtung|Hinweis|Vorsicht|[Ff]alscher|verwechseln|siehe)\b"
        ),
        labels=re.compile(rf"beide|alle|selten|Plural|Singular|\w+sprachlich|{'|'.join(ABBREVIATIONS.values())}"),
        numbers_lead=True,
    ),
    plain_line=re.compile(
        rf"\*++ ?\{{\{{[\w-]++\}}\}}:(?: (?:{_NUMBERS})?{_PLAIN}(?:[,;]|$)"
        r"| (?:\[\d?\] )?\{\{Üt?\|[\w-]++\|+\}\}$)*+"
    ),
    plain_word=re.compile(f"(?:{_NUMBERS})?{_PLAIN}"),
)


def read_translations(text: str, entry: Entry, numbering: Numbering, warn: Callable[[str], None]) -> None:
    """Give an entry the tables and the pointers in a stretch of text."""
    pieces = _TABLE.split(text)
    for opening, body in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if "{{" in body:
            table = Table(entry, numbering, *_read_opening(opening))
            table.read(body, _STYLE, warn)
            table.close()
    if "umleiten" in text:
        numbering.attach(_pointers(text))


def _read_opening(opening: str) -> tuple[str, str]:
    """Give a table's gloss and sense numbers."""
    if plain := _PLAIN_OPENING.fullmatch(opening):
        return plain_text(plain[2] or ""), plain[1] or ""
    call = parse_template(opening)
    return note_text(call.get("G")), call.arg(0)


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
