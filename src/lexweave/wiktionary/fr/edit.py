"""Synonyms in French entries: one `* [[mot]]` a line, in a box that names the sense where there are several."""

import re
from collections.abc import Iterator
from functools import cached_property
from textwrap import shorten

from lexweave.model import Kind, Sense
from lexweave.wiktionary.fr.headings import BEFORE_SYNONYMS, RELATIONS
from lexweave.wiktionary.fr.outline import outline
from lexweave.wiktionary.fr.relations import STYLE, groups
from lexweave.wiktionary.fr.templates import note_text
from lexweave.wiktionary.listed.outline import EntryOutline
from lexweave.wiktionary.markup.blocks import TEMPLATE_LEVEL, Line, Section
from lexweave.wiktionary.markup.sense_numbers import Numbering
from lexweave.wiktionary.patching.editor import SYNONYM_KINDS, Addition, Editor, Summaries, last_in_run
from lexweave.wiktionary.patching.typed_words import folded

_HEADINGS = {Kind.SYNONYM: ("synonymes", "syn"), Kind.NEAR_SYNONYM: ("quasi-synonymes", "q-syn")}
_LABEL_TEMPLATES = (
    "argot", "désuet", "familier", "injurieux", "ironique", "littéraire", "péjoratif", "poétique", "populaire", "rare",
    "soutenu", "verlan", "vieilli", "vulgaire",
)  # fmt: skip
_IDLE = ("au", "autre", "dan", "de", "le", "par", "pour", "que", "qui", "sen", "sur", "une")  # as stems
_STEM = 7  # letters
_HINT_LENGTH = 60
_MARKUP = re.compile(r"[\[\]{}|<>=~_]|'(?=')|&(?=[#\w])|:(?=//)")


class FrenchEditor(Editor):
    """Edits an entry of the French Wiktionary."""

    apostrophe = "’"
    style = STYLE
    box = re.compile(r"\{\{(?:\(|boîte début)[|}].*\n\{\{(?:\)|boîte fin)[|}]")
    summaries = Summaries("Ajout du synonyme [[{}]]", "Ajout du quasi-synonyme [[{}]]", "Retrait du synonyme [[{}]]")

    def additions(self, addition: Addition) -> Iterator[str]:
        sense, kind = addition.sense, addition.kind
        sections = self._sections(kind)
        for section in sections:
            self.require_sound(section.body, section.end)
            yield from self._additions_to_groups(section, addition)
            yield self.append(section, self._group(sense, self._line(addition, section)))
        if not sections:
            before = last_in_run(self._outline.head, self._outline.parts, lambda name: _precedes(name, kind))
            yield self.append(before, f"\n\n{self._heading(kind)}{self._group(sense, self._line(addition, None))}")

    def synonym_sections(self) -> list[Section]:
        return self._sections(*SYNONYM_KINDS)

    def open_hints(self, kind: Kind) -> list[str]:
        found = [group for section in self._sections(kind) for group in groups(self.text, section.body, section.end)]
        return [group.scope.hint for group in found if group.scope.hint and not group.scope.numbers]

    def sense_described(self, hint: str) -> str | None:
        """All the hint's words are in that sense's labels and gloss, and in no other's, or no other's first words."""
        wanted = set(_stems(hint))
        described = {sense.number: _stems(" ".join((*sense.labels, sense.gloss))) for sense in self.entry.senses}
        for reach in (None, len(wanted) + 1):
            found = [number for number, stems in described.items() if wanted and wanted.issubset(stems[:reach])]
            if len(found) == 1:
                return found[0]
        return None

    def _sections(self, *kinds: Kind) -> list[Section]:
        return [section for name, section in self._outline.parts if RELATIONS.get(name) in kinds]

    def _additions_to_groups(self, section: Section, addition: Addition) -> Iterator[str]:
        numbering = Numbering(self.entry)
        for group in groups(self.text, section.body, section.end):
            named = len(self.entry.senses) == 1 or numbering.senses(group.scope.numbers) == [addition.sense]
            items = [line for line in group.lines if line.marker]
            if items and (group.scope.hint == addition.hint if addition.hint else named):
                line = self._line(addition, section)
                if following := _next_in_alphabet(items, addition.word):
                    yield self.insert_line_before(following, line)
                yield self.insert(items[-1].end, f"\n{line}")

    def _line(self, addition: Addition, section: Section | None) -> str:
        """Link as the list does. A word of another language needs the template, which leads to its section."""
        templated = self.language != "fr" or (section and "{{lien|" in self.text[section.body : section.end])
        link = f"{{{{lien|{addition.word}|{self.language}}}}}" if templated else f"[[{addition.word}]]"
        return " ".join(["*", link, *map(_label, addition.labels)])

    def _group(self, sense: Sense, line: str) -> str:
        if len(self.entry.senses) == 1:
            return f"\n{line}"
        gloss = _MARKUP.sub("", sense.gloss or ", ".join(sense.labels)).rstrip(". :")
        hint = shorten(gloss, _HINT_LENGTH, placeholder="…") or "Sens"  # a box with no title would not show its number
        return f"\n{{{{(|{hint}|{sense.number}}}}}\n{line}\n{{{{)}}}}"

    def _heading(self, kind: Kind) -> str:
        name, old_name = _HEADINGS[kind]
        return f"{{{{-{old_name}-}}}}" if self._outline.head.level == TEMPLATE_LEVEL else f"==== {{{{S|{name}}}}} ===="

    @cached_property
    def _outline(self) -> EntryOutline:
        return outline(self.text, self.language).entries[self.index]


def _precedes(name: str, kind: Kind) -> bool:
    listed = RELATIONS.get(name)
    return name in BEFORE_SYNONYMS or listed is Kind.ALTERNATIVE_FORM or (listed is Kind.SYNONYM and listed is not kind)


def _next_in_alphabet(items: list[Line], word: str) -> Line | None:
    return next((line for line in items if line.marker == "*" and folded(note_text(line.text)) > folded(word)), None)


def _label(label: str) -> str:
    return f"{{{{{label.lower()}|nocat=1}}}}" if label.lower() in _LABEL_TEMPLATES else f"{{{{term|{label}}}}}"


def _stems(text: str) -> list[str]:
    return [stem[:_STEM] for word in re.findall(r"\w{3,}", text) if (stem := folded(word).rstrip("sx")) not in _IDLE]
