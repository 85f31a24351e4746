"""Small French and German dictionaries. The English one is the bundled sample."""


def french(gloss, english, italian, synonyms=""):
    return (
        "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n'''mot''' {{m}}\n"
        f"# {gloss}\n# Petite tranche de pain garnie.\n\n{synonyms}"
        "==== {{S|traductions}} ====\n{{trad-début}}\n"
        f"* {{{{T|en}}}} : {{{{trad|en|{english}}}}}\n* {{{{T|it}}}} : {{{{trad|it|{italian}}}}}\n"
        "{{trad-fin}}"
    )


def german(word, gloss, english, italian, synonyms=""):
    return (
        f"== {word} ({{{{Sprache|Deutsch}}}}) ==\n=== {{{{Wortart|Substantiv|Deutsch}}}}, {{{{n}}}} ===\n\n"
        f"{{{{Bedeutungen}}}}\n:[1] {gloss}\n\n{synonyms}"
        "==== {{Übersetzungen}} ====\n{{Ü-Tabelle|Ü-links=\n"
        f"*{{{{en}}}}: [1] {{{{Ü|en|{english}}}}}\n*{{{{it}}}}: [1] {{{{Ü|it|{italian}}}}}\n"
        "}}"
    )


PAGES = {
    "fr": {
        "canapé": french("Long siège à dossier.", "sofa", "divano", "==== {{S|synonymes}} ====\n* [[sofa]]\n\n"),
        "sofa": french("Long siège rembourré.", "sofa", "sofà"),
        "divan": french("Long siège sans dossier.", "couch", "divano"),
    },
    "de": {
        "Sitzmöbel": german("Sitzmöbel", "Möbel zum Sitzen", "sofa", "divano", "{{Synonyme}}\n:[1] [[Sofa]]\n\n"),
        "Sofa": german("Sofa", "gepolstertes Möbel zum Sitzen", "sofa", "sofà"),
        "Couch": german("Couch", "Möbel zum Sitzen und Liegen", "couch", "divano"),
    },
}

#: The pages that tests may change.
EDITED = {"en": ["big", "begin", "sofa"], "fr": ["canapé"], "de": ["Sitzmöbel"]}

#: Just enough for the English pages to be readable.
TEMPLATES = {
    "syn": "Synonyms: [[{{{2}}}]] {{{3|}}} {{{4|}}}",
    "ant": "Antonyms: [[{{{2}}}]]",
    "ux": "<i>{{{2}}}</i>",
    "lb": "(<i>{{{2}}}</i>)",
    "t": "{{{2}}}",
    "trans-top": "<b>{{{1}}}</b>",
    "trans-bottom": "<div></div>",
    **dict.fromkeys(["en-adj", "en-noun", "en-verb"], "<b>{{PAGENAME}}</b>"),
}
