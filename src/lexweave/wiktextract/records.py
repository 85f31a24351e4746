"""The fields of a record that are read. Every edition has its own schema, so all of them are optional."""

from typing import Any

import msgspec
from msgspec import Struct

type Tags = tuple[str, ...]
type Index = str | int

#: What a line raises that is no record: not JSON, not UTF-8, nested too deeply, or of another shape.
BROKEN = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Key(Struct, gc=False):
    """What decides where a line belongs. A redirect has only `title` and `redirect`."""

    word: str | None = None
    lang_code: str | None = None
    original_title: str | None = None
    title: str | None = None
    redirect: str | None = None


class Item(Struct, gc=False):
    """A related word, a lemma or a translation."""

    word: str = ""
    lang_code: str = ""
    code: str = ""
    lang: str = ""
    sense: str = ""
    sense_index: Index = ""
    tags: Tags = ()
    raw_tags: Tags = ()
    source: str = ""
    weights: str = msgspec.field(default="", name="_dis1")  # of the guess that post-processing made


class Quotation(Struct, gc=False):
    """An example."""

    text: str = ""
    ref: str = ""
    translation: str = ""
    english: str = ""
    roman: str = ""


class Lists(Struct, gc=False):
    """The lists that a record or one of its senses may have."""

    synonyms: tuple[Item, ...] = ()
    antonyms: tuple[Item, ...] = ()
    hypernyms: tuple[Item, ...] = ()
    hyponyms: tuple[Item, ...] = ()
    holonyms: tuple[Item, ...] = ()
    meronyms: tuple[Item, ...] = ()
    troponyms: tuple[Item, ...] = ()
    instances: tuple[Item, ...] = ()
    coordinate_terms: tuple[Item, ...] = ()
    derived: tuple[Item, ...] = ()
    compounds: tuple[Item, ...] = ()
    expressions: tuple[Item, ...] = ()
    idioms: tuple[Item, ...] = ()
    phrases: tuple[Item, ...] = ()
    proverbs: tuple[Item, ...] = ()
    related: tuple[Item, ...] = ()
    abbreviations: tuple[Item, ...] = ()
    variants: tuple[Item, ...] = ()
    translations: tuple[Item, ...] = ()
    form_of: tuple[Item, ...] = ()
    alt_of: tuple[Item, ...] = ()
    tags: Tags = ()
    raw_tags: Tags = ()


class Meaning(Lists, gc=False):
    """A sense. `glosses` are those of its ancestors, and last its own."""

    glosses: Tags = ()
    raw_glosses: Tags = ()
    sense_index: Index = ""
    topics: Tags = ()
    examples: tuple[Quotation, ...] = ()
    senseid: Tags = ()
    wikidata: Tags = ()
    id: str = ""  # only after post-processing


class Cell(Struct, gc=False):
    """A form, or something else that stood in a table."""

    form: str = ""
    tags: Tags = ()
    raw_tags: Tags = ()
    pronouns: Tags = ()
    ipa: str = ""
    ipas: Tags = ()
    source: str = ""


class Sound(Struct, gc=False):
    """A transcription. Recordings, rhymes and homophones have none."""

    ipa: str | Tags = ""
    tags: Tags = ()
    raw_tags: Tags = ()


class Call(Struct, gc=False):
    """A template of an etymology."""

    name: str = ""
    args: dict[str, Any] = {}


class Head(Struct, gc=False):
    """A template of a head line. Only that there is one matters: it is a mark of the English editions."""


class Record(Lists, gc=False):
    """A part-of-speech section."""

    word: str = ""
    lang_code: str = ""
    lang: str = ""
    pos: str = ""
    pos_title: str = ""
    original_title: str = ""
    source: str = ""
    redirects: Tags = ()
    senses: tuple[Meaning, ...] = ()
    forms: tuple[Cell, ...] = ()
    sounds: tuple[Sound, ...] = ()
    head_templates: tuple[Head, ...] = ()
    etymology_text: str = ""
    etymology_texts: Tags = ()
    etymology_templates: tuple[Call, ...] = ()


read_key = msgspec.json.Decoder(Key).decode
_read_record = msgspec.json.Decoder(Record).decode


def read_record(line: bytes) -> Record:
    """Read a line. Tools such as pandas and jq write null for a missing field, which means the same."""
    try:
        return _read_record(line)
    except msgspec.ValidationError:
        return msgspec.convert(_without_nulls(msgspec.json.decode(line)), Record)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value
