"""An entry's translations, table by table."""

from collections import defaultdict

from pyoxigraph import Literal

from lexweave.publication.lookup.lexical import Section
from lexweave.publication.lookup.resources import Node, Resource, natural_order
from lexweave.publication.lookup.views import SuggestedTranslation, TableView, TranslationView

_OF_ENTRY = "?translation dbnary:isTranslationOf ?this"


def count_translations(entry: Resource) -> int:
    """Count an entry's translations without reading them."""
    return int(next(entry.select(f"SELECT (COUNT(*) AS ?count) {{ {_OF_ENTRY} }}"))[0].value)


def written_forms(entry: Resource) -> set[Literal]:
    """Give an entry's translations as words tagged with their language."""
    return {row[0] for row in entry.select(f"SELECT ?form {{ {_OF_ENTRY} ; dbnary:writtenForm ?form }}")}


def read_tables(section: Section) -> list[TableView]:
    """Give an entry's translation tables in page order, each sorted by language."""
    rows = section.entry.select(
        f"""SELECT ?table ?form ?usage {{ {_OF_ENTRY} ; dbnary:writtenForm ?form
            OPTIONAL {{ ?translation dbnary:gloss ?table }} OPTIONAL {{ ?translation dbnary:usage ?usage }} }}"""
    )
    tables: dict[Node | None, set[tuple[str, str, str]]] = defaultdict(set)
    for table, form, usage in rows:
        tables[table].add((form.language or "", form.value, usage.value if usage else ""))
    headings = {node: Resource(section.entry.store, node).load() for node in tables if node}
    place = {node: natural_order(table.text("dbnary:rank") or table.iri) for node, table in headings.items()}
    return [
        _table(section, headings[node] if node else None, [TranslationView(*row) for row in sorted(tables[node])])
        for node in sorted(tables, key=lambda node: place[node] if node else [])
    ]


def suggested_translations(entry: Resource) -> list[SuggestedTranslation]:
    """Give the translations that a build suggested, if it was asked to."""
    suggestions = [
        SuggestedTranslation(form.language or "", form.value, float(suggestion.text("lexinfo:confidence")))
        for suggestion in entry.subjects("vartrans:source")
        for form in suggestion.literals("dbnary:writtenForm")
    ]
    return sorted(suggestions, key=lambda found: (-found.confidence, found.language, found.word))


def _table(section: Section, heading: Resource | None, translations: list[TranslationView]) -> TableView:
    if heading is None:
        return TableView("", [], None, translations)
    numbers, confidence = heading.texts("dbnary:senseNumber"), None
    if not numbers:
        for link in heading.subjects("lw:table"):
            numbers += [section.summaries[s.iri].number for s in link.objects("lw:sense") if s.iri in section.summaries]
            confidence = float(link.text("lexinfo:confidence"))
    return TableView(heading.text("rdf:value"), sorted(numbers, key=natural_order), confidence, translations)
