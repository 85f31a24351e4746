"""What the English Wiktionary's templates show in running text."""

import re
from collections.abc import Callable, Mapping

from lexweave.wiktionary.en import personal_names, places, symbols
from lexweave.wiktionary.en.arguments import after_language, capitalized, listed, names, shown_term, with_gloss
from lexweave.wiktionary.en.derivations import DERIVATIONS
from lexweave.wiktionary.en.forms import description_of, read_pointer
from lexweave.wiktionary.en.headings import RELATION_TEMPLATES
from lexweave.wiktionary.en.language_names import name_of
from lexweave.wiktionary.en.mentions import linked, numbered
from lexweave.wiktionary.markup.inline import Renderer, Rule
from lexweave.wiktionary.markup.templates import Template

LINKS = names("l|ll|link|l-lite|l-self|m|mention|m-lite|m-self|m+|l+")
NAMED_LINKS = names("vern|taxlink|taxfmt|taxlinknew|taxlink2|spelink|pedlink|zh-l|zh-m|ja-l|ja-r|ko-l|th-l|he-l")
QUALIFIERS = names("q|qq|i|qual|qualifier|qf|q-lite|qualifier-lite|italbrac|ib|italbrac-colon|a|accent")
GLOSSES = names("gloss|gl|gloss-lite")
HINTS = names("sense|s|sense-lite|antsense|as")
LABELS = names("lb|lbl|label|tlb|term-label|lb-lite")
OLD_LABELS = names("context|cx|term-context|tcx|cattag|cattag2")
SENSE_IDS = names("senseid|sid")
TRANSCLUSIONS = names("tcl|transclude|transclude sense")
STANDARDS = names("ISO 639|ISO 3166|ISO 4217")
#: Those whose text depends on the page.
PAGE_TEMPLATES = TRANSCLUSIONS | STANDARDS | names("PAGENAME|pagename|senseno")
CATEGORIES = names("C|c|topics|top|topic|catlangcode")

_SILENT = names(
    "+aux|+obj|+posto|+preo|-|anchor|attention|attn|audio|cat|categorize|catlangname|century|checksense|clear|cln|co|coi|"
    "color panel|colorbox|colour panel|commons|commonscat|CURRENTYEAR|datedef|def-date|def-uncertain|defdate|defdt|"
    "elements|etydate|etymid|etystub|examples|f|g|hot sense|hot word|impf|indtr|IPA|ISBN|jump|LDL|lookfrom|mf|"
    "multiple images|n|no entry|nonlemma|p|pedia|pedialite|pf|pf.|picdic|pl|prefixsee|preo|quote|ref|rel-mid|root|"
    "rootsee|slim-wikipedia|specieslite|suffixsee|swp|tea room|tea room sense|translation hub|"
    "translation only|usex|ux|uxi|Webster|Webster 1913|wikidata|wikipedia|wikiquote|wikispecies|wikivoyage|wp|"
    "col-bottom|col-top|dercat|ety|etymon|gbooks|ISSN|ja-kanjitab|LCCN|OCLC|PIE root|PIE word|picdicimg|picdiclabel|"
    "box-bottom|box-top|interwiktionary|lena|listen|projectlink|refn|see citations|see more citations|seemorecites|"
    "seeMoreCites|senseid-close|wikidata lexeme|word|"
    "ateji|audio-IPA|rel-bottom|rel-top|was wotd|zh-forms|zh-ref|zh-wp"
)
_SILENT_FAMILIES = re.compile(r"R:|RQ:|U:|rf[a-z]|quote-|cite[- ]|#|seeCites|seemoreCites|DEFAULTSORT")
# What the wiki does not show either, and transliterations, which we leave out.
_UNSHOWN = names(
    "g,id,lang,langname,nocap,nocat,nodot,noshow,sc,sort,tr,ts,type,ver,from,from2,taxlink|2,taxfmt|2,l|1,l|2,m|1,m|2,"
    "w|1,W|1,glossary|1,lg|1,vern|1,pedlink|1,inh|2,inh|3,der|2,der|3,bor|2,bor|3,inh+|2,inh+|3,bor+|2,bor+|3,"
    "cog|1,cog|2,etyl|*,nb...|*,...|*,sic|*,SIC|*,abbr|2,senseno|2,tcl|*,Latn-def|2,inflection of|*,infl of|*",
    ",",
)
_FIXED = {
    ",": ",",
    "...": "…",
    "…": "…",
    "nb...": " …",
    "'": "&#39;",
    "nbsp": " ",
    "mdash": "—",
    "ndash": "–",
    "sic": "(sic)",
    "SIC": "(sic)",
    "+": "+",
    "aka": "a.k.a.",
    "long s": "ſ",
    **dict.fromkeys(("BC", "B.C.", "BCE", "B.C.E."), "BCE"),
    **dict.fromkeys(("AD", "A.D.", "CE", "C.E."), "CE"),
}


