"""A term that a template mentions, with all that is said of it: `la:libra<t:pound><q:rare>`."""

import re
from dataclasses import dataclass
from string import digits

from lexweave.wiktionary.en.arguments import bare_label, listed, split_anchor, split_modifiers, split_terms
from lexweave.wiktionary.en.labels import joined_labels
from lexweave.wiktionary.en.language_names import name_of
from lexweave.wiktionary.markup.templates import Template

_PREFIX = re.compile(r"([a-z]{2,3}(?:-[a-zA-Z]{2,4}){0,2}|[A-Z]{2,3}\.):(?=\S)")
_WIKIPEDIA = re.compile(r"w:(?:[a-z]{2,3}:)?")
_NOTES = ("alt", "t", "gloss", "pos", "lit", "ng", "q", "qq", "l", "ll", "tr", "id")


@dataclass(slots=True)
class Mention:
    """`term` is wikitext. `language` is a code only where the term has its own."""

    term: str
    language: str
    notes: dict[str, str]

    def note(self, key: str, value: str) -> None:
        """Add what an argument says, unless a modifier has said it."""
        if value:
            self.notes.setdefault(key, value)

    def shown(self) -> str:
        """Give the wikitext that the wiki shows, but for transliterations and genders."""
        text = self.term
        if "#" in text or ":" in text:
            text = split_anchor(text)[0]
            text = text[wikipedia.end() :] if (wikipedia := _WIKIPEDIA.match(text)) else text
        if self.notes:
            text = self._annotated(text)
        return f"{name_of(self.language)} {text}" if self.language else text

    def _annotated(self, text: str) -> str:
        get = self.notes.get
        text = get("alt") or text or get("tr", "")
        gloss, literally = get("t") or get("gloss"), get("lit")
        before = self._qualifiers("l", "q")
        inside = ", ".join(
            filter(None, (gloss and f"“{gloss}”", get("pos") or get("ng"), literally and f"literally “{literally}”"))
        )
        after = self._qualifiers("ll", "qq")
        return " ".join(
            filter(None, (before and f"({before})", text, inside and f"({inside})", after and f"({after})"))
        )

    def _qualifiers(self, labels: str, qualifier: str) -> str:
        if labels not in self.notes:
            return self.notes.get(qualifier, "")
        parts = joined_labels(split_terms(bare_label(self.notes[labels])))
        return ", ".join(filter(None, (*parts, self.notes.get(qualifier))))


def read_mention(written: str) -> Mention:
    """Read a term with its modifiers and its language's prefix."""
    if ":" not in written:
        return Mention(written, "", {})
    term, modifiers = split_modifiers(written)
    if (prefix := _PREFIX.match(term)) and name_of(prefix[1]):
        return Mention(term[prefix.end() :], prefix[1], dict(modifiers))
    return Mention(term, "", dict(modifiers))


def read_mentions(written: str) -> list[Mention]:
    """Read the terms of one argument: `sofa,couch<q:US>`."""
    return [read_mention(term) for term in split_terms(written)]


def linked(template: Template, place: int, *, several: bool = False) -> list[Mention]:
    """Read the term at a place, which its displayed form and its gloss follow, and named arguments describe."""
    written, alt, gloss = [*template.args[place : place + 3], "", "", ""][:3]
    mentions = read_mentions(written) if several else [read_mention(written)]
    last = mentions[-1]
    if alt and len(mentions) > 1:  # the displayed form stands for them all
        for mention in mentions[:-1]:
            mention.notes["alt"] = "&#32;"
    last.note("alt", alt)
    if template.named:
        for key in _NOTES:
            (mentions[0] if key in ("q", "l") else last).note(key, template.named.get(key, ""))
    last.note("t", "" if "gloss" in last.notes else gloss)
    return mentions


def numbered(template: Template, terms: list[str]) -> list[Mention]:
    """Read terms that arguments such as `t2=` describe. Empty ones keep their places."""
    mentions = [read_mention(term) for term in terms]
    for name, value in template.named.items():
        key = name.rstrip(digits)
        if value and key != name and 0 < (number := int(name[len(key) :][:4])) <= len(mentions):
            if key == "lang":
                mentions[number - 1].language = value
            else:
                mentions[number - 1].note(key, value)
    return mentions


def show_all(mentions: list[Mention], conjunction: str = "or") -> str:
    """Show terms as prose."""
    if len(mentions) == 1:
        return mentions[0].shown()
    conjunction = next((mention.notes["conj"] for mention in mentions if "conj" in mention.notes), conjunction)
    return listed([text for mention in mentions if (text := mention.shown()) not in ("", "&#32;")], conjunction)


def series(template: Template, *keys: str) -> list[str]:
    """Give the values of `key=`, `key1=`, `key2=` and so on."""
    found = [name for name in template.named if name.startswith(keys) and name.rstrip(digits) in keys]
    if len(found) > 1:
        found.sort(key=lambda name: name[len(name.rstrip(digits)) :].zfill(4))
    return [value for name in found if (value := template.named[name])] if found else found


def series_keys(template: Template) -> set[str]:
    """Give the keys for which `series` may find something."""
    return {name.rstrip(digits) for name in template.named}


def addition(template: Template) -> str:
    """Give the text of `addl=`, as it joins a definition."""
    more = template.named.get("addl", "")
    if more[:1] == "_":
        return f" {more[1:]}"
    return more if more[:1] in ";:" else f", {more}"
