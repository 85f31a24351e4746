"""The typed lexicon: what editors wrote on a page, in the same shape for every edition."""

from dataclasses import dataclass, field
from enum import StrEnum


class Kind(StrEnum):
    """A type of relation. The target is the kind of the source: a hypernym is the broader word."""

    SYNONYM = "synonym"
    NEAR_SYNONYM = "approximateSynonym"
    ANTONYM = "antonym"
    HYPERNYM = "hypernym"
    HYPONYM = "hyponym"
    MERONYM = "meronym"
    HOLONYM = "holonym"
    TROPONYM = "troponym"
    COORDINATE = "coordinateTerm"
    DERIVED = "derivedTerm"
    RELATED = "relatedTerm"
    ALTERNATIVE_FORM = "alternativeForm"
    TRANSLATIONS_AT = "translationsAt"  # "for translations of this sense, see that word"


#: The kinds that hold between senses, and so get a sense link.
SENSE_KINDS = frozenset(Kind) - {Kind.DERIVED, Kind.RELATED, Kind.ALTERNATIVE_FORM, Kind.TRANSLATIONS_AT}


class FormKind(StrEnum):
    """How a sense that only points at a lemma relates to it."""

    INFLECTION = "inflectionOf"
    VARIANT = "variantOf"


class Feature(StrEnum):
    """A grammatical feature of a form. The four genders are also those of an entry."""

    SINGULAR = "singular"
    DUAL = "dual"
    PLURAL = "plural"
    MASCULINE = "masculine"
    FEMININE = "feminine"
    NEUTER = "neuter"
    COMMON = "common"
    NOMINATIVE = "nominative"
    GENITIVE = "genitive"
    DATIVE = "dative"
    ACCUSATIVE = "accusative"
    INSTRUMENTAL = "instrumental"
    LOCATIVE = "locative"
    VOCATIVE = "vocative"
    ABLATIVE = "ablative"
    FIRST_PERSON = "first-person"
    SECOND_PERSON = "second-person"
    THIRD_PERSON = "third-person"
    PRESENT = "present"
    PAST = "past"
    IMPERFECT = "imperfect"
    PERFECT = "perfect"
    FUTURE = "future"
    INDICATIVE = "indicative"
    SUBJUNCTIVE = "subjunctive"  # in German, Konjunktiv II
    QUOTATIVE = "quotative"  # Konjunktiv I
    CONDITIONAL = "conditional"
    IMPERATIVE = "imperative"
    INFINITIVE = "infinitive"
    PARTICIPLE = "participle"
    ACTIVE = "active"
    PASSIVE = "passive"
    POSITIVE = "positive"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"
    STRONG = "strong"
    WEAK = "weak"
    MIXED = "mixed"
    DEFINITE = "definite"
    INDEFINITE = "indefinite"


class Countability(StrEnum):
    """Whether a noun is counted. Some are both."""

    COUNTABLE = "countable"
    UNCOUNTABLE = "uncountable"


class Descent(StrEnum):
    """How an entry comes from a word that its etymology names."""

    INHERITED = "inheritedFrom"
    BORROWED = "borrowedFrom"
    DERIVED = "derivedFromEtymon"  # in a way that is not said
    PART = "formedFrom"  # as a compound, or with an affix
    COGNATE = "cognateWith"  # no ancestor


@dataclass(slots=True)
class Form:
    """An inflected form."""

    word: str
    features: tuple[Feature, ...] = ()
    labels: tuple[str, ...] = ()  # what is no `Feature`, as written: "rare", "diminutive"
    ipa: str = ""


@dataclass(slots=True)
class Pronunciation:
    """A transcription of the headword, as DBnary has it: between slashes or brackets in English, else bare."""

    ipa: str
    accents: tuple[str, ...] = ()


@dataclass(slots=True)
class Example:
    """A usage example, or a quotation. All of it is plain text."""

    text: str
    translation: str = ""  # into the edition's language
    source: str = ""
    transliteration: str = ""


@dataclass(slots=True)
class Etymon:
    """A word that an etymology names."""

    descent: Descent
    language: str  # a valid BCP 47 tag
    word: str


@dataclass(slots=True)
class Relation:
    """A word listed under a sense or an entry."""

    kind: Kind
    target: str  # a page title, after redirects
    hint: str = ""  # the editor's short description of the source sense
    hint_numbers: str = ""  # sense numbers that match no sense of the entry, as written
    qualifiers: tuple[str, ...] = ()
    target_id: str = ""  # the sense id or sense number of the target, where an editor named it
    target_gloss: str = ""  # the editor's short description of the target sense
    thesaurus: str = ""  # the title of the Thesaurus page that lists it, if the entry itself does not


@dataclass(slots=True)
class Sense:
    """One definition line."""

    number: str  # as DBnary numbers it in this edition: "2", "1.1", "1.a", "1a"
    gloss: str  # plain text, without the labels
    parent: str = ""  # the number of the sense that this is a subsense of
    ids: tuple[str, ...] = ()  # sense ids given by editors
    labels: tuple[str, ...] = ()  # as written
    topics: tuple[str, ...] = ()  # names of topics that the labels or categories put it in
    form_of: tuple[FormKind, str] | None = None  # with the lemma's page title
    relations: list[Relation] = field(default_factory=list)
    more_lemmas: tuple[str, ...] = ()  # where it is the same kind of form of several words
    examples: list[Example] = field(default_factory=list)
    wikidata: str = ""  # the item that an editor named: "Q144"


@dataclass(slots=True)
class Translation:
    """A word of another language."""

    language: str  # a valid BCP 47 tag
    word: str
    usage: str = ""  # gender and qualifiers


@dataclass(slots=True)
class TranslationTable:
    """Translations that share a heading."""

    gloss: str = ""
    numbers: tuple[str, ...] = ()  # the `Sense.number` of each sense that editors assigned it to
    translations: list[Translation] = field(default_factory=list)


@dataclass(slots=True)
class Entry:
    """A part-of-speech section."""

    pos_label: str  # as `dbnary:partOfSpeech` has it: "Proper noun", "-nom-", "Substantiv"
    pos: str  # the local name of a LexInfo 2.0 part of speech, or "" if none fits
    in_dbnary: bool = True  # whether DBnary makes an entry of such a section
    senses: list[Sense] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)  # those that name no sense by place or number
    tables: list[TranslationTable] = field(default_factory=list)
    genders: tuple[Feature, ...] = ()
    countability: tuple[Countability, ...] = ()
    forms: list[Form] = field(default_factory=list)
    pronunciations: list[Pronunciation] = field(default_factory=list)
    etymology: str = ""  # plain text
    etymons: list[Etymon] = field(default_factory=list)
    more_pos: tuple[str, ...] = ()  # further LexInfo parts of speech that DBnary gives it


@dataclass(slots=True)
class Page:
    """The entries of one language on one page."""

    title: str
    word: str  # differs from the title only where the word cannot be a title
    entries: list[Entry] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)  # those that belong to no entry in particular


@dataclass(slots=True)
class Topic:
    """A node of the edition's category hierarchy."""

    name: str
    parents: tuple[str, ...] = ()
