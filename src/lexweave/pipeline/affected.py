"""What else changes when some pages do, and how much of a lexicon inference must see to work that out."""

from collections.abc import Collection, Iterator, Set

import polars as pl
from polars import col
from pyoxigraph import NamedNode, Store

from lexweave.model import SENSE_KINDS, FormKind, Kind
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.rdf.vocabulary import RELATION_PROPERTIES, expand
from lexweave.rdf.writer import Writer, missing_page
from lexweave.store.members import Content, by_key, find_blocks
from lexweave.store.oxigraph import quads

_WHOLE = 30_000  # entries, up to which inference sees all of a lexicon
_HUB = 50  # words that share a translation or list one word, past which they are no neighbours
_POINTERS = {
    NamedNode(expand(name))
    for name in (*RELATION_PROPERTIES.values(), *(f"lw:{kind}" for kind in FormKind), "rdfs:seeAlso")
}


def affected_words(old: Shelved, before: Lexicon, after: Lexicon, edited: Set[str]) -> set[str]:
    """Name the words whose candidates or links must be worked out again now that these words are edited.

    They are the edited words, those that point at them by a relation or as a candidate, both ends of each relation
    that came or went, and the synonyms of those ends, which a walk now leads elsewhere.
    """
    words, was, now = list(edited), _pairs(before), _pairs(after)
    own = [set(pairs.filter(col("word").is_in(words)).iter_rows()) for pairs in (was, now)]
    ends = list({end for word, _, target in own[0] ^ own[1] for end in (word, target)})
    pointing = now.filter(col("target").is_in(words), col("kind").is_in(list(SENSE_KINDS)))
    synonyms = now.filter(col("kind") == Kind.SYNONYM, col("word").is_in(ends) | col("target").is_in(ends))
    suggesting = _suggestions(old, before).filter(col("target").is_in(words))
    return {*words, *ends, *pointing["word"], *synonyms["word"], *synonyms["target"], *suggesting["word"]}


def surroundings(old: Shelved, before: Lexicon, after: Lexicon, words: Collection[str]) -> pl.Series:
    """Mark the entries that inference needs for some words: all of a small lexicon, else those two steps away.

    A step follows a relation, a lemma, a shared translation or a candidate, in either direction.
    """
    entries = after.entries
    if len(entries) <= _WHOLE:
        return pl.repeat(True, len(entries), eager=True)
    lemmas = after.scan("senses").filter(col("lemma") != "").select("entry", target="lemma").collect()
    relations = _pairs(after).filter(col("kind").is_in(list(SENSE_KINDS))).drop("kind")
    steps = pl.concat([relations, _worded(after, lemmas), _suggestions(old, before)])
    foreign = after.scan("translations").select("entry", key=pl.struct("language", "word").hash()).collect()
    near = pl.Series(list(words), dtype=pl.String)
    for _ in range(2):
        inside = entries.filter(col("word").is_in(near.implode()))
        keys = foreign.filter(col("entry").is_in(inside["id"].implode()))["key"]
        sharing = foreign.filter(col("key").is_in(keys.implode())).filter(pl.len().over("key") <= _HUB)["entry"]
        listing = steps.filter(col("target").is_in(near.implode())).filter(pl.len().over("target") <= _HUB)["word"]
        listed = steps.filter(col("word").is_in(near.implode()))["target"]
        near = pl.concat([near, entries["word"].gather(sharing), listing, listed]).unique()
    return entries["word"].is_in(near.implode())


def page_stubs(store: Store, content: Content, pages: Set[str], writer: Writer) -> tuple[set[str], bytes]:
    """Find the missing pages that nothing points at any more, and write those that are now pointed at.

    `content` is the lexicon as it was, `pages` are the edited pages, and `writer` has written what remains of them.
    """
    namespace = writer.ns
    written, wanted = ({namespace + name for name in names} for names in (writer.pages, writer.targets))
    pointers = {quad for quad in quads(find_blocks(content, pages)) if quad.predicate in _POINTERS}
    left = {quad.object.value for quad in pointers if type(quad.object) is NamedNode}
    held = by_key(find_blocks(content, (left | wanted) - pages))

    def is_pointed_at(page: str) -> bool:
        return page in wanted or any(quad not in pointers for quad in _pointing(store, page))

    unneeded = {page for page in left - pages if held.get(page) == missing_page(page) and not is_pointed_at(page)}
    needed = (wanted - pages - held.keys()) | set(filter(is_pointed_at, pages - written))
    return unneeded, b"".join(map(missing_page, sorted(needed)))


def _pointing(store: Store, page: str) -> Iterator[object]:
    return (quad for quad in store.quads_for_pattern(None, None, NamedNode(page)) if quad.predicate in _POINTERS)


def _pairs(lexicon: Lexicon) -> pl.DataFrame:
    return _worded(lexicon, lexicon.scan("relations").select("entry", "kind", "target").collect())


def _worded(lexicon: Lexicon, rows: pl.DataFrame) -> pl.DataFrame:
    return rows.drop("entry").insert_column(0, lexicon.entries["word"].gather(rows["entry"]))


def _suggestions(old: Shelved, lexicon: Lexicon) -> pl.DataFrame:
    found, words = old.guesses("candidates").select("source", "target").collect(), lexicon.entries["word"]
    return pl.DataFrame({"word": words.gather(found["source"]), "target": words.gather(found["target"])})
