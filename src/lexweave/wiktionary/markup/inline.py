"""Inline wikitext as the plain text that a reader sees."""

import re
from collections.abc import Callable, Container, Mapping
from html import unescape

from lexweave.wiktionary.markup.links import HIDDEN_TARGET, LINK
from lexweave.wiktionary.markup.templates import INNERMOST, Template, parse_template

#: Gives the wikitext that a call shows. Calls in its arguments have been rendered already.
Rule = Callable[[Template], str]

MAX_DEPTH = 20  # of calls inside calls; deeper ones are dropped
MAX_SNIPPET = 1000  # characters given to the full parser, whose time is not linear
_MAX_GROWTH = 20  # how many times longer than its markup a text may become

_PLAIN_LINK = re.compile(r"\[\[(?:[^\[\]|:\n]*+\|(?!\]))?+([^\[\]|:\n]++)\]\]")
_QUOTES = re.compile(r"('{2,})")
_TAG = re.compile(
    r"</?(?:(br|p|div|li|hr|dd|dt)|abbr|b|bdi|big|blockquote|center|cite|code|del|dfn|dl|em|font|i|includeonly|ins|kbd|"
    r"mark|math|noinclude|nowiki|ol|onlyinclude|q|r[bpt]|ref|ruby|s|samp|section|small|span|strike|strong|su[bp]|tt|"
    r"u|ul|var|wbr)(?:\s[^<>]*+|/)?>",
    re.IGNORECASE,
)
_SMALL_TEXT = re.compile(r"<su([bp])(?:\s[^<>]*+)?>([^<>]*+)</su[bp]>", re.IGNORECASE)
_SMALL_SIGNS = "0123456789n+−–-"
_RAISED, _LOWERED = str.maketrans(_SMALL_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻⁻⁻"), str.maketrans(_SMALL_SIGNS, "₀₁₂₃₄₅₆₇₈₉ₙ₊₋₋₋")
_NO_EXPONENT = re.compile(r"(?:st|[nr]?de?|th|e|er|re|ère|i?[èe]me|ten?|[oa])s?\.?|[\[(*†].*|")  # "19th", a note's mark
_DEBRIS = re.compile(r"\{\{+(?:[^{}|]{1,40}+\|)?|\}\}+|\[\[+|\]\]+")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_MARKUP = re.compile(r"[\[\]{}<&]")
_NOTHING = "\x03"
_TWO_STOPS = re.compile(rf"([.!?])(?: ?{_NOTHING})++ ?\.(?!\.)|[,;:](?: ?{_NOTHING})++ ?(?=[.,;)])")
_GAP = re.compile(r" (?=[.,;:](?: |$))| ?\( ?\)")
_MAGIC_WORDS = {"!": "&#124;", "=": "&#61;"}


class Renderer:
    """Renders with an edition's table of templates.

    `rules` maps a template's name to a `Rule`, or to the fixed text that it shows. `unknown` renders all others.
    `unused` is told the name of each call that shows something, but not all its text (see `Template.drops_text`).
    """

    def __init__(
        self,
        rules: Mapping[str, Rule | str],
        unknown: Rule,
        unused: Callable[[str], object] | None = None,
        unshown: Container[str] = (),
    ) -> None:
        self._rules = rules
        self._unknown = unknown
        self._unused = unused
        self._unshown = unshown

    def text(self, markup: str) -> str:
        """Give the plain text of a line or an argument, with single spaces."""
        return plain_text(self.expand(markup) if "{{" in markup else markup)

    def expand(self, markup: str) -> str:
        """Replace each call by what it shows, innermost first. Links, italics and entities stay."""
        limit = _MAX_GROWTH * len(markup) + MAX_SNIPPET
        for _ in range(MAX_DEPTH):
            markup, count = INNERMOST.subn(self._replace, markup)
            if not count or "{{" not in markup or len(markup) > limit:
                break
        return markup

    def show(self, template: Template) -> str:
        """Give the wikitext that one call shows."""
        rule = self._rules.get(template.name)
        if rule is None:
            rule = _MAGIC_WORDS.get(template.name, self._unknown)
        return self.checked(template, rule if isinstance(rule, str) else rule(template))

    def checked(self, template: Template, shown: str) -> str:
        """Give back what a call shows, having counted it if that leaves some of its text out."""
        if shown and self._unused and template.drops_text(shown, self._unshown):
            self._unused(template.name)
        return shown

    def _replace(self, match: re.Match[str]) -> str:
        return self.show(parse_template(match[1])).replace("=", "&#61;")


def plain_text(markup: str) -> str:
    """Give the text of markup that holds no template calls."""
    if "[[" in markup:
        markup = "".join(_PLAIN_LINK.split(markup))
    if "''" in markup:
        markup = without_emphasis(markup)
    if _MARKUP.search(markup):
        if "<" in markup:
            markup, count = _SMALL_TEXT.subn(_small_text, markup)
            if count:  # a power of a power
                markup = _SMALL_TEXT.sub(_small_text, markup)
            markup = _TAG.sub(lambda tag: " " if tag[1] else "", markup)
        if "[" in markup:
            markup = _without_links(markup)
        markup = _DEBRIS.sub("", markup)
        if "&" in markup:
            markup = _ENTITY.sub(lambda entity: unescape(entity[0]), markup)
    return markup.strip() if markup.isprintable() and "  " not in markup else " ".join(markup.split())


def joined_text(pieces: list[str]) -> str:
    """Give the plain text of markup that alternates with what calls show. One that shows nothing leaves no gap."""
    if "" not in pieces[1::2]:
        text = plain_text("".join(pieces))
        return _GAP.sub("", text) if "()" in text else text
    marked = [piece or _NOTHING * (place % 2) for place, piece in enumerate(pieces)]
    text = _TWO_STOPS.sub(lambda stops: stops[1] or "", plain_text("".join(marked)))
    return _GAP.sub("", " ".join(text.replace(_NOTHING, "").split()))


def _small_text(tag: re.Match[str]) -> str:
    """Write a superscript or subscript so that it never reads as further digits of the number before it."""
    text, raised = unescape(tag[2]).strip(), tag[1] in "pP"
    if not text.strip(_SMALL_SIGNS):
        return text.translate(_RAISED if raised else _LOWERED)
    if raised and tag.string[tag.start() - 1 : tag.start()].isdigit() and not _NO_EXPONENT.fullmatch(text):
        return f"^{tag[2].strip()}" if text.replace(".", "").isalnum() else f"^({tag[2].strip()})"
    return tag[2]


def without_emphasis(line: str) -> str:
    """Remove the marks of italics and bold, and keep the apostrophes beside them, by MediaWiki's rules."""
    if "'''" not in line:
        return line.replace("''", "")
    if "''''" not in line and not line.count("'''") % 2:
        return line.replace("'''", "").replace("''", "")
    parts = _QUOTES.split(line)
    runs = [len(run) for run in parts[1::2]]
    parts[1::2] = ["'" if run == 4 else "'" * (run - 5) for run in runs]
    italics = sum(run == 2 or run >= 5 for run in runs)
    bolds = sum(run >= 3 for run in runs)
    if italics % 2 and bolds % 2:
        # One bold mark is an apostrophe and an italic mark: after a one-letter word, else after any word.
        marks = [2 * index + 1 for index, run in enumerate(runs) if run in (3, 4)]
        if marks:
            parts[min(marks, key=lambda mark: _apostrophe_rank(parts[mark - 1]))] += "'"
    return "".join(parts)


def _apostrophe_rank(before: str) -> int:
    if before[-1:] == " ":
        return 2
    return 0 if before[-2:-1] == " " else 1


def _link_text(link: re.Match[str]) -> str:
    if HIDDEN_TARGET.match(link[1]):
        return ""
    if link[2] == "":
        return link[1].rpartition(":")[2]
    return link[2] or link[1].removeprefix(":")


def _without_links(markup: str) -> str:
    markup = LINK.sub(_link_text, markup)
    if "[[" in markup:  # a picture whose caption had links
        markup = LINK.sub(_link_text, markup)
    if "//" in markup and len(markup) <= MAX_SNIPPET:
        markup = _without_external_links(markup)
    return markup


def _without_external_links(snippet: str) -> str:
    import mwparserfromhell  # few glosses need it, and it is slow to import

    code = mwparserfromhell.parse(snippet.replace("<", "&lt;").replace("{", "&#123;"), skip_style_tags=True)
    return "".join(
        str(node.title or "") if isinstance(node, mwparserfromhell.nodes.ExternalLink) and node.brackets else str(node)
        for node in code.nodes
    )
