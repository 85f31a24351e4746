"""What the plain words around the links of a list tell: a phrase, a label, a remark or a further word."""

import re
from dataclasses import dataclass
from typing import Literal

from lexweave.languages.registers import registers_of
from lexweave.model import Relation

SENTENCE = 3  # so many unlinked words make a remark, whose links are not listed
LETTERS = re.compile(r"[^\W_]+")
_UNLINKED = re.compile(r"[^\W\d_][\w'’-]*+(?: [\w'’-]++){0,2}")


@dataclass(frozen=True, slots=True)
class Wording:
    """The words of an edition's language that shape a list, in lower case."""

    language: str
    capital_nouns: bool  # whether every noun has a capital, so that none shows a name
    conjunctions: frozenset[str]  # part two words
    alternatives: frozenset[str]  # those of them that part even unlinked words, which "and" may join
    fillers: frozenset[str]  # lead to a word: "see", "also"
    companions: frozenset[str]  # linked before a word without being part of its title: "[[sich]] [[freuen]]"
    joiners: frozenset[str]  # stand unlinked inside a phrase: "[[pomme]] de [[terre]]"
    locatives: frozenset[str]  # lead from a word to where it is used: "[[bairn]] in [[Scotland]]"
    remarks: frozenset[str]  # open or end text that lists nothing: "note", "none", "etc."
    labels: frozenset[str]  # regions and the like, beside those that name a register
    fields: frozenset[str]  # subjects and grammar, which are labels only in parentheses or before a colon
    field_endings: frozenset[str]  # of further such labels

    @classmethod
    def of(cls, language: str, *, capital_nouns: bool = False, **lists: str) -> Wording:
        """Make one from lists that are written with commas."""
        sets = {name: frozenset(map(str.strip, text.lower().split(","))) for name, text in lists.items()}
        return cls(language, capital_nouns, **sets)

    def is_label(self, text: str, words: int = 2) -> bool:
        """Tell whether a text of at most so many words says where or in what tone a word is used."""
        return text.lower() in self.labels or (text.count(" ") < words and bool(registers_of([text], self.language)))

    def is_caption(self, text: str, word: str = "") -> bool:
        """Tell whether a text before a colon or in parentheses is a label. Beside a common word, any name is one."""
        other_name = self._is_name(text, word) and word[:3] != text[:3].lower()
        by_ending = (
            word[:1].isupper() and word[:3] != text[:3] and text.endswith(tuple(filter(None, self.field_endings)))
        )
        return other_name or by_ending or text.lower() in self.fields or self.is_label(text, 4)

    def only_connects(self, text: str) -> bool:
        """Tell whether the text around some links adds nothing to them."""
        words = LETTERS.findall(text.lower())
        return all(word in self.conjunctions or word in self.fillers for word in words) and set(':"“„«').isdisjoint(
            text
        )

    def could_be_word(self, text: str) -> bool:
        """Tell whether an item with no link looks like a word or a short phrase."""
        words = text.lower().split()
        stray = not (self.remarks.isdisjoint(words) and self.fillers.isdisjoint(words))
        return bool(_UNLINKED.fullmatch(text)) and not stray and not self.is_label(text)

    def could_follow_word(self, text: str, longest: int) -> bool:
        """Tell whether such an item beside linked ones is a further word, and does not merely describe one."""
        words = text.split()
        return len(words) <= longest and words[0] not in self.joiners and (self.capital_nouns or text[0].islower())

    def is_sentence(self, before: list[str], limit: int) -> bool:
        """Tell whether at least so many of the words before a link say something of their own."""
        return (
            sum(not (word in self.fillers or word in self.companions or self.is_label(word)) for word in before)
            >= limit
        )

    def second_link(
        self, first: Relation, between: list[str], second: Relation, *, placed: bool
    ) -> Literal["place", "explanation", "phrase", "word"]:
        """Tell what a link is that follows another with no separator. `placed` says that a place came just before."""
        a, b = first.target, second.target
        named, located = self._is_name(b, a), placed or not self.locatives.isdisjoint(between[-2:])
        if (located and named) or ((located or (named and not between)) and self.is_label(b)):
            return "place"
        if sum(word not in self.joiners for word in between) > 1 or (
            len(between) > 1 and between[0] not in self.joiners
        ):
            return "explanation"
        if between:
            return (
                "word"
                if any(word[-1] in ".!?+" or word.isdecimal() for word in between) or self.is_label(" ".join(between))
                else "phrase"
            )
        lacks_comma = (
            first.target_gloss
            or second.target_gloss
            or (b[0].isupper() and a[0].isupper() == self.capital_nouns and (self.capital_nouns or " " in b))
            or (len(a) > 3 and a[:4].lower() == b[:4].lower())
            or (" " in a and " " in b)
        )
        return "word" if lacks_comma else "phrase"

    def _is_name(self, text: str, beside: str) -> bool:
        """Tell whether capitals show a proper name, and no abbreviation, beside a common word."""
        shaped = len(text) > 3 and text[0].isupper() and text[1:4].islower() and "." not in text
        shaped = shaped and not text.rpartition(" ")[2].islower()  # "Canis lupus" is a further word
        return shaped and beside[:1].islower() and not self.capital_nouns
