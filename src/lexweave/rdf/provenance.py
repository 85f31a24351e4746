"""Where a dataset comes from: its inputs, its licence, and the runs that inferred its guesses."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypedDict

from lexweave.rdf.iris import DBNARY, Iris, legal
from lexweave.rdf.parts import CANDIDATES, SENSE_LINKS, TITLES
from lexweave.rdf.turtle import block, decimal, describe, literal
from lexweave.settings import Settings, SynonymMethod
from lexweave.version import VERSION
from lexweave.wiktionary.site import Site

CC_BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/"

#: The contents of report.json, which docs/files.md describes.
Report = dict[str, Any]


class Credit(TypedDict):
    """Whom a dataset is owed to. What is not known is ""."""

    title: str
    rights: str
    license: str
    source: str


def wiki_credit(site: Site) -> Credit:
    """Credit the wiki that a dump names, and no other."""
    source = legal(site.base) if site.host else ""
    if site.is_wiktionary:
        rights = f"Derived from Wiktionary ({site.host}), written by Wiktionary's contributors, under CC BY-SA 4.0."
        return Credit(title=f"Wiktionary ({site.host})", rights=rights, license=CC_BY_SA, source=source)
    name = site.name or site.host or "an unnamed wiki"
    return Credit(title=name, rights=f"Derived from {name}, and subject to its terms.", license="", source=source)


def lexicon_credit(some_entry: str, licenses: Sequence[str], rights: Sequence[str]) -> Credit:
    """Pass on the credit of an existing lexicon. DBnary's files state none, but their terms are known."""
    if some_entry.startswith(DBNARY):
        notice = "Derived from DBnary, and so from Wiktionary, written by Wiktionary's contributors, under CC BY-SA."
        return Credit(title="DBnary", rights=notice, license=CC_BY_SA, source=DBNARY)
    notice = " ".join(rights) or "Derived from an OntoLex lexicon, and subject to its terms."
    iri = next((legal(name) for name in licenses if name.startswith(("http://", "https://"))), "")
    return Credit(title="An OntoLex lexicon", rights=notice, license=iri, source="")


def new_runs(report: Report, settings: Settings, method: str, revisions: Sequence[str]) -> dict[str, Report]:
    """Describe one round of inference, for each part that it fills. The same round always gets the same ids.

    `method` is the synonym method that really ran, and `revisions` the addresses of edits made since the dump.
    """
    options = {name: str(value).lower() for name, value in asdict(settings).items()}
    walk = ("graph", "measure", "steps") if method == SynonymMethod.WALK else ()
    chosen = [f"{name}={options[name]}" for name in (*walk, "top", "suggest_translations")]
    state = [report[key] for key in ("language", "as_of", "rejected")], [file["sha256"] for file in report["inputs"]]
    runs: dict[str, Report] = {
        CANDIDATES: {"method": method, "settings": chosen, "display_floor": report["display_floor"]},
        SENSE_LINKS: {"method": options["links"], "settings": []},
    }
    for part, run in runs.items():
        run |= {"software": VERSION, "revisions": list(revisions)}
        earlier = [old["id"] for old in report.get("runs", {}).get(part, [])]
        run["id"] = hashlib.sha256(json.dumps([part, run, state, earlier]).encode()).hexdigest()[:16]
    return runs


def run_iri(iris: Iris, run: Mapping[str, Any]) -> str:
    """Name a run."""
    return f"{iris.base}run/{run['id']}"


def credit_lines(report: Report) -> list[tuple[str, str]]:
    """Give the properties that carry the licence and the attribution."""
    credit = report["credit"]
    return [
        ("dcterms:license", credit["license"] and f"<{credit['license']}>"),
        ("dcterms:rights", f"{literal(credit['rights'])}@en"),
        ("dcterms:source", credit["source"] and f"<{credit['source']}>"),
        *(("prov:wasDerivedFrom", f"<{iri}>") for iri in _sources(report)),
    ]


def describe_sources(report: Report) -> str:
    """Describe the input files."""
    return "".join(
        describe(
            iri,
            ("a", "prov:Entity"),
            ("rdfs:label", literal(file["name"])),
            ("lw:sha256", literal(file["sha256"])),
            ("dcterms:date", report["date"] and f'"{report["date"]}"^^xsd:date'),
        )
        for iri, file in _sources(report).items()
    )


def front_matter(report: Report, part: str) -> bytes:
    """Write the block that opens a part's file, so that credit and provenance travel with it."""
    iris = Iris(report["base_iri"], report["namespace"])
    title = ("dcterms:title", f"{literal(TITLES[part])}@en")
    out = [describe(iris.dump(part), ("a", "void:Dataset"), title, *credit_lines(report)), describe_sources(report)]
    runs = report.get("runs", {}).get(part, [])
    for version in sorted({run["software"] for run in runs}):
        label = ("rdfs:label", literal(f"Lexweave {version}"))
        out.append(describe(f"{iris.base}software/{version}", ("a", "prov:SoftwareAgent"), label))
    out += [
        describe(
            run_iri(iris, run),
            ("a", "prov:Activity"),
            *(("prov:used", f"<{iri}>") for iri in (*_sources(report), *run["revisions"])),
            ("prov:wasAssociatedWith", f"<{iris.base}software/{run['software']}>"),
            ("lw:method", literal(run["method"])),
            *(("lw:setting", literal(setting)) for setting in run["settings"]),
            ("lw:displayFloor", decimal(run["display_floor"]) if "display_floor" in run else ""),
        )
        for run in runs
    ]
    return block(iris.dump(part), "".join(out))


def _sources(report: Report) -> dict[str, Mapping[str, Any]]:
    return {f"{report['base_iri']}source/{file['sha256']}": file for file in report["inputs"]}
