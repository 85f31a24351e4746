"""The literal tables of a Lua data module, read as data. Nothing is executed, and computed values are None."""

import re
from collections.abc import Iterator

#: A table's positional items have the keys 1, 2, 3 and so on, as in Lua.
type Table = dict[str | int, "Value"]
type Value = str | bool | Table | None

MAX_DEPTH = 50  # of tables inside tables; deeper ones are None

_TOKEN = re.compile(
    r"""\s*+(?:--(?:\[(=*)\[.*?(?:\]\1\]|\Z)|[^\n]*)"""
    r"""|("(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|\[(=*)\[.*?(?:\]\3\]|\Z)|\w+|[=~<>]=|\S)|\Z)""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_ENDS = frozenset({",", ";", "}", ""})
_BOOLEANS = {"true": True, "false": False}


def assignments(source: str) -> Iterator[tuple[str, str | None, Value]]:
    """Give each `name[key] = value`, `name.key = value` and, with no key, `name = value` or `return value`."""
    parser = _Parser(source)
    tokens = parser.tokens
    while parser.at < len(tokens):
        at = parser.at
        parser.at += 1
        if tokens[at] == "return":
            yield "return", None, parser.value()
        elif tokens[at] == "=" and at:
            if at >= 4 and tokens[at - 1] == "]" and tokens[at - 3] == "[":
                if (key := _string(tokens[at - 2])) is not None:
                    yield tokens[at - 4], key, parser.value()
            elif at >= 3 and tokens[at - 2] == ".":
                yield tokens[at - 3], tokens[at - 1], parser.value()
            else:
                yield tokens[at - 1], None, parser.value()


def items(value: Value) -> list[Value]:
    """Give a table's positional items, or a lone value as a list of one."""
    if isinstance(value, dict):
        return [item for key, item in value.items() if isinstance(key, int)]
    return [] if value is None else [value]


def strings(value: Value) -> list[str]:
    """Give those `items` that are strings."""
    return [item for item in items(value) if isinstance(item, str)]


def _string(token: str) -> str | None:
    if token[:1] in ('"', "'"):
        return _ESCAPE.sub(r"\1", token[1:-1]) if "\\" in token else token[1:-1]
    if token[:1] == "[" and len(token) > 1:
        fence = token.index("[", 1) + 1
        return token[fence:-fence]
    return None


class _Parser:
    def __init__(self, source: str) -> None:
        self.tokens: list[str] = [token for _, token, _ in _TOKEN.findall(source) if token] + [""] * 4
        self.at = 0

    def value(self, depth: int = 0) -> Value:
        token = self.tokens[self.at]
        if token == "{" and depth < MAX_DEPTH:
            return self._table(depth + 1)
        literal = _BOOLEANS.get(token) if token in _BOOLEANS else _string(token)
        if literal is None:
            return None
        self.at += 1
        return None if self.tokens[self.at] == "." else literal

    def _table(self, depth: int) -> Table:
        table: Table = {}
        tokens, count = self.tokens, 0
        self.at += 1
        while (token := tokens[self.at]) and token != "}":
            if token == "[" and tokens[self.at + 2] == "]" and tokens[self.at + 3] == "=":
                key: str | int = _string(tokens[self.at + 1]) or tokens[self.at + 1]
                self.at += 4
            elif tokens[self.at + 1] == "=":
                key = token
                self.at += 2
            else:
                key = count = count + 1
            table[key] = self.value(depth)
            self._skip_to_next_field()
        self.at += bool(token)
        return table

    def _skip_to_next_field(self) -> None:
        nesting = 0
        while (token := self.tokens[self.at]) and (nesting > 0 or token not in _ENDS):
            nesting += (token in ("{", "(")) - (token in ("}", ")"))
            self.at += 1
        self.at += token in (",", ";")
