"""What wiktextract's codes and tags mean. They are English words in every edition."""

from lexweave.model import Feature, Kind
from lexweave.wiktionary.listed.names import by_name, names

#: Each code's LexInfo term, and the heading that stands for it in a record that has none.
PARTS_OF_SPEECH = by_name(
    {
        ("noun", "Noun"): "noun",
        ("properNoun", "Proper noun"): "name",
        ("verb", "Verb"): "verb",
        ("adjective", "Adjective"): "adj, adj_noun, adj_verb, adnominal",
        ("adverb", "Adverb"): "adv, adv_phrase",
        ("pronoun", "Pronoun"): "pron",
        ("determiner", "Determiner"): "det",
        ("article", "Article"): "article",
        ("numeral", "Numeral"): "num",
        ("preposition", "Preposition"): "prep",
        ("postposition", "Postposition"): "postp",
        ("circumposition", "Circumposition"): "circumpos",
        ("conjunction", "Conjunction"): "conj",
        ("interjection", "Interjection"): "intj, onomatopoeia",
        ("particle", "Particle"): "particle",
        ("phraseologicalUnit", "Phrase"): "phrase",
        ("proverb", "Proverb"): "proverb",
        ("prefix", "Prefix"): "prefix",
        ("suffix", "Suffix"): "suffix",
        ("infix", "Infix"): "infix",
        ("affix", "Affix"): "affix",
        ("affix", "Circumfix"): "circumfix",
        ("affix", "Interfix"): "interfix",
        ("symbol", "Symbol"): "symbol",
        ("", "Prepositional phrase"): "prep_phrase",
        ("", "Abbreviation"): "abbrev",
    }
)
#: The kind of each list of a record.
LISTS = by_name(
    {
        Kind.SYNONYM: "synonyms",
        Kind.ANTONYM: "antonyms",
        Kind.HYPERNYM: "hypernyms",
        Kind.HYPONYM: "hyponyms, instances",
        Kind.HOLONYM: "holonyms",
        Kind.MERONYM: "meronyms",
        Kind.TROPONYM: "troponyms",
        Kind.COORDINATE: "coordinate_terms",
        Kind.DERIVED: "derived, compounds, expressions, idioms, phrases, proverbs",
        Kind.RELATED: "related",
        Kind.ALTERNATIVE_FORM: "abbreviations, variants",
    }
)
#: Where an edition files another kind under a list's name.
OTHER_LISTS = {"de": {"coordinate_terms": Kind.NEAR_SYNONYM}}

FEATURES = {feature.value: (feature,) for feature in Feature} | {
    "preterite": (Feature.PAST,),
    "subjunctive-i": (Feature.QUOTATIVE,),
    "subjunctive-ii": (Feature.SUBJUNCTIVE,),
    "future-i": (Feature.FUTURE,),
    "processual-passive": (Feature.PASSIVE,),
    "multiword-construction": (),
}
GENDERS = {"masculine": "m", "feminine": "f", "neuter": "n", "common": "c"}
#: Tags of what stands among the forms and is none.
NO_FORMS = frozenset(
    names(
        """table-tags, inflection-template, class, auxiliary, canonical, romanization, transliteration, classifier,
        counter"""
    )
)
MISREAD = frozenset(names("error-unrecognized-form, error-unknown-tag, also"))
#: Tags of forms that are words of their own.
OTHER_WORDS = by_name(
    {Kind.ALTERNATIVE_FORM: "alternative, variant, abbreviation", Kind.DERIVED: "diminutive, augmentative, affective"}
)
#: Tags of a sense that names its base in `form_of`, and is no inflection of it.
DERIVATIVES = frozenset(names("agent, diminutive, augmentative, abstract-noun, noun-from-verb, noun-from-adj"))
#: Tags of a sense that are no labels.
STRUCTURAL = frozenset(names("form-of, alt-of, no-gloss, empty-gloss, also, alternative, strong, weak")).union(GENDERS)
#: Tags of a transcription that is not IPA, or not that of the headword.
OTHER_SOUNDS = frozenset(names("X-SAMPA, SAMPA, Slavic-alphabet, plural, genitive, past, participle, comparative"))

_SINGULAR, _PLURAL = Feature.SINGULAR, Feature.PLURAL
#: The subjects that tables of conjugation put before a form, by language.
SUBJECTS = {
    "fr": by_name(
        {
            (Feature.FIRST_PERSON, _SINGULAR): "je, j’, que je, que j’",
            (Feature.SECOND_PERSON, _SINGULAR): "tu, que tu",
            (Feature.THIRD_PERSON, _SINGULAR): "il/elle/on, qu’il/elle/on, il, qu’il",
            (Feature.FIRST_PERSON, _PLURAL): "nous, que nous",
            (Feature.SECOND_PERSON, _PLURAL): "vous, que vous",
            (Feature.THIRD_PERSON, _PLURAL): "ils/elles, qu’ils/elles",
        }
    ),
    "de": by_name(
        {
            (Feature.FIRST_PERSON, _SINGULAR): "ich",
            (Feature.SECOND_PERSON, _SINGULAR): "du",
            (Feature.THIRD_PERSON, _SINGULAR): "er/sie/es, er, es",
            (Feature.FIRST_PERSON, _PLURAL): "wir",
            (Feature.SECOND_PERSON, _PLURAL): "ihr",
            (Feature.THIRD_PERSON, _PLURAL): "sie",
        }
    ),
}
