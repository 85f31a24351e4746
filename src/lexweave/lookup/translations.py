"""An entry's translations, table by table, each with the sense that it leads to."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count, takewhile

from pyoxigraph import Literal

from lexweave.languages.codes import iso3
from lexweave.languages.facts import primary
from lexweave.lookup.lexical import entry_of, senses_of, written_reps
from lexweave.lookup.resources import Node, Resource, natural_order, select, term
from lexweave.lookup.scope import Scope
from lexweave.lookup.sections import Section
from lexweave.lookup.views import SuggestedTranslation, TableView, TranslationLink, TranslationView

#: Of an entry that has more translations than these, a brief look-up reads only the reader's languages.
LISTED_TRANSLATIONS = 100

_TRANSLATION_PROPERTIES = "vartrans:translation", "vartrans:translatableAs", "lexinfo:translation"
_EMPTY_TABLES = 8  # in a row, after which an entry is taken to have no further table

#: A translation's node, table, tagged word and usage.
type _Row = tuple[Node | None, Node | None, Literal, str]


def count_translations(entry: Resource, limit: int | None = None) -> int:
    """Count the translations that are resources, without reading them, and no further than a `limit`."""
    if limit is None:
        return _count("dbnary:isTranslationOf", entry)
    items = t"{{ SELECT ?item {{ ?item dbnary:isTranslationOf {entry} }} LIMIT {limit} }}"
    [[found]] = select(entry.store, t"SELECT (COUNT(*) AS ?count) " + items)
    return int(found.value)


def written_forms(entry: Resource) -> set[Literal]:
    """Give an entry's translations as words tagged with their language."""
    rows = select(entry.store, t"SELECT ?form {{ ?item dbnary:isTranslationOf {entry} ; dbnary:writtenForm ?form }}")
    return {row[0] for row in rows} or _linked_forms(entry)


def read_tables(scope: Scope, section: Section, languages: Collection[str] | None) -> tuple[int, list[TableView]]:
    """Count an entry's translations, and give its tables in page order, each sorted by language.

    With `languages`, a long entry's tables hold only the translations into those.
    """
    entry, total = section.entry, count_translations(section.entry)
    sizes: dict[Node | None, int] = {}
    rows: list[_Row]
    if not total:
        rows = [(None, None, form, "") for form in _linked_forms(entry)]
    elif languages is not None and total > LISTED_TRANSLATIONS and scope.own.minted:
        sizes = _sizes(entry, total)
        rows = [row for code in sorted({iso3(tag) or tag for tag in languages}) for row in _named_rows(entry, code)]
    else:
        rows = _all_rows(entry)
    tables: dict[Node | None, dict[tuple[str, str, str], TranslationView]] = defaultdict(dict, {t: {} for t in sizes})
    for item, table, form, usage in rows:
        key = form.language or "", form.value, usage
        links = _links(scope, Resource(scope.store, item)) if item and primary(key[0]) in scope.linked_languages else ()
        tables[table][key] = TranslationView(*key, links)
    headings = {node: Resource(scope.store, node).load() for node in tables if node}
    place = {node: natural_order(table.text("dbnary:rank") or table.iri) for node, table in headings.items()}
    return total or len(rows), [
        _table(section, headings[node] if node else None, [found for _, found in sorted(tables[node].items())], size)
        for node in sorted(tables, key=lambda node: place[node] if node else [])
        for size in [sizes.get(node) or len(tables[node])]
    ]


def suggested_translations(entry: Resource) -> list[SuggestedTranslation]:
    """Give the translations that a build suggested, if it was asked to."""
    rows = select(
        entry.store,
        t"""SELECT ?form ?confidence {{
            ?guess vartrans:source {entry} ; dbnary:writtenForm ?form ; lexinfo:confidence ?confidence
        }}""",
    )
    suggestions = (SuggestedTranslation(form.language or "", form.value, float(sure.value)) for form, sure in rows)
    return sorted(suggestions, key=lambda found: (-found.confidence, found.language, found.word))


