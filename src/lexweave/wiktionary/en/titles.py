"""Page titles: those of supporting pages, and those that differ from the word they hold."""

import re
import unicodedata

THESAURUS_PREFIXES = ("Thesaurus:", "Wikisaurus:")
TRANSLATIONS_SUFFIX = "/translations"
LABEL_MODULES = "Module:labels/data"
TOPIC_MODULES = ("Module:category tree/topic cat/data", "Module:category tree/topic/")

_TOPICS_OF_LANGUAGE = re.compile(rf"{LABEL_MODULES}/lang/(.+)|Category:([a-z-]++):")
_SPLIT_PAGE = re.compile(r"(.+)/languages [A-Z][a-z]?(?: to [A-Z][a-z]?)?")
_UNSUPPORTED = "Unsupported titles/"
# A sign that no title may hold is written `name` in backticks; some pages have a descriptive title instead.
_SIGNS = {
    "num": "#",
    "lt": "<",
    "gt": ">",
    "lsqb": "[",
    "rsqb": "]",
    "lcub": "{",
    "rcub": "}",
    "vert": "|",
    "lowbar": "_",
    "colon": ":",
    "period": ".",
    "sol": "/",
    "grave": "`",
    "tilde": "~",
    "percnt": "%",
    "amp": "&",
}
_DESCRIBED = {
    "C sharp": "C#",
    "F sharp": "F#",
    "Number sign": "#",
    "Colon": ":",
    "Full stop": ".",
    "Double period": "..",
    "Low line": "_",
    "Vertical line": "|",
    "Less than": "<",
    "Greater than": ">",
    "Less than three": "<3",
    "Left curly bracket": "{",
    "Right curly bracket": "}",
    "Left square bracket": "[",
    "Right square bracket": "]",
}
_DESCRIPTIONS = {word: title for title, word in _DESCRIBED.items()}
_ESCAPED = re.compile(r"`(\w+)`")
_ESCAPES = {ord(sign): f"`{name}`" for name, sign in _SIGNS.items() if sign in "#<>[]{}|_"}

# Marks of stress, length and vowels that links show but titles lack, by language.
_STRESS = "(?<=[аеёиіїоуыэюяєъѣАЕИІОУЫЭЮЯ\u0308])[\u0300\u0301]"
_LENGTH = "[\u0304\u0306]"
_SHOWN_ONLY = {
    **dict.fromkeys(("ru", "uk", "be", "bg", "mk", "rue"), _STRESS),
    **dict.fromkeys(("sh", "sl"), "(?<=[aeiourAEIOURаеиоурАЕИОУР])[\u0300\u0301\u0302\u0304\u030f\u0311\u0323]+"),
    **dict.fromkeys(("ar", "fa", "ur"), "[\u064b-\u0652\u0670]"),
    **dict.fromkeys(("la", "grc", "goh", "osx"), _LENGTH),
    "ang": "[\u0304\u0307]",
    "he": "[\u0591-\u05bd\u05bf-\u05c7]",
    "lt": "[\u0300\u0301\u0303]",
    "tl": "[\u0300\u0301\u0302]",
}


def topic_page_language(title: str) -> str | None:
    """Give the language of a page on topics and their labels, "" if it serves all, or None for any other page."""
    if title.endswith("/documentation"):
        return None
    if own := _TOPICS_OF_LANGUAGE.match(title):
        return own[1] or own[2]
    return "" if title.startswith((LABEL_MODULES, *TOPIC_MODULES)) else None


def main_title(title: str) -> str:
    """Give the title of the page that a part such as `a/languages A to L` was split from, or else the title itself."""
    return split[1] if "/languages " in title and (split := _SPLIT_PAGE.fullmatch(title)) else title


def word_of(title: str) -> str:
    """Give the word that a page is about: `Unsupported titles/C sharp` is about `C#`."""
    if not title.startswith(_UNSUPPORTED):
        return title
    name = title.removeprefix(_UNSUPPORTED)
    return _DESCRIBED.get(name) or _ESCAPED.sub(lambda sign: _SIGNS.get(sign[1], sign[0]), name)


def title_of(word: str, language: str) -> str:
    """Give the title of the page about a word, as a link template would find it."""
    if word in _DESCRIPTIONS:
        return _UNSUPPORTED + _DESCRIPTIONS[word]
    if (escaped := word.translate(_ESCAPES)) != word:
        return _UNSUPPORTED + escaped
    return unmarked(word, language)


def unmarked(word: str, language: str) -> str:
    """Take off the marks of stress and length that a language's titles lack."""
    if language in _SHOWN_ONLY and not word.isascii():
        bare = re.sub(_SHOWN_ONLY[language], "", unicodedata.normalize("NFD", word))
        return unicodedata.normalize("NFC", bare) or word
    return word
