"""French label templates. There are thousands, so any call that takes only a language is one."""

import re
from collections.abc import Iterator

from lexweave.wiktionary.listed.names import by_name, names
from lexweave.wiktionary.markup import lua
from lexweave.wiktionary.markup.templates import Template

#: Short names of label templates, and the label that each shows.
_SHORT = by_name(
    {
        "absolument": "absol",
        "administration": "admin",
        "aéronautique": "aéro",
        "agriculture": "agri",
        "anatomie": "anat",
        "anglicisme": "angl",
        "archaïsme": "arch, archaïque",
        "architecture": "archi",
        "astronomie": "astron, astro",
        "automobile": "auto",
        "bande dessinée": "BD",
        "Belgique": "BE",
        "biologie": "biol",
        "botanique": "botan, bota",
        "Canada": "CA",
        "chimie": "chim",
        "cinéma": "ciné",
        "commun": "c",
        "construction": "constr",
        "cuisine": "cuis",
        "didactique": "didact",
        "droit": "juri",
        "économie": "écon, éco",
        "électricité": "élec",
        "en particulier": "particulier, partic, part",
        "États-Unis": "US, USA",
        "familier": "fam",
        "féminin": "f",
        "féminin pluriel": "fplur",
        "figuré": "fig, au figuré, sens figuré",
        "finance": "finan",
        "France": "FR",
        "géographie": "géog, géo",
        "géologie": "géol",
        "géométrie": "géom",
        "grammaire": "gram",
        "héraldique": "hérald",
        "histoire": "hist",
        "indénombrable": "indén",
        "informatique": "info, inform",
        "injurieux": "injur",
        "intransitif": "i, intrans",
        "invariable": "invar",
        "ironique": "iron",
        "linguistique": "ling",
        "littéraire": "litt",
        "marine": "mari",
        "masculin": "m",
        "masculin et féminin": "mf",
        "masculin pluriel": "mplur",
        "mathématiques": "math, maths",
        "mécanique": "méca",
        "médecine": "méde, méd",
        "météorologie": "météo, météorol",
        "métonymie": "méton, par métonymie",
        "métrologie": "métrol",
        "militaire": "mili",
        "minéralogie": "minér",
        "moins courant": "m-cour",
        "musique": "musi, mus",
        "mythologie": "mythol, myth",
        "néologisme": "néol",
        "neutre": "n",
        "orthographe de 1990": "ortho1990",
        "par analogie": "analogie, anal",
        "par ellipse": "ellipse",
        "par extension": "par ext, ext",
        "péjoratif": "péj",
        "philosophie": "philo",
        "photographie": "photo",
        "physique": "phys",
        "pluriel": "p",
        "plus courant": "p-cour",
        "poétique": "poét, poés",
        "politique": "polit",
        "populaire": "popu, pop",
        "pronominal": "pronl, prnl",
        "psychologie": "psycho, psychol",
        "Québec": "QC",
        "religion": "reli",
        "Royaume-Uni": "UK, GB",
        "singulier": "s",
        "spécialement": "spéc",
        "Suisse": "CH",
        "technique": "tech",
        "télécommunications": "télécom",
        "théologie": "théol",
        "transitif": "t, trans",
        "typographie": "typo",
        "vêtements": "vête",
        "vieilli": "vieux",
        "vulgaire": "vulg",
        "zoologie": "zool",
    }
)
#: Templates whose first argument is the label.
_FREE_TEXT = frozenset({"term", "terme", "term lien", "emploi", "registre", "région", "régio", "date", "circa"})
#: Labels that become the definition when they name the full word: `{{apocope|fr|de=photographie}}`.
_DERIVATIONS = frozenset(
    names(
        """abréviation, acronyme, agglutination, aphérèse, apocope, contraction, déglutination, dénominal, déverbal,
        déverbal sans suffixe, diminutif, hypercorrection, mot-valise, parataxe, sigle, syncope, univerbation"""
    )
)
_REGIONS = frozenset(
    names(
        """France, Belgique, Suisse, Canada, Québec, Acadie, Louisiane, Afrique, États-Unis, Royaume-Uni, Australie,
        Irlande, Écosse, Brésil, Portugal, Espagne, Allemagne, Autriche"""
    )
)
#: Labels that only qualify the next one.
MODIFIERS = frozenset(names("surtout, très, principalement, parfois, souvent, plutôt, un peu, notamment"))
#: Templates that name subject fields.
FIELDS = frozenset({"lexique", "info lex"})
_CENTURY = re.compile(r"\b[IVX]+(?![\w<{])(?! siècle)")
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]{2,4})?|conv|nocat|")


def subject_fields(module: str) -> Iterator[tuple[str, list[str]]]:
    """Give each field of Module:lexique/data with the broader ones, whether it fills one table or assigns each."""
    for _, key, value in lua.assignments(module):
        for field, data in [(key, value)] if key else value.items() if isinstance(value, dict) else ():
            if isinstance(field, str) and isinstance(data, dict):
                yield field, lua.strings(data.get("super_categories"))


def is_region(name: str) -> bool:
    """Tell whether a template names a country or one of its parts."""
    return _SHORT.get(name, name) in _REGIONS


def is_derivation(call: Template) -> bool:
    """Tell whether a call is a phrase such as "Apocope de photographie", or with `m=1` the first word of one."""
    return call.name in _DERIVATIONS and bool(call.get("de", "texte", "m") or call.name.startswith("dé"))


def labels_of(call: Template, language: str) -> list[str]:
    """Give the wikitext of the labels that a call shows, or nothing if it takes more than a label template does."""
    name, args = call.name, [arg for arg in call.args if arg]
    if name in FIELDS or name in ("contexte", "C"):
        labels = args[:-1] if len(args) > 1 and (name == "lexique" or args[-1] == language) else args
    elif name in _FREE_TEXT:
        labels = [("c. " if name == "circa" else "") + (call.get("libellé") or call.arg(0) or name)]
    elif name == "siècle":
        labels = [" – ".join(_CENTURY.sub(_century, arg) for arg in args if arg != "?")]
    elif ":" in name or name.endswith(" de") or is_derivation(call):
        return []
    elif call.arg(0) == language or _CODE.fullmatch(call.arg(0)):
        labels = [_SHORT.get(name, name)]
        labels[0] += f" de {origin}" if (origin := call.get("texte", "de")) else ""
        labels[0] += f" {call.arg(1)}" if name in ("argot", "sport") and call.arg(1) else ""
    else:
        return []
    if labels and (detail := call.get("spéc")):
        labels[-1] += f" {detail}"
    return [*labels, place] if (place := call.get("précision")) else labels


def _century(numeral: re.Match[str]) -> str:
    return f"{numeral[0]}{'er' if numeral[0] == 'I' else 'e'} siècle"
