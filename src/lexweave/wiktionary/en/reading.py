"""What the parts of the reader share while they read a page."""

from collections.abc import Callable, Iterable, Mapping

from lexweave.diagnostics import Diagnostics
from lexweave.wiktionary.en.rules import renderer

MAX_NOTE = 500  # characters of a label, qualifier or hint, which may be repeated on many words
JOINERS = frozenset({"", "_", "and", "or", "&", ",", ";", ":", "-", "–", "—", "/"})


class Reading:
    """The language, the dump's redirects, a renderer, and warnings in the name of the page that is being read."""

    def __init__(self, language: str, redirects: Mapping[str, str], diagnostics: Callable[[], Diagnostics]) -> None:
        self.language = language
        self.redirects = redirects
        self.title = ""
        self.points_at_thesaurus = False  # whether the page has pointers that are yet to be followed
        self.renderer = renderer(self.unhandled, self.unused)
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

    def texts(self, markups: Iterable[str]) -> tuple[str, ...]:
        """Render labels or qualifiers, without those that only join others."""
        return tuple(text[:MAX_NOTE] for markup in markups if (text := self.text(markup)) not in JOINERS)
