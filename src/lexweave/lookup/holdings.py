"""What a look-up needs to know of each lexicon, and which of them a reader wants first."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexweave.languages.facts import primary
from lexweave.manifest import Credit
from lexweave.rdf.iris import Iris
from lexweave.store.generations import Generation


@dataclass(frozen=True, slots=True)
class Holding:
    """One lexicon of a publication."""

    name: str
    language: str
    gloss_language: str
    iris: Iris
    minted: bool  # whether its pages and entries have our IRIs, which after `enrich` they do not
    display_floor: float
    credit: Credit
    wiki: str  # the address of its wiki's main page, or "" if it was not read from one
    date: str
    counts: dict[str, int]

    def preference(self, languages: Sequence[str]) -> tuple[int, int, bool]:
        """Give a sort key for a reader of these languages: words in them first, then definitions in them."""

        def place(tag: str) -> int:
            wanted = (primary(language) == primary(tag) for language in languages)
            return next((place for place, matches in enumerate(wanted) if matches), len(languages))

        return place(self.language), place(self.gloss_language), self.language != self.gloss_language


def holdings_of(generation: Generation) -> dict[str, Holding]:
    """Give a generation's lexicons by name."""
    report = generation.report
    floor = report["runs"]["candidates"][-1].get("display_floor") or 0
    name = report["language"]
    wiki, credit = (report["wiki"] or {}).get("base", ""), Credit(**report["credit"])
    facts = floor, credit, wiki, report["date"] or "", report["counts"]
    return {name: Holding(name, name, report["gloss_language"], generation.iris, bool(report["edition"]), *facts)}
