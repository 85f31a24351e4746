"""What German templates show in running text. Labels show in `<i>`, which may stand inside an editor's italics."""

import re
from collections.abc import Callable
from functools import lru_cache

from lexweave.wiktionary.listed.citations import cite
from lexweave.wiktionary.listed.languages import language_name
from lexweave.wiktionary.listed.names import by_name, names
from lexweave.wiktionary.markup.inline import Renderer, Rule
from lexweave.wiktionary.markup.templates import Template

#: Abbreviated labels, as templates of their own and as arguments of `{{K}}`.
ABBREVIATIONS = by_name(
    {
        "abwertend": "abw.",
        "allgemein": "allg.",
        "amtssprachlich": "amtsspr.",
        "attributiv": "attr.",
        "bairisch": "bair., bar.",
        "besonders": "bes.",
        "beziehungsweise": "bzw.",
        "bildungssprachlich": "bildungsspr.",
        "britisch": "BE, BrE, brit.",
        "dichterisch": "dichter.",
        "euphemistisch": "euph.",
        "fachsprachlich": "fachspr.",
        "familiär": "fam.",
        "figurativ": "fig.",
        "gehoben": "geh.",
        "historisch": "hist.",
        "im engeren Sinne": "ieS, i. e. S., i.e.S.",
        "im Plural": "iPl",
        "im weiteren Sinne": "iwS, i. w. S., i.w.S.",
        "indeklinabel": "indekl.",
        "intransitiv": "intrans.",
        "ironisch": "iron.",
        "jugendsprachlich": "jugendspr.",
        "kein Plural": "kPl.",
        "kein Singular": "kSg.",
        "keine Steigerung": "kSt., kStg.",
        "kindersprachlich": "kinderspr.",
        "landschaftlich": "landsch.",
        "Linguistik": "Ling.",
        "Medizin": "Med.",
        "metonymisch": "meton.",
        "mitteldeutsch": "md., mitteld.",
        "mundartlich": "mdal., mundartl.",
        "norddeutsch": "nordd.",
        "nur Plural": "nPl., nur Pl.",
        "österreichisch": "österr.",
        "pejorativ": "pej.",
        "Plural": "Pl.",
        "poetisch": "poet.",
        "reflexiv": "refl.",
        "regional": "reg.",
        "salopp": "sal.",
        "scherzhaft": "scherzh.",
        "Schweiz und Liechtenstein": "CH&LI",
        "schweizerisch": "schweiz.",
        "süddeutsch": "südd., süddt.",
        "transitiv": "trans.",
        "übertragen": "übertr.",
        "umgangssprachlich": "ugs.",
        "ungebräuchlich": "ungebr.",
        "unpersönlich": "unpers.",
        "US-amerikanisch": "AE, AmE, amer.",
        "veraltend": "vatd.",
        "veraltet": "va.",
        "verhüllend": "verh.",
        "volkstümlich": "volkst.",
        "vulgär": "vul., vulg.",
        "Wechselpräposition": "Wpräp",
        "wienerisch": "wien.",
    }
)
#: Words that only qualify the label after them, so that `{{K}}` puts no comma there.
MODIFIERS = frozenset(
    names(
        """auch, bei, besonders, bisweilen, das, der, die, eher, früher, häufig, hauptsächlich, im, in, insbesondere,
        kein, keine, leicht, meist, meistens, mit, mitunter, noch, nur, nur noch, oft, ohne, sehr, seltener, sonst,
        später, speziell, teils, teilweise, überwiegend, von, vor allem, zumeist"""
    )
)
CONJUNCTIONS = frozenset(names("und, oder, sowie, beziehungsweise, respektive, bis"))
GENDERS = frozenset(names("m, f, n, u, mf, fm, mn, nm, fn, nf, mfn"))
#: The languages that etymologies abbreviate otherwise than by their code.
LANGUAGE_ABBREVIATIONS = by_name(
    {"goh": "ahd", "gmh": "mhd", "gml": "mnd, mlg", "la": "lat, mlat", "en": "engl", "fr": "frz, franz", "it": "ital"}
)
#: Templates for the words of one language.
SCRIPTS = {"Arab": "ar", "Farsi": "fa", "Urdu": "ur", "Paschto": "ps", "Hebr": "he", "Polytonisch": "grc"}
_WORKS = ("Ref-", "Lit-", "Literatur", "Internetquelle", "Per-", "DiB-")
_SILENT_PREFIXES = (*_WORKS, "QS", "Beispiele fehlen", "Anker", "Audio", "Herkunft ")
_UNSHOWN = frozenset(
    names("spr, W|1, w|1, WP|1, Wikipedia|1, L|1, lang|1, Farbe|1, Ü|2, Üxx4|2, K|*, Kontext|*, Bibel|4")
)
_CITED = names("Autor, autor, Herausgeber, Titel, titel, Sammelwerk, werk, Verlag, Ort, Jahr, datum")
_CITED += ["Seiten:Seite ", "seiten:Seite "]
_LANGUAGE = re.compile(r"([a-z]{2,3})\.?")


