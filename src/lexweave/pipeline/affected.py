"""What else changes when some pages do."""

from collections.abc import Iterator, Set

import polars as pl
from pyoxigraph import NamedNode, Store

from lexweave.model import SENSE_KINDS, FormKind, Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.vocabulary import RELATION_PROPERTIES, expand
from lexweave.rdf.writer import Writer, missing_page
from lexweave.store.generations import Generation

_POINTERS = [NamedNode(expand(name)) for name in (*RELATION_PROPERTIES.values(), *(f"lw:{kind}" for kind in FormKind))]
_DESCRIBES, _SENSE, _SOURCE, _TARGET = (
    NamedNode(expand(name)) for name in ("dbnary:describes", "ontolex:sense", "vartrans:source", "vartrans:target")
)


def affected_words(old: Generation, before: Lexicon, after: Lexicon, pages: Set[str]) -> set[str]:
    """Name the words whose candidates or links must be worked out again now that these pages are edited.

    They are the edited words, those that point at them by a relation or as a candidate, both ends of each relation
    that came or went, and the synonyms of those ends, which a walk now leads elsewhere.
    """
    edited = pl.concat(lexicon.entries.filter(pl.col("page").is_in(list(pages))) for lexicon in (before, after))
    words = set(edited["word"])
    was, now = _pairs(before), _pairs(after)
    own = [set(pairs.filter(pl.col("word").is_in(list(words))).iter_rows()) for pairs in (was, now)]
    ends = list({end for word, _, target in own[0] ^ own[1] for end in (word, target)})
    pointing = now.filter(pl.col("target").is_in(list(words)), pl.col("kind").is_in(list(SENSE_KINDS)))
    synonyms = now.filter(pl.col("kind") == Kind.SYNONYM, pl.col("word").is_in(ends) | pl.col("target").is_in(ends))
    store = Store.read_only(str(old.store_path))
    guesses = [guess for entry in set(edited["iri"]) for guess in _subjects(store, _TARGET, NamedNode(entry))]
    sources = [source.value for guess in guesses for source in _objects(store, guess, _SOURCE)]
    suggesting = before.entries.filter(pl.col("iri").is_in(sources))
    return words.union(ends, pointing["word"], synonyms["word"], synonyms["target"], suggesting["word"])


def page_stubs(old: Generation, pages: Set[str], writer: Writer) -> tuple[set[str], bytes]:
    """Find the missing pages that nothing points at any more, and write those that are now pointed at.

    `pages` are the edited pages, and `writer` has written what remains of them.
    """
    store, namespace = Store.read_only(str(old.store_path)), old.iris.namespace
    written, wanted = ({namespace + name for name in names} for names in (writer.pages, writer.targets))
    owners = {node for page in pages for node in _owned(store, NamedNode(page))}
    left = {target.value for node in owners for pointer in _POINTERS for target in _objects(store, node, pointer)}

    def is_pointed_at(page: str) -> bool:
        sources = (source for pointer in _POINTERS for source in _subjects(store, pointer, NamedNode(page)))
        return page in wanted or any(source not in owners for source in sources)

    def triples(page: str) -> int:
        return sum(1 for _ in store.quads_for_pattern(NamedNode(page), None, None))

    unneeded = {page for page in left - pages if triples(page) == 1 and not is_pointed_at(page)}
    needed = {page for page in wanted - pages if not triples(page)} | set(filter(is_pointed_at, pages - written))
    return unneeded, b"".join(map(missing_page, sorted(needed)))


def _pairs(lexicon: Lexicon) -> pl.DataFrame:
    return lexicon.relations.select("kind", "target").insert_column(
        0, lexicon.entries["word"].gather(lexicon.relations["entry"])
    )


def _owned(store: Store, page: NamedNode) -> Iterator[NamedNode]:
    yield page
    for entry in _objects(store, page, _DESCRIBES):
        yield entry
        yield from _objects(store, entry, _SENSE)


def _objects(store: Store, subject: NamedNode, predicate: NamedNode) -> Iterator[NamedNode]:
    return (quad.object for quad in store.quads_for_pattern(subject, predicate, None) if type(quad.object) is NamedNode)


def _subjects(store: Store, predicate: NamedNode, target: NamedNode) -> Iterator[NamedNode]:
    return (
        quad.subject for quad in store.quads_for_pattern(None, predicate, target) if type(quad.subject) is NamedNode
    )
