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
    CANDIDATES: "Synonym candidates",
    SENSE_LINKS: "Sense links",
    DBNARY_LINKS: "Links to DBnary",
}
EXTRACTED = (LEXICON, TRANSLATIONS, DBNARY_LINKS)
INFERRED = (CANDIDATES, SENSE_LINKS)
VOID_FILE = "void.ttl"


def file_name(part: str) -> str:
    """Name the file that holds a part."""
    return f"{part}.ttl.gz"
