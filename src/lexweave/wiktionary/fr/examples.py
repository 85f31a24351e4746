"""French examples and quotations: `{{exemple}}`, or a line in italics with its `{{source}}`."""

import re

from lexweave.model import Example
from lexweave.wiktionary.fr.templates import source_text
from lexweave.wiktionary.listed.glosses import tidy
from lexweave.wiktionary.listed.notes import without_escaped_notes
from lexweave.wiktionary.markup.blocks import Line
from lexweave.wiktionary.markup.inline import Renderer
from lexweave.wiktionary.markup.templates import find_templates

_SOURCES = frozenset({"source", "Source", "source-w"})
_TRANSLATED = re.compile(r"(''.*?(?:''|\}\}))\s*+(?:[—–:→=]|- )\s*+(?=[^'\s])")
_SIGNED = re.compile(r"(?<='') *+[—–] *+\((?=.*\d{4})")  # a source written by hand
_LINE_BREAK = re.compile(r"\s*<br\s*/?>\s*|</?poem>")


def add_example(examples: list[Example], line: Line, render: Renderer, foreign: bool) -> None:
    """Read a line below a definition. A deeper one gives the translation or the source of the example above it."""
    example = _read(without_escaped_notes(line.text), render, foreign)
    above = examples[-1] if examples and len(line.marker.lstrip("#")) > 1 else None
    if examples and not example.text:
        examples[-1].source = examples[-1].source or example.source
    elif above and foreign and not above.translation and not example.translation and line.marker.endswith(":"):
        if line.text.startswith("''") and "'''" in line.text and not above.transliteration and above.text > "\u0370":
            above.transliteration = example.text
        else:
            above.translation = example.text
        above.source = above.source or example.source
    elif example.text:
        examples.append(example)


def _read(markup: str, render: Renderer, foreign: bool) -> Example:
    source = translation = transliteration = ""
    if "{{" in markup:
        for call in reversed(find_templates(markup)):
            if call.name in _SOURCES or call.name.startswith("Citation/"):
                source = call.arg(0) if call.name in _SOURCES else markup[call.start : call.end]
                markup = markup[: call.start] + markup[call.end :]
            elif call.name in ("exemple", "Exemple"):
                translation, transliteration = call.get("sens") or call.arg(1), call.get("tr") or call.arg(2)
                source = call.get("source") or source
                markup = markup[: call.start] + call.arg(0) + markup[call.end :]
    if not source and (signed := _SIGNED.search(markup)):
        markup, source = markup[: signed.start()], markup[signed.end() :].rstrip(". ").removesuffix(")")
    if foreign and not translation and (split := _TRANSLATED.match(markup)):
        markup, translation = split[1], markup[split.end() :]
    text = tidy(render.text(_LINE_BREAK.sub(" ", markup)))
    if not any(map(str.isalnum, text)):
        text = ""
    return Example(text, render.text(translation), tidy(source_text(source)), render.text(transliteration))
