"""Reading MediaWiki's XML exports, versions 0.3 to 0.11.

Nine pages in ten hold nothing of the wanted language, and an XML parser would spend most of a build on them. So the
stream is cut at the end of each revision, and only the revisions that matter are given to the parser.
"""

import codecs
import html
import json
import re
import unicodedata
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat

from lexweave.compressed import unpack
from lexweave.errors import DumpError
from lexweave.wiktionary.site import Site

MAX_REVISION_BYTES = 64 << 20  # MediaWiki stores at most 2 MB of text
_COMPOSED = partial(unicodedata.normalize, "NFC")
_HEAD_BYTES = 1 << 18
_CHUNK_BYTES = 1 << 20
_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")
_PART = re.compile(r"[^.].*\.xml(-p\d+p\d+)?(\.bz2|\.gz)?", re.IGNORECASE)
_TITLE = re.compile(rb"<title>(?:<!\[CDATA\[(.*?)\]\]>|([^<]*))</title>\s*(?:<ns>\s*(-?\d+))?")
_REVISION = re.compile(rb"<revision[^>]*>\s*(?:<id>\s*(\d{1,18}))?")
_TIMESTAMP = re.compile(rb"<timestamp>\s*([-0-9T:Z]*)")
_REDIRECT = re.compile(r"\s*#(?:REDIRECT(?:ION)?|WEITERLEITUNG)\s*:?\s*\[\[:?([^\]|#\n]+)", re.IGNORECASE)
_CLOSED = re.compile(rb"</mediawiki\s*>(?:\s|\x1a|<!--[^>]*-->)*\Z")

#: The title (unescaped UTF-8), namespace, timestamp and id of a revision, and its XML up to the closing tag.
RawRevision = tuple[bytes, int, bytes, int, bytes]


class Revision(NamedTuple):
    """One state of a page."""

    title: str
    namespace: int
    id: int
    timestamp: str  # as MediaWiki writes it: 2026-12-01T00:00:00Z
    text: str


def dump_files(paths: Iterable[Path]) -> list[Path]:
    """List the given files, and the dump parts in the given folders, each once and in order of name."""
    files: dict[Path, Path] = {}
    for path in paths:
        parts = [part for part in path.iterdir() if _PART.fullmatch(part.name)] if path.is_dir() else [path]
        if not parts:
            raise DumpError(f"{path} holds no dump (.xml, .xml.bz2 or .xml.gz).")
        files |= {part.resolve(): part for part in parts}
    if not files:
        raise DumpError("Name at least one dump.")
    return sorted(files.values(), key=lambda file: (file.name, file))


def read_site(path: Path) -> Site:
    """Read the head of a dump, and refuse any other file."""
    with closing(_utf8_chunks(path, 1)) as chunks:
        head = next(chunks).partition(b"<page")[0].decode(errors="replace").lstrip("\ufeff \t\r\n")
    if "<mediawiki" not in head:
        raise DumpError(f"{path} is not a MediaWiki XML dump.")
    if "<!DOCTYPE" in head:
        raise DumpError(f"{path} has a DTD, which no dump has and whose entities are never expanded: remove it.")
    try:
        root = ElementTree.fromstring(head.partition("</mediawiki")[0] + "</mediawiki>")
        namespaces = {node.text or "": int(node.get("key", "")) for node in root.iterfind(".//{*}namespace")}
    except (ElementTree.ParseError, ValueError) as error:
        raise DumpError(f"{path} is cut off or damaged before its first page ({error}).") from error
    name, dbname, base = (root.findtext(f".//{{*}}{tag}", "").strip() for tag in ("sitename", "dbname", "base"))
    return Site(name, dbname, base, namespaces)


