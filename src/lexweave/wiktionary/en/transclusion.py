"""Definitions that `{{tcl}}` takes from another page."""

import re
from collections.abc import Mapping
from html import unescape

from lexweave.wiktionary.markup.source import Source

KEY_SUFFIX = "#"  # after a page's title, the key of its excerpt among the support pages

_MARK = re.compile(rb"\{\{s(?:ense)?id\|en\|")
_ID = re.compile(r"\{\{s(?:ense)?id\|en\|(?:id=)?([^{}|]++)")
_MAX_LINE = 5000


def excerpt(xml: bytes) -> str:
    """Give the English definition lines with a sense id in a revision's raw XML."""
    lines, at = [], 0
    while mark := _MARK.search(xml, at):
        start, end = xml.rfind(b"\n", at, mark.start()) + 1, xml.find(b"\n", mark.end())
        at = len(xml) if end < 0 else end
        if xml.startswith(b"#", start) and at - start <= _MAX_LINE:
            lines.append(unescape(xml[start:at].partition(b"</text>")[0].decode(errors="replace")))
    return "\n".join(lines)


def definition(support: Mapping[str, str], title: str, sense_id: str) -> str:
    """Give the markup of a page's definition with an id. Without an id, give its only one that has any."""
    lines = Source(support.get(title + KEY_SUFFIX, "")).text.splitlines()
    found = [line for line in lines if sense_id in map(str.strip, _ID.findall(line))] if sense_id else lines
    return found[0].lstrip("# ") if found and (sense_id or len(found) == 1) else ""
