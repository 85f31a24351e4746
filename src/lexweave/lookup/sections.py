"""An entry with its definitions."""

from dataclasses import dataclass

from lexweave.lookup.lexical import gloss_of, pos_of, senses_of
from lexweave.lookup.resources import Resource, natural_order
from lexweave.lookup.views import SenseSummary


@dataclass(frozen=True, slots=True)
class Section:
    """An entry with its senses, in order."""

    entry: Resource
    pos: str
    senses: list[Resource]
    summaries: dict[str, SenseSummary]  # by IRI, in the same order


def read_section(entry: Resource) -> Section:
    """Read an entry and its definitions."""
    senses = senses_of(entry)
    summaries = {sense.iri: summarise(sense.load()) for sense in senses}
    senses.sort(key=lambda sense: (natural_order(summaries[sense.iri].number), natural_order(sense.iri)))
    return Section(entry, pos_of(entry), senses, {sense.iri: summaries[sense.iri] for sense in senses})


def summarise(sense: Resource) -> SenseSummary:
    """Give a sense's number, gloss and labels."""
    return SenseSummary(sense.iri, sense.text("dbnary:senseNumber"), gloss_of(sense), tuple(sense.texts("lw:label")))
