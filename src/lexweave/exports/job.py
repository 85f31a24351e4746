"""Exporting a publication."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from lexweave.errors import InputError
from lexweave.exports.formats import Format
from lexweave.exports.source import Source
from lexweave.files import AnyPath, check_name
from lexweave.rdf.sense_keys import digest
from lexweave.store.generations import Generation, current


def export(
    format: Format | str,
    out: AnyPath,
    data: AnyPath = "build",
    *,
    min_confidence: float | None = None,
    lexicon: str | None = None,
) -> list[Path]:
    """Write the publication in `data`, or one of its lexicons, to `out`. Give the files that were written.

    Guesses below `min_confidence` are left out. Each format has its own default.
    """
    if format not in Format:
        raise InputError(f"{format!r} is no format of export: choose {', '.join(Format)}.")
    if min_confidence is not None and not 0 <= min_confidence <= 1:
        raise InputError(f"A confidence is a chance from 0 to 1, such as 0.9, and not {min_confidence}.")
    out, data = Path(out).expanduser(), Path(data).expanduser()
    check_name(out)
    if out.resolve().is_relative_to((data / "generations").resolve()):
        raise InputError(f"{out} is inside the publication, which never changes: name another --out.")
    with current(data).lease() as generation:
        return write(generation, Format(format), out.resolve() if out.is_symlink() else out, min_confidence, lexicon)


def write(generation: Generation, format: Format, out: Path, floor: float | None, lexicon: str | None) -> list[Path]:
    """Export a generation that is held. A format of one file, given a folder, names its file itself."""
    sources = list(_sources(generation, format, format.min_confidence if floor is None else floor, lexicon))
    if out.is_dir() and format not in (Format.PARQUET, Format.MYTHES):
        out /= format.download_name(sources[0].own.name if len(sources) == 1 else "all").removesuffix(".gz")
    files: list[Path] = import_module(f"lexweave.exports.{format.name.lower()}").write(sources, out)
    return files


def _sources(generation: Generation, format: Format, floor: float, lexicon: str | None) -> Iterator[Source]:
    manifest = generation.manifest
    one = lexicon is not None or format.has_one_lexicon
    state = digest(f"{floor} {sorted((name, dump.sha256) for name, dump in manifest.dumps.items())}")
    for name in [generation.choose(lexicon)] if one else manifest.lexicons:
        reading = manifest.reading(name)
        yield Source(generation.checked(name), reading.credit, f"{reading.date or 0}+{state}", floor)
