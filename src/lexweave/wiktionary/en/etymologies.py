"""Etymology sections: their text, and the words that they name."""

import re

from lexweave.languages.codes import language_tag
from lexweave.model import Descent, Etymon
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import abbreviations, split_anchor
from lexweave.wiktionary.en.derivations import DERIVATIONS, Derivation
from lexweave.wiktionary.en.forms import description_of, read_pointer
from lexweave.wiktionary.en.language_names import host_of
from lexweave.wiktionary.en.mentions import Mention, linked, read_mention
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.titles import unmarked
from lexweave.wiktionary.markup.blocks import Section
from lexweave.wiktionary.markup.inline import joined_text
from lexweave.wiktionary.markup.templates import Template, find_templates

MAX_ETYMONS = 100  # of one section
MAX_LENGTH = 20_000  # of its text, which each of its entries repeats

_LAYOUT = re.compile(r"\n(?:[*#:;]++|-{4,}|(?:\{\||\||!).*)")  # list signs, rules and the lines of tables
_NEW_SENTENCE = re.compile(r"\.\s|\n")
_ASIDE = re.compile(
    r"[Cc]ompare|[Cc]f\.|[Cc]ognate|[Aa]kin to|[Rr]elated to|[Ss]ee |[Dd]isplac|[Rr]eplac|\bnot\b|[Uu]nrelated"
)
_FROM = re.compile(
    r"\b[Ff]rom (?:earlier |the |an? )?$|(?:form|variant|plural|feminine|diminutive|participle|infinitive) of $|\+ ?$"
)
_ANOTHER = re.compile(r"[ ,/\[\]]*+(?:or |and |\+ ?)?")
_MENTIONS = rules.LINKS | {"term"}
_TREE_KEYWORDS = {
    keyword: Descent(descent)
    for keywords, descent in abbreviations(
        "inh,inherited=inheritedFrom|bor,borrowed,lbor,slbor,obor,ubor=borrowedFrom|"
        "from,der,derived,uder,calque,cal,clq,bf=derivedFromEtymon|af,affix,blend,univ=formedFrom"
    ).items()
    for keyword in keywords.split(",")
}


class Etymology:
    """One section, as plain text and as words.

    A template says how its word is related. A bare mention counts after "from", or beside a word that counts.
    """

    def __init__(self, reading: Reading, text: str, section: Section) -> None:
        self._reading = reading
        self._etymons: dict[tuple[Descent, str, str], None] = {}
        self._latest: Derivation | None = None
        self._aside = False  # whether the sentence has turned to words that are no ancestors
        markup = text[section.body : section.end]
        pieces: list[str] = []
        at = 0
        for call in find_templates(markup):
            between = markup[at : call.start]
            pieces += _LAYOUT.sub(" ", between) if "\n" in between else between, self._show(call, between, markup)
            at = call.end
        self.text = joined_text([*pieces, _LAYOUT.sub(" ", markup[at:]), ""])[:MAX_LENGTH]  # footnotes leave gaps too
        self.etymons = [Etymon(*etymon) for etymon in self._etymons][:MAX_ETYMONS]

    def _show(self, call: Template, between: str, markup: str) -> str:
        renderer = self._reading.renderer
        if len(between) > 2:
            sentences = _NEW_SENTENCE.split(between)
            self._aside = (self._aside and len(sentences) == 1) or bool(_ASIDE.search(sentences[-1]))
        derivation = self._derivation(call, between)
        if derivation:
            self._note(derivation)
        self._latest = derivation
        if markup.find("{{", call.start + 2, call.end) >= 0:
            return renderer.expand(markup[call.start : call.end])
        return derivation.shown if derivation and derivation.shown else renderer.show(call)

    def _derivation(self, call: Template, between: str) -> Derivation | None:
        name = call.name
        if read := DERIVATIONS.get(name):
            return read(call)
        if name in _MENTIONS and call.args:
            mentions = linked(call, int(name != "term"))
            language = call.get("lang") if name == "term" else call.args[0]
            latest = self._latest
            if latest and _ANOTHER.fullmatch(between):
                same = latest.descent is not Descent.PART and language in ("", host_of(latest.language))
                descent = latest.descent if same or "+" in between else None
                return Derivation(mentions[0].shown(), descent, language or latest.language, mentions)
            descends = not self._aside and _FROM.search(between[-40:]) and (language or name != "term")
            return Derivation(mentions[0].shown(), Descent.DERIVED if descends else None, language, mentions)
        if name == "etyl":  # it names only the language of the mention after it
            cognate = Descent.COGNATE if "ognate" in between or (self._latest and self._aside) else None
            return Derivation("", cognate if call.arg(1) == "-" else Descent.DERIVED, call.arg(0), [])
        if name in ("etymon", "ety"):
            return self._tree(call)
        if description_of(name):
            pointer = read_pointer(call)
            return Derivation(pointer.shown, Descent.DERIVED, "", pointer.lemmas)
        return None

    def _tree(self, call: Template) -> Derivation:
        """Read `{{etymon|en|:bor|fr:chic|text=+}}`, which shows text only if asked to."""
        descent: Descent | None = Descent.DERIVED
        shown = []
        for arg in call.args[1:MAX_ETYMONS]:
            if arg.startswith(":") or arg in _TREE_KEYWORDS:
                descent = _TREE_KEYWORDS.get(arg.lstrip(":").partition("<")[0])
            elif descent and (mention := read_mention(arg)).term and ">" not in mention.term:
                self._note(Derivation("", descent, "", [mention]))
                shown.append(mention.shown())
        words = (" + " if descent is Descent.PART else " or ").join(shown)
        return Derivation(f"From {words}." if words and call.get("text") else "", None, "", [])

    def _note(self, derivation: Derivation) -> None:
        if derivation.descent is Descent.COGNATE:
            self._aside = True
        for mention in derivation.mentions[:MAX_ETYMONS] if derivation.descent else ():
            code = host_of(mention.language or derivation.language or self._reading.language)
            if derivation.descent and (word := self._word(mention)):
                if tag := language_tag(code):
                    self._etymons[derivation.descent, tag, unmarked(word, code)] = None
                else:
                    self._reading.warn("etymon-language-unknown")

    def _word(self, mention: Mention) -> str:
        term = mention.term or mention.notes.get("alt", "")
        if term.isalpha():
            return term
        word = self._reading.text(split_anchor(term)[0].removeprefix("w:")).partition("//")[0]
        return word if word.strip("-*?") else ""
