"""What the English Wiktionary's templates show in running text."""

import re
from collections.abc import Callable

from lexweave.wiktionary.en import personal_names, places
from lexweave.wiktionary.en.arguments import (
    after_language,
    capitalized,
    names,
    shown_term,
    with_gloss,
)
from lexweave.wiktionary.en.forms import is_form_of, read_pointer
from lexweave.wiktionary.en.headings import RELATION_TEMPLATES
from lexweave.wiktionary.en.language_names import name_of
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
CATEGORIES = names("C|c|topics|top|topic|catlangcode")

_SILENT = names(
    "+aux|+obj|+preo|-|anchor|attention|attn|audio|cat|categorize|catlangname|century|checksense|clear|cln|co|coi|"
    "color panel|colorbox|colour panel|commons|commonscat|CURRENTYEAR|datedef|def-date|def-uncertain|defdate|defdt|"
    "elements|etydate|etymid|etystub|examples|f|g|hot sense|hot word|impf|indtr|IPA|ISBN|jump|LDL|lookfrom|mf|"
    "multiple images|n|no entry|nonlemma|p|pedia|pedialite|pf|pf.|picdic|pl|prefixsee|preo|quote|ref|rel-mid|root|"
    "rootsee|senseno|slim-wikipedia|specieslite|suffixsee|swp|tea room|tea room sense|translation hub|"
    "translation only|usex|ux|uxi|Webster|Webster 1913|wikidata|wikipedia|wikiquote|wikispecies|wikivoyage|wp"
)
_SILENT_FAMILIES = re.compile(r"R:|RQ:|U:|rf[a-z]|quote-|cite[- ]|#|seeCites|seemoreCites|DEFAULTSORT")
_UNSHOWN = names("id|lang|nocap|nocat|nodot|sc|sort")
_FIXED = {
    ",": ",",
    "...": "…",
    "nb...": " …",
    "'": "&#39;",
    "nbsp": " ",
    "mdash": "—",
    "ndash": "–",
    "sic": "(sic)",
    "SIC": "(sic)",
    "+": "+",
    "&oth": "Used other than figuratively or idiomatically.",
    **dict.fromkeys(("BC", "B.C.", "BCE", "B.C.E."), "BCE"),
    **dict.fromkeys(("AD", "A.D.", "CE", "C.E."), "CE"),
}


def renderer(unhandled: Callable[[str], None], unused: Callable[[str], None]) -> Renderer:
    """Make a renderer that reports the name of each template it has to guess at, or shows only in part."""

    def other(template: Template) -> str:
        name = template.name
        if is_form_of(name):
            return read_pointer(template).shown
        if name.startswith("l/"):
            return template.arg(1) or shown_term(template.arg(0))
        if _SILENT_FAMILIES.match(name):
            return ""
        unhandled(name)
        return shown_term(next(filter(None, after_language(template)), "")) if template.args != ["en"] else ""

    return Renderer(RULES, other, unused, _UNSHOWN)


def is_known(name: str) -> bool:
    """Tell whether a template is rendered by a rule rather than by a guess."""
    return name in RULES or is_form_of(name) or name.startswith("l/") or bool(_SILENT_FAMILIES.match(name))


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
    term = template.arg(offset + 1) or template.get("alt") or shown_term(template.arg(offset)) or template.get("tr")
    return with_gloss(term, template.get("t", "gloss") or template.arg(offset + 2))


def _foreign_link(template: Template, offset: int = 1) -> str:
    """Show a term after the name of its language. A hyphen for the term asks for the name alone."""
    term = "" if template.arg(offset) == "-" else _link(template, offset)
    return f"{name_of(template.arg(offset - 1))} {term}".strip()


def _parenthesis(template: Template) -> str:
    inside = ", ".join(qualifiers(template))
    return f"({inside})" if inside else ""


def _literally(template: Template) -> str:
    words = ", ".join(filter(None, template.args[1:] if template.args == ["en"] else after_language(template)))
    return f"Used other than figuratively or idiomatically{': see ' if words else ''}{words}."


def _fraction(template: Template) -> str:
    *whole, numerator, denominator = template.args if len(template.args) > 1 else ["1", template.arg(0)]
    return " ".join([*whole, f"{numerator}/{denominator}"])


def _si_unit(template: Template) -> str:
    prefix, unit, quantity = [*after_language(template), "", "", ""][:3]
    return f"An SI unit{f' of {quantity}' if quantity else ''}: the {unit} with the prefix {prefix}-."