def newest_revisions(path: Path, until: str | None = None, threads: int = 1) -> Iterator[RawRevision]:
    """Yield the newest revision of each `<page>` that is not later than the timestamp `until`."""
    namespaces = {name.encode(): key for name, key in read_site(path).namespaces.items() if name}
    limit = (until or "~").encode()
    best: RawRevision | None = None
    title, namespace = b"", 0
    for xml in chain.from_iterable(_revision_pieces(path, threads)):
        revision = _REVISION.search(xml)
        start = revision.start() if revision else len(xml)
        if (at := xml.rfind(b"<title>", 0, start)) >= 0 or xml.find(b"<page>", 0, start) >= 0:
            if best:
                yield best
            best = None
            literal, title, key = found.groups(b"") if (found := _TITLE.match(xml, at)) else (b"", b"", b"")
            if literal or b"&" in title:
                title = literal or html.unescape(title.decode(errors="replace")).encode()
            namespace = int(key) if key else namespaces.get(title[: max(title.find(b":"), 0)], 0)
        timestamp = stamp[1] if (stamp := _TIMESTAMP.search(xml, start)) else b""
        number = int(revision[1] or 0) if revision else 0
        if timestamp <= limit and (best is None or (timestamp, number) >= best[2:4]):
            best = (title, namespace, timestamp, number, xml[start:])
    if best:
        yield best


def title_text(title: bytes) -> str:
    """Give a raw revision's title as the wiki would store it."""
    return _COMPOSED(title.decode(errors="replace").strip())


def wikitext(xml: bytes) -> str | None:
    """Give a raw revision's text as the wiki would store it; None if its XML is broken or its text withheld."""
    tree, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True  # ElementTree's own parser hands a text over line by line, which takes twice as long
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = tree.start, tree.end, tree.data
    try:
        parser.Parse(xml + b"</revision>", True)
    except expat.ExpatError:
        return None
    node = tree.close().find("text")
    if node is None or len(node) or node.get("deleted"):
        return None
    text = (node.text or "").replace("\r", "")
    # One doubtful letter makes Python take the slow way through a whole text, so it goes line by line.
    return text if text.isascii() else "\n".join(map(_COMPOSED, text.split("\n")))


def redirect_target(xml: bytes) -> str | None:
    """Give the title that a raw revision redirects to, if it does."""
    start = xml.find(b"<text")
    if xml.find(b"#", start, xml.find(b"==", start)) < 0:
        return None
    match = _REDIRECT.match(wikitext(xml) or "")
    return " ".join(match[1].replace("_", " ").split()) if match else None


def _revision_pieces(path: Path, threads: int) -> Iterator[list[bytes]]:
    rest = b""
    for chunk in _utf8_chunks(path, threads):
        xml = rest + chunk
        pieces = xml.split(b"</revision>")
        rest = pieces.pop()
        if xml.count(b"<revision", 0, len(xml) - len(rest)) != len(pieces):
            # A page that has lost its end must not take the next one along.
            pieces = [part for piece in pieces for part in re.split(b"(?=<page>)", piece) if b"<revision" in part]
        if len(rest) > MAX_REVISION_BYTES:
            raise DumpError(f"{path} is damaged: a revision runs on for over {MAX_REVISION_BYTES >> 20} MB.")
        yield pieces
    if not _CLOSED.search(rest):
        raise DumpError(f"{path} is cut off: it does not end with </mediawiki>. Download it again.")


def _utf8_chunks(path: Path, threads: int) -> Generator[bytes]:
    with unpack(path, threads) as stream:
        head = stream.read(_HEAD_BYTES)
        chunks = chain([head], iter(lambda: stream.read(_CHUNK_BYTES), b""))
        encoding = declared[1].decode() if (declared := _DECLARED.match(head)) else json.detect_encoding(head)
        try:
            if codecs.lookup(encoding).name.startswith("utf-8"):
                yield from chunks
            else:
                yield from codecs.iterencode(codecs.iterdecode(chunks, encoding), "utf-8")
        except (LookupError, UnicodeError) as error:
            raise DumpError(f"{path} is not a MediaWiki XML dump in {encoding} ({error}).") from error