def renderer(unhandled: Callable[[str], None], unused: Callable[[str], None], page: Mapping[str, Rule]) -> Renderer:
    """Make a renderer that reports the name of each template it has to guess at, or shows only in part.

    `page` has the rules of `PAGE_TEMPLATES`.
    """

    def other(template: Template) -> str:
        name = template.name
        if description_of(name):
            return read_pointer(template).shown
        if name in page:
            return page[name](template)
        if name.startswith("l/"):
            return template.arg(1) or shown_term(template.arg(0))
        if _SILENT_FAMILIES.match(name):
            return ""
        unhandled(name)
        return shown_term(next(filter(None, after_language(template)), "")) if template.args != ["en"] else ""

    return Renderer(RULES, other, unused, _UNSHOWN)


def is_known(name: str) -> bool:
    """Tell whether a template is rendered by a rule rather than by a guess."""
    if name in RULES or name in PAGE_TEMPLATES or name.startswith("l/"):
        return True
    return bool(description_of(name) or _SILENT_FAMILIES.match(name))


def qualifiers(template: Template) -> list[str]:
    """Give the wikitext of each qualifier in a call of one of `QUALIFIERS`."""
    return [arg for arg in (after_language(template) if template.name in ("a", "accent") else template.args) if arg]


def _first(template: Template) -> str:
    return template.arg(0)


def _last(template: Template) -> str:
    return next(filter(None, reversed(template.args)), "")


def _link(template: Template, offset: int = 1) -> str:
    if template.name == "m" and not template.args:  # once the mark of masculine gender
        return ""
    return linked(template, offset)[0].shown()


def _named_link(template: Template) -> str:
    """Show a link of one language, whose further arguments are readings and a gloss in no fixed order."""
    glosses = [arg for arg in template.args[1:] if arg.isascii() and template.name.startswith(("zh", "och", "ltc"))]
    return with_gloss(
        template.arg(0).lstrip("*^") or template.arg(1), template.get("t", "gloss") or "".join(glosses[-1:])
    )


def _capital(template: Template) -> str:
    """Show `{{cap|fork|s}}`: a word with a capital, and its ending."""
    args = template.args[1:] if template.arg(0) == "en" and template.arg(1) else template.args
    return capitalized(shown_term("".join(args[:1])) + "".join(args[1:]))


def _phrasal_verbs(template: Template) -> str:
    verbs = listed([verb.shown() for verb in numbered(template, after_language(template)) if verb.term != "en"])
    return f"Used in phrasal verbs{': ' if verbs else ''}{with_gloss(verbs, template.get('t'))}."


def _parenthesis(template: Template) -> str:
    inside = ", ".join(qualifiers(template))
    return f"({inside})" if inside else ""


def _literally(template: Template) -> str:
    terms = numbered(template, template.args[1:] if template.args == ["en"] else after_language(template))
    words, qualifier = ", ".join(filter(None, (term.shown() for term in terms))), template.get("qualifier")
    opening = f"{capitalized(qualifier)} used" if qualifier else "Used"
    dot = template.get("dot") if len(template.get("dot")) > 1 else "."
    return f"{opening} other than figuratively or idiomatically{': see ' if words else ''}{words}{dot}"


def _fraction(template: Template) -> str:
    *whole, numerator, denominator = template.args if len(template.args) > 1 else ["1", template.arg(0)]
    return " ".join([*whole, f"{numerator}/{denominator}"])


