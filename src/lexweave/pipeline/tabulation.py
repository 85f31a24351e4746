"""From the rows that extraction left to each lexicon's tables, which are all that inference may know."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from lexweave.pipeline.draft import Draft
from lexweave.pipeline.extraction import Extracted, table_counts
from lexweave.pipeline.workers import Workers, grouped
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.rows import lexicons_of
from lexweave.rdf.shelf import Shelved


def run_tabulation(draft: Draft, extracted: Mapping[str, Extracted], rows: Path) -> None:
    """Write the tables of the new lexicons, and count what they hold."""
    by_reading: dict[str, list[Shelved]] = defaultdict(list)
    for name, own in extracted.items():
        by_reading[own.record.reading].append(draft.shelved(name))
    calls = [
        (group, sorted({path for own in group for path in extracted[own.name].rows}), extracted[group[0].name].tables)
        for shelf in by_reading.values()
        for group in grouped(shelf)
    ]

    def read(workers: Workers) -> list[dict[str, dict[str, int]]]:
        return workers.map(_tabulate, calls)

    for counts in draft.stages.run("read", read, [rows]):
        for name, found in counts.items():
            draft.manifest.lexicons[name].counts |= found


def _tabulate(group: Sequence[Shelved], rows: Sequence[Path], tables: Path | None) -> dict[str, dict[str, int]]:
    shelf, counts = {own.language: own for own in group}, {}
    for lexicon in [Lexicon.load(tables)] if tables else lexicons_of(rows, shelf, group[0].gloss_language):
        lexicon.save(shelf[lexicon.language].folder)
        counts[shelf[lexicon.language].name] = table_counts(lexicon)
    return counts
