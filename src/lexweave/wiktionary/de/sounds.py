"""German transcriptions: `:{{IPA}} {{Lautschrift|haʊ̯s}}, {{Pl.}} {{Lautschrift|ˈhɔɪ̯zɐ}}`."""

import re

from lexweave.model import Entry, Feature, Pronunciation
from lexweave.wiktionary.de.templates import note_text
from lexweave.wiktionary.listed.notes import split_labels, without_escaped_notes

_SOUND = re.compile(r"\{\{Lautschrift\??\|(?:spr=\w*+\|)?([^|{}]*+)[^{}]*+\}\}")
#: The marks before the sounds of other forms.
_FORMS = {
    "Pl": {Feature.PLURAL},
    "Gen": {Feature.GENITIVE},
    "Prät": {Feature.PAST, Feature.INDICATIVE},
    "Part": {Feature.PARTICIPLE},
    "Komp": {Feature.COMPARATIVE},
    "Sup": {Feature.SUPERLATIVE},
    "Dat": {Feature.DATIVE},
    "Akk": {Feature.ACCUSATIVE},
    "Fem": {Feature.FEMININE},
    "Neutr": {Feature.NEUTER},
}
_OTHER_FORM = re.compile(rf"(?:\{{\{{|'')({'|'.join(_FORMS)})(?:\.|ural|itiv|iv|ininum) ?(\d?)(?:\}}\}}|:?'')")
_NO_ACCENT = re.compile(r"\{\{(?:IPA|Sg\.\d?|Pos\.)\}\}|\[[^\[\]]*+\](?!\])")
_PERSON = re.compile(r"\b(?:ich|du|er|es|wir|ihr|sie)\b")  # opens a form of a verb
_MAX_ACCENT = 50


def add_sounds(entry: Entry, block: str) -> None:
    """Read the block `{{Aussprache}}`. A label holds to the next one; the sounds of other forms go to those."""
    for line in without_escaped_notes(block).split("\n"):
        if "{{Lautschrift" not in line or "{{Reime}}" in line or "{{Hörbeispiele}}" in line:
            continue
        accents: tuple[str, ...] = ()
        other = None
        pieces = _SOUND.split(line.lstrip(":* "))
        for before, markup in zip(pieces[:-1:2], pieces[1::2], strict=True):
            if "„" in before:  # the word in a phrase
                continue
            if mark := _OTHER_FORM.search(before):
                other = mark
            elif labels := _accents(before):
                accents = labels
                other = None if before.startswith(";") else other
            ipa = note_text(markup.replace("'", "&#39;")).strip()
            if not ipa.strip("….?—- ") or (not other and _PERSON.search(before)):
                continue
            if other:
                _give_to_form(entry, other, ipa)
            elif (sound := Pronunciation(ipa, accents)) not in entry.pronunciations:
                entry.pronunciations.append(sound)


def _accents(markup: str) -> tuple[str, ...]:
    if markup in ("{{IPA}} ", ", "):
        return ()
    labels = split_labels(note_text(_NO_ACCENT.sub("", markup)))
    return tuple(label for label in labels if 3 < len(label) <= _MAX_ACCENT and label not in ("oder", "auch", "bzw."))


def _give_to_form(entry: Entry, mark: re.Match[str], ipa: str) -> None:
    """`{{Pl.2}}` is the second spelling of the first cell that has the plural."""
    cells = [form for form in entry.forms if _FORMS[mark[1]].issubset(form.features)]
    spellings = [form for form in cells if form.features == cells[0].features]
    for form in spellings[max(int(mark[2] or 1), 1) - 1 :][:1]:
        form.ipa = form.ipa or ipa
