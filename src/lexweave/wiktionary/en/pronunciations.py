"""Pronunciation sections: each transcription that is written out, with its accents."""

from lexweave.model import Entry, Pronunciation
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, names, split_modifiers, split_terms
from lexweave.wiktionary.en.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.markup.blocks import Section, lines
from lexweave.wiktionary.markup.templates import Template, find_templates

MAX_PRONUNCIATIONS = 200  # of one section
_MAX_ACCENTS = 20
_MAX_CAPTION = 60

_IPA = names("IPA|IPA-lite|audio-IPA")
_ACCENTS = rules.QUALIFIERS | rules.HINTS | rules.LABELS | names("a-lite")
_LISTS, _TEXTS = ("a", "aa"), ("q", "qq", "qual", "dial")  # the arguments that hold accents, or one qualifier
_CLASSES = {heading.lower(): pos for heading, pos in PARTS_OF_SPEECH.items() if pos}


def read_pronunciations(reading: Reading, text: str, section: Section) -> list[Pronunciation]:
    """Read a section. A line's accents hold for the lines that are nested under it."""
    found: list[Pronunciation] = []
    if text.find("IPA", section.body, section.end) < 0:
        return found
    above: list[tuple[int, tuple[str, ...]]] = []
    for line in lines(text, section.body, section.end):
        depth = 0 if line.marker == ";" else len(line.marker)
        while above and above[-1][0] >= depth:
            above.pop()
        inherited = above[-1][1] if above else ()
        if "{{" not in line.text:
            caption = reading.text(line.text).strip(":() ") if len(line.text) <= _MAX_CAPTION else ""
            above.append((depth, (*inherited, caption)[:_MAX_ACCENTS] if caption else inherited))
        elif "IPA" in line.text or text.startswith((f"\n{line.marker}*", f"\n{line.marker}:"), line.end):
            above.append((depth, _read_line(reading, line.text, inherited, found)))
    return found[:MAX_PRONUNCIATIONS]


def pronounce(entries: list[Entry], pronunciations: list[Pronunciation]) -> None:
    """Give pronunciations to entries. One that is marked "verb" goes only to the verbs among them, if there are any."""
    for pronunciation in pronunciations:
        named = {_CLASSES.get(accent.lower()) for accent in pronunciation.accents}
        for entry in [entry for entry in entries if entry.pos in named] or entries:
            if len(entry.pronunciations) < MAX_PRONUNCIATIONS:
                entry.pronunciations.append(pronunciation)


def _read_line(
    reading: Reading, markup: str, inherited: tuple[str, ...], found: list[Pronunciation]
) -> tuple[str, ...]:
    """Add a line's transcriptions, and give the accents that open it."""
    accents: tuple[str, ...] = ()
    opening: tuple[str, ...] | None = None
    latest: list[Pronunciation] = []
    pending = False  # whether accents have come since the latest transcription
    for call in find_templates(markup):
        if call.name in _IPA:
            opening = accents if opening is None else opening
            latest = _transcriptions(reading, call, inherited + accents)
            found += latest
            pending = False
        elif more := _accents(reading, call):
            accents = (more if latest and not pending else accents + more)[:_MAX_ACCENTS]
            pending = True
    for pronunciation in latest if latest and pending else ():  # qualifiers after the last transcription are its own
        pronunciation.accents = tuple(dict.fromkeys(pronunciation.accents + accents))
    return (inherited + (accents if opening is None else opening))[:_MAX_ACCENTS]


def _accents(reading: Reading, call: Template) -> tuple[str, ...]:
    if call.name in _ACCENTS:
        return reading.labels(call.args[1:] if call.name in rules.LABELS else rules.qualifiers(call))
    return _described(reading, list(call.named.items())) if call.name == "enPR" else ()


def _transcriptions(reading: Reading, call: Template, accents: tuple[str, ...]) -> list[Pronunciation]:
    values = call.args[1:] if LANGUAGE_CODE.fullmatch(call.arg(0)) and "lang" not in call.named else call.args
    values = values[1:2] if call.name == "audio-IPA" else values[:MAX_PRONUNCIATIONS]
    if call.named:
        accents += _described(reading, list(call.named.items()))
    found = []
    for number, value in enumerate((value for value in values if value != ";"), 1):
        ipa, modifiers = split_modifiers(value)
        if call.named:
            modifiers += [(key, text) for key in _LISTS + _TEXTS if (text := call.named.get(f"{key}{number}"))]
        if (ipa := reading.text(ipa) if "{" in ipa or "<" in ipa or "&" in ipa or "\n" in ipa else ipa).strip("/[] "):
            own = accents + _described(reading, modifiers) if modifiers else accents
            found.append(Pronunciation(ipa, tuple(dict.fromkeys(own))[:_MAX_ACCENTS]))
    return found


def _described(reading: Reading, arguments: list[tuple[str, str]]) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for key, value in arguments[:_MAX_ACCENTS]:
        if key in _LISTS or key in _TEXTS:
            found += reading.labels(split_terms(value) if key in _LISTS else [value])
    return found
