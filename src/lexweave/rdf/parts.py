"""The parts of a dataset. Each is one Turtle file."""

LEXICON = "lexicon"
TRANSLATIONS = "translations"
CANDIDATES = "candidates"
SENSE_LINKS = "sense-links"
DBNARY_LINKS = "dbnary-links"
FORMS = "forms"
SYNSETS = "synsets"
TRANSLATION_LINKS = "translation-links"

TITLES = {
    LEXICON: "Entries, senses and relations",
    TRANSLATIONS: "Translations",
    FORMS: "Inflected forms",
    CANDIDATES: "Synonym candidates",
    SENSE_LINKS: "Sense links",
    TRANSLATION_LINKS: "Translation links",
    SYNSETS: "Concepts",
    DBNARY_LINKS: "Links to DBnary",
}
#: What editors wrote.
WRITTEN = (LEXICON, TRANSLATIONS, FORMS)
EXTRACTED = (*WRITTEN, DBNARY_LINKS)
INFERRED = (CANDIDATES, SENSE_LINKS, TRANSLATION_LINKS, SYNSETS)
VOID_FILE = "void.ttl"


def file_name(part: str) -> str:
    """Name the file that holds a part."""
    return f"{part}.ttl.gz"


def part_of(section: str) -> str:
    """Give the part that a section belongs to. One that links to another lexicon is named "PART/LEXICON"."""
    return section.partition("/")[0]
