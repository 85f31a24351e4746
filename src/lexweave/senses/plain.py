"""The links of a tiny lexicon that leaves nothing to choose, found without any of the machinery for choosing."""

from collections import defaultdict

import polars as pl

from lexweave.model import SENSE_KINDS
from lexweave.rdf.guesses import GUESSES
from lexweave.rdf.lexicon import Lexicon
from lexweave.senses.decisions import ONLY_SENSE_PRECISION, Decision


def plain_links(lexicon: Lexicon) -> pl.DataFrame | None:
    """Give the rows of `sense_links`, or None if some relation has several senses to start from or to point at."""
    words, pos = (lexicon.entries[name].to_list() for name in ("word", "pos"))
    columns = (lexicon.relations[name].to_list() for name in ("entry", "sense", "kind", "target", "target_id"))
    relations = [row for row in zip(*columns, strict=True) if row[2] in SENSE_KINDS and row[3] in words]
    of_entry, of_word, links = defaultdict(list), defaultdict(list), set()
    for sense, entry in enumerate(lexicon.senses["entry"].to_list() if relations else ()):
        of_entry[entry].append(sense)
        of_word[words[entry]].append((sense, pos[entry]))
    for entry, stated, kind, word, named in relations:
        sources, targets = of_entry[entry] if stated is None else [stated], of_word[word]
        if len(sources) != 1 or len(targets) != 1 or targets[0][1] != pos[entry] or named:
            return None
        if sources[0] != targets[0][0]:
            links.add((sources[0], kind, targets[0][0]))
    only = ONLY_SENSE_PRECISION, Decision.ONLY_SENSE.value, False
    rows = [(source, target, kind, *only) for source, kind, target in sorted(links)]
    return pl.DataFrame(rows, schema=GUESSES["sense_links"], orient="row")
