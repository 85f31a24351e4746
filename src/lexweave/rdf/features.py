"""The terms for grammatical features. DBnary uses LexInfo's in the French edition, and OLiA's in the others."""

from lexweave.model import Feature
from lexweave.rdf.vocabulary import expand

# For each property of OLiA and of LexInfo: a feature, its OLiA term and its LexInfo term. "-" means that there is none.
_TERMS = {
    ("hasNumber", "number"): "singular Singular singular, dual Dual dual, plural Plural plural",
    ("hasGender", "gender"): """masculine Masculine masculine, feminine Feminine feminine, neuter Neuter neuter,
        common CommonGender commonGender""",
    ("hasCase", "case"): """nominative Nominative nominativeCase, genitive GenitiveCase genitiveCase,
        dative DativeCase dativeCase, accusative Accusative accusativeCase, locative LocativeCase locativeCase,
        instrumental InstrumentalCase instrumentalCase, vocative VocativeCase vocativeCase,
        ablative AblativeCase ablativeCase""",
    ("hasPerson", "person"): """first-person First firstPerson, second-person Second secondPerson,
        third-person Third thirdPerson""",
    ("hasTense", "tense"): """present Present present, past Past past, imperfect Imperfect imperfect,
        perfect Perfect -, future Future future""",
    ("hasMood", "verbFormMood"): """indicative IndicativeMood indicative, subjunctive SubjunctiveMood subjunctive,
        quotative QuotativeMood -, conditional ConditionalMood conditional, imperative ImperativeMood imperative,
        infinitive Infinitive infinitive, participle Participle participle""",
    ("hasVoice", "voice"): "active ActiveVoice activeVoice, passive PassiveVoice passiveVoice",
    ("hasDegree", "degree"): """positive Positive positive, comparative Comparative comparative,
        superlative Superlative superlative""",
    ("hasInflectionType", "-"): "strong StrongInflection -, weak WeakInflection -, mixed MixedInflection -",
    ("hasDefiniteness", "definiteness"): "definite Definite definite, indefinite Indefinite indefinite",
}
_ROWS = [(*properties, *row.split()) for properties, rows in _TERMS.items() for row in rows.split(",")]

#: The predicate and object that state each feature.
OLIA = {Feature(feature): f"olia:{predicate} olia:{term}" for predicate, _, feature, term, _ in _ROWS}
LEXINFO = OLIA | {
    Feature(feature): f"lexinfo:{predicate} lexinfo:{term}" for _, predicate, feature, _, term in _ROWS if term != "-"
}
#: The feature that each object's IRI stands for.
FEATURE_OF = {expand(pair.split()[1]): feature for terms in (OLIA, LEXINFO) for feature, pair in terms.items()}
FEATURE_PROPERTIES = sorted({pair.split()[0] for terms in (OLIA, LEXINFO) for pair in terms.values()})
