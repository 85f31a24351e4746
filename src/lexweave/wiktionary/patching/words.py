"""A word as a user types it."""

import re
import unicodedata

from lexweave.errors import EditRefusedError
from lexweave.wiktionary.markup.links import is_entry_title

MAX_TITLE_BYTES = 255  # MediaWiki's limit

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u00ad\u2060"))
_MARKUP = re.compile(r"[\[\]{}|<>#=_]|''|~~|&[#\w]+;|%[0-9A-Fa-f]{2}|//|^[:;*/]|^\.\.?(?:/|$)|^\w+:\w+:")


def typed_word(word: str) -> str:
    """Give a word as the wiki would save it: in NFC, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", word.translate(_INVISIBLE)).split())


def linkable_word(word: str, apostrophe: str) -> str:
    """Give a word that can stand in a link, with the apostrophe that the edition's titles use.

    Raises:
        EditRefusedError: if it is empty, too long, more than one line, or holds markup.
    """
    if any(unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") for sign in word.strip()):
        raise EditRefusedError("The word holds a line break or a control character; type one word or phrase.")
    word = typed_word(word)
    if not word:
        raise EditRefusedError("The word is empty; type the synonym to add.")
    if len(word.encode()) > MAX_TITLE_BYTES:
        raise EditRefusedError(f"The word is longer than a page title may be ({MAX_TITLE_BYTES} bytes); shorten it.")
    spelled = re.sub("['’]", apostrophe, word)
    if markup := _MARKUP.search(word) or _MARKUP.search(spelled):
        raise EditRefusedError(f"The word holds wiki markup ({markup[0]}); type it as plain text.")
    if not is_entry_title(word):
        raise EditRefusedError(f"“{word}” names a page outside the dictionary; type a word.")
    return spelled


def folded(text: str) -> str:
    """Give the letters and digits of a text in lower case and without accents, to sort or to find it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
