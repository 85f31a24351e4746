"""A word as it is typed, as it is filed, and as it sounds."""

import re
import unicodedata
from operator import itemgetter

_PLAIN = re.compile("[A-Za-z0-9]+(?: [A-Za-z0-9]+)*")
_APOSTROPHES = "'’‘ʼʻ`´′"
_AS_TYPED = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | {"_": " "})
_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_FOLDED = str.maketrans(_LETTERS | {"'": ""} | dict.fromkeys("-‐‑–—", " "))

#: Spellings of one sound that people confuse in the languages of the Latin alphabet, applied in order.
#: Python and Polars read the patterns alike.
SOUNDS = (
    (" ", ""),
    ("^[kgp]n", "n"),
    ("^ps", "s"),
    ("^wr", "r"),
    ("^h", "H"),
    ("mb$", "m"),
    ("ph", "f"),
    ("^enough", "enuf"),
    ("^laugh", "laf"),
    ("ough$", "o"),
    ("ght", "t"),
    ("scht", "st"),
    ("schp", "sp"),
    ("sch", "sk"),
    ("chr", "kr"),
    ("(?:ss?|t|c)i[ao]n", "Sun"),
    ("t?[sc]h", "S"),
    ("s?ce", "se"),
    ("s?c[iy]", "si"),
    ("t?z", "s"),
    ("qu", "kw"),
    ("[cq]", "k"),
    ("x", "ks"),
    ("dg|j", "g"),
    ("dt", "t"),
    ("e?au", "o"),
    ("y|ee|ea|ie", "i"),
    ("oo|ou", "u"),
    ("h", ""),
)
#: What is then done to leave only the consonants, which a speller by ear seldom gets wrong.
CONSONANTS = ("^[aeiouw]", "A"), ("[aeiouw]", ""), ("S", "k"), ("v", "f")

_SOUNDS, _CONSONANTS = ([(re.compile(old, re.MULTILINE), new) for old, new in rules] for rules in (SOUNDS, CONSONANTS))
_REPEATED = re.compile(r"(.)\1+")


def tidy(text: str) -> str:
    """Undo what keyboards and clipboards do to a word: decomposed accents, curly apostrophes, odd spaces."""
    if not text.isascii():
        visible = (letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cs"))
        text = unicodedata.normalize("NFC", "".join(visible))
    return " ".join(text.translate(_AS_TYPED).split())


def fold(text: str) -> str:
    """Give the search key of a word, which also ignores case, accents, apostrophes and hyphens.

    >>> fold("L’Œil-de-Bœuf")
    'loeil de boeuf'
    """
    if _PLAIN.fullmatch(text):
        return text.lower()
    key = tidied = tidy(text)
    if not key.isascii():
        key = "".join(letter for letter in unicodedata.normalize("NFKD", key) if not unicodedata.combining(letter))
    return " ".join(key.casefold().translate(_FOLDED).split()) or tidied


def spoken(keys: str) -> str:
    """Respell a key, or one on each line, by ear.

    >>> spoken("photograph"), spoken("accommodate")
    ('fotograf', 'akomodate')
    """
    for pattern, sound in _SOUNDS:
        keys = pattern.sub(sound, keys)
    return squeezed(keys)


def skeleton(key: str) -> str:
    """Give the consonants of a key as it sounds.

    >>> skeleton("separate"), skeleton("seperate")
    ('sprt', 'sprt')
    """
    for pattern, sound in _SOUNDS + _CONSONANTS:
        key = pattern.sub(sound, key)
    return squeezed(key)


def squeezed(text: str) -> str:
    """Write a repeated letter once."""
    return _REPEATED.sub(itemgetter(1), text)
