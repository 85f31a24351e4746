"""Given names and surnames as text."""

from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, capitalized, listed, split_terms, with_article
from lexweave.wiktionary.en.language_names import name_of
from lexweave.wiktionary.en.mentions import addition, linked, numbered, read_mention, series, series_keys, show_all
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
    ("xlit",): "",
    ("origin",): "of origin: ",
    ("meaning",): "meaning ",
    ("parent",): "meaning child of ",
    ("usage",): "of usage: ",
    ("popular",): "popular ",
    ("var", "varof"): "variant of ",
    ("clipof",): "clipping of ",
    ("blend",): "blend of ",
    ("m",): "masculine equivalent ",
    ("f",): "feminine equivalent ",
    ("eq",): "equivalent to ",
    ("varform",): "variant form ",
    ("dimform",): "diminutive form ",
    ("augform",): "augmentative form ",
}
_PROSE = ("origin", "meaning", "usage", "popular")  # whose commas part no names
_SIZES = {("dim", "dimof", "diminutive"): "diminutive", ("aug", "augof", "augmentative"): "augmentative"}
_GENDERS = {"m": "male", "f": "female"}


def given_name(template: Template) -> str:
    """Render `{{given name|en|female|from=Hebrew}}` and `{{historical given name|en|male|Plato}}`."""
    gender, bearer = [*_arguments(template), "", ""][:2]
    genders = listed(
        [word for word in (*(template.get("gender") or gender).split(","), template.get("or")) if word], "or"
    )
    kind = f"{genders} given name".removeprefix("unknown ").lstrip()
    for keys, size in _SIZES.items():
        if full := _names(template, keys):
            kind = f"{_typed(template, keys, size)} of the {kind} {full}"
    if template.name.startswith("historical"):
        kind += f" of historical usage{f', notably borne by {bearer}' if bearer else ''}"
    return _sentence(template, kind)


def surname(template: Template) -> str:
    """Render `{{surname}}`, `{{patronymic}}` and `{{matronymic}}`."""
    words = (_GENDERS.get(template.get("g"), ""), *_arguments(template)[:2], template.name)
    return _sentence(template, " ".join(filter(None, words)))


def foreign_name(template: Template) -> str:
    """Render `{{name translit|en|ru|Иван|type=male given name}}` and its kin."""
    action = "transliteration" if template.name == "name translit" else "rendering"
    terms = template.args[2:]
    name = show_all(linked(template, 2) if len(terms) < 2 else numbered(template, terms))
    kind = listed((template.get("type") or "name").split(","), "or")
    size = next((size for keys, size in _SIZES.items() if template.get(*keys)), "")
    languages = listed([name_of(code) for code in template.arg(1).split(",")], "or")
    return _sentence(template, " ".join(filter(None, (action, "of the", languages, kind, size, name))))


def _arguments(template: Template) -> list[str]:
    has_code = "lang" not in template.named and LANGUAGE_CODE.fullmatch(template.arg(0))
    return template.args[1:] if has_code else template.args


def _names(template: Template, keys: tuple[str, ...]) -> str:
    values = series(template, *keys)
    if not values or keys[0] in _PROSE:
        return listed(values, "or")
    mentions = [read_mention(term) for value in values for term in split_terms(value)]
    if keys == ("eq",) and not mentions[0].language:
        mentions[0].language = "en"
    return show_all(mentions, "and" if keys == ("blend",) else "or")


def _typed(template: Template, keys: tuple[str, ...], label: str) -> str:
    """Put the word of an argument such as `dimtype=familiar` before a label."""
    return f"{kind} {label}" if (kind := template.get(*(f"{key}type" for key in keys))) else label


def _origins(template: Template) -> str:
    phrases, plain = [], False
    for origin in series(template, "from"):
        steps = ", in turn from ".join(read_mention(step).shown() for step in origin.split(" < "))
        phrases.append(_TRANSFERRED.get(origin) or (steps if plain else f"from {steps}"))
        plain = origin not in _TRANSFERRED
    return listed(phrases, "or")


def _sentence(template: Template, kind: str) -> str:
    text = f"{template.get('A')} {kind}" if template.get("A") else with_article(kind)
    if template.named:
        text = f"{text} {_origins(template)}".rstrip()
        given = series_keys(template)
        for keys, label in _DETAILS.items():
            if not given.isdisjoint(keys) and (value := _names(template, keys)):
                text += f", {_typed(template, keys, label)}{value}"
        if qualifier := template.get("q") if template.name == "given name" else "":
            text += f" ({qualifier})"
        dot = template.get("dot")
        text += addition(template) + (dot if len(dot) > 1 else "")
    code = template.get("lang") or template.arg(0)
    return text if code != "en" and LANGUAGE_CODE.fullmatch(code) else capitalized(text)
