"""The commands that write an output folder."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

from typer import Argument

from lexweave.cli import options
from lexweave.cli.options import DEFAULT_FOLDER
from lexweave.errors import InputError, LexweaveError
from lexweave.settings import DEFAULT_BASE_IRI, SynonymMethod

if TYPE_CHECKING:
    from lexweave.manifest import Manifest

_SUMMARY = ("entries", "senses", "relations", "translations", "candidates", "sense_links", "concepts", "triples")
_NAMED = 20  # lexicons


def build(
    inputs: options.Inputs,
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = None,
    language: options.Languages = None,
    edition: options.Edition = None,
    as_of: options.AsOf = None,
    replace: options.Replace = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    synonyms: options.Synonyms = None,
    graph: options.Graph = None,
    measure: options.WalkMeasure = None,
    steps: options.Steps = None,
    top: options.Top = None,
    min_confidence: options.MinConfidence = None,
    candidates: options.Candidates = None,
    links: options.Links = None,
    suggest_translations: options.SuggestTranslations = None,
) -> None:
    """Add lexicons to a publication, or replace them. It keeps its base IRI and methods until it is given others."""
    from lexweave.pipeline.build import build

    settings = _settings(
        synonyms,
        min_confidence,
        {"graph": graph, "measure": measure, "steps": steps},
        top=top,
        links=links,
        suggest_translations=suggest_translations,
    )
    how: dict[str, Any] = {"settings": settings, "candidates": candidates, "jobs": jobs, "scheduler": scheduler}
    what: dict[str, Any] = {"base_iri": base_iri, "language": language, "edition": edition, "as_of": as_of}
    _summarise(build(inputs, out, replace=replace, progress=True, **what, **how).manifest, out / "current")


def extract(
    inputs: options.Inputs,
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = None,
    language: options.Languages = None,
    edition: options.Edition = None,
    as_of: options.AsOf = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Write only the Turtle files of what editors wrote, and their report, straight into a folder."""
    from msgspec import convert

    from lexweave.manifest import Manifest
    from lexweave.pipeline.extract import extract

    where: dict[str, Any] = {"jobs": jobs, "scheduler": scheduler, "progress": True}
    report = extract(inputs, out, base_iri=base_iri, language=language, edition=edition, as_of=as_of, **where)
    _summarise(convert(report, Manifest), out)


def enrich(
    files: Annotated[list[Path], Argument(metavar="RDF...", help="DBnary's dumps, or other OntoLex files.")],
    out: options.Out = DEFAULT_FOLDER,
    base_iri: options.BaseIri = None,
    language: options.Language = None,
    replace: options.Replace = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    synonyms: options.Synonyms = None,
    graph: options.Graph = None,
    measure: options.WalkMeasure = None,
    steps: options.Steps = None,
    top: options.Top = None,
    min_confidence: options.MinConfidence = None,
    candidates: options.Candidates = None,
    links: options.Links = None,
    suggest_translations: options.SuggestTranslations = None,
) -> None:
    """Add an existing OntoLex lexicon to a publication, with candidates and links on its own IRIs."""
    from lexweave.pipeline.build import enrich

    settings = _settings(
        synonyms,
        min_confidence,
        {"graph": graph, "measure": measure, "steps": steps},
        top=top,
        links=links,
        suggest_translations=suggest_translations,
    )
    how: dict[str, Any] = {"settings": settings, "candidates": candidates, "jobs": jobs, "scheduler": scheduler}
    generation = enrich(files, out, base_iri=base_iri, language=language, replace=replace, progress=True, **how)
    _summarise(generation.manifest, out / "current")


def remove(
    lexicon: Annotated[str, Argument(metavar="LEXICON", help="Its name, such as fr, or en:it.")],
    data: options.Data = DEFAULT_FOLDER,
) -> None:
    """Take a lexicon out of a publication."""
    from lexweave.pipeline.build import remove

    _summarise(remove(lexicon, data, progress=True).manifest, data / "current")


def refresh(data: options.Data = DEFAULT_FOLDER) -> None:
    """Publish the edits and votes that came in since the dump."""
    from lexweave.pipeline.refresh import refresh

    if generation := refresh(data, progress=True):
        _summarise(generation.manifest, data / "current")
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

    sample = read_site(SAMPLE).base
    try:
        readings = held.manifest.readings.values() if (held := previous(out)) else []
        is_free = all(reading.wiki and reading.wiki.base == sample for reading in readings)
    except LexweaveError:
        is_free = False
    out = out if is_free else out / "demo"  # never touch a real build
    _summarise(build(SAMPLE, out, replace=is_free, progress=True).manifest, out / "current")
    print("A small dictionary written for Lexweave, not Wiktionary's text. Four of its words:\n")
    for word in ("big", "begin", "accept", "page"):
        print_word(look_up(out, word), brief=True)
        print()
    command = shlex.quote(sys.argv[0]) if Path(sys.argv[0]).name == "lexweave" else "lexweave"
    print(f"To browse it and query it over SPARQL at {DEFAULT_BASE_IRI}, run:")
    print(f"  {command} serve --data {shlex.quote(str(out))}")


def _settings(
    synonyms: SynonymMethod | None, min_confidence: str | None, walk: dict[str, Any], **others: Any
) -> dict[str, Any]:
    """Give the settings that the options change."""
    if any(value is not None for value in walk.values()):
        if synonyms is SynonymMethod.RANKED:
            raise InputError("--graph, --measure and --steps belong to the plain walk: leave out --synonyms ranked.")
        synonyms = SynonymMethod.WALK
    given = {name: value for name, value in {"synonyms": synonyms, **walk, **others}.items() if value is not None}
    if min_confidence is not None:
        try:
            given["min_confidence"] = None if min_confidence == "default" else float(min_confidence.replace(",", "."))
        except ValueError:
            raise InputError(f"--min-confidence takes a number from 0 to 1, not {min_confidence[:40]!r}.") from None
    return given


def _counted(count: int, plural: str) -> str:
    noun = plural.replace("ies", "y").removesuffix("s") if count == 1 else plural
    return f"{count:,} {noun.replace('_', ' ')}"


def _summarise(manifest: Manifest, folder: Path) -> None:
    counts = ", ".join(_counted(manifest.counts[key], key) for key in _SUMMARY if key in manifest.counts)
    print(f"Wrote {folder}: {counts}.", file=sys.stderr)
    if len(names := list(manifest.lexicons)) > 1:
        more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
        print(f"It has the lexicons {', '.join(names[:_NAMED])}{more}.", file=sys.stderr)
    if total := sum(warning.count for reading in manifest.readings.values() for warning in reading.warnings.values()):
        print(f"{folder / 'report.json'} lists {_counted(total, 'warnings')}.", file=sys.stderr)
    if urlsplit(base := manifest.base_iri).hostname in ("localhost", "127.0.0.1", "::1"):
        print(
            f"The IRIs start with {base}, which only this machine resolves: publish with --base-iri.", file=sys.stderr
        )
