"""Writing Turtle as text.

Every file is a header and then blocks, one triple to a line. A block opens with a comment that names its page and
holds all that the file says of that page, so a refresh can replace it without parsing the rest.
"""

import re

from lexweave.rdf.vocabulary import PREFIXES

HEADER = "".join(f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in PREFIXES.items())
BLOCK_MARK = b"\n# "

# The control characters are dropped because XML results could not carry them.
_SPECIAL = re.compile(r'[\x00-\x1f"\\\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def _escape(match: re.Match[str]) -> str:
    return _ESCAPES.get(match[0], "")


def literal(text: str) -> str:
    """Quote a text."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return f'"{_SPECIAL.sub(_escape, text)}"'


def block(key: str, statements: str) -> bytes:
    """Open a block for the page (or other subject) with the IRI `key`. No statements make no block."""
    return f"\n# {key}\n{statements}".encode(errors="replace") if statements else b""


def count_triples(turtle: bytes, blocks: int | None = None) -> int:
    """Count the triples in whole blocks, which is quicker if their number is given."""
    return turtle.count(b"\n") - 2 * (turtle.count(BLOCK_MARK) if blocks is None else blocks)


def describe(subject: str, *properties: tuple[str, str]) -> str:
    """Write the statements about an IRI, leaving out repeats and the properties whose object is empty."""
    lines = dict.fromkeys(f"{predicate} {term}" for predicate, term in properties if term)
    return f"<{subject}> " + " ;\n ".join(lines) + " .\n"


def decimal(number: float) -> str:
    """Write a number to six decimals, in the canonical form that the store gives back."""
    text = f"{number:.6f}".rstrip("0")
    return f'"{text[:-1]}"^^xsd:decimal' if text[-1] == "." else text
