"""The style of lists whose words are plain links."""

import re
from abc import abstractmethod
from collections.abc import Mapping

from lexweave.languages.codes import language_tag
from lexweave.model import Kind, Relation
from lexweave.wiktionary.listed.notes import split_labels
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.list_style import ListStyle, Note, Scope, is_thesaurus
from lexweave.wiktionary.markup.list_tokens import TITLE
from lexweave.wiktionary.markup.templates import Template, parse_template

_IS_TITLE = re.compile(TITLE).fullmatch
_ONE_WORD = re.compile(rf"\[\[({TITLE})(?:\|[^\[\]]*+)?\]\](?: [-–—] [^\[{{].*)?")
_MAX_NOTE = 50  # characters of a qualifier; a longer note explains the word


class LinkStyle(ListStyle):
    """An edition that writes most words as `[[word]]`, and has few templates for them."""

    @abstractmethod
    def links(self, call: Template) -> list[tuple[str, str]]:
        """Give the link targets that a call lists, each with its gloss."""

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
        call, words = parse_template(markup[2:-2]), []
        for link, gloss in self.links(call):
            if word := self.word(kind, link):
                word.target_gloss = gloss
                words.append(word)
        return words[0] if len(words) == 1 else words or Note((self.text(markup),), template=call.name)

    def common_line(self, kind: Kind, text: str, scope: Scope) -> tuple[list[Relation], Scope] | None:
        return (self.plain_words(kind, [one[1]], scope), scope) if (one := _ONE_WORD.fullmatch(text)) else None

    def qualifiers(self, text: str) -> tuple[str, ...]:
        return tuple(split_labels(text)) if len(text) <= _MAX_NOTE else ()


def redirected(relations: list[Relation], redirects: Mapping[str, str]) -> list[Relation]:
    """Let relations lead to the final titles."""
    for relation in relations if redirects else ():
        relation.target = redirects.get(relation.target, relation.target)
    return relations
