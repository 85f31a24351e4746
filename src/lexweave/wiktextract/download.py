"""Fetching an edition's raw file from kaikki.org."""

from datetime import date
from email.utils import parsedate
from pathlib import Path

from lexweave.errors import InputError
from lexweave.fetching import Fetcher, root_url
from lexweave.wiktextract.lines import chunks, sample

_NAME = "raw-wiktextract-data.jsonl.gz"


def download_jsonl(fetcher: Fetcher, edition: str, out: Path, mirror: str) -> Path:
    """Fetch the file into a folder under `out` that names its edition and its day, and give that folder.

    The server replaces the file in place, so the day also keeps a resumed download from joining two versions.
    """
    url = f"{root_url(mirror)}/{'dictionary' if edition == 'en' else f'{edition}wiktionary'}"
    modified = parsedate(fetcher.headers(f"{url}/{_NAME}").get("last-modified", ""))
    day = "{}-{:02}-{:02}".format(*modified) if modified else date.today().isoformat()
    folder = out / f"{edition}wiktionary-{day}-wiktextract"
    return fetcher.fill(folder, url, {_NAME: _is_whole}, "is damaged or is no wiktextract file")


def _is_whole(path: Path) -> bool:
    """No checksum is published, but gzip has one of its own at the end."""
    try:
        sample(path)
        for _ in chunks(path):
            pass
    except InputError:
        return False
    return True
