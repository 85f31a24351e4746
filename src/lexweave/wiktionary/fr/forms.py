"""French tables of inflection. The wiki computes most cells from the headword, so their spelling rules stand here."""

import re
from typing import NamedTuple

from lexweave.model import Feature, Form
from lexweave.wiktionary.fr.templates import note_text
from lexweave.wiktionary.listed.names import by_name
from lexweave.wiktionary.markup.templates import Template

#: The name of a table, after the code of its language.
TABLE = re.compile(r"[a-z]{2,3}-(r[ée]g.*|inv|accord-.+|(?:nom|adj|conj|tab|décl)\b.*)")
_SINGULAR, _PLURAL = (Feature.SINGULAR,), (Feature.PLURAL,)
_CELLS: dict[str, tuple[Feature, ...]] = {
    "ms": (Feature.MASCULINE, Feature.SINGULAR),
    "mp": (Feature.MASCULINE, Feature.PLURAL),
    "fs": (Feature.FEMININE, Feature.SINGULAR),
    "fp": (Feature.FEMININE, Feature.PLURAL),
}
_VARIANTS = ("", "2", "3", "4")
# Arguments that change no spelling but that of their own cell: sounds, notes and captions.
_HARMLESS = re.compile(r"(?:p|réf).*|titre|inv|[mf][sp]?\d?")
_OFF = ("non", "0")


class _Endings(NamedTuple):
    masculine: str
    plural: str
    feminine: str  # "" where the template's name does not settle it
    switch: str = ""  # the argument that chooses the other feminine
    other: str = ""


_AGREEMENTS = {
    "ain": _Endings("ain", "ains", "aine", "deux_n", "ainne"),
    "al": _Endings("al", "aux", "ale"),
    "an": _Endings("an", "ans", "ane", "deux_n", "anne"),
    "at": _Endings("at", "ats", ""),
    "eau": _Endings("eau", "eaux", "elle"),
    "el": _Endings("el", "els", "elle"),
    "en": _Endings("en", "ens", "enne"),
    "er": _Endings("er", "ers", "ère"),
    "et": _Endings("et", "ets", "ette", "è", "ète"),
    "eur": _Endings("eur", "eurs", "euse", "rice", "rice"),
    "eux": _Endings("eux", "eux", "euse"),
    "f": _Endings("f", "fs", "ve"),
    "in": _Endings("in", "ins", "ine", "deux_n", "inne"),
    "oin": _Endings("oin", "oins", "oine", "deux_n", "oinne"),
    "ol": _Endings("ol", "ols", ""),
    "on": _Endings("on", "ons", "onne", "un_n", "one"),
    "ot": _Endings("ot", "ots", "ote"),
    "oux": _Endings("oux", "oux", ""),
    "rég": _Endings("", "s", "e"),
    "s": _Endings("s", "s", "se"),
    "un": _Endings("un", "uns", "une"),
}
#: Tables of number alone, with the endings of the singular and the plural.
_NUMBERS = by_name(
    {
        ("", "s"): "rég, reg, accord-mf",
        ("", "x"): "rég-x",
        ("al", "aux"): "rég-al, accord-mf-al",
        ("ail", "aux"): "accord-mf-ail",
    }
)


def read_forms(call: Template, title: str) -> list[Form] | None:
    """Give a table's cells but the headword's own, or None if they are not known or the headword is none of them."""
    language, _, kind = call.name.partition("-")
    if kind == "inv":
        return [Form(title, _PLURAL)] if _is_on(call, "sp") else []
    tail = f" {note_text(inv)}" if (inv := call.get("inv")) else ""
    head = title.removesuffix(tail)
    if language != "fr":
        cells = _spelled_out(call) if kind.startswith("accord-") else []
    elif kind in _NUMBERS:
        cells = _numbers(call, head, *_NUMBERS[kind])
    elif kind == "accord-comp-mf":
        cells = _compound(call, head)
    else:
        cells = _agreement(call, head, kind.removeprefix("accord-"))
    for cell in cells:
        cell.word = note_text(cell.word) + tail
    own = next((cell for cell in cells if cell.word == title), None)
    if own is None and (language == "fr" or not cells):
        return None
    return [cell for cell in cells if cell is not own and any(map(str.isalnum, cell.word))]


