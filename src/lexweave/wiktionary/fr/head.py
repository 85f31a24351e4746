"""What stands between a French entry's heading and its definitions: tables of inflection, and the head line."""

import re
from collections.abc import Callable

from lexweave.model import Countability, Entry, Feature
from lexweave.wiktionary.fr.forms import TABLE, read_forms
from lexweave.wiktionary.fr.sounds import read_sounds
from lexweave.wiktionary.listed.names import by_name
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.templates import find_templates

_GENDERS = by_name(
    {
        (Feature.MASCULINE,): "m, masculin, mplur, msing",
        (Feature.FEMININE,): "f, féminin, fplur, fsing",
        (Feature.NEUTER,): "n, neutre, nplur, nsing",
        (Feature.COMMON,): "c, commun",
        (Feature.MASCULINE, Feature.FEMININE): "mf, mf ?, mf?, fm, fm ?, fm?, mfplur, masculin et féminin",
        (Feature.MASCULINE, Feature.NEUTER): "mn, mn ?",
    }
)
_COUNTABILITY = by_name({Countability.COUNTABLE: "dénombrable, dén", Countability.UNCOUNTABLE: "indénombrable, indén"})
_NAMES = re.compile(r"\{\{ *+([^|{}\n]++)|''([^'\n]++)''")
# "(pluriel : [[yeux]] {{pron|jø|fr}})" speaks of another word.
_ABOUT_OTHERS = re.compile(r"\((?=[^()]*(?:\[\[|\{\{lien\|))[^()]*+\)")


def read_head(entry: Entry, title: str, lines: list[Line], inflected: bool, unhandled: Callable[[str], object]) -> None:
    """Give an entry its gender, sounds and forms. The table on a form's page is that of its lemma, and is not read."""
    for line in lines:
        if line.marker.startswith("#"):
            break
        text = line.text
        if not inflected and "-" in text and text.startswith("{{"):
            for call in find_templates(text):
                if TABLE.fullmatch(call.name):
                    forms = read_forms(call, title)
                    entry.forms += [form for form in forms or () if form not in entry.forms]
                    if forms is None:
                        unhandled(call.name)
        if (bold := text.find("'''")) >= 0 and not text.startswith(("[[", "|", "{|")):
            _read_head_line(entry, text[bold:])
        elif text.startswith(("{{pron", "{{lang", "{{Lang", "{{polytonique", "{{lien pronominal")):
            _read_head_line(entry, text)


def _read_head_line(entry: Entry, text: str) -> None:
    text = _ABOUT_OTHERS.sub("", text) if "(" in text else text
    entry.pronunciations += read_sounds(text, on_head_line=True)
    for call, italics in _NAMES.findall(text.replace("'''", "\n")):
        name = (call or italics).strip()
        if genders := _GENDERS.get(name):
            entry.genders = tuple(dict.fromkeys(entry.genders + genders))
        elif counted := _COUNTABILITY.get(name):
            entry.countability = tuple(dict.fromkeys((*entry.countability, counted)))
