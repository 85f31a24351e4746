"""Labels and footnotes as editors write them into running text."""

import re

_LABEL = re.compile(r"[^,;:()]+")
_ESCAPED_NOTE = re.compile(r"&lt;(?:ref[^&]{0,99}/|ref.{0,500}?&lt;/ref|!--.{0,500}?--)(?:&gt;|>)")


def without_escaped_notes(markup: str) -> str:
    """Remove footnotes and comments whose brackets were saved as entities: they are no part of a definition."""
    return _ESCAPED_NOTE.sub("", markup) if "&lt;" in markup else markup


def split_labels(note: str) -> list[str]:
    """Cut the plain text of labels, such as "(Marine) (Vieilli, rare)", into single ones."""
    return [label for part in _LABEL.findall(note) if (label := part.strip(" -–/"))]
