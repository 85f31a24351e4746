"""French definition lines: their numbers, labels and glosses, and the lemma of those that only point at one."""

import re
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from lexweave.model import FormKind, Sense
from lexweave.wiktionary.fr.examples import add_example
from lexweave.wiktionary.fr.labels import FIELDS, MODIFIERS, labels_of
from lexweave.wiktionary.fr.templates import is_label_call, note_text, roman, shows_nothing
from lexweave.wiktionary.listed.glosses import tidy, with_modifiers
from lexweave.wiktionary.listed.notes import split_labels, without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer
from lexweave.wiktionary.markup.list_tokens import CALL, PARENTHESES
from lexweave.wiktionary.markup.templates import parse_template

_MAX_DEPTH = 10
_MAX_LABELS = 50
_MAX_LABEL = 60  # characters; a longer opening in parentheses is part of the definition
_PICTURE = r"\[\[(?:Image|File|Fichier):(?:[^\[\]]++|\[\[[^\[\]]*+\]\])*+\]\]"
_LEADING = re.compile(
    rf"(?:[\s,:]|& |{_PICTURE}|(?:et|ou) (?=\{{\{{))*+(?:({CALL})|('*+{PARENTHESES}(?:'{{2,}})?)(?=[\s:]|$))"
)
_ANCHOR = re.compile(r"\{\{ancre\|([^|{}]++)")
_ORIGIN = re.compile(r"\|\s*de\s*=")
_WORDS = re.compile(r"\w")

_GRAMMAR = r"(?:Pluriel|(?:Féminin|Masculin) (?:singulier|pluriel)|Participe p|\w+ personne du )[^.;:]{0,80}?"
_SPELLING = (
    r"(?:(?:Ancienne|Autre|Mauvaise) (?:orthographe|graphie)|Faute d’orthographe|Variante|Orthographe)"
    r"(?:,? \(?(?:ortho|typo|graph|dialect|moins|rare|ancien|désu|vieil|arch|par contr|rectif|tradi|dans l)"
    r"[^.;:]{0,50}?)?"
)
_POINTER = re.compile(rf"(?:({_GRAMMAR})|{_SPELLING}) (?:de |du verbe |d[’'])([^.,;:(]+?) ?(?:[.,;:(]|$)")
_LEMMA = re.compile(r"\[\[([^\[\]|#:]++)[^\[\]]*+\]\]|\{\{(?:lien|l|[^|{}]+ de)\|([^|{}#=]++)")
_LINKED = r"(?:\[\[[^\[\]:]++\]\]|\{\{(?:lien|l|[^|{}]+ de)\|[^{}]++\}\})"
_MORE_LEMMAS = re.compile(rf"{_LINKED}(?:[' ]*+(?:,|ou|et)[' ]++(?:de[' ]++|d’'*+)?{_LINKED}){{1,9}}(?=[' ]*+(?:\.|$))")
_VARIANT_CALL = re.compile(r"\{\{[Vv]ariante (?:\w+ )?de\|([^|{}#=]++)")
_ITALICS = re.compile(r"''.*?''")


def read_senses(lines: list[Line], language: str, render: Renderer, form: FormKind | None) -> list[Sense]:
    """Read definitions and their examples. With `form`, the heading has said that each points at a lemma."""
    senses: list[Sense] = []
    path: list[int] = []
    numbers: list[str] = []  # of the open sense at each depth, or "" where an editor skipped a level
    for line in lines:
        marker, markup = line.marker, line.text
        if not marker.startswith("#"):
            continue
        if marker.strip("#"):
            if senses:
                add_example(senses[-1].examples, line, render, language != "fr")
            continue
        if marker == "#":
            path = [path[0] + 1 if path else 1]
            numbers = [str(path[0])]
            sense = Sense(numbers[0], "")
        else:
            depth = min(len(marker), _MAX_DEPTH)
            path = (path + [0] * depth)[:depth]
            path[-1] += 1
            numbers = [*(numbers + [""] * depth)[: depth - 1], _number(path)]
            sense = Sense(numbers[-1], "", next(filter(None, reversed(numbers[:-1])), ""))
        rest = _take_labels(sense, markup, language) if markup.startswith(("{", "(", "'", "[[Im", "[[Fi")) else markup
        sense.gloss = tidy(render.text(without_escaped_notes(rest))).lstrip(":,. ").removeprefix("- ")
        if "{{ancre" in markup:
            sense.ids += tuple(anchor.strip() for anchor in _ANCHOR.findall(markup))
        sense.form_of = _lemma(rest, sense.gloss, form)
        if sense.form_of and (more := _MORE_LEMMAS.search(rest)):
            named = ("".join(link).strip() for link in _LEMMA.findall(more[0]))
            lemmas = list(dict.fromkeys(named))
            sense.more_lemmas = tuple(lemmas[1:]) if lemmas[0] == sense.form_of[1] else ()
        senses.append(sense)
    return senses


def _number(path: list[int]) -> str:
    """Number a subsense as DBnary does: 1.a, 1.a.i."""
    return ".".join([str(path[0]), _letters(path[1]), *(roman(place).lower() for place in path[2:])])


def _letters(place: int) -> str:
    return _letters((place - 1) // 26) + ascii_lowercase[(place - 1) % 26] if place else ""


def _take_labels(sense: Sense, markup: str, language: str) -> str:
    """Give the sense the labels that open its line, and return the rest."""
    labels: list[str] = []
    position = 0
    while len(labels) < _MAX_LABELS and (match := _LEADING.match(markup, position)):
        if match[1] and (call := _read_label_call(match[1], language)):
            if _ORIGIN.search(match[1]) and not _WORDS.search(markup, match.end()):
                break  # it is all the definition that there is
            labels += call.labels
            sense.topics += call.topics
            sense.ids += call.ids
        elif match[2] and len(note := note_text(match[2])) <= _MAX_LABEL and len(markup) - match.end() > 1:
            labels += split_labels(note)
        else:
            break
        position = match.end()
    sense.labels = with_modifiers(labels, MODIFIERS)
    return markup[position:]


class _LabelCall(NamedTuple):
    labels: tuple[str, ...]
    topics: tuple[str, ...]
    ids: tuple[str, ...]


@lru_cache(maxsize=8192)
def _read_label_call(markup: str, language: str) -> _LabelCall | None:
    """Read a call ahead of a gloss, or give None if it is the start of the gloss."""
    call = parse_template(markup[2:-2])
    written = labels_of(call, language) if is_label_call(call) and not shows_nothing(call) else []
    if not written and not shows_nothing(call):
        return None
    labels = tuple(filter(None, map(note_text, written)))
    return _LabelCall(
        labels, labels if call.name in FIELDS else (), (call.get("id"),) if labels and call.get("id") else ()
    )


def _lemma(markup: str, gloss: str, form: FormKind | None) -> tuple[FormKind, str] | None:
    if form is not None:
        upright = _LEMMA.findall(_ITALICS.sub("", markup))[:1] or _LEMMA.findall(markup)[-1:]
        if upright:
            return form, "".join(upright[0]).strip()
    if gloss.startswith("Variante") and (call := _VARIANT_CALL.match(markup.lstrip())):
        return FormKind.VARIANT, call[1].strip()
    if pointer := _POINTER.match(gloss):
        linked = {"".join(link).strip() for link in _LEMMA.findall(markup)}
        lemma = pointer[2] if pointer[2] in linked else re.split(" (?:ou|et) ", pointer[2])[0]
        if lemma in linked or (not linked and " " not in pointer[2]):
            return FormKind.INFLECTION if pointer[1] else FormKind.VARIANT, lemma
    return None
