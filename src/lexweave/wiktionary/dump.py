"""Reading MediaWiki's XML exports, versions 0.3 to 0.11.

Nine pages in ten hold nothing of the wanted language, and an XML parser would spend most of a build on them. So the
stream is cut at the end of each revision, and only the revisions that matter are given to the parser.
"""

import codecs
import html
import json
import re
import unicodedata
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat

from lexweave.compressed import Span, unpack
from lexweave.errors import DumpError
from lexweave.wiktionary.site import Site

MAX_REVISION_BYTES = 64 << 20  # MediaWiki stores at most 2 MB of text
_COMPOSED = partial(unicodedata.normalize, "NFC")
_HEAD_BYTES = 1 << 18
_CHUNK_BYTES = 1 << 20
_PAGE, _END = b"<page>", b"</mediawiki>"
_PAGE_CUT = len(_PAGE) - 1
_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")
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


def read_site(path: Path) -> Site:
    """Read the head of a dump, and refuse any other file."""
    with closing(_utf8_chunks(path)) as chunks:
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


def newest_revisions(path: Path, until: str | None = None, span: Span | None = None) -> Iterator[RawRevision]:
    """Yield the newest revision, up to the timestamp `until`, of each `<page>` that starts in a span of the file."""
    namespaces = {name.encode(): key for name, key in read_site(path).namespaces.items() if name}
    limit = (until or "~").encode()
    best: RawRevision | None = None
    title, namespace = b"", 0
    for xml in chain.from_iterable(_revision_pieces(path, span)):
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


def _revision_pieces(path: Path, span: Span | None) -> Iterator[list[bytes]]:
    rest = b""
    for chunk in _whole_pages(path, span) if span else _utf8_chunks(path):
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


def _whole_pages(path: Path, span: Span) -> Iterator[bytes]:
    """Yield from the first page that starts in a span to the first that starts after it, closed as a dump is."""
    tail, started = b"", not span.start
    with unpack(path, span) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            if not started:
                tail = tail[-_PAGE_CUT:] + chunk
                started, chunk = _PAGE in tail, tail[tail.find(_PAGE) :]
            if started:
                yield chunk
    tail = b"" if started else tail[-_PAGE_CUT:]
    with unpack(path, Span(span.end, path.stat().st_size)) as stream:
        held = stream.read(_PAGE_CUT)
        if not started:  # but a page may start in its last few bytes
            if _PAGE not in tail + held:
                yield _END
                return
            yield tail[tail.rindex(b"<") :]
        while _PAGE not in held and (chunk := stream.read(_HEAD_BYTES)):
            yield held[:-_PAGE_CUT]
            held = held[-_PAGE_CUT:] + chunk
        yield held[: held.index(_PAGE)] + _END if _PAGE in held else held


def is_utf8(path: Path) -> bool:
    """Tell whether a dump can be read in spans."""
    with unpack(path) as stream:
        return _encoding(stream.read(_HEAD_BYTES)).lower().startswith("utf-8")


def _encoding(head: bytes) -> str:
    return declared[1].decode() if (declared := _DECLARED.match(head)) else json.detect_encoding(head)


def _utf8_chunks(path: Path) -> Generator[bytes]:
    with unpack(path) as stream:
        head = stream.read(_HEAD_BYTES)
        chunks = chain([head], iter(lambda: stream.read(_CHUNK_BYTES), b""))
        encoding = _encoding(head)
        try:
            if codecs.lookup(encoding).name.startswith("utf-8"):
                yield from chunks
            else:
                yield from codecs.iterencode(codecs.iterdecode(chunks, encoding), "utf-8")
        except (LookupError, UnicodeError) as error:
            raise DumpError(f"{path} is not a MediaWiki XML dump in {encoding} ({error}).") from error
