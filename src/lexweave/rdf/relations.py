"""Writing the words that editors list under a sense, an entry or a page, as triples and as rows."""

from collections.abc import Sequence

from lexweave.model import Kind, Relation
from lexweave.rdf.iris import legal, local_name, title_of
from lexweave.rdf.pen import Pen, each, gloss_node, listed
from lexweave.rdf.turtle import literal
from lexweave.rdf.vocabulary import RELATION_PROPERTIES

_PLAIN = ("", "", "", "", "", False)


def relations(
    pen: Pen, out: list[str], subject: str, given: Sequence[Relation], owners: Sequence[tuple[int, int | None]]
) -> None:
    """Add relations to the open statement about `subject`, close it, and reify those that have details.

    `owners` holds the entry and sense of the rows. A page's own relations have a row for each entry, with sense -1.
    """
    ns = pen.ns
    plain: dict[tuple[Kind, str], bool] = {}  # whether it has no details anywhere
    detailed: dict[tuple[Kind, str, str, str, str], Relation] = {}
    for relation in given:
        if target := local_name(relation.target):
            plain.setdefault((relation.kind, target), True)
            if (details := _details(pen, relation)) or relation.hint or relation.hint_numbers:
                plain[relation.kind, target] = False
                detailed[relation.kind, target, relation.hint, relation.hint_numbers, details] = relation
    rows = pen.rows["relations"]
    for (kind, target), is_plain in plain.items():
        pen.targets.add(target)
        out.append(f" ;\n {RELATION_PROPERTIES[kind]} <{ns}{target}>")
        if is_plain:
            rows += [(*owner, kind.value, word_of(target), *_PLAIN) for owner in owners]
    out.append(" .\n")
    hints: dict[tuple[str, str], str] = {}
    for place, ((kind, target, hint, numbers, details), relation) in enumerate(detailed.items(), 1):
        notes = listed(relation.qualifiers), relation.target_id, relation.target_gloss, bool(relation.thesaurus)
        rows += [(*owner, kind.value, word_of(target), hint, numbers, *notes) for owner in owners]
        if hint or numbers:
            if (hint, numbers) not in hints:
                hints[hint, numbers] = f"{ns}__hint_{len(hints) + 1}_{subject}"
                out.append(gloss_node(hints[hint, numbers], hint, pen.gloss_tag, [numbers] if numbers else []) + " .\n")
            details += f" ;\n dbnary:gloss <{hints[hint, numbers]}>"
        out.append(
            f"<{ns}__rel_{place}_{subject}> a rdf:Statement ;\n rdf:subject <{ns}{subject}> ;\n"
            f" rdf:predicate {RELATION_PROPERTIES[kind]} ;\n rdf:object <{ns}{target}>{details} .\n"
        )


def word_of(name: str) -> str:
    """Give the title of the page with this local name."""
    return name if name.isalpha() else title_of(name)


def _details(pen: Pen, relation: Relation) -> str:
    details = each("dbnary:usage", relation.qualifiers) if relation.qualifiers else ""
    if relation.target_id:
        details += f" ;\n lw:targetSenseId {literal(relation.target_id)}"
    if relation.target_gloss:
        details += f" ;\n lw:targetGloss {literal(relation.target_gloss)}@{pen.gloss_tag}"
    if title := relation.thesaurus:
        wiki = pen.origin.wiki
        source = legal(wiki.page_url(title)) if wiki.host else pen.origin.iris.page(title)
        details += f" ;\n prov:hadPrimarySource <{source}>"
    return details
