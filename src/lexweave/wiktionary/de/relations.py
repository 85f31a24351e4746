"""German word lists: `:[1, 3–4] [[Wort]], ''label:'' [[Wort]]`."""

import re
from collections.abc import Mapping

from lexweave.model import Kind, Relation
from lexweave.wiktionary.de.templates import note_text
from lexweave.wiktionary.listed.link_style import LinkStyle, redirected
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.list_style import Scope
from lexweave.wiktionary.markup.list_wording import Wording
from lexweave.wiktionary.markup.templates import Template
from lexweave.wiktionary.markup.word_lists import Unread, read_words

_BRACKETS = r"\[[^\[\]\n]{0,60}+\]"
#: A line of a block: its list signs, the sense numbers in brackets that open it, and the rest.
LINE = re.compile(rf"\n(?=[ :*#\[|])([:*#]*+) *+({_BRACKETS}(?: ?(?:[,;/+&–-]|und|bis)? ?{_BRACKETS}){{0,20}})? *+(.*)")
_BETWEEN_BRACKETS = re.compile(r"\] ?([–-]|bis)?[^\[]*+\[")


class _Style(LinkStyle):
    labels_lead = True
    wording = Wording.of(
        "de",
        capital_nouns=True,
        conjunctions="und, oder, sowie, beziehungsweise, bzw, bzw., respektive, bis",
        alternatives="oder, bzw.",
        field_endings="deutsch, gebiet, isch, sprache, sprachlich",
        fillers="auch, siehe, vergleiche, vgl, vgl.",
        companions="sich, etwas, jemand, jemanden, jemandem, der, die, das, ein, eine",
        joiners="""am, an, auf, aus, bei, das, dem, den, der, des, die, ein, eine, einem, einen, für, im, in, ins, mit,
            nach, sich, über, um, unter, vom, von, vor, zu, zum, zur""",
        locatives="im, in",
        remarks="anmerkung, beispiel, beispiele, etc, etc., hinweis, kein, keine, keins, oben, unten, usw, usw.",
        labels="""Baden, Bayern, Berlin, DDR, Deutschland, Fabel, Franken, Hessen, Liechtenstein, Luxemburg, Märchen,
            Norddeutschland, Ostdeutschland, Österreich, Rheinland, Ruhrgebiet, Saarland, Sachsen, Schwaben, Schweiz,
            Süddeutschland, Südtirol, Tirol, Volksmund, Wien, alemannisch, bairisch, bayrisch, berlinisch,
            fachsprachlich, mitteldeutsch, norddeutsch, oberdeutsch, österreichisch, schwäbisch, schweizerisch,
            süddeutsch, wienerisch""",
        fields="""Abkürzung, Adjektiv, Anatomie, Biologie, Botanik, Chemie, Diminutiv, Fachsprache, Informatik,
            Jägersprache, Jargon, Kurzform, Linguistik, Mathematik, Medizin, Militär, Musik, Physik, Plural, Recht,
            Seemannssprache, Singular, Sport, Substantiv, Technik, Verb, Zoologie, figurativ, übertragen""",
    )

    def links(self, call: Template) -> list[tuple[str, str]]:
        if call.name in ("Ü", "Üt"):
            return [(plain_text(call.arg(1)), "")]
        return [(plain_text(call.arg(0)), "")] if call.name == "L" else []

    def text(self, markup: str) -> str:
        return note_text(markup)


STYLE = _Style()


def line_numbers(marker: str, brackets: str, above: str) -> str:
    """Give the sense numbers of a line. A deeper line continues the one above it, with its numbers."""
    numbers = brackets.strip("[]?* ")
    if "]" in numbers:
        numbers = _BETWEEN_BRACKETS.sub(lambda joint: "–" if joint[1] else ", ", numbers)
    if len(marker) <= 1:
        return numbers
    return above + numbers if not brackets or (numbers[:1].isalpha() and above.isdecimal()) else numbers


def read_relations(block: str, kind: Kind, redirects: Mapping[str, str], unread: Unread) -> list[Relation]:
    """Read a block's words."""
    found: list[Relation] = []
    above = Scope()
    for marker, brackets, markup in LINE.findall(block):
        deeper = len(marker) > 1
        scope = Scope("", line_numbers(marker, brackets, above.numbers), above.labels if deeper else ())
        words, scope = read_words(marker, markup.rstrip(), kind, STYLE, scope, unread)
        above = above if deeper else scope
        if "#" in markup:
            _drop_section_anchors(words)
        found += words
    return redirected(found, redirects)


def _drop_section_anchors(relations: list[Relation]) -> None:
    """`#Substantiv, m` and `#gehen (Deutsch)` name a section, not a sense."""
    for relation in relations:
        if relation.target_id[:1].isupper() or any(sign in relation.target_id for sign in ("(", ".28")):
            relation.target_id = ""
