"""What is left to tidy in a definition and its labels, once the templates have been rendered."""

import re
from collections.abc import Container, Iterable

# What a template that shows nothing leaves behind: empty parentheses, a second stop, a space before a stop.
_LEFTOVER = re.compile(r" ?\( ?\)|(?<=[.!?]) \.(?!\.)|(?<=,) ,| (?=[.,](?: |$))")


def tidy(text: str) -> str:
    """Remove the punctuation around a footnote or a notice."""
    return _LEFTOVER.sub("", text) if " ." in text or " ," in text or "()" in text else text


def with_modifiers(labels: Iterable[str], modifiers: Container[str]) -> tuple[str, ...]:
    """Join each word such as "mostly" to the label after it, and drop repeated labels."""
    joined: list[str] = []
    for label in labels:
        if joined and joined[-1].lower() in modifiers:
            joined[-1] += f" {label}"
        else:
            joined.append(label)
    return tuple(dict.fromkeys(joined))
