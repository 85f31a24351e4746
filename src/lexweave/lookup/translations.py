"""An entry's translations, table by table."""

from collections import defaultdict

from pyoxigraph import Literal

from lexweave.lookup.lexical import Section, entry_of, written_reps
from lexweave.lookup.resources import Node, Resource, natural_order
from lexweave.lookup.views import SuggestedTranslation, TableView, TranslationView

_OF_ENTRY = "?translation dbnary:isTranslationOf ?this"
_TRANSLATION_PROPERTIES = "vartrans:translation", "vartrans:translatableAs", "lexinfo:translation"


def count_translations(section: Section) -> int:
    """Count an entry's translations without reading them."""
    [[count]] = section.entry.select(f"SELECT (COUNT(*) AS ?count) {{ {_OF_ENTRY} }}")
    return int(count.value) or len(_linked_forms(section))


def written_forms(section: Section) -> set[Literal]:
    """Give an entry's translations as words tagged with their language."""
    rows = section.entry.select(f"SELECT ?form {{ {_OF_ENTRY} ; dbnary:writtenForm ?form }}")
    return {row[0] for row in rows} or _linked_forms(section)


def read_tables(section: Section) -> list[TableView]:
    """Give an entry's translation tables in page order, each sorted by language."""
    rows = section.entry.select(
        f"""SELECT ?table ?form ?usage {{ {_OF_ENTRY} ; dbnary:writtenForm ?form
            OPTIONAL {{ ?translation dbnary:gloss ?table }} OPTIONAL {{ ?translation dbnary:usage ?usage }} }}"""
    )
    tables: dict[Node | None, set[tuple[str, str, str]]] = defaultdict(set)
    for table, form, usage in rows:
        tables[table].add((form.language or "", form.value, usage.value if usage else ""))
    if not tables:
        tables[None] = {(form.language or "", form.value, "") for form in _linked_forms(section)}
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


def _linked_forms(section: Section) -> set[Literal]:
    """Find translations where a lexicon without pages has them: as links to entries or senses of other languages."""
    if section.entry.subject("dbnary:describes"):
        return set()
    linked = []
    for ours in (section.entry, *section.senses):
        for name in _TRANSLATION_PROPERTIES:
            linked += [*ours.objects(name), *ours.subjects(name)]
        for near, far in (("vartrans:source", "vartrans:target"), ("vartrans:target", "vartrans:source")):
            linked += [end for relation in ours.subjects(near) for end in relation.objects(far)]
    own = {_language(form) for form in written_reps(section.entry)}
    return {form for end in linked for form in written_reps(entry_of(end) or end) if _language(form) not in own}


def _language(form: Literal) -> str:
    return (form.language or "").partition("-")[0]


def _table(section: Section, heading: Resource | None, translations: list[TranslationView]) -> TableView:
    if heading is None:
        return TableView("", [], None, translations)
    numbers, confidence = heading.texts("dbnary:senseNumber"), None
    if not numbers:
        for link in heading.subjects("lw:table"):
            numbers += [section.summaries[s.iri].number for s in link.objects("lw:sense") if s.iri in section.summaries]
            confidence = float(link.text("lexinfo:confidence"))
    return TableView(heading.text("rdf:value"), sorted(numbers, key=natural_order), confidence, translations)
