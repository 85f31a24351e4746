"""The few facts about a language that help to read its glosses and spellings. Any other language does without."""

from dataclasses import dataclass

_NOTHING = r"\b\B"


@dataclass(frozen=True)
class Grammar:
    """Regular expressions. Those for spellings see them in lower case, without accents, spaces or hyphens."""

    articles: str = _NOTHING  # what may stand before a word that defines another
    objects: str = _NOTHING  # and after it
    alternative: str = _NOTHING
    negation: str = _NOTHING
    variant: str = _NOTHING  # opens a gloss that only names another spelling
    inflection: str = _NOTHING  # opens a gloss that only names the lemma
    dated: str = _NOTHING  # in the label of a sense that few would use
    opposites: tuple[str, ...] = ()  # prefixes
    converses: tuple[tuple[str, str], ...] = ()  # endings that give one root two different meanings
    sexed: str = _NOTHING  # opens a gloss that names, in a group, the creature whose male or female the word is
    feminine: str = _NOTHING  # endings
    respellings: tuple[tuple[str, str], ...] = ()  # make regular variants and inflections equal


_GRAMMARS = {
    "en": Grammar(
        articles=r"(?:a|an|the|to|any|also|especially|hence|synonym of|same as|short for) ",
        objects=r" (?:someone|something|somebody|oneself|etc)",
        alternative="or",
        negation=r"not|no|non|never|without|lacking|lack|absence|opposite|cannot|unable",
        variant=r"(?:[\w -]{0,40}spelling|(?:alternative|rare|nonstandard)[\w -]{0,15} form) of ",
        inflection=r"(?:plural|past tense|(?:present|past) participle|(?:comparative|superlative)(?: form)?) of ",
        dated=r"obsolete|archaic|rare|dated|dialect|nonstandard",
        opposites=("un", "non", "dis", "in", "im", "il", "ir", "anti"),
        converses=(("ed", "ing"), ("ful", "less"), ("er", "ee"), ("or", "ee")),
        sexed=r"(?:an? |the )?(?:adult )?(?:fe)?male (\w+)",
        respellings=(
            (r"(..[iy])z(e|ing|a)", "${1}s${2}"),
            (r"(..)our", "${1}or"),
            (r"(?:ae|oe)(..)", "e${1}"),
            (r"(..[bt])re$", "${1}er"),
            (r"(...[^su])s$", "${1}"),
            (r"(..)(?:ey|ie)$", "${1}y"),
            (r"(...)(?:ll|lle)(ed|ing|er|ment|ful|$)", "${1}l${2}"),
            (r"ense$", "ence"),
            (r"ph", "f"),
            (r"c?k", "c"),
            (r"(....)u?e$", "${1}"),
        ),
    ),
    "fr": Grammar(
        articles=r"(?:(?:un|une|le|la|les|des|qui est|synonyme de) |l['’]|synonyme d['’])",
        objects=r" (?:quelqu['’]un|quelque chose|etc)",
        alternative="ou",
        negation=r"pas|ne|non|sans|jamais|manque|absence|défaut|contraire|dépourvu",
        variant=r"(?:variante|(?:autre|ancienne) orthographe)[\w ]{0,30}? (?:de |d['’])",
        inflection=r"(?:pluriel|féminin) (?:de |d['’])",
        dated=r"archaïsme|désuet|vieilli|rare|régional",
        opposites=("in", "im", "il", "ir", "non", "de", "des", "mal", "anti"),
        converses=(("é", "ant"),),
        sexed=r"(?:la |le )?(?:femelle|mâle) (?:du |de la |de l['’])(\w+)|(\w+) (?:\w+ )?(?:femelle|mâle)",
        feminine=r"(?:euse|rice|enne|onne|[ai]?ere|[ae]nte)$",
        respellings=(
            (r"œ", "oe"),
            (r"(...)[sx]$", "${1}"),
            (r"(..)(?:euse|rice)$", "${1}eur"),
            (r"([eo]n)ne$", "${1}"),
            (r"(er|nt)e$", "${1}"),
            (r"ph", "f"),
            (r"k", "c"),
        ),
    ),
    "de": Grammar(
        articles=r"(?:ein|eine|einen|der|die|das|etwas|jemanden|jemandem|sich|auch|kurz für|synonym für) ",
        objects=r" (?:sein|seiend|etc|usw)",
        alternative="oder",
        negation=r"nicht|kein|keine|keinen|ohne|nie|mangel|fehlen|gegenteil",
        variant=r"[\w ]{0,30}(?:schreibweise|schreibung|nebenform) (?:von|zu|für) ",
        inflection=r"plural (?:von|zu|für) ",
        dated=r"veralte|selten|landschaftlich|regional|mundartlich",
        opposites=("un", "in", "nicht", "anti"),
        converses=(("voll", "los"),),
        sexed=r"(?:ein |eine |der |die |das )?(?:weib|männ)liche[rs]? (\w+)",
        feminine=r"in$",
        respellings=((r"ß", "ss"), (r"ph", "f"), (r"th", "t"), (r"c?k|c", "k"), (r"(...)(?:in|e)$", "${1}")),
    ),
}


def grammar_of(language: str) -> Grammar:
    """Look a language up by its tag."""
    return _GRAMMARS.get(language.partition("-")[0], Grammar())
