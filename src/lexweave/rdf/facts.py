"""The triples that inference needs, gathered into columns so that they can be joined quickly."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import polars as pl
from pyoxigraph import Literal, NamedNode, Quad

from lexweave.model import FormKind
from lexweave.rdf.vocabulary import LINK_CATEGORIES, RELATION_PROPERTIES, expand

_LEXINFO_3 = "http://www.lexinfo.net/ontology/3.0/lexinfo#"

#: The properties that state a relation, with its kind. Other lexicons state LexInfo's between senses or entries.
KINDS = {name: kind for names in (LINK_CATEGORIES, RELATION_PROPERTIES) for kind, name in names.items()}

_NODES = (  # only the identity of the object matters
    *("ontolex:canonicalForm", "ontolex:isLexicalizedSenseOf", "ontolex:reference", "lw:subsenseOf"),
    *("dbnary:isTranslationOf", "dbnary:gloss", "rdf:subject", "prov:hadPrimarySource"),
    *("vartrans:source", "vartrans:target", "vartrans:translation", "vartrans:translatableAs", "lexinfo:translation"),
)
_TEXTS = (  # the object's text or IRI matters too
    *("lexinfo:partOfSpeech", "dbnary:partOfSpeech", "ontolex:sense", "dbnary:senseNumber", "lw:senseId", "lw:label"),
    *("dcterms:subject", "rdf:predicate", "rdf:object", "dbnary:usage", "lw:targetSenseId", "lw:targetGloss"),
    *("vartrans:category", "lexinfo:confidence", "dcterms:license", "dcterms:rights"),
    *(f"lw:{kind}" for kind in FormKind),
    *KINDS,
)
_TAGGED = ("ontolex:writtenRep", "rdfs:label", "rdf:value", "skos:definition", "dbnary:writtenForm")
_NAMED = frozenset(  # the subject's IRI matters too
    ("ontolex:sense", "ontolex:isSenseOf", "dbnary:describes", "skos:broader", "ontolex:canonicalForm")
)

SCHEMA = {"s": pl.UInt64(), "o": pl.UInt64(), "subject": pl.String(), "text": pl.String(), "tag": pl.String()}
Facts = dict[str, pl.DataFrame]


def gather(quads: Iterable[Quad]) -> pl.DataFrame:
    """Keep the triples that matter, one row each, with its property in `p`.

    `s` and `o` are hashes of the two ends. `subject`, and the object's `text` and language `tag`, are null for the
    properties that do not need them. A literal has `o` null where a node could stand in its place.
    """
    names = {*_NODES, *_TEXTS, *_TAGGED, *_NAMED}
    rows: dict[str, list[Quad]] = {name: [] for name in sorted(names)}
    wanted = {NamedNode(expand(name)): rows[name] for name in names}
    wanted |= {NamedNode(_LEXINFO_3 + name[8:]): rows[name] for name in names if name.startswith("lexinfo:")}
    find = wanted.get
    for quad in quads:
        if (found := find(quad.predicate)) is not None:
            found.append(quad)
    frames = [_columns(name, found) for name, found in rows.items() if found]
    return pl.concat([pl.DataFrame(schema={"p": pl.String(), **SCHEMA}), *frames])


def by_property(frames: Iterable[pl.DataFrame]) -> Facts:
    """Regroup gathered rows by property. A property that never occurs has an empty frame."""
    parts: dict[str, list[pl.DataFrame]] = defaultdict(list)
    for frame in frames:
        for (name,), part in frame.partition_by("p", as_dict=True, include_key=False).items():
            parts[str(name)].append(part)
    return defaultdict(lambda: pl.DataFrame(schema=SCHEMA), {name: pl.concat(part) for name, part in parts.items()})


def _columns(name: str, quads: list[Any]) -> pl.DataFrame:
    subjects = pl.Series([quad.subject.value for quad in quads], dtype=pl.String)
    objects = [quad.object for quad in quads]
    texts = pl.Series([term.value for term in objects], dtype=pl.String)
    nothing = pl.lit(None, pl.String)
    tags: pl.Expr | pl.Series = nothing
    if name in _TAGGED:
        tags = pl.Series([term.language or "" if type(term) is Literal else None for term in objects], dtype=pl.String)
    frame = pl.select(p=pl.lit(name), s=subjects.hash(), o=texts.hash(), subject=subjects, text=texts, tag=tags)
    if name in _TAGGED:
        is_node = pl.col("tag").is_null()
        frame = frame.with_columns(o=pl.when(is_node).then("o"), text=pl.when(~is_node).then("text"))
    if name == "dbnary:gloss":  # thousands of translations share a table, whose IRI is needed once
        return frame.with_columns(subject=nothing, text=pl.when(pl.col("o").is_first_distinct()).then("text"))
    unwanted = ["subject"] * (name not in _NAMED) + ["text"] * (name in _NODES)
    return frame.with_columns(nothing.alias(column) for column in unwanted)
