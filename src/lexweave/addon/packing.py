"""Packing the add-on for the wikis that it runs on and the servers that it starts with."""

import json
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import httpx

from lexweave.errors import InputError
from lexweave.files import replacing
from lexweave.version import VERSION
from lexweave.wiktionary.editions import EDITIONS

DEFAULT_SERVER = "http://127.0.0.1:8000"
NAME = "lexweave-addon"
_SOURCE = Path(__file__).with_name("extension")


class Packed(NamedTuple):
    """The same files twice: browsers load a folder, and stores sign an archive."""

    folder: Path
    archive: Path


def pack(out: Path, wikis: Mapping[str, str], servers: Mapping[str, str]) -> Packed:
    """Write the add-on into `out`.

    Args:
        out: the folder that receives the add-on's own folder and its archive.
        wikis: the address of each edition's wiki. If there is none, those of Wiktionary.
        servers: the address of each edition's Lexweave server. If there is none, `DEFAULT_SERVER` for all.
    """
    wiki_urls = _parsed(wikis or {code: f"https://{code}.wiktionary.org" for code in EDITIONS})
    server_urls = _parsed(servers or dict.fromkeys(wiki_urls, DEFAULT_SERVER))
    if unused := server_urls.keys() - wiki_urls.keys():
        raise InputError(f"There is a server for {min(unused)}, but no wiki: give one with --wiki.")
    origins = {f"{url.scheme}://{url.netloc.decode()}": code for code, url in wiki_urls.items()}
    if len(origins) < len(wiki_urls):
        raise InputError("Two editions share a wiki's host and port: give each its own.")
    manifest = json.loads((_SOURCE / "manifest.json").read_bytes())
    manifest |= {"version": VERSION, "host_permissions": _patterns(server_urls.values())}
    manifest["content_scripts"][0]["matches"] = _patterns(wiki_urls.values())
    defaults = {"wikis": origins, "servers": {code: str(server_urls.get(code, "")).rstrip("/") for code in wiki_urls}}
    files = {path.relative_to(_SOURCE).as_posix(): path.read_bytes() for path in _SOURCE.rglob("*") if path.is_file()}
    return _write(out, files | {"manifest.json": _json(manifest), "defaults.json": _json(defaults)})


def _parsed(addresses: Mapping[str, str]) -> dict[str, httpx.URL]:
    if unknown := addresses.keys() - EDITIONS.keys():
        raise InputError(f"There is no edition {min(unknown)!r}: choose one of {', '.join(sorted(EDITIONS))}.")
    return {code: _web_address(address) for code, address in addresses.items()}


def _web_address(address: str) -> httpx.URL:
    refusal = InputError(f"{address!r} is not a plain web address: give one such as {DEFAULT_SERVER}.")
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL:
        raise refusal from None
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or set(url.host) & set("*%"):
        raise refusal
    return url.copy_with(query=None, fragment=None)


def _patterns(urls: Iterable[httpx.URL]) -> list[str]:
    """Firefox's match patterns take no port, so the background checks a page's whole origin."""
    return sorted({f"{url.scheme}://{url.copy_with(port=None).netloc.decode()}/*" for url in urls})


def _json(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"


def _write(out: Path, files: Mapping[str, bytes]) -> Packed:
    packed = Packed(out / NAME, out / f"{NAME}.zip")
    with replacing(packed.archive) as raw, zipfile.ZipFile(raw, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)  # with a fixed date, so that the same source gives the same archive
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    shutil.unpack_archive(packed.archive, packed.folder)
    return packed
