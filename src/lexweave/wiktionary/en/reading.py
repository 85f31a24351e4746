"""What the parts of the reader share while they read a page."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from lexweave.diagnostics import Diagnostics
from lexweave.wiktionary.en.arguments import bare_label
from lexweave.wiktionary.en.labels import JOINERS, joined_labels
from lexweave.wiktionary.en.rules import renderer
from lexweave.wiktionary.markup.inline import Rule

MAX_NOTE = 500  # characters of a label, qualifier or hint, which may be repeated on many words
_MAX_PARTS = 200  # of one label template


class Reading:
    """The language, the dump's redirects, a renderer, and warnings in the name of the page that is being read."""

    def __init__(self, language: str, redirects: Mapping[str, str], diagnostics: Callable[[], Diagnostics]) -> None:
        self.language = language
        self.redirects = redirects
        self.title = ""
        self.points_at_thesaurus = False  # whether the page has pointers that are yet to be followed
        self.page_rules: dict[str, Rule] = {}  # for the templates whose text depends on the page
        self.renderer = renderer(self.unhandled, self.unused, self.page_rules)
        self.text = self.renderer.text
        self._diagnostics = diagnostics

    def warn(self, code: str) -> None:
        """Count a warning about the current page."""
        self._diagnostics().warn(code, self.title)

    def unhandled(self, template: str) -> None:
        """Count a call of a template that has no rule."""
        self._diagnostics().unhandled(template)

    def unused(self, template: str) -> None:
        """Count a call with text that its rule does not show."""
        self._diagnostics().unused(template)

    def empty_item(self, template: str = "") -> None:
        """Count a list item that gives no word."""
        self._diagnostics().empty_item(template)

    def labels(self, markups: Iterable[str]) -> tuple[str, ...]:
        """Render the arguments of a label template, each modifier with its label."""
        parts = [self.text(bare_label(markup)) for markup in islice(markups, _MAX_PARTS)]
        return tuple(label[:MAX_NOTE] for label in joined_labels(parts))

    def texts(self, markups: Iterable[str]) -> tuple[str, ...]:
        """Render labels or qualifiers, without those that only join others."""
        return tuple(text[:MAX_NOTE] for markup in markups if (text := self.text(markup)) not in JOINERS)
