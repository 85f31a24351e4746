"""The German block `{{Herkunft}}`."""

import re

from lexweave.model import Descent, Entry
from lexweave.wiktionary.de.templates import LANGUAGE_ABBREVIATIONS, SCRIPTS
from lexweave.wiktionary.de.titles import language_codes
from lexweave.wiktionary.listed.etymons import Mention, Wording, read_etymons
from lexweave.wiktionary.listed.glosses import tidy
from lexweave.wiktionary.listed.notes import without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer
from lexweave.wiktionary.markup.templates import Template

_UNKNOWN = "?"  # a language, but none that has a code
_ADJECTIVE = re.compile(r"(?:(?:mittel|spät|neu|vulgär|kirchen)(?=latein))?(\w+?(?:isch|deutsch))(?:e[mnrs]?)?")


def _mentions(call: Template) -> list[Mention]:
    if call.name in ("Ü", "Ü?", "Üt", "Üt?", "Üxx4", "Üxx4?"):
        return [Mention(call.arg(0), call.arg(1))]
    if language := SCRIPTS.get(call.name):
        return [Mention(language, call.arg(0))]
    code = call.name.removesuffix(".")
    return [Mention(LANGUAGE_ABBREVIATIONS.get(code, code), "")] if len(code) <= 3 and _is_language(code) else []


def _is_language(code: str) -> bool:
    return code in LANGUAGE_ABBREVIATIONS or code in language_codes().values()


def _language_named(word: str) -> str:
    """Read "lateinischen" or "mhd". "Griechisch" alone may be the ancient or the modern language."""
    if adjective := _ADJECTIVE.fullmatch(word):
        return _UNKNOWN if adjective[1] == "griechisch" else language_codes().get(adjective[1].capitalize(), _UNKNOWN)
    return LANGUAGE_ABBREVIATIONS.get(word, "")


_WORDING = Wording(
    {
        None: "nicht|kein|keine|einfluss|volksetymologisch|vorbild|analogie|anlehnung|ersetzte|verdrängte",
        Descent.COGNATE: r"(?:ur)?verwandt\w*|vergleiche|vergleichbar|vgl|entspricht|entsprechungen|siehe|ebenso|wie",
        Descent.BORROWED: "entlehnt|entlehnung|lehnwort|übernommen",
        Descent.INHERITED: "erbwort|ererbt",
        Descent.PART: r"\w*kompositum|zusammensetzung|zusammengesetzt|zusammenrückung|kofferwort|\w*fix|derivatem",
        Descent.DERIVED: r"von|vom|zu|zum|aus|ableitung|abgeleitet|derivation|konversion|substantivierung|\w*kürzung",
    },
    _mentions,
    _language_named,
    leads=r"und|mit|de[mnrs]|sowie|\w*(?:substantiv|verb|adjektiv|stamm|morphem|partikel|präposition|name)(?:e?[ns])?",
    verbs_follow=True,
)


def add_etymology(entry: Entry, title: str, language: str, lines: list[Line], render: Renderer) -> None:
    """Give an entry the text of a block, and the words that it names."""
    markups = [without_escaped_notes(line.text) for line in lines]
    texts = [tidy(render.text(markup)) for markup in markups]
    entry.etymology = " ".join(text for text in texts if any(map(str.isalpha, text)))
    entry.etymons = read_etymons(markups, title, language, _WORDING)
