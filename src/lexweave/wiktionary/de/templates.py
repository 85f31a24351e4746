"""What German templates show in running text. Labels show in `<i>`, which may stand inside an editor's italics."""

import re
from collections.abc import Callable
from functools import lru_cache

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
_SILENT_PREFIXES = ("QS", "Ref-", "Lit-", "Literatur", "Internetquelle", "Per-", "Beispiele fehlen", "Anker", "Audio")
_LANGUAGE = re.compile(r"[a-z]{2,3}")


def _context(call: Template) -> str:
    """Render `{{K|meist|ugs.|ft=von Tieren}}` as "meist umgangssprachlich, von Tieren:"."""
    shown = ""
    for place, arg in enumerate(call.args, 1):
        if arg and arg not in CONJUNCTIONS:
            label = ABBREVIATIONS.get(arg, arg)
            joint = call.get(f"t{place}") or ("_" if label in MODIFIERS and call.arg(place) else ",")
            shown += label + (" " if joint == "_" else f"{joint} ")
        elif arg:
            shown += ", "
    labels = (shown + call.get("ft")).strip(",;: ")
    return f"<i>{labels}:</i>" if labels else ""


def _label(call: Template) -> str:
    return f"<i>{ABBREVIATIONS.get(call.name, call.name)}{call.arg(0)}</i>"


_RULES: dict[str, Rule | str] = {
    **dict.fromkeys(ABBREVIATIONS, _label),
    **{gender: f"({gender})" for gender in GENDERS},
    **by_name(
        {
            "": "Absatz, Dativ-e, erweitern, überarbeiten, Bedeutung fehlt, Übersetzungen umleiten",
            _context: "K, Kontext",
            lambda call: f"<i>{call.arg(0)}:</i>": "Wortbildung",
            lambda call: call.arg(1) or call.arg(0): "W, w, WP, Wikipedia, L, lang, Farbe",
            lambda call: call.arg(2) or call.arg(1): "Ü, Ü?",
            lambda call: call.arg(1): "Üt, Üt?, Üxx4",
            lambda call: call.arg(0): "Polytonisch, Arab, Hebr, Farsi, Kyrillisch, nowrap, Kapitälchen, Taxon",
            lambda call: f"[{call.arg(0)}]": "Lautschrift",
            lambda call: f"{call.arg(0)} {','.join(call.args[1:3])}": "Bibel",
        }
    ),
}


def renderer(unhandled: Callable[[str], object]) -> Renderer:
    """Make a renderer that tells `unhandled` of each call that it has no rule for."""

    def other(call: Template) -> str:
        if call.name.startswith(_SILENT_PREFIXES):
            return ""
        if _LANGUAGE.fullmatch(call.name) and (name := language_name(call.name, "de")):
            return name
        if call.name[:1].islower() and not any(map(str.isalnum, call.arg(0))):
            return _label(call)
        unhandled(call.name)
        return call.arg(0) if any(map(str.isalnum, call.arg(0))) else _label(call)

    return Renderer(_RULES, other)


_QUIET = renderer(len)


@lru_cache(maxsize=20_000)
def note_text(markup: str) -> str:
    """Give the plain text of a qualifier or a table's gloss."""
    return _QUIET.text(markup)
