"""The commands that write an output folder."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from typer import Argument

from lexweave.cli import options
from lexweave.cli.options import DEFAULT_FOLDER
from lexweave.errors import InputError
from lexweave.settings import DEFAULT_BASE_IRI, LinkMethod, Measure, Settings, SynonymMethod, WalkGraph

_SUMMARY = ("entries", "senses", "relations", "translations", "candidates", "sense_links", "triples")


def build(
    dumps: options.Dumps,
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = DEFAULT_BASE_IRI,
    language: options.Language = None,
    edition: options.Edition = None,
    as_of: options.AsOf = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    synonyms: options.Synonyms = None,
    graph: options.Graph = None,
    measure: options.WalkMeasure = None,
    steps: options.Steps = None,
    top: options.Top = Settings.top,
    links: options.Links = Settings.links,
    suggest_translations: options.SuggestTranslations = False,
) -> None:
    """Build the lexicon, candidates and sense links from a dump, and publish them."""
    from lexweave.pipeline.build import build

    generation = build(
        dumps,
        out,
        base_iri=base_iri,
        language=language,
        edition=edition,
        as_of=as_of,
        settings=_settings(synonyms, graph, measure, steps, top, links, suggest_translations),
        jobs=jobs,
        scheduler=scheduler,
        progress=True,
    )
    _summarise(generation.report, out / "current")
    _note_local_base(generation.base_iri)


def extract(
    dumps: options.Dumps,
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = DEFAULT_BASE_IRI,
    language: options.Language = None,
    edition: options.Edition = None,
    as_of: options.AsOf = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Write only the lexicon's Turtle files, and their report, straight into a folder."""
    from lexweave.pipeline.extract import extract

    where: dict[str, Any] = {"jobs": jobs, "scheduler": scheduler, "progress": True}
    report = extract(dumps, out, base_iri=base_iri, language=language, edition=edition, as_of=as_of, **where)
    _summarise(report, out)
    _note_local_base(report["base_iri"])


def enrich(
    files: Annotated[list[Path], Argument(metavar="RDF...", help="DBnary's dumps, or other OntoLex files.")],
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = DEFAULT_BASE_IRI,
    language: options.Language = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    synonyms: options.Synonyms = None,
    graph: options.Graph = None,
    measure: options.WalkMeasure = None,
    steps: options.Steps = None,
    top: options.Top = Settings.top,
    links: options.Links = Settings.links,
    suggest_translations: options.SuggestTranslations = False,
) -> None:
    """Add candidates and sense links to an existing OntoLex lexicon, on its own IRIs."""
    from lexweave.pipeline.enrich import enrich

    settings = _settings(synonyms, graph, measure, steps, top, links, suggest_translations)
    generation = enrich(
        files,
        out,
        base_iri=base_iri,
        language=language,
        settings=settings,
        jobs=jobs,
        scheduler=scheduler,
        progress=True,
    )
    _summarise(generation.report, out / "current")
    _note_local_base(generation.base_iri)


def refresh(data: options.Data = DEFAULT_FOLDER) -> None:
    """Publish the edits and votes that came in since the dump."""
    from lexweave.pipeline.refresh import refresh

    if generation := refresh(data, progress=True):
        _summarise(generation.report, data / "current")
    else:
        print("Nothing new to publish.", file=sys.stderr)


def demo(out: options.Out = DEFAULT_FOLDER) -> None:
    """Build the bundled sample, show some results, and say how to serve it."""
    from lexweave.bundled import SAMPLE
    from lexweave.cli.word_text import print_word
    from lexweave.lookup.dictionary import look_up
    from lexweave.pipeline.build import build
    from lexweave.store.generations import previous
    from lexweave.wiktionary.dump import read_site

    if (out / "current").exists():
        held = previous(out)
        if held is None or (held.report["wiki"] or {}).get("base") != read_site(SAMPLE).base:
            out /= "demo"  # never replace a real build
    _summarise(build(SAMPLE, out, progress=True).report, out / "current")
    print("A small dictionary written for Lexweave, not Wiktionary's text. Four of its words:\n")
    for word in ("big", "begin", "accept", "page"):
        print_word(look_up(out, word), brief=True)
        print()
    command = shlex.quote(sys.argv[0]) if Path(sys.argv[0]).name == "lexweave" else "lexweave"
    print(f"To browse it and query it over SPARQL at {DEFAULT_BASE_IRI}, run:")
    print(f"  {command} serve --data {shlex.quote(str(out))}")


def _settings(
    synonyms: SynonymMethod | None,
    graph: WalkGraph | None,
    measure: Measure | None,
    steps: int | None,
    top: int,
    links: LinkMethod,
    suggest_translations: bool,
) -> Settings:
    given: dict[str, Any] = {"graph": graph, "measure": measure, "steps": steps}
    walk = {name: value for name, value in given.items() if value is not None}
    if walk and synonyms is SynonymMethod.RANKED:
        raise InputError("--graph, --measure and --steps belong to the plain walk: leave out --synonyms ranked.")
    method = synonyms or (SynonymMethod.WALK if walk else SynonymMethod.RANKED)
    return Settings(method, top=top, links=links, suggest_translations=suggest_translations, **walk)


def _counted(count: int, plural: str) -> str:
    noun = plural.replace("ies", "y").removesuffix("s") if count == 1 else plural
    return f"{count:,} {noun.replace('_', ' ')}"


def _summarise(report: dict[str, Any], folder: Path) -> None:
    counts = ", ".join(_counted(report["counts"][key], key) for key in _SUMMARY if key in report["counts"])
    print(f"Wrote {folder}: {counts}.", file=sys.stderr)
    if total := sum(warning["count"] for warning in report["warnings"].values()):
        print(f"{folder / 'report.json'} lists {_counted(total, 'warnings')}.", file=sys.stderr)
    for fall in report["warnings"].get("sharp-fall", {}).get("titles", []):
        print(f"Warning: {fall} since the previous build. Is a part of the dump missing?", file=sys.stderr)


def _note_local_base(base: str) -> None:
    if urlsplit(base).hostname in ("localhost", "127.0.0.1", "::1"):
        print(
            f"The IRIs start with {base}, which only this machine resolves: publish with --base-iri.", file=sys.stderr
        )
