"""What French templates show in running text."""

import re
from collections.abc import Callable
from functools import lru_cache

from lexweave.wiktionary.fr.labels import is_derivation, labels_of
from lexweave.wiktionary.listed.citations import cite
from lexweave.wiktionary.listed.languages import language_name
from lexweave.wiktionary.listed.names import by_name, names
from lexweave.wiktionary.markup.inline import Renderer, Rule
from lexweave.wiktionary.markup.templates import Template

LINKS = frozenset(names("lien, l, lien m, zh-lien, zh-l, ja-lien, ko-lien, mn-lien, lien pronominal"))
ETYMONS = frozenset(names("étyl, étylp, calque"))
COMPOUNDS = frozenset(names("composé de, compos, deet"))
_CITATIONS = names("ouvrage, Ouvrage, article, Article, Lien web, lien web, périodique, Périodique")
_SILENT = names(
    """réf, R, RÉF, ref, source, Source-wikt, source-w, Import, exemple, ancre, couleur, couleurN, clé de tri, ?, ???,
    *, préciser, vérifier, à vérifier, doute, désabrévier, trier, invisible, écouter, voir, voir-conj, voir thésaurus,
    thésaurus, WP, wp, Wikipédia, Wikidata, ISBN, ISSN, Clr, clr, -, (, ), T, L, sens incertain, Catégorie, Annexe,
    annexe, nombre ?, genre, genre ?, sic, SIC, sic !, h, h aspiré, h muet, pron-rimes, rime"""
)
_SILENT_PREFIXES = ("R:", "Import:", "Citation/", "ébauche", "voir/", "note-", "fr-", "eo-", "cit réf")
#: Arguments that the wiki does not show.
_UNSHOWN = frozenset(
    names(
        """lang, langue, id, nocat, clé, type, ancre, lang-mot-vedette, sc, lien, nolien, cat, catfin, w|1, W|1, ws|1,
        wsp|1, WSP|1, wd|1, w|3, lien|2, lien|3, l|2, l|3, lien|1, recons|2, LienRouge|*, étyl|2, étyl|mot, étyl|3,
        laé|*, lien-ancre-étym|*, pron|2, phon|2, nom w pc|3, abréviation discrète|2, ruby|2, date|2, Lang|1, lang|1"""
    )
)
_CITED = names("auteur, auteur1, auteur2, titre, tome:tome , périodique, site, journal, éditeur, lieu, année, date")
_CITED += ["page:page ", "pages:pages ", "passage"]
_ORDINAL = re.compile(r"\d+(?:e|er|re)")
_POWER = re.compile(r"[−-]?\d")
_ROMAN = ((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
          (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))  # fmt: skip
_SUBSTANTIVATED = {"adjectif": "de l’adjectif", "infinitif": "de l’infinitif", "participe": "du participe du verbe"}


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
    return call.get("dif") or call.arg(1) or call.arg(0)


def _term(word: str, transliteration: str = "", sense: str = "") -> str:
    shown = ", ".join(filter(None, (word, transliteration)))
    return f"{shown} (« {sense} »)" if sense else shown


def _link(call: Template) -> str:
    return _term(call.get("dif") or call.arg(0).partition("#")[0], call.get("tr"), call.get("sens"))


def _foreign(call: Template, first: int = 0) -> str:
    """Show a word, its transliteration and its sense, which stand in this order from the argument `first` on."""
    word = call.get("dif", "mot", "texte") or call.arg(first)
    return _term(word, call.get("tr", "R") or call.arg(first + 1), call.get("sens") or call.arg(first + 2))


def _listing(words: list[str], last_joint: str = " et ") -> str:
    return last_joint.join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _see(call: Template) -> str:
    return f"→ voir {_listing([arg.partition('#')[0] for arg in call.args if arg])}".rstrip()


def _form_of(call: Template) -> str:
    name = call.name.replace("ortho de", "orthographique de")
    if name == "substantivation de":
        name = f"substantivation {_SUBSTANTIVATED.get(call.get('type'), 'de')}"
    return f"{name[:1].upper()}{name[1:]} {_link(call)}"


def _derivation(call: Template) -> str:
    """Show `{{contraction|fr|de=à|de2=le}}`."""
    name = call.name.removesuffix(" sans suffixe")
    words = [word for n in ("", "2", "3") if (word := call.get(f"texte{n}", f"de{n}"))]
    joint = " formé de " if name == "mot-valise" else " de "
    shown = name + joint + _term(_listing(words, " et de "), "", call.get("sens")) if words else name
    return (
        shown if call.name.startswith(("déverbal", "dénominal")) and not call.get("m") else shown[0].upper() + shown[1:]
    )


def _compound(call: Template) -> str:
    """Show `{{composé de|anti-|quark}}`, which tells a derivation by its affixes."""
    parts = [(arg, _term(arg, call.get(f"tr{n}"), call.get(f"sens{n}"))) for n, arg in enumerate(call.args, 1) if arg]
    stems = [shown for part, shown in parts if "-" not in (part[0], part[-1])]
    affixes = [
        f"le {'suffixe' if part[0] == '-' else 'préfixe'} {shown}" for part, shown in parts if shown not in stems
    ]
    agreement = "e" if call.get("f") else ""
    if len(stems) == 1 and affixes:
        text = f"dérivé{agreement} de {stems[0]}, avec {_listing(affixes)}"
    else:
        text = (
            f"composé{agreement} de {_listing([shown for _, shown in parts], ' et de ' if len(parts) == 2 else ' et ')}"
        )
    text += f", littéralement « {sense} »" if (sense := call.get("sens")) else ""
    return text[0].upper() + text[1:] if call.get("m") else text


def _raised(call: Template) -> str:
    return f"<sup>{call.arg(0)}</sup>" if call.arg(0) else "e" if call.name.startswith("ex") else call.name


def _formula(call: Template) -> str:
    return "".join(f"<sub>{arg}</sub>" if place % 2 else arg for place, arg in enumerate(call.args))


def _quantity(call: Template) -> str:
    power = f"×10<sup>{exponent}</sup>" if (exponent := call.get("e")) else ""
    units = "".join(f"<sup>{arg}</sup>" if _POWER.fullmatch(arg) else f" {arg}" for arg in call.args[1:]).lstrip()
    return f"{call.arg(0)}{power} {units}".strip()


def _equivalent(call: Template) -> str:
    others = [word for key, word in call.named.items() if word and key.startswith("2egenre") and key[-1].isdigit()]
    more = f" ; pour {call.get('2egenre')}, on dit : {', '.join(others)}" if others else ""
    return f"(pour {call.arg(0)}, {call.get('texte') or 'on dit'} : {', '.join(call.args[1:])}{more})"


def _language(call: Template) -> str:
    return language_name(call.arg(0), "fr") or call.arg(0)


def _attestation(call: Template) -> str:
    author = f" de {name}" if (name := call.get("auteur")) else ""
    return f"({call.get('date')}) Attesté dans {call.get('déterminant')} {call.get('titre')}{author}"


_RULES: dict[str, Rule | str] = {
    **dict.fromkeys(_SILENT + _CITATIONS, ""),
    **dict.fromkeys(LINKS, _link),
    **dict.fromkeys(COMPOUNDS, _compound),
    **dict.fromkeys(ETYMONS, lambda call: f"{_language(call)} {_foreign(call, 2)}".rstrip()),
    **by_name(
        {
            _first: """pc, petites capitales, smcp, nobr, graphie, souligner, u, rouge, ruby, abréviation discrète,
                pron-API, réf ?, réf?, refnec, réfnéc, réfnec, réfsou, référence nécessaire, Référence nécessaire,
                source ?, Pas clair, +, 1, Braille, corr, gras""",
            _foreign: "polytonique, Polytonique, Arab, Arabe, Cyrl, Deva, mn-lien, zh-lien, ko-lien, ja-lien",
            lambda call: _foreign(call, 1): "lang, Lang, lang/span",
            _shown: "w, W, ws, wsp, WSP, wd, trad, trad+, trad-, trad--",
            lambda call: call.get("texte", "fr") or call.arg(0) or call.get("trad"): "LienRouge",
            lambda call: "*" + _term(call.arg(0), call.get("tr"), call.get("sens")): "recons, forme reconstruite",
            lambda call: f"({' '.join(call.args[1:3]).strip()})" if call.arg(1) else "": "laé, lien-ancre-étym",
            lambda call: f"Forme pronominale de {call.arg(0)}": "forme pronominale",
            _attestation: "1e attestation",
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
            lambda call: f"— {call.arg(0)}" + ("" if call.arg(1) or call.get("stop") else " —"): "incise",
            lambda call: f"Littéralement « {call.arg(0)} ».": "littéral",
            lambda call: f"×10<sup>{call.arg(0)}</sup>": "x10",
            lambda call: f"n° {call.arg(0)}": "numéro, n°, nº, numéros",
            lambda call: f"{call.name} {call.arg(0)}".rstrip(): "Mme, Mlle, Dr, Mgr, Ier, RFC",
            lambda call: f"Unicode : U+{call.arg(0)}": "caractère Unicode",
            _language: "nom langue, langue",
        }
    ),
    **{"note": "Note :", "usage": "Note d’usage :", "avJC": "av. J.-C.", "apJC": "apr. J.-C.", "'": "’", ",": ","},
    **{"…": "[…]", "...": "[…]", "liaison": "‿", "p.": "p."},
}


def is_label_call(call: Template) -> bool:
    """Tell whether a call may be a label: whether no other rule renders it."""
    return call.name not in _RULES and not call.name.startswith(_SILENT_PREFIXES) and not _ORDINAL.fullmatch(call.name)


def shows_nothing(call: Template) -> bool:
    """Tell whether a call is a footnote, an anchor, a notice, or a date that is still to be found."""
    if call.name in ("date", "siècle"):
        return call.arg(0) in ("", "?")
    return _RULES.get(call.name) == "" or call.name.startswith(_SILENT_PREFIXES)


def _other(call: Template, language: str, unhandled: Callable[[str], object]) -> str:
    if shows_nothing(call):
        return ""
    if not is_label_call(call):
        return f"{call.name} {call.arg(0)}".strip()
    if call.name.startswith("formatnum:"):
        return call.name.partition(":")[2]
    if call.get("de") or is_derivation(call):
        return _derivation(call)
    if labels := labels_of(call, language):
        return f"({', '.join(labels)})"
    if call.name.endswith(" de"):
        return _form_of(call)
    unhandled(call.name)
    return call.arg(0)


def renderer(language: str, unhandled: Callable[[str], object], unused: Callable[[str], object]) -> Renderer:
    """Make the renderer for a language's entries. It tells of each call that has no rule, or text that none shows."""
    return Renderer(_RULES, lambda call: _other(call, language, unhandled), unused, _UNSHOWN)


def _citation(call: Template) -> str:
    author = " ".join(filter(None, (call.get("prénom", "prénom1"), call.get("nom", "nom1"))))
    return cite(call, _CITED, auteur=author)


def _in_source(call: Template) -> str:
    """`{{Citation/Author/Work/Year|page}}` and `{{R:Dictionary}}` say in their name what they cite."""
    if call.name.startswith("Citation/"):
        return ", ".join(call.name.split("/")[1:]) + (f", page {call.arg(0)}" if call.arg(0) else "")
    return call.name[2:] if call.name.startswith("R:") else _other(call, "fr", len)


_QUIET = Renderer(_RULES, lambda call: _other(call, "fr", len))
_SOURCES = Renderer(_RULES | dict.fromkeys(_CITATIONS, _citation) | {"source": _first}, _in_source)


@lru_cache(maxsize=20_000)
def note_text(markup: str) -> str:
    """Give the plain text of a qualifier or a hint."""
    return _QUIET.text(markup)


def source_text(markup: str) -> str:
    """Give the plain text of a quotation's source."""
    return _SOURCES.text(markup)
