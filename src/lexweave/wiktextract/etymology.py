"""A record's etymology, which is the rendered page with whatever else the page shows there."""

import re

from lexweave.wiktextract.records import Record

_TREE = "Etymology tree\n"
# Requests for a source, and the marks of links to other editions.
_NOISE = re.compile(r"référence nécessaire(?: \(résoudre le problème\))?|\^\(→[^()]*+\)|⁽[ᵃ-ᶻʰ-ʸˡˢˣ]{2,3}⁾|\}\}")


def etymology_text(record: Record) -> str:
    """Give the prose, without the tree of ancestors above it. That ends on the line that names the headword."""
    text = record.etymology_text or " ".join(record.etymology_texts)
    if text.startswith(_TREE):
        text = text.partition(f"\n{record.lang} {record.word}\n")[2] or _after_tree(text)
    return " ".join(_NOISE.sub("", text).split())


def _after_tree(text: str) -> str:
    """The first line of prose is the first with a space after a comma or a plus, or with a stop after a long word."""
    prose = re.search(r"(?m)^.*(?:, | \+ |\w{5}\.$).*", text)
    return text[prose.start() :] if prose else ""
