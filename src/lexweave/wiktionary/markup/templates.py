"""Template calls: where they stand and what their arguments are. Nothing is executed."""

import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import chain, islice

#: A call with no other call inside it.
INNERMOST = re.compile(r"\{\{((?:[^{}]++|\{(?!\{)|\}(?!\}))*+)\}\}")
_BRACES = re.compile(r"\{\{[^{}]*+\}\}|(\{\{)|(\}\})")
_PIPED = re.compile(r"\[\[[^\[\]|]*+(?!\]\])")  # a link that is more than a title
_WORD = re.compile(r"[^\W\d_]{4,}+")
_MAX_CHECKED = 50  # arguments of one call that are looked for in what it shows
_MAX_GAP = 50  # how far past the last positional argument a numbered one such as `7=` may point


@dataclass(slots=True)
class Template:
    """One call. Arguments are wikitext without surrounding space, and may hold further calls."""

    name: str
    args: list[str]
    named: dict[str, str]
    start: int = 0
    end: int = 0

    def arg(self, index: int) -> str:
        """Give a positional argument, counted from 0, or "" if there is none."""
        return self.args[index] if index < len(self.args) else ""

    def get(self, *names: str) -> str:
        """Give the first of these named arguments that has a value, or ""."""
        for name in names:
            if value := self.named.get(name):
                return value
        return ""

    def drops_text(self, shown: str, unshown: Container[str] = ()) -> bool:
        """Tell whether an argument has words of four letters or more, none of which is in what the call shows.

        `unshown` names the arguments that the wiki does not show either: `id` for that named argument of any template,
        `w|lang` for that of one, `w|1` for its first positional one, and `w|*` for all of its arguments.
        """
        arguments = chain(enumerate(self.args, 1), self.named.items()) if self.named else enumerate(self.args, 1)
        for key, value in islice(arguments, _MAX_CHECKED):
            if len(value) < 4 or value.rpartition("/")[2] in shown or key in unshown:  # `c/USA` shows "USA"
                continue
            if f"{self.name}|{key}" not in unshown and f"{self.name}|*" not in unshown:
                words, lowered = _WORD.findall(value.lower())[:_MAX_CHECKED], shown.lower()
                if words and not any(word in lowered for word in words):
                    return True
        return False


def split_arguments(inner: str) -> list[str]:
    """Cut what stands between a call's braces at its own bars. Joined with bars, the parts give `inner` again."""
    pieces = inner.split("|")
    if "{{" not in inner and not _PIPED.search(inner):
        return pieces
    parts: list[str] = []
    depth = first = 0
    for index, piece in enumerate(pieces):
        if "[" in piece or "{" in piece or depth:
            depth = max(0, depth + piece.count("[[") + piece.count("{{") - piece.count("]]") - piece.count("}}"))
        if not depth:
            parts.append(piece if first == index else "|".join(pieces[first : index + 1]))
            first = index + 1
    return parts + pieces[first:]


def argument_name(part: str) -> str | None:
    """Give the name of an argument written `name=value`, or None for a positional one."""
    name, equals, _ = part.partition("=")
    return name.strip() if equals and "{{" not in name and "[[" not in name and "<" not in name else None


def parse_template(inner: str, start: int = 0, end: int = 0) -> Template:
    """Read what stands between a call's braces."""
    parts = split_arguments(inner) if "[[" in inner or "{{" in inner else inner.split("|")
    name = parts.pop(0).strip().replace("_", " ")
    if "=" not in inner:
        return Template(name, [part.strip() for part in parts], {}, start, end)
    args, named, numbered = [], {}, []
    for part in parts:
        key, equals, value = part.partition("=")
        if equals and key.isalpha():  # nearly every name is
            named[key] = value.strip()
        elif not equals or argument_name(part) is None:
            args.append(part.strip())
        elif (key := key.strip()).isdecimal() and len(key) < 6:
            numbered.append((int(key), value.strip()))
        else:
            named[key] = value.strip()
    for number, value in numbered:
        if 0 < number <= len(args) + _MAX_GAP:
            args += [""] * (number - len(args))
            args[number - 1] = value
    return Template(name, args, named, start, end)


def template_spans(text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """Give the start and end of each outermost call. Braces that are never closed hide nothing."""
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for match in _BRACES.finditer(text, start, len(text) if end is None else end):
        if match.lastindex is None:
            spans.append(match.span())
        elif match.lastindex == 1:
            opened.append(match.start())
        elif opened:
            first = opened.pop()
            while spans and spans[-1][0] > first:
                spans.pop()
            spans.append((first, match.end()))
    return spans


def find_templates(text: str, start: int = 0, end: int | None = None) -> list[Template]:
    """Read the outermost calls in a stretch of text, with their positions."""
    return [parse_template(text[a + 2 : b - 2], a, b) for a, b in template_spans(text, start, end)]
