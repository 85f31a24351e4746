"""Where a dataset comes from: its inputs, its licence, and the runs that inferred its guesses."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from copy import replace

import msgspec

from lexweave.manifest import LexiconRecord, Manifest, Reading, Run
from lexweave.rdf.iris import Iris
from lexweave.rdf.parts import CANDIDATES, SENSE_LINKS, TITLES, part_of
from lexweave.rdf.turtle import block, decimal, describe, literal
from lexweave.version import VERSION

_ALWAYS = (CANDIDATES, SENSE_LINKS)


def new_run(part: str, method: Run, record: LexiconRecord, reading: Reading, revisions: Sequence[str]) -> Run:
    """Complete what a method says of one round of inference. The same round always gets the same id.

    `revisions` holds the addresses of the edits that it takes in.
    """
    run = replace(method, software=VERSION, revisions=list(revisions))
    earlier = [old.id for old in record.runs.get(part, [])]
    state = reading.namespace, record.language, reading.as_of, record.rejected, [file.sha256 for file in reading.inputs]
    return replace(run, id=hashlib.sha256(msgspec.json.encode([part, run, state, earlier])).hexdigest()[:16])


def run_iri(base: str, run: Run) -> str:
    """Name a run."""
    return f"{base}run/{run.id}"


def credit_lines(base: str, readings: Iterable[Reading]) -> Iterator[tuple[str, str]]:
    """Give the properties that carry the licence and the attribution."""
    for reading in readings:
        credit = reading.credit
        yield "dcterms:license", credit.license and f"<{credit.license}>"
        yield "dcterms:rights", f"{literal(credit.rights)}@en"
        yield "dcterms:source", credit.source and f"<{credit.source}>"
        yield from (("prov:wasDerivedFrom", source) for source in _sources(base, reading))


def describe_sources(base: str, readings: Iterable[Reading]) -> str:
    """Describe the input files."""
    files: dict[str, list[tuple[str, str]]] = {}
    for reading in readings:
        for file in reading.inputs:
            files.setdefault(f"{base}source/{file.sha256}", [("a", "prov:Entity")]).extend(
                [
                    ("rdfs:label", literal(file.name)),
                    ("lw:sha256", literal(file.sha256)),
                    ("dcterms:date", reading.date and f'"{reading.date}"^^xsd:date'),
                ]
            )
    return "".join(describe(iri, *properties) for iri, properties in files.items())


def front_matter(manifest: Manifest, part: str, lexicons: Iterable[str] | None = None) -> bytes:
    """Write the block that opens a part's file, so that credit and provenance travel with it.

    It speaks of all lexicons or of those named, and only of the runs whose guesses the file holds.
    """
    base, records = manifest.base_iri, [manifest.lexicons[name] for name in lexicons or manifest.lexicons]
    readings = [manifest.readings[key] for key in dict.fromkeys(record.reading for record in records)]
    iri, title = Iris(base, "").dump(part), ("dcterms:title", f"{literal(TITLES[part])}@en")
    out = [describe(iri, ("a", "void:Dataset"), title, *credit_lines(base, readings)), describe_sources(base, readings)]
    # An edition's own lexicon names the two methods even if they found nothing.
    runs = [
        (run, manifest.readings[record.reading])
        for record in records
        if part in map(part_of, record.sections) or (part in _ALWAYS and record.language == record.gloss_language)
        for run in record.runs.get(part, [])
    ]
    for version in sorted({run.software for run, _ in runs}):
        label = ("rdfs:label", literal(f"Lexweave {version}"))
        out.append(describe(f"{base}software/{version}", ("a", "prov:SoftwareAgent"), label))
    out += [
        describe(
            run_iri(base, run),
            ("a", "prov:Activity"),
            *(("prov:used", used) for used in (*_sources(base, reading), *(f"<{url}>" for url in run.revisions or ()))),
            ("prov:wasAssociatedWith", f"<{base}software/{run.software}>"),
            ("lw:method", literal(run.method)),
            *(("lw:setting", literal(setting)) for setting in run.settings),
            ("lw:displayFloor", "" if run.display_floor is None else decimal(run.display_floor)),
        )
        for run, reading in runs
    ]
    return block(iri, "".join(out))


def _sources(base: str, reading: Reading) -> list[str]:
    return [f"<{base}source/{file.sha256}>" for file in reading.inputs]
