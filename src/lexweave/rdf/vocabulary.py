"""Namespaces, and the terms that stand for each kind of relation."""

from lexweave.model import Kind

PREFIXES = {
    "dbnary": "http://kaiko.getalp.org/dbnary#",
    "dcat": "http://www.w3.org/ns/dcat#",
    "dcterms": "http://purl.org/dc/terms/",
    "lexinfo": "http://www.lexinfo.net/ontology/2.0/lexinfo#",
    "lexvo": "http://lexvo.org/id/iso639-3/",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "lw": "https://w3id.org/lexweave/ns#",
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


def expand(name: str) -> str:
    """Give the IRI of a prefixed name such as `ontolex:sense`."""
    prefix, _, local = name.partition(":")
    return PREFIXES[prefix] + local
