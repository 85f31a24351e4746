"""Words as a user types them."""

import re
import unicodedata

from lexweave.errors import EditRefusedError

MAX_TITLE_BYTES = 255  # MediaWiki's limit
MAX_WORDS = 10  # of one typed list

_IDLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\u2060"))  # copied with a word, and no part of it
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # letters and marks that show nothing
# Joiners and variation selectors shape Persian, Indic and Han letters and emoji; after any other sign they only hide.
_SHAPING = re.compile("(?<=[\u0600-\U0001faff])[\u180e\u200c\u200d\ufe00-\ufe0f]")
_MARKUP = re.compile(r"[\[\]{}|<>#=_]|''|~~|&[#\w]+;|%[0-9A-Fa-f]{2}|//|^[:;*/]|^\.\.?(?:/|$)")
_PREFIX = re.compile(r"[^\W\d][\w -]*+:")
_QUOTED = re.compile(r"[\"“„«] ?([^\"“”„«»]+?) ?[\"”“»]")
_STRONG_SEPARATOR = re.compile(r"[;；、]| / ")
_COMMA = re.compile(r"[,，،](?= |$)|(?<!\d)(?<!\b\w)[,，،]")  # not that of "10,000" or "N,N-dimethyl"


def typed_word(word: str) -> str:
    """Give a word as the wiki would save it: in NFC, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", word.translate(_IDLE)).split())


def linkable_words(typed: str, apostrophe: str) -> list[str]:
    """Give the words of a typed word or list, fit to stand in links, with the apostrophe of the edition's titles.

    Raises:
        EditRefusedError: if there is none, if one cannot be a title, or if the text may be a phrase as well as a list.
    """
    text = plain_words(typed)
    words = [quoted[1]] if (quoted := _QUOTED.fullmatch(text)) else _split(text)
    if not words:
        raise EditRefusedError("The word is empty; type the synonym to add.")
    if len(words) > MAX_WORDS:
        raise EditRefusedError(f"The list has more than {MAX_WORDS} words; add them in several edits.")
    return list(dict.fromkeys(_title(word, apostrophe) for word in words))


def plain_words(typed: str) -> str:
    """Give typed text that means nothing to the wiki but itself.

    Raises:
        EditRefusedError: if it is more than one line, or holds markup or an invisible control.
    """
    if any(unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") for sign in typed.strip()):
        raise EditRefusedError("The word holds a line break or a control character; type one word or phrase.")
    text = typed_word(typed)
    for sign in _SHAPING.sub("", text):
        if unicodedata.category(sign) == "Cf" or sign in _BLANK or "VARIATION SELECTOR" in unicodedata.name(sign, ""):
            raise EditRefusedError(f"The word holds an invisible control (U+{ord(sign):04X}); type it afresh.")
    if markup := _MARKUP.search(text):
        raise EditRefusedError(f"The word holds wiki markup ({markup[0]}); type it as plain text.")
    return text


def folded(text: str) -> str:
    """Give the letters and digits of a text in lower case and without accents, to sort or to find it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _split(text: str) -> list[str]:
    separator = _STRONG_SEPARATOR if _STRONG_SEPARATOR.search(text) else _COMMA
    words = [word for part in separator.split(text) if (word := part.strip(" ,"))]
    phrases = sum(" " in word for word in words)
    if separator is _COMMA and len(words) > 1 and 2 * phrases >= len(words):
        raise EditRefusedError(
            "This may be a list or one phrase; part several words with semicolons, or put one phrase in double quotes."
        )
    if separator is not _COMMA and any(_COMMA.search(word) for word in words):
        return [word for part in words for word in _split(part)]
    return words


def _title(word: str, apostrophe: str) -> str:
    if len(word.encode()) > MAX_TITLE_BYTES:
        raise EditRefusedError(f"The word is longer than a page title may be ({MAX_TITLE_BYTES} bytes); shorten it.")
    if prefix := _PREFIX.match(word):
        raise EditRefusedError(f"The prefix “{prefix[0]}” may lead to another wiki or namespace; type the word alone.")
    return plain_words(re.sub("['’]", apostrophe, word))
