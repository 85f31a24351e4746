"""`{{place}}` and its kin as text: "A town in Suffolk County, Massachusetts, USA"."""

import re
from functools import lru_cache
from itertools import pairwise

from lexweave.wiktionary.en.arguments import (
    abbreviations,
    capitalized,
    listed,
    names,
    split_terms,
    with_article,
)
from lexweave.wiktionary.en.forms import Pointer, description_of, form_kind
from lexweave.wiktionary.en.mentions import Mention, addition, numbered, read_mentions, series, series_keys, show_all
from lexweave.wiktionary.markup.templates import Template

_TYPES = abbreviations(
    "acomm=autonomous community|adr=administrative region|aobl=autonomous oblast|arch=archipelago|"
    "aprov=autonomous province|ar=autonomous region|arep=autonomous republic|bor=borough|c=country|can=canton|"
    "carea=council area|cc=constituent country|cdp=census-designated place|CDP=census-designated place|co=county|"
    "cobor=county borough|comm=community|cont=continent|cpar=civil parish|dep=dependency|dept=department|"
    "dist=district|distmun=district municipality|div=division|fpref=prefecture|gov=governorate|isl=island|"
    "lbor=London borough|lga=local government area|lgarea=local government area|lgd=local government district|"
    "lgdist=local government district|metbor=metropolitan borough|mtn=mountain|mun=municipality|"
    "mundist=municipal district|obl=oblast|p=province|par=parish|pen=peninsula|pref=prefecture|"
    "prefcity=prefecture-level city|prov=province|r=region|range=mountain range|rdist=regional district|rep=republic|"
    "riv=river|rmun=regional municipality|runit=regional unit|s=state|sar=special administrative region|"
    "terr=territory|twp=township|ua=unitary authority|uterr=union territory|voi=voivodeship"
)
_TAKES_OF = names(
    "administrative region|arrondissement|autonomous community|autonomous region|borough|canton|capital|capital city|"
    "commune|constituent country|county|county seat|department|district|division|governorate|municipality|oblast|"
    "parish|prefecture|province|region|regional unit|republic|seat|state|state capital|suburb|territory|voivodeship"
)
_TAKES_THE = ("capital", "county seat", "parish seat", "borough seat", "largest", "state capital", "seat")
_NAMED_WITH_THE = re.compile(
    r"United |USA?$|UK$|Netherlands|Philippines|Bahamas|Caribbean|.*(?:Republic|Islands|Ocean|Sea)\b"
)
_HOLONYM = re.compile(r"\*?([A-Za-z -]++)((?::\w++)*+)/(.+)", re.DOTALL)
_EMBEDDED = re.compile(r"<<((?:[^<>]++|<[^<>]*+>)*+)>>")
_DIRECTIVE = re.compile(r"@([a-z -]++):(.*)", re.DOTALL)
_EMBEDDED_DIRECTIVE = re.compile(r"[^<>]*+<<(@(?:[^<>]++|<[^<>]*+>)*+)>>")
_INNER_JOINER = re.compile(r";;(\S*+)")
_OLD_DIRECTIVES = {"abbrof": "abbr of", "acronymof": "acronym of", "initof": "init of", "synof": "syn of"}
_DETAILS = abbreviations(
    "modern=modern|now=now|full=in full,|short=short form|abbr=abbreviation|former=formerly|official=official name:|"
    "capital=capital:|largest city=largest city:|caplc=capital and largest city:|seat=seat:|shire town=shire town:|"
    "headquarters=headquarters:|center=administrative center:|centre=administrative centre:"
)


def place(template: Template) -> str:
    """Render `{{place|en|town|co/Suffolk County|s/Massachusetts}}`, or the style with `<<town>>` in running text."""
    text = _expanded(template.get("def")) or _descriptions(_arguments(template), template.get("a"))
    if template.named:
        given = series_keys(template)
        for key, label in _DETAILS.items():
            if key in given and (values := series(template, key)):
                text += f"; {label} {listed([_annotated(value, 'and') for value in values])}"
        text += addition(template)
        if translations := [mention for word in series(template, "t") for mention in read_mentions(word)]:
            return f"{', '.join(mention.shown() for mention in translations)} ({text})"
    as_written = "nocap" in template.named or "a" in template.named or template.arg(1).startswith(("a ", "an ", "the "))
    return capitalized(text) if template.arg(0) == "en" and not as_written else text


def pointers(template: Template) -> list[Pointer]:
    """Give what the directives of `{{place}}`, such as `@init of:New South Wales`, say of the headword."""
    found = []
    for arg in _arguments(template):
        embedded = _EMBEDDED_DIRECTIVE.match(arg)
        directive = _DIRECTIVE.fullmatch(embedded[1] if embedded else arg)
        if not directive:
            break
        found.append(_pointer(directive))
    return found


def demonym(template: Template) -> str:
    """Render `{{demonym-noun}}` and `{{demonym-adj}}`."""
    mentions = numbered(template, [_expanded(arg) for arg in template.args[1:]])
    if template.arg(0) != "en":  # then `t2=` is a second English word
        for mention, translation in zip(mentions[1:], series(template, "t")[1:], strict=False):
            if mention.notes.get("t") == translation:
                del mention.notes["t"]
    opening = "native or inhabitant of" if template.name.endswith("noun") else "of, from or relating to"
    text = f"{opening} {show_all(mentions) if mentions else ''}{addition(template)}"
    if gloss := template.get("gloss"):
        text += f" (“{gloss}”)"
    if template.arg(0) == "en":
        return capitalized(with_article(text) if template.name.endswith("noun") else text)
    return f"{', '.join(translations)} ({text})" if (translations := series(template, "t")) else text


