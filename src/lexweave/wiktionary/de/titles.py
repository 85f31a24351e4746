"""The names by which the German wiki knows languages, and the titles of the pages that readers consult."""

from functools import cache

from lexweave.wiktionary.de.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.listed.languages import language_names_in, unknown_language
from lexweave.wiktionary.listed.names import names
from lexweave.wiktionary.listed.support import Role, Subject

_NO_TOPIC = ("Anagramm", "Flexion", "Grundformeintrag", "Reim", "Rückläufige", "Substantiv", "Verb ", "Wiktionary")
# Names that the wiki uses, or has used, besides those of the Unicode CLDR.
_OTHER_NAMES = """
    akk Akkadisch, ang Altenglisch, be Weißrussisch, cu Altkirchenslawisch, dlm Dalmatisch, ecy Eteokyprisch,
    el Griechisch (Neu), el Neugriechisch, ett Etruskisch, frm Mittelfranzösisch, frr Nordfriesisch, fur Friaulisch,
    fy Westfriesisch, gd Schottisch-Gälisch, gml Mittelniederdeutsch, gmy Mykenisch, hit Hethitisch, ht Haitianisch,
    kl Grönländisch, la Lateinisch, ln Lingala, lld Ladinisch, mi Maori, mul International, nah Nahuatl,
    nb Bokmål, nci Klassisches Nahuatl, nds Plattdeutsch, nhn Zentral-Nahuatl, nn Nynorsk, non Altnordisch,
    nv Navajo, odt Altniederländisch, ofs Altfriesisch, orv Altostslawisch, osc Oskisch, osp Altspanisch,
    osx Altsächsisch, ota Osmanisches Türkisch, otk Alttürkisch, pdc Pennsylvania-Deutsch, pdt Plautdietsch,
    pox Polabisch, prg Prußisch, ps Paschtu, rm Rätoromanisch, rmy Vlax, sco Scots, sh Serbokroatisch,
    sga Altirisch, stq Saterfriesisch, sux Sumerisch, sw Swahili, tl Tagalog, txb Tocharisch B, vec Venezianisch,
    xcl Altarmenisch, xno Anglonormannisch, xto Tocharisch A, xum Umbrisch, yua Mayathan, zh Chinesisch, zu isiZulu
"""


@cache
def language_codes() -> dict[str, str]:
    """Give the code of each language name."""
    own = {name: code for code, name in language_names_in("de").items() if "_" not in code}
    return own | {name: code for code, _, name in (pair.partition(" ") for pair in names(_OTHER_NAMES))}


@cache
def language_names(language: str) -> tuple[str, ...]:
    """Give the names of a language.

    Raises:
        InputError: if it has none.
    """
    if language == "de":  # known without loading the CLDR
        return ("Deutsch",)
    found = tuple(name for name, code in language_codes().items() if code == language)
    if not found:
        raise unknown_language(language)
    return found


def subject(title: str) -> Subject | None:
    """Read `Thesaurus:Zeit` or `Kategorie:Anatomie (Deutsch)`. The thesaurus is German only."""
    namespace, _, name = title.partition(":")
    namespace = namespace.strip().lower()
    if namespace in ("thesaurus", "wikisaurus"):
        return Subject(Role.THESAURUS, "Deutsch", name) if name else None
    topic, _, language = name.strip().rpartition(" (")
    if namespace not in ("kategorie", "category") or not topic:
        return None
    return (
        None if topic in PARTS_OF_SPEECH or topic.startswith(_NO_TOPIC) else Subject(Role.TOPIC, language[:-1], topic)
    )
