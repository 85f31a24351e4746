"""void.ttl: the dataset in VoID and DCAT."""

from pyoxigraph import RdfFormat, parse

from lexweave.languages.codes import iso3
from lexweave.rdf.iris import DBNARY, Iris
from lexweave.rdf.parts import DBNARY_LINKS, TITLES, file_name
from lexweave.rdf.provenance import Report, credit_lines, describe_sources, front_matter
from lexweave.rdf.turtle import HEADER, count_triples, describe, literal
from lexweave.rdf.vocabulary import PREFIXES

_CLASSES = {
    "entries": "ontolex:LexicalEntry",
    "senses": "ontolex:LexicalSense",
    "translations": "dbnary:Translation",
    "candidates": "lw:SynonymCandidate",
    "sense_links": "vartrans:SenseRelation",
}
_LINKS = {"dbnary_same": "owl:sameAs", "dbnary_close": "skos:closeMatch"}
_MEDIA_TYPES = "https://www.iana.org/assignments/media-types/"


def total_triples(report: Report) -> int:
    """Count the triples of all files together. Only the front matter and void.ttl repeat each other's."""
    front = b"".join(front_matter(report, part) for part in TITLES)
    shared = set(parse(void(report, 0).encode() + front, RdfFormat.TURTLE))
    in_files: int = sum(report["dumps"][file_name(part)]["triples"] for part in TITLES)
    return in_files - count_triples(front) + len(shared)


def void(report: Report, triples: int) -> str:
    """Describe a publication that has `triples` in all."""
    iris = Iris(report["base_iri"], report["namespace"])
    counts = report["counts"]
    language = iso3(report["language"])
    links = {
        f"{iris.dump(DBNARY_LINKS)}/{name.partition(':')[2]}": key for key, name in _LINKS.items() if counts.get(key)
    }
    title = f"{report['credit']['title']}: {report['language']} entries, with synonym candidates and sense links"
    dataset = describe(
        iris.dataset,
        ("a", "void:Dataset"),
        ("a", "dcat:Dataset"),
        ("dcterms:title", f"{literal(title)}@en"),
        *credit_lines(report),
        ("dcterms:language", f"lexvo:{language}" if language else ""),
        ("void:uriSpace", literal(iris.namespace)),
        ("void:sparqlEndpoint", f"<{iris.base}sparql>"),
        ("dcat:landingPage", f"<{iris.base}>"),
        ("void:triples", str(triples)),
        *(("void:vocabulary", f"<{PREFIXES[name]}>") for name in ("ontolex", "vartrans", "lexinfo", "dbnary", "lw")),
        *(("void:classPartition", f"<{iris.dataset}/class/{key}>") for key in _CLASSES),
        *(("void:subset", f"<{iri}>") for iri in (*map(iris.dump, TITLES), *links)),
        *(("void:dataDump", f"<{iris.base}dumps/{file_name(part)}>") for part in TITLES),
        *(("dcat:distribution", f"<{iris.dump(part)}/file>") for part in TITLES),
    )
    out = [HEADER, "\n", dataset, describe_sources(report), *(_part(report, iris, part) for part in TITLES)]
    out += [
        describe(f"{iris.dataset}/class/{key}", ("void:class", name), ("void:entities", str(counts[key])))
        for key, name in _CLASSES.items()
    ]
    out += [
        describe(
            iri,
            ("a", "void:Linkset"),
            ("void:subjectsTarget", f"<{iris.dataset}>"),
            ("void:objectsTarget", f"<{DBNARY}{iris.edition}>"),
            ("void:linkPredicate", _LINKS[key]),
            ("void:triples", str(counts[key])),
            ("void:dataDump", f"<{iris.base}dumps/{file_name(DBNARY_LINKS)}>"),
        )
        for iri, key in links.items()
    ]
    return "".join(out)


def _part(report: Report, iris: Iris, part: str) -> str:
    file = report["dumps"][file_name(part)]
    url = f"<{iris.base}dumps/{file_name(part)}>"
    title = ("dcterms:title", f"{literal(TITLES[part])}@en")
    subset = describe(
        iris.dump(part), ("a", "void:Dataset"), title, ("void:triples", str(file["triples"])), ("void:dataDump", url)
    )
    return subset + describe(
        f"{iris.dump(part)}/file",
        ("a", "dcat:Distribution"),
        title,
        ("dcat:downloadURL", url),
        ("dcat:mediaType", f"<{_MEDIA_TYPES}text/turtle>"),
        ("dcat:compressFormat", f"<{_MEDIA_TYPES}application/gzip>"),
        ("dcat:byteSize", str(file["bytes"])),
        ("lw:sha256", literal(file["sha256"])),
        credit_lines(report)[0],
    )