def _context(call: Template) -> str:
    """Render `{{K|meist|ugs.|ft=von Tieren}}` as "meist umgangssprachlich, von Tieren:"."""
    shown = ""
    for place, arg in enumerate(call.args, 1):
        label = ABBREVIATIONS.get(arg, arg)
        if label in CONJUNCTIONS and shown:
            shown = f"{shown.rstrip(', ')}</i> {label} <i>"
        elif label:
            joint = call.get(f"t{place}") or ("_" if label in MODIFIERS and call.arg(place) else ",")
            shown += label + (" " if joint == "_" else f"{joint} ")
    if call.get("t7") and call.get("ft"):
        shown = shown.rstrip(", ") + call.get("t7").replace("_", "") + " "
    labels = (shown + call.get("ft")).strip(",;: ")
    return f"<i>{labels}:</i>" if labels else ""


def _label(call: Template) -> str:
    return f"<i>{ABBREVIATIONS.get(call.name, call.name)}{call.arg(0)}</i>"


def _term(word: str, transliteration: str, sense: str = "") -> str:
    return word + (f" ({transliteration})" if transliteration else "") + (f" ‚{sense}‘" if sense else "")


def _script(call: Template) -> str:
    word = call.get("v") or call.arg(1 if call.name.startswith("Ü") else 0)
    return _term(word, call.get("d", "d-heb", "d-yid", "d-lad"), call.get("b"))


_RULES: dict[str, Rule | str] = {
    **dict.fromkeys(ABBREVIATIONS, _label),
    **dict.fromkeys(SCRIPTS, _script),
    **{gender: f"({gender})" for gender in GENDERS},
    **by_name(
        {
            "": "Absatz, Dativ-e, erweitern, überarbeiten, Bedeutung fehlt, Übersetzungen umleiten, Wikidata, fehlend",
            _context: "K, Kontext",
            _script: "Üxx4, Üxx4?",
            lambda call: f"<i>{call.arg(0)}:</i>": "Wortbildung",
            lambda call: call.arg(1) or call.arg(0): "W, w, WP, Wikipedia, L, lang, Farbe",
            lambda call: call.arg(2) or call.arg(1): "Ü, Ü?",
            lambda call: _term(call.arg(1), call.arg(2)): "Üt, Üt?",
            lambda call: _term(call.arg(2), call.arg(1)): "Üxx, Üxx?",
            lambda call: call.arg(0): "Kyrillisch, nowrap, Kapitälchen, Taxon, Gesperrt",
            lambda call: f"[{call.arg(0)}]": "Lautschrift",
            lambda call: f"{call.arg(0)} {','.join(call.args[1:3])}": "Bibel",
            lambda call: f"{call.arg(0)} {call.arg(1)} {call.get('Erg')} {call.arg(2)}": "Ref-dejure",
            "[sic]": "sic, sic!",
        }
    ),
}


def _other(call: Template, unhandled: Callable[[str], object]) -> str:
    if call.name.startswith(_SILENT_PREFIXES):
        return ""
    if code := _LANGUAGE.fullmatch(call.name):
        name = language_name(LANGUAGE_ABBREVIATIONS.get(code[1], code[1]), "de")
        if name and (code[0] == code[1] or code[1] in LANGUAGE_ABBREVIATIONS or name.endswith(("isch", "deutsch"))):
            return name if code[0] == code[1] else f"<i>{name.lower()}{call.arg(0)}</i>"
    if call.name[:1].islower() and not any(map(str.isalnum, call.arg(0))):
        return _label(call)
    unhandled(call.name)
    return call.arg(0) if any(map(str.isalnum, call.arg(0))) else _label(call)


def renderer(unhandled: Callable[[str], object], unused: Callable[[str], object]) -> Renderer:
    """Make a renderer that tells of each call that has no rule, or text that none shows."""
    return Renderer(_RULES, lambda call: _other(call, unhandled), unused, _UNSHOWN)


def _in_source(call: Template) -> str:
    """`{{Per-Zeit}}` names a periodical, and `{{Lit-Kluge: Etymologisches Wörterbuch}}` a book."""
    if call.name.startswith(_WORKS):
        return cite(call, _CITED, Sammelwerk=call.name.partition("-")[2])
    return "" if call.name in ("GBS", "IA", "ISSN", "ISBN", "DOI") else _other(call, len)


_QUIET = Renderer(_RULES, lambda call: _other(call, len))
_SOURCES = Renderer(
    _RULES | {"Wikipedia": lambda call: f"Wikipedia-Artikel „{call.arg(0)}“".removesuffix(" „“")}, _in_source
)


@lru_cache(maxsize=20_000)
def note_text(markup: str) -> str:
    """Give the plain text of a qualifier or a table's gloss."""
    return _QUIET.text(markup)


def source_text(markup: str) -> str:
    """Give the plain text of a footnote."""
    return _SOURCES.text(markup)
