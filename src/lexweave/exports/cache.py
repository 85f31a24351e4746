"""Exports for the downloads page: made when first asked for, and kept until another generation is live."""

import fcntl
import shutil
import tempfile
from pathlib import Path
from zipfile import ZipFile

from lexweave.exports.formats import Format
from lexweave.exports.job import write
from lexweave.store.generations import current

FOLDER = "exports"


def cached_export(data: Path, format: Format, lexicon: str) -> Path:
    """Give a lexicon's export as one file. This may take minutes, and only one export is made at a time."""
    with current(data).lease() as generation:
        name = generation.choose(lexicon)
        path = data / FOLDER / generation.path.name / format.download_name(name)
        if path.exists():
            return path
        path.parent.mkdir(parents=True, exist_ok=True)
        with (data / FOLDER / ".lock").open("wb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                _prune(data)
                with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
                    made = Path(scratch, path.name)
                    files = write(
                        generation, format, made.with_suffix("") if format is Format.PARQUET else made, None, name
                    )
                    if format is Format.PARQUET:
                        _pack(files, made)
                    made.replace(path)
        return path


def _pack(files: list[Path], path: Path) -> None:
    with ZipFile(path, "w") as archive:
        for file in files:
            archive.write(file, f"{path.stem}/{file.name}")


def _prune(data: Path) -> None:
    """Delete the exports of the generations that are gone, and what a killed export left."""
    for folder in (data / FOLDER).glob("????????T??????Z-*"):
        for stale in folder.glob(".*/") if (data / "generations" / folder.name).exists() else [folder]:
            shutil.rmtree(stale)
