"""What French templates show in running text."""

import re
from collections.abc import Callable
from functools import lru_cache

from lexweave.wiktionary.fr.labels import labels_of
from lexweave.wiktionary.listed.languages import language_name
from lexweave.wiktionary.listed.names import by_name, names
from lexweave.wiktionary.markup.inline import Renderer, Rule
from lexweave.wiktionary.markup.templates import Template

LINKS = frozenset(names("lien, l, lien m, lien-ancre-étym, zh-lien, zh-l, ja-lien, ko-lien, mn-lien, lien pronominal"))
_SILENT = names(
    """réf, R, RÉF, ref, source, Source-wikt, source-w, Import, ouvrage, Ouvrage, article, Article, Lien web, lien web,
    exemple, ancre, couleur, couleurN, clé de tri, ?, ???, *, préciser, vérifier, à vérifier, doute, désabrévier, trier,
    invisible, écouter, voir, voir-conj, voir thésaurus, thésaurus, WP, wp, Wikipédia, ISBN, Clr, clr, -, (, ), T, L,
    sens incertain, Catégorie, Annexe, annexe, nombre ?, genre, genre ?, sic, SIC, sic !, h, h aspiré, h muet"""
)
_SILENT_PREFIXES = ("R:", "Import:", "Citation/", "ébauche", "voir/", "note-", "fr-", "eo-", "cit réf")
_ORDINAL = re.compile(r"\d+(?:e|er|re)")
_POWER = re.compile(r"[−-]?\d")
_ROMAN = ((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
          (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))  # fmt: skip


def roman(number: int) -> str:
    """Write a number in Roman numerals."""
    numerals = ""
    for value, numeral in _ROMAN:
        count, number = divmod(number, value)
        numerals += numeral * count
    return numerals


def _roman(call: Template) -> str:
    number = call.arg(0)
    return roman(int(number)) if number.isdecimal() and len(number) <= 4 else number.upper()


def _first(call: Template) -> str:
    return call.arg(0)


def _shown(call: Template) -> str:
    return call.arg(1) or call.arg(0)


def _link(call: Template) -> str:
    word = call.get("dif") or call.arg(0).partition("#")[0]
    return f"{word} (« {sense} »)" if (sense := call.get("sens")) else word


def _see(call: Template) -> str:
    *others, last = [arg.partition("#")[0] for arg in call.args if arg] or [""]
    return f"→ voir {', '.join(others)} et {last}" if others else f"→ voir {last}"


def _form_of(call: Template) -> str:
    name = call.name.replace("ortho de", "orthographique de")
    return f"{name[:1].upper()}{name[1:]} {_link(call)}"


def _raised(call: Template) -> str:
    return f"<sup>{call.arg(0)}</sup>" if call.arg(0) else "e" if call.name.startswith("ex") else call.name


def _formula(call: Template) -> str:
    return "".join(f"<sub>{arg}</sub>" if place % 2 else arg for place, arg in enumerate(call.args))


def _quantity(call: Template) -> str:
    power = f"×10<sup>{exponent}</sup>" if (exponent := call.get("e")) else ""
    units = "".join(f"<sup>{arg}</sup>" if _POWER.fullmatch(arg) else f" {arg}" for arg in call.args[1:]).lstrip()
    return f"{call.arg(0)}{power} {units}".strip()


def _equivalent(call: Template) -> str:
    return f"(pour {call.arg(0)}, on dit : {', '.join(call.args[1:])})"


_RULES: dict[str, Rule | str] = {
    **dict.fromkeys(_SILENT, ""),
    **dict.fromkeys(LINKS, _link),
    **by_name(
        {
            _first: """pc, petites capitales, smcp, nobr, graphie, souligner, u, rouge, recons, Arab,
                polytonique, Polytonique, Cyrl, Deva, ruby, abréviation discrète, pron-API, réf ?, réf?, refnec,
                réfnéc, réfnec, réfsou, référence nécessaire, Référence nécessaire, source ?, Pas clair, LienRouge""",
            _shown: "w, W, ws, wsp, WSP, wd, lang, Lang, lang/span, trad, trad+, trad-, trad--",
            _see: "cf",
            _roman: "chiffre romain, nombre romain",
            lambda call: _roman(call) + ("er" if _roman(call) == "I" else "e"): "siècle2",
            _quantity: "unité, Unité, nombre",
            _equivalent: "équiv-pour",
            _raised: "e, er, re, ère, ème, ex, exp, o",
            lambda call: f"<sub>{call.arg(0)}</sub>": "in, indice",
            _formula: "fchim, formule chimique",
            lambda call: " ".join(call.args[:2]): "nom w pc",
            lambda call: f"\\{call.arg(0)}\\" if call.arg(0) else "": "pron, pron-recons, phono",
            lambda call: f"[{call.arg(0)}]": "phon",
            lambda call: f"« {call.arg(0)} »": "citation, Citation, guil",
            lambda call: f"— {call.arg(0)} —": "incise",
            lambda call: f"Littéralement « {call.arg(0)} ».": "littéral",
            lambda call: f"×10<sup>{call.arg(0)}</sup>": "x10",
            lambda call: f"n° {call.arg(0)}": "numéro, n°, nº",
            lambda call: f"Unicode : U+{call.arg(0)}": "caractère Unicode",
            lambda call: language_name(call.arg(0), "fr") or call.arg(0): "nom langue, langue",
            lambda call: f"{language_name(call.arg(0), 'fr')} {call.get('mot') or call.arg(2)}": "étyl, étylp, calque",
        }
    ),
    **{"note": "Note :", "usage": "Note d’usage :", "avJC": "av. J.-C.", "apJC": "apr. J.-C.", "'": "’", ",": ","},
}


def is_label_call(call: Template) -> bool:
    """Tell whether a call may be a label: whether no other rule renders it."""
    return call.name not in _RULES and not call.name.startswith(_SILENT_PREFIXES) and not _ORDINAL.fullmatch(call.name)


def shows_nothing(call: Template) -> bool:
    """Tell whether a call is a footnote, an anchor or a notice."""
    return _RULES.get(call.name) == "" or call.name.startswith(_SILENT_PREFIXES)


def renderer(language: str, unhandled: Callable[[str], object]) -> Renderer:
    """Make the renderer for a language's entries. It tells `unhandled` of each call that it has no rule for."""

    def other(call: Template) -> str:
        if not is_label_call(call):
            return "" if shows_nothing(call) else f"{call.name} {call.arg(0)}".strip()
        if call.name.startswith("formatnum:"):
            return call.name.partition(":")[2]
        if labels := labels_of(call, language):
            return f"({', '.join(labels)})"
        if call.name.endswith(" de"):
            return _form_of(call)
        if origin := call.get("de"):
            return f"{call.name.capitalize()} de {call.get('texte') or origin}"
        unhandled(call.name)
        return call.arg(0)

    return Renderer(_RULES, other)


_QUIET = renderer("fr", len)


@lru_cache(maxsize=20_000)
def note_text(markup: str) -> str:
    """Give the plain text of a qualifier or a hint."""
    return _QUIET.text(markup)
