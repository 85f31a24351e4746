"""Changing the terms of a call such as `{{syn|en|a|;|b|q2=rare}}`, whose numbered arguments must follow them."""

import re
from itertools import accumulate, pairwise

from lexweave.wiktionary.en.arguments import LANGUAGE_CODE
from lexweave.wiktionary.en.headings import RELATION_TEMPLATES
from lexweave.wiktionary.en.lists import SEPARATORS
from lexweave.wiktionary.markup.source import Source
from lexweave.wiktionary.markup.templates import Template, argument_name, split_arguments

_NUMBERED = re.compile(r"(\s*[a-z]+)(\d{1,5})(\s*=.*)", re.DOTALL)
_OF_FIRST_TERM = ("alt", "g", "gloss", "id", "lit", "pos", "ref", "t", "tr", "ts")  # when written without a number


class TermCall:
    """A call as the parts between its bars. Separators are not terms, and are not counted by numbered arguments."""

    def __init__(self, source: Source, call: Template) -> None:
        self._source = source
        self._of_first = _OF_FIRST_TERM + (("q", "qq") if call.name in RELATION_TEMPLATES else ())
        self._parts = split_arguments(source.text[call.start + 2 : call.end - 2])
        self._starts = list(accumulate((len(part) + 1 for part in self._parts), initial=call.start + 2))
        positional = [index for index, part in enumerate(self._parts) if index and argument_name(part) is None]
        if "lang" not in call.named and LANGUAGE_CODE.fullmatch(call.arg(0)):
            del positional[:1]
        self._counted = [index for index in positional if self._parts[index].strip() not in SEPARATORS]
        self.terms = [index for index in self._counted if self._parts[index].strip()]

    def spans(self) -> list[tuple[int, int]]:
        """Give where each term stands in `Source.text`."""
        return [(self._starts[index], self._starts[index + 1] - 1) for index in self.terms]

    def with_term(self, word: str) -> str:
        """Give the page with the word after the last term that is not a Thesaurus page."""
        parts = self._original_parts()
        words = [index for index in self.terms if "saurus:" not in self._parts[index]]
        index = words[-1] + 1 if words else self.terms[0] if self.terms else len(parts)
        number = sum(counted < index for counted in self._counted) + 1
        parts = [_renumbered(part, number, 1) for part in parts]
        parts.insert(index, word + ("\n" if self._parts[index - 1].endswith("\n") else ""))
        return self._page(parts)

    def without_term(self, place: int) -> str:
        """Give the page without one of `terms`, its own arguments, and a separator that then parts nothing."""
        index = self.terms[place]
        number = self._counted.index(index) + 1
        dropped = {index, *self._idle_separator(place)}
        for other, part in enumerate(self._parts):
            numbered = _NUMBERED.fullmatch(part)
            if int(numbered[2]) == number if numbered else number == 1 and argument_name(part) in self._of_first:
                dropped.add(other)
        parts = self._original_parts()
        return self._page([_renumbered(part, number, -1) for other, part in enumerate(parts) if other not in dropped])

    def _idle_separator(self, place: int) -> list[int]:
        index = self.terms[place]
        before, after = ("".join(self._parts[at : at + 1]).strip() in SEPARATORS for at in (index - 1, index + 1))
        if before and (after or place == len(self.terms) - 1):
            return [index - 1]
        return [index + 1] if after and not place else []

    def _original_parts(self) -> list[str]:
        """Give the parts with their comments and footnotes."""
        source, starts = self._source, self._starts
        return [source.original[source.before(a) : source.after(b - 1)] for a, b in pairwise(starts)]

    def _page(self, parts: list[str]) -> str:
        source = self._source
        before, after = source.before(self._starts[0]), source.after(self._starts[-1] - 1)
        return source.original[:before] + "|".join(parts) + source.original[after:]


def _renumbered(part: str, first: int, step: int) -> str:
    match = _NUMBERED.fullmatch(part)
    return f"{match[1]}{int(match[2]) + step}{match[3]}" if match and int(match[2]) >= first else part
