"""German definition lines, `:[1] ''label:'' gloss`, and the lines that only point at a lemma."""

import re
from collections import Counter

from lexweave.model import FormKind, Sense
from lexweave.wiktionary.de.headings import POINTERS
from lexweave.wiktionary.de.templates import ABBREVIATIONS, CONJUNCTIONS, MODIFIERS
from lexweave.wiktionary.listed.glosses import tidy, with_modifiers
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.notes import split_labels, without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer, plain_text
from lexweave.wiktionary.markup.links import find_links
from lexweave.wiktionary.markup.templates import Template

_NUMBER = re.compile(r"\[ ?(\d{1,3}(?:\.\d{1,2})?|[IVX]{1,4}|)\.? ?([a-z]{0,2})(?:[,–-][^\[\]]{1,9})?\]\s*")
_ANCHOR = re.compile(r"\{\{Anker\|([^|{}]++)")
_CONJUNCTION = f"(?:{'|'.join(sorted(CONJUNCTIONS))})"
_OPENING_PIECE = re.compile(rf"<i>([^<]*+)</i>|''((?:[^']|'(?!'))*+)''|[\s,;:()-]++|{_CONJUNCTION} (?=''|<i>)")
_BETWEEN_LABELS = re.compile(rf"</i> (?:{_CONJUNCTION} )?<i>")
_NOTICE = re.compile(r"\{\{(?!K\||Kontext\|)[A-ZÄÖÜ][^{}]*+\}\}")
#: Words that are a label even with no colon after them. Others in italics are stressed words of the definition.
_KNOWN_LABELS = frozenset(ABBREVIATIONS.values()).union(
    ABBREVIATIONS, names("selten, bildlich, derb, spöttisch, archaisch, obsolet, unzählbar, zählbar, ohne Plural, kurz")
)
_MAX_SHARED = 10  # labels that a line gives to those below
_MAX_OPENING = 500
_MAX_LABEL = 50  # characters; a longer opening is part of the definition
_MAX_POINTER = 80
_POINTER = re.compile(
    r"(?:(?:alte|alternative|andere|ältere|veraltete|seltene|frühere) )?"
    r"(?:Schreibweise|Schreibvariante|Schreibung|Nebenform) (?:von|zu|für):? (\S+?)\.?",
    re.IGNORECASE,
)


def read_senses(definitions: list[Line], render: Renderer) -> list[Sense]:
    """Read a block of definitions. A line that is only labels gives them to the definitions that it heads."""
    senses: dict[str, Sense] = {}
    open_numbers: list[tuple[int, str]] = []  # with the depth of each
    shared: tuple[str, ...] = ()
    unnumbered = Counter[str]()
    matches = [_NUMBER.match(line.text) for line in definitions]
    numbered = any(matches)
    anchors = ""
    for line, match in zip(definitions, matches, strict=True):
        if not line.marker and _NOTICE.fullmatch(line.text):
            anchors += line.text
            continue
        labels, gloss = split_definition(line.text[match.end() :] if match else line.text.lstrip("—–- "), render)
        if not match and (not gloss or line.marker in ("", "*") or "".join(labels).startswith("siehe")):
            if line.marker == "*" or (labels and not gloss):
                shared = (labels or tuple(split_labels(gloss)))[:_MAX_SHARED]
            continue
        while open_numbers and open_numbers[-1][0] >= len(line.marker):
            open_numbers.pop()
        number, parent = _place(match, open_numbers[-1][1] if open_numbers else "", senses)
        stem = number or parent or ("0" if numbered else "")
        while not number or number in senses:
            unnumbered[stem] += 1
            number = f"{stem}.{unnumbered[stem]}".lstrip(".")
        if match:
            open_numbers.append((len(line.marker), number))
        senses[number] = _sense(number, parent, gloss, tuple(dict.fromkeys(shared + labels)), anchors + line.text)
        anchors = ""
    return list(senses.values())


def _sense(number: str, parent: str, gloss: str, labels: tuple[str, ...], markup: str) -> Sense:
    ids = tuple(map(str.strip, _ANCHOR.findall(markup))) if "{{Anker" in markup else ()
    pointer = _POINTER.fullmatch(gloss) if len(gloss) < _MAX_POINTER else None
    return Sense(number, gloss, parent, ids, labels, (), (FormKind.VARIANT, pointer[1]) if pointer else None, [])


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
    markup = without_escaped_notes(markup)
    later_label = "{{K|" in markup  # its colon says nothing of the words before it
    markup = render.expand(markup) if "{{" in markup else markup
    if markup.startswith(("''", "<i>", "(''", "(<i>")) and (end := _end_of_labels(markup)):
        written = plain_text(_BETWEEN_LABELS.sub(", ", markup[:end]))  # each template is a label of its own
        labels = [label for label in split_labels(written) if label not in CONJUNCTIONS]
        return with_modifiers(labels, MODIFIERS), tidy(plain_text(markup[end:])).lstrip(":,;) ")
    gloss = tidy(plain_text(markup))
    opening, _, rest = gloss.partition(": ")
    if rest and not later_label and all(map(_is_label, labels := split_labels(opening))):
        return tuple(labels), rest
    return (), gloss


def _end_of_labels(markup: str) -> int:
    """Go through the italics that open a definition, to the last that is plainly a label.

    That is one from a template, one that a colon ends or parentheses enclose, or words known as labels.
    """
    end = position = 0
    while position < _MAX_OPENING and (piece := _OPENING_PIECE.match(markup, position)):
        position = piece.end()
        if piece[2] is None:
            end = position if piece[1] or ":" in piece[0] else end
            continue
        written = plain_text(piece[2])
        labels = split_labels(written)
        if any(len(label) > _MAX_LABEL for label in labels):
            break
        brief = position < len(markup) and all(map(_is_known_label, labels))
        if written.endswith((":", ")")) or brief:
            end = position
    return end


def _is_known_label(text: str) -> bool:
    last = text.split()[-1]
    known = text in _KNOWN_LABELS or last in _KNOWN_LABELS or last.endswith(("sprachlich", "deutsch"))
    return known and text[0].islower() and _is_label(text)


def _is_label(text: str) -> bool:
    words = text.split()
    return len(words) == 1 or (len(words) <= 3 and (words[0] in MODIFIERS or words[1] in CONJUNCTIONS))


def read_forms(features: list[Line], pointers: list[Template], render: Renderer) -> list[Sense]:
    """Make a sense of each grammatical feature, or else of each pointer to a lemma."""
    forms = [(*POINTERS[call.name], render.text(call.arg(0)).partition("#")[0]) for call in pointers if call.arg(0)]
    kind, _, lemma = forms[0] if forms else (FormKind.INFLECTION, "", "")
    senses: list[Sense] = []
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
