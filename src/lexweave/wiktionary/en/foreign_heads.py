"""The genders and spelled-out forms in `{{head}}` and in other languages' head templates.

Each language computes its regular forms by rules of its own, which we do not have. So only whole words are forms.
"""

import re
import unicodedata
from functools import lru_cache

from lexweave.model import Countability, Entry, Feature
from lexweave.wiktionary.en.arguments import abbreviations, names, split_modifiers
from lexweave.wiktionary.en.mentions import series
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.written_forms import MAX_FORMS, Spec, forms_of, specs
from lexweave.wiktionary.markup.templates import Template

_GENDERS = {"m": Feature.MASCULINE, "f": Feature.FEMININE, "n": Feature.NEUTER, "c": Feature.COMMON}
_GENDER = re.compile(r"(m[fn]?n?|fn?|fm|n|c)(?:bysense|equiv)?(?:-[a-z!?]++)*+")
_GERMAN_GENDERS = re.compile(r"(?:^|<)([mfn](?::[mfn])*+)(?![^,.>])")
_DANISH_GENDERS = abbreviations("en=c|n=c|et=n|t=n")  # its argument is the definite ending
_WITHOUT_GENDER = names("af|az|enm|eo|et|fi|hu|ja|ko|sco|tr|vi|zh")
_FOOTNOTE = re.compile(r"(?<!\[)\[[^\[\]]*+\](?!\])")
_NOUN = re.compile(r"noun|prop")

_WORDS = {str(feature): (feature,) for feature in Feature} | {
    "preterite": (Feature.PAST,),
    **dict.fromkeys(("simple", "tense", "case", "form", "degree", "and", "or"), ()),
}
_OTHER_FORMS = re.compile(
    r"diminutive|augmentative|pejorative|possessive|reflexive|objective|oblique|gerund|supine|construct|partitive|"
    r"equative|elative|attributive|predicative|contemplative|progressive|complete|aorist|verbal noun|collective"
)
_NAMED = abbreviations(
    "pl=plural|plural=plural|sg=singular|d=dual|du=dual|f=feminine|fem=feminine|m=masculine|mpl=masculine plural|"
    "fpl=feminine plural|mp=masculine plural|fp=feminine plural|gen=genitive|genpl=genitive plural|dim=diminutive|"
    "aug=augmentative|comp=comparative|sup=superlative|dat=dative|part=past participle"
)
_CONJUGATED = _NAMED | abbreviations("pres=first-person singular present|pret=first-person singular preterite")
_IBERIAN = names("ca|es|gl|pt")  # whose verbs are cited with those forms
_ROMANCE = "ast|ca|es|fr|fur|gl|it|lad|oc|pt|ro|scn"
# What the positional arguments of a template are, in order.
_POSITIONAL = {
    f"{language}-{kind}": labels.split(",")
    for languages, kinds, labels in (
        (_ROMANCE, "noun|proper noun", ",plural"),
        ("cy|el|lb", "noun", ",plural"),
        ("fy|nl", "noun", ",plural,diminutive"),
        ("fo|is", "noun", ",genitive,plural"),
        ("de", "noun", ",genitive,plural,diminutive"),
        ("enm|sco", "noun", "plural"),
        ("ca", "adj", "feminine"),
        ("cs|de|sk", "adj|adv", "comparative,superlative"),
        ("pl", "adj|adv", "comparative,comparative"),
    )
    for language in languages.split("|")
    for kind in kinds.split("|")
}
_WHOLE_WORD = re.compile(r"(?:[^\W\d_]|\[\[)(?:[\w '’·\u0300-\u036f\u0590-\u0dff-]|\[\[|\]\]|\|)*+\.?")
_CODES = names("bardziej|comp|lein|esten|innen|inv|invariable|mfbysense|peri|sten|true|unc|yes")
_SHORTEST = 5  # a shorter value that does not begin as its headword does is an ending


