"""The few facts about a language that reading its glosses needs. One that is not listed simply gives less evidence."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    """Regular expressions, for lower-case text."""

    articles: str = "^$"  # what may stand before a word that defines another
    objects: str = "^$"  # and after it
    alternative: str = "^$"
    negation: str = "^$"


_GRAMMARS = {
    "en": Grammar(
        articles=r"(?:a|an|the|to|any|also|especially|hence|synonym of|same as) ",
        objects=r" (?:someone|something|somebody|oneself|etc)",
        alternative="or",
        negation=r"not|no|non|never|without|lacking|lack|absence|opposite|cannot|unable",
    ),
    "fr": Grammar(
        articles=r"(?:(?:un|une|le|la|les|des|qui est|synonyme de) |l['’]|synonyme d['’])",
        objects=r" (?:quelqu['’]un|quelque chose|etc)",
        alternative="ou",
        negation=r"pas|ne|non|sans|jamais|manque|absence|défaut|contraire|dépourvu",
    ),
    "de": Grammar(
        articles=r"(?:ein|eine|einen|der|die|das|etwas|jemanden|jemandem|sich|auch|kurz für|synonym für) ",
        objects=r" (?:sein|seiend|etc|usw)",
        alternative="oder",
        negation=r"nicht|kein|keine|keinen|ohne|nie|mangel|fehlen|gegenteil",
    ),
}


def grammar_of(language: str) -> Grammar:
    """Look a language up by its tag."""
    return _GRAMMARS.get(language.partition("-")[0], Grammar())
