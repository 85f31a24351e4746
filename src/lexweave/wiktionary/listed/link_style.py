"""The style of lists whose words are plain links."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache

from lexweave.languages.codes import language_tag
from lexweave.model import Kind, Relation
from lexweave.wiktionary.listed.notes import split_labels
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.list_lines import ListLine
from lexweave.wiktionary.markup.list_style import ListStyle, Note, Scope, is_thesaurus
from lexweave.wiktionary.markup.list_tokens import PLAIN_LINK, TITLE, plain_titles
from lexweave.wiktionary.markup.templates import Template, parse_template

_IS_TITLE = re.compile(TITLE).fullmatch
_PLAIN_LINKS = re.compile(rf"{PLAIN_LINK}(?:(?:, |/){PLAIN_LINK})*+")
_LABELLED = re.compile(rf"(''[^']{{1,60}}:''|\{{\{{[^{{}}]{{1,20}}\|:\}}\}}) ({_PLAIN_LINKS.pattern})")
_EXPLAINED = re.compile(
    rf"\[\[({TITLE})(?:\|[^\[\]]*+)?\]\]"
    r"(?: ?!|(?: [-–—] [^\[{]| : \w)(?!.*(?:;|aurus:)).*| (\([^\d\[\]{}():]++\)|''\([^\d\[\]{}():']++\)''))?"
)
_MAX_NOTE = 50  # characters of a qualifier; a longer note explains the word


class LinkStyle(ListStyle):
    """An edition that writes most words as `[[word]]`, and has few templates for them."""

    @abstractmethod
    def links(self, call: Template) -> list[tuple[str, str]]:
        """Give the link targets that a call lists, each with its gloss."""

    def may_list(self, call: Template) -> bool:
        """Tell whether a call that links no word might be meant to, and so is worth counting."""
        return True

    def word(self, kind: Kind, markup: str) -> Relation | None:
        link = markup[2:-2].partition("|")[0] if markup.startswith("[[") else markup
        if _IS_TITLE(link):
            return Relation(kind, link)
        title, _, anchor = plain_text(link.replace("_", " ")).removeprefix(":").partition("#")
        prefix, colon, _ = title.partition(":")
        elsewhere = colon and not is_thesaurus(title) and (not is_entry_title(title) or language_tag(prefix))
        title = title.strip(" \u200e\u200f")
        return None if elsewhere or "{" in link or not title else Relation(kind, title, target_id=anchor)

    def call(self, kind: Kind, markup: str, depth: int) -> Relation | list[Relation] | Note:
        call, words = _parsed(markup), []
        for link, gloss in self.links(call):
            if word := self.word(kind, link):
                word.target_gloss = gloss
                words.append(word)
        return (
            words[0]
            if len(words) == 1
            else words or Note((self.text(markup),), template=call.name if self.may_list(call) else "")
        )

    def common_line(self, kind: Kind, text: str, scope: Scope) -> tuple[list[Relation], Scope] | None:
        if _PLAIN_LINKS.fullmatch(text):
            return self.plain_words(kind, plain_titles(text), scope), scope
        if explained := _EXPLAINED.fullmatch(text):
            labels = scope.labels + self.qualifiers(self.text(explained[2])) if explained[2] else scope.labels
            return [Relation(kind, explained[1], scope.hint, scope.numbers, tuple(dict.fromkeys(labels)))], scope
        if (labelled := _LABELLED.fullmatch(text)) and (own := _scope_after(self, labelled[1], scope)):
            return self.plain_words(kind, plain_titles(labelled[2]), own), own._replace(labels=scope.labels)
        return None

    def qualifiers(self, text: str) -> tuple[str, ...]:
        return tuple(split_labels(text)) if len(text) <= _MAX_NOTE else ()


@lru_cache(maxsize=4096)
def _parsed(call: str) -> Template:
    return parse_template(call[2:-2])


@lru_cache(maxsize=4096)
def _scope_after(style: LinkStyle, label: str, scope: Scope) -> Scope | None:
    """Give what a label at the start of a line says of the words after it, unless it does more than that."""
    text = f"{label} [[x]]"
    line = ListLine(style, Kind.SYNONYM, text, scope).read(0, len(text))
    return Scope(line.hint, line.numbers, tuple(dict.fromkeys(line.labels))) if len(line.found) == 1 else None


def redirected(relations: list[Relation], redirects: Mapping[str, str]) -> list[Relation]:
    """Let relations lead to the final titles."""
    for relation in relations if redirects else ():
        relation.target = redirects.get(relation.target, relation.target)
    return relations
