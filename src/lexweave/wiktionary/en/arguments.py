"""Conventions that the English Wiktionary's templates share: the language code, and `word<q:rare>` modifiers."""

import re

from lexweave.wiktionary.markup.templates import Template

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-zA-Z]{2,4}){0,2}")
_MODIFIER = re.compile(r"<([a-z]+[0-9]?):((?:[^<>]++|<<[^<>]*+>>|<[^<>]*+>)*+)>")
_TERM = re.compile(
    r"(?:[^,<\[{\\]++|\\.|,(?=\s)|(?<=[0-9]),(?=[0-9])|\[\[[^\[\]]*+\]\]|\{\{[^{}]*+\}\}|<(?:[^<>]++|<<?[^<>]*+>>?)*+>|[^,])++"
)


def names(text: str, separator: str = "|") -> frozenset[str]:
    """Make a set of names written with bars, or another sign, between them."""
    return frozenset(text.split(separator))


def abbreviations(text: str) -> dict[str, str]:
    """Make a table written as `short=long`, with bars between its rows."""
    return dict(row.split("=") for row in text.split("|"))


def after_language(template: Template) -> list[str]:
    """Give the positional arguments without the language code. Until 2019 that was `lang=`, or left out."""
    args = template.args
    if len(args) > 1 and "lang" not in template.named and LANGUAGE_CODE.fullmatch(args[0]):
        return args[1:] if args[1] or args[0] == "en" else args
    return args


def split_modifiers(term: str) -> tuple[str, list[tuple[str, str]]]:
    """Take `bucket<q:informal><id:vessel>` apart."""
    if "<" not in term:
        return term, []
    return _MODIFIER.sub("", term).strip(), _MODIFIER.findall(term)


def split_terms(text: str) -> list[str]:
    r"""Cut `sofa,couch` at its commas, but not `a, b`, `2,4-D`, `N\,N` or one inside a link, call or modifier."""
    if "," not in text:
        return [text]
    return [term.replace("\\,", ",") for term in _TERM.findall(text)] or [text]


def split_anchor(term: str) -> tuple[str, str]:
    """Take `bank#Noun` apart, but not `C#`, an entity, or markup with a link of its own."""
    if "#" not in term[1:-1] or "[[" in term or "{{" in term or "&#" in term:
        return term, ""
    title, _, anchor = term.partition("#")
    return title, anchor.replace("_", " ")


def shown_term(term: str) -> str:
    """Give the wikitext that a link template shows for a term: no anchor, no modifiers, no wiki prefix."""
    term, modifiers = split_modifiers(term)
    return dict(modifiers).get("alt") or split_anchor(term)[0].removeprefix("w:")


def bare_label(label: str) -> str:
    """Take off the marks of labels in running text, as in `possibly <<archaic>>`."""
    return label.replace("<<", "").replace(">>", "")


def with_gloss(term: str, gloss: str) -> str:
    """Show a term with its meaning, if one is given."""
    return f"{term} (“{gloss}”)" if gloss else term


def capitalized(text: str) -> str:
    """Give the text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    """Put "a" or "an" before a noun phrase."""
    start = noun.lstrip("[<").lower()
    vowel = start.startswith(tuple("aeiou")) and not start.startswith(("uk", "unio", "unit", "univ", "eu", "one"))
    return f"{'an' if vowel else 'a'} {noun}"


def listed(items: list[str], conjunction: str = "and") -> str:
    """Join items as prose: "a, b and c"."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