def _arguments(template: Template) -> list[str]:
    old = [f"@{_OLD_DIRECTIVES[key]}:{value}" for key, value in template.named.items() if key in _OLD_DIRECTIVES]
    return old + [arg for arg in template.args[1:] if arg and arg[0] != "!"]  # "!" hides a holonym


def _pointer(directive: re.Match[str]) -> Pointer:
    description, lemmas = description_of(directive[1]) or directive[1], read_mentions(directive[2])
    return Pointer(description, form_kind(description), lemmas, f"{description} {_shown(lemmas, 'or')}")


def _descriptions(args: list[str], article: str) -> str:
    """Render descriptions that are joined by arguments such as `;` and `;and`."""
    parts: list[str] = []
    first = 0
    while first < len(args) and (directive := _DIRECTIVE.fullmatch(args[first])):
        parts.append(f"{_pointer(directive).shown}: ")
        first += 1
    opens = True
    for index, arg in enumerate(args):
        if arg[0] == ";":
            parts += _description(args[first:index], article, opens=opens), _joiner(_expanded(arg[1:]))
            first, article, opens = index + 1, "", False
    parts.append(_description(args[first:], article, opens=opens))
    return "".join(parts).rstrip(": ")


def _joiner(text: str) -> str:
    """Give what stands between two descriptions for the text after an argument's semicolon."""
    return {"": "; ", ";": " "}.get(text) or f"{' ' if text[0].isalpha() else ''}{text} "


def _description(args: list[str], article: str, *, opens: bool) -> str:
    if not args:
        return ""
    if "<<" in args[0]:
        text = _INNER_JOINER.sub(lambda sign: _joiner(sign[1]), _expanded(args[0])) + _holonyms(args[1:], "in")
        return f"{article} {text}" if article else text
    if len(args) == 1 and not opens:
        return _holonyms(args, "").strip()
    types = [_type(name) for name in args[0].split("/")]
    text = f"{article} {types[0]}" if article else _with_determiner(types[0])
    for before, name in pairwise(types):
        joined = name in ("and", "or") or before in ("and", "or")
        text += f" {name}" if joined else f", {_with_determiner(name)}"
    return text + _holonyms(args[1:], "of" if types[-1].removeprefix("former ") in _TAKES_OF else "in")


def _holonyms(args: list[str], preposition: str) -> str:
    pieces: list[str] = []
    previous = "type"
    for arg in args:
        if "<<" not in arg and (holonym := _HOLONYM.fullmatch(arg)):
            name = _holonym(holonym, opens=previous != "place")
            if previous == "text" and pieces[-1].endswith(" the"):
                name = name.removeprefix("the ")
            pieces.append(
                {"type": f" {preposition} ", "place": " " if arg[0] == "*" else ", ", "text": " "}[previous] + name
            )
            previous = "place"
        else:
            joined = previous != "place" or arg in ("and", "or", "in") or arg[0] == "*"
            arg = _expanded(arg.removeprefix("*"))
            pieces.append(arg if arg.startswith((",", ".")) else f"{' ' if joined else ', '}{arg}")
            previous = "text"
    return "".join(pieces)


def _holonym(match: re.Match[str], *, opens: bool) -> str:
    kind, options, written = match.groups()
    name = _name(written)
    if options:
        kind = _type(kind)
        if ":pref" in options.lower():
            return f"the {capitalized(kind) if ':Pref' in options else kind} of {name}"
        if ":suf" in options.lower():
            return f"{name} {kind.title() if ':Suf' in options else kind}"
    return f"the {name}" if ":the" in options or (opens and _NAMED_WITH_THE.match(name)) else name


def _name(written: str) -> str:
    if ":" in written:
        return _annotated(written.removeprefix(":"), "and")
    return listed(split_terms(written)) if "," in written else written


def _annotated(written: str, conjunction: str) -> str:
    return _shown(read_mentions(written), conjunction)


def _shown(mentions: list[Mention], conjunction: str) -> str:
    """Show the names of places. Their language prefixes only say where a link goes."""
    return show_all([Mention(mention.term.removeprefix(":"), "", mention.notes) for mention in mentions], conjunction)


def _expanded(text: str) -> str:
    """Spell out what stands between `<<` and `>>`."""
    return _EMBEDDED.sub(_embedded, text) if "<<" in text else text


def _embedded(match: re.Match[str]) -> str:
    inside = match[1]
    if inside.startswith("!"):
        return ""
    if directive := _DIRECTIVE.fullmatch(inside):
        return _pointer(directive).shown
    holonym = _HOLONYM.fullmatch(inside)
    if not holonym:
        return _type(inside if "[" in inside else inside.rpartition(":")[2])  # `<<city:metropolis>>` shows the second
    name = _holonym(holonym, opens=False)
    return name.removeprefix("the ") if match.string.endswith(("the ", "The "), 0, match.start()) else name


@lru_cache(maxsize=4096)
def _type(name: str) -> str:
    qualifier, space, last = name.rpartition(" ")
    whole = _TYPES.get(last, last)
    return name if name.endswith(whole) else qualifier + space + whole


@lru_cache(maxsize=4096)
def _with_determiner(kind: str) -> str:
    if kind.lower().startswith(("a ", "an ", "the ", "one of", "several ", "various ")):
        return kind
    return f"the {kind}" if kind.startswith(_TAKES_THE) else with_article(kind)
