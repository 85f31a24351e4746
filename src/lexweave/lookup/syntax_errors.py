"""Saying where a query is wrong, and how. The engine gives only the furthest place that it tried, in its own terms."""

import re
from collections.abc import Container, Iterator
from itertools import islice, pairwise

from pyoxigraph import Store

from lexweave.lookup.query_limits import QUOTED

READ_ONLY = "The data is read-only: SPARQL updates are refused."

_QUOTED = re.compile(QUOTED)
_UPDATE = re.compile(r"(?<![\w?$:])(?:INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|ADD|MOVE|COPY)(?![\w:])", re.IGNORECASE)
_ENGINE_ERROR = re.compile(r"error at (\d+):(\d+): expected (?:one of )?(.*)", re.DOTALL)
_KEYWORD = re.compile(r"(?:^|, )([A-Za-z_]+)(?=,|$)")
_SENTENCE = re.compile(r"(?:^|, )([A-Z]\w*(?: [\w()*]+){2,})(?=,|$)")
_PREFIX = re.compile(r"(?P<declared>(?i:prefix)\s*)?(?<![\w?$:.%-])(?P<name>(?:[^\W\d_][\w-]*+)?):")
_PROJECTION = re.compile(r"\bSELECT\b([^{]*)", re.IGNORECASE)
_IN_PROJECTION = re.compile(r"[(),]|\b(?:COUNT|SUM|MIN|MAX|AVG|SAMPLE|GROUP_CONCAT|STR)(?=\s*\()", re.IGNORECASE)
_BETWEEN_TOKENS = re.compile(r"(?<=\S)\s|(?<![<|])[{}(),;]")
_GAP = " " * 20
_CLOSERS = {"(": ")", "[": "]", "{": "}"}

#: An offset in the query, and what is wrong there.
type _Fault = tuple[int, str]


def skeleton(query: str) -> str:
    """Blank out a query's strings, IRIs and comments. It is a guess at the tokens, so no guard may rest on it."""
    return _QUOTED.sub(lambda found: " " * len(found[0]), query)


def explain(query: str, message: str, prefixes: dict[str, str], base_iri: str) -> str:
    """Reword the engine's message about a query that it could not parse."""
    if (failure := _furthest_failure(query, prefixes, base_iri)) is None:
        return f"SPARQL syntax error: {' '.join(message.split())}"
    bare, (stop, expected) = skeleton(query), failure
    faults = [*_in_quotes(query, bare), *_in_prefixes(bare, prefixes), *_in_projections(bare)]
    offset, fault = (
        min((each for each in faults if each[0] <= stop), default=None)
        or _in_brackets(bare, stop)
        or _as_the_engine_says(query, stop, expected)
    )
    line, column = query.count("\n", 0, offset) + 1, offset - query.rfind("\n", 0, offset)
    advice = f" {READ_ONLY}" if _UPDATE.search(bare) else ""
    return f"SPARQL syntax error at {line}:{column} (line:column): {fault}.{advice}"


def _furthest_failure(query: str, prefixes: dict[str, str], base_iri: str) -> _Fault | None:
    """Give how far the engine gets, and what it expects there.

    It reads as many characters as a keyword has before it compares them, and reports where that ends. So the query
    is parsed again with gaps that no keyword can cross.
    """
    cuts = [0, *(found.start() for found in _BETWEEN_TOKENS.finditer(skeleton(query))), len(query)]
    padded = _GAP.join(query[start:end] for start, end in pairwise(cuts)) + _GAP
    try:
        Store().query(padded, prefixes=prefixes, base_iri=base_iri)
    except SyntaxError as error:
        if found := _ENGINE_ERROR.match(str(error)):
            stop = sum(len(line) + 1 for line in padded.split("\n")[: int(found[1]) - 1]) + int(found[2]) - 1
            before = padded[: max(stop - max(map(len, _KEYWORD.findall(found[3])), default=0), 0)]
            read = len("".join(before.split()))
            return next(islice((each.start() for each in re.finditer(r"\S", query)), read, None), len(query)), found[3]
    return None


def _in_quotes(query: str, bare: str) -> Iterator[_Fault]:
    for found in _QUOTED.finditer(query):
        if (quote := found[0][0]) in "\"'" and not found[0][1:].endswith(quote):
            yield found.start(), f"this string is not closed: add a {quote}"
    if curly := re.search("[“”„‘’«»]", bare):
        yield curly.start(), f'{curly[0]} is a typographic quotation mark: write "'


def _in_prefixes(bare: str, predeclared: Container[str]) -> Iterator[_Fault]:
    declared = set()
    for found in _PREFIX.finditer(bare):
        if found["declared"]:
            declared.add(name := found["name"])
        elif bare.startswith("//", found.end()):
            yield found.start(), "an IRI stands between < and >, and has no spaces"
        elif (name := found["name"]) not in declared and name not in predeclared:
            yield found.start(), f"the prefix is not declared: start the query with PREFIX {name[:40]}: <its IRI>"


def _in_projections(bare: str) -> Iterator[_Fault]:
    for projection in _PROJECTION.finditer(bare):
        depth = 0
        for found in _IN_PROJECTION.finditer(bare, *projection.span(1)):
            if found[0] in "()":
                depth += 1 if found[0] == "(" else -1
            elif not depth and found[0] == ",":
                yield found.start(), "SELECT takes no commas between its variables"
            elif not depth:
                yield found.start(), f"a computed column needs brackets and a name, as in ({found[0]}(?x) AS ?name)"


def _in_brackets(bare: str, stop: int) -> _Fault | None:
    """A bracket that stays open is the fault only if the engine read to the end."""
    opened: list[re.Match[str]] = []
    for found in re.finditer(r"[][(){}]", bare):
        if found[0] in _CLOSERS:
            opened.append(found)
        elif not opened:
            return (found.start(), f"this {found[0]} closes nothing") if found.start() <= stop else None
        elif _CLOSERS[opened[-1][0]] != found[0]:
            stop = len(bare) if found.start() <= stop else stop
            break
        else:
            opened.pop()
    if opened and stop >= len(bare.rstrip()):
        return opened[-1].start(), f"this {opened[-1][0]} is not closed: add a {_CLOSERS[opened[-1][0]]}"
    return None


def _as_the_engine_says(query: str, stop: int, expected: str) -> _Fault:
    if "variable that is unbound" in expected:
        select = _PROJECTION.search(skeleton(query))
        return select.start() if select else stop, "each selected variable must be in GROUP BY, or inside an aggregate"
    if "IRI parsing failed" in expected:
        return max(query.rfind("<", 0, stop), 0), "this is not a valid IRI: percent-encode spaces and special signs"
    if reason := _SENTENCE.search(expected):
        return stop, reason[1]
    start = next((word for word in re.finditer(r"[?$]?[\w:-]+|\S", query) if word.end() >= stop + 1), None)
    if start is None:
        return len(query.rstrip()), "the query ends too early"
    return start.start(), f"{start[0][:40]!r} is not expected here: check the spelling and the punctuation before it"