def _all_rows(entry: Resource) -> list[_Row]:
    rows = select(
        entry.store,
        t"""SELECT ?item ?table ?form ?usage {{ ?item dbnary:isTranslationOf {entry} ; dbnary:writtenForm ?form
            OPTIONAL {{ ?item dbnary:gloss ?table }} OPTIONAL {{ ?item dbnary:usage ?usage }} }}""",
    )
    return [(item, table, form, usage.value if usage else "") for item, table, form, usage in rows]


def _numbered(entry: Resource, kind: str) -> Iterator[Resource]:
    """Give the names that a build gives an entry's first, second and further translation or table."""
    namespace, _, name = entry.iri.rpartition("/")
    return (entry.named(f"{namespace}/__{kind}_{number}_{name}") for number in count(1))


def forms_in(entry: Resource, code: str) -> set[Literal]:
    """Give the translations of an entry that a build named, into the language of an ISO 639-3 code."""
    found = (item.literals("dbnary:writtenForm") for item in _numbered(entry, f"tr_{code}"))
    return {form for forms in takewhile(bool, found) for form in forms}


def _named_rows(entry: Resource, code: str) -> Iterator[_Row]:
    """Find the translations into one language by their names, which spares reading thousands of others."""
    for item in _numbered(entry, f"tr_{code}"):
        if not item.load().is_described():
            return
        table = item.object("dbnary:gloss")
        for form in item.literals("dbnary:writtenForm"):
            yield item.node, table.node if table else None, form, item.text("dbnary:usage")


def _sizes(entry: Resource, total: int) -> dict[Node | None, int]:
    sizes: dict[Node | None, int] = {}
    empty = 0
    for table in _numbered(entry, "table"):
        if not total or empty > _EMPTY_TABLES:
            break
        size = _count("dbnary:gloss", table)
        total, empty = total - size, 0 if size else empty + 1
        sizes[table.node] = size
    return {node: size for node, size in (sizes | {None: total}).items() if size}


def _links(scope: Scope, item: Resource) -> tuple[TranslationLink, ...]:
    links = []
    for link in item.subjects("prov:wasDerivedFrom"):
        source, target = link.load().object("vartrans:source"), link.object("vartrans:target")
        if source and target and link.is_a("vartrans:Translation"):
            word, lexicon = scope.owner(target)
            confidence = float(link.text("lexinfo:confidence"))
            links.append(TranslationLink(link.iri, source.iri, lexicon, word, scope.summary(target), confidence))
    return tuple(sorted(links, key=lambda link: (-link.confidence, link.iri)))


def _linked_forms(entry: Resource) -> set[Literal]:
    """Find translations where a lexicon without pages has them: as links to entries or senses of other languages."""
    if entry.subject("dbnary:describes"):
        return set()
    linked = []
    for ours in (entry, *senses_of(entry)):
        for name in _TRANSLATION_PROPERTIES:
            linked += [*ours.objects(name), *ours.subjects(name)]
        for near, far in (("vartrans:source", "vartrans:target"), ("vartrans:target", "vartrans:source")):
            linked += [end for relation in ours.subjects(near) for end in relation.objects(far)]
    own = {primary(form.language or "") for form in written_reps(entry)}
    forms = (form for end in linked for form in written_reps(entry_of(end) or end))
    return {form for form in forms if primary(form.language or "") not in own}


def _table(section: Section, heading: Resource | None, translations: list[TranslationView], size: int) -> TableView:
    if heading is None:
        return TableView("", [], None, translations, size)
    numbers, confidence = heading.texts("dbnary:senseNumber"), None
    if not numbers:
        for link in heading.subjects("lw:table"):
            senses = link.load().objects("lw:sense")
            numbers += [section.summaries[sense.iri].number for sense in senses if sense.iri in section.summaries]
            confidence = float(link.text("lexinfo:confidence"))
    return TableView(heading.text("rdf:value"), sorted(numbers, key=natural_order), confidence, translations, size)


def _count(name: str, value: Resource) -> int:
    [[found]] = select(value.store, t"SELECT (COUNT(*) AS ?count) {{ ?item {term(name)} {value} }}")
    return int(found.value)
