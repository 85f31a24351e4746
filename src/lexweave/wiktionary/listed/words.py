"""A line of a word list: which links are its words, and what the text around them says of each."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lexweave.languages.codes import language_tag
from lexweave.model import Kind, Relation
from lexweave.wiktionary.listed.numbers import NUMBERS
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.templates import Template, parse_template

#: What stands in a call, with up to two levels of calls. Deeper nesting fails at once, which keeps a search linear.
ARGUMENTS = r"(?:[^{}]++|\{\{(?:[^{}]++|\{\{[^{}]*+\}\})*+\}\})*+"
CALL = rf"\{{\{{{ARGUMENTS}\}}\}}"
PARENTHESES = r"\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)"
_TITLE = r"(?! )[^\[\]|#:&_{}<\n\xa0\u202f]++(?<! )"
#: A link that is nothing but a title.
PLAIN_LINK = rf"\[\[{_TITLE}\]\]"
_LINK = r"\[\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]\]"
_ITALICS = r"''(?:[^']++|'(?!'))*+(?:''|$)"

_PLAIN_LINE = re.compile(rf"{PLAIN_LINK}(?:, {PLAIN_LINK})*+")
_ONE_WORD = re.compile(rf"\[\[({_TITLE})(?:\|[^\[\]]*+)?\]\](?: [-–—] .*)?")
_IS_TITLE = re.compile(_TITLE).fullmatch
_TOKEN = re.compile(
    rf"\s*+(?:(?P<run>(?:{PLAIN_LINK}(?:, |/)(?=\[\[))++)|(?P<link>{_LINK})[^\W\d]*+"
    rf"|(?P<separator>[,;/→])|(?P<call>{CALL})"
    rf"|(?P<italics>{_ITALICS})|(?P<parentheses>{PARENTHESES})|(?P<colon>:|(?<= )[-–—] )"
    r"|<sup>\[?(?P<superscript>\d\w{0,3})\]?</sup>|\[(?P<brackets>[^\[\]]*+)\]|<[^<>]*+>|&\w++;"
    r"|(?P<prose>[^\[{'(,;/→:<&\s]++(?: (?![-–—] )[^\[{'(,;/→:<&\s]++)*+)|.)",
    re.DOTALL,
)
_ASIDES = re.compile(rf"{_ITALICS}|{PARENTHESES}")
_LINKS_AND_CALLS = re.compile(rf"{_LINK}[^\W\d]*|{CALL}")
_ONLY_LINK = re.compile(rf"''(?:{_LINK}|{CALL})[.,]?''")
# An adjective and its noun, each linked: "[[geistig]]e [[Verwirrung]]".
_PHRASE = re.compile(r"\[\[[a-zäöü]\w*\]\]\w* \[\[[A-ZÄÖÜ]\w*\]\]\w*")
_ITEM_ENDS = re.compile(r"\s*(?:$|[,;/(])")
_WORD_FOLLOWS = re.compile(r"\s*(?:\[|\{\{)")
_ONLY_NUMBERS = re.compile(rf"(?:[Ss]ens )?({NUMBERS})")
_LABEL = re.compile(r"[^,;:()]+")
_ESCAPED_NOTE = re.compile(r"&lt;(?:ref[^&]{0,99}/|ref.{0,500}?&lt;/ref|!--.{0,500}?--)(?:&gt;|>)")
_LETTERS = re.compile(r"[^\W\d_]+")
_SENTENCE = 3  # so many words of prose after a word explain it, and the links among them are not listed
_MAX_QUALIFIERS = 20
_MAX_NOTE = 50  # characters of a qualifier; a longer note explains the word


@dataclass(frozen=True, slots=True)
class ListStyle:
    """How an edition writes its lists."""

    links: Callable[[Template], list[tuple[str, str]]]  # the link targets that a call lists, each with its gloss
    note: Callable[[str], str]  # the plain text of a label or an aside
    conjunctions: frozenset[str]
    function_words: frozenset[str]  # linked beside a word, as in "[[sich]] [[freuen]]", without being listed
    labels_lead: bool  # whether "label: word" is the rule, rather than "word : explanation"


def read_words(
    line: str, kind: Kind, style: ListStyle, redirects: Mapping[str, str], numbers: str = ""
) -> list[Relation]:
    """Read one line. Each relation carries the sense numbers written for it in `hint_numbers`."""
    if _PLAIN_LINE.fullmatch(line) and "''" not in line:
        return [Relation(kind, redirects.get(word, word), "", numbers) for word in line[2:-2].split("]], [[")]
    if (one := _ONE_WORD.fullmatch(line)) and "''" not in (word := one[1]):
        return [Relation(kind, redirects.get(word, word), "", numbers)]
    scan = _Scan(kind, style, redirects, numbers)
    scan.read(line.replace("'''", ""))
    return scan.found


class _Scan:
    """Goes through a line item by item. An item is what stands between two separators."""

    def __init__(self, kind: Kind, style: ListStyle, redirects: Mapping[str, str], numbers: str) -> None:
        self.kind, self.style, self.redirects = kind, style, redirects
        self.found: list[Relation] = []
        self.numbers = numbers
        self.numbered = 0  # how many of the words found are out of reach of a number that follows
        self.hint = ""
        self.labels: tuple[str, ...] = ()  # they cover every word up to the next label or semicolon
        self.words: list[Relation] = []  # of this item
        self.notes: list[str] = []  # since the last word was complete
        self.prose: list[str] = []
        self.explaining = False
        self.last_link = 0

    def read(self, line: str) -> None:
        for token in _TOKEN.finditer(line):
            if (name := token.lastgroup) and (not self.explaining or (token[name] == ";" and self.style.labels_lead)):
                _HANDLERS[name](self, token[name], token)
        self.close_item()

    def close_item(self) -> None:
        if self.words:
            if self.notes or self.labels:
                qualifiers = self.labels + _qualifiers(self.notes) if self.notes else self.labels
                for word in self.words:
                    word.qualifiers = (qualifiers + word.qualifiers)[:_MAX_QUALIFIERS]
            if len(self.words) > 1:
                self.words = [w for w in self.words if w.target not in self.style.function_words] or self.words
            self.found += self.words
            self.words, self.notes, self.prose = [], [], []

    def add(self, title: str, gloss: str = "") -> None:
        anchor = ""
        if not _IS_TITLE(title) or "''" in title:
            title, anchor = _title_and_anchor(title)
        if title:
            target = self.redirects.get(title, title)
            self.words.append(Relation(self.kind, target, self.hint, self.numbers, (), anchor, gloss))
            self.prose = []

    def on_run(self, run: str, token: re.Match[str]) -> None:
        first, *others = run.replace("]]/", "]], ")[2:-4].split("]], [[")
        self.add(first)
        self.close_item()
        kind, redirect, hint, numbers, labels = self.kind, self.redirects.get, self.hint, self.numbers, self.labels
        self.found += [Relation(kind, redirect(word, word), hint, numbers, labels) for word in others]

    def on_link(self, link: str, token: re.Match[str]) -> None:
        if self.prose and self.words and len(" ".join(self.prose).split()) >= _SENTENCE:
            self.explaining = True
        elif self.words and (phrase := _PHRASE.fullmatch(token.string, self.last_link, token.end())):
            self.words.pop()
            self.add(plain_text(phrase[0]))
        else:
            self.last_link = token.start("link")
            self.add(link[2:-2].partition("|")[0])

    def on_separator(self, sign: str, token: re.Match[str]) -> None:
        self.close_item()
        self.prose = self.prose[-_SENTENCE:] if sign == "," and not self.found else []  # "1, 2 :" opens a line
        if sign == ";":
            self.labels, self.notes, self.explaining = (), [], False

    def on_call(self, call: str, token: re.Match[str]) -> None:
        links = self.style.links(parse_template(call[2:-2]))
        for place, (link, gloss) in enumerate(links):
            if place:
                self.close_item()
            self.add(link, gloss)
        if not links:
            self.on_note(call, token)

    def on_italics(self, italics: str, token: re.Match[str]) -> None:
        if not self.words and _ONLY_LINK.fullmatch(italics) and _ITEM_ENDS.match(token.string, token.end()):
            self.read(italics[2:-2])
        elif italics.strip("' ") in self.style.conjunctions:
            self.close_item()
        else:
            self.on_note(italics, token)

    def on_parentheses(self, text: str, token: re.Match[str]) -> None:
        bare, count = _LINKS_AND_CALLS.subn("", _ASIDES.sub("", text[1:-1]))
        if (
            count
            and (self.words or self.found or self.labels)
            and self.style.conjunctions.issuperset(_LETTERS.findall(bare))
        ):
            inner = _Scan(self.kind, self.style, self.redirects, self.numbers)
            inner.hint = self.hint
            inner.read(text[1:-1])
            if inner.found:
                self.words += inner.found
                return
        self.on_note(text, token)

    def on_note(self, markup: str, token: re.Match[str]) -> None:
        note = self.style.note(markup)
        if numbers := _ONLY_NUMBERS.fullmatch(note.strip("() :")):
            self.set_numbers(numbers[1])
        elif note.endswith(":"):
            if self.style.labels_lead and not self.notes:
                self.close_item()
            self.notes.append(note)
            self.on_colon(":", token)
        elif note and not self.style.labels_lead and not self.words and not self.found and markup[0] != "{":
            self.hint = note.strip("() ")
        elif note:
            self.notes.append(note)

    def on_colon(self, sign: str, token: re.Match[str]) -> None:
        leads = self.style.labels_lead
        if (self.words or self.found) and not (
            leads and sign == ":" and _WORD_FOLLOWS.match(token.string, token.end())
        ):
            self.explaining = bool(self.words) or not leads
            return
        prose = ", ".join(self.prose)
        if _ONLY_NUMBERS.fullmatch(prose):
            self.numbers = prose
        elif leads:
            self.labels = _qualifiers([word.target for word in self.words] + self.notes + self.prose)
        else:
            self.hint, self.labels = prose or self.hint, _qualifiers(self.notes)
        self.words, self.notes, self.prose = [], [], []

    def on_superscript(self, number: str, token: re.Match[str]) -> None:
        if self.words:
            self.words[-1].target_id = number

    def on_brackets(self, text: str, token: re.Match[str]) -> None:
        if not _ONLY_NUMBERS.fullmatch(text):
            return
        if self.words and _ITEM_ENDS.match(token.string, token.end()):
            self.on_superscript(text, token)
        else:
            self.close_item()
            self.numbers = text

    def on_prose(self, text: str, token: re.Match[str]) -> None:
        if text in self.style.conjunctions:
            self.close_item()
        elif any(map(str.isalnum, text)):
            self.prose.append(text)
            if self.words and not self.style.labels_lead and (text[0] == "." or text[0].isupper()):
                self.explaining = True

    def set_numbers(self, numbers: str) -> None:
        """Numbers that open a line hold for what follows; later ones hold for the words before them."""
        if not self.words and not self.found:
            self.numbers = numbers
        elif not self.style.labels_lead:
            for word in self.found[self.numbered :] + self.words:
                word.hint_numbers = numbers
            self.numbered = len(self.found) + len(self.words)


_HANDLERS = {name: getattr(_Scan, f"on_{name}") for name in _TOKEN.groupindex}


def is_thesaurus(title: str) -> bool:
    """Tell whether a link leads to a thesaurus page."""
    return title.lower().startswith(("thésaurus:", "thesaurus:", "wikisaurus:"))


def _title_and_anchor(link: str) -> tuple[str, str]:
    """Read a link's target. The title is "" unless it is a word's or a thesaurus page's."""
    title, _, anchor = plain_text(link.replace("_", " ")).removeprefix(":").partition("#")
    prefix, colon, _ = title.partition(":")
    elsewhere = colon and not is_thesaurus(title) and (not is_entry_title(title) or language_tag(prefix))
    return "" if elsewhere or "{" in link else title.strip(), anchor


def without_escaped_notes(markup: str) -> str:
    """Remove footnotes and comments whose brackets were saved as entities: they are no part of a definition."""
    return _ESCAPED_NOTE.sub("", markup) if "&lt;" in markup else markup


def split_labels(note: str) -> list[str]:
    """Cut the plain text of labels, such as "(Marine) (Vieilli, rare)", into single ones."""
    return [label for part in _LABEL.findall(note) if (label := part.strip(" -–/"))]


def _qualifiers(notes: list[str]) -> tuple[str, ...]:
    return tuple(split_labels(",".join([note for note in notes if len(note) <= _MAX_NOTE]))[:_MAX_QUALIFIERS])
