"""Given names, surnames and the names of letters as text."""

from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, capitalized, listed, shown_term, with_article
from lexweave.wiktionary.markup.templates import Template

_TRANSFERRED = {
    "surnames": "transferred from the surname",
    "given names": "transferred from the given name",
    "nicknames": "transferred from the nickname",
    "place names": "transferred from the place name",
    "patronymics": "originating as a patronymic",
    "matronymics": "originating as a matronymic",
    "occupations": "originating as an occupation",
    "coinages": "originating as a coinage",
    "the Bible": "originating from the Bible",
}
_DETAILS = {
    "xlit": "",
    "meaning": "meaning ",
    "usage": "of usage: ",
    "var": "variant of ",
    "varof": "variant of ",
    "m": "masculine equivalent ",
    "f": "feminine equivalent ",
    "eq": "equivalent to English ",
}
_GENDERS = {"m": "male", "f": "female"}
_MAX_NUMBERED = 9


def given_name(template: Template) -> str:
    """Render `{{given name|en|female|from=Hebrew}}`."""
    gender = template.get("gender") or next(iter(_arguments(template)), "")
    genders = listed([word for word in (*gender.split(","), template.get("or")) if word], "or")
    kind = f"{genders} given name".removeprefix("unknown ").lstrip()
    if full := _values(template, "dim") or _values(template, "dimof") or _values(template, "diminutive"):
        kind = f"diminutive of the {kind} {full}"
    return _sentence(template, kind)


def surname(template: Template) -> str:
    """Render `{{surname}}`, `{{patronymic}}` and `{{matronymic}}`."""
    words = (_GENDERS.get(template.get("g"), ""), *_arguments(template)[:1], template.name)
    return _sentence(template, " ".join(filter(None, words)))


def foreign_name(template: Template) -> str:
    """Render `{{name translit|en|ru|Иван|type=male given name}}` and its kin."""
    action = "transliteration" if template.name == "name translit" else "rendering"
    name = listed([shown_term(arg) for arg in template.args[2:] if arg], "or")
    kind = listed((template.get("type") or "name").split(","), "or")
    return _sentence(template, f"{action} of the {kind} {name}".rstrip())


def letter(template: Template) -> str:
    """Render `{{Latn-def|en|letter|1|a}}` and its kin."""
    script = "Cyrillic" if template.name.startswith("Cyrl") else "Latin"
    kind, first, second = template.arg(1), template.arg(2), template.arg(3)
    if kind == "name":
        return f"The name of the {script}-script letter {'/'.join(filter(None, (first, second)))}."
    called = f", called {second}" if second else ""
    if kind == "ordinal":
        return f"The ordinal number {first}, derived from this letter of the alphabet{called}."
    position = f"Letter {first}" if first else "A letter"
    return f"{position} of the alphabet{called}, written in the {script} script."


def _arguments(template: Template) -> list[str]:
    has_code = "lang" not in template.named and LANGUAGE_CODE.fullmatch(template.arg(0))
    return template.args[1:] if has_code else template.args


def _values(template: Template, key: str) -> str:
    if key not in template.named:
        return ""
    values = [template.get(key), *(template.get(f"{key}{number}") for number in range(2, _MAX_NUMBERED))]
    return listed([_term(value) for value in values if value], "or")


def _term(value: str) -> str:
    code, colon, term = value.partition(":")
    return shown_term(term if colon and LANGUAGE_CODE.fullmatch(code) else value).replace(" < ", ", in turn from ")


def _sentence(template: Template, kind: str) -> str:
    text = f"{template.get('A')} {kind}" if template.get("A") else with_article(kind)
    if origin := _values(template, "from"):
        text += f" {_TRANSFERRED.get(origin) or f'from {origin}'}"
    for key, label in _DETAILS.items():
        if value := _values(template, key):
            text += f", {label}{value}"
    code = template.get("lang") or template.arg(0)
    return text if code != "en" and LANGUAGE_CODE.fullmatch(code) else capitalized(text)
