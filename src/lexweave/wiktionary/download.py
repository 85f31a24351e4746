"""Fetching the newest of Wikimedia's monthly MediaWiki Content File Exports."""

import re
from datetime import date
from functools import partial
from pathlib import Path

from lexweave.compressed import sha256
from lexweave.errors import NetworkError
from lexweave.fetching import CHECKSUMS, Fetcher, root_url

EXPORTS = "other/mediawiki_content_current"

_MONTHS_TRIED = 12
_DATE_LINK = re.compile(r"""href=["'](?:[^"']*/)?(\d{4}-\d\d-\d\d)/?["']""")
# Only plain names: the list comes from the network, and its names become paths.
_CHECKSUM_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *]?(?:\./)?(\w[\w.-]*)", re.ASCII)


def download_dump(fetcher: Fetcher, edition: str, out: Path, mirror: str) -> Path:
    """Fetch an edition's newest complete export into a folder under `out`, and give that folder.

    The list of checksums appears last, so an export without one is still being written.
    """
    root, wiki = root_url(mirror), f"{edition}wiktionary"
    exports = f"{root if root.endswith(EXPORTS.rpartition('/')[2]) else f'{root}/{EXPORTS}'}/{wiki}"
    for day in _dates(fetcher.text(f"{exports}/")):
        url = f"{exports}/{day}/xml/bzip2"
        if checksums := fetcher.text(f"{url}/{CHECKSUMS}").strip():
            checks = {name: partial(_has_checksum, checksum) for name, checksum in _parts(checksums, url).items()}
            return fetcher.fill(out / f"{wiki}-{day}", url, checks, "does not match its SHA-256 checksum")
    raise NetworkError(f"There is no complete export under {exports}/: check --mirror, or try another.")


def _dates(listing: str) -> list[str]:
    if listed := set(_DATE_LINK.findall(listing)):
        return sorted(listed, reverse=True)
    today = date.today()  # a mirror need not list its folders
    months = (divmod(today.year * 12 + today.month - 1 - back, 12) for back in range(_MONTHS_TRIED))
    return [f"{year}-{month + 1:02}-01" for year, month in months]


def _parts(checksums: str, url: str) -> dict[str, str]:
    lines = [_CHECKSUM_LINE.fullmatch(line.strip()) for line in checksums.splitlines() if line.strip()]
    parts = {line[2]: line[1].lower() for line in lines if line and line[2].endswith(".xml.bz2")}
    if not parts or not all(lines):
        raise NetworkError(f"{url}/{CHECKSUMS} is not a list of checksums and file names: try another --mirror.")
    return parts


def _has_checksum(checksum: str, path: Path) -> bool:
    return sha256(path) == checksum
