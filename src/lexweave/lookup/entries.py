"""A word's entries: senses, and the relations that editors listed joined with the links that Lexweave added."""

from collections.abc import Iterator
from dataclasses import replace

from lexweave.lookup.lexical import Section, entry_of, spelling_of, summarise, word_of
from lexweave.lookup.resources import Resource, local_name
from lexweave.lookup.views import EntryView, Lemma, LinkView, RelationView, SenseView
from lexweave.model import SENSE_KINDS, FormKind, Kind
from lexweave.rdf.iris import title_of
from lexweave.rdf.vocabulary import LINK_CATEGORIES, RELATION_PROPERTIES, expand

_KIND_OF_CATEGORY = {expand(name): kind for kind, name in LINK_CATEGORIES.items()}
_KIND_OF_PROPERTY = {expand(name): kind for kind, name in RELATION_PROPERTIES.items()}
_PLACE = {kind: place for place, kind in enumerate(Kind)}

#: Relations by kind and target word.
_Relations = dict[tuple[Kind, str], RelationView]


def read_entries(sections: list[Section], page: Resource | None) -> tuple[list[EntryView], list[RelationView]]:
    """Give a word's entries, and the relations of its page that belong to none of them.

    A relation that editors listed on the entry or the page moves under each sense that a link starts from.
    """
    on_page = _listed(page) if page else {}
    entries, placed = [], set()
    for section in sections:
        on_entry = _listed(section.entry)
        senses = [_sense(section, sense, on_page | on_entry) for sense in section.senses]
        linked = {(relation.kind, relation.word) for sense in senses for relation in sense.relations}
        entries.append(EntryView(section.entry.iri, section.pos, senses, _in_order(on_entry, without=linked)))
        placed |= linked
    return entries, _in_order(on_page, without=placed)


def _sense(section: Section, sense: Resource, listed_above: _Relations) -> SenseView:
    relations = _listed(sense)
    for kind, word, link in sorted(_links(sense), key=lambda found: (-found[2].confidence, found[2].iri)):
        relation = relations.get((kind, word)) or listed_above.get((kind, word)) or RelationView(kind, word, True)
        relations[kind, word] = replace(relation, links=(*relation.links, link))
    summary = section.summaries[sense.iri]
    return SenseView(
        iri=sense.iri,
        number=summary.number,
        gloss=summary.gloss,
        depth=_depth(sense, limit=len(section.senses)) or summary.number.count("."),  # DBnary names no parent
        labels=sense.texts("lw:label"),
        topics=sorted(filter(None, (topic.text("skos:prefLabel") for topic in sense.objects("dcterms:subject")))),
        form_of=_lemma(sense),
        relations=_in_order(relations, without=set()),
    )


def _depth(sense: Resource, limit: int) -> int:
    parent = sense.object("lw:subsenseOf")
    return 1 + _depth(parent, limit - 1) if parent and limit else 0


def _lemma(sense: Resource) -> Lemma | None:
    lemmas = (Lemma(kind, word_of(page)) for kind in FormKind for page in sense.objects(f"lw:{kind}"))
    return next(lemmas, None)


def _listed(source: Resource) -> _Relations:
    """Read the relations that stand on a sense, an entry or a page."""
    source.load()
    targets = [(kind, target) for kind, name in RELATION_PROPERTIES.items() for target in source.objects(name)]
    details = dict(_details(source)) if targets else {}
    relations = {}
    for kind, target in targets:
        entry = target.object("dbnary:describes")
        # A title nearly always spells its word. Only where a link has to match is that worth two more seeks.
        word = (spelling_of(entry) if entry and kind in SENSE_KINDS else "") or title_of(target.iri)
        relations[kind, word] = RelationView(kind, word, entry is not None, *details.get((kind, target.iri), ((), "")))
    return relations


def _details(source: Resource) -> Iterator[tuple[tuple[Kind, str], tuple[tuple[str, ...], str]]]:
    """Read the qualifiers and the hint of each relation that has any."""
    for statement in source.subjects("rdf:subject"):
        predicate, target = statement.load().object("rdf:predicate"), statement.object("rdf:object")
        if predicate and target and (kind := _KIND_OF_PROPERTY.get(predicate.iri)):
            hint = statement.object("dbnary:gloss")
            yield (kind, target.iri), (tuple(statement.texts("dbnary:usage")), hint.text("rdf:value") if hint else "")


def _links(sense: Resource) -> Iterator[tuple[Kind, str, LinkView]]:
    for link in sense.subjects("vartrans:source"):
        category, target = link.load().object("vartrans:category"), link.object("vartrans:target")
        decider = link.object("lw:decidedBy")
        if category and target and decider and (entry := entry_of(target)):
            decided_by = local_name(decider.iri)
            view = LinkView(
                iri=link.iri,
                target=summarise(target),
                confidence=float(link.text("lexinfo:confidence")),
                decided_by=decided_by,
                stated=decided_by == "editor",
                source_inferred=link.text("lw:sourceInferred") == "true",
            )
            yield _KIND_OF_CATEGORY[category.iri], spelling_of(entry), view


def _in_order(relations: _Relations, without: set[tuple[Kind, str]]) -> list[RelationView]:
    kept = (relation for key, relation in relations.items() if key not in without)
    return sorted(kept, key=lambda relation: (_PLACE[relation.kind], relation.word.casefold(), relation.word))
