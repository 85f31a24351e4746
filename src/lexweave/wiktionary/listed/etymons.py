"""The words that an etymology in prose names, and what its wording says of each."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lexweave.model import Descent, Etymon
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.listed.words import CALL
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.templates import Template, parse_template

_TOKEN = re.compile(
    rf"(?P<gloss>«[^«»]*+»|»[^«»]*+«|„[^„“]*+“|‚[^‚‘]*+‘|“[^“”]*+”|\"[^\"]*+\")|(?P<call>{CALL})"
    r"|''\[\[(?P<linked>[^\[\]|]++)[^\[\]]*+\]\][.,]?''|''(?P<italic>[^\W\d][\w-]*+),?''"
    r"|\[\[(?P<link>[^\[\]|]++)[^\[\]]*+\]\]\w*+|(?P<stop>(?<=[^\d .]{3})\.'*+ (?=[A-ZÀ-Ý])|;)"
    r"|(?P<word>[^\W\d][\w-]*+)"
)
_NAME_WORDS = 3  # of the longest name of a language
_MAX_LINE = 5000  # characters in which words are looked for
_TAKEN_OVER = (Descent.BORROWED, Descent.INHERITED)


class Mention(NamedTuple):
    """A word in a template. With no word it only names a language, and with no descent the prose decides."""

    language: str  # the wiki's code, or "" for the entry's own
    word: str
    descent: Descent | None = None


class Wording:
    """How an edition writes etymologies.

    `cues` has patterns of single words in lower case; those of None say that what follows is no source.
    `language_named` gives the code for a name in running text, or "". With `verbs_follow`, a cue can stand after its
    word, as in "aus X entlehnt".
    """

    def __init__(
        self,
        cues: Mapping[Descent | None, str],
        mentions: Callable[[Template], list[Mention]],
        language_named: Callable[[str], str],
        verbs_follow: bool,
    ) -> None:
        self.descents = list(cues)
        self.cue = re.compile("|".join(f"({cue})" for cue in cues.values())).fullmatch
        self.mentions = mentions
        self.language_named = language_named
        self.verbs_follow = verbs_follow


def read_etymons(lines: list[str], title: str, language: str, wording: Wording) -> list[Etymon]:
    """Read the words that templates name, that follow a language's name, or that are linked in italics after a cue."""
    found: dict[tuple[str, str], Etymon] = {}
    for line in lines:
        sentence = _Sentence(language, wording)
        for token in _TOKEN.finditer(line, 0, _MAX_LINE):
            if token.lastgroup == "stop":
                sentence = _Sentence(language, wording)
            for etymon in sentence.read(token):
                found.setdefault((etymon.language, etymon.word), etymon)
    found.pop((wiki_language_tag(language) or "", title), None)
    return list(found.values())


class _Sentence:
    """A cue holds up to the next one. That of a loan or an inheritance holds for the first foreign word only."""

    def __init__(self, language: str, wording: Wording) -> None:
        self._own, self._wording = language, wording
        self._words: list[str] = []  # since the last word that was named
        self._coded = ""  # the language that a template has just named
        self._descent: Descent | None = Descent.DERIVED
        self._cued = False
        self._named = 0
        self._first_foreign: Etymon | None = None

    def read(self, token: re.Match[str]) -> list[Etymon]:
        kind = token.lastgroup
        if kind == "call":
            mentions = self._wording.mentions(parse_template(token[0][2:-2]))
            return [etymon for mention in mentions for etymon in self._add(mention)]
        if kind == "linked" or (kind == "italic" and self._language()):
            return self._linked(token[kind])
        if kind == "link" and self._language() and not self._wording.language_named(token[kind].lower()):
            return self._linked(token[kind])
        if kind in ("word", "link", "italic"):
            self._on_word((token[0] if kind == "word" else plain_text(token[0])).lower())
        return []

    def _on_word(self, word: str) -> None:
        self._words.append(word)
        self._coded = ""
        cue = self._wording.cue(word)
        if cue is None or not cue.lastindex or self._descent in (None, Descent.COGNATE):
            return
        descent, first = self._wording.descents[cue.lastindex - 1], self._first_foreign
        if descent in _TAKEN_OVER and first:
            if self._wording.verbs_follow and first.descent is Descent.DERIVED and self._named == 1:
                first.descent = descent
        elif not (descent is Descent.DERIVED and self._descent in (*_TAKEN_OVER, Descent.PART)):
            self._descent = descent
        self._cued = True

    def _language(self) -> str:
        names = (" ".join(self._words[-count:]) for count in range(min(_NAME_WORDS, len(self._words)), 0, -1))
        return self._coded or next(filter(None, map(self._wording.language_named, names)), "")

    def _linked(self, link: str) -> list[Etymon]:
        word, _, anchor = link.partition("#")
        coded = anchor.partition("-")[0] if anchor.islower() and len(anchor.partition("-")[0]) <= 3 else ""
        language = coded or self._language()
        if is_entry_title(word) and (language or (self._cued and not self._first_foreign)):
            return self._add(Mention(language, word))
        return []

    def _add(self, mention: Mention) -> list[Etymon]:
        self._words, self._coded = [], "" if mention.word else mention.language
        code = mention.language or self._own
        word, tag = plain_text(mention.word).partition("#")[0].strip(" ,"), wiki_language_tag(code)
        descent = self._descent
        if not word or not tag or descent is None or not is_entry_title(word):
            return []
        foreign = code != self._own
        if descent is not Descent.COGNATE:
            descent = mention.descent or descent
            if self._first_foreign or (descent in _TAKEN_OVER and not foreign):
                descent = Descent.DERIVED  # a source of the source
        etymon = Etymon(descent, tag, word)
        self._named += 1
        if foreign and descent is not Descent.PART:
            self._first_foreign = self._first_foreign or etymon
        return [etymon]
