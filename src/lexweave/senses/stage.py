"""Sense links, as the pipeline asks for them."""

from lexweave.graph.arrays import Ints
from lexweave.graph.iri_columns import Names
from lexweave.graph.space import GlossSpace
from lexweave.manifest import Run
from lexweave.rdf.guesses import Guesses, Inference, blocks
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.links import LinkWriter
from lexweave.senses import linker


def prepare(job: Inference, lexicon: Lexicon) -> Run:
    """Do what needs the whole lexicon, and describe the method."""
    linker.prepare(lexicon, GlossSpace.load(job.work), job.settings, job.work)
    return Run(method=job.settings.links.value, settings=[])


def infer(job: Inference, entries: Ints, run: str) -> Guesses:
    """Give the guesses of the run with this IRI for some entries, which include every entry of their words."""
    writer, names, found = LinkWriter(job.own.iris, run), Names(job.work / "names"), linker.Linker(job.work)
    links, tables = found.links(entries), found.tables(entries)
    turtle = blocks(writer.links(names.links(links)), writer.tables(names.tables(tables)))
    return Guesses(turtle, {"sense_links": links, "table_links": tables})
