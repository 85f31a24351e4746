"""Fetching the newest of Wikimedia's monthly MediaWiki Content File Exports, over one connection."""

import fcntl
import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

import httpx

from lexweave.errors import InputError, NetworkError
from lexweave.version import VERSION
from lexweave.wiktionary.editions import EDITIONS

EXPORTS = "other/mediawiki_content_current"
CHECKSUMS = "SHA256SUMS"

_ATTEMPTS = 5
_LONGEST_PAUSE = 600
_MONTHS_TRIED = 12
_TRANSIENT = frozenset({408, 429, 500, 502, 503, 504})
_DATE_LINK = re.compile(r"""href=["'](?:[^"']*/)?(\d{4}-\d\d-\d\d)/?["']""")
# Only plain names: the list comes from the network, and its names become paths.
_CHECKSUM_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *]?(?:\./)?(\w[\w.-]*)", re.ASCII)

#: Is told a part's name, how many of its bytes are on disk, and its size if that is known.
Progress = Callable[[str, int, int | None], None]
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Export:
    """A complete export: the address of its folder, and the SHA-256 of each part."""

    name: str
    url: str
    parts: dict[str, str]


def download(
    edition: str,
    out: Path,
    mirror: str,
    contact: str = "",
    progress: Progress = lambda name, done, size: None,
    sleep: Callable[[float], None] = time.sleep,
) -> Path:
    """Fetch an edition's newest export into a folder under `out`, and give that folder.

    The folder gets its name only when every part is verified, so that nobody builds from half a dump. `contact` is the
    operator's e-mail or web address, which Wikimedia asks for in the User-Agent.
    """
    wiki = _wiki_name(edition)
    headers = {"User-Agent": _user_agent(contact), "Accept-Encoding": "identity"}
    with httpx.Client(headers=headers, follow_redirects=True, timeout=60) as client:
        server = _Server(client, progress, sleep)
        export = server.newest_export(_exports_url(mirror), wiki)
        whole, unfinished = out / export.name, out / f".{export.name}.partial"
        out.mkdir(parents=True, exist_ok=True)
        with (out / ".download.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"Another download is writing to {out}: wait for it to end.") from None
            if all(_is_intact(whole / name, checksum) for name, checksum in export.parts.items()):
                return whole
            if whole.exists():
                whole.rename(unfinished)
            unfinished.mkdir(exist_ok=True)
            for name, checksum in export.parts.items():
                server.fetch_verified(f"{export.url}/{name}", unfinished / name, checksum)
            return unfinished.rename(whole)


class _Server:
    def __init__(self, client: httpx.Client, progress: Progress, sleep: Callable[[float], None]) -> None:
        self._client = client
        self._progress = progress
        self._sleep = sleep

    def newest_export(self, exports: str, wiki: str) -> Export:
        """The list of checksums appears last, so an export without one is still being written."""
        for day in self._dates(f"{exports}/{wiki}/"):
            url = f"{exports}/{wiki}/{day}/xml/bzip2"
            if checksums := self._text(f"{url}/{CHECKSUMS}").strip():
                return Export(f"{wiki}-{day}", url, _parts(checksums, url))
        raise NetworkError(f"There is no complete export under {exports}/{wiki}/: check --mirror, or try another.")

    def fetch_verified(self, url: str, path: Path, checksum: str) -> None:
        """Bytes left by an earlier run may be the wrong ones, so a mismatch gets one more try from the start."""
        if _is_intact(path, checksum):
            return
        for _ in range(2):
            self._persevere(url, partial(self._resume, url, path), partial(_size, path))
            if _is_intact(path, checksum):
                return
            path.unlink(missing_ok=True)
        raise NetworkError(f"{url} does not match its SHA-256 checksum, and was deleted: try another --mirror.")

    def _dates(self, url: str) -> list[str]:
        if listed := set(_DATE_LINK.findall(self._text(url))):
            return sorted(listed, reverse=True)
        today = date.today()  # a mirror need not list its folders
        months = (divmod(today.year * 12 + today.month - 1 - back, 12) for back in range(_MONTHS_TRIED))
        return [f"{year}-{month + 1:02}-01" for year, month in months]

    def _text(self, url: str) -> str:
        def get() -> str:
            response = self._client.get(url)
            return "" if response.status_code == 404 else response.raise_for_status().text

        return self._persevere(url, get)

    def _resume(self, url: str, path: Path) -> None:
        done = _size(path)
        with self._client.stream("GET", url, headers={"Range": f"bytes={done}-"} if done else {}) as response:
            if response.status_code == 416:  # nothing is left to fetch
                return
            if response.raise_for_status().status_code != 206:
                done = 0
            length = response.headers.get("content-length")
            size = done + int(length) if length else None
            with path.open("ab" if done else "wb") as file:
                for chunk in response.iter_raw():
                    done += file.write(chunk)
                    self._progress(path.name, done, size)

    def _persevere(self, url: str, attempt: Callable[[], _Result], gained: Callable[[], int] = int) -> _Result:
        """Repeat an attempt after passing failures. One that got further than any before it does not count."""
        failures, furthest = 0, gained()
        while True:
            try:
                return attempt()
            except httpx.HTTPError as error:
                failures = 0 if gained() > furthest else failures + 1
                furthest = max(furthest, gained())
                self._sleep(_pause(url, error, failures))


def _pause(url: str, error: httpx.HTTPError, failures: int) -> float:
    """Give the seconds to wait before trying again, or give up."""
    reason, seconds = str(error) or type(error).__name__, 2**failures / 2
    if isinstance(error, httpx.HTTPStatusError):
        reason = f"HTTP {error.response.status_code}"
        if error.response.status_code not in _TRANSIENT:
            raise NetworkError(f"{url} answered {reason}: check --mirror, and give your --contact.") from None
        asked = error.response.headers.get("retry-after", "")
        seconds = max(seconds, int(asked) if asked.isdecimal() else 60 if asked else 0)
    if failures >= _ATTEMPTS or seconds > _LONGEST_PAUSE:
        raise NetworkError(f"Cannot fetch {url} ({reason}): run the command again later, and it will resume.") from None
    return float(seconds)


def _wiki_name(edition: str) -> str:
    for code, known in EDITIONS.items():
        if edition.strip().lower() in (code, known.dbname):
            return known.dbname
    raise InputError(f"{edition!r} is not an edition that Lexweave reads: choose one of {', '.join(EDITIONS)}.")


def _user_agent(contact: str) -> str:
    if not (contact.isascii() and contact.isprintable()):
        raise InputError("Give --contact as an e-mail or web address, in ASCII.")
    return f"Lexweave/{VERSION} ({contact.strip() or 'Wiktionary dump download'}) httpx/{httpx.__version__}"


def _exports_url(mirror: str) -> str:
    try:
        url = httpx.URL(mirror.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{mirror!r} is not a mirror's address: give one that starts with https:// or http://.")
    root = str(url).rstrip("/")
    return root if root.endswith(EXPORTS.rpartition("/")[2]) else f"{root}/{EXPORTS}"


def _parts(checksums: str, url: str) -> dict[str, str]:
    lines = [_CHECKSUM_LINE.fullmatch(line.strip()) for line in checksums.splitlines() if line.strip()]
    parts = {line[2]: line[1].lower() for line in lines if line and line[2].endswith(".xml.bz2")}
    if not parts or not all(lines):
        raise NetworkError(f"{url}/{CHECKSUMS} is not a list of checksums and file names: try another --mirror.")
    return parts


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_intact(path: Path, checksum: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == checksum
