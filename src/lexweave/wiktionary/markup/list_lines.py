"""A line of a word list: its items, which of their links are words, and what the text around them says of each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from lexweave.model import SENSE_KINDS, Kind, Relation
from lexweave.wiktionary.markup.links import HIDDEN_TARGET
from lexweave.wiktionary.markup.list_style import MAX_QUALIFIERS, ListStyle, Note, Scope, is_thesaurus, qualify
from lexweave.wiktionary.markup.list_tokens import ANY_LINK, CALL, PARENTHESES, Token, plain_titles, start_of, tokens
from lexweave.wiktionary.markup.list_wording import LETTERS, SENTENCE
from lexweave.wiktionary.markup.sense_numbers import only_numbers, split_numbers

MAX_NESTING = 4  # of lists and parentheses inside lists
_MAX_HINT = 500  # characters
_REACH = 1000  # characters that are looked at to tell what a colon or dash is

_TERM = re.compile(rf"{ANY_LINK}\w*+|{CALL}")
_ASIDE = re.compile(rf"''(?:[^']++|'(?!'))*+''|{PARENTHESES}")
_CAPTION = re.compile(r"^[^\[{:]{1,40}: ")
_NEXT_TITLE = re.compile(r"[\s']*+(?:\[\[|\{\{\w++\|(?:[a-z]{2,3}\|)?)([^|\]}]++)")
_DASHES = re.compile(r"&[mn]dash;|[-–—]")
_ITEM_ENDS = re.compile(r"[\s.]*+(?:$|[,;/(–—-]|\{\{|''|:(?! *[\[{]))")
_WORD_FOLLOWS = re.compile(rf"[\s']*+(?:{PARENTHESES}[\s']*+)?(?:\[|\{{\{{)")


@dataclass(slots=True)
class Item:
    """What stands between two separators, in up to four parts: `(1) ''rare:'' [[word]] (UK) – an explanation`.

    A position is -1 if the item has no such part.
    """

    separator: str  # the one before it
    start: int = -1
    lead: int = -1  # the end of its hint or sense numbers
    body: int = -1  # the end of the labels that cover further items too
    tail: int = -1  # the start of an explanation, or of sense numbers that may be shared
    end: int = -1
    words: list[Relation] = field(default_factory=list)  # its word, then any variants
    inner: list[tuple[int, int, list[Item]]] = field(default_factory=list)  # the lists in its parentheses or italics
    cover: tuple[int, int] = (0, 0)  # where the labels that cover it stand
    unlinked: bool = False  # whether it is text with no linked word

    @property
    def own(self) -> int:
        """Where the text starts that is this item's alone."""
        return max(self.start, self.lead, self.body)


