"""How English spells a word with a regular ending. The rules are those by which the wiki fills in its head lines."""

import re
import unicodedata

_VOWEL = "aeiouyæœø"
_CONSONANT_Y = re.compile(rf"(?:[^\W{_VOWEL}]|qu|-|ee)y$")
_EY = re.compile(rf"(?:[{_VOWEL}\d]\w*|-)ey$")  # after another syllable: "cagey", but not "grey"
_SIBILANT = re.compile(rf"(?:[sxzß]|[csz]h+|dg|[^{_VOWEL}]j)$")
_ONE_SHORT_SYLLABLE = re.compile(
    rf"(?:^|[\s-])(?:y|[^\s{_VOWEL}-]*+(?:(?<=[qg])u(?=[{_VOWEL}]))?+)[{_VOWEL}][bcdfgj-np-tvz]$"
)
_SILENT_E = re.compile(rf"(?:u|[{_VOWEL}][^{_VOWEL}]+)e$")
_IE = re.compile(r"[^\Wy]ie$")
_LONGEST_END = 40


def plural(noun: str, *, proper: bool = False) -> str:
    """Give "cats", "boxes", "cities", but "Gettys"; a possessive stays at the end."""
    if noun.endswith(("'s", "s'")):
        return f"{plural(noun.removesuffix("'s").removesuffix("'"), proper=proper)}'"
    if not proper and _CONSONANT_Y.search(_end(noun)) and noun[-1] == "y":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if _SIBILANT.search(_end(noun)) and noun[-1].islower() else f"{noun}s"


def third_person(verb: str) -> str:
    """Give "walks", "cries", "quizzes"."""
    return f"{_doubled(verb)}es" if verb.endswith(("s", "z")) else plural(verb)


def present_participle(verb: str) -> str:
    """Give "making", "dying", "seeing", "stopping"."""
    end = _end(verb)
    if _IE.search(end):
        return f"{verb[:-2]}ying"
    return f"{verb[:-1]}ing" if verb[-1:] == "e" and _SILENT_E.search(end) else f"{_doubled(verb)}ing"


def past(verb: str) -> str:
    """Give "walked", "cried", "stopped"."""
    return f"{_before_e(verb)}ed"


def old_participle(verb: str) -> str:
    """Give "taken", "shown", "slain"."""
    stem = f"{verb[:-1]}i" if verb.endswith("y") else verb
    return f"{stem}n" if re.search(rf"(?:e|[{_VOWEL}][irw])$", stem) else f"{_doubled(stem)}en"


def graded(adjective: str, ending: str) -> str:
    """Add "er" or "est": "later", "bigger", "happiest", "cagier"."""
    if _EY.search(_end(adjective)) and not adjective.endswith("eey"):
        return f"{adjective[:-2]}i{ending}"
    return f"{adjective[:-1]}i{ending}" if adjective.endswith("guy") else _before_e(adjective) + ending


def _before_e(word: str) -> str:
    if word.endswith("y") and _CONSONANT_Y.search(_end(word)):
        return f"{word[:-1]}i"
    return word[:-1] if word.endswith("e") else _doubled(word)


def _doubled(word: str) -> str:
    return word + word[-1] if word[-1:].islower() and _ONE_SHORT_SYLLABLE.search(_end(word)) else word


def _end(word: str) -> str:
    """Give the last letters in lower case and without accents."""
    end = word[-_LONGEST_END:].lower()
    return (
        end if end.isascii() else "".join(c for c in unicodedata.normalize("NFD", end) if not unicodedata.combining(c))
    )
