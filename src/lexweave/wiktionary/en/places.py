"""`{{place}}` and its kin as text: "A town in Suffolk County, Massachusetts, USA"."""

import re
from itertools import pairwise

from lexweave.wiktionary.en.arguments import (
    abbreviations,
    capitalized,
    listed,
    names,
    shown_term,
    split_modifiers,
    with_article,
)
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
_HOLONYM = re.compile(r"([A-Za-z -]++)((?::\w++)*+)/(.+)", re.DOTALL)
_EMBEDDED = re.compile(r"<<([^<>]*+)>>")
_DIRECTIVE = re.compile(r"@([a-z ]++):(.*)")
_LANGUAGE_PREFIX = re.compile(r"^[a-z]{2,3}:")
_DETAILS = {
    "modern": "modern",
    "official": "official name:",
    "capital": "capital:",
    "largest city": "largest city:",
    "caplc": "capital and largest city:",
    "seat": "seat:",
    "shire town": "shire town:",
}


def place(template: Template) -> str:
    """Render `{{place|en|town|co/Suffolk County|s/Massachusetts}}`, or the style with `<<town>>` in running text."""
    args = [arg for arg in template.args[1:] if arg]
    text = template.get("def") or _descriptions(args, template.get("a"))
    if template.named:
        for key, label in _DETAILS.items():
            if value := template.named.get(key):
                text += f"; {label} {_name(value)}"
        if translations := [shown_term(word) for key in ("t", "t1", "t2", "t3") if (word := template.get(key))]:
            return f"{', '.join(translations)} ({text})"
    as_written = "nocap" in template.named or "a" in template.named or template.arg(1).startswith(("a ", "an ", "the "))
    return capitalized(text) if template.arg(0) == "en" and not as_written else text


def demonym(template: Template) -> str:
    """Render `{{demonym-noun}}` and `{{demonym-adj}}`."""
    places = listed(
        [_EMBEDDED.sub(_embedded, shown_term(arg) if "<<" not in arg else arg) for arg in template.args[1:]], "or"
    )
    opening = "native or inhabitant of" if template.name.endswith("noun") else "of, from or relating to"
    text = f"{opening} {places}"
    if template.arg(0) == "en":
        return capitalized(with_article(text) if template.name.endswith("noun") else text)
    return f"{template.get('t')} ({text})" if template.get("t") else text


def _descriptions(args: list[str], article: str) -> str:
    """Render descriptions that are joined by arguments such as `;` and `;and`."""
    parts: list[str] = []
    first = 0
    while first < len(args) and (directive := _DIRECTIVE.fullmatch(args[first])):
        parts.append(f"{directive[1]} {_name(directive[2])}: ")
        first += 1
    for index, arg in enumerate(args):
        if arg[0] == ";":
            joiner = {";": "; ", ";;": " "}.get(arg) or f"{' ' if arg[1].isalpha() else ''}{arg[1:]} "
            parts += _description(args[first:index], article, opens=not parts), joiner
            first, article = index + 1, ""
    parts.append(_description(args[first:], article, opens=not parts))
    return "".join(parts).rstrip(": ")


def _description(args: list[str], article: str, *, opens: bool) -> str:
    if not args:
        return ""
    if "<<" in args[0]:
        text = _EMBEDDED.sub(_embedded, args[0]) + _holonyms(args[1:], "in")
        return f"{article} {text}" if article else text
    if len(args) == 1 and not opens:
        return args[0]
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
        if holonym := _HOLONYM.fullmatch(arg):
            name = _holonym(holonym, opens=previous != "place")
            if previous == "text" and pieces[-1].endswith(" the"):
                name = name.removeprefix("the ")
            pieces.append({"type": f" {preposition} ", "place": ", ", "text": " "}[previous] + name)
            previous = "place"
        else:
            joined = previous != "place" or arg in ("and", "or", "in")
            arg = _EMBEDDED.sub(_embedded, arg)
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
        written = _LANGUAGE_PREFIX.sub("", split_modifiers(written)[0]).removeprefix("w:").removeprefix(":")
    if "," in written and ", " not in written:
        return listed(written.split(","))
    return written


def _embedded(match: re.Match[str]) -> str:
    holonym = _HOLONYM.fullmatch(match[1])
    if not holonym:
        return _type(match[1])
    name = _holonym(holonym, opens=False)
    return name.removeprefix("the ") if match.string.endswith(("the ", "The "), 0, match.start()) else name


def _type(name: str) -> str:
    qualifier, space, last = name.rpartition(" ")
    whole = _TYPES.get(last, last)
    return name if name.endswith(whole) else qualifier + space + whole


def _with_determiner(kind: str) -> str:
    if kind.lower().startswith(("a ", "an ", "the ", "one of", "several ", "various ")):
        return kind
    return f"the {kind}" if kind.startswith(_TAKES_THE) else with_article(kind)
