"""The usage examples and quotations under a definition."""

import re
from functools import lru_cache

from lexweave.model import Example
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, after_language, names
from lexweave.wiktionary.en.mentions import numbered, series
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.templates import Template, find_templates

USAGE = names("ux|uxi|uxa|usex|ux-lite|eg|co|coi|coa|collocation|quote|quotei")
_OF_ONE_LANGUAGE = re.compile(r"[a-z]{2,3}-(?:x|q|usex|co)(?:-inline)?")
_OF_ONE_WORK = re.compile(r"[a-z-]{2,11}-cite(?:-.+)?")
_CITATIONS = ("quote-", "cite-", "cite ", "RQ:")
_AFFIXED = names("prefixusex|suffixusex|affixusex|prefex|sufex|afex")
_POSITIONAL = {
    "quote-book": ("year", "author", "title", "url", "page", "passage", "t"),
    "quote-journal": ("year", "author", "title", "journal", "url", "page", "passage", "t"),
    "Q": ("author", "title"),
}
_FIRST_POSITIONS = ("year", "author", "title")
_WORKS = ("journal", "magazine", "newspaper", "work", "site", "album", "newsgroup", "group")
_PLACES = ("volume", "issue", "act", "scene", "page", "pages")
_NOTE = re.compile(
    r"[ '(]*+(?:[Ss]ee|Compare|[Cc]f\.|Note|Usage note|For (?:more|quotations|examples))\b|'*+\(.*\)['.]*+$"
)
_TRANSLATED = re.compile(r"(''.+?'')\s*(?:[—–―=-]|&mdash;|<br ?/?>)\s+(.+)")
_PASSAGE_IN_LINE = re.compile(r"(?:[^:]++|:(?!\s))*+:\s++(?=.*''')")
_LATIN_WORD = re.compile("[a-z]{2}")
_READINGS = re.compile(r"[%^@]|\{[^{}]*+\}")  # marks for the transliteration that the wiki computes
_MAX_LINE = 5000  # in which a translation or a passage is looked for
_MAX_LINES = 100  # of one passage


def read_examples(reading: Reading, lines: list[Line]) -> list[Example]:
    """Read the `#:` and `#*` lines of one sense. Deeper lines hold the passage or the translation of the line above."""
    examples: list[Example] = []
    latest: Example | None = None
    header = ""  # the line of the latest quotation, while it has no passage
    continued = 0
    for line in lines:
        signs = line.marker.lstrip("#")
        if latest and len(signs) > 1 and signs[-1] == ":" and continued < _MAX_LINES:
            _continue(reading, latest, line.text, is_passage=signs in ("*:", "**:", ":*:") or not latest.text)
            continued += 1
            continue
        _finish(reading, latest, header)
        found = _quotation(reading, line.text) if signs[-1] == "*" else _usage(reading, line.text)
        examples += found
        latest, header, continued = found[-1] if found else None, line.text, 0
    _finish(reading, latest, header)
    return [example for example in examples if example.text]


@lru_cache(maxsize=10_000)
def is_example(name: str) -> bool:
    """Tell whether a template holds an example or a quotation."""
    return name in USAGE or name in _AFFIXED or _is_citation(name) or bool(_OF_ONE_LANGUAGE.fullmatch(name))


def _is_citation(name: str) -> bool:
    return name.startswith(_CITATIONS) or name == "Q" or bool(_OF_ONE_WORK.fullmatch(name))


def read_example(reading: Reading, call: Template) -> Example:
    """Read a call for which `is_example` holds."""
    if call.name in USAGE:
        text, translation = [*after_language(call), "", ""][:2]
        source = call.get("ref", "source")
    elif call.name in _AFFIXED:
        text, translation, source = _affixed(call, reading.title), "", ""
    elif _is_citation(call.name):
        source = _source(call)
        text, translation = call.get("passage", "text", "quote"), ""
    else:
        text, source = _READINGS.sub("", call.arg(0)) if "{{" not in call.arg(0) else call.arg(0), ""
        text = text.replace(" ", "") if call.name.startswith(("zh", "ja")) else text
        translation = next((arg for arg in call.args[1:] if _LATIN_WORD.search(arg)), "")
    if text.startswith("{{") and (inner := [inner for inner in find_templates(text) if inner.name in USAGE]):
        text, translation = [*after_language(inner[0]), "", ""][:2]
    translation = (call.get("t", "translation", "trans") or translation).removeprefix("-")
    transliteration = call.get("tr", "transliteration").removeprefix("-")
    return Example(*(part and reading.text(part) for part in (text, translation, source, transliteration)))


