"""Refusing a query that would overflow the engine's stack, which ends the whole process.

The engine recurses once for each bracket, and once for each link of a chain: of operators, patterns, unions, path
steps or anything else. No chain is longer than the query has tokens, so those are counted.
"""

import re
from collections.abc import Iterator

from lexweave.errors import InputError

MAX_NESTING = 100
MAX_TOKENS = 3000

# Closing quotes are optional so that unclosed ones take linear time.
_STRING = (
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?|'(?:[^'\\\n]++|\\.)*+'?"""
)
#: A string, an IRI, a comment or an escaped character.
QUOTED = rf"""{_STRING}|<(?:[^<>"{{}}\s]*+)>|#[^\r\n]*+|\\."""
# Keywords and constants need no space between them, so a long word counts as several.
_BARE = r"<<|>>|true|false|\d++(?:e\d++)?|[?$]\w++|\w{0,24}+:\w*+|\w{1,24}|\S"
_CONSTANT = rf"""(?>(?>{_STRING})(?:@[\w-]+|\^\^<[^<>\s]*>|\^\^\w*:\w+)?|<[^<>\s]*>|[\w-]*:[\w%]*|-?[\d.]+)"""
_TOKEN = re.compile(
    r"(?P<values>(?<![^\s{}])VALUES\s*+(?:[?$]\w++|\([\s?$\w]*+\))\s*+\{)"
    rf"|(?<=\s)IN\s*+\((?:\s*+{_CONSTANT}\s*+,)*+\s*+{_CONSTANT}\s*+\)"  # which the engine keeps as a list
    rf"|{QUOTED}|{_BARE}",
    re.IGNORECASE,
)
_BARE_TOKEN = re.compile(_BARE, re.IGNORECASE)
_OPENING, _CLOSING = ("(", "[", "{", "<<"), (")", "]", "}", ">>")
_BEFORE_AN_OPERAND = frozenset("(,=<!&|+*/^")
_SIGNS = _BEFORE_AN_OPERAND | frozenset(")>-@.;{}")
#: Each member of a collection or of DESCRIBE, and each reifier, takes as much stack as this many other tokens.
_HEAVY = 4


class QueryTooLongError(InputError):
    """A query of more than `MAX_TOKENS`."""


def check_size(query: str) -> None:
    """Raise unless a query is within the limits."""
    count = 0
    for weight, depth in _tokens(query):
        count += weight
        if depth > MAX_NESTING:
            raise InputError(f"The query nests brackets more than {MAX_NESTING} deep. Flatten it.")
        if count > MAX_TOKENS:
            raise QueryTooLongError(
                f"The query has more than {MAX_TOKENS:,} words and signs, and so long a chain of operators or patterns "
                "cannot be run. Put long lists in VALUES, whose rows do not count."
            )


def _tokens(query: str) -> Iterator[tuple[int, int]]:
    """Give for each token what it counts for, and how deep it stands."""
    brackets: list[str] = []
    previous, in_values = "", False
    for found in _TOKEN.finditer(query):
        if (token := found[0])[0] == "#":
            continue
        in_values = bool(found["values"]) or (in_values and token not in ("{", "}"))
        if token in _OPENING or found["values"]:
            brackets.append(token[-1])
        elif token in _CLOSING:
            del brackets[-1:]
        elif token[0] == "<" and token[1:] and not in_values and _may_compare(brackets, previous):
            # As in `?a<1+1&&2>1`. Only the engine can tell, so from here on nothing is taken for quoted or closed.
            depth = len(brackets)
            for bare in _BARE_TOKEN.finditer(query, found.start()):
                depth += bare[0] in _OPENING
                yield _weight(previous, bare[0], in_pattern=False), depth
                previous = bare[0]
            return
        yield 0 if in_values else _weight(previous, token, in_pattern=brackets[-1:] == ["{"]), len(brackets)
        previous = token


def _weight(previous: str, token: str, in_pattern: bool) -> int:
    is_member = not in_pattern and previous not in _BEFORE_AN_OPERAND and token not in _SIGNS
    return _HEAVY if is_member or token == "~" else 1


def _may_compare(brackets: list[str], previous: str) -> bool:
    return brackets[-1:] == ["("] and previous not in _BEFORE_AN_OPERAND
