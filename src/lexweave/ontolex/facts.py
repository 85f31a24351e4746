"""The triples that inference needs, as one table for each property, so that they can be joined quickly.

A table has the columns `s` and `o`, which are hashes of a triple's two ends, and only as much text as its property
needs: `subject`, the object's `text`, and its language `tag`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import polars as pl

from lexweave.files import replacing
from lexweave.model import Descent, FormKind
from lexweave.rdf.features import FEATURE_PROPERTIES
from lexweave.rdf.lexicon import read_table
from lexweave.rdf.lines import by_predicate
from lexweave.rdf.vocabulary import LINK_CATEGORIES, RELATION_PROPERTIES, expand

_LEXINFO_3 = "http://www.lexinfo.net/ontology/3.0/lexinfo#"

#: The properties that state a relation, with its kind. Other lexicons state LexInfo's between senses or entries.
KINDS = {name: kind for names in (LINK_CATEGORIES, RELATION_PROPERTIES) for kind, name in names.items()}

_PROPERTIES = {
    ("s", "o"): """ontolex:isLexicalizedSenseOf lw:subsenseOf rdf:subject ontolex:otherForm lw:pronunciation
        rdf:object prov:hadPrimarySource vartrans:source vartrans:target vartrans:translation vartrans:translatableAs
        lexinfo:translation lexinfo:confidence dbetym:etymologicallyRelatedTo """
    + " ".join(f"lw:{descent}" for descent in Descent),
    ("s", "text"): """lexinfo:partOfSpeech dbnary:partOfSpeech dbnary:senseNumber lw:senseId lw:label dcterms:subject
        rdf:predicate dbnary:usage lw:targetSenseId lw:targetGloss vartrans:category dcterms:license dcterms:rights """
    + "lw:position lw:accent ontolex:phoneticRep dcterms:bibliographicCitation "
    + " ".join([*(f"lw:{kind}" for kind in FormKind), *FEATURE_PROPERTIES]),
    ("s", "text", "tag"): "ontolex:writtenRep rdfs:label rdf:value dbnary:writtenForm",
    ("s", "o", "text", "tag"): "skos:definition skos:example",
    ("s", "o", "text"): " ".join(["dbnary:gloss", "ontolex:reference", *KINDS]),
    ("s", "o", "subject"): "ontolex:canonicalForm dbnary:describes",
    ("s", "o", "subject", "text"): "ontolex:sense ontolex:isSenseOf skos:broader dbnary:isTranslationOf",
}
_COLUMNS = {name: columns for columns, names in _PROPERTIES.items() for name in names.split()}
_NAMES = {written: name for name in _COLUMNS for written in (name, f"<{expand(name)}>")}
_NAMES |= {f"<{_LEXINFO_3}{name.partition(':')[2]}>": name for name in _COLUMNS if name.startswith("lexinfo:")}


class Facts(Protocol):
    """The table of each property, by its prefixed name."""

    def __getitem__(self, name: str, /) -> pl.DataFrame: ...


def gather(shard: bytes) -> dict[str, pl.DataFrame]:
    """Keep the triples of a shard that matter."""
    return _EMPTY | {name: _table(name, found) for name, found in by_predicate(shard, _NAMES).items()}


def save_facts(batches: Sequence[Facts], folder: Path) -> None:
    """Write gathered facts as one of the folders of a `SavedFacts`."""
    for name in _COLUMNS:
        if len(table := pl.concat(batch[name] for batch in batches)):
            with replacing(folder / name.replace(":", "-")) as file:
                table.write_ipc(file, compression="lz4")


class SavedFacts:
    """Facts on disk. A table is read each time that it is asked for, because all together would fill the memory."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    def __getitem__(self, name: str) -> pl.DataFrame:
        files = [file for folder in self._folders if (file := folder / name.replace(":", "-")).exists()]
        return pl.concat([_EMPTY[name], *map(read_table, files)])


def _table(name: str, triples: pl.DataFrame) -> pl.DataFrame:
    table = triples.with_columns(s=triples["subject"].hash(), o=triples["text"].hash())
    if "tag" in _COLUMNS[name]:
        table = table.with_columns(text=pl.when(pl.col("tag").is_not_null()).then(pl.col("text").str.normalize("NFC")))
    if name == "dbnary:gloss":  # a whole table of translations shares one, whose IRI is needed once
        table = table.with_columns(text=pl.when(pl.col("o").is_first_distinct()).then("text"))
    return table.select(_COLUMNS[name])


_EMPTY = {
    name: pl.DataFrame(schema={column: pl.UInt64 if column in ("s", "o") else pl.String for column in columns})
    for name, columns in _COLUMNS.items()
}