def _is_on(call: Template, switch: str) -> bool:
    return call.get(switch) not in ("", *_OFF)


def _spelled_out(call: Template) -> list[Form]:
    cells = {"s": _SINGULAR, "p": _PLURAL} | _CELLS
    return [Form(word, cells[key], (), _sound(call, key + n)) for key in cells for n in _VARIANTS
            if (word := call.get(key + n))]  # fmt: skip


def _sound(call: Template, cell: str) -> str:
    return note_text(call.get(f"p{cell}")) if cell in _CELLS or cell == "p" else ""


def _numbers(call: Template, head: str, singular: str, plural: str) -> list[Form]:
    cells = []
    for variant in _VARIANTS:
        one, many = call.get(f"s{variant}") or ("" if variant else head), call.get(f"p{variant}")
        if one and not many and one.endswith(singular):
            many = (call.get("radp") or one.removesuffix(singular)) + plural
        sound = call.get(f"p{variant}p" if variant else "pp")
        if not (sound or variant or singular or call.get("p")):
            sound = call.get("ps", "pron") or call.arg(0)
        cells += [Form(one, _SINGULAR)] if one else []
        cells += [Form(many, _PLURAL, (), note_text(sound))] if many else []
    return cells


def _compound(call: Template, head: str) -> list[Form]:
    """`{{fr-accord-comp-mf|chou|fleur|p1=choux}}`: each part takes an s, unless its plural is given."""
    first, second = call.arg(0), call.arg(1)
    joint = head[len(first) : len(head) - len(second)]
    if not (first and second) or head != first + joint + second or joint not in ("-", " "):
        return []
    parts = [call.get(f"p{n}") or ("" if part.endswith(tuple("sxz")) else f"{part}s")
             for n, part in enumerate((first, second), 1)]  # fmt: skip
    return [Form(head, _SINGULAR), Form(joint.join(parts), _PLURAL)] if all(parts) else []


def _agreement(call: Template, head: str, kind: str) -> list[Form]:
    """A cell that is spelled out wins. An unknown argument may change the feminine, which is then left out."""
    masculine = call.get("ms", "m") or head
    cells = {"ms": masculine}
    if kind in ("mixte", "ind"):
        cells["mp"] = call.get("m", "p") or _with_s(masculine) if kind == "mixte" else ""
        cells["fs"] = call.get("f") or (f"{masculine}e" if kind == "ind" else "")
    elif endings := _endings(call, kind):
        if not masculine.endswith(endings.masculine):
            return []
        stem = masculine.removesuffix(endings.masculine)
        cells["mp"] = stem + endings.plural if endings.masculine else _with_s(masculine)
        if endings.feminine and all(key == endings.switch or _HARMLESS.fullmatch(key) for key in call.named):
            cells["fs"] = stem + (endings.other if _is_on(call, endings.switch) else endings.feminine)
    else:
        return []
    if kind != "ind" and (feminine := call.get("fs") or cells.get("fs")):
        cells["fp"] = call.get("f", "p") if kind == "mixte" and call.get("f", "p") else _with_s(feminine)
    computed = [
        Form(word, _CELLS[key], (), _sound(call, key)) for key, word in cells.items() if word and not call.get(key)
    ]
    spelled = [form for form in _spelled_out(call) if len(form.features) == 2]
    return sorted(computed + spelled, key=lambda form: list(_CELLS.values()).index(form.features))


def _endings(call: Template, kind: str) -> _Endings | None:
    if kind == "cons":  # the third argument is a letter that the feminine adds
        return _Endings("", "s", f"{call.arg(2)}e")
    if kind == "oux" and (letters := call.get("suff")):
        return _Endings("oux", "oux", f"ou{letters}e", "suff", f"ou{letters}e")
    if kind == "ot" and call.arg(1) == "t":
        return _AGREEMENTS[kind]._replace(feminine="")
    return _AGREEMENTS.get(kind)


def _with_s(word: str) -> str:
    """Give the plural of a single word, or "" for a phrase, of which any part may take the ending."""
    return "" if " " in word else word if word.endswith(tuple("sxz")) else f"{word}s"