_BY_RULE: list[tuple[frozenset[str], Rule | str]] = [
    (_SILENT | LABELS | OLD_LABELS | SENSE_IDS | CATEGORIES | frozenset(RELATION_TEMPLATES), ""),
    (LINKS, _link),
    (frozenset(DERIVATIONS) - {"clipping"}, lambda template: DERIVATIONS[template.name](template).shown),
    (names("etyl|langname"), lambda template: name_of(template.arg(0))),
    (names("Arab|ku-Arab|fa-Arab|ur-Arab|Cyrl|Deva|Grek|Hebr|Jpan|Hani|Thai|polytonic|unicode"), _first),
    (names("t|t+|tt|tt+"), lambda template: shown_term(template.arg(1))),
    (names("term"), lambda template: _link(template, 0)),
    (QUALIFIERS | GLOSSES, _parenthesis),
    (HINTS, lambda template: f"{_parenthesis(template)}:"),
    (names("non-gloss definition|non-gloss|non gloss|n-g|ng|ngd|n-g-lite|ng-lite|def"), _first),
    (names("nowrap|nobr|small|small caps|smallcaps|smc|sc|italic|em|monospace|unsupported|chemf|IPAfont"), _first),
    (names("IPAchar|ipachar|ic"), lambda template: ", ".join(template.args)),
    (names("sup|sub"), lambda template: f"<{template.name}>{template.arg(0)}</{template.name}>"),
    (names("angbr|angbr IPA|angle bracket"), lambda template: f"⟨{template.arg(0)}⟩"),
    (names("m-g|mention-gloss"), lambda template: f"“{template.arg(0)}”"),
    (names("w|W|pedlink|glossary|lg"), lambda template: template.get("disp") or template.arg(1) or template.arg(0)),
    (names("vern|vernacular"), lambda template: (template.arg(1) or template.arg(0)) + template.get("pl")),
    (names("taxlinknew|taxlink2|spelink"), _first),
    (names("zh-l|zh-m|och-l|ltc-l|ja-l|ja-r|ko-l|okm-l|ryu-r|th-l|he-l|he-m|vi-l|vi-l-lite"), _named_link),
    (names("taxlink|taxfmt"), lambda template: template.arg(2) or template.arg(0)),
    (names("lang|wtorw|abbr"), lambda template: template.arg(0) if template.name == "abbr" else _last(template)),
    (names("1|U|cap"), _capital),
    (names("used in phrasal verbs|phrasal verb"), _phrasal_verbs),
    (names("&lit|&oth|literally"), _literally),
    (names("frac"), _fraction),
    (names("nuclide"), lambda template: f"<sup>{template.arg(0)}</sup><sub>{template.arg(1)}</sub>{template.arg(2)}"),
    (names("circa|c.|circa2|ante|a.|ante2|post|p.|post2"), lambda call: f"{call.name[0]}. {' '.join(call.args)}"),
    (names("SI-unit|SI-unit-2|SI-unit-np"), symbols.si_unit),
    (names("SI-unit-abb|SI-unit-abb2|SI-unit-abbnp"), symbols.si_symbol),
    (names("taxon"), symbols.taxon),
    (names("ISO 216|ISO 217|ISO 269"), symbols.paper_size),
    (names("IATA|ICAO"), symbols.airport_code),
    (names("chemical symbol"), symbols.chemical_symbol),
    (names("morse code for"), lambda template: f"Visual rendering of Morse code for {template.arg(0)}."),
    (names("city nickname"), lambda template: f"A nickname for {', '.join(after_language(template))}"),
    (names("staco"), symbols.station_code),
    (names("lit"), lambda template: f"literally “{template.arg(0)}”"),
    (names("convert"), lambda template: " ".join(template.args[:2])),
    (names("w2|lw"), _link),
    (names("ar-root"), lambda template: " ".join(template.args)),
    (names("place"), places.place),
    (names("demonym-noun|demonym-adj"), places.demonym),
    (names("given name|historical given name"), personal_names.given_name),
    (names("surname|patronymic|matronymic"), personal_names.surname),
    (names("name translit|name respelling|name obor|foreign name"), personal_names.foreign_name),
    (names("Latn-def|Latn-def-lite|Cyrl-def"), symbols.letter),
]
RULES: dict[str, Rule | str] = {name: rule for group, rule in _BY_RULE for name in group} | _FIXED
