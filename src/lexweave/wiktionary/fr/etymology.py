"""The French section on etymology, which all entries of a language share, with a line for each that differs."""

import re
from functools import cache

from lexweave.model import Descent, Entry
from lexweave.wiktionary.fr.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.fr.outline import Heading
from lexweave.wiktionary.fr.templates import COMPOUNDS, ETYMONS, note_text
from lexweave.wiktionary.listed.etymons import Mention, Wording, read_etymons
from lexweave.wiktionary.listed.glosses import tidy
from lexweave.wiktionary.listed.languages import language_names_in
from lexweave.wiktionary.listed.notes import without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer
from lexweave.wiktionary.markup.templates import Template

_OPENING = re.compile(r"[\s,]*+(?:et )?(\{\{(?:laé|lien-ancre-étym|term)\|[^{}]*+\}\}|'*+\([^()]*+\)'*+) ?:?")
_ENTRY_NAME = re.compile(r"(forme d(?:e |’)|flex-)?(\D+?) ?(\d*)")
_AND = re.compile(r", | et | & |/")
_LATIN = re.compile(r"(?:bas |bas-|néo-?)latin|latin \w+")
_LOANS = {"étylp": Descent.BORROWED, "calque": Descent.BORROWED}

#: An entry as an etymology names it: its LexInfo term or else its name, whether it is a form, and its number.
type _Key = tuple[str, bool, str]


def _mentions(call: Template) -> list[Mention]:
    if call.name in ETYMONS:
        language = "la" if _LATIN.fullmatch(call.arg(0)) else call.arg(0)
        return [Mention(language, call.get("mot") or call.arg(2), _LOANS.get(call.name))]
    if call.name in COMPOUNDS or (call.name == "cf" and any("-" in (arg[:1], arg[-1:]) for arg in call.args)):
        return [Mention(call.get("lang"), part, Descent.PART) for part in call.args if part]
    if call.name in ("lien", "l"):
        return [Mention(call.arg(1) or call.get("lang") or "fr", call.arg(0))]
    if call.name in ("polytonique", "Polytonique"):
        return [Mention("grc", call.arg(0))] if "\u0370" <= note_text(call.arg(0))[:1] < "\u0400" else []
    if call.name.endswith(" de"):
        return [Mention("", call.arg(0), Descent.DERIVED)]
    origins = [word for name in ("de", "de2", "de3") if (word := call.get(name))]
    return [Mention("", word, Descent.PART if len(origins) > 1 else Descent.DERIVED) for word in origins]


@cache
def _codes() -> dict[str, str]:
    return {name: code for code, name in language_names_in("fr").items() if "_" not in code}


_WORDING = Wording(
    {
        None: "non|pas|confondre|influence|influencée?|remplacée?|remplace|supplantée?|évincée?|éliminé"
        "|attraction|modèle",
        Descent.COGNATE: r"cognats?|comme|voir|voyez|apparentée?s?|comparer|comparez|rapproch\w+|cf"
        "|correspond|équivalent|donne|donné",
        Descent.BORROWED: "emprunt|empruntée?",
        Descent.INHERITED: "héritée?",
        Descent.PART: "composée?|composition|suffixe|préfixe|mot-valise",
        Descent.DERIVED: "de|d|du|dérivée?|déverbal|dénominal|diminutif|issue?",
    },
    _mentions,
    lambda name: "la" if _LATIN.fullmatch(name) else _codes().get(name, ""),
    leads="et|avec|verbe|nom|adjectif|adverbe|substantif|mot|féminin|masculin|radical|participe|passé|présent",
    verbs_follow=False,
)


def add_etymology(
    entries: list[tuple[Heading, Entry]], title: str, language: str, lines: list[Line], render: Renderer
) -> None:
    """A line that names entries is theirs, with the deeper lines below. Any other is that of the remaining lemmas."""
    own: list[list[str]] = [[] for _ in entries]
    common: list[str] = []
    named: list[int] = []
    keys = _keys([heading for heading, _ in entries])
    for line in lines:
        markup = without_escaped_notes(line.text)
        if len(line.marker) <= 1 and line.marker != "*":
            named, markup = _named(markup, keys) if len(entries) > 1 else ([], markup)
        for target in [own[place] for place in named] or [common]:
            target.append(markup)
    only_forms = all(heading.inflected for heading, _ in entries)
    read: dict[int, Entry] = {}
    for (heading, entry), markups in zip(entries, own, strict=True):
        markups = markups or (common if only_forms or not heading.inflected else [])
        if (alike := read.setdefault(id(markups), entry)) is not entry:
            entry.etymology, entry.etymons = alike.etymology, alike.etymons
        elif markups:
            texts = [tidy(render.text(markup)).lstrip(":,. ") for markup in markups]
            entry.etymology = " ".join(text for text in texts if any(map(str.isalnum, text)))
            entry.etymons = read_etymons(markups, title, language, _WORDING)


def _keys(headings: list[Heading]) -> list[_Key]:
    kinds = [(PARTS_OF_SPEECH.get(heading.name) or heading.name, heading.inflected) for heading in headings]
    return [(*kind, heading.number or str(kinds[: place + 1].count(kind)))
            for place, (kind, heading) in enumerate(zip(kinds, headings, strict=True))]  # fmt: skip


def _named(markup: str, keys: list[_Key]) -> tuple[list[int], str]:
    """Give the places of the entries that labels such as "(Nom 1)" name at the start of a line, and the rest of it."""
    places: set[int] = set()
    kept, position = "", 0
    while opening := _OPENING.match(markup, position):
        position = opening.end()
        found = _places(note_text(opening[1]).strip("() ").lower(), keys)
        places.update(found)
        kept += "" if found else opening[0]
    return sorted(places), kept + markup[position:]


def _places(label: str, keys: list[_Key]) -> list[int]:
    places: list[int] = []
    kind = None
    for part in _AND.split(label):
        number = part
        if not part.isdecimal():
            name = _ENTRY_NAME.fullmatch(part)
            if not name or name[2] not in PARTS_OF_SPEECH:
                return []
            kind, number = (PARTS_OF_SPEECH[name[2]] or name[2], bool(name[1])), name[3]
        places += [place for place, key in enumerate(keys) if key[:2] == kind and number in ("", key[2])]
    return places