def _taxon(template: Template) -> str:
    rank, parent_rank, parent, description = [*template.args, "", "", "", ""][:4]
    return f"A taxonomic {rank} within the {parent_rank} {parent}{f' – {description}' if description else ''}"


def _word_parts(template: Template) -> str:
    return " + ".join(shown_term(part) for part in after_language(template) if part)


_BY_RULE: list[tuple[frozenset[str], Rule | str]] = [
    (_SILENT | LABELS | OLD_LABELS | SENSE_IDS | CATEGORIES | frozenset(RELATION_TEMPLATES), ""),
    (LINKS, _link),
    (names("cog|cognate|ncog|noncog|nc"), _foreign_link),
    (names("etyl|langname"), lambda template: name_of(template.arg(0))),
    (names("Arab|ku-Arab|fa-Arab|ur-Arab|Cyrl|Deva|Grek|Hebr|Jpan|Hani|Thai|polytonic|unicode"), _first),
    (names("der|inh|bor|der+|inh+|bor+|lbor|calque|cal|uder|ubor"), lambda template: _foreign_link(template, 2)),
    (names("t|t+|tt|tt+"), lambda template: shown_term(template.arg(1))),
    (names("term"), lambda template: _link(template, 0)),
    (QUALIFIERS | GLOSSES, _parenthesis),
    (HINTS, lambda template: f"{_parenthesis(template)}:"),
    (names("non-gloss definition|non-gloss|non gloss|n-g|ng|ngd|n-g-lite|ng-lite|def"), _first),
    (names("nowrap|nobr|small|smallcaps|smc|sc|italic|em|monospace|unsupported|chemf|IPAchar|IPAfont"), _first),
    (names("sup|sub"), lambda template: f"<{template.name}>{template.arg(0)}</{template.name}>"),
    (names("angbr|angle bracket"), lambda template: f"⟨{template.arg(0)}⟩"),
    (names("m-g|mention-gloss"), lambda template: f"“{template.arg(0)}”"),
    (names("w|W|pedlink|vern|glossary|lg"), lambda template: template.arg(1) or template.arg(0)),
    (NAMED_LINKS - names("vern|pedlink|taxlink|taxfmt"), _first),
    (names("taxlink|taxfmt"), lambda template: template.arg(2) or template.arg(0)),
    (names("lang|wtorw|abbr"), lambda template: template.arg(0) if template.name == "abbr" else _last(template)),
    (names("1|U|cap"), lambda template: capitalized(_last(template))),
    (names("tcl|transclude|transclude sense"), lambda template: shown_term(template.arg(1))),
    (names("af|affix|compound|com|suf|suffix|pre|prefix|confix|blend"), _word_parts),
    (names("used in phrasal verbs|phrasal verb"), "Used in phrasal verbs."),
    (names("&lit|literally"), _literally),
    (names("frac"), _fraction),
    (names("nuclide"), lambda template: f"{template.arg(2)}-{template.arg(0)}"),
    (names("circa|c.|circa2"), lambda template: f"c. {template.arg(0)}"),
    (names("SI-unit|SI-unit-2|SI-unit-np"), _si_unit),
    (names("taxon"), _taxon),
    (names("SI-unit-abb|SI-unit-abbnp"), lambda template: f"Symbol for {''.join(template.args[:2])}."),
    (names("ISO 639|ISO 3166|ISO 4217"), lambda template: f"A code in the {template.name} standard."),
    (names("city nickname"), lambda template: f"A nickname for {', '.join(after_language(template))}"),
    (names("staco"), lambda template: f"Station code of {template.arg(1) or template.arg(0)}."),
    (names("lit"), lambda template: f"literally “{template.arg(0)}”"),
    (names("convert"), lambda template: " ".join(template.args[:2])),
    (names("w2"), _link),
    (names("place"), places.place),
    (names("demonym-noun|demonym-adj"), places.demonym),
    (names("given name|historical given name"), personal_names.given_name),
    (names("surname|patronymic|matronymic"), personal_names.surname),
    (names("name translit|name respelling|name obor|foreign name"), personal_names.foreign_name),
    (names("Latn-def|Latn-def-lite|Cyrl-def"), personal_names.letter),
]
RULES: dict[str, Rule | str] = {name: rule for group, rule in _BY_RULE for name in group} | _FIXED
