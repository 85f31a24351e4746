"""What a look-up returns. `dataclasses.asdict` of a `WordView` is the JSON of `lexweave show --json`."""

from dataclasses import dataclass, field

from lexweave.model import Descent, Example, Form, FormKind, Kind, Pronunciation


@dataclass(frozen=True, slots=True)
class SenseSummary:
    """Enough of a sense to name it."""

    iri: str
    number: str
    gloss: str
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LinkView:
    """The sense that a relation points at."""

    iri: str
    target: SenseSummary
    confidence: float
    decided_by: str  # a local name in `lw:`
    stated: bool  # whether an editor named the target sense
    source_inferred: bool  # whether Lexweave chose the sense that the relation stands under


@dataclass(frozen=True, slots=True)
class RelationView:
    """A word that editors listed."""

    kind: Kind
    word: str
    has_entry: bool
    qualifiers: tuple[str, ...] = ()
    hint: str = ""
    links: tuple[LinkView, ...] = ()  # the surest first; more than one only where editors list the word twice
    register: tuple[str, ...] = ()  # the labels of the word's own sense that say how it is used: "slang", "dated"


@dataclass(frozen=True, slots=True)
class Lemma:
    """The word that a sense is only a form of."""

    kind: FormKind
    word: str


@dataclass(frozen=True, slots=True)
class Member:
    """A sense in a concept."""

    word: str
    sense: str  # its IRI
    lexicon: str
    register: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ConceptLink:
    """A concept that another is related to."""

    iri: str
    kind: str  # a `Kind`, or "translation" for the same concept in another lexicon
    confidence: float
    members: list[Member]


@dataclass(frozen=True, slots=True)
class ConceptView:
    """Senses that Lexweave takes to mean the same."""

    iri: str
    confidence: float
    members: list[Member]
    related: list[ConceptLink]


@dataclass(slots=True)
class SenseView:
    """A definition, with the relations that stand under it or were inferred to."""

    iri: str
    number: str
    gloss: str
    depth: int  # 0, or 1 for a subsense, and so on
    labels: list[str]
    topics: list[str]
    form_of: Lemma | None
    relations: list[RelationView] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    wikidata: str | None = None  # the IRI of the item that an editor named
    concept: ConceptView | None = None


@dataclass(frozen=True, slots=True)
class TranslationLink:
    """The sense of another lexicon that a translation leads to."""

    iri: str
    source: str  # the IRI of the sense that it translates
    lexicon: str
    word: str
    target: SenseSummary
    confidence: float


@dataclass(frozen=True, slots=True)
class TranslationView:
    """A word of another language."""

    language: str
    word: str
    usage: str = ""
    links: tuple[TranslationLink, ...] = ()  # the surest first


@dataclass(frozen=True, slots=True)
class TableView:
    """Translations that share a heading, and the senses that they belong to."""

    gloss: str
    senses: list[str]  # sense numbers
    confidence: float | None  # None unless Lexweave chose the senses
    translations: list[TranslationView]
    count: int  # of its translations, of which a look-up may have asked for only some


@dataclass(frozen=True, slots=True)
class Evidence:
    """What raised a candidate's score, and what the two words have in common there."""

    translations: list[TranslationView]
    gloss_words: list[str]
    synonyms: list[str]
    mentioned_in: list[str]  # those of the two words whose definitions use the other
    kinds: list[str] = field(default_factory=list)  # the strongest first; none where the method does not say


@dataclass(frozen=True, slots=True)
class CandidateView:
    """A suggested synonym."""

    iri: str
    entry: str  # the IRI of the entry that it is suggested for
    pos: str
    word: str
    target: str  # the IRI of the suggested word's entry
    rank: int
    confidence: float
    sense: SenseSummary | None  # the sense that it most likely belongs under
    evidence: Evidence | None = None  # None in a quick look-up
    target_sense: SenseSummary | None = None  # the sense of the suggested word that most likely fits
    register: tuple[str, ...] = ()  # the labels of that sense that say how it is used: "slang", "dated"
    source: str = ""  # the name of the file of `--candidates`, if that suggests it


@dataclass(frozen=True, slots=True)
class EntryCandidates:
    """An entry in a quick look-up: what an editor needs to accept a candidate."""

    iri: str
    word: str
    pos: str
    pos_label: str  # as the wiki's heading has it
    senses: list[SenseSummary]
    candidates: list[CandidateView]


@dataclass(frozen=True, slots=True)
class SuggestedTranslation:
    """A translation that editors have not listed."""

    language: str
    word: str
    confidence: float


@dataclass(frozen=True, slots=True)
class EtymonView:
    """A word that an etymology names."""

    descent: Descent
    language: str
    word: str
    has_entry: bool


@dataclass(slots=True)
class EntryView:
    """A part-of-speech section."""

    iri: str
    pos: str  # a LexInfo local name, else the section's label
    senses: list[SenseView]
    relations: list[RelationView] = field(default_factory=list)  # those that could not be put under a sense
    candidates: list[CandidateView] = field(default_factory=list)
    translation_count: int = 0
    translations: list[TableView] = field(default_factory=list)
    suggested_translations: list[SuggestedTranslation] = field(default_factory=list)
    genders: list[str] = field(default_factory=list)
    countability: list[str] = field(default_factory=list)
    pronunciations: list[Pronunciation] = field(default_factory=list)
    forms: list[Form] = field(default_factory=list)
    etymology: str = ""
    etymons: list[EtymonView] = field(default_factory=list)


@dataclass(slots=True)
class WordView:
    """Everything that one lexicon has on one spelling, and then what the other lexicons have."""

    word: str
    language: str
    iri: str  # of its page, or of its first entry in a lexicon that has no pages
    revision: str | None  # the address of the wiki revision that it was read from
    other_spellings: list[str]
    entries: list[EntryView]
    relations: list[RelationView]  # those that belong to no entry in particular
    lexicon: str
    lemmas: list[str]  # the words of this lexicon that it is an inflected form of
    other_lexicons: list[WordView] = field(default_factory=list)
