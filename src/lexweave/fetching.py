"""Fetching large files over one connection, with pauses, resumption and checks."""

import fcntl
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx

from lexweave.compressed import sha256
from lexweave.errors import InputError, NetworkError
from lexweave.user_agent import user_agent

CHECKSUMS = "SHA256SUMS"

_ATTEMPTS = 5
_LONGEST_PAUSE = 600
_TRANSIENT = frozenset({408, 429, 500, 502, 503, 504})

#: Is told a file's name, how many of its bytes are on disk, and its size if that is known.
type Progress = Callable[[str, int, int | None], None]


def root_url(mirror: str) -> str:
    """Give a server's address without its closing slash, or refuse what is none."""
    try:
        url = httpx.URL(mirror.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{mirror!r} is not a mirror's address: give one that starts with https:// or http://.")
    return str(url).rstrip("/")


@contextmanager
def connect(
    contact: str = "", progress: Progress | None = None, sleep: Callable[[float], None] = time.sleep
) -> Iterator[Fetcher]:
    """Open a client. `contact` is the operator's e-mail or web address."""
    headers = {"User-Agent": user_agent(contact), "Accept-Encoding": "identity"}
    with httpx.Client(headers=headers, follow_redirects=True, timeout=60) as client:
        yield Fetcher(client, progress or (lambda name, done, size: None), sleep)


class Fetcher:
    """Asks one server, and asks again after passing failures."""

    def __init__(self, client: httpx.Client, progress: Progress, sleep: Callable[[float], None]) -> None:
        self._client = client
        self._progress = progress
        self._sleep = sleep

    def text(self, url: str) -> str:
        """Give a small file, or "" if there is none."""

        def get() -> str:
            response = self._client.get(url)
            return "" if response.status_code == 404 else response.raise_for_status().text

        return self._persevere(url, get)

    def headers(self, url: str) -> httpx.Headers:
        """Give the headers of a file, which is left unread."""

        def get() -> httpx.Headers:
            with self._client.stream("GET", url) as response:
                return response.raise_for_status().headers

        return self._persevere(url, get)

    def fill(self, folder: Path, url: str, checks: Mapping[str, Callable[[Path], bool]], fault: str) -> Path:
        """Fetch the named files under `url`, each until it passes its check. `fault` says what a failed check means.

        The folder gets its name only when all have passed, so that nobody builds from half a dump. It lists their
        checksums, by which a build tells a missing or damaged file.
        """
        unfinished = folder.with_name(f".{folder.name}.partial")
        with _locked(folder.parent):
            damaged = [
                name for name, check in checks.items() if not ((folder / name).is_file() and check(folder / name))
            ]
            if damaged or not (folder / CHECKSUMS).exists():
                if folder.exists():
                    folder.rename(unfinished)
                unfinished.mkdir(exist_ok=True)
                for name in damaged:
                    self._fetch_checked(f"{url}/{name}", unfinished / name, checks[name], fault)
                (unfinished / CHECKSUMS).write_text(
                    "".join(f"{sha256(unfinished / name)}  {name}\n" for name in checks)
                )
                unfinished.rename(folder)
        return folder

    def _fetch_checked(self, url: str, path: Path, check: Callable[[Path], bool], fault: str) -> None:
        """Bytes left by an earlier run may be the wrong ones, so a mismatch gets one more try from the start."""
        if path.is_file() and check(path):
            return
        for _ in range(2):
            self._persevere(url, partial(self._resume, url, path), partial(_size, path))
            if path.is_file() and check(path):
                return
            path.unlink(missing_ok=True)
        raise NetworkError(f"{url} {fault}, and was deleted: try another --mirror.")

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

    def _persevere[Result](self, url: str, attempt: Callable[[], Result], gained: Callable[[], int] = int) -> Result:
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
            raise NetworkError(
                f"{url} answered {reason}: check the edition and --mirror, and give your --contact."
            ) from None
        asked = error.response.headers.get("retry-after", "")
        seconds = max(seconds, int(asked) if asked.isdecimal() else 60 if asked else 0)
    if failures >= _ATTEMPTS or seconds > _LONGEST_PAUSE:
        raise NetworkError(f"Cannot fetch {url} ({reason}): run the command again later, and it will resume.") from None
    return float(seconds)


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    with (out / ".download.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"Another download is writing to {out}: wait for it to end.") from None
        yield


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
