"""French transcriptions: `{{pron}}` on the head line, and the lines of a language's section on pronunciation."""

import re
import unicodedata

from lexweave.model import Entry, Pronunciation
from lexweave.wiktionary.fr.labels import is_region
from lexweave.wiktionary.fr.templates import note_text
from lexweave.wiktionary.listed.notes import split_labels, without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.list_tokens import ARGUMENTS
from lexweave.wiktionary.markup.templates import parse_template

_SOUND = re.compile(rf"\{{\{{ ?((?:pron|phon|phono|pron-recons|pron-API|écouter|pron-rég) ?\|{ARGUMENTS})\}}\}}")
_PLAIN = re.compile(r"pron\|([^|{}=<&\[']*+)\|[^|{}]*+")
_NEXT_SOUND = re.compile(r"[,;] |(?:^| |'')(?:ou|et)(?:''| |$)")
_NOTE = re.compile(r"\(([^()]*+)\)")
_ENTRY_NAME = re.compile(r"(?i:nom|verbe|forme|adjectif|adverbe|interjection|préposition|pronom)\b")
_LIAISON = re.compile(r"[ ‿]")
_BREAKS = re.compile("[.ˈˌː]")
_MAX_ACCENT = 50
_MAX_SOUNDS = 30  # of one line


def read_sounds(text: str, on_head_line: bool, title: str = "", above: tuple[str, ...] = ()) -> list[Pronunciation]:
    """Read one line. What opens it names the accent of all its sounds, and a note after a sound that of this one."""
    opening, *pieces = _SOUND.split(without_escaped_notes(text), _MAX_SOUNDS)
    if not on_head_line and len(opening) > _MAX_ACCENT and len(note_text(opening)) > 2 * _MAX_ACCENT:
        return []  # a remark, whose sounds are those of its examples
    shared = () if on_head_line else above + accents_in(opening)
    found = []
    before: tuple[str, ...] = ()
    for inner, tail in zip(pieces[::2], pieces[1::2], strict=True):
        ipa, accents = (plain[1].strip(), ()) if (plain := _PLAIN.fullmatch(inner)) else _read_call(inner, title)
        own, after = _notes(tail, on_head_line) if "(" in tail or "{{" in tail or ":" in tail else ((), ())
        if ipa.strip("?… ."):
            found.append(Pronunciation(ipa, tuple(dict.fromkeys((accents or shared) + before + own))))
        before = after
    return found


def _read_call(inner: str, title: str) -> tuple[str, tuple[str, ...]]:
    call = parse_template(inner)
    if call.name in ("écouter", "pron-rég"):
        said = call.get("titre") in ("", title)  # a recording can be that of a phrase
        return note_text(call.arg(1) or call.get("pron")) if said else "", tuple(filter(None, [note_text(call.arg(0))]))
    ipa = note_text(call.arg(0).replace("'", "&#39;")).strip("/\\[]" if call.name == "pron-API" else "")
    return ipa, ("reconstruite",) if call.name == "pron-recons" else ()


def _notes(tail: str, on_head_line: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Give the accents that the text between two sounds names for the first, and for the second."""
    if on_head_line:  # its other labels are about the word
        names = re.findall(r"\{\{([^|{}]++)", tail)
        return tuple(note_text(f"{{{{{name}}}}}").strip("()") for name in names if is_region(name)), ()
    first, *rest = _NEXT_SOUND.split(_NOTE.sub(lambda note: note[0].replace(", ", ","), tail), 1)
    return accents_in(", ".join(_NOTE.findall(note_text(first)))), accents_in(rest[0]) if rest else ()


def accents_in(markup: str) -> tuple[str, ...]:
    """Give the labels in a short piece of text, but for those that name an entry."""
    labels = split_labels(note_text(markup)) if markup.strip() else ()
    return tuple(label for label in labels if 1 < len(label) <= _MAX_ACCENT and not _ENTRY_NAME.match(label))


def add_sounds(entries: list[Entry], title: str, lines: list[Line]) -> None:
    """Give entries the sounds of the section that they share. Of homographs, the most alike gets each."""
    heads = [[sound.ipa for sound in entry.pronunciations] for entry in entries]
    agree = len({head[0] for head in heads if head}) <= 1
    one_word = title.isalpha() and not title.isupper()
    above: tuple[str, ...] = ()
    for line in lines:
        top = len(line.marker) <= 1
        sounds = read_sounds(line.text, False, title, () if top else above)
        if top:
            above = () if sounds or "{{écouter" in line.text or "{{pron" in line.text else accents_in(line.text)
        for sound in sounds:
            if one_word and _LIAISON.search(sound.ipa) and not any(sound.ipa in head for head in heads):
                continue  # the word in a phrase
            for entry in entries if agree else _most_alike(sound.ipa, entries, heads):
                _add(entry, sound)


def _most_alike(ipa: str, entries: list[Entry], heads: list[list[str]]) -> list[Entry]:
    from rapidfuzz.fuzz import ratio  # few pages have homographs that sound differently

    scores = [max((ratio(ipa, own, processor=_sounds_only) for own in head), default=0) for head in heads]
    return [entry for entry, score in zip(entries, scores, strict=True) if score == max(scores)]


def _sounds_only(ipa: str) -> str:
    return _BREAKS.sub("", unicodedata.normalize("NFD", ipa))


def _add(entry: Entry, sound: Pronunciation) -> None:
    if sound not in entry.pronunciations:
        entry.pronunciations.append(sound)
