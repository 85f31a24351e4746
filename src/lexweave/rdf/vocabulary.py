"""Namespaces, and the terms that stand for each kind of relation."""

from collections.abc import Iterable

from lexweave.model import Kind

PREFIXES = {
    "dbetym": "http://etytree-virtuoso.wmflabs.org/dbnaryetymology#",
    "dbnary": "http://kaiko.getalp.org/dbnary#",
    "dcat": "http://www.w3.org/ns/dcat#",
    "dcterms": "http://purl.org/dc/terms/",
    "lexinfo": "http://www.lexinfo.net/ontology/2.0/lexinfo#",
    "lexvo": "http://lexvo.org/id/iso639-3/",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "lw": "https://w3id.org/lexweave/ns#",
    "olia": "http://purl.org/olia/olia.owl#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "vartrans": "http://www.w3.org/ns/lemon/vartrans#",
    "void": "http://rdfs.org/ns/void#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

#: The property that states a relation, from an entry or sense to a page.
RELATION_PROPERTIES = {
    Kind.SYNONYM: "dbnary:synonym",
    Kind.NEAR_SYNONYM: "dbnary:approximateSynonym",
    Kind.ANTONYM: "dbnary:antonym",
    Kind.HYPERNYM: "dbnary:hypernym",
    Kind.HYPONYM: "dbnary:hyponym",
    Kind.MERONYM: "dbnary:meronym",
    Kind.HOLONYM: "dbnary:holonym",
    Kind.TROPONYM: "dbnary:troponym",
    Kind.COORDINATE: "lw:coordinateTerm",
    Kind.DERIVED: "lw:derivedTerm",
    Kind.RELATED: "lw:relatedTerm",
    Kind.ALTERNATIVE_FORM: "lw:alternativeForm",
    Kind.TRANSLATIONS_AT: "lw:translationsAt",
}

#: The `vartrans:category` of a link between senses.
LINK_CATEGORIES = {
    Kind.SYNONYM: "lexinfo:synonym",
    Kind.NEAR_SYNONYM: "lexinfo:approximateSynonym",
    Kind.ANTONYM: "lexinfo:antonym",
    Kind.HYPERNYM: "lexinfo:hypernym",
    Kind.HYPONYM: "lexinfo:hyponym",
    Kind.MERONYM: "lexinfo:meronymTerm",
    Kind.HOLONYM: "lexinfo:holonymTerm",
    Kind.TROPONYM: "dbnary:troponym",
    Kind.COORDINATE: "lexinfo:coordinateConcept",
}

#: Where DBnary gives an entry several parts of speech, these are the lesser ones.
LESSER_POS = ("abbreviation", "participle", "noun")
WIKIDATA = "http://www.wikidata.org/entity/"


def main_pos(names: Iterable[str]) -> str:
    """Choose among the local names of an entry's parts of speech; "" if it has none."""
    return min(names, key=lambda name: (LESSER_POS[::-1].index(name) if name in LESSER_POS else -1, name), default="")


def expand(name: str) -> str:
    """Give the IRI of a prefixed name such as `ontolex:sense`."""
    prefix, _, local = name.partition(":")
    return PREFIXES[prefix] + local
