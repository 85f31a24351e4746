"""German definition lines, `:[1] ''label:'' gloss`, and the lines that only point at a lemma."""

import re

from lexweave.model import FormKind, Sense
from lexweave.wiktionary.de.headings import POINTERS
from lexweave.wiktionary.de.templates import CONJUNCTIONS, MODIFIERS
from lexweave.wiktionary.listed.words import split_labels
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer, plain_text
from lexweave.wiktionary.markup.links import find_links
from lexweave.wiktionary.markup.templates import Template

_NUMBER = re.compile(r"\[ ?(\d{1,3}(?:\.\d{1,2})?|[IVX]{1,4}|)\.? ?([a-z]{0,2})(?:[,–-][^\[\]]{1,9})?\]\s*")
_ANCHOR = re.compile(r"\{\{Anker\|([^|{}]++)")
_ITALIC_OPENING = re.compile(r"(?:[\s,;:()-]|''(?:[^':]|'(?!'))*+(?:''|(?=:))|(?:und|oder|bis|sowie) (?=''))*+")
_MAX_LABEL = 50  # characters; a longer opening is part of the definition
_MAX_POINTER = 80
_POINTER = re.compile(
    r"(?:(?:alte|alternative|andere|ältere|veraltete|seltene|frühere) )?(?:Schreibweise|Schreibvariante|Schreibung|Nebenform)"
    r" (?:von|zu|für):? (\S+?)\.?",
    re.IGNORECASE,
)


def read_senses(definitions: list[Line], render: Renderer) -> list[Sense]:
    """Read a block of definitions. A line that is only labels gives them to the definitions that it heads."""
    senses: dict[str, Sense] = {}
    open_numbers: list[tuple[int, str]] = []
    shared: tuple[str, ...] = ()
    unnumbered = 0
    for line in definitions:
        match = _NUMBER.match(line.text) if line.text[:1] == "[" else None
        if not match and not line.marker:
            continue
        labels, gloss = split_definition(line.text[match.end() :] if match else line.text.lstrip("—–- "), render)
        if not match and (not gloss or line.marker == "*" or labels[:1] in (("siehe auch",), ("siehe",))):
            shared = (labels or tuple(split_labels(gloss))) if line.marker == "*" or not gloss else shared
            continue
        while open_numbers and open_numbers[-1][0] >= len(line.marker):
            open_numbers.pop()
        number, parent = _place(match, open_numbers[-1][1] if open_numbers else "", senses)
        if not number or number in senses:
            unnumbered += 1
            number = f"{number or parent or 0}.{unnumbered}" if senses else "1"
        sense = senses[number] = Sense(
            number, gloss, parent, (), tuple(dict.fromkeys(shared + labels)) if shared else labels
        )
        if match:
            open_numbers.append((len(line.marker), number))
        if "{{Anker" in line.text:
            sense.ids = tuple(anchor.strip() for anchor in _ANCHOR.findall(line.text))
        if len(gloss) < _MAX_POINTER and (pointer := _POINTER.fullmatch(gloss)):
            sense.form_of = FormKind.VARIANT, pointer[1]
    return list(senses.values())


def _place(match: re.Match[str] | None, above: str, senses: dict[str, Sense]) -> tuple[str, str]:
    """Give a line's number and its parent's. As in DBnary, `[a]` below `[1]` is "1a"."""
    if match is None:
        return "", above
    figure, letter = match.groups()
    if not figure:
        return (above + letter if letter else ""), above
    return figure + letter, figure if letter and figure in senses else above


def split_definition(markup: str, render: Renderer) -> tuple[tuple[str, ...], str]:
    """Give the labels and the gloss of a definition."""
    markup = render.expand(markup) if "{{" in markup else markup
    labels: list[str] = []
    if markup.lstrip("( ").startswith("''"):
        labels, markup = _italic_labels(markup)
    gloss = plain_text(markup)
    if ":" in gloss and not labels:
        opening, _, rest = gloss.partition(": ")
        if rest and all(map(_is_label, written := split_labels(opening))):
            labels, gloss = written, rest
    return tuple(labels), gloss


def _italic_labels(markup: str) -> tuple[list[str], str]:
    """Take the italics that open a definition, if a colon ends them or they are a few words in lower case."""
    opening = _ITALIC_OPENING.match(markup)
    end = opening.end() if opening else 0
    if markup.count("''", 0, end) % 2:  # the colon stands inside the italics
        end = markup.find("''", end) + 2 if "''" in markup[end:] else end
    written = plain_text(markup[:end]).rstrip("( ")
    labels = [label for label in split_labels(written) if label not in CONJUNCTIONS]
    rest = markup[len(markup[:end].rstrip("( ")) :]
    if not labels or max(map(len, labels)) > _MAX_LABEL:
        return [], markup
    if written.endswith(":") or (rest.strip() and all(label[0].islower() and _is_label(label) for label in labels)):
        return labels, rest
    return [], markup


def _is_label(text: str) -> bool:
    words = text.split()
    return len(words) == 1 or (len(words) <= 3 and (words[0] in MODIFIERS or words[1] in CONJUNCTIONS))


def read_forms(features: list[Line], pointers: list[Template], render: Renderer) -> list[Sense]:
    """Make a sense of each grammatical feature, or else of each pointer to a lemma."""
    forms = [(*POINTERS[call.name], render.text(call.arg(0)).partition("#")[0]) for call in pointers if call.arg(0)]
    kind, _, lemma = forms[0] if forms else (FormKind.INFLECTION, "", "")
    senses = []
    for line in features:
        if line.marker and (
            gloss := render.text(_NUMBER.sub("", line.text, count=1) if line.text[:2] != "[[" else line.text)
        ):
            linked = [link.target for link in find_links(line.text) if link.target]
            target = lemma if lemma in linked or not linked else linked[-1]
            senses.append(Sense(str(len(senses) + 1), gloss, form_of=(kind, target) if target else None))
    return senses or [
        Sense(str(place), f"{wording} {word}", form_of=(form, word))
        for place, (form, wording, word) in enumerate(forms, 1)
        if word
    ]
