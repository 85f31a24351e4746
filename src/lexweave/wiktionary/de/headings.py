"""The values of `{{Wortart}}`, and the templates that open an entry's blocks."""

from lexweave.model import Feature, FormKind, Kind
from lexweave.wiktionary.listed.names import by_name, names

PARTS_OF_SPEECH = by_name(
    {
        "noun": "Substantiv",
        "properNoun": """Eigenname, Toponym, Vorname, Nachname, Familienname, Patronym, Straßenname, Gentilname,
            Kognomen""",
        "verb": """Verb, Hilfsverb, Partikelverb, Konjugierte Form, Erweiterter Infinitiv, Partizip, Partizip I,
            Partizip II""",
        "adjective": "Adjektiv, Absolutadjektiv, Komparativ, Superlativ, Dekliniertes Gerundivum",
        "adverb": """Adverb, Interrogativadverb, Kausaladverb, Konjunktionaladverb, Lokaladverb, Modaladverb,
            Temporaladverb, Relativadverb""",
        "pronominalAdverb": "Pronominaladverb",
        "article": "Artikel",
        "conjunction": "Konjunktion",
        "subordinatingConjunction": "Subjunktion",
        "preposition": "Präposition",
        "postposition": "Postposition",
        "circumposition": "Zirkumposition",
        "interjection": "Interjektion, Grußformel, Onomatopoetikum",
        "letter": "Buchstabe",
        "numeral": """Numerale, Kardinalzahl, Ordinalzahl, Bruchzahlwort, Vervielfältigungszahlwort,
            Wiederholungszahlwort""",
        "particle": """Partikel, Abtönungspartikel, Antwortpartikel, Fokuspartikel, Gradpartikel, Modalpartikel,
            Negationspartikel, Vergleichspartikel""",
        "pronoun": "Pronomen",
        "demonstrativePronoun": "Demonstrativpronomen",
        "indefinitePronoun": "Indefinitpronomen",
        "interrogativePronoun": "Interrogativpronomen",
        "personalPronoun": "Personalpronomen",
        "possessivePronoun": "Possessivpronomen",
        "reciprocalPronoun": "Reziprokpronomen",
        "reflexivePersonalPronoun": "Reflexivpronomen, Reflexives Personalpronomen",
        "relativePronoun": "Relativpronomen",
    }
)
#: The LexInfo terms that DBnary gives, where they differ.
DBNARY_TERMS = by_name({"noun": "Toponym", "participle": "Partizip I, Partizip II", "abbreviation": "Abkürzung"})
GENDERS = {"m": Feature.MASCULINE, "f": Feature.FEMININE, "n": Feature.NEUTER, "u": Feature.COMMON}
NOT_IN_DBNARY = frozenset({"Deklinierte Form", "Konjugierte Form"})

DEFINITIONS = frozenset({"Bedeutungen", "Bedeutung"})
FEATURES = "Grammatische Merkmale"
TRANSLATIONS = "Übersetzungen"
PRONUNCIATION = "Aussprache"
ETYMOLOGY = "Herkunft"
EXAMPLES = frozenset({"Beispiele", "Beispiel"})
REFERENCES = "Referenzen"
MAIN_ENTRY = "Lemmaverweis"
#: Templates that point at a lemma, with the words that they show before it.
POINTERS = {
    "Grundformverweis": (FormKind.INFLECTION, "flektierte Form von"),
    "Grundformverweis Dekl": (FormKind.INFLECTION, "flektierte Form von"),
    "Grundformverweis Konj": (FormKind.INFLECTION, "flektierte Form von"),
    MAIN_ENTRY: (FormKind.VARIANT, "andere Schreibweise von"),
    "Alte Schreibweise": (FormKind.VARIANT, "alte Schreibweise von"),
    "Schweizer und Liechtensteiner Schreibweise": (FormKind.VARIANT, "Schweizer und Liechtensteiner Schreibweise von"),
}

RELATIONS = by_name(
    {
        Kind.SYNONYM: "Synonyme",
        Kind.NEAR_SYNONYM: "Sinnverwandte Wörter, Sinnverwandte Redewendungen, Sinnverwandte Zeichen",
        Kind.ANTONYM: "Gegenwörter, Gegenworte",
        Kind.HYPERNYM: "Oberbegriffe",
        Kind.HYPONYM: "Unterbegriffe",
        Kind.MERONYM: "Meronyme, Teilbegriffe",
        Kind.HOLONYM: "Holonyme, Verbandsbegriffe",
        Kind.DERIVED: """Wortbildungen, Abgeleitete Begriffe, Abgeleitete Symbole, Redewendungen, Sprichwörter,
            Geflügelte Worte, Verkleinerungsformen, Vergrößerungsformen, Koseformen, Kurz- und Koseformen""",
        Kind.RELATED: """Wortfamilie, Weibliche Wortformen, Männliche Wortformen, Weibliche Namensvarianten,
            Männliche Namensvarianten, Symbole""",
        Kind.ALTERNATIVE_FORM: """Alternative Schreibweisen, Nebenformen, Veraltete Schreibweisen, Alte Rechtschreibung,
            Nicht mehr gültige Schreibweisen, Namensvarianten, Kurzformen, Abkürzungen""",
    }
)
#: Blocks that the wiki's order puts between the definitions and the synonyms.
BEFORE_SYNONYMS = frozenset(names("Abkürzungen, Symbole, Herkunft, QS Herkunft, Wortfamilie"))
#: Blocks after which no translation follows.
END_MATTER = frozenset(names("Referenzen, Quellen, Ähnlichkeiten, Ähnlichkeiten 1, Ähnlichkeiten 2"))
#: All templates that open a block.
BLOCKS = (DEFINITIONS | EXAMPLES | BEFORE_SYNONYMS | END_MATTER).union(
    RELATIONS,
    POINTERS,
    (FEATURES, TRANSLATIONS, PRONUNCIATION),
    names(
        """Worttrennung, Silbentrennung, Anmerkung, Anmerkungen, Charakteristische Wortkombinationen, Entlehnungen,
        Bekannte Namensträger, Umschrift, Lesungen, Vokalisierung, Dialektausdrücke (Deutsch), Dialektausdrücke"""
    ),
)