class ListLine:
    """Reads a stretch of text from left to right. Pointers to thesaurus pages are left among the `found` words.

    `items` has every item only with `spans`, which is slower. `unread` names the template of each item that gives no
    word, or has "" for one that is text.
    """

    def __init__(
        self, style: ListStyle, kind: Kind, text: str, scope: Scope, depth: int = 0, *, spans: bool = False
    ) -> None:
        self.style, self.wording, self.kind, self.text = style, style.wording, kind, text
        self.depth, self.spans, self.end = depth, spans, 0
        self.hint, self.numbers, self.labels = self.scope = scope
        self.found: list[Relation] = []
        self.items: list[Item] = []
        self.unread: list[str] = []
        # A remark lasts until a colon, and an explanation to the line's end. A place is one as in "in Scotland".
        self.state: Literal["", "remark", "explanation", "place"] = ""
        self.sentence = SENTENCE  # how many words before a link make a remark
        self._item = Item("")
        self._cover = (0, 0)
        self._outer: tuple[tuple[str, ...], tuple[int, int]] | None = None  # the labels that a variant's own replace
        self._notes: tuple[str, ...] = ()  # the labels of this item that came before its word
        self._template = ""  # the last call before its word
        self._prose: list[Token] = []  # since the last link or note
        self._phrase: list[tuple[int, int, Relation]] = []  # the links of the word that is being read
        self._numbered = 0  # how many of the words found are out of reach of a number that follows
        self._new_numbers = False  # whether no word has come since numbers were written

    def read(self, start: int, end: int, *, unlinked: bool = False) -> ListLine:
        """Read the stretch. With `unlinked`, short items with no link count as words where they are plainly such."""
        self.end = end
        if self.depth <= MAX_NESTING:
            self._scan(tokens(self.text, start, end, runs=not self.spans))
        self._close(";")
        if loose := [item for item in self.items if item.unlinked]:
            self._settle(loose, allowed=unlinked)
        return self

    def _scan(self, stream: Iterator[Token]) -> None:
        for token in stream:
            role = token.lastgroup
            if self.state == "explanation" and not (self.style.labels_lead and token[0].strip() == ";"):
                self._pointers(token)
            else:
                if self._item.start < 0 and role != "separator" and role != "run":
                    self._item.start = start_of(token)
                if role:
                    _HANDLERS[role](self, token)
            if self._item.start >= 0:
                self._item.end = token.end()

    def on_run(self, token: Token) -> None:
        run = token["run"]
        if self._item.words and not self._outer and self._item.separator != "/":
            self._close(",")
            titles = plain_titles(run.lstrip(", /"))
            words = self.style.plain_words(self.kind, titles, Scope(self.hint, self.numbers, self.labels))
            self.items.append(Item(",", words=words))
            self.found += words
        else:
            self._scan(tokens(self.text, *token.span()))

    def on_separator(self, token: Token) -> None:
        self._close(token["separator"])
        if token["separator"] in (";", "|", "||"):
            self.labels, self._cover, self._notes, self.state = self.scope.labels, (0, 0), (), ""

    def on_link(self, token: Token) -> None:
        start = token.start("link")
        if word := self.style.word(self.kind, token["link"]):
            self._word(word, start, token.end())
        elif self._item.start == start and HIDDEN_TARGET.match(self.text, start + 2):
            self._item.start = -1
        elif not self._item.words:  # a page that is no word's
            self._item.unlinked = True

    def on_call(self, token: Token) -> None:
        meaning = self.style.call(self.kind, token["call"], self.depth)
        if isinstance(meaning, Relation):
            self._word(meaning, *token.span("call"))
        elif isinstance(meaning, Note) and (self.found or self._item.words or not meaning.references):
            self._template = meaning.template or self._template
            self._end_phrase()
            self._note(meaning, token)
        elif meaning:
            self._restart(token.start("call"))
            self._add(list(meaning.references) if isinstance(meaning, Note) else meaning)

    def on_italics(self, token: Token) -> None:
        inside = token["italics"].strip("'")
        start, words = token.start("italics") + token["italics"].index(inside), inside.lower().replace(":", " ").split()
        if inside.strip() == ":":
            self.on_colon(token)
        elif len(words) == 1 and words[0] in self.wording.conjunctions:
            self._conjunction(token)
        elif self.wording.fillers.issuperset(words):
            self._filler(token)
        else:
            alone = not self._item.words and inside[0] != "(" and self._ahead(_ITEM_ENDS, token)
            terms = self._is_terms(_CAPTION.sub("", inside))
            if not (alone and terms and self._nested(token, start, start + len(inside))):
                self._aside(token)

    def on_parentheses(self, token: Token) -> None:
        start, end = token.span("parentheses")
        follows = self._item.words or not self._ahead(_WORD_FOLLOWS, token)
        lists = follows and self._is_terms(_ASIDE.sub("", self.text[start + 1 : end - 1]))
        if not lists or self.style.is_gloss(token["parentheses"]) or not self._nested(token, start + 1, end - 1):
            self._aside(token)

    def on_colon(self, token: Token) -> None:
        """What stands before it is a heading, or else what stands after it is an explanation."""
        item, follows, leads = self._item, self._ahead(_WORD_FOLLOWS, token), self.style.labels_lead
        if not item.words:
            heads = follows or leads or not self.found or item.separator == ";"
        else:
            worded = self._phrase and self.text[item.own : self._phrase[0][0]].strip(" ?!†")
            following = self._next_title(token) if self._is_terms(self._rest(token)) else ""
            captions = all(self.wording.is_caption(word.target, following) for word in item.words)
            heads = bool((follows and leads) or ((follows or token.end() >= self.end) and (worded or captions)))
        if heads:
            self._heading(token)
        elif self.style.labels_spread and self._is_terms(self._rest(token)) and not self._label_follows(token):
            self._close(":")
        else:
            self._explain()

    def on_dash(self, token: Token) -> None:
        """A dash parts words if only further words follow it, each after a dash. So do arrows and equals signs."""
        item, sign, text = self._item, token["dash"], self._prose_text()
        if not item.words and text and (self.wording.is_caption(text) or only_numbers(text)):
            self._heading(token)
        elif item.words or (text and sign not in "→⇒"):
            parts = _DASHES.split(_TERM.sub("x", self._rest(token)))
            dashed = all(part.split()[:1] == ["x"] and not part.strip("x .") for part in parts)
            series = item.separator == sign or len(parts) > 1
            series = series or (self.kind in SENSE_KINDS and not self._label_follows(token))
            if self._is_terms(self._rest(token)) if sign in "=→⇒" else dashed and series:
                self._close(sign)
            else:
                self._explain()

    def on_superscript(self, token: Token) -> None:
        if self._item.words:
            self._end_phrase()
            self._item.words[-1].target_id = token["superscript"] or token["brackets"]

    def on_brackets(self, token: Token) -> None:
        numbers = only_numbers(token["brackets"])
        if numbers and self._item.words and self.style.labels_lead and not self._ahead(_WORD_FOLLOWS, token):
            self.on_superscript(token)
        elif numbers:
            self._numbers(numbers, token)
        elif not self.found and not self._item.words and " " not in token["brackets"]:  # "[?]", "[a]"
            self._item.lead = token.end()

    def on_prose(self, token: Token) -> None:
        text, words, style = token["prose"], self._item.words, self.style
        glued = self.text[token.start("prose") - 1] == "]"
        parts = self.wording.conjunctions if words or not self._prose else self.wording.alternatives
        if text.lower() in parts and not glued and len(self._prose) < SENTENCE:
            self._conjunction(token)
        elif text.lower() in self.wording.fillers and not self._prose:
            self._filler(token)
        elif (
            words
            and not (self._prose or style.labels_lead or style.labels_spread)
            and (text == "." or text[0].isupper())
        ):
            self._explain()
        elif self._phrase or LETTERS.search(text):
            self._prose.append(token)

    def _word(self, word: Relation, start: int, end: int) -> None:
        """Take a link: a word, more of a phrase, the place where a word is used, or part of a remark."""
        item, pointer, prose = self._item, is_thesaurus(word.target), self._prose
        if not pointer and (prose or self._phrase or self.state):
            between = [token["prose"].lower() for token in prose[-2 * SENTENCE :]]
            if self._continues(word, between, start, end) if item.words else self._is_remark(word, between, end):
                self._prose = []
                return
        text = self._prose_text()
        self._restart(start)
        if text and self.wording.is_label(text):
            self._notes += (text,)
        elif text and (numbers := only_numbers(text)) and (numbers != text or self.text[prose[-1].end()] == ")"):
            self._numbers(numbers, prose[-1])
        self._add([word])
        self._phrase = [] if pointer else [(start, end, word)]

    def _is_remark(self, link: Relation, before: list[str], end: int) -> bool:
        """Tell whether an item's first link belongs to a sentence, or names the place where a word is used."""
        if self.state == "remark" or self.wording.is_sentence(before, self.sentence):
            self.state = "remark"
        elif self.wording.locatives.isdisjoint(before[-2:]) or not self.wording.is_label(link.target):
            return False
        elif _WORD_FOLLOWS.match(self.text, end, self.end):
            self._notes += (link.target,)
        elif self.found and not self.text.startswith(":", end):
            qualify(self.found[-1], (link.target,))
            self.items[-1].end, self._item.start = end, -1
        else:
            self.state = "remark"
        return True

    def _continues(self, link: Relation, between: list[str], start: int, end: int) -> bool:
        """Tell whether a link after the item's word is no new word, and take it as what it is instead."""
        _, last, before = self._phrase[-1] if self._phrase else (0, 0, self._item.words[-1])
        role = (
            "phrase" if start == last else self.wording.second_link(before, between, link, placed=self.state == "place")
        )
        if role == "place":
            self._end_phrase()
            qualify(self._item.words[-1], (link.target,))
            self.state = "place"
        elif role == "explanation":
            self._explain()
        elif role == "phrase" and self._phrase:
            self._phrase.append((start, end, link))
        else:
            return False
        return True

    def _add(self, words: list[Relation]) -> None:
        labels = self.labels + self._notes
        for word in words:
            word.hint, word.hint_numbers = word.hint or self.hint, word.hint_numbers or self.numbers
            if labels:
                own, word.qualifiers = word.qualifiers, ()
                qualify(word, labels + own)
        self._item.words += words
        self._item.unlinked, self._new_numbers, self._prose = False, False, []
        self.state = "explanation" if self.state == "explanation" else ""

    def _end_phrase(self) -> None:
        """Make one word of links that follow each other, as in `[[big]] [[cat]]` and `[[self]]-made`."""
        phrase, self._phrase = self._phrase, []
        if not phrase or (len(phrase) == 1 and not self._prose):
            return
        if len(phrase) == 2 and phrase[0][2].target in self.wording.companions and phrase[1][0] - phrase[0][1] < 2:
            del phrase[0]
        start, end, whole = phrase[0][0], phrase[-1][1], phrase[0][2]
        if self._prose and self._prose[0].start() == end and re.match(r"-\w", self._prose[0][0]):
            end = self._prose[0].end()
        if end != phrase[0][1] and "(" not in (shown := self.style.text(self.text[start:end])):
            whole = self.style.word(self.kind, shown) or whole
        self._item.words[-1].target, self._item.words[-1].target_id = whole.target, whole.target_id

    def _nested(self, token: Token, start: int, end: int) -> bool:
        """Take the words in parentheses or italics, unless they are labels."""
        scope = Scope(self.hint, self.numbers)
        inner = ListLine(self.style, self.kind, self.text, scope, self.depth + 1, spans=self.spans).read(start, end)
        word = self._item.words[0].target if self._item.words else ""
        opening = LETTERS.match(self.text, start)
        if self.state == "remark" or not inner.found:
            return False
        beside = (word or self._ahead(_WORD_FOLLOWS, token)) and not (
            opening and opening[0] in self.wording.conjunctions
        )
        if beside and all(self.wording.is_caption(other.target, word) for other in inner.found):
            return False
        self._end_phrase()
        self._add(inner.found)
        self._item.inner.append((start_of(token), token.end(), inner.items))
        return True

    def _aside(self, token: Token) -> None:
        """Take italics or parentheses that list no word. Unless they are labels, those that open a line are a hint."""
        markup = token[0].lstrip()
        if "aurus:" in markup:
            self._pointers(token)
            return
        text = self.style.text(markup)
        bare = text.strip("() :")
        opens = not (self._item.words or self.found or self.style.labels_lead)
        if self.style.is_gloss(markup):
            self._note(Note((bare,), "gloss"), token)
        elif opens and (text[:1] == "(" or not self.style.labels_spread) and not self._are_labels(bare):
            self._note(Note((bare,), "hint"), token)
        else:
            self._note(Note((text,)), token)

    def _note(self, note: Note, token: Token) -> None:
        if not (text := ", ".join(note.texts)):
            return
        if numbers := only_numbers(text.strip("() :")):
            self._numbers(numbers, token)
        elif note.role == "label":
            self._label(
                tuple(label for part in note.texts for label in self.style.qualifiers(part)), token, text[-1] == ":"
            )
        elif note.role == "gloss" and self._item.words:
            self._end_phrase()
            self._item.words[-1].target_gloss = text
        else:
            self._restart(start_of(token))
            self.hint, numbers = split_numbers(text[:_MAX_HINT])
            self.numbers = numbers or (self.numbers if self._new_numbers else self.scope.numbers)
            self.labels, self._cover, self._item.lead = self.scope.labels, (0, 0), token.end()

    def _label(self, labels: tuple[str, ...], token: Token, colon: bool) -> None:
        if colon and self.style.labels_lead and self._ahead(_WORD_FOLLOWS, token):
            self._restart(start_of(token))
        if words := self._item.words:
            self._end_phrase()
            self._prose = []
            for word in words[-1:] if self.style.labels_spread else words[-MAX_QUALIFIERS:]:
                qualify(word, labels)
        else:
            self._notes = (self._notes + labels)[:MAX_QUALIFIERS]
        if colon:
            self.on_colon(token)
        elif not words and self.style.labels_spread:
            self._spread(token)

    def _spread(self, token: Token) -> None:
        """Let the item's labels cover the words from here on or, where it is a variant after a slash, only that."""
        item = self._item
        if item.separator == "/" and not self._outer:
            self._outer = self.labels, self._cover
        self.labels = ((self.labels if item.body >= 0 else self.scope.labels) + self._notes)[:MAX_QUALIFIERS]
        self._notes, item.body = (), token.end()
        self._cover = max(item.start, item.lead), item.body

    def _heading(self, token: Token) -> None:
        """Take what stands before a colon as sense numbers, labels or a hint."""
        item, style = self._item, self.style
        opens = len(self.found) < SENTENCE and all(self.wording.is_caption(word.target) for word in self.found)
        while opens and self.items and item.separator != ";":  # "rare, dated: word"
            earlier = self.items.pop()
            del self.found[len(self.found) - len(earlier.words) * (not earlier.unlinked) :]
            item.start, item.lead, item.separator = earlier.start, earlier.lead, earlier.separator
        written = self._prose or item.words or self.state
        text = style.text(self.text[item.own : min(token.end(), item.own + _REACH)]).strip(" :–—-") if written else ""
        item.words, item.inner, self._prose, self._phrase, self.state = [], [], [], [], ""
        hint, numbers = split_numbers(text)
        if numbers:
            self._numbers(numbers, token)
        if text.lower() in self.wording.remarks:
            self.state = "explanation"
        elif hint and not style.labels_lead and not self._are_labels(hint) and not self.wording.only_connects(hint):
            self.hint = hint[:_MAX_HINT] if self.kind in SENSE_KINDS or not style.labels_spread else ""
            self._notes, item.lead, item.unlinked = (), token.end(), style.labels_spread
        elif self._notes or not self.wording.only_connects(hint):
            self._notes = style.qualifiers(hint) or self._notes
            self._spread(token)
        elif item.body >= 0:
            item.body = token.end()
        else:
            item.lead = token.end()

    def _numbers(self, numbers: str, token: Token) -> None:
        """Numbers before a word hold for what follows; those after one hold for the words before them."""
        item, start = self._item, start_of(token)
        leading = self.style.labels_lead or (self.items[0] if self.items else item).lead >= 0
        if not item.words or (leading and self._ahead(_WORD_FOLLOWS, token)):
            self._restart(start)
            joint = "–" if self.text[max(start - 1, 0) : start] in ("-", "–") else ", "
            self.numbers = f"{self.numbers}{joint}{numbers}"[:_MAX_HINT] if self._new_numbers else numbers
            self._new_numbers, self._numbered, self._item.lead = True, len(self.found), token.end()
        elif not self.style.labels_lead:
            self._end_phrase()
            for word in self.found[self._numbered :] + item.words:
                word.hint_numbers = numbers
            self._numbered, item.tail = len(self.found) + len(item.words), item.end if item.tail < 0 else item.tail

    def _pointers(self, token: Token) -> None:
        """Take only the thesaurus pages that a remark points at."""
        if "aurus:" in token[0] and token.lastgroup in ("link", "call", "italics", "parentheses"):
            markup = token[0].strip("' ").removeprefix("(").removesuffix(")")
            inner = ListLine(self.style, self.kind, markup, Scope(), self.depth + 1).read(0, len(markup))
            self._end_phrase()
            self._add([word for word in inner.found if is_thesaurus(word.target)])

    def _conjunction(self, token: Token) -> None:
        if self.state != "place" and (self._item.words or self._prose):
            self._close(token[0].strip(" '"))
        elif self._item.start == start_of(token):
            self._item.start = -1

    def _filler(self, token: Token) -> None:
        self._restart(start_of(token))
        if not self._notes:
            self._item.body = token.end()

    def _restart(self, start: int) -> None:
        """Start a new item, if the present one has its word."""
        if self._item.words:
            self._close("")
            self._item.start = start

    def _explain(self) -> None:
        self._end_phrase()
        self.state, self._item.tail = "explanation", self._item.end if self._item.tail < 0 else self._item.tail

    def _close(self, separator: str) -> None:
        """End an item. One that is only labels or numbers so far goes on after any separator but a semicolon."""
        item = self._item
        if item.words:
            self._end_phrase()
            self.found += item.words
        elif self._prose or self.state or (item.unlinked and item.lead < 0):
            text, alone = (
                self._prose_text().removesuffix("." if self.items and not self.found else ""),
                {separator, item.separator}.isdisjoint("/~"),
            )
            plain = alone and self.state != "remark" and not item.unlinked and self.wording.could_be_word(text)
            if plain and (word := self.style.word(self.kind, text)):
                self._add([word])
            item.unlinked = True
        elif item.start < 0 or separator != ";":
            item.separator = separator if separator == ";" else item.separator
            return
        elif not self.found and item.own == item.start and (self._template or "[[" in self.text[item.start : item.end]):
            self.unread.append(self._template)
        item.cover = self._cover
        self.items.append(item)
        self._item, self._notes, self._prose, self._template = Item(separator), (), [], ""
        if self._outer and separator != "/":
            (self.labels, self._cover), self._outer = self._outer, None
        self.state = "" if self.state == "place" else self.state

    def _settle(self, loose: list[Item], *, allowed: bool) -> None:
        """Items with no link are words only if all of them look so, and their line or its edition suggests it."""
        words = [word for item in loose for word in item.words]
        if self.found:
            longest = SENTENCE if self.style.labels_spread else SENTENCE - 1
            likely = all(item.tail < 0 for item in self.items) and all(
                self.wording.could_follow_word(word.target, longest) for word in words
            )
        else:
            likely = self.style.labels_spread or any(
                word.hint or word.hint_numbers or word.qualifiers for word in words
            )
        if not (allowed and likely and len(words) == len(loose)):
            for item in loose:
                item.words = []
            self.unread += [""] * sum(item.lead < item.end for item in loose)
        self.found = [word for item in self.items for word in item.words]

    def _prose_text(self) -> str:
        return self.text[self._prose[0].start("prose") : self._prose[-1].end()] if self._prose else ""

    def _ahead(self, pattern: re.Pattern[str], token: Token) -> bool:
        return pattern.match(self.text, token.end(), self.end) is not None

    def _next_title(self, token: Token) -> str:
        return title[1] if (title := _NEXT_TITLE.match(self.text, token.end(), self.end)) else ""

    def _label_follows(self, token: Token) -> bool:
        word = self._item.words[0].target if self._item.words else ""
        return self.wording.is_caption(self._next_title(token), word)

    def _rest(self, token: Token) -> str:
        """Give what follows a token, without its asides. Of a very long line, give the next whole links."""
        rest = self.text[token.end() : min(self.end, token.end() + _REACH)]
        return _ASIDE.sub("", rest[: rest.rfind("]]") + 2] if len(rest) == _REACH else rest)

    def _is_terms(self, markup: str) -> bool:
        bare, count = _TERM.subn(" ", markup)
        return bool(count) and self.wording.only_connects(bare)

    def _are_labels(self, text: str) -> bool:
        return all(self.wording.is_caption(label) for part in re.split(r"[,()]", text) if (label := part.strip()))


_HANDLERS: dict[str, Callable[[ListLine, Token], None]] = {
    name.removeprefix("on_"): handler for name, handler in vars(ListLine).items() if name.startswith("on_")
}
