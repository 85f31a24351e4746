"""What a look-up needs to know of each lexicon, and which of them a reader wants first."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexweave.languages.facts import primary
from lexweave.manifest import Reading, SourceKind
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
    counts: dict[str, int]
    reading: Reading

    def preference(self, languages: Sequence[str]) -> tuple[int, int, bool]:
        """Give a sort key for a reader of these languages: words in them first, then definitions in them."""

        def place(tag: str) -> int:
            wanted = (primary(language) == primary(tag) for language in languages)
            return next((place for place, matches in enumerate(wanted) if matches), len(languages))

        return place(self.language), place(self.gloss_language), self.language != self.gloss_language


def holdings_of(generation: Generation) -> dict[str, Holding]:
    """Give a generation's lexicons by name."""
    manifest = generation.manifest
    iris = {key: Iris(manifest.base_iri, reading.namespace) for key, reading in manifest.readings.items()}
    return {
        name: Holding(
            name=name,
            language=record.language,
            gloss_language=record.gloss_language,
            iris=iris[record.reading],
            minted=reading.kind is not SourceKind.ONTOLEX,
            display_floor=record.display_floor,
            counts=record.counts,
            reading=reading,
        )
        for name, record in manifest.lexicons.items()
        for reading in [manifest.readings[record.reading]]
    }
