"""A word's entries and their senses."""

from lexweave.lookup import relations
from lexweave.lookup.concepts import concept_of
from lexweave.lookup.lexical import word_of
from lexweave.lookup.resources import Resource
from lexweave.lookup.scope import Scope
from lexweave.lookup.sections import Section
from lexweave.lookup.views import EntryView, Lemma, RelationView, SenseView
from lexweave.lookup.whole_entry import add_grammar, examples_of
from lexweave.model import FormKind

_WIKIDATA = "http://www.wikidata.org/entity/"


def read_entries(
    scope: Scope, sections: list[Section], page: Resource | None
) -> tuple[list[EntryView], list[RelationView]]:
    """Give a word's entries, and the relations of its page that belong to none of them.

    A relation that editors listed on the entry or the page moves under each sense that a link starts from.
    """
    on_page = relations.listed(scope, page) if page else {}
    entries, placed = [], set()
    for section in sections:
        on_entry = relations.listed(scope, section.entry)
        above = on_page | on_entry
        senses = [_sense(scope, section, sense, above) for sense in section.senses]
        linked = {(relation.kind, relation.word) for sense in senses for relation in sense.relations}
        entry = EntryView(section.entry.iri, section.pos, senses, relations.in_order(scope, on_entry, linked))
        add_grammar(scope, section.entry, entry)
        entries.append(entry)
        placed |= linked
    return entries, relations.in_order(scope, on_page, placed)


def _sense(scope: Scope, section: Section, sense: Resource, listed_above: relations.Relations) -> SenseView:
    summary = section.summaries[sense.iri]
    items = (item.iri for item in sense.objects("ontolex:reference") if item.iri.startswith(_WIKIDATA))
    return SenseView(
        iri=sense.iri,
        number=summary.number,
        gloss=summary.gloss,
        depth=_depth(sense, limit=len(section.senses)) or summary.number.count("."),  # DBnary names no parent
        labels=list(summary.labels),
        topics=sorted(filter(None, (topic.text("skos:prefLabel") for topic in sense.objects("dcterms:subject")))),
        form_of=_lemma(sense),
        relations=relations.in_order(scope, relations.of_sense(scope, sense, listed_above)),
        examples=examples_of(scope, sense),
        wikidata=min(items, default=None),
        concept=concept_of(scope, sense),
    )


def _depth(sense: Resource, limit: int) -> int:
    parent = sense.object("lw:subsenseOf")
    return 1 + _depth(parent, limit - 1) if parent and limit else 0


def _lemma(sense: Resource) -> Lemma | None:
    lemmas = (Lemma(kind, word_of(page)) for kind in FormKind for page in sense.objects(f"lw:{kind}"))
    return min(lemmas, key=lambda lemma: (lemma.kind, lemma.word), default=None)
