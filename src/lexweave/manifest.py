"""report.json, typed: what a generation holds and where it came from. docs/files.md describes each field."""

from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct, field

from lexweave.settings import Settings
from lexweave.version import VERSION
from lexweave.wiki import Wiki as Wiki

FORMAT_VERSION = 2

#: A word, its part of speech, and a candidate for it.
type Pair = tuple[str, str, str]


class SourceKind(StrEnum):
    """What a lexicon was read from."""

    WIKITEXT = "wikitext"
    WIKTEXTRACT = "wiktextract"
    ONTOLEX = "ontolex"


class InputFile(Struct, frozen=True):
    """A file that was read."""

    name: str
    bytes: int
    sha256: str


class DumpFile(Struct, frozen=True):
    """A file that was written."""

    bytes: int
    sha256: str
    triples: int


class Credit(Struct, frozen=True):
    """Whom a lexicon is owed to. What is not known is ""."""

    title: str
    rights: str
    license: str
    source: str


class Warned(Struct, omit_defaults=True):
    """How often a warning was given, and the first few pages and causes."""

    count: int
    titles: list[str]
    causes: list[str] = []


class Reading(Struct, kw_only=True):
    """One pass over the files of one edition, which may give many lexicons."""

    kind: SourceKind
    edition: str | None  # None for OntoLex files
    namespace: str  # what follows the base IRI in a minted IRI
    wiki: Wiki | None = None  # only wikitext has one, and so only it can be edited
    credit: Credit
    inputs: list[InputFile]
    every_language: bool = False  # whether it was asked for all that the files have
    date: str = ""
    as_of: str | None = None
    newest_revision: str = ""
    edited_revisions: list[int] = []  # the reported edits that have been dealt with
    dump_pages: dict[str, int] = {}
    warnings: dict[str, Warned] = {}
    unhandled_templates: dict[str, int] = {}
    unused_text: dict[str, int] = {}
    empty_items: dict[str, int] = {}


class Run(Struct, kw_only=True, omit_defaults=True):
    """One round of inference for one part. A method gives the first three fields, and the pipeline the others."""

    method: str
    settings: list[str]  # each as "name=value"
    display_floor: float | None = None
    software: str = ""
    revisions: list[str] | None = None  # the addresses of the edits made since the dump
    id: str = ""


class Section(Struct, frozen=True, array_like=True):
    """The gzip members of a dump file that hold one lexicon's blocks."""

    offset: int
    bytes: int
    triples: int


class LexiconRecord(Struct, kw_only=True):
    """One language of one edition."""

    reading: str  # a key of the manifest's `readings`
    language: str  # a BCP 47 tag
    wiki_language: str  # as the wiki writes it
    gloss_language: str
    counts: dict[str, int] = {}
    settings: Settings = field(default_factory=Settings)
    runs: dict[str, list[Run]] = {}  # by part
    display_floor: float = 0.0
    rejected: list[Pair] = []
    sections: dict[str, Section] = {}  # by part, or by part and target lexicon: "translation-links/fr"


class Stage(Struct):
    """What a stage of the last job took."""

    seconds: float
    peak_memory_mb: int
    reused: bool = False


class Manifest(Struct, kw_only=True):
    """A whole publication. Lexicons are named "fr", or "en:it" for Italian in the English edition."""

    format_version: int = FORMAT_VERSION
    software: str = VERSION
    base_iri: str
    settings: Settings = field(default_factory=Settings)  # what the next build uses unless it is given others
    counts: dict[str, int] = {}
    dumps: dict[str, DumpFile] = {}
    stages: dict[str, Stage] = {}
    has_history: bool = False  # whether history.sqlite must be there
    lexicons: dict[str, LexiconRecord] = {}
    readings: dict[str, Reading] = {}

    def reading(self, lexicon: str) -> Reading:
        """Give the pass that a lexicon came from."""
        return self.readings[self.lexicons[lexicon].reading]

    def as_report(self) -> dict[str, Any]:
        """Give the contents of report.json, where the facts of an only lexicon also stand at the top."""
        report: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        if len(self.lexicons) != 1:
            return report
        (lexicon,) = report["lexicons"].values()
        facts = report["readings"][lexicon["reading"]] | lexicon
        return report | {key: facts[key] for key in facts if key not in (*report, "reading", "sections")}


def lexicon_name(edition: str, language: str) -> str:
    """Name a language of an edition."""
    return language if language == edition else f"{edition}:{language}"
