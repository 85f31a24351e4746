"""A record's forms and sounds, without what else its lists hold."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from lexweave.model import Entry, Feature, Form, Kind, Pronunciation, Relation
from lexweave.wiktextract import tags
from lexweave.wiktextract.records import Record, Tags

_ASIDE = re.compile(r"^\([^()]*+\) | \([^()]*+\)$")
_NO_WORD = "-–—―−?…*/ "
_DELIMITERS = "/[]\\ "
_NOUNS = ("noun", "name")


def add_forms(entry: Entry, record: Record, warn: Callable[[str], None]) -> None:
    """Give an entry its forms. Other spellings, diminutives and a noun's other sex become relations."""
    found: dict[tuple[str, tuple[Feature, ...], Tags], Form] = {}
    subjects = tags.SUBJECTS.get(record.lang_code) if record.pos == "verb" else None
    for cell in record.forms:
        word, role = cell.form, _role(cell.tags or cell.raw_tags, record.pos in _NOUNS)
        if not word.isalpha():
            word = _bare(word, record.word)
        if not word or role is None:
            continue
        features, labels, kind = role
        if kind:
            entry.relations += [Relation(kind, word, qualifiers=labels)] if word != record.word else []
        elif labels and not tags.MISREAD.isdisjoint(labels):
            warn("unrecognized-form")
        else:
            if subjects:
                subject = cell.pronouns[0] if cell.pronouns else ""
                if cell.source and (opening := _subject(record.lang_code).match(word)):
                    subject, word = opening[0].rstrip(), word[opening.end() :]
                features = _with(features, subjects.get(subject, ()))
            if (key := (word, features, labels)) not in found:
                found[key] = Form(
                    word, features, labels, cell.ipa or (cell.ipas[0].strip(_DELIMITERS) if cell.ipas else "")
                )
    entry.forms = list(found.values())


def _bare(form: str, headword: str) -> str:
    """Take off an imperative's mark and a remark in parentheses. A dash, or an open pattern, is no form."""
    form = form if "(" in headword else _ASIDE.sub("", form)
    form = form if headword.endswith("!") else form.rstrip("! ")
    return form if form.strip(_NO_WORD) and ("…" not in form or "…" in headword) else ""


@lru_cache(maxsize=50_000)
def _role(written: Tags, of_noun: bool) -> tuple[tuple[Feature, ...], Tags, Kind | None] | None:
    """Give a form's features, its other tags, and its kind of relation if it is another word."""
    if not tags.NO_FORMS.isdisjoint(written):
        return None
    features = dict.fromkeys(feature for tag in written for feature in tags.FEATURES.get(tag.lower(), ()))
    if Feature.QUOTATIVE in features:
        features.pop(Feature.SUBJUNCTIVE, None)
    labels = tuple(tag for tag in written if tag.lower() not in tags.FEATURES and tag not in tags.OTHER_WORDS)
    kind = next((tags.OTHER_WORDS[tag] for tag in written if tag in tags.OTHER_WORDS), None)
    if kind and features and not tags.GENDERS.keys() >= features.keys():  # a cell of another word's table
        return tuple(features), tuple(tag for tag in written if tag.lower() not in tags.FEATURES), None
    if of_noun and features and not kind and tags.GENDERS.keys() >= set(written):
        kind = Kind.RELATED
    return tuple(features), labels, kind


@cache
def _subject(language: str) -> re.Pattern[str]:
    written = sorted(tags.SUBJECTS[language], key=len, reverse=True)
    return re.compile("|".join(re.escape(word) + ("" if word.endswith("’") else " ") for word in written))


@lru_cache(maxsize=4096)
def _with(features: tuple[Feature, ...], more: tuple[Feature, ...]) -> tuple[Feature, ...]:
    return tuple(dict.fromkeys(features + more))


def read_sounds(record: Record, delimited: bool) -> list[Pronunciation]:
    """Give the transcriptions of the headword, with or without the slashes or brackets around each."""
    found: dict[tuple[str, Tags], None] = {}
    for sound in record.sounds:
        if sound.ipa and tags.OTHER_SOUNDS.isdisjoint(sound.tags):
            accents = tuple(_unbracketed(tag) for tag in sound.tags + sound.raw_tags if tag not in ("singular", "IPA"))
            for ipa in [sound.ipa] if isinstance(sound.ipa, str) else sound.ipa:
                if ipa.strip(_DELIMITERS + "….?"):
                    found[ipa if delimited else ipa.strip(_DELIMITERS), accents] = None
    return [Pronunciation(*key) for key in found]


def _unbracketed(accent: str) -> str:
    return accent[1:-1] if accent.startswith("(") and accent.endswith(")") else accent
