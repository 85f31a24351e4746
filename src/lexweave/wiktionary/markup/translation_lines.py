"""One line of a table of translations: which of its templates, links and bare words make up each translation."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lexweave.wiktionary.listed.notes import split_labels
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.list_tokens import CALL, PARENTHESES
from lexweave.wiktionary.markup.sense_numbers import NUMBERS
from lexweave.wiktionary.markup.templates import Template, parse_template

_TOKEN = re.compile(
    rf"(?P<call>{CALL})|\[\[(?P<link>[^\[\]]*+)\]\]|\[(?P<brackets>[^\[\]]*+)\]|(?P<aside>{PARENTHESES}"
    r"|''(?:[^']++|'(?!'))*+(?:''|$)|<(?:su[bp]|small)>[^<{]*+</\w++>)"
    r"|(?P<separator>[,;/~→]|<br[^<>]*+>| [-–—] )|(?P<colon>:)"
    r"|<[^<>]*+>|&(?:amp;)?\w++;|(?P<prose>(?:[^\[\]{}()',;/~→:<&\s]|'(?!'))++)"
)
_NUMBERS = re.compile(NUMBERS)
_MARKUP = re.compile(rf"{CALL}|\[\[[^\[\]]*+\]\]")
_BARE_WORD = re.compile(r"[’']?[^\W\d_](?:[^\d_.=|*?\"«»„“]*+)")
_ARTICLES = frozenset({"to", "the", "a", "an", "der", "die", "das", "le", "la", "un", "une", "el", "il", "de", "het"})
_FIRST_DISTANT = "\u0530"  # past the Greek and Cyrillic scripts, two words side by side are nearly always rivals
_NOT_LATIN = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u2c00-\U0010ffff]")
_LONG_WORD = 8  # letters; two such words are seldom a phrase
_MAX_BARE = 4  # words in a row that are not linked; more are a remark
_MAX_LINE = 20_000


class Word(NamedTuple):
    """A translation, or a part of one."""

    language: str  # the wiki's code
    text: str
    usage: str = ""
    numbers: str = ""


@dataclass(frozen=True, slots=True)
class LineStyle:
    """How an edition writes translations."""

    word: Callable[[Template], Word | None]  # None for a call that is no translation
    note: Callable[[str], str]
    genders: frozenset[str]
    conjunctions: frozenset[str]
    remarks: re.Pattern[str]  # finds a word after which the words of a clause are no translations
    labels: re.Pattern[str]  # matches a whole word of the edition's language that is a label
    numbers_lead: bool  # whether `[1]` comes before the words, rather than `(1)` and notes after each
    longest_note: int = 80  # characters; a longer one is a remark, and no usage


@dataclass(slots=True)
class _Piece:
    word: Word
    linked: bool
    glued: bool  # whether no space comes before it
    notes: list[str] = field(default_factory=list)
    closed: bool = False  # whether a gender or a note follows it


def read_words(text: str, language: str, style: LineStyle, warn: Callable[[str], None]) -> list[Word]:
    """Read what follows the name of a language, whose code is "" if it is not known."""
    scan = _Scan(language, style, warn)
    scan.read(text[:_MAX_LINE].replace("'''", ""))
    return scan.found


class _Scan:
    """Goes through a line item by item. An item is what stands between two separators."""

    def __init__(self, language: str, style: LineStyle, warn: Callable[[str], None], numbers: str = "") -> None:
        self.found: list[Word] = []
        self._language, self._style, self._warn, self._numbers = language, style, warn, numbers
        self._pieces: list[_Piece] = []
        self._later: list[Word] = []  # of an aside, which follow the item's own
        self._in_remark = False
        self._called = False  # whether a template has given a word of this item

    def read(self, text: str) -> None:
        for token in _TOKEN.finditer(text):
            kind = token.lastgroup
            glued = token.start() > 0 and text[token.start() - 1] not in " \xa0\t;"
            if kind == "separator":
                self._close()
                self._in_remark &= token[0] != ";"
            elif kind == "colon":
                self._pieces = self._pieces if self._called else []  # else they were a label
                self._close()
            elif kind == "brackets":
                self._on_brackets(token[kind])
            elif kind:
                getattr(self, f"_on_{kind}")(token[kind], glued)
        self._close()

    def _add(self, word: Word, linked: bool, glued: bool) -> None:
        if not self._in_remark:
            self._pieces.append(_Piece(word, linked, glued, closed=bool(word.usage)))
        elif linked:
            self._warn("translation-in-remark")

    def _note(self, note: str) -> None:
        if self._pieces:
            self._pieces[-1].closed = True
            self._pieces[-1].notes += [note] if note else []

    def _on_call(self, markup: str, glued: bool) -> None:
        call = parse_template(markup[2:-2])
        if word := self._style.word(call):
            if word.text:
                self._called = True
                self._add(word._replace(language=word.language or self._language), True, glued)
        elif "{{" in call.arg(0):  # it only sets the script
            self._on_wrapped(call.arg(0))
        elif (gender := call.name.removesuffix(".")) in self._style.genders:
            self._note(gender)
        else:
            self._note("" if self._style.numbers_lead else self._style.note(markup))

    def _on_wrapped(self, markup: str) -> None:
        scan = _Scan(self._language, self._style, self._warn, self._numbers)
        scan.read(markup)
        self._pieces += [_Piece(word, True, False, closed=len(scan.found) > 1) for word in scan.found]

    def _on_link(self, link: str, glued: bool) -> None:
        target = plain_text(link.partition("|")[0].partition("#")[0])
        if is_entry_title(target) and self._language and not self._style.labels.fullmatch(target):
            self._add(Word(self._language, target), True, glued)

    def _on_brackets(self, text: str) -> None:
        if self._style.numbers_lead and (len(text) <= 1 or text[0].isdecimal()):
            self._close()
            self._numbers, self._in_remark = text, False

    def _on_aside(self, markup: str, glued: bool) -> None:
        inner = markup[1:-1] if markup[0] == "(" else markup.strip("'") if markup[0] == "'" else ""
        said = _MARKUP.sub("", inner)
        if (
            said != inner
            and not self._in_remark
            and self._read_aside(inner, markup[0] == "'" and not said.strip(" ,;"))
        ):
            return
        if markup[0] == "'" and said == inner and not self._pieces and self._style.remarks.search(said):
            self._in_remark = True
        if self._style.numbers_lead or "(" not in markup or not self._pieces:
            self._note("")
            return
        last = self._pieces[-1]
        if _NUMBERS.fullmatch(numbers := inner.strip("() ")):
            last.word = last.word._replace(numbers=f"{last.word.numbers}, {numbers}".lstrip(", "))
            self._note("")
        else:
            self._note(
                "" if _is_other_script(last.word.text) else self._style.note(markup)
            )  # or else a transliteration

    def _read_aside(self, inner: str, only_words: bool) -> bool:
        """Read the words in italics or parentheses, and tell whether there are any. Links there are mostly labels."""
        if only_words and ("{{" in inner or not (self._pieces or inner.endswith(".]]"))):
            self._on_wrapped(inner)
            return True
        scan = _Scan("", self._style, self._warn, self._numbers)
        scan.read(inner)
        self._later += scan.found
        return bool(scan.found)

    def _on_prose(self, text: str, glued: bool) -> None:
        if text in self._style.conjunctions:
            self._close()
        elif self._style.remarks.fullmatch(text):
            self._pieces = [piece for piece in self._pieces if piece.linked]
            self._close()
            self._in_remark = True
        elif (_BARE_WORD.fullmatch(text) and not self._style.labels.fullmatch(text)) or (
            text == "-" and glued and self._pieces
        ):
            self._add(Word(self._language, text), False, glued)
        else:
            self._note("")

    def _close(self) -> None:
        pieces, self._pieces, self._called = self._pieces, [], False
        if pieces and not any(piece.linked for piece in pieces):
            self._close_bare(pieces)
        elif pieces:
            self.found += [self._join(phrase) for phrase in _phrases(pieces)]
        self.found += self._later
        self._later = []

    def _close_bare(self, pieces: list[_Piece]) -> None:
        """After a word in another script, one in Latin letters transliterates it."""
        pieces = _up_to_note(pieces)
        if not self._language or (
            self.found and _is_other_script(self.found[-1].text) != _is_other_script(pieces[0].word.text)
        ):
            return
        if len(pieces) <= _MAX_BARE:
            self.found.append(self._join(pieces))
        else:
            self._warn("translation-in-remark")

    def _join(self, phrase: list[_Piece]) -> Word:
        text = "".join(("" if piece.glued else " ") + piece.word.text for piece in phrase).strip()
        language = next((piece.word.language for piece in phrase if piece.linked), self._language)
        noted = next((piece for piece in phrase if piece.word.usage or piece.notes), phrase[0])
        notes = ", ".join(split_labels(", ".join(noted.notes)))
        usage = ", ".join(filter(None, (noted.word.usage, notes if len(notes) <= self._style.longest_note else "")))
        return Word(language, text, usage, phrase[-1].word.numbers or self._numbers)


def _is_other_script(text: str) -> bool:
    return _NOT_LATIN.search(text) is not None


def _phrases(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Cut an item where a comma was forgotten. Bare words belong to the word that they touch, if they are few."""
    phrases: list[list[_Piece]] = []
    bare: list[_Piece] = []
    for piece in pieces:
        if not piece.linked:
            bare.append(piece)
            continue
        fits = _fit(bare, piece) and not any(word.closed for word in bare)
        if phrases and (fits if bare else not _are_rivals(phrases[-1][-1], piece)):
            phrases[-1] += [*bare, piece]
        else:
            opens = fits and not phrases and not (len(bare) == 1 and bare[0].word.text in _ARTICLES)
            phrases.append([*bare, piece] if opens else [piece])
        bare = []
    last = phrases[-1][-1]
    if not last.closed and _fit(bare, last):
        phrases[-1] += _up_to_note(bare)
    return phrases


def _up_to_note(pieces: list[_Piece]) -> list[_Piece]:
    return pieces[: next((at + 1 for at, piece in enumerate(pieces) if piece.closed), len(pieces))]


def _fit(bare: list[_Piece], beside: _Piece) -> bool:
    return len(bare) < _MAX_BARE and all(
        piece.word.text == "-" or _is_other_script(piece.word.text) == _is_other_script(beside.word.text)
        for piece in bare
    )


def _are_rivals(first: _Piece, second: _Piece) -> bool:
    """Tell two translations with no comma between them from two words of a phrase."""
    one, other = first.word.text, second.word.text
    if second.glued and not first.closed:
        return False
    return (
        first.closed
        or first.word.language != second.word.language
        or " " in one + other
        or one == other
        or min(len(one), len(other)) >= _LONG_WORD
        or (one[:2].lower() == other[:2].lower() and min(len(one), len(other)) > 2)
        or _is_other_script(one) != _is_other_script(other)
        or one[0] >= _FIRST_DISTANT
        or (first.word.language == "de" and one[0].isupper() and other[0].isupper())
    )