def read_generic(reading: Reading, call: Template, entry: Entry, first: int) -> None:
    """Read a call whose arguments, from a place on, are pairs of a label and a form: `plural|dei|or|dii`."""
    add_genders(entry, series(call, "g"))
    label = ""
    pairs = call.args[first : first + 4 * MAX_FORMS]
    for number, (name, value) in enumerate(zip(pairs[::2], pairs[1::2], strict=False), 1):
        label = label if name == "or" else reading.text(name)
        _add_forms(reading, entry, label, specs(reading, value, call.get(f"f{number}qual", f"f{number}q")))


def read_foreign(reading: Reading, call: Template, word: str, entry: Entry) -> None:
    """Read a language's own template, such as `{{it-noun|m|f=amica}}`."""
    is_noun = bool(_NOUN.search(call.name))
    positional = _positional_genders(reading.language, call) if is_noun and not call.get("g", "g1") else []
    add_genders(entry, positional + series(call, "g"))
    written = list(zip(_POSITIONAL.get(call.name, ()), call.args, strict=False))
    if (
        call.name == "de-noun" and len(call.args) == 1 and "<" not in call.args[0]
    ):  # `n,-,Epen`: whole words have capitals
        slots = _FOOTNOTE.sub("", call.args[0]).partition(".")[0].split(",")[1:]
        pairs = zip(("genitive", "plural"), slots, strict=False)
        written = [(label, form) for label, slot in pairs for form in slot.split(":") if form[:1].isupper()]
    named = _CONJUGATED if reading.language in _IBERIAN else _NAMED
    written += [(label, value) for key, value in call.named.items() if (label := named.get(key.rstrip("0123456789")))]
    for label, value in written[: 4 * MAX_FORMS]:
        if label == "plural" and is_noun and value in ("-", "~"):
            entry.countability = (Countability.COUNTABLE,) * (value == "~") + (Countability.UNCOUNTABLE,)
        elif label and value:
            found = [
                Spec(spec.text.replace("#", word, 1) if spec.text[:1] == "#" else spec.text, spec.labels)
                for spec in specs(reading, value)
            ]
            _add_forms(reading, entry, label, [spec for spec in found if _is_whole(spec.text, word)])


def add_genders(entry: Entry, written: list[str]) -> None:
    """Add the genders in specifications such as `m-an`, `mfbysense` or `m,f<q:rare>`."""
    for value in written:
        for spec in split_modifiers(value)[0].split(","):
            if match := _GENDER.fullmatch(spec):
                entry.genders = tuple(dict.fromkeys((*entry.genders, *(_GENDERS[sign] for sign in match[1]))))


def _positional_genders(language: str, call: Template) -> list[str]:
    if language == "de":
        return [sign for found in _GERMAN_GENDERS.findall(_FOOTNOTE.sub("", call.arg(0))) for sign in found.split(":")]
    if language == "da":
        return [_DANISH_GENDERS.get(call.arg(0), "")]
    if language in _WITHOUT_GENDER:
        return []
    return [arg for arg in call.args[:3] if _GENDER.fullmatch(split_modifiers(arg)[0].partition(",")[0])][:1]


def _is_whole(text: str, word: str) -> bool:
    if text in _CODES or not _WHOLE_WORD.fullmatch(text) or (text != word and _GENDER.fullmatch(text)):
        return False
    return len(text) >= _SHORTEST or (len(text) >= len(word) - 2 and _initial(text) == _initial(word))


def _initial(word: str) -> str:
    return unicodedata.normalize("NFD", word[:1].lower())[:1]


def _add_forms(reading: Reading, entry: Entry, label: str, found: list[Spec]) -> None:
    if found and (described := _described(label)):
        features, labels = described
        entry.forms += forms_of(reading, [Spec(spec.text, labels + spec.labels) for spec in found], *features)


@lru_cache(maxsize=10_000)
def _described(label: str) -> tuple[tuple[Feature, ...], tuple[str, ...]] | None:
    """Give the features and the rest of a label, or None if it names no inflection, as "Cyrillic spelling" does not."""
    words = label.replace(" person", "-person").replace(",", "").split()
    features = tuple(dict.fromkeys(feature for word in words for feature in _WORDS.get(word.lower(), ())))
    rest = " ".join(word for word in words if word.lower() not in _WORDS)
    if words[-1:] == ["of"] or not (features or _OTHER_FORMS.search(rest)):
        return None
    return features, (rest if features else label,) if rest else ()
