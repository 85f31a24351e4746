"""Sense links, as the pipeline asks for them."""

from collections import defaultdict
from collections.abc import Sequence

import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.iri_columns import Names
from lexweave.manifest import Run
from lexweave.rdf.guesses import GUESSES, Guesses, Inference, blocks
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.links import LinkWriter
from lexweave.rdf.shelf import Shelved
from lexweave.senses import linker
from lexweave.senses.across.linker import comparisons, translation_links
from lexweave.senses.weights import Weights

TRANSLATION_RUN = Run(method="weighted", settings=[])


def prepare(job: Inference, lexicon: Lexicon) -> Run:
    """Do what needs the whole lexicon, and describe the method."""
    linker.prepare(lexicon, job.settings.links, job.work, job.own.model, train=job.train)
    return Run(method=job.settings.links.value, settings=[])


def infer(job: Inference, entries: Ints, run: str) -> Guesses:
    """Give the guesses of the run with this IRI for some entries, which include every entry of their words."""
    writer, names = LinkWriter(job.own.iris, run), Names(job.work / "names")
    links, tables = linker.links(job.work, entries, job.settings.links), linker.tables(job.work, entries)
    turtle = blocks(
        writer.links(names.links(links)) if len(links) else (),
        writer.tables(names.tables(tables)) if len(tables) else (),
    )
    return Guesses(turtle, {"sense_links": links, "table_links": tables})


def link_translations(
    source: Shelved, targets: Sequence[Shelved], run: str, *, train: bool = True
) -> dict[str, Guesses]:
    """Link the source's translations to senses of the targets, and give the guesses by each linked target's name.

    What makes two editions comparable is kept in the source's model. With `train` off it is taken from there, so the
    source may be a part of its lexicon.
    """
    writer, turtle, tables = LinkWriter(source.iris, run), defaultdict(list), defaultdict(list)
    for comparison in comparisons(source, targets, saved=not train):
        if train:
            comparison.bridge.save(source, comparison.targets[0])
        for batch in translation_links(comparison, Weights.shipped()):
            for (name,), links in batch.partition_by("lexicon", as_dict=True).items():
                turtle[str(name)].append(blocks(writer.translations(links)))
                tables[str(name)].append(links.select(*GUESSES["translation_links"]))
    return {
        name: Guesses(b"".join(turtle.pop(name)), {"translation_links": pl.concat(parts)})
        for name, parts in tables.items()
    }
