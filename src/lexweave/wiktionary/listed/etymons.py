"""The words that an etymology in prose names, and what its wording says of each."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from lexweave.model import Descent, Etymon
from lexweave.wiktionary.listed.languages import wiki_language_tag
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.links import is_entry_title
from lexweave.wiktionary.markup.list_tokens import CALL
from lexweave.wiktionary.markup.templates import Template, parse_template

_TOKEN = re.compile(
    rf"(?P<gloss>«[^«»]*+»|»[^«»]*+«|„[^„“]*+“|‚[^‚‘]*+‘|“[^“”]*+”|\"[^\"]*+\")|(?P<call>{CALL})"
    r"|''\[\[(?P<linked>[^\[\]|]++)[^\[\]]*+\]\][.,]?''|''(?P<italic>[^\W\d][\w-]*+),?''"
    r"|\[\[(?P<link>[^\[\]|]++)[^\[\]]*+\]\](?P<ending>\w++)?|(?P<stop>(?<=[^\d .]{3})\.'*+ (?=[A-ZÀ-Ý])|;)"
    r"|(?P<word>[^\W\d][\w-]*+|(?<!\.),)"
)
_NAMED_AFTER = re.compile(r"[', ]++en (\w++)(?: (\w++))?")  # "new en anglais"
_PHRASE_ENDS = re.compile(r" *+(?:$|[.,;(«„‚+]|(?:et|und|avec|mit) )")
_NAME_WORDS = 3  # of the longest name of a language
_REACH = 6  # words from a cue, or from the word named before, to a word that it still speaks of
_MAX_LINE = 5000  # characters in which words are looked for
_TAKEN_OVER = (Descent.BORROWED, Descent.INHERITED)


class Mention(NamedTuple):
    """A word in a template. With no word it only names a language, and with no descent the prose decides."""

    language: str  # the wiki's code, or "" for the entry's own
    word: str
    descent: Descent | None = None


class Wording:
    """How an edition writes etymologies.

    `cues` has patterns of single words in lower case; those of None say that what follows is no source. `leads`
    matches the other words that come right before one of the entry's own language, such as "verb".
    `language_named` gives the code for a name in running text, or "". With `verbs_follow`, a cue can stand after its
    word, as in "aus X entlehnt".
    """

    def __init__(
        self,
        cues: Mapping[Descent | None, str],
        mentions: Callable[[Template], list[Mention]],
        language_named: Callable[[str], str],
        leads: str,
        verbs_follow: bool,
    ) -> None:
        self.descents = list(cues)
        self.cue = re.compile("|".join(f"({cue})" for cue in cues.values())).fullmatch
        self.leads = re.compile(leads).fullmatch
        self.mentions = mentions
        self.language_named = language_named
        self.verbs_follow = verbs_follow


def read_etymons(lines: list[str], title: str, language: str, wording: Wording) -> list[Etymon]:
    """Read the words that templates name, that follow a language's name, or that are linked in italics after a cue."""
    found: dict[tuple[str, str], Etymon] = {}
    for line in lines:
        sentence, known = _Sentence(language, wording, False), len(found)
        for token in _TOKEN.finditer(line, 0, _MAX_LINE):
            if token.lastgroup == "stop":
                sentence = _Sentence(language, wording, len(found) > known)
            for etymon in sentence.read(token):
                found.setdefault((etymon.language, etymon.word), etymon)
    found.pop((wiki_language_tag(language) or "", title), None)
    return list(found.values())


