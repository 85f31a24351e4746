"""French translation sections: `{{trad+|en|word}}` between `{{trad-début|gloss|number}}` and `{{trad-fin}}`."""

import re
from collections.abc import Callable
from functools import lru_cache

from lexweave.model import Entry, Kind, Relation, Translation
from lexweave.wiktionary.fr.relations import split_hint
from lexweave.wiktionary.fr.templates import note_text
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.listed.numbers import NUMBERS, Numbering
from lexweave.wiktionary.listed.translations import PLAIN_WORD, Table
from lexweave.wiktionary.listed.words import ARGUMENTS, split_labels
from lexweave.wiktionary.markup.templates import parse_template

_BOX = re.compile(rf"\{{\{{((?:trad-début|trad-fin|boîte début|boîte fin|[()])\s*(?:\|{ARGUMENTS})?)\}}\}}")
_NAME = r"t(?:rad)?[-+]{0,2} *+\|"
_PLAIN_ARGUMENTS = rf"([^|{{}}=]++)\|({PLAIN_WORD})(?:\|([mfnc])|\|(?:R|tr)=[^|{{}}]*+)?"
_TAIL = rf"(?: *+(?:\{{\{{(?!{_NAME}|T\|)[^{{}}\n]*+\}}\}}|'*+\([^(){{}}\n]*+\)'*+))*+"  # labels and asides
_TRANSLATION = re.compile(rf"\{{\{{{_NAME}(?:{_PLAIN_ARGUMENTS}|({ARGUMENTS}))\}}\}}({_TAIL})")
_SEE = re.compile(r"\{\{(cf\|[^{}]*+)\}\}")
_NUMBERS = re.compile(rf"\(({NUMBERS})\)")
_GENDERS = re.compile(r"\{\{(mf|[mfncp]|[mfn]plur)\}\}")
_LAST_LATIN = "\u02af"
_MAX_USAGE = 80


def read_translations(text: str, entry: Entry, numbering: Numbering, warn: Callable[[str], None]) -> None:
    """Give an entry the tables and the pointers of one section's text."""
    pieces = _BOX.split(text)
    for opening, body in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if "{{" not in body:
            continue
        gloss = numbers = ""
        if "|" in opening:
            call = parse_template(opening)
            gloss, numbers = split_hint(call.arg(0), call.arg(1))
        table = Table(entry, numbering, gloss, numbers)
        _read_calls(body, table, warn)
        if "[[" in body:
            table.add_links(body)
        table.close()
        if "{{cf" in body:
            words = [word.partition("#")[0] for see in _SEE.findall(body) for word in parse_template(see).args]
            numbering.attach(Relation(Kind.TRANSLATIONS_AT, word, gloss, numbers) for word in words if word)


def _read_calls(body: str, table: Table, warn: Callable[[str], None]) -> None:
    unnumbered = table.numbered("")
    for code, word, usage, arguments, tail in _TRANSLATION.findall(body):
        if not word:
            call = parse_template("trad|" + arguments)
            code, usage = call.arg(0), note_text(call.arg(2))
            word = note_text(call.arg(1) or call.get("dif")).partition("#")[0].strip()
            if not word:
                continue
        tag = wiki_language_tag(code)
        if tag is None:
            warn("unknown-language")
        elif tail:
            notes, numbers = _read_tail(tail, word[0] <= _LAST_LATIN)
            table.numbered(numbers).append(Translation(tag, word, ", ".join(filter(None, (usage, notes)))))
        else:
            unnumbered.append(Translation(tag, word, usage))


@lru_cache(maxsize=4096)
def _read_tail(tail: str, latin: bool) -> tuple[str, str]:
    """Give the usage and the sense numbers that follow a word. After another script, parentheses transliterate it."""
    numbers = ", ".join(_NUMBERS.findall(tail))
    notes = note_text(_GENDERS.sub(r"(\1)", _NUMBERS.sub("", tail) if latin else re.sub(r"\([^()]*\)", "", tail)))
    return ", ".join(split_labels(notes)) if len(notes) <= _MAX_USAGE else "", numbers
