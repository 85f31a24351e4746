"""French translation sections: `{{trad+|en|word}}` between `{{trad-début|gloss|number}}` and `{{trad-fin}}`."""

import re
from collections.abc import Callable

from lexweave.model import Entry, Kind, Relation
from lexweave.wiktionary.fr.relations import split_hint
from lexweave.wiktionary.fr.templates import note_text
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.translations import PLAIN_WORD, Table, TableStyle
from lexweave.wiktionary.markup.list_tokens import ARGUMENTS
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.markup.templates import Template, parse_template
from lexweave.wiktionary.markup.translation_lines import LineStyle, Word

_BOX = re.compile(rf"\{{\{{((?:trad-début|trad-fin|boîte début|boîte fin|[()])\s*(?:\|{ARGUMENTS})?)\}}\}}")
_PLAIN = (
    rf"\{{\{{trad[-+]{{0,2}}\|([^|{{}}=]++)\|({PLAIN_WORD})"
    rf"(?:\|([mfnc])\}}\}}|(?:\|(?:R|tr)=[^|{{}}]*+)?\}}\}}(?: \{{\{{([mfnc])\}}\}})?)"
)
_TRANSLATION = re.compile(r"t(?:rad)?[-+]{0,2}")
_SEE = re.compile(r"\{\{(cf\|[^{}]*+)\}\}")


def _word(call: Template) -> Word | None:
    if _TRANSLATION.fullmatch(call.name) and len(call.args) + len(call.named) > 1:
        word = note_text(call.arg(1) or call.get("dif"))
        return Word(call.arg(0), word.partition("#")[0].strip(), note_text(call.arg(2)))
    if call.name in ("lien", "l"):
        return Word(call.arg(1), note_text(call.arg(0)).partition("#")[0].strip())
    return Word(call.arg(0), note_text(call.arg(1))) if call.name in ("lang", "Lang") else None


_STYLE = TableStyle(
    LineStyle(
        _word,
        note_text,
        genders=frozenset(names("m, f, n, c, p, mf, mplur, fplur, nplur")),
        conjunctions=frozenset(names("ou, ou bien, voire, aussi")),
        remarks=re.compile(r"(?i:\b(?:pas|non|confondre|faux[- ]amis?|note|remarque|attention|voir|intraduisible)\b)"),
        labels=re.compile(r"tous|toutes|rare|familier|argot|vieilli|désuet|soutenu|vulgaire|pluriel|masculin|féminin"),
        numbers_lead=False,
    ),
    plain_line=re.compile(rf"\*++ ?\{{\{{T\|[^{{}}]++\}}\}}\s?:(?: ?{_PLAIN}(?:,|$))*+"),
    plain_word=re.compile(f"(){_PLAIN}"),
)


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
        table.read(body, _STYLE, warn)
        table.close()
        if "{{cf" in body:
            words = [word.partition("#")[0] for see in _SEE.findall(body) for word in parse_template(see).args]
            numbering.attach(Relation(Kind.TRANSLATIONS_AT, word, gloss, numbers) for word in words if word)
