"""The templates whose text depends on the page that they stand on, or on another page."""

from collections.abc import Callable, Mapping

from lexweave.wiktionary.en import rules, symbols, transclusion
from lexweave.wiktionary.en.arguments import shown_term
from lexweave.wiktionary.en.outline import Outline, sense_outlines
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.titles import word_of
from lexweave.wiktionary.markup.templates import Template, find_templates

_MAX_TRANSCLUDED = 10  # senses in one call


class PageRules:
    """Lends a reading its rules for `rules.PAGE_TEMPLATES`. `gloss` renders the markup of a definition."""

    def __init__(self, reading: Reading, support: Mapping[str, str], gloss: Callable[[str], str]) -> None:
        self._reading = reading
        self._support = support
        self._gloss = gloss
        self._page: tuple[str, Outline] | None = None
        self._numbers: dict[str, str] | None = None
        self._transcluding = False
        reading.page_rules.update(
            dict.fromkeys(rules.TRANSCLUSIONS, self._transcluded)
            | dict.fromkeys(rules.STANDARDS, lambda call: symbols.standard_code(call, reading.title))
            | dict.fromkeys(("PAGENAME", "pagename"), lambda call: word_of(reading.title))
            | {"senseno": self._sense_number}
        )

    def turn_to(self, text: str, outline: Outline) -> None:
        """Take the page that is about to be read."""
        self._page, self._numbers = (text, outline), None

    def _sense_number(self, call: Template) -> str:
        if self._numbers is None:
            self._numbers = _numbers_by_id(*self._page) if self._page else {}
        number = None if self._transcluding else self._numbers.get(call.arg(1))
        word = "Sense" if call.get("uc") else "sense"
        return f"{word} {number}" if number else f"{word} “{call.arg(1)}”"

    def _transcluded(self, call: Template) -> str:
        """Show `{{tcl|ca|Norway|id=Q20}}` as the English word, with its definition if the dump has that."""
        title = call.arg(1)
        word = call.get("t").strip("+-") or shown_term(title)
        if self._transcluding or call.get("nogloss"):
            return word
        title, ids = self._reading.redirects.get(title, title), call.get("id").split(",")[:_MAX_TRANSCLUDED]
        self._transcluding = True
        try:
            found = (transclusion.definition(self._support, title, sense_id.strip()) for sense_id in ids)
            glosses = [gloss.rstrip(".:") for markup in found if (gloss := self._gloss(markup))]
        finally:
            self._transcluding = False
        if not glosses:
            self._reading.warn("transcluded-sense-missing")
        return f"{word} ({'; '.join(map(_in_running_text, glosses))})" if glosses else word


def _in_running_text(gloss: str) -> str:
    return gloss[0].lower() + gloss[1:] if gloss.startswith(("A ", "An ", "The ", "To ", "One ")) else gloss


def _numbers_by_id(text: str, outline: Outline) -> dict[str, str]:
    numbers: dict[str, str] = {}
    for entry in outline.entries:
        for sense in sense_outlines(text, entry.section):
            for call in find_templates(sense.line.text) if "id|" in sense.line.text else ():
                if call.name in rules.SENSE_IDS:
                    numbers.setdefault(call.arg(1), sense.number)
    return numbers