class _Sentence:
    """A cue holds up to the next one. That of a loan or an inheritance holds for the first foreign word only.

    A `later` sentence, after one that named a word, tells the word's history as often as its source. Only foreign
    words close to a cue count there.
    """

    def __init__(self, language: str, wording: Wording, later: bool) -> None:
        self._own, self._wording, self._later = language, wording, later
        self._words: list[str] = []  # since the last word that was named
        self._coded = ""  # the language that a template has just named
        self._descent: Descent | None = Descent.DERIVED
        self._distance = _REACH + 1
        self._named = 0
        self._first_foreign: Etymon | None = None

    def read(self, token: re.Match[str]) -> list[Etymon]:
        kind = token.lastgroup
        if kind == "call":
            mentions = self._wording.mentions(parse_template(token[0][2:-2]))
            return [etymon for mention in mentions for etymon in self._add(mention)]
        if kind in ("gloss", "stop"):
            return []
        word = (token[0] if kind == "word" else plain_text(token[0])).lower()
        wording = self._wording
        if kind in ("link", "ending") and wording.language_named(target := token["link"].lower()):
            word = target  # "[[lateinisch|lat.]]"
        prose = kind in ("word", "ending") or wording.language_named(word) or wording.cue(word) or wording.leads(word)
        if kind and (kind == "linked" or not prose) and (mention := self._mention(kind, token)):
            return self._add(mention)
        self._on_word(word)
        return []

    def _on_word(self, word: str) -> None:
        self._words.append(word)
        self._coded = self._coded if word == "," else ""
        self._distance += 1
        cue = self._wording.cue(word)
        if cue is None or not cue.lastindex or self._descent in (None, Descent.COGNATE):
            return
        descent, first = self._wording.descents[cue.lastindex - 1], self._first_foreign
        if descent in _TAKEN_OVER and first:
            if self._wording.verbs_follow and first.descent is Descent.DERIVED and self._named == 1:
                first.descent = descent
        elif not (descent is Descent.DERIVED and self._descent in (*_TAKEN_OVER, Descent.PART)):
            self._descent = descent
        self._distance = 0

    def _mention(self, kind: str, token: re.Match[str]) -> Mention | None:
        """A link or a word in italics needs its language: in the link, named beside it, or plainly the entry's own."""
        word, _, anchor = token[kind].partition("#")
        named, recent = self._wording.language_named, self._words[-_NAME_WORDS:]
        names = [" ".join(recent[at:]) for at in range(len(recent))]
        if after := _NAMED_AFTER.match(token.string, token.end()):
            names = [" ".join(filter(None, after.groups())), after[1], *names]
        coded = anchor.partition("-")[0] if anchor.islower() and len(anchor.partition("-")[0]) <= 3 else ""
        if language := coded or self._coded or next(filter(None, map(named, names)), ""):
            return None if kind == "link" and not coded and "A" <= word[:1] <= "Z" else Mention(language, word)
        led = recent and (self._wording.leads(recent[-1]) or self._wording.cue(recent[-1]))
        affix = "-" in (word[:1], word[-1:])
        whole = kind == "linked" or (kind == "link" and _PHRASE_ENDS.match(token.string, token.end()))
        foreign = self._first_foreign or any(map(named, self._words[-_REACH:])) or self._descent is Descent.COGNATE
        own = whole and not foreign and self._distance <= _REACH and (led or affix or (self._named and len(recent) < 2))
        return Mention("", word) if own else None

    def _add(self, mention: Mention) -> list[Etymon]:
        self._words, self._coded = [], "" if mention.word else mention.language
        code = mention.language or self._own
        word, tag = plain_text(mention.word).partition("#")[0].strip(" ,"), wiki_language_tag(code)
        descent, foreign = self._descent, code != self._own
        if not tag or descent is None or not is_entry_title(word) or word.startswith("*"):
            return []
        if descent is not Descent.COGNATE:
            if self._later and not mention.descent and (not foreign or self._distance > _REACH):
                return []
            descent = mention.descent or descent
            if self._first_foreign or (descent in _TAKEN_OVER and not foreign):
                descent = Descent.DERIVED  # a source of the source
        etymon = Etymon(descent, tag, word)
        self._named += 1
        self._distance = 0
        if foreign and descent is not Descent.PART:
            self._first_foreign = self._first_foreign or etymon
        return [etymon]
