"""The tokens of a line of a word list, with their positions. Reading and editing cut a line in this one way."""

import re
from collections.abc import Iterator

from lexweave.wiktionary.markup.templates import template_spans

#: What stands in a call, with up to two levels of calls. Deeper nesting fails at once, which keeps a search linear.
ARGUMENTS = r"(?:[^{}]++|\{\{(?:[^{}]++|\{\{[^{}]*+\}\})*+\}\})*+"
CALL = rf"\{{\{{{ARGUMENTS}\}}\}}"
PARENTHESES = r"\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)"
ANY_LINK = r"\[\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]\]"
#: A link's target that needs no reading.
TITLE = r"(?! )[^\[\]|#:&_{}<'\n\xa0\u202f\u200e\u200f]++(?<! )"
PLAIN_LINK = rf"\[\[{TITLE}\]\]"

# The name of the group that matched is a token's role. Bold marks, tags and stray signs have none.
_ROLES = (
    rf"(?P<link>{ANY_LINK})[^\W\d_]*+"
    r"|(?P<separator>[,;/~•·、，；]|\|\|?|<br ?/?>|&(?:amp;|middot;|bull;|(?= ))|\{\{[,·•]\}\})"
    rf"|(?P<call>{CALL})"
    rf"|(?P<italics>''(?:''')?(?!')(?:[^'{{]++|{CALL}|\{{|'''(?!')|'(?!'))*+(?:''++|$))"
    rf"|(?P<parentheses>{PARENTHESES})|(?P<colon>:)|(?P<dash>(?<!\S)(?:--?|–|&ndash;)(?!\S)|[=→⇒—]|&mdash;)"
    r"|<sup>\[?(?P<superscript>\d\w{0,3})\]?</sup>|\[(?P<brackets>[^\[\]]*+)\]"
    r"|(?P<prose>(?:[^\s\[\]{}(),;/~•·、，；|:=→⇒—<&'\u200e\u200f]++|'(?!'))++)"
    r"|(?P<opening>\{\{)|'++|<[^<>]*+>|&#?\w++;|."
)
_TOKEN = re.compile(rf"\s*+(?:{_ROLES})", re.DOTALL)
_TOKEN_OR_RUN = re.compile(rf"\s*+(?:(?P<run>(?:(?:, |/){PLAIN_LINK}(?=(?:, |/)\[\[|$))++)|{_ROLES})", re.DOTALL)
_DEEP_CALL = re.compile(r"(?P<call>.*)", re.DOTALL)

type Token = re.Match[str]


def plain_titles(links: str) -> list[str]:
    """Give the targets of plain links that have only commas or slashes between them."""
    return links[2:-2].replace("]]/", "]], ").split("]], [[")


def start_of(token: Token) -> int:
    """Give where a token starts, past the space before it."""
    return token.end() - len(token[0].lstrip())


def tokens(text: str, start: int, end: int, *, runs: bool = False) -> Iterator[Token]:
    """Cut a stretch into tokens. With `runs`, plain links that each follow a comma or slash come as one `run`."""
    pattern = _TOKEN_OR_RUN if runs else _TOKEN
    call_ends: dict[int, int] | None = None
    while start < end and not text[end - 1].strip():
        end -= 1
    while True:
        for token in pattern.finditer(text, start, end):
            if token.lastgroup != "opening":
                yield token
                continue
            first = token.start("opening")
            call_ends = dict(template_spans(text, first, end)) if call_ends is None else call_ends
            if first in call_ends and (call := _DEEP_CALL.match(text, first, call_ends[first])):
                yield call
                start = call.end()
                break
        else:
            return
