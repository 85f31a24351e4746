"""void.ttl: the dataset in VoID and DCAT."""

from collections import Counter
from collections.abc import Iterator

from lexweave.languages.codes import iso3
from lexweave.manifest import Manifest
from lexweave.rdf.iris import DBNARY, Iris
from lexweave.rdf.parts import DBNARY_LINKS, TITLES, file_name, part_of
from lexweave.rdf.provenance import credit_lines, describe_sources
from lexweave.rdf.turtle import HEADER, describe, literal
from lexweave.rdf.vocabulary import PREFIXES

_CLASSES = {
    "entries": "ontolex:LexicalEntry",
    "senses": "ontolex:LexicalSense",
    "translations": "dbnary:Translation",
    "candidates": "lw:SynonymCandidate",
    "sense_links": "vartrans:SenseRelation",
    "translation_links": "vartrans:Translation",
    "concepts": "ontolex:LexicalConcept",
}
_LINKS = {"dbnary_same": "owl:sameAs", "dbnary_close": "skos:closeMatch"}
_MEDIA_TYPES = "https://www.iana.org/assignments/media-types/"
_NAMED_LANGUAGES = 20  # in the title


def void(manifest: Manifest, triples: int) -> str:
    """Describe a publication that has `triples` in all."""
    iris, base, readings = Iris(manifest.base_iri, ""), manifest.base_iri, list(manifest.readings.values())
    classes = [key for key in _CLASSES if manifest.counts.get(key)]
    linksets = dict(_linksets(manifest))
    languages = list(dict.fromkeys(record.language for record in manifest.lexicons.values()))
    entries = ", ".join(languages) if len(languages) <= _NAMED_LANGUAGES else f"{len(languages):,} languages'"
    sources = ", ".join(dict.fromkeys(reading.credit.title for reading in readings))
    title = f"{sources}: {entries} entries, with synonym candidates and sense links"
    subsets = *map(iris.dump, TITLES), *linksets, *(subset_iri(base, name) for name in manifest.lexicons)
    dataset = describe(
        iris.dataset,
        ("a", "void:Dataset"),
        ("a", "dcat:Dataset"),
        ("dcterms:title", f"{literal(title)}@en"),
        *credit_lines(base, readings),
        *map(_language, languages),
        *(("void:uriSpace", literal(Iris(base, reading.namespace).namespace)) for reading in readings),
        ("void:sparqlEndpoint", f"<{base}sparql>"),
        ("dcat:landingPage", f"<{base}>"),
        ("void:triples", str(triples)),
        *(("void:vocabulary", f"<{PREFIXES[name]}>") for name in ("ontolex", "vartrans", "lexinfo", "dbnary", "lw")),
        *(("void:classPartition", f"<{iris.dataset}/class/{key}>") for key in classes),
        *(("void:subset", f"<{iri}>") for iri in subsets),
        *(("void:dataDump", f"<{base}dumps/{file_name(part)}>") for part in TITLES),
        *(("dcat:distribution", f"<{iris.dump(part)}/file>") for part in TITLES),
    )
    out = [HEADER, "\n", dataset, describe_sources(base, readings), *(_part(manifest, iris, part) for part in TITLES)]
    for key in classes:
        size = ("void:entities", str(manifest.counts[key]))
        out.append(describe(f"{iris.dataset}/class/{key}", ("void:class", _CLASSES[key]), size))
    return "".join([*out, *linksets.values(), *(_lexicon(manifest, name) for name in manifest.lexicons)])


def subset_iri(base: str, lexicon: str) -> str:
    """Name the part of the dataset that is one lexicon's."""
    return f"{base}dataset/lexicons/{lexicon}"


def _language(tag: str) -> tuple[str, str]:
    return "dcterms:language", f"lexvo:{code}" if (code := iso3(tag)) else ""


def _lexicon(manifest: Manifest, name: str) -> str:
    record, reading, base = manifest.lexicons[name], manifest.reading(name), manifest.base_iri
    parts = dict.fromkeys(map(part_of, record.sections))
    root = Iris(base, reading.namespace).lexicon(record.language)
    return describe(
        subset_iri(base, name),
        ("a", "void:Dataset"),
        ("dcterms:identifier", literal(name)),
        ("dcterms:title", literal(f"{reading.credit.title}: {record.language} entries") + "@en"),
        _language(record.language),
        ("dcterms:license", reading.credit.license and f"<{reading.credit.license}>"),
        ("void:rootResource", f"<{root}>" if reading.edition else ""),
        ("void:triples", str(sum(section.triples for section in record.sections.values()))),
        *(("void:dataDump", f"<{base}dumps/{name}/{file_name(part)}>") for part in parts),
    )


def _linksets(manifest: Manifest) -> Iterator[tuple[str, str]]:
    iris, counts = Iris(manifest.base_iri, ""), Counter[tuple[str, str]]()
    for name, record in manifest.lexicons.items():
        counts.update({(manifest.reading(name).namespace, key): record.counts.get(key, 0) for key in _LINKS})
    several = len({namespace for namespace, _ in +counts}) > 1
    for (namespace, key), count in (+counts).items():
        iri = f"{iris.dump(DBNARY_LINKS)}/{_LINKS[key].partition(':')[2]}{f'/{namespace}' if several else ''}"
        properties = (
            ("void:subjectsTarget", f"<{iris.dataset}>"),
            ("void:objectsTarget", f"<{DBNARY}{namespace}>"),
            ("void:linkPredicate", _LINKS[key]),
            ("void:triples", str(count)),
            ("void:dataDump", f"<{iris.base}dumps/{file_name(DBNARY_LINKS)}>"),
        )
        yield iri, describe(iri, ("a", "void:Linkset"), *properties)


def _part(manifest: Manifest, iris: Iris, part: str) -> str:
    file = manifest.dumps[file_name(part)]
    url = f"<{iris.base}dumps/{file_name(part)}>"
    title = ("dcterms:title", f"{literal(TITLES[part])}@en")
    subset = describe(
        iris.dump(part), ("a", "void:Dataset"), title, ("void:triples", str(file.triples)), ("void:dataDump", url)
    )
    return subset + describe(
        f"{iris.dump(part)}/file",
        ("a", "dcat:Distribution"),
        title,
        ("dcat:downloadURL", url),
        ("dcat:mediaType", f"<{_MEDIA_TYPES}text/turtle>"),
        ("dcat:compressFormat", f"<{_MEDIA_TYPES}application/gzip>"),
        ("dcat:byteSize", str(file.bytes)),
        ("lw:sha256", literal(file.sha256)),
        *(line for line in credit_lines(iris.base, manifest.readings.values()) if line[0] == "dcterms:license"),
    )