def _affixed(call: Template, affix: str) -> str:
    """Show `{{suffixusex|en|kind|kindness}}` as "kind + -ness → kindness"."""
    *parts, word = [mention.shown() for mention in numbered(call, after_language(call))] or [""]
    if call.name.startswith(("pre", "suf")):
        parts.insert(0 if call.name.startswith("pre") else len(parts), affix)
    return f"{' + '.join(parts)} → {word}" if word else ""


def _calls(reading: Reading, markup: str) -> list[Example]:
    calls = find_templates(markup) if "{{" in markup else ()
    return [read_example(reading, call) for call in calls if is_example(call.name)]


def _usage(reading: Reading, markup: str) -> list[Example]:
    if found := _calls(reading, markup):
        return found
    if markup.startswith("{{") and markup.endswith("}}") and "'''" not in markup:
        for call in find_templates(markup):
            if not rules.is_known(call.name):
                reading.unhandled(call.name)
        return []
    text = "" if _NOTE.match(markup) else reading.text(markup)
    if text and ("''" in markup or text[0] in '"“‘' or reading.title.lower() in text.lower()):
        parts = _TRANSLATED.fullmatch(markup) if reading.language != "en" and len(markup) < _MAX_LINE else None
        return [Example(reading.text(parts[1]), reading.text(parts[2]))] if parts else [Example(text)]
    if markup:
        reading.warn("example-line-unread")
    return []


def _quotation(reading: Reading, markup: str) -> list[Example]:
    if found := _calls(reading, markup):
        return found
    return [Example("", "", reading.text(markup).strip(" :,;"))]


def _continue(reading: Reading, example: Example, markup: str, *, is_passage: bool) -> None:
    found = _calls(reading, markup)
    more = found[0] if found else Example(reading.text(markup))
    if is_passage:
        example.text = f"{example.text} {more.text}".strip()
        example.translation = f"{example.translation} {more.translation}".strip()
        example.transliteration = example.transliteration or more.transliteration
        example.source = example.source or more.source
    elif reading.language == "en" and not example.source:
        example.text = f"{example.text} {more.text}".strip()
    else:
        example.translation = more.text or example.translation  # a transliteration may stand before it


def _finish(reading: Reading, example: Example | None, header: str) -> None:
    """Look for the passage of a quotation that has no line for it in the line of its source."""
    if not example or example.text or not example.source:
        return
    if len(header) < _MAX_LINE and (source := _PASSAGE_IN_LINE.match(header)):
        example.text = reading.text(header[source.end() :])
        example.source = example.source if header.startswith("{{") else reading.text(source[0]).rstrip(" :")
    elif f"'''{reading.title}" in header and not header.startswith("{{"):
        example.text, example.source = example.source, ""
    if not example.text:
        reading.warn("quotation-without-text")


def _source(call: Template) -> str:
    """Give the wikitext of a citation, and name the positional arguments of the call."""
    named, get = call.named, call.get
    if call.name.startswith("RQ:") or _OF_ONE_WORK.fullmatch(
        call.name
    ):  # such a template holds the details of one work, so its name must do
        args = call.args
        work = call.name[3:] if call.name.startswith("RQ:") else call.name.partition("-cite-")[2]
        parts = [work or " ".join(args[:2]), get("title", "chapter")]
    else:
        args = call.args[1:] if "lang" not in named and LANGUAGE_CODE.match(call.arg(0)) else call.args
        for key, value in zip(_POSITIONAL.get(call.name, _FIRST_POSITIONS), args, strict=False):
            named.setdefault(key, value)
        authors = series(call, "author") if "author2" in named else [get("author")]
        author = (
            "; ".join(authors) or f"{get('first')} {get('last')}".strip() or get("artist", "speaker", "actor", "editor")
        )
        parts = [get("year", "date"), author.replace("w:", "") if author[:2] == "w:" else author]
        parts += get("title").removeprefix("w:"), get(*_WORKS).removeprefix("w:"), get("publisher").removeprefix("w:")
    if args and not get("passage", "text", "quote"):
        named["passage"] = next((arg for arg in reversed(args) if "'''" in arg or arg.count(" ") > 12), "")
    parts += [f"{key} {named[key]}" for key in _PLACES if named.get(key)]
    return ", ".join(filter(None, parts))
