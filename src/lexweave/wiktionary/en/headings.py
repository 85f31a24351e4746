"""What the headings of an entry, and the templates that stand for them under a sense, mean."""

from lexweave.model import Kind
from lexweave.wiktionary.en.arguments import names

#: The headings that DBnary makes an entry of, each with its LexInfo part of speech.
DBNARY_PARTS_OF_SPEECH = {
    "Adjective": "adjective",
    "Adverb": "adverb",
    "Affix": "affix",
    "Article": "article",
    "Cardinal number": "cardinalNumeral",
    "Cardinal numeral": "cardinalNumeral",
    "Circumfix": "affix",
    "Conjunction": "conjunction",
    "Definitions": "",
    "Determiner": "determiner",
    "Idiom": "idiom",
    "Infix": "infix",
    "Interfix": "affix",
    "Interjection": "interjection",
    "Noun": "noun",
    "Number": "numeral",
    "Numeral": "numeral",
    "Particle": "particle",
    "Phrase": "phraseologicalUnit",
    "Postposition": "postposition",
    "Prefix": "prefix",
    "Preposition": "preposition",
    "Prepositional phrase": "",
    "Pronoun": "pronoun",
    "Proper Noun": "properNoun",
    "Proper noun": "properNoun",
    "Proverb": "proverb",
    "Suffix": "suffix",
    "Symbol": "symbol",
    "Verb": "verb",
}
PARTS_OF_SPEECH = DBNARY_PARTS_OF_SPEECH | {
    "Abbreviation": "",
    "Acronym": "",
    "Adjective form": "adjective",
    "Adverbial phrase": "adverb",
    "Circumposition": "circumposition",
    "Classifier": "",
    "Combining form": "affix",
    "Contraction": "",
    "Counter": "",
    "Diacritical mark": "symbol",
    "Han character": "symbol",
    "Hanja": "symbol",
    "Hanzi": "symbol",
    "Ideophone": "",
    "Initialism": "",
    "Intransitive verb": "verb",
    "Kanji": "symbol",
    "Letter": "letter",
    "Noun form": "noun",
    "Noun phrase": "noun",
    "Ordinal number": "ordinalAdjective",
    "Participle": "verb",
    "Predicative": "",
    "Punctuation mark": "punctuation",
    "Romanization": "",
    "Root": "radical",
    "Syllable": "",
    "Transitive verb": "verb",
    "Verb form": "verb",
    "Verb phrase": "verb",
}

TRANSLATIONS = frozenset({"Translations", "Translation", "Translations to be checked"})

_PLURAL_RELATIONS = {
    "Synonyms": Kind.SYNONYM,
    "Ambiguous synonyms": Kind.NEAR_SYNONYM,
    "Near synonyms": Kind.NEAR_SYNONYM,
    "Near-synonyms": Kind.NEAR_SYNONYM,
    "Parasynonyms": Kind.NEAR_SYNONYM,
    "Pseudo-synonyms": Kind.NEAR_SYNONYM,
    "Antonyms": Kind.ANTONYM,
    "Near antonyms": Kind.ANTONYM,
    "Near-antonyms": Kind.ANTONYM,
    "Hypernyms": Kind.HYPERNYM,
    "Hyperonyms": Kind.HYPERNYM,
    "Classes": Kind.HYPERNYM,
    "Hyponyms": Kind.HYPONYM,
    "Instances": Kind.HYPONYM,
    "Meronyms": Kind.MERONYM,
    "Holonyms": Kind.HOLONYM,
    "Troponyms": Kind.TROPONYM,
    "Comeronyms": Kind.COORDINATE,
    "Coordinate terms": Kind.COORDINATE,
    "Compounds": Kind.DERIVED,
    "Derived terms": Kind.DERIVED,
    "Derived words": Kind.DERIVED,
    "Idioms": Kind.DERIVED,
    "Proverbs": Kind.DERIVED,
    "Related terms": Kind.RELATED,
    "Related words": Kind.RELATED,
    "Abbreviations": Kind.ALTERNATIVE_FORM,
    "Alternate forms": Kind.ALTERNATIVE_FORM,
    "Alternate spellings": Kind.ALTERNATIVE_FORM,
    "Alternative forms": Kind.ALTERNATIVE_FORM,
    "Alternative spellings": Kind.ALTERNATIVE_FORM,
}
RELATION_HEADINGS = _PLURAL_RELATIONS | {
    singular: kind for name, kind in _PLURAL_RELATIONS.items() if (singular := name[:-1]) not in PARTS_OF_SPEECH
}

#: Headings whose numbered lists are not definitions.
OTHER_HEADINGS = names(
    "Anagrams|Citations|Collocations|Conjugation|Declension|Derived characters|Descendants|Description|Etymology|"
    "External links|Further reading|Gallery|Glyph origin|Homophones|Inflection|Mutation|Notes|Paronyms|Production|"
    "Pronunciation|Quotations|Readings|References|See also|Statistics|Trivia|Usage note|Usage notes|Various"
)

KNOWN_HEADINGS = PARTS_OF_SPEECH.keys() | RELATION_HEADINGS.keys() | TRANSLATIONS | OTHER_HEADINGS

#: The templates that list related words under a sense.
RELATION_TEMPLATES = {
    name: kind
    for kind, names in {
        Kind.SYNONYM: "syn|synonyms|synonym|syn-lite|syns|synsee|seeSynonyms",
        Kind.NEAR_SYNONYM: "nearsyn|near-syn|near-synonyms|near synonyms|parasynonyms|parasyn|par|parasynonym",
        Kind.ANTONYM: "ant|antonyms|antonym|ant-lite",
        Kind.HYPERNYM: "hyper|hypernyms|hypernym|hyperonyms",
        Kind.HYPONYM: "hypo|hyp|hyponyms|hyponym",
        Kind.MERONYM: "mer|mero|meronyms|meronym",
        Kind.HOLONYM: "hol|holo|holonyms|holonym",
        Kind.TROPONYM: "tropo|troponyms|troponym",
        Kind.COORDINATE: "cot|coord|coordinate terms|coordinate term|coord-lite|comeronyms|cohyponyms|cohypo",
        Kind.ALTERNATIVE_FORM: "alti|altform-inline|inline alt forms",
    }.items()
    for name in names.split("|")
}
